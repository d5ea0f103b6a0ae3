"""Refilling: the pile, less its top card, becomes a new stock."""

from typing import Any

from rummykit.definition import Stock
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import Hooks
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft


class RefillBlock(PublicKeeper[int]):
    """Its slice is the number of refills so far."""

    def __init__(self, stock: Stock) -> None:
        self._stock = stock

    def bind(self, hooks: Hooks) -> None:
        """Offer the pile when the stock runs out."""
        hooks.restocks.append(self._refill)

    def first(self, start: Start) -> int:
        """There have been none."""
        return 0

    def written(self, own: int) -> dict[str, Any]:
        """Count the refills."""
        return {"refills": own}

    def read(self, view: Datum, state: Datum) -> int:
        """Read that back."""
        return state["refills"].number()

    def _refill(self, draft: Draft) -> bool:
        refills, cards = self.own(draft), draft.pile[:-1]
        if refills >= self._stock.most_refills or not cards:
            return False
        for listener in self.hooks.on_refill:
            listener(draft)
        if self._stock.refill == "shuffle":
            cards = draft.shuffler.shuffled(cards, f"refill/{refills}")
        draft.stock = cards[::-1] + draft.stock
        draft.pile = draft.pile[-1:]
        self.keep(draft, refills + 1)
        draft.tell("event.restocked.pile", source="pile")
        return True
