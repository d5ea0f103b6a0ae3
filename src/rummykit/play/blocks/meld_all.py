"""Going out at once, when a draw lets every card of a concealed hand be melded."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rummykit.definition.rounds.declaring import Shown, hand_that_wins
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import Hooks
from rummykit.play.phases import Ending
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft, Readable
from rummykit.play.round.state import State


class Won(NamedTuple):
    """The name of the winning hand that was shown, if it has one."""

    hand: str | None = None


class MeldAllBlock(PublicKeeper[Won]):
    """It has no move of its own."""

    def bind(self, hooks: Hooks) -> None:
        """Look at the hand after every draw."""
        hooks.having_drawn.append(self._win_if_complete)
        hooks.ways_out.append(lambda state: self._winning_melds(state) is not None)

    def first(self, start: Start) -> Won:
        """Nobody has won."""
        return Won()

    def written(self, own: Won) -> dict[str, Any]:
        """Everyone saw the hand."""
        return {"winning_hand": own.hand}

    def read(self, view: Datum, state: Datum) -> Won:
        """Read that back."""
        hand = state["winning_hand"]
        return Won(None if hand.is_null else hand.text())

    def outcome(self, state: State) -> Mapping[str, Any]:
        """The hand may earn a bonus."""
        return {"winning_hand": self.own(state).hand}

    def _winning_melds(self, state: Readable) -> Shown | None:
        shown = hand_that_wins(self.rules, state.seat, state.hands[state.seat])
        return shown if shown and not self.hooks.check_going_out(state) else None

    def _win_if_complete(self, draft: Draft) -> None:
        if found := self._winning_melds(draft):
            draft.shown = found.melds
            self.keep(draft, Won(found.name))
            draft.turns += 1
            draft.end(Ending.MELDED_OUT, draft.seat)
