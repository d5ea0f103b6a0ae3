"""What a seat sees of a game."""

from typing import Any, Literal

from typing_extensions import TypedDict

from rummykit.json_types.actions import ActionDict
from rummykit.json_types.codes import Phase
from rummykit.json_types.melds import MeldDict
from rummykit.json_types.scores import ResultDict, ScoreDict
from rummykit.json_types.view_state import ViewState


class ViewDict(TypedDict):
    """What one seat may know of a game. Seats, sides, tables and rounds count from 0."""

    variant: str
    """The game's name."""
    wild_rank: str | None
    """The rank that is wild in this round, if one is."""
    wild_suits: list[str]
    """The suits or colours in which that rank is wild. Empty if it is wild in all."""
    knock_limit: int | None
    """The most deadwood with which a hand may go out in this round, if there is a limit."""
    seat: int | None
    """Whose view it is. Null for a spectator."""
    sides: list[list[int]]
    """Each side's seats."""
    phase: Phase
    """What the seats to act are being asked."""
    turns: int
    """How many turns have been finished this round."""
    declines: int
    """How many in a row have declined to play, where a turn is one move."""
    hand: list[str]
    """This seat's cards, such as "5H", in the deck's order."""
    known: list[list[str]]
    """For each seat, the cards seen going into its hand, and not seen leaving it."""
    melds: list[list[MeldDict]]
    """For each table, its melds. Empty where hands are concealed."""
    meld_owners: list[int]
    """The seat that started each meld of a shared table, where a rule depends on that."""
    laid_by: list[list[int]]
    """For each of those melds, the seat that put each of its cards there."""
    pile: list[str]
    """The discards, or the dead centre cards, top card last. A closed pile shows only that."""
    pile_size: int
    """How many cards the pile has, buried ones included."""
    stock_size: int
    """How many cards the stock has."""
    centre: str | None
    """The centre card on offer."""
    cut: str | None
    """The card that was cut, to choose the wilds or a suit."""
    upcard: str | None
    """The card that started the pile."""
    taken: str | None
    """The single card that the seat to act took from the pile this turn."""
    passed: str | None
    """The card that this seat passed, until the next seat shows it."""
    table_of: list[int]
    """For each seat, the table that it plays to. Empty where hands are concealed."""
    to_act: list[int]
    """The seats that are being asked for a move."""
    seats_in: list[int]
    """The seats that have not dropped and are not out of the match."""
    hand_sizes: list[int]
    """How many cards each seat holds."""
    pot_sizes: list[int]
    """How many cards each pot has, of those not yet taken."""
    had_pot: list[bool]
    """Whether each side has taken a pot this round."""
    buys: list[int]
    """How many cards each seat has bought this round."""
    has_opened: list[bool]
    """Whether each side has made its opening. All have, in a game with none."""
    pile_frozen: list[bool]
    """Whether the pile is frozen for each side."""
    totals: list[int]
    """Each side's points."""
    reentries: list[int]
    """How many more times each side may rejoin after being put out."""
    openings: list[int]
    """How many of the finished rounds each side opened in."""
    winners: list[int]
    """The sides that won, once the match is over."""
    resigned: list[int]
    """The seats that have resigned, in the order that they did."""
    bonus_cards: list[list[str]]
    """The cards that each seat has laid out, such as Canasta's red 3s."""
    went_out: int | None
    """The seat that has gone out, while the others have a last turn."""
    claim_to: Literal["go-out", "buy"] | None
    """What a claim of the pile's top card is for, while seats are being asked."""
    answer: Literal["claim", "decline"] | None
    """This seat's secret answer to that question, while others have yet to give theirs."""
    rejoin_at: int | None
    """The total at which a side would rejoin, while that is being asked."""
    round: int
    """The number of the round being played, or else of the last one."""
    rounds_played: int
    """How many rounds have been finished."""
    last_result: ResultDict | None
    """The latest of them."""
    final_sheet: list[ScoreDict]
    """Each side's total, line by line, once the match is over."""
    legal_actions: list[str]
    """This seat's moves, as text. Empty unless it is to act."""
    legal_moves: list[ActionDict]
    """The same moves, in the same order, as data."""
    options: dict[str, Any]
    """The value of each house rule."""
    state: ViewState
    """The rest of what rebuilds the view."""
