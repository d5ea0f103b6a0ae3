"""Custom shapes: a sound one, and some that break the contract."""

from itertools import count
from typing import ClassVar

import attrs

import rummykit as rk


@attrs.frozen
class Pair:
    same_suit: bool = False
    key: ClassVar = "pair"
    description: ClassVar = "two cards of one rank"
    least: ClassVar = 2
    most: ClassVar = 2

    @property
    def params(self):
        return {"same_suit": self.same_suit}

    def accepts(self, cards, deck):
        first, second = cards
        return first == second if self.same_suit else first.rank == second.rank


@attrs.frozen
class Never(Pair):
    def accepts(self, cards, deck):
        return False


@attrs.frozen
class Forgetful(Pair):
    """Its params do not build it again."""

    @property
    def params(self):
        return {}


@attrs.frozen
class Moody(Pair):
    """It refuses a pair every third time that it is asked about one."""

    asked: count = attrs.field(factory=count, eq=False, init=False)

    def accepts(self, cards, deck):
        return cards[0].rank == cards[1].rank and next(self.asked) % 3 > 0


@attrs.frozen
class Remembering(Pair):
    """It accepts each pair only once."""

    seen: set = attrs.field(factory=set, eq=False, init=False)

    def accepts(self, cards, deck):
        is_new = cards not in self.seen
        self.seen.add(cards)
        return is_new and cards[0].rank == cards[1].rank


@attrs.frozen
class Unequal(Pair):
    """Its equality ignores the parameter that changes its answers."""

    same_suit: bool = attrs.field(default=False, eq=False)

    @property
    def params(self):
        return {}


@attrs.frozen
class Crashing(Pair):
    """It forgets that some ranks are letters."""

    def accepts(self, cards, deck):
        return int(cards[0].rank) == int(cards[1].rank)


def with_shape(shape, **parts):
    melds = rk.MeldRules(shapes=[rk.Run(), shape])
    return rk.Variant(name="mine", deck=rk.Deck.french(packs=2), melds=melds).evolve(**parts)
