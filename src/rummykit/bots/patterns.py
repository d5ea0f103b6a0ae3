"""The short melds of a variant, indexed by the cards that are on the way to them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import NamedTuple

from rummykit.cards import Ids, without
from rummykit.melds import MeldJudge
from rummykit.melds.reader import Reader
from rummykit.melds.runs import RunReader

_MOST_TRIALS = 30_000
"""The choices of cards that are put to a shape, for melds of one size."""
_MOST_PARTS = 60_000
"""The parts of melds of one shape and size that are indexed."""


class Way(NamedTuple):
    """A meld that some cards could become: its kind, and the cards that it lacks."""

    kind: str
    missing: Ids


class Patterns:
    """Lists melds with no wilds, up to the size at which one splits into two.

    `ways` has every part of every such meld. `shortest` has, for each card, the shortest melds
    that hold it. `is_complete` is false if a shape has too many shortest melds to list.
    """

    def __init__(self, judge: MeldJudge) -> None:
        ways: dict[Ids, list[Way]] = defaultdict(list)
        self.shortest: list[list[Way]] = [[] for _ in judge.index.cards]
        self.is_complete = True
        for reader in judge.readers:
            for size in range(reader.least, min(reader.most + 1, 2 * reader.least)):
                melds = _melds(reader, size)
                if melds is None:
                    self.is_complete &= size > reader.least
                    break
                for meld in melds:
                    for part in _parts(meld):
                        ways[part].append(way := Way(reader.key, without(meld, part)))
                        if len(part) == 1 and size == reader.least:
                            self.shortest[part[0]].append(way)
        self.ways = dict(ways)
        ranks = judge.index.rank_count
        self.crosses_suits = any(part[0] // ranks != part[-1] // ranks for part in ways)

    def outs(self, card: int, others: Ids) -> set[int]:
        """Return the cards that a shortest meld lacks, when it has this card and one of others."""
        return {
            out
            for way in self.shortest[card]
            for other in way.missing
            if other in others
            for out in without(way.missing, [other])
        }

    def partners(self, card: int, others: Ids, kind: str | None = None) -> int:
        """Count the ways in which a card shares a shortest meld with one of some others."""
        ways = (way for way in self.shortest[card] if kind in (None, way.kind))
        return sum(other in others for way in ways for other in set(way.missing))


def _parts(meld: Ids) -> Iterator[Ids]:
    for size in range(1, len(meld) + 1):
        yield from dict.fromkeys(combinations(meld, size))


def _melds(reader: Reader, size: int) -> list[Ids] | None:
    """Return a shape's melds of one size, or None if they are too many."""
    groups = [tuple(sorted(group)) for group in reader.groups(size)]
    if isinstance(reader, RunReader):
        trials = groups
    elif sum(comb(len(group) + size - 1, size) for group in groups) <= _MOST_TRIALS:
        trials = [cards for group in groups for cards in combinations_with_replacement(group, size)]
    else:
        return None
    copies = reader.index.copies
    melds = [
        cards
        for cards in dict.fromkeys(trials)
        if all(count <= copies[card] for card, count in Counter(cards).items())
        and any(not layout.wilds for layout in reader.layouts(cards, ()))
    ]
    return melds if len(melds) << size <= _MOST_PARTS else None


patterns_of = lru_cache(maxsize=32)(Patterns)
"""Return the patterns that all variants with these meld rules share."""
