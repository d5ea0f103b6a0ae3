"""Dropping: leaving the round in place of a draw, for a payment."""

from collections.abc import Mapping
from typing import Any

from rummykit.definition import Drop
from rummykit.errors import IllegalActionError
from rummykit.frozen import FrozenMap
from rummykit.play.actions import DROP, Action, ActionKind
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import Hooks
from rummykit.play.phases import Ending, Phase
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft
from rummykit.play.round.state import State, less, seat_after

Payments = tuple[tuple[int, int], ...]


class DropBlock(PublicKeeper[Payments]):
    """Its slice has each seat that dropped, with what it owes the round's winner."""

    def __init__(self, drop: Drop) -> None:
        self._drop = drop

    def bind(self, hooks: Hooks) -> None:
        """Add the drop."""
        hooks.handlers[Phase.DRAW][ActionKind.DROP] = self._leave
        hooks.listers[Phase.DRAW].append(self._list)

    def first(self, start: Start) -> Payments:
        """Everyone is in."""
        return ()

    def written(self, own: Payments) -> dict[str, Any]:
        """List the drops in order."""
        return {"drops": [{"seat": seat, "owes": owes} for seat, owes in own]}

    def read(self, view: Datum, state: Datum) -> Payments:
        """Read them back."""
        return tuple((drop["seat"].seat(), drop["owes"].points()) for drop in state["drops"].each())

    def outcome(self, state: State) -> Mapping[str, Any]:
        """The winner collects."""
        return {"drop_payments": FrozenMap(self.own(state))}

    def _list(self, state: State, seat: int) -> list[Action]:
        return [] if self.hooks.check_nobody_out(state) else [DROP]

    def _leave(self, draft: Draft, action: Action) -> None:
        if violation := self.hooks.check_nobody_out(draft):
            raise IllegalActionError(violation)
        seat = draft.seat
        payment = self._drop.later if seat in draft.have_played else self._drop.first_turn
        self.keep(draft, (*self.own(draft), (seat, payment)))
        draft.tell("event.dropped", seat)
        draft.seats = less(draft.seats, seat)
        draft.seat = seat_after(draft.seats, seat)
        if len({self.rules.side_of[seat] for seat in draft.seats}) == 1:
            draft.end(Ending.LAST_PLAYER, draft.seat)
