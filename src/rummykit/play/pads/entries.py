"""What is written on a score pad. A correction changes how an entry counts, never the entry."""

from typing import Literal, NamedTuple, TypeAlias

from rummykit.cards import Ids
from rummykit.scoring.endings import Ending
from rummykit.scoring.results import RoundResult


class WrittenRound(NamedTuple):
    """The facts of a round that the match depends on. A round of bare points has no `result`."""

    sides: Ids
    """The sides that played it."""
    points: Ids
    ending: Ending | None
    went_out: int | None
    winner: int | None
    opened: Ids
    resigned: Ids = ()
    """The seats that resigned during it."""
    result: RoundResult | None = None


class Decision(NamedTuple):
    """What a side chose between rounds."""

    choice: Literal["rejoin", "decline", "resign"]
    side: int


Entry: TypeAlias = WrittenRound | Decision


def written(result: RoundResult, sides: Ids) -> WrittenRound:
    """Return the entry for a round that these sides played."""
    facts = (result.ending, result.went_out, result.winner, result.opened, result.resigned)
    return WrittenRound(sides, result.points, *facts, result)


def resignations(entry: WrittenRound, side_count: int) -> list[Decision]:
    """Return those made during a round as entries of their own, which outlast the round."""
    return [Decision("resign", seat % side_count) for seat in entry.resigned]
