"""The call: ending the round in place of a draw, to have the hands compared."""

from rummykit.definition import Call
from rummykit.definition.rounds.closers import check_call_count
from rummykit.errors import IllegalActionError, Violation
from rummykit.play.actions import CALL, Action, ActionKind
from rummykit.play.blocks.block import Block
from rummykit.play.hooks import Hooks
from rummykit.play.phases import Ending, Phase
from rummykit.play.round.draft import Draft, Readable
from rummykit.play.round.state import State


class CallBlock(Block):
    """Who has won is for the score lines to say."""

    def __init__(self, call: Call) -> None:
        self._call = call

    def bind(self, hooks: Hooks) -> None:
        """Add the call."""
        hooks.handlers[Phase.DRAW][ActionKind.CALL] = self._make_call
        hooks.listers[Phase.DRAW].append(self._list)

    def _check(self, state: Readable) -> Violation | None:
        if violation := self.hooks.check_nobody_out(state):
            return violation
        if not self._call.first_turn and state.seat not in state.have_played:
            return self.rules.violation("refusal.too-early.call", kind=ActionKind.CALL)
        if not self._call.before_opening and not self._has_opened(state):
            return self.rules.violation("refusal.cannot-call.unopened", has_opened=False)
        return check_call_count(self.rules, state.seat, state.hands[state.seat])

    def _has_opened(self, state: Readable) -> bool:
        rules = self.rules
        if rules.facts_of(state.seat).opening:
            return self.hooks.has_opened(state)
        return not state.have_laid.isdisjoint(rules.team_of(state.seat))

    def _list(self, state: State, seat: int) -> list[Action]:
        return [] if self._check(state) else [CALL]

    def _make_call(self, draft: Draft, action: Action) -> None:
        if violation := self._check(draft):
            raise IllegalActionError(violation)
        draft.tell("event.called", draft.seat)
        draft.end(Ending.CALL, draft.seat)
