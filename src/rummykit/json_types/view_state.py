"""The part of a view's JSON that only `View.from_dict` needs."""

from typing_extensions import TypedDict

from rummykit.json_types.codes import Ending
from rummykit.json_types.melds import MeldDict


class ShownKnock(TypedDict):
    """A knock that is shown while the others have a last turn."""

    ending: Ending
    """How the round will end."""
    melds: list[MeldDict]
    """The knocker's melds."""


class SeatDrop(TypedDict):
    """A seat that left the round."""

    seat: int
    """Who dropped."""
    owes: int
    """What the seat pays for that."""


class FaceDownCard(TypedDict):
    """What is known of a card that went from the pile into the stock."""

    reshuffle: int | None
    """The reshuffle that it was in, if any."""
    card: str | None
    """The card, if it is known."""


class CardSighting(TypedDict):
    """A seat drew a reshuffled card, or showed a card that may have been one."""

    seat: int
    """Who did."""
    drew_from: int | None
    """The reshuffle that it drew from."""
    showed: str | None
    """The card that it showed."""


class SeatMemory(TypedDict):
    """What the seat saw this round and can no longer see. It is blank unless it was asked for."""

    unknown_in_pile: int
    """How many cards at the bottom of a closed pile are not remembered."""
    held: list[list[str]]
    """For each seat, the cards sure to be in its hand, besides those that are known."""
    stock: list[FaceDownCard]
    """Each card of a refilled stock, top card last."""
    reshuffles: list[list[str | None]]
    """The cards of each reshuffle, with null for one that is not remembered."""
    sightings: list[CardSighting]
    """What has been seen of those cards since, in order."""
    drawn: list[list[FaceDownCard]]
    """For each seat, the reshuffled cards that it drew. Only this seat's are given."""


class _StateOfRules(TypedDict, total=False):
    """Each of these is there only in a game with its rule."""

    pass_is_over: bool
    """Whether the opening pass has been made."""
    passes_to: list[int]
    """The seat that each seat passes to."""
    others_passed: list[int]
    """The other seats that have chosen a card, while the pass lasts."""
    others_answered: list[int]
    """The other seats that have answered the claim now being asked."""
    discarder: int | None
    """The seat that discarded the pile's top card."""
    top_is_fresh: bool
    """Whether that card is the first upcard or the discard just made, and so may be bought."""
    buyers: list[int]
    """The seat that made each buy of the round."""
    must_go_out: bool
    """Whether this turn was won by a claim to go out."""
    offers_left: int
    """How many more seats are offered the centre card, if this one declines it."""
    challenged: int | None
    """The seat that declined a centre card which the others may force on it."""
    has_laid: bool
    """Whether the player has laid any card this turn."""
    new_melds: int
    """How many melds the player has started this turn."""
    has_added: bool
    """Whether the player has added to a meld of an earlier turn."""
    closing_meld: list[str]
    """The cards laid this turn in a meld that is allowed only in going out."""
    opening_waived: bool
    """Whether the player opened without paying, and so has to go out."""
    waiver_lost_on_turn: int | None
    """The last turn in which a take from the pile cost a player that waiver."""
    pot_served: list[int]
    """The seats that will get no other pot."""
    pot_unplayed: list[int]
    """The seats that have picked up a pot and not yet played it."""
    throw_backs: int
    """How many turns in a row have thrown back the card taken."""
    refills: int
    """How often the pile has become the stock."""
    idle_from: int
    """The turn since which nobody has drawn from the stock or melded."""
    drops: list[SeatDrop]
    """The seats that have dropped, in order."""
    knock: ShownKnock | None
    """The knock, where the others have a last turn after it."""
    knock_discard: str | None
    """The card discarded with a knock."""
    winning_hand: str | None
    """The name of the winning hand that was shown, if it has one."""
    memory: SeatMemory
    """Where the pile is closed or becomes the stock, what the seat remembers."""


class ViewState(_StateOfRules):
    """What else the seat knows, and `View.from_dict` needs. A screen needs none of it."""

    format: int
    """The version of this object."""
    rules: str
    """A digest of the game's rules, house rules included."""
    schedule: list[list[int | None]]
    """For each side and each entry of the schedule, the key or the place of the value in force."""
    turn_of: int
    """Whose turn it is. Other seats may be being asked something."""
    starter: int
    """The seat that began the round."""
    seats: list[int]
    """The seats in the round, or those whose hands were shown at its end."""
    have_played: list[int]
    """The seats that have finished a turn."""
    have_laid: list[int]
    """The seats that laid a card in an earlier turn."""
    ending: Ending | None
    """How the round ended, if no other has been dealt."""
    shown_hands: list[list[str]]
    """The hand of each of `seats`, once the round has ended."""
    buried: list[str | None]
    """A closed pile's cards under the top one: null for each, unless it lies crosswise."""
    sides_in: list[int]
    """The sides that are still in the match."""
    put_out: list[int]
    """The sides that the last result put out."""
    abandoned: list[int]
    """The seats that resigned this round, whose hands lie unplayed until it is scored."""
    first_totals: list[int]
    """Each side's points where the match was started from a position."""
    rounds_won: list[int]
    """How many rounds each side has won."""
    draws_in_a_row: int
    """How many of the latest rounds ended with nobody out."""
