"""The offer: the upcard goes round before the first draw."""

from rummykit.play.actions import DECLINE, DRAW, Action, ActionKind
from rummykit.play.blocks.block import Block
from rummykit.play.hooks import Hooks
from rummykit.play.phases import Phase
from rummykit.play.round.draft import Draft
from rummykit.play.round.state import seat_after


class OfferBlock(Block):
    """Each seat in turn takes it or declines. If all decline, the starter must draw."""

    def bind(self, hooks: Hooks) -> None:
        """Borrow the takes and the draw of an ordinary turn."""
        hooks.beginning.append(self._offer)
        hooks.allow_takes(Phase.OFFER)
        hooks.handlers[Phase.OFFER][ActionKind.DECLINE] = self._decline
        hooks.fallbacks[Phase.OFFER] = DECLINE
        hooks.leaving[Phase.OFFER] = self._offer_without
        draw = hooks.handlers[Phase.DRAW][ActionKind.DRAW]
        hooks.handlers[Phase.STOCK_ONLY][ActionKind.DRAW] = draw
        hooks.fallbacks[Phase.STOCK_ONLY] = DRAW

    def _offer(self, draft: Draft) -> None:
        if draft.pile and not draft.have_played:
            draft.starter = draft.seat  # They differ if the starter resigned during the pass.
            draft.ask(Phase.OFFER)

    def _decline(self, draft: Draft, action: Action) -> None:
        draft.tell("event.declined", draft.seat, draft.pile[-1:])
        self._offer_to_next(draft)

    def _offer_without(self, draft: Draft) -> None:
        """The offer has to come back to a starter who is still there."""
        if draft.seat == draft.actor:
            self._offer_to_next(draft)
        if draft.starter == draft.actor:
            draft.starter = seat_after(draft.seats, draft.starter)

    def _offer_to_next(self, draft: Draft) -> None:
        draft.seat = seat_after(draft.seats, draft.seat)
        if draft.seat == draft.starter:
            draft.phase = Phase.STOCK_ONLY
            if not draft.stock:  # Covering the upcard, or bonus cards, used it up.
                self.hooks.checking_stock.run(draft)
