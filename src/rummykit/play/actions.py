"""Actions, with their text and their JSON data."""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import TypeAlias

import attrs

from rummykit.arguments import whole_number
from rummykit.cards import Card, Deck, Pin, index_of
from rummykit.cards.speech import LONGEST_MOVE
from rummykit.errors import ActionError, CardError
from rummykit.frozen import json_types
from rummykit.play.action_data import MOST_TARGET_DIGITS, StepData, steps_in, wrong_at
from rummykit.spelling import meant_names
from rummykit.text import Message
from rummykit.text.wording import spaced

_LONGEST_SHOWN = 80


class ActionKind(StrEnum):
    """The words that an action's text starts with."""

    PASS = "pass"
    DRAW = "draw"
    TAKE = "take"
    TAKE_MELD = "take meld"
    TAKE_ADD = "take add"
    MELD = "meld"
    ADD = "add"
    DISCARD = "discard"
    KNOCK = "knock"
    DECLINE = "decline"
    FORCE = "force"
    ALLOW = "allow"
    DROP = "drop"
    CLAIM = "claim"
    CALL = "call"
    REJOIN = "rejoin"
    TABLE = "table"
    RESIGN = "resign"
    TAKE_BACK = "take-back"


_USAGES = {
    ActionKind.PASS: "error.malformed-action.card",
    ActionKind.TAKE: "error.malformed-action.take",
    ActionKind.TAKE_MELD: "error.malformed-action.meld",
    ActionKind.TAKE_ADD: "error.malformed-action.add",
    ActionKind.MELD: "error.malformed-action.meld",
    ActionKind.ADD: "error.malformed-action.add",
    ActionKind.DISCARD: "error.malformed-action.card",
    ActionKind.KNOCK: "error.malformed-action.knock",
    ActionKind.FORCE: "error.malformed-action.force",
    ActionKind.TABLE: "error.malformed-action.table",
}
_WITH_TARGET = {ActionKind.ADD, ActionKind.TAKE_ADD, ActionKind.FORCE}
WITH_ONE_CARD = (ActionKind.PASS, ActionKind.DISCARD, ActionKind.KNOCK)
LAYS = {ActionKind.MELD, ActionKind.ADD, ActionKind.TAKE_MELD, ActionKind.TAKE_ADD}
_NEEDING_CARDS = {ActionKind.PASS, ActionKind.DISCARD, *LAYS}
_WITH_MELDS = {ActionKind.TAKE, ActionKind.KNOCK, ActionKind.TABLE}
_MELDS_FIRST = {ActionKind.TAKE, ActionKind.TABLE}
_FIRST_STEPS = {ActionKind.TAKE, *LAYS}
LATER_STEPS = {ActionKind.MELD, ActionKind.ADD}
"""A draw or a pot in the middle of a move would let its refusal probe a hidden card."""
_CARD_OR_PIN = (Card, Pin)  # A union would be built anew at each use.
_BEFORE_A_STEP = re.compile(r";\s+(?=meld\s|add\s)", re.IGNORECASE)

Group: TypeAlias = tuple[Card | Pin, ...]


def _kind(word: str) -> ActionKind:
    if type(word) is ActionKind:
        return word
    if not isinstance(word, str):
        raise TypeError(f"Expected the kind of an action, not {type(word).__name__}.")
    try:
        return ActionKind(word)
    except ValueError:
        text, kinds = word[:_LONGEST_SHOWN], [kind.value for kind in ActionKind]
        if meant := meant_names(word, kinds):
            reason = Message("error.no-such-action.slip", text=text, meant=list(map(repr, meant)))
        else:
            reason = Message("error.no-such-action", text=text, kinds=kinds)
        raise ActionError(reason) from None


def _cards(cards: Group) -> Group:
    cards = tuple(cards)
    for card in cards:
        if not isinstance(card, _CARD_OR_PIN):
            raise TypeError("An action holds Card and Pin values. For text, use Action.parse.")
    return cards


def _melds(melds: tuple[Group, ...]) -> tuple[Group, ...]:
    return tuple(map(_cards, melds))


def _target(target: int | None) -> int | None:
    return None if target is None else whole_number(target, "a whole number as the target")


def _later_steps(steps: "Iterable[Action]") -> "tuple[Action, ...]":
    steps = tuple(steps)
    for step in steps:
        if not isinstance(step, Action) or step.then:
            raise TypeError("An action's later steps are Action values of one step each.")
    return steps


