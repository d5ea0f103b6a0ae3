"""Moves."""

from typing_extensions import TypedDict

from rummykit.json_types.codes import ActionKind


class PlayedCard(TypedDict):
    """A card in a move."""

    card: str
    """The card, such as "5H"."""
    stands_for: str | None
    """For a wild that is pinned, the card or rank whose place it takes."""


class ActionDict(TypedDict):
    """One move, of one step or several."""

    kind: ActionKind
    """What its first step does."""
    cards: list[PlayedCard]
    """The cards of that step."""
    target: int | None
    """The number of the meld added to, the seat forced, or how many cards are taken."""
    melds: list[list[PlayedCard]]
    """The new table of a "table" or of a centre card's take, or the melds chosen for a knock."""
    then: list["ActionDict"]
    """The later steps, none of which has any of its own."""
    text: str
    """The whole move as text, such as "take add 3 4D JK=7D"."""
