"""The last turn: after a knock, each of the others plays once more."""

from typing import Any, NamedTuple

from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import Hooks
from rummykit.play.phases import Ending, Phase
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft
from rummykit.play.round.state import Layouts, seat_after, swapped

_KNOCKS = (Ending.KNOCK, Ending.GIN, Ending.MELDED_OUT)
"""A hand that wins the match leaves nothing to play for, so it is not among them."""


class HeldKnock(NamedTuple):
    """Who knocked, how, and with which melds."""

    seat: int
    ending: Ending
    melds: Layouts


class LastTurnBlock(PublicKeeper[HeldKnock | None]):
    """Holds a knock's ending back, with `went_out` set, until the turn comes round again."""

    def bind(self, hooks: Hooks) -> None:
        """Catch the knock, and whatever ends the round after it."""
        hooks.ending_turn.append(self._end_if_all_have_played)
        hooks.ending_round.append(self._hold_back_or_restore)

    def first(self, start: Start) -> HeldKnock | None:
        """Nobody has knocked."""
        return None

    def written(self, own: HeldKnock | None) -> dict[str, Any]:
        """Show the knock. A view has the knocker already, as `went_out`."""
        if own is None:
            return {"knock": None}
        melds = [self.rules.judge.to_meld(meld).to_dict() for meld in own.melds]
        return {"knock": {"ending": own.ending.value, "melds": melds}}

    def read(self, view: Datum, state: Datum) -> HeldKnock | None:
        """Read that back."""
        knock = state["knock"]
        if knock.is_null:
            return None
        melds = tuple(meld.layout(self.rules.judge) for meld in knock["melds"].each())
        return HeldKnock(view["went_out"].seat(), knock["ending"].one_of(_KNOCKS), melds)

    def _end_if_all_have_played(self, draft: Draft) -> None:
        if draft.seat == draft.went_out:
            self._restore(draft)

    def _hold_back_or_restore(self, draft: Draft) -> None:
        if draft.ending in _KNOCKS and not self.own(draft):
            self._hold_back(draft)
        if draft.ending:
            self._restore(draft)

    def _hold_back(self, draft: Draft) -> None:
        seat, hand = draft.actor, draft.hands[draft.actor]
        assert draft.ending
        self.keep(draft, HeldKnock(seat, draft.ending, draft.shown))
        self.hooks.show(draft, hand, seat)
        draft.hands = swapped(draft.hands, seat, hand)
        draft.known = swapped(draft.known, seat, hand)
        draft.phase, draft.seat = Phase.DRAW, seat_after(draft.seats, seat)
        draft.ending, draft.is_halted = None, False
        self.hooks.checking_stock.run(draft)

    def _restore(self, draft: Draft) -> None:
        if own := self.own(draft):
            draft.shown = own.melds
            draft.end(own.ending, own.seat)