def _wrong_part(
    kind: ActionKind, cards: Group, target: int | None, melds: Sequence[Group]
) -> str | None:
    """Name the first part that this kind of action lacks, or may not have."""
    if kind in WITH_ONE_CARD and cards:
        has_its_cards = len(cards) == 1 and isinstance(cards[0], Card)
    else:
        has_its_cards = bool(cards) == (kind in _NEEDING_CARDS)
    if not has_its_cards:
        return "cards"
    if kind is ActionKind.TAKE and target is not None:
        has_its_target = target > 0 and not melds
    else:
        has_its_target = (target is not None) == (kind in _WITH_TARGET)
    if not has_its_target:
        return "target"
    has_its_melds = (all(melds) and kind in _WITH_MELDS) if melds else kind is not ActionKind.TABLE
    return None if has_its_melds else "melds"


@attrs.frozen(repr=False)
class Action:
    """One move. `str` gives its text, and `parse` reads it back.

    `target` is the number of the meld added to, the seat forced, or how many cards are taken.
    `melds` is the new table of a ``table`` or of a centre card's take, or the melds chosen for a
    knock. In a move of several steps, those are of the first step, and `then` has the rest.
    """

    kind: ActionKind = attrs.field(converter=_kind)
    cards: Group = attrs.field(default=(), converter=_cards)
    target: int | None = attrs.field(default=None, converter=_target)
    melds: tuple[Group, ...] = attrs.field(default=(), converter=_melds)
    then: "tuple[Action, ...]" = attrs.field(default=(), converter=_later_steps)

    def __attrs_post_init__(self) -> None:
        if _wrong_part(self.kind, self.cards, self.target, self.melds):
            raise _malformed(self.kind, str(self))
        if self.then:
            check_may_lead(self)
            if any(step.kind not in LATER_STEPS for step in self.then):
                raise _not_a_step(self)

    @property
    def steps(self) -> "tuple[Action, ...]":
        """Each step as an action of its own, in order. Most moves have one."""
        if not self.then:
            return (self,)
        return (Action(self.kind, self.cards, self.target), *self.then)

    @classmethod
    def parse(cls, text: str, deck: Deck) -> "Action":
        """Read an action as people type it, with ``;`` between its steps. Raises `ActionError`."""
        if not isinstance(text, str):
            raise TypeError(f"Expected an action or its text, not {type(text).__name__}.")
        _check_deck(deck)
        if len(text) > LONGEST_MOVE:
            start, most = text[:_LONGEST_SHOWN], LONGEST_MOVE
            raise ActionError(Message("error.action-too-long", text=start, most=most))
        return in_steps([_parse_step(step, deck) for step in _split_steps(text, deck)])

    @classmethod
    def from_dict(cls, data: object, deck: Deck) -> "Action":
        """Read what `to_dict` gives, from any source. Raises `ActionError` for all that is wrong.

        Only ``kind`` is needed, a card may be given as its text, and ``text`` is not read.
        """
        _check_deck(deck)
        return in_steps([_built_step(step, deck) for step in steps_in(data)])

    def to_dict(self) -> "json_types.ActionDict":
        """Return the action as JSON data. Each card comes with what it is pinned to, or None."""
        return {
            "kind": self.kind.value,
            "cards": [_card_data(card) for card in self.cards],
            "target": self.target,
            "melds": [[_card_data(card) for card in meld] for meld in self.melds],
            "then": [step.to_dict() for step in self.then],
            "text": str(self),
        }

    def __str__(self) -> str:
        words = [self.kind] if self.target is None else [self.kind, self.target]
        text = spaced([*words, *self.cards])
        if self.melds:
            text += " " if self.kind in _MELDS_FIRST else " | "
            text += " | ".join(map(spaced, self.melds))
        return "; ".join([text, *map(str, self.then)])

    def __repr__(self) -> str:
        return f"<Action {self}>"


ActionLike: TypeAlias = Action | str | Mapping[str, object]
"""What will do for a move: an action, its text or its JSON data."""


def read_action(action: str | Mapping[str, object], deck: Deck) -> Action:
    """Read a move's text or its JSON data. Raises `ActionError`."""
    if isinstance(action, Mapping):
        return Action.from_dict(action, deck)
    return Action.parse(action, deck)


