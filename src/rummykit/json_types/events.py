"""What happened in a game."""

from typing import Literal

from typing_extensions import TypedDict

from rummykit.json_types.codes import EventCode
from rummykit.json_types.messages import Wording
from rummykit.json_types.scores import ResultDict


class EventParams(TypedDict, total=False):
    """The facts of an event. Each has only a few of these keys, which its code decides."""

    seat: int
    """The seat that acted."""
    cards: list[str]
    """The event's cards, if this seat saw any."""
    round: int
    """For round-started: which round, counting from 0."""
    starter: int
    """For round-started: the seat that plays first."""
    wild_rank: str | None
    """For cut: the rank that became wild, if one did."""
    suits: list[str]
    """For cut: the suits or colours in which it is wild, if not in all."""
    count: int
    """For took: how many cards."""
    left: int
    """For took: how many cards stay in the pile, if any do."""
    number: int
    """For melded and added: which meld of the seat's table, counting from 0."""
    meld: str
    """For melded and added: the meld as it now is, as card text."""
    freed: list[str]
    """For added: the wilds sent back to the hand."""
    melds: list[str]
    """For took-centre and rearranged: the whole new table. For knocked: the hand's melds."""
    changed: list[str]
    """For rearranged: the melds that the table did not have before."""
    on: int
    """For forced: the seat that has to take the card."""
    direct: bool
    """For took-pot: whether the seat plays on with it in the same turn."""
    source: Literal["pot", "pile"]
    """For restocked: what became the stock."""
    side: int
    """For opened, put-out, rejoined and resigned, and for declining to rejoin: the side."""
    seats: list[int]
    """For asked: who may claim. For put-out and match-ended: the seats of those sides."""
    to: Literal["go-out", "buy"]
    """For asked: what a claim is for."""
    claimants: list[int]
    """For claimed and bought: every seat that wanted the card."""
    total: int
    """For rejoined: the side's new total."""
    undone: list[int]
    """For took-back: the numbers of the events that no longer hold."""
    result: ResultDict
    """For round-ended: the result."""
    summary: Wording
    """For round-ended: the sentence that says how."""
    winners: list[int]
    """For match-ended: the sides that won."""
    totals: list[int]
    """For match-ended: each side's points."""


class EventDict(TypedDict):
    """Something that happened, for a client to show or animate."""

    number: int
    """Its place in the match, counting from 0. Every seat gets the same numbers."""
    code: EventCode
    """What happened."""
    seat: int | None
    """The seat that acted, if one did."""
    id: str
    """Which sentence tells of it."""
    message: str
    """That sentence in English, which may change between releases."""
    cards: list[str]
    """Its cards, as far as this seat saw them."""
    params: EventParams
    """Its facts, from which the sentence is made."""
