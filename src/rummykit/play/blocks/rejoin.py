"""Re-entry: between rounds, those who were put out are asked whether they rejoin."""

from typing import NamedTuple

from rummykit.cards import Ids
from rummykit.play.actions import DECLINE, REJOIN, Action, ActionKind
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import Hooks, Poll
from rummykit.play.phases import Phase
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft
from rummykit.play.round.standing import Rejoining
from rummykit.play.round.state import State


class YetToAnswer(NamedTuple):
    """The seats that have yet to answer, and the total at which they would rejoin."""

    seats: Ids = ()
    total: int = 0


class RejoinBlock(PublicKeeper[YetToAnswer]):
    """Takes the answers, in the open. The `Standing` says who is asked, and acts on them."""

    def bind(self, hooks: Hooks) -> None:
        """Ask everyone at once."""
        hooks.polls[Phase.REJOIN] = Poll(
            lambda state: self.own(state).seats, "refusal.not-your-turn.rejoin"
        )
        hooks.handlers[Phase.REJOIN][ActionKind.REJOIN] = self._rejoin
        hooks.handlers[Phase.REJOIN][ActionKind.DECLINE] = self._decline
        hooks.listers[Phase.REJOIN].append(lambda state, seat: [REJOIN, DECLINE])

    def first(self, start: Start) -> YetToAnswer:
        """Nobody is asked during a round."""
        return YetToAnswer()

    def read(self, view: Datum, state: Datum) -> YetToAnswer:
        """Those being asked have yet to answer."""
        if view["phase"].value != Phase.REJOIN:
            return YetToAnswer()
        return YetToAnswer(view["to_act"].some_seats(), view["rejoin_at"].points())

    def _rejoin(self, draft: Draft, action: Action) -> None:
        side = self.rules.side_of[draft.actor]
        draft.tell("event.rejoined", draft.actor, side=side, total=self.own(draft).total)

    def _decline(self, draft: Draft, action: Action) -> None:
        draft.tell("event.declined.rejoin", draft.actor, side=self.rules.side_of[draft.actor])


def asking(state: State, question: Rejoining | None, side_of: Ids) -> State:
    """Return a finished round's state with the question put to these sides, or to nobody."""
    if question is None and state.phase is Phase.OVER:
        return state
    phase, waiting = Phase.OVER, YetToAnswer()
    if question:
        seats = tuple(seat for seat, side in enumerate(side_of) if side in question.sides)
        phase, waiting = Phase.REJOIN, YetToAnswer(seats, question.total)
    slices = tuple(waiting if type(each) is YetToAnswer else each for each in state.slices)
    return state._replace(phase=phase, slices=slices)
