"""A meld as laid out: `Meld` for users, and `Layout` for hot paths."""

from collections.abc import Iterator
from typing import NamedTuple

import attrs

from rummykit.cards import JOKER, NATURAL, Card, Ids, Pin
from rummykit.frozen import json_types
from rummykit.pictured import Pictured
from rummykit.text.wording import spaced


@attrs.frozen(repr=False)
class Meld(Pictured):
    """Cards laid out as a meld. Get one from `Variant.check_meld` or `Variant.parse_meld`.

    `kind` is the key of its shape, such as ``"run"``. `stands_for` has an entry for each of
    `cards`: None for a natural, and for a wild the card or rank whose place it takes. In a
    meld of wilds alone they take no card's place, and each entry is the joker.
    """

    kind: str
    cards: tuple[Card, ...]
    stands_for: tuple[Card | str | None, ...]

    @property
    def is_clean(self) -> bool:
        """Whether no card is acting as a wild."""
        return not any(self.stands_for)

    @property
    def wilds(self) -> tuple[Pin, ...]:
        """The cards acting as wilds, each with what it stands for."""
        pairs = zip(self.cards, self.stands_for, strict=True)
        return tuple(Pin(card, face) for card, face in pairs if face is not None)

    @property
    def pinned(self) -> tuple[Card | Pin, ...]:
        """The cards in order, with each wild that takes a card's place as a `Pin`."""
        pairs = zip(self.cards, self.stands_for, strict=True)
        return tuple(
            card if face is None or face == JOKER else Pin(card, face) for card, face in pairs
        )

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __str__(self) -> str:
        return spaced(self.pinned)

    def __repr__(self) -> str:
        return f"<Meld {self.kind} {self}>"

    def to_dict(self) -> "json_types.MeldDict":
        """Return the meld as JSON data."""
        return {
            "kind": self.kind,
            "text": str(self),
            "cards": [str(card) for card in self.cards],
            "stands_for": [None if face is None else str(face) for face in self.stands_for],
            "is_clean": self.is_clean,
        }


class Layout(NamedTuple):
    """A meld in card ids, which means something only to the judge that made it."""

    shape: int
    """The number of its reader: see `MeldJudge.reader_of`."""
    cards: Ids
    faces: Ids
    wilds: int
    anchor: int
    """A set's rank, or the suit or group of suits of a run or a flush. Otherwise 0."""
    start: int = 0
    """The ladder place of a run's first card. A high ace is one above the top rank."""

    @property
    def pins(self) -> tuple[tuple[int, int], ...]:
        """Each wild with its face."""
        cards = self.cards
        return tuple([(cards[at], face) for at, face in enumerate(self.faces) if face != NATURAL])

    @property
    def naturals(self) -> Ids:
        """The cards that stand for themselves."""
        cards = self.cards
        if not self.wilds:
            return cards
        return tuple([cards[at] for at, face in enumerate(self.faces) if face == NATURAL])
