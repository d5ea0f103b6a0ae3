"""Scores and the results of rounds."""

from typing_extensions import TypedDict

from rummykit.json_types.codes import Ending, ScoreCode
from rummykit.json_types.melds import MeldDict
from rummykit.json_types.messages import MessageDict


class ScoreItemDict(MessageDict):
    """One line of a score."""

    code: ScoreCode
    """What the line is for."""
    points: int
    """What it adds to the score, or takes away."""
    cards: list[str]
    """The cards that it counts."""


class ScoreDict(TypedDict):
    """A score, line by line."""

    total: int
    """The sum of the lines."""
    items: list[ScoreItemDict]
    """The lines."""


class ShownHandDict(TypedDict):
    """A seat's hand at the end of a round."""

    seat: int
    """Whose hand it is."""
    melds: list[str]
    """The melds in it, each as card text."""
    meld_details: list[MeldDict]
    """The same melds, card by card."""
    deadwood: list[str]
    """The cards that still count."""
    laid_off: list[str]
    """The cards put on another hand's melds."""


class ResultDict(TypedDict):
    """A finished round."""

    number: int
    """Which round, counting from 0."""
    ending: Ending
    """How it ended."""
    went_out: int | None
    """The seat that ended it, or had the lowest hand when all declined."""
    winner: int | None
    """The side that scored best, if one did."""
    scores: list[ScoreDict]
    """Each side's score."""
    hands: list[ShownHandDict]
    """The hands, but for seats that dropped or are out of the match."""
    melds: list[list[str]]
    """For each table, its melds as card text."""
    meld_details: list[list[MeldDict]]
    """The same melds, card by card."""
    turns: int
    """How many turns were played."""
    opened: list[int]
    """The sides that opened: in a game with no opening, all that were dealt in."""
    resigned: list[int]
    """The seats that resigned during it."""
    summary: MessageDict
    """One sentence that says how it ended."""
