"""A hand sorted into melds, as users see it."""

from collections.abc import Sequence

import attrs

from rummykit.cards import Card, without
from rummykit.frozen import json_types
from rummykit.melds import Layout, Meld
from rummykit.pictured import Pictured
from rummykit.scoring import Scorer
from rummykit.solver.rearranging import NewTable
from rummykit.solver.splits import Split
from rummykit.text import Message
from rummykit.text.wording import spaced


@attrs.frozen(repr=False)
class Addition:
    """Cards from the hand put on the table meld with this `number`, which becomes `meld`.

    `freed` has the wilds that they sent back, where the rules do that.
    """

    number: int
    cards: tuple[Card, ...]
    meld: Meld
    freed: tuple[Card, ...] = ()

    def __str__(self) -> str:
        return f"add {self.number} {spaced(self.cards)}"

    def __repr__(self) -> str:
        return f"<Addition {self}: {self.meld}>"

    def to_dict(self) -> "json_types.AdditionDict":
        """Return the addition as JSON data."""
        return {
            "number": self.number,
            "cards": [str(card) for card in self.cards],
            "meld": self.meld.to_dict(),
            "freed": [str(card) for card in self.freed],
        }


@attrs.frozen(repr=False)
class Arrangement(Pictured):
    """A hand as `melds`, `additions` to the table, and the `deadwood` cards left over.

    `points` is the melds' scores, plus what the table melds gain, less the deadwood's value.
    `is_exact` is false if the search ran out of steps, so that a better arrangement may exist.
    """

    melds: tuple[Meld, ...]
    deadwood: tuple[Card, ...]
    points: int
    is_exact: bool = True
    additions: tuple[Addition, ...] = ()

    def __str__(self) -> str:
        loose = [Message("phrase.deadwood", cards=self.deadwood)] if self.deadwood else []
        groups = [*self.melds, *self.additions, *loose]
        return " | ".join(map(str, groups)) if groups else str(Message("phrase.no-cards"))

    def __repr__(self) -> str:
        return (
            f"<{type(self).__name__} {self.points}{'' if self.is_exact else ' or better'}: {self}>"
        )

    def to_dict(self) -> "json_types.ArrangementDict":
        """Return the arrangement as JSON data."""
        return {
            "melds": [meld.to_dict() for meld in self.melds],
            "additions": [addition.to_dict() for addition in self.additions],
            "deadwood": [str(card) for card in self.deadwood],
            "points": self.points,
            "is_exact": self.is_exact,
        }


@attrs.frozen(repr=False)
class Rearrangement(Arrangement):
    """A whole new table in `melds`, with the cards `played` to it and the `deadwood` still held.

    The first melds are unchanged, and `kept` has the number that each had on the old table. Its
    other melds, which are added to or taken apart, are the `changed_melds`. `points` is what the
    table's score gains, less the deadwood's value.
    """

    played: tuple[Card, ...] = ()
    kept: tuple[int, ...] = ()
    changed_melds: tuple[Meld, ...] = ()

    @property
    def new_melds(self) -> tuple[Meld, ...]:
        """The melds that the old table did not have."""
        return self.melds[len(self.kept) :]

    def to_dict(self) -> "json_types.RearrangementDict":
        """Return the rearrangement as JSON data."""
        return {
            **Arrangement.to_dict(self),
            "played": [str(card) for card in self.played],
            "kept": list(self.kept),
            "changed_melds": [meld.to_dict() for meld in self.changed_melds],
            "new_melds": [meld.to_dict() for meld in self.new_melds],
        }


def to_rearrangement(scorer: Scorer, new: NewTable, old: Sequence[Layout]) -> Rearrangement:
    """Return the value that users see."""
    gone = [meld for number, meld in enumerate(old) if number not in new.kept]
    points = sum(map(scorer.points, new.melds[len(new.kept) :])) - sum(map(scorer.points, gone))
    points -= sum([scorer.values[card] for card in new.loose])
    to_meld, to_cards = scorer.judge.to_meld, scorer.index.to_cards
    return Rearrangement(
        melds=tuple(map(to_meld, new.melds)),
        deadwood=to_cards(new.loose),
        points=points,
        is_exact=new.is_exact,
        played=to_cards(new.played),
        kept=new.kept,
        changed_melds=tuple(map(to_meld, gone)),
    )


def to_arrangement(scorer: Scorer, split: Split, bases: Sequence[Layout]) -> Arrangement:
    """Return the value that users see. `bases` are the table melds before any addition."""
    to_cards, to_meld = scorer.index.to_cards, scorer.judge.to_meld
    points = sum(map(scorer.points, split.melds)) - sum(scorer.values[card] for card in split.loose)
    additions = []
    for number, (base, new, cards) in enumerate(zip(bases, split.table, split.added, strict=True)):
        if cards:
            points += scorer.points(new) - scorer.points(base)
            freed = to_cards(without(base.cards + cards, new.cards))
            additions.append(Addition(number, to_cards(cards), to_meld(new), freed))
    melds = tuple(map(to_meld, split.melds))
    return Arrangement(melds, to_cards(split.loose), points, split.is_exact, tuple(additions))
