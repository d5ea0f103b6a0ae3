"""A score pad, as a screen shows it."""

from typing_extensions import TypedDict

from rummykit.json_types.messages import MessageDict
from rummykit.json_types.scores import ResultDict, ScoreDict


class PadRoundDict(TypedDict):
    """One row of a score pad."""

    number: int
    """Which round, counting from 0."""
    points: list[int]
    """Each side's points, as they were written."""
    totals: list[int]
    """The running totals, before any rejoining or final bonus."""
    counted: list[int]
    """The sides for which the points count."""
    rejoined: list[int]
    """The sides that this round put out, and that came back."""
    rejoin_total: int | None
    """The total that they came back with."""
    went_out: int | None
    """The seat that ended the round, if one is known to have."""
    winner: int | None
    """The side that scored best, if one did."""
    result: ResultDict | None
    """The itemised result, or null for bare points."""
    notes: list[MessageDict]
    """The ways in which a correction has changed how the round counts."""


class ScorePadDict(TypedDict):
    """A match's score."""

    variant: str
    """The variant's name."""
    names: list[str]
    """Each seat's name as plain text, or none at all."""
    sides: list[list[int]]
    """Each side's seats."""
    rounds: list[PadRoundDict]
    """The rounds written so far."""
    totals: list[int]
    """Each side's total, with the final bonuses once the match is over."""
    sides_in: list[int]
    """The sides that have not been put out, or resigned."""
    openings: list[int]
    """How many rounds each side is known to have opened in."""
    reentries: list[int]
    """How many more times each side may rejoin."""
    may_rejoin: list[int]
    """The sides that have to say whether they rejoin."""
    rejoin_total: int | None
    """The total that they would rejoin with."""
    is_over: bool
    """Whether the match has ended."""
    winners: list[int]
    """The sides that won the match."""
    final_sheet: list[ScoreDict]
    """Each side's points and bonuses for the whole match, once it is over."""
