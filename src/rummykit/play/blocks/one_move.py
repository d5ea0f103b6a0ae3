"""The turn of one move: a draw, a play to the table or, with no stock, a decline."""

from typing import NamedTuple

from rummykit.definition import OneMove
from rummykit.definition.rounds.closers import lowest_hands
from rummykit.play.actions import DECLINE, DRAW, Action, ActionKind
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import Hooks
from rummykit.play.phases import Ending, Phase
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft
from rummykit.play.round.state import State, seat_after


class Declines(NamedTuple):
    """How many turns in a row have been declined."""

    in_a_row: int = 0


class OneMoveBlock(PublicKeeper[Declines]):
    """Every turn is in one phase, and ends with its move."""

    def __init__(self, play: OneMove) -> None:
        self._count = play.cards_drawn

    def bind(self, hooks: Hooks) -> None:
        """Add the draw and the decline, and end the turn once a play has been settled."""
        hooks.handlers[Phase.PLAY][ActionKind.DRAW] = self._draw
        hooks.handlers[Phase.PLAY][ActionKind.DECLINE] = self._decline
        hooks.listers[Phase.PLAY].append(self._list)
        hooks.beginning.append(self._begin)
        hooks.settling.append(self._after_playing)
        hooks.leaving[Phase.PLAY] = self._play_without

    def first(self, start: Start) -> Declines:
        """Nobody has declined."""
        return Declines()

    def read(self, view: Datum, state: Datum) -> Declines:
        """A view has the count."""
        return Declines(view["declines"].number())

    def _begin(self, draft: Draft) -> None:
        draft.phase = Phase.PLAY

    def _list(self, state: State, seat: int) -> list[Action]:
        return [DRAW if state.stock else DECLINE]

    def _draw(self, draft: Draft, action: Action) -> None:
        if not draft.stock:
            raise self.rules.refusal("refusal.stock-empty.decline", instead=ActionKind.DECLINE)
        self.hooks.draw(draft, draft.seat, self._count)
        self._end_turn(draft)

    def _decline(self, draft: Draft, action: Action) -> None:
        if draft.stock:
            due = [kind for kind in self.hooks.handlers[Phase.PLAY] if kind is not action.kind]
            params = {"kind": action.kind, "due": due, "stock": len(draft.stock)}
            raise self.rules.refusal("refusal.not-now.decline", **params)
        draft.tell("event.declined.to-play", draft.seat)
        in_a_row = self.own(draft).in_a_row + 1
        self.keep(draft, Declines(in_a_row))
        self._end_turn(draft)
        if in_a_row == len(draft.seats):
            draft.end(Ending.ALL_DECLINED, self._lowest(draft))

    def _play_without(self, draft: Draft) -> None:
        """The seat's own decline no longer counts, and nobody waits for it to make one."""
        seats, in_a_row = draft.before.seats, self.own(draft).in_a_row
        turns_ago = (seats.index(draft.seat) - seats.index(draft.actor)) % len(seats)
        if turns_ago == 0:
            draft.seat = seat_after(draft.seats, draft.seat)
        elif turns_ago <= in_a_row:
            in_a_row -= 1
        self.keep(draft, Declines(in_a_row))
        if in_a_row == len(draft.seats):
            draft.end(Ending.ALL_DECLINED, self._lowest(draft))

    def _after_playing(self, draft: Draft) -> None:
        self.keep(draft, Declines())
        self._end_turn(draft)

    def _end_turn(self, draft: Draft) -> None:
        self.hooks.pass_turn(draft)
        draft.phase = Phase.PLAY
        self.hooks.ending_turn.run(draft)

    def _lowest(self, draft: Draft) -> int:
        """Return the seat with the lowest hand, a tie going to the earliest from the starter."""
        lowest = lowest_hands(self.rules, draft.hands, draft.seats)
        return min(lowest, key=lambda seat: (seat - draft.starter) % self.rules.players)
