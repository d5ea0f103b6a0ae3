"""Itemised scores."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any

import attrs

from rummykit.cards import Card
from rummykit.frozen import FrozenMap, frozen_params, json_types, thaw
from rummykit.text import Message, Told, as_data
from rummykit.text.catalogue import code_of


class ScoreCode(StrEnum):
    """What a line of a score is for. The values never change, but a release may add new ones."""

    MELDED = "melded"
    """The cards of one meld."""
    BONUS = "bonus"
    """A meld's bonus; `params["name"]` says which."""
    LEFT_IN_HAND = "left-in-hand"
    """The cards that one seat was left with."""
    CLOSING = "closing"
    """The bonus for going out."""
    NO_POT = "no-pot"
    """The penalty for taking no pot."""
    UNPLAYED_POT = "unplayed-pot"
    """The penalty for a pot picked up and never played."""
    PAYMENT = "payment"
    """What one seat paid, on both the payer's sheet and the winner's."""
    DROP = "drop"
    """What a seat paid for leaving the round."""
    DIFFERENCE = "difference"
    """The difference in deadwood after a knock."""
    GIN = "gin"
    """The bonus for a knock with every card melded."""
    UNDERCUT = "undercut"
    """The bonus for matching or beating the knocker's deadwood."""
    DOUBLED = "doubled"
    """The round's score once more."""
    LINE = "line"
    """A line that the variant lists for itself; `params["name"]` says which."""
    ROUNDS = "rounds"
    """On the final sheet, the points from all rounds."""
    MATCH_BONUS = "match-bonus"
    """On the final sheet, the bonus for winning the match."""
    ROUND_BONUS = "round-bonus"
    """On the final sheet, the bonus for each round won."""
    RESIGNED = "resigned"
    """On the final sheet, a line of no points for a side that resigned."""


@attrs.frozen
class ScoreItem(Told):
    """One line of a score."""

    code: ScoreCode
    points: int
    id: str = attrs.field(alias="message")
    cards: tuple[Card, ...] = ()
    params: Mapping[str, Any] = attrs.field(default=FrozenMap(), converter=frozen_params)

    def __str__(self) -> str:
        return f"{self.points:>6}  {self.message}"

    def to_dict(self) -> "json_types.ScoreItemDict":
        """Return the line as JSON data."""
        return {
            "code": self.code.value,
            "points": self.points,
            "id": self.id,
            "message": self.message,
            "cards": [str(card) for card in self.cards],
            "params": thaw(self.params),
        }


def item_of(id: str, points: int, cards: Iterable[Card] = (), /, **params: object) -> ScoreItem:
    """Build the line with this message. Its cards are its param `cards` too."""
    cards = tuple(cards)
    if cards:
        params["cards"] = cards
    return ScoreItem(ScoreCode(code_of(id)), points, id, cards, as_data(params))


@attrs.frozen(repr=False)
class Score:
    """A score, line by line. `str` gives a small sheet."""

    items: tuple[ScoreItem, ...] = ()

    @property
    def total(self) -> int:
        """The sum of the lines."""
        return sum(item.points for item in self.items)

    def __str__(self) -> str:
        total = f"{self.total:>6}  {Message('phrase.total')}"
        return "\n".join([*map(str, self.items), total])

    def __repr__(self) -> str:
        return f"<Score {self.total}>"

    def to_dict(self) -> "json_types.ScoreDict":
        """Return the score as JSON data."""
        return {"total": self.total, "items": [item.to_dict() for item in self.items]}
