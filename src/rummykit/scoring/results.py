"""A finished round."""

import attrs

from rummykit.frozen import json_types
from rummykit.melds import Meld
from rummykit.scoring.endings import Ending
from rummykit.scoring.outcome import ShownHand
from rummykit.scoring.score import Score
from rummykit.text import Message

_SUMMARIES = {
    Ending.MELDED_OUT: "result.melded-out",
    Ending.DISCARDED_OUT: "result.discarded-out",
    Ending.KNOCK: "result.knock",
    Ending.GIN: "result.gin",
    Ending.UNDERCUT: "result.undercut",
    Ending.MATCH_HAND: "result.match-hand",
    Ending.LAST_PLAYER: "result.last-player",
    Ending.STOCK_OUT: "result.stock-out",
    Ending.STALLED: "result.stalled",
    Ending.THROWN_BACK: "result.thrown-back",
    Ending.ALL_DECLINED: "result.all-declined",
    Ending.CALL: "result.call",
    Ending.DEALT_WIN: "result.dealt-win",
    Ending.DEALT_TIE: "result.dealt-tie",
    Ending.RESIGNED: "result.resigned",
}


@attrs.frozen(kw_only=True, repr=False)
class RoundResult:
    """A finished round. `number` counts from 0, and `scores` has a sheet for each side.

    `went_out` is the seat that ended the round, or had the lowest hand when all declined.
    `winner` is the side that scored best, a tie going to the side of that seat. Either may be
    None. `hands` leaves out seats that dropped or are out of the match. `opened` has the sides that
    opened: in a game with no opening, all that were dealt in. `resigned` has the seats that
    resigned during the round. Their hands are scored as they lay, and if one scores best, nobody
    has won.
    """

    number: int
    ending: Ending
    went_out: int | None
    winner: int | None
    scores: tuple[Score, ...]
    hands: tuple[ShownHand, ...]
    melds: tuple[tuple[Meld, ...], ...]
    turns: int
    opened: tuple[int, ...] = ()
    resigned: tuple[int, ...] = ()

    @property
    def points(self) -> tuple[int, ...]:
        """Each side's score, as a number."""
        return tuple(score.total for score in self.scores)

    def __str__(self) -> str:
        return str(summary_of(self))

    def __repr__(self) -> str:
        return f"<RoundResult {self.number}: {self.ending} {self.points}>"

    def to_dict(self) -> "json_types.ResultDict":
        """Return the result as JSON data."""
        return {
            "number": self.number,
            "ending": self.ending.value,
            "went_out": self.went_out,
            "winner": self.winner,
            "scores": [score.to_dict() for score in self.scores],
            "hands": [hand.to_dict() for hand in self.hands],
            "melds": [[str(meld) for meld in table] for table in self.melds],
            "meld_details": [[meld.to_dict() for meld in table] for table in self.melds],
            "turns": self.turns,
            "opened": list(self.opened),
            "resigned": list(self.resigned),
            "summary": summary_of(self).to_dict(),
        }


def summary_of(result: RoundResult) -> Message:
    """Return the sentence that says how a round ended."""
    seat = result.went_out
    if result.ending is Ending.RESIGNED and result.resigned:
        seat = result.resigned[-1]
    return Message(_SUMMARIES[result.ending], round=result.number, seat=seat)
