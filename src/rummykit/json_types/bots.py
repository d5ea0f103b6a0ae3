"""Hints, and what a simulation found."""

from typing_extensions import TypedDict

from rummykit.json_types.codes import HintCode
from rummykit.json_types.messages import Wording


class HintDict(Wording):
    """A move, and why to play it."""

    action: str
    """The move, as text."""
    reason: str
    """Why, in one sentence of English."""
    code: HintCode
    """Why, for programs."""


class RateDict(TypedDict):
    """How often something happened."""

    count: int
    """How many times it did."""
    out_of: int
    """How many times it could have."""
    value: float | None
    """The share. Null if there was no occasion."""
    low: float
    """The lower end of its 95% Wilson interval."""
    high: float
    """The upper end of that interval."""


class BotResultDict(TypedDict):
    """How one bot fared in a simulation."""

    name: str
    """The bot's name."""
    wins: RateDict
    """The matches that it won, out of the decided ones."""
    rounds_won: int
    """How many rounds it won."""
    mean_score: float
    """Its mean total over all the matches."""


class SimulationDict(TypedDict):
    """What a simulation found."""

    variant: str
    """The game's name."""
    players: int
    """How many seats there were."""
    seed: int
    """The seed that gives these matches again."""
    matches: int
    """How many matches were played."""
    ties: int
    """How many of them several sides won."""
    undecided: int
    """How many were stopped before any side had won."""
    bots: list[BotResultDict]
    """Each bot's result, in the order given."""
    rounds: int
    """How many rounds were played in all."""
    mean_turns: float
    """The mean number of turns in a round."""
    fewest_turns: int
    """The turns of the shortest round."""
    most_turns: int
    """The turns of the longest round."""
    endings: dict[str, int]
    """How many rounds had each ending."""
    starter_matches: RateDict
    """The decided matches won by the side that started them."""
    starter_rounds: RateDict
    """The same, of the rounds that had a winner."""
    decided: int
    """How many matches one side won."""
