"""What the fields are read from."""

from collections.abc import Callable, Sequence
from typing import TypeAlias, TypeVar

from rummykit.play import View
from rummykit.play.view import seen_in
from rummykit.rl.extent import Extent
from rummykit.rl.layout import Numbers

T = TypeVar("T")


class Sight:
    """A seat's view, with the tables that several fields need."""

    __slots__ = ("ahead", "place", "seat", "state", "view")

    def __init__(self, view: View, extent: Extent) -> None:
        assert view.seat is not None
        self.view, self.seat, self.state = view, view.seat, seen_in(view)
        self.ahead = extent.seats_ahead[view.seat]
        """For each seat, how many places after the observer it is."""
        self.place = extent.places_by_id(view.rules.deck)
        """For each card id in `state`, its place in `Extent.cards`."""

    def own_first(self, items: Sequence[T]) -> list[T]:
        """Start a list by seat, by side or by table at the observer's own."""
        own = self.seat % len(items)
        return [*items[own:], *items[:own]]


Writer: TypeAlias = Callable[[Numbers, Sight], None]
