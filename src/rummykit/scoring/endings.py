"""Why a round ended, and the words for that in a score line."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Literal, TypeAlias


class Ending(StrEnum):
    """Why a round ended. A release may add new values."""

    MELDED_OUT = "melded-out"
    """A player melded every card."""
    DISCARDED_OUT = "discarded-out"
    """A player went out by discarding their last card."""
    KNOCK = "knock"
    """A player knocked with some deadwood."""
    GIN = "gin"
    """A player knocked with every card melded, where the difference in deadwood scores."""
    UNDERCUT = "undercut"
    """A player knocked, and was undercut."""
    MATCH_HAND = "match-hand"
    """A player knocked with a hand that wins the match, such as a chinchón."""
    LAST_PLAYER = "last-player"
    """Everyone else dropped."""
    STOCK_OUT = "stock-out"
    """The stock ran out."""
    STALLED = "stalled"
    """Too many turns went by with no draw from the stock and no meld."""
    THROWN_BACK = "thrown-back"
    """Two players in a row threw back the card that they took."""
    CALL = "call"
    """A player called, to have the hands compared."""
    DEALT_WIN = "dealt-win"
    """A player was dealt a winning hand."""
    DEALT_TIE = "dealt-tie"
    """Several players were dealt winning hands."""
    ALL_DECLINED = "all-declined"
    """With no stock, everyone declined to play. The lowest hand counts as the closer."""
    RESIGNED = "resigned"
    """A resignation left one side in the match, and the round was not scored."""


EndingWord: TypeAlias = Literal[
    "going-out", "call", "dealt-win", "last-player", "all-declined",
    "stock-out", "stalled", "thrown-back", "any",
]  # fmt: skip

GOING_OUT = frozenset(
    {
        Ending.MELDED_OUT,
        Ending.DISCARDED_OUT,
        Ending.KNOCK,
        Ending.GIN,
        Ending.UNDERCUT,
        Ending.MATCH_HAND,
    }
)
WITH_A_CLOSER = GOING_OUT | {Ending.CALL, Ending.DEALT_WIN, Ending.LAST_PLAYER, Ending.ALL_DECLINED}
_NOT_ALWAYS_DRAWN = frozenset(Ending) - {Ending.DEALT_TIE, Ending.RESIGNED}


def endings_of(words: Sequence[EndingWord]) -> frozenset[Ending]:
    """Return the endings that a line's `on` stands for."""
    if not words:
        return WITH_A_CLOSER
    if "any" in words:
        return _NOT_ALWAYS_DRAWN
    named = frozenset(Ending(each) for each in words if each != "going-out")
    return named | GOING_OUT if "going-out" in words else named
