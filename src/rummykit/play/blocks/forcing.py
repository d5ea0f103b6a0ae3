"""Forcing: making a player take a centre card that fits their table."""

from typing import Any, NamedTuple

from rummykit.definition import CentreCard
from rummykit.errors import Violation
from rummykit.play.actions import (
    ALLOW,
    Action,
    ActionKind,
)
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import Hooks
from rummykit.play.phases import Phase
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft, Readable
from rummykit.play.round.state import State, seat_after


class Challenged(NamedTuple):
    """The seat that declined a card which fits its table, while the others are asked in turn."""

    seat: int | None = None


class ForceBlock(PublicKeeper[Challenged]):
    """A card is forced by challenge on whoever declined it, or directly on an opponent."""

    def __init__(self, play: CentreCard) -> None:
        self._by_challenge, self._directly = play.force_by_challenge, play.force_directly

    def bind(self, hooks: Hooks) -> None:
        """Hold up a card before it is let go."""
        seats = range(self.rules.players)
        self._actions = [Action(ActionKind.FORCE, target=seat) for seat in seats]
        hooks.reminders.append(self._remind)
        if self._by_challenge:
            hooks.declining.insert(0, self._ask_challengers)
            self._add_question(Phase.CHALLENGE)
        if self._directly:
            hooks.offering.insert(0, self._ask_discarder)
            self._add_question(Phase.FORCE)
            hooks.handlers[Phase.OFFER][ActionKind.FORCE] = self._force
            hooks.listers[Phase.OFFER].append(self._list)

    def _add_question(self, phase: Phase) -> None:
        self.hooks.handlers[phase][ActionKind.FORCE] = self._force
        self.hooks.handlers[phase][ActionKind.ALLOW] = self._allow
        self.hooks.listers[phase].append(self._list)
        self.hooks.fallbacks[phase] = ALLOW
        self.hooks.leaving[phase] = self._ask_without

    def first(self, start: Start) -> Challenged:
        """Nobody has declined."""
        return Challenged()

    def written(self, own: Challenged) -> dict[str, Any]:
        """Name the seat."""
        return {"challenged": own.seat}

    def read(self, view: Datum, state: Datum) -> Challenged:
        """Read that back."""
        return Challenged(state["challenged"].seat_or_none())

    def _card(self, state: Readable) -> int:
        (card_on_offer,) = self.hooks.cards_on_offer
        return card_on_offer(state)

    def _fits(self, state: Readable, seat: int) -> bool:
        card = self._card(state)
        return any(self.rules.finder.fits(meld, card) for meld in state.tables[seat])

    def _targets(self, state: Readable) -> list[int]:
        decliner, side_of = self.own(state).seat, self.rules.side_of
        if decliner is not None:
            return [decliner]
        opponents = (seat for seat in state.seats if side_of[seat] != side_of[state.seat])
        return [seat for seat in opponents if self._fits(state, seat)]

    def _list(self, state: State, seat: int) -> list[Action]:
        return [self._actions[target] for target in self._targets(state)]

    def _remind(self, state: Readable, kind: ActionKind) -> Violation | None:
        if state.phase is Phase.FORCED and self.hooks.has(kind):
            return self.rules.violation("refusal.must-take", [self._card(state)])
        return None

    def _ask_challengers(self, draft: Draft) -> None:
        if self._fits(draft, draft.seat):
            self.keep(draft, Challenged(draft.seat))
            draft.seat = seat_after(draft.seats, draft.seat)
            draft.ask(Phase.CHALLENGE)

    def _ask_discarder(self, draft: Draft) -> None:
        if self._targets(draft):
            draft.ask(Phase.FORCE)

    def _allow(self, draft: Draft, action: Action) -> None:
        draft.tell("event.allowed", draft.seat, (self._card(draft),))
        self._ask_next(draft)

    def _ask_without(self, draft: Draft) -> None:
        """A seat that was being asked allows it, and one that was challenged cannot be forced."""
        if draft.seat == draft.actor:
            self._ask_next(draft)
        elif self.own(draft).seat == draft.actor:
            draft.seat = draft.actor
            self._end_challenge(draft)

    def _ask_next(self, draft: Draft) -> None:
        if draft.phase is Phase.FORCE:
            self.hooks.offering.resume(draft, self._ask_discarder)
            return
        draft.seat = seat_after(draft.seats, draft.seat)
        if draft.seat == self.own(draft).seat:
            self._end_challenge(draft)

    def _end_challenge(self, draft: Draft) -> None:
        self.keep(draft, Challenged())
        self.hooks.declining.resume(draft, self._ask_challengers)

    def _force(self, draft: Draft, action: Action) -> None:
        target, seats, cards = action.target, self._targets(draft), (self._card(draft),)
        assert target is not None
        if target not in seats:
            if draft.phase is Phase.CHALLENGE:
                raise self.rules.refusal("refusal.cannot-force.challenge", cards, seats=seats)
            raise self.rules.refusal("refusal.cannot-force", cards, seats=seats, target=target)
        draft.tell("event.forced", draft.seat, cards, on=target)
        self.keep(draft, Challenged())
        draft.phase, draft.seat = Phase.FORCED, target
