"""How a round ended, in the terms that every settlement reads."""

from collections.abc import Mapping

import attrs

from rummykit.cards import Card
from rummykit.frozen import FrozenMap, json_types
from rummykit.melds import Layout, Meld
from rummykit.scoring.endings import Ending


@attrs.frozen
class ShownHand:
    """A seat's hand at the end of a round: its melds, its lay-offs, and what still counts."""

    seat: int
    melds: tuple[Meld, ...] = ()
    deadwood: tuple[Card, ...] = ()
    laid_off: tuple[Card, ...] = ()

    def to_dict(self) -> "json_types.ShownHandDict":
        """Return the hand as JSON data."""
        return {
            "seat": self.seat,
            "melds": [str(meld) for meld in self.melds],
            "meld_details": [meld.to_dict() for meld in self.melds],
            "deadwood": [str(card) for card in self.deadwood],
            "laid_off": [str(card) for card in self.laid_off],
        }


@attrs.frozen(kw_only=True)
class Outcome:
    """The facts of a finished round. `hands` leaves out seats that dropped or are out."""

    sides: tuple[tuple[int, ...], ...]
    ending: Ending
    went_out: int | None
    hands: tuple[ShownHand, ...]
    tables: tuple[tuple[Layout, ...], ...]
    """Each side's own table."""
    shared_table: tuple[Layout, ...] = ()
    number: int = 0
    sides_without_pot: frozenset[int] = frozenset()
    seats_with_unplayed_pot: frozenset[int] = frozenset()
    pots_left: Mapping[int, tuple[Card, ...]] = FrozenMap()
    """Each pot that was never taken, by the seat that it was for, or the first of the side."""
    drop_payments: Mapping[int, int] = FrozenMap()
    draws_before: int = 0
    all_at_once: bool = False
    upcard: Card | None = None
    cut: Card | None = None
    closing_discard: Card | None = None
    """The card that was discarded in going out, if one was."""
    has_unnamed_discard: bool = False
    """There was such a card, and those who played did not say which."""
    winning_hand: str | None = None
    """The name of the `WinningHand` that was shown, if one was."""
    concealed: bool = False
    """They went out all at once, adding to no earlier meld, with every meld that that needs."""
    sides_unopened: frozenset[int] = frozenset()
    bonus_cards: Mapping[int, tuple[Card, ...]] = FrozenMap()
    """What each seat has laid out."""
    laid_by: tuple[tuple[int, ...], ...] = ()
    """On a shared table, for each meld, the seat that put each of its cards there."""
    meld_owners: tuple[int, ...] = ()
    """On a shared table, the seat that started each meld."""

    def side_of(self, seat: int) -> int:
        """Return the side that a seat plays for."""
        return next(side for side, seats in enumerate(self.sides) if seat in seats)

    def table_of(self, side: int) -> tuple[Layout, ...]:
        """Return the melds on a side's own table, or those that it started on a shared one."""
        owned = zip(self.shared_table, self.meld_owners, strict=True)
        return self.tables[side] + tuple(meld for meld, seat in owned if seat in self.sides[side])
