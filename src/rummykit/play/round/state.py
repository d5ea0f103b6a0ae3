"""A round at one moment, in card ids. It is plain data: the blocks hold the rules."""

from collections.abc import Callable
from functools import cache
from operator import call
from typing import Any, NamedTuple, TypeAlias, TypeVar

from rummykit.cards import Ids
from rummykit.melds import Layout
from rummykit.play.phases import Ending, Phase

T = TypeVar("T")

HIDDEN = 9_999
"""What lies in place of a card that a seat may not know, in the state that its view holds."""

Layouts: TypeAlias = tuple[Layout, ...]

_default_of: Callable[[Any], Any] = cache(call)
"""Slices are immutable, so each class needs only one default."""


class State(NamedTuple):
    """What every game has. Hands are sorted; the stock and the pile have their top card last."""

    phase: Phase
    seat: int
    """Whose turn it is. Other seats may be asked something meanwhile."""
    seats: Ids
    """Those still in the round."""
    starter: int
    hands: tuple[Ids, ...]
    known: tuple[Ids, ...]
    """The cards that everyone saw go into each hand, and has not seen leave."""
    stock: Ids
    pile: Ids
    tables: tuple[Layouts, ...]
    turns: int
    have_played: frozenset[int]
    """Seats that have finished a turn."""
    have_laid: frozenset[int]
    """Seats that laid a card in an earlier turn."""
    ending: Ending | None
    went_out: int | None
    slices: tuple[Any, ...]
    """What each block keeps, in the order of the blocks."""

    def slice_of(self, kind: type[T]) -> T:
        """Return the slice of this class, or its default in a game without its block."""
        for found in self.slices:
            if type(found) is kind:
                return found
        default: T = _default_of(kind)
        return default


def seat_after(seats: Ids, seat: int) -> int:
    """Return the next of these seats in turn order."""
    for other in seats:
        if other > seat:
            return other
    return seats[0]


def swapped(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    """Return the tuple with one entry replaced."""
    changed = list(items)
    changed[at] = item
    return tuple(changed)


def less(cards: Ids, card: int) -> Ids:
    """Return the cards without one copy of a card."""
    rest = list(cards)
    rest.remove(card)
    return tuple(rest)


def joined(hands: tuple[Ids, ...], seat: int, cards: Ids) -> tuple[Ids, ...]:
    """Return the hands with cards added to one."""
    changed = list(hands)
    changed[seat] = tuple(sorted(hands[seat] + cards))
    return tuple(changed)


def face_down(cards: Ids) -> Ids:
    """Return as many hidden cards."""
    return (HIDDEN,) * len(cards)
