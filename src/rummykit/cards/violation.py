"""A broken rule, with the cards at fault."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache
from typing import Any

import attrs

from rummykit.cards.card import Card
from rummykit.exceptions import RummyError
from rummykit.frozen import FrozenMap, frozen_params, json_types, thaw
from rummykit.text import Told, as_data
from rummykit.text.catalogue import code_of


class ViolationCode(StrEnum):
    """Why something was refused. The values never change, but a release may add new ones."""

    NO_CARDS = "no-cards"
    """No cards were given."""
    TOO_MANY_CARDS = "too-many-cards"
    """More cards than any deck can hold."""
    TOO_MANY_COPIES = "too-many-copies"
    """More copies of a card than the deck holds."""
    NOT_WILD = "not-wild"
    """A pin on a card that is not wild."""
    TOO_SHORT = "too-short"
    """Too few cards for the meld."""
    TOO_LONG = "too-long"
    """Too many cards for the meld."""
    NO_RUNS = "no-runs"
    """The cards look like a run, and the game has none."""
    NO_SETS = "no-sets"
    """The cards look like a set, and the game has none."""
    MIXED_SUITS = "mixed-suits"
    """A run or flush with cards of another suit or colour."""
    REPEATED_RANK = "repeated-rank"
    """A run with a rank twice."""
    TWO_ACES = "two-aces"
    """A run with a real ace at both ends, where that is barred."""
    NO_WRAP = "no-wrap"
    """A run that goes round the end of the ladder, or has its ace at the wrong end."""
    GAP = "gap"
    """A run with cards missing."""
    MIXED_RANKS = "mixed-ranks"
    """A set with cards of another rank."""
    BARRED_RANK = "barred-rank"
    """A meld with a rank or card that its shape bars."""
    NOT_IDENTICAL = "not-identical"
    """A set of mixed suits, where the cards must be identical."""
    REPEATED_SUIT = "repeated-suit"
    """A set with a suit twice, where the suits must differ."""
    SUIT_COUNT = "suit-count"
    """A set without the exact number of suits that it needs."""
    TOO_MANY_WILDS = "too-many-wilds"
    """More wilds than a meld may hold."""
    TOO_FEW_NATURALS = "too-few-naturals"
    """Too few natural cards beside the wilds."""
    BAD_PIN = "bad-pin"
    """The cards make a meld, but not with the wilds where they are pinned."""
    HELD_IN_PLACE = "held-in-place"
    """An addition that would move a card that has to keep its place."""
    OUT_OF_ORDER = "out-of-order"
    """A run that is not written from low to high, where it is read as laid."""
    WRONG_SHAPE = "wrong-shape"
    """The cards do not make a custom meld shape, or a meld of wilds alone."""

    MISSING_MELD = "missing-meld"
    """Going out needs a meld that is not there."""
    LOOSE_CARDS = "loose-cards"
    """Too many cards are in no meld."""
    TOO_MUCH_DEADWOOD = "too-much-deadwood"
    """The cards in no meld are worth more than the limit."""
    HAND_SIZE = "hand-size"
    """A declared hand has the wrong number of cards."""
    CANNOT_END = "cannot-end"
    """Cards, as people state them, with which no round could have ended."""

    GAME_OVER = "game-over"
    """The match has ended."""
    OUT_OF_MATCH = "out-of-match"
    """A seat that has resigned, or is out for good, has nothing to resign."""
    CANNOT_TAKE_BACK = "cannot-take-back"
    """A move that has to stand; `params["case"]` says why."""
    NOT_YOUR_TURN = "not-your-turn"
    """Another seat is to act."""
    NOT_IN_THIS_GAME = "not-in-this-game"
    """The variant has no such move."""
    NOT_NOW = "not-now"
    """The variant has this move, but another is due."""
    PASS_FIRST = "pass-first"
    """The opening pass comes first."""
    DRAW_FIRST = "draw-first"
    """The turn starts with a draw or a take."""
    ALREADY_DRAWN = "already-drawn"
    """A second draw or take in one turn."""
    NOT_IN_HAND = "not-in-hand"
    """The player does not hold a card that the move names."""
    STOCK_EMPTY = "stock-empty"
    """There is no card to draw."""
    PILE_EMPTY = "pile-empty"
    """There is no card to take."""
    PILE_CLOSED = "pile-closed"
    """The pile may be taken only by playing its top card at once."""
    WILD_ON_PILE = "wild-on-pile"
    """A discarded wild may not be taken."""
    CARD_NOT_USED = "card-not-used"
    """A take that leaves out the pile's top card or the centre card."""
    NO_SUCH_MELD = "no-such-meld"
    """The player can add to no meld of that number."""
    SECOND_SET = "second-set"
    """The side already has a set of that rank."""
    MELD_LIMIT = "meld-limit"
    """No more new melds this turn."""
    JUST_TAKEN = "just-taken"
    """The card just taken may not be thrown back."""
    MUST_DISCARD = "must-discard"
    """The last card has to be discarded, not melded."""
    WILD_DISCARD = "wild-discard"
    """The closing discard may not be a wild."""
    CANNOT_FINISH = "cannot-finish"
    """The move would leave no legal way to finish the turn."""
    TOO_EARLY = "too-early"
    """No knock on a player's first turn."""
    TABLE_CARD_MISSING = "table-card-missing"
    """A new table that leaves out a card of the old one."""
    NOTHING_PLAYED = "nothing-played"
    """A new table with no card from the hand."""
    MUST_TAKE = "must-take"
    """A forced card has to be taken."""
    CANNOT_FORCE = "cannot-force"
    """The card cannot be forced on that seat."""
    OPENING_SHORT = "opening-short"
    """A side's first melds are worth too little, or lack a meld that the opening needs."""
    NOT_OPENED = "not-opened"
    """A side that has not opened adds to no meld."""
    CANNOT_CLAIM = "cannot-claim"
    """A claim of a discard with which the hand cannot go out."""
    PILE_BLOCKED = "pile-blocked"
    """The pile cannot be taken at all just now."""
    PILE_FROZEN = "pile-frozen"
    """A frozen pile needs naturals of its top card's rank from the hand."""
    MUST_PLAY = "must-play"
    """A card taken or a wild freed has to be played in the same move."""
    BANNED_DISCARD = "banned-discard"
    """That card may not be discarded while another may."""
    MUST_MELD = "must-meld"
    """The last card has to be melded, not discarded."""
    CANNOT_CALL = "cannot-call"
    """A hand that counts too much to call."""
    ALREADY_OUT = "already-out"
    """Someone has gone out, so this last turn ends with a discard."""
    WRONG_OPENING = "wrong-opening"
    """Melds that an opening may not have, or cards that it may not leave."""
    AFTER_OPENING = "after-opening"
    """A meld or an addition that is not allowed after the opening, or not yet."""
    POT_FIRST = "pot-first"
    """A side goes out only when all its players have taken their pots."""
    ONLY_GOING_OUT = "only-going-out"
    """A meld that may be laid only by a move that goes out."""
    CONDITION = "condition"
    """A condition of the variant's own is not met; `params["key"]` says which."""


@attrs.frozen
class Violation(Told):
    """A broken rule: a code for programs, a message for people, and the cards at fault."""

    code: ViolationCode
    id: str = attrs.field(alias="message")
    cards: tuple[Card, ...] = ()
    params: Mapping[str, Any] = attrs.field(default=FrozenMap(), converter=frozen_params)

    def __str__(self) -> str:
        return self.message

    def to_dict(self) -> "json_types.ViolationDict":
        """Return the violation as JSON data."""
        return {
            "code": self.code.value,
            "id": self.id,
            "message": self.message,
            "cards": [str(card) for card in self.cards],
            "params": thaw(self.params),
        }


def violation_of(id: str, cards: Iterable[Card] = (), /, **params: object) -> Violation:
    """Build the violation with this message. The cards at fault are its param `cards` too."""
    cards = tuple(cards)
    if cards:
        params["cards"] = cards
    return Violation(_code_of(id), id, cards, as_data(params))


@cache
def _code_of(id: str) -> ViolationCode:
    return ViolationCode(code_of(id))


class RuleError(RummyError):
    """A refusal, raised because there was no verdict to return. `violation` has the reason."""

    def __init__(self, violation: Violation) -> None:
        super().__init__(violation)
        self.violation = violation
