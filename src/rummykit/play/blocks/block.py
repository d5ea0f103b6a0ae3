"""What every block is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from rummykit.cards import Ids
from rummykit.play.hooks import Hooks
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft, Readable
from rummykit.play.round.rules import RoundRules
from rummykit.play.round.state import State, swapped

S = TypeVar("S")


class Block(ABC):
    """One rule. It owns its moves, its refusals and its events, and holds no game's state."""

    rules: RoundRules
    hooks: Hooks

    def join(self, rules: RoundRules, hooks: Hooks) -> None:
        """Become part of a turn model."""
        self.rules, self.hooks = rules, hooks
        self.bind(hooks)

    @abstractmethod
    def bind(self, hooks: Hooks) -> None:
        """Add this rule's functions to the hooks."""


class Keeper(Block, Generic[S]):
    """A block that keeps a slice of the state: any frozen value."""

    slot: int
    """The place of that slice in `State.slices`."""

    @abstractmethod
    def first(self, start: Start) -> S:
        """Return the slice as a round begins."""

    @abstractmethod
    def seen_by(self, state: State, seat: int | None) -> S:
        """Return as much of the slice as a seat, or a spectator, may know."""

    def written(self, own: S) -> dict[str, Any]:
        """Return what a view's JSON lacks of a slice from `seen_by`, as keys of its ``state``."""
        return {}

    @abstractmethod
    def read(self, view: Datum, state: Datum) -> S:
        """Return the slice as a seat saw it, from a view's JSON and the ``state`` in that."""

    def guessed(self, state: State, deal: Callable[[int], Ids]) -> S:
        """Fill in what `seen_by` hid. The hands are dealt, and `deal` gives more unseen cards."""
        return self.own(state)

    def cards(self, state: State) -> Ids:
        """Return the cards that lie in the slice and nowhere else."""
        return ()

    def outcome(self, state: State) -> Mapping[str, Any]:
        """Return what scoring needs to know, as fields of `Outcome`."""
        return {}

    def own(self, state: Readable) -> S:
        """Return the slice."""
        own: S = state.slices[self.slot]
        return own

    def keep(self, draft: Draft, own: S) -> None:
        """Replace the slice."""
        draft.slices = swapped(draft.slices, self.slot, own)


class PublicKeeper(Keeper[S]):
    """A block whose whole slice is in everyone's sight."""

    def seen_by(self, state: State, seat: int | None) -> S:
        """Hide nothing."""
        return self.own(state)
