"""Going out on the table with a discard that was claimed out of turn."""

from typing import Any

from rummykit.cards import Ids
from rummykit.errors import Violation, violation_of
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import DiscardBan, Hooks, LastMove
from rummykit.play.moves.terms import MoveTerms
from rummykit.play.phases import Phase
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft, Readable
from rummykit.play.round.state import State, swapped


class ClaimedOutBlock(PublicKeeper[bool]):
    """Its slice is whether a claim has been won. That turn is the round's last."""

    def __init__(self) -> None:
        self._refusal = violation_of("refusal.only-going-out.claimed", has_claimed=True)

    def bind(self, hooks: Hooks) -> None:
        """Give the claimant a turn in which only going out is legal."""
        hooks.ways_out.append(self._can_go_out)
        hooks.having_drawn.append(self._begin_turn)
        hooks.abandoning.append(lambda draft: self.keep(draft, False))
        hooks.laying.terms.append(self._add_terms)
        hooks.laying.last_moves.append(self._demand)
        hooks.discard_bans.append(DiscardBan(self._barred, self._why_barred))

    def first(self, start: Start) -> bool:
        """Nobody has claimed."""
        return False

    def written(self, own: bool) -> dict[str, Any]:
        """Say whether this turn was claimed."""
        return {"must_go_out": own}

    def read(self, view: Datum, state: Datum) -> bool:
        """Read that back."""
        return state["must_go_out"].flag()

    def _can_go_out(self, state: State) -> bool:
        claimed = state._replace(phase=Phase.PLAY, slices=swapped(state.slices, self.slot, True))
        return bool(self.hooks.listed(claimed, state.seat))

    def _begin_turn(self, draft: Draft) -> None:
        if draft.phase is Phase.KNOCK:
            draft.phase = Phase.PLAY
            self.keep(draft, True)

    def _add_terms(self, state: State, terms: MoveTerms) -> MoveTerms:
        return terms._replace(must_close=True) if self.own(state) else terms

    def _demand(self, draft: Draft) -> LastMove | None:
        return LastMove(self._refusal) if self.own(draft) else None

    def _barred(self, state: Readable) -> Ids:
        hand = state.hands[state.seat]
        return hand if self.own(state) and len(hand) > 1 else ()

    def _why_barred(self, state: Readable, card: int) -> Violation:
        return self._refusal
