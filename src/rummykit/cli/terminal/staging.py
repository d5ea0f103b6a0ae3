"""Building a move a step at a time, though the library takes it only whole."""

from collections.abc import Callable, Iterable

import attrs

import rummykit as rk
from rummykit.play.actions import LATER_STEPS
from rummykit.play.view import trial_of
from rummykit.text import Message

Check = Callable[[rk.Action], rk.Verdict]
"""Judges a move of the player's, listed or not."""

_NEW_MELDS = (rk.ActionKind.MELD, rk.ActionKind.TAKE_MELD)

_MOST_TRIED = 200


def in_one_move(steps: Iterable[rk.Action | str], deck: rk.Deck) -> rk.Action:
    """Join steps, or their texts. Raises `ActionError` if one of them cannot be a step."""
    return rk.Action.parse("; ".join(map(str, steps)), deck)


@attrs.frozen
class StagedMove:
    """The `steps` that the player has set aside at one prompt, which may be none."""

    view: rk.View
    check: Check
    steps: tuple[rk.Action, ...] = ()

    @property
    def move(self) -> rk.Action:
        """The steps as one move."""
        return self._joined(self.steps)

    def owes(self, move: rk.Action) -> bool:
        """Whether a whole move is refused only because more steps have to follow."""
        if self.check(move):
            return False  # A view could not play it: a draw, for one, needs a hidden card.
        return trial_of(self.view).judge(move).owed is not None

    def may_follow(self, *more: rk.Action | str) -> bool:
        """Whether the steps, and then these, are a legal move or the start of one."""
        return self._is_on_course(self._joined([*self.steps, *more]))

    def continued(self, move: rk.Action) -> rk.Action:
        """Put a move after the steps, unless it restates them or corrects one of them."""
        steps = self.steps
        if not steps or move.kind not in LATER_STEPS:
            return move
        longer = self._joined([*steps, move])
        if not self.check(longer) and (enlarged := self._enlarged(move)):
            return enlarged
        corrected = [
            self._joined([*steps[:at], move, *steps[at + 1 :]])
            for at, step in enumerate(steps)
            if step.kind is move.kind and not set(unpinned(step)).isdisjoint(unpinned(move))
        ]
        for whole in (longer, *reversed(corrected)):
            if self._is_on_course(whole):
                return whole
        return move if move.steps[: len(steps)] == steps or self.check(move) else longer

    def _enlarged(self, addition: rk.Action) -> rk.Action | None:
        """Put cards into a meld that is still staged, since only new melds count to an opening."""
        view = self.view
        assert view.seat is not None and view.side is not None
        if addition.target is None or addition.then or view.has_opened[view.side]:
            return None
        staged = [at for at, step in enumerate(self.steps) if step.kind in _NEW_MELDS]
        number = addition.target - len(view.melds[view.table_of[view.seat]])
        if not 0 <= number < len(staged):
            return None
        steps, at = list(self.steps), staged[number]
        steps[at] = rk.Action(steps[at].kind, (*steps[at].cards, *addition.cards))
        whole = self._joined(steps)
        return whole if self._is_on_course(whole) else None

    def step_back(self) -> tuple[tuple[rk.Action, ...], rk.Action]:
        """Return what to keep, and what to give up: the last step, or all if no debt is left."""
        *kept, last = self.steps
        if kept and self.owes(self._joined(kept)):
            return tuple(kept), last
        return (), self.move

    def ways_to_finish(self) -> list[rk.Action]:
        """Borrow, from the listed moves, steps that would make these legal. Short ones first."""
        made = set(map(gist, self.steps))
        listed = sorted(
            self.view.legal_actions(), key=lambda move: -len(made & set(map(gist, move.steps)))
        )
        ways = []
        for move in listed[:_MOST_TRIED]:
            rest = [
                step for step in move.steps if step.kind in LATER_STEPS and gist(step) not in made
            ]
            if rest and self.check(self._joined([*self.steps, *rest])):
                ways.append(self._joined(rest))
        return sorted(dict.fromkeys(ways), key=lambda way: len(way.steps))

    def debt(self) -> Message | rk.Violation:
        """Say what the steps still owe."""
        violation = self.check(self.move).violation
        assert violation
        if violation.id == "refusal.must-play.deepest":
            take = self.steps[0]
            if not any(move.steps[0] == take for move in self.view.legal_actions()):
                return Message("terminal.owed.deepest-in-vain", cards=violation.cards)
            return Message("terminal.owed.deepest", cards=violation.cards)
        if violation.id == "refusal.not-opened":
            return Message("terminal.owed.going-out")
        return violation

    def _is_on_course(self, move: rk.Action) -> bool:
        return bool(self.check(move)) or self.owes(move)

    def _joined(self, steps: Iterable[rk.Action | str]) -> rk.Action:
        return in_one_move(steps, self.view.rules.deck)


def unpinned(step: rk.Action) -> tuple[rk.Card, ...]:
    """Return the cards that a step names."""
    return tuple(item.card if isinstance(item, rk.Pin) else item for item in step.cards)


def gist(step: rk.Action) -> tuple[object, ...]:
    """Return what is the same however a step is typed."""
    return step.target, *sorted(map(str, unpinned(step)))
