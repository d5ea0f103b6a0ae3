"""A round at one moment, in card ids. It is plain data: the turn models hold the rules."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple, TypeVar

from rummykit.cards import Ids
from rummykit.melds import Layout

T = TypeVar("T")


class Phase(StrEnum):
    """What the seat to act is being asked. A release may add new values."""

    PASS = "pass"
    """Everyone passes a card."""
    OFFER = "offer"
    """Take or decline the first upcard or the centre card, or force the centre card."""
    DRAW = "draw"
    """Draw from the stock, take from the pile, or drop."""
    STOCK_ONLY = "stock-only"
    """Everyone declined the upcard, so the starter draws from the stock."""
    PLAY = "play"
    """Meld where the game has a table, then discard or knock."""
    LAST_TAKE = "last-take"
    """The stock has run out: take the discard in order to knock, or decline."""
    KNOCK = "knock"
    """Knock, having made the last take."""
    CHALLENGE = "challenge"
    """Force a centre card on the player who declined it, or allow that."""
    FORCED = "forced"
    """Take the centre card that was forced."""
    FORCE = "force"
    """Force the card just discarded on an opponent, or allow it to go on."""
    OVER = "over"
    """Nothing: the match has ended."""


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


class State(NamedTuple):
    """Hands and `known` are sorted. The stock and the pile have their top card last."""

    phase: Phase
    seat: int
    seats: Ids
    """Those still in the round."""
    starter: int
    hands: tuple[Ids, ...]
    known: tuple[Ids, ...]
    """The cards that everyone saw go into each hand, and has not seen leave."""
    passed: tuple[int | None, ...]
    """The card that each seat passed, until it is seen to leave the hand that got it."""
    stock: Ids
    pile: Ids
    tables: tuple[tuple[Layout, ...], ...]
    pots: tuple[Ids, ...] = ()
    cut: int | None = None
    upcard: int | None = None
    turns: int = 0
    laid: tuple[Layout, ...] = ()
    """What the latest move with melds laid out."""
    ending: Ending | None = None
    went_out: int | None = None

    # Draws and discards.
    taken: int | None = None
    """The single card taken from the pile this turn, until a copy of it is melded."""
    threw_back: bool = False
    idle: int = 0
    """The idle turns in a row, or -1 once this turn is not idle."""
    refills: int = 0
    new_melds: int = 0
    have_played: frozenset[int] = frozenset()
    """Seats that have finished a turn."""
    have_laid: frozenset[int] = frozenset()
    """Seats that laid a card in an earlier turn."""
    is_laying: bool = False
    had_pot: frozenset[int] = frozenset()
    """Sides, not seats."""
    unplayed_pot: frozenset[int] = frozenset()
    drop_payments: tuple[tuple[int, int], ...] = ()

    # The centre card.
    centre: int | None = None
    decliner: int | None = None
    offers_left: int = 0
    """How many more seats the centre card is offered to if this one declines."""

    def after(self, seat: int) -> int:
        """Return the next seat that is still in the round."""
        for other in self.seats:
            if other > seat:
                return other
        return self.seats[0]

    def ended(self, ending: Ending, went_out: int | None = None) -> "State":
        """Return the last state of the round."""
        return self._replace(phase=Phase.OVER, ending=ending, went_out=went_out)

    def gaining(self, cards: Ids) -> tuple[Ids, ...]:
        """Return the hands, with these cards in that of the seat to act."""
        return joined(self.hands, self.seat, cards)

    def having_shown(self, cards: Iterable[int]) -> "State":
        """Forget that the seat to act holds these cards. Only public facts decide what is left."""
        state, seat = self, self.seat
        for card in cards:
            if card in state.known[seat]:
                state = state._replace(
                    known=swapped(state.known, seat, less(state.known[seat], card))
                )
            elif card in state.passed:
                for giver, passed in enumerate(state.passed):
                    if passed == card and state.after(giver) == seat:
                        state = state._replace(passed=swapped(state.passed, giver, None))
        return state


_FIELD_AT = {name: at for at, name in enumerate(State._fields)}


def _replace(state: State, **changes: object) -> State:
    fields: list[object] = list(state)
    for name in changes:
        fields[_FIELD_AT[name]] = changes[name]
    return tuple.__new__(State, fields)


# The standard method visits every field in turn, which is a fifth of the cost of a move.
State._replace = _replace  # type: ignore[method-assign,assignment]


def swapped(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    """Return the tuple with one entry replaced."""
    changed = list(items)
    changed[at] = item
    return tuple(changed)


def less(cards: Ids, card: int) -> Ids:
    """Return the cards without one copy of a card."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def joined(hands: tuple[Ids, ...], seat: int, cards: Ids) -> tuple[Ids, ...]:
    """Return the hands with cards added to one."""
    return swapped(hands, seat, tuple(sorted(hands[seat] + cards)))
