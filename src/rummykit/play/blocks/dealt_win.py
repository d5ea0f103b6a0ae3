"""A hand that wins as it is dealt."""

from rummykit.definition.rounds.closers import dealt_winners
from rummykit.play.blocks.block import Block
from rummykit.play.hooks import Hooks
from rummykit.play.phases import Ending
from rummykit.play.round.draft import Draft


class DealtWinBlock(Block):
    """Ends the round before anyone moves."""

    def bind(self, hooks: Hooks) -> None:
        """Look at the hands as play starts."""
        hooks.beginning.append(self._look)

    def _look(self, draft: Draft) -> None:
        if draft.have_played:
            return  # A stated position in the middle of a round.
        winners = dealt_winners(self.rules, draft.hands, draft.seats)
        if len(winners) == 1:
            draft.end(Ending.DEALT_WIN, winners[0])
        elif winners:
            draft.end(Ending.DEALT_TIE)
