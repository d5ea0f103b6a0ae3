"""The rules as they stand for each seat in one round, with no way to move."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from rummykit.cards import Cards, Ids, Pins, without
from rummykit.definition.compiled import Compiled
from rummykit.definition.facts import Facts
from rummykit.definition.turns import Play
from rummykit.errors import IllegalActionError, Violation, violation_of
from rummykit.melds import Layout, Need
from rummykit.melds.reader import split_pins

Layouts: TypeAlias = tuple[Layout, ...]


def as_written(melds: Iterable[Layout]) -> list[tuple[Ids, Ids]]:
    """Return what text keeps of melds. It loses the kind if two shapes take the same cards."""
    return [(meld.cards, meld.faces) for meld in melds]


def those_recorded(found: list[Layout], recorded: Layouts) -> list[Layout]:
    """Return the layouts that a record has, or all of them if it has none of these."""
    written = as_written(recorded)
    return [layout for layout in found if (layout.cards, layout.faces) in written] or found


class SeatedRules:
    """One variant, compiled for each seat. Only what `ByTotal` may set can differ between them."""

    def __init__(self, plays: Sequence[Play], compiled: Sequence[Compiled]) -> None:
        self.players, self._plays, self._compiled = len(plays), plays, compiled
        with_opening = (seat for seat, each in enumerate(compiled) if each.facts.opening)
        self.typical_seat = next(with_opening, 0)
        """The seat whose rules stand for the game's: it has an opening if any side has."""
        self.play, self.compiled = plays[self.typical_seat], compiled[self.typical_seat]
        self.facts, self.scorer = self.compiled.facts, self.compiled.scorer
        self.judge, self.index = self.compiled.judge, self.compiled.index
        self.sides = self.play.players.sides(self.players)
        self.side_of = tuple(seat % len(self.sides) for seat in range(self.players))
        self.table_of: Ids = {
            None: (),
            "everyone": (0,) * self.players,
            "sides": self.side_of,
            "seats": tuple(range(self.players)),
        }[self.facts.tables_belong_to]
        """The table that each seat plays to, or nothing where hands are concealed."""

    def compiled_of(self, seat: int) -> Compiled:
        """Return the compiled variant as it stands for a seat's side."""
        return self._compiled[seat]

    def facts_of(self, seat: int) -> Facts:
        """Return the facts for a seat: its opening and what it needs to go out may be its own."""
        return self._compiled[seat].facts

    def team_of(self, seat: int) -> Ids:
        """Return the seats of a seat's side, itself among them."""
        return self.sides[self.side_of[seat]]

    def needs_in_hand(self, seat: int) -> Sequence[Need]:
        """Return the melds that a seat's hand must have before its other melds count."""
        return () if self.facts.has_table else self.facts_of(seat).requirement.needs

    def hand_size(self, seat: int) -> int:
        """Return how many cards a seat is dealt, but for a starter's extra one."""
        return self._plays[seat].deal.hand_size(self.players)

    def violation(self, id: str, cards: Iterable[int] = (), /, **params: object) -> Violation:
        """Build the reason for refusing a move."""
        return violation_of(id, self.index.to_cards(cards), **params)

    def refusal(
        self, id: str, cards: Iterable[int] = (), /, **params: object
    ) -> IllegalActionError:
        """Build the error for a refused move."""
        return IllegalActionError(self.violation(id, cards, **params))

    def rest_of(self, hand: Ids, cards: Ids) -> Ids:
        """Return the hand without these cards, which have to be in it."""
        try:
            return without(hand, cards)
        except ValueError:
            raise self.not_held(hand, cards) from None

    def not_held(self, hand: Ids, cards: Iterable[int]) -> IllegalActionError:
        """Build the error for cards that are not all in the hand."""
        missing = sorted((Counter(cards) - Counter(hand)).elements())
        if missing[0] in hand:
            return self.refusal("refusal.not-in-hand.another", missing, holds_twin=True)
        return self.refusal("refusal.not-in-hand", missing)

    def read(self, cards: Cards) -> tuple[Ids, Ids, Pins]:
        """Return all the ids that a group names, and then its unpinned cards and its pins."""
        ids, faces = self.index.read_pinned(cards)
        return tuple(ids), *split_pins(ids, faces)
