"""What some selected cards can do."""

from typing import Literal

from typing_extensions import TypedDict

from rummykit.json_types.actions import ActionDict
from rummykit.json_types.melds import MeldDict
from rummykit.json_types.messages import ViolationDict


class OfferDict(TypedDict):
    """A move for a screen to offer, or the start of one."""

    action: ActionDict
    """The move, which begins with any steps that are staged."""
    cards: list[str]
    """The cards of the hand that its last step uses: the selected ones, or none."""
    meld: MeldDict | None
    """What that step lays, or makes of a meld."""
    owed: ViolationDict | None
    """What it still owes, if it can only be staged. Null if it can be played."""
    target: int | None
    """The number of the meld that the cards are added to."""
    place: Literal["stock", "pile"] | None
    """What a player would reach for to make the move. The centre card counts as the pile."""


class SelectionDict(TypedDict):
    """What some cards of a hand can do."""

    cards: list[str]
    """The selected cards, in the deck's order."""
    offers: list[OfferDict]
    """The moves that use just those cards, and then those that use none."""
    targets: list[int]
    """The numbers of the melds that take them."""
    next_cards: list[str]
    """The other cards that could join them in some offer."""
    violation: ViolationDict | None
    """Why they make no move. Null if they make one, or if none are selected."""
    meld_violations: list[ViolationDict | None]
    """For each of the melds, why it does not take them, while cards may be added."""
    staged: ActionDict | None
    """The steps that are set aside."""
    owed: ViolationDict | None
    """What those steps still owe."""
    hand: list[str]
    """The hand as they would leave it, the selected cards included."""
    melds: list[MeldDict]
    """The melds that the seat adds to, as they would leave them."""
    is_exact: bool
    """False if the search for the next cards was cut short."""
