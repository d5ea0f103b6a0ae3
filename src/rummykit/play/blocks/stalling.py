"""Stalling: the round ends after too many turns with no draw from the stock and no meld."""

from typing import Any

from rummykit.definition import Stock
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import Hooks
from rummykit.play.phases import Ending
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft


class StallBlock(PublicKeeper[int]):
    """Its slice is the number of the turn from which all have been idle."""

    def __init__(self, stock: Stock) -> None:
        self._limit = stock.idle_turns

    def bind(self, hooks: Hooks) -> None:
        """Watch the stock and the table."""
        hooks.drawing.append(self._note_progress)
        hooks.drawing_with_take.append(self._note_progress)
        hooks.settling.append(self._note_progress)
        hooks.ending_turn.append(self._end_if_stalled)

    def first(self, start: Start) -> int:
        """Count from the first turn."""
        return 0

    def written(self, own: int) -> dict[str, Any]:
        """Name the turn."""
        return {"idle_from": own}

    def read(self, view: Datum, state: Datum) -> int:
        """Read that back."""
        return state["idle_from"].number()

    def _note_progress(self, draft: Draft) -> None:
        self.keep(draft, draft.turns + 1)

    def _end_if_stalled(self, draft: Draft) -> None:
        # The last turns after a knock are owed to the players, and end by themselves.
        if draft.went_out is None and draft.turns - self.own(draft) >= self._limit:
            draft.end(Ending.STALLED)