def in_steps(steps: Sequence[Action]) -> Action:
    """Join actions of one step each into one move."""
    first, *rest = steps
    return attrs.evolve(first, then=tuple(rest)) if rest else first


def check_may_lead(action: Action) -> None:
    """Raise `ActionError` unless more steps may follow this action's."""
    if action.kind not in _FIRST_STEPS or action.melds:
        raise _not_a_step(action)


def _not_a_step(action: Action) -> ActionError:
    return ActionError(Message("error.not-a-step", text=str(action)[:_LONGEST_SHOWN]))


def _check_deck(deck: object) -> None:
    if not isinstance(deck, Deck):
        raise TypeError(f"Expected a deck, such as variant.deck, not {type(deck).__name__}.")


def _split_steps(text: str, deck: Deck) -> list[str]:
    if ";" not in text:
        return [text]
    # A deck of the user's own may spell a card with a semicolon.
    if any(";" in card for card in index_of(deck).texts):
        return _BEFORE_A_STEP.split(text)
    return [step for step in text.split(";") if step.strip()] or [text]


def _parse_step(text: str, deck: Deck) -> Action:
    head, *groups = text.split("|")
    words = head.split() or [""]
    start = " ".join(words[:2]).casefold()
    # "take back" is a slip for "take-back", and should be answered as one.
    is_two_words = start in ("take meld", "take add") or (start == "take back" and len(words) == 2)
    length = 2 if is_two_words else 1
    kind, words = _kind(" ".join(words[:length]).casefold()), words[length:]
    target = None
    is_counted = kind is ActionKind.TAKE and not groups and "".join(words[:1]).isdecimal()
    if kind in _WITH_TARGET or (is_counted and len(words) == 1):
        if not words or not words[0].isdecimal() or len(words[0]) > MOST_TARGET_DIGITS:
            raise _malformed(kind, text)
        target = int(words.pop(0))
    if kind in _MELDS_FIRST and (words or groups):
        words, groups = [], [" ".join(words), *groups]
    if words and kind not in WITH_ONE_CARD and kind not in LAYS:
        raise _malformed(kind, text)
    cards, *melds = (_read(group, deck) for group in (" ".join(words), *groups))
    return Action(kind, cards, target, tuple(melds))


def _built_step(step: StepData, deck: Deck) -> Action:
    kind = _kind(step.kind)
    cards, *melds = (_read_each(group, deck) for group in (step.cards, *step.melds))
    if part := _wrong_part(kind, cards, step.target, melds):
        raise wrong_at(step.prefix + part)
    return Action(kind, cards, step.target, tuple(melds))


def _read_each(texts: list[str], deck: Deck) -> Group:
    for text in texts:
        if (count := len(_read(text, deck))) != 1:
            reason = Message("error.not-one-card", text=text[:_LONGEST_SHOWN], count=count)
            raise ActionCardError(reason)
    return _read(texts, deck)


def _card_data(card: Card | Pin) -> "json_types.PlayedCard":
    if isinstance(card, Pin):
        return {"card": str(card.card), "stands_for": str(card.stands_for)}
    return {"card": str(card), "stands_for": None}


def _malformed(kind: ActionKind, text: str) -> ActionError:
    id = _USAGES.get(kind, "error.malformed-action")
    return ActionError(Message(id, kind=kind, text=text.strip()[:_LONGEST_SHOWN]))


def _read(text: str | list[str], deck: Deck) -> Group:
    index = index_of(deck)
    try:
        ids, faces = index.read_pinned(text)
    except CardError as error:
        raise ActionCardError(Message(error.id, **error.params)) from None
    return index.to_pinned(ids, faces) if faces else index.to_cards(ids)


class ActionCardError(ActionError, CardError):
    """Action text with a word that is no card, which either base class catches."""


DRAW = Action(ActionKind.DRAW)
TAKE = Action(ActionKind.TAKE)
DECLINE = Action(ActionKind.DECLINE)
ALLOW = Action(ActionKind.ALLOW)
DROP = Action(ActionKind.DROP)
CLAIM = Action(ActionKind.CLAIM)
KNOCK = Action(ActionKind.KNOCK)
CALL = Action(ActionKind.CALL)
REJOIN = Action(ActionKind.REJOIN)
TAKE_BACK = Action(ActionKind.TAKE_BACK)

UNLISTED = frozenset({ActionKind.RESIGN, ActionKind.TAKE_BACK})
"""No rule of a game has these moves. They need no turn, and are never listed."""
