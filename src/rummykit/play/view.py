"""What one seat may know."""

from collections.abc import Callable
from itertools import chain
from operator import attrgetter, methodcaller
from typing import Any, Literal

import attrs

from rummykit.cards import Card, Cards, Ids, index_of
from rummykit.definition import Variant, compiled_of
from rummykit.errors import RummyError
from rummykit.melds import Meld
from rummykit.pictured import Pictured
from rummykit.play.actions import Action, ActionLike, read_action
from rummykit.play.blocks.bonus_cards import LaidOut
from rummykit.play.blocks.centre import Centre
from rummykit.play.blocks.claims import Asking
from rummykit.play.blocks.credit import Credit
from rummykit.play.blocks.cut import CutCard
from rummykit.play.blocks.one_move import Declines
from rummykit.play.blocks.opening import Opened
from rummykit.play.blocks.passing import Passes
from rummykit.play.blocks.pots import PotsLeft
from rummykit.play.blocks.throw_back import Taken
from rummykit.play.blocks.upcard import Upcard
from rummykit.play.phases import Phase
from rummykit.play.results import RoundResult
from rummykit.play.round.rules_key import RulesKey
from rummykit.play.round.shuffler import Shuffler
from rummykit.play.round.standing import Standing
from rummykit.play.round.state import State, swapped
from rummykit.play.selecting.selection import Selection
from rummykit.play.selecting.selector import Selector
from rummykit.play.selecting.trial import Trial
from rummykit.play.turns.binding import model_for
from rummykit.play.turns.sampling import Sampler
from rummykit.play.turns.sight import known_to
from rummykit.scoring import Score
from rummykit.text.wording import spaced


class Listing:
    """One seat's moves at one position, once the game or any of its views has listed them."""

    __slots__ = ("actions",)

    def __init__(self) -> None:
        self.actions: tuple[Action, ...] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Listing, ()


@attrs.frozen(kw_only=True, repr=False)
class BaseView(Pictured):
    """All of a `View` but its JSON, and its `sample`, which has to know what a `Game` is."""

    rules: Variant
    seat: int | None
    sides: tuple[tuple[int, ...], ...]
    table_of: tuple[int, ...]
    to_act: tuple[int, ...]
    _key: RulesKey
    _seen: State
    _standing: Standing
    _moves: tuple[Action, ...] | None
    """The seat's moves, in the one case where they cannot be worked out from what it sees."""
    _listing: Listing = attrs.field(eq=False)

    def legal_actions(self) -> tuple[Action, ...]:
        """List this seat's moves, if it is to act."""
        if self.seat is None or self.seat not in self.to_act:
            return ()
        if self._moves is not None:
            return self._moves
        if self._listing.actions is None:
            self._listing.actions = model_for(self._key).legal_actions(self._seen, self.seat)
        return self._listing.actions

    def select(self, cards: Cards = (), *, staged: ActionLike | None = None) -> Selection:
        """Say what some cards of the hand can do, after any steps that are `staged`.

        Raises `IllegalActionError` for cards that the seat does not hold, or steps that it may
        not make, and `RummyError` for a spectator.
        """
        if staged is not None and not isinstance(staged, Action):
            staged = read_action(staged, self.rules.deck)
        return Selector(self._trial(), staged, self.legal_actions).select(cards)

    def _trial(self) -> Trial:
        if self.seat is None:
            raise RummyError("A spectator holds no cards to select.")
        model, state = model_for(self._key), self._seen
        if self._moves is not None:
            # The judge would look at a hidden card, so give it one that fits the listed moves.
            state = Sampler(model, state, self.seat, self._moves).sample(Shuffler(0, self.round))
        return Trial(model, state, self.seat)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return tuple(map(len, self._seen.hands))

    @property
    def stock_size(self) -> int:
        """How many cards the stock has."""
        return len(self._seen.stock)

    @property
    def pile_size(self) -> int:
        """How many cards the pile has, buried ones included."""
        return len(self._seen.pile)

    @property
    def pot_sizes(self) -> tuple[int, ...]:
        """How many cards each pot has, of those not yet taken."""
        return tuple(map(len, self._seen.slice_of(PotsLeft).pots))

    @property
    def side(self) -> int | None:
        """This seat's side."""
        return None if self.seat is None else self.seat % len(self.sides)

    @property
    def phase(self) -> Phase:
        """What the seat to act is being asked."""
        return self._seen.phase

    @property
    def hand(self) -> tuple[Card, ...]:
        """This seat's cards, in the deck's order."""
        return () if self.seat is None else self._cards(self._seen.hands[self.seat])

    @property
    def known(self) -> tuple[tuple[Card, ...], ...]:
        """For each seat, the cards seen going into its hand, and not seen leaving it."""
        return tuple(map(self._cards, known_to(self._seen, self.seat)))

    @property
    def melds(self) -> tuple[tuple[Meld, ...], ...]:
        """The melds on the table: by side, by seat with a centre card, or one list if shared."""
        to_meld = compiled_of(self.rules).judge.to_meld
        return tuple(tuple(map(to_meld, table)) for table in self._seen.tables)

    @property
    def meld_owners(self) -> tuple[int, ...]:
        """The seat that started each meld of a shared table, where a rule depends on that."""
        return self._seen.slice_of(Credit).owners

    @property
    def laid_by(self) -> tuple[tuple[int, ...], ...]:
        """For each of those melds, the seat that put each of its cards there."""
        return self._seen.slice_of(Credit).laid_by

    @property
    def pile(self) -> tuple[Card, ...]:
        """The discards, or the dead centre cards, top card last. A closed pile shows only that."""
        return self._cards(self._visible_pile())

    @property
    def unseen(self) -> tuple[Card, ...]:
        """Every card that is not in this view: in `hand`, `known`, `melds` or `pile`, or shown."""
        return self._cards(self._unseen_ids())

    @property
    def centre(self) -> Card | None:
        """The centre card on offer."""
        return self._card(self._seen.slice_of(Centre).card)

    @property
    def cut(self) -> Card | None:
        """The card that was cut, to choose the wilds or a suit."""
        return self._card(self._seen.slice_of(CutCard).card)

    @property
    def upcard(self) -> Card | None:
        """The card that started the pile."""
        return self._card(self._seen.slice_of(Upcard).card)

    @property
    def taken(self) -> Card | None:
        """The single card that the seat to act took from the pile this turn."""
        return self._card(self._seen.slice_of(Taken).card)

    @property
    def passed(self) -> Card | None:
        """The card that this seat passed, until the next seat shows it."""
        cards = self._seen.slice_of(Passes).cards
        return self._card(cards[self.seat]) if cards and self.seat is not None else None

    @property
    def had_pot(self) -> tuple[bool, ...]:
        """Whether each side has taken a pot this round."""
        had_pot = self._seen.slice_of(PotsLeft).had_pot
        return tuple(side in had_pot for side in range(len(self.sides)))

    @property
    def has_opened(self) -> tuple[bool, ...]:
        """Whether each side has made its opening. All have, in a game with none."""
        return tuple(map(self._seen.slice_of(Opened).includes, range(len(self.sides))))

    @property
    def pile_frozen(self) -> tuple[bool, ...]:
        """Whether the pile is frozen for each side."""
        hooks, seen = model_for(self._key).hooks, self._seen
        return tuple(hooks.naturals_owed(seen._replace(seat=seats[0])) > 0 for seats in self.sides)

    @property
    def bonus_cards(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that each seat has laid out, such as Canasta's red 3s."""
        laid_out = self._seen.slice_of(LaidOut).cards
        return tuple(map(self._cards, laid_out or [()] * len(self._seen.hands)))

    @property
    def went_out(self) -> int | None:
        """The seat that has gone out. While others have a last turn, its hand is `known`."""
        return self._seen.went_out

    @property
    def claim_to(self) -> Literal["go-out", "buy"] | None:
        """What a claim of the pile's top card is for, while seats are being asked."""
        return self._seen.slice_of(Asking).to

    @property
    def answer(self) -> Literal["claim", "decline"] | None:
        """This seat's secret answer to that question, while others have yet to give theirs."""
        return self._seen.slice_of(Asking).answer_of(self.seat)

    @property
    def buys(self) -> tuple[int, ...]:
        """How many cards each seat has bought this round."""
        return tuple(map(self._seen.slice_of(Asking).buyers.count, range(len(self._seen.hands))))

    @property
    def seats_in(self) -> tuple[int, ...]:
        """The seats that have not dropped and are not out of the match."""
        if not self._standing.resigned:
            return self._seen.seats
        resigned = self._standing.sides_resigned
        return tuple(seat for seat in self._seen.seats if seat % len(self.sides) not in resigned)

    @property
    def resigned(self) -> tuple[int, ...]:
        """The seats that have resigned, in the order that they did."""
        return self._standing.resigned

    @property
    def turns(self) -> int:
        """How many turns have been finished this round."""
        return self._seen.turns

    @property
    def declines(self) -> int:
        """How many in a row have declined to play, where a turn is one move."""
        return self._seen.slice_of(Declines).in_a_row

    @property
    def round(self) -> int:
        """The number of the round being played, or else of the last one. Rounds count from 0."""
        return self._standing.round - 1 if self._seen.ending else self._standing.round

    @property
    def reentries(self) -> tuple[int, ...]:
        """How many more times each side may rejoin after being put out."""
        return self._standing.reentries

    @property
    def openings(self) -> tuple[int, ...]:
        """How many of the finished rounds each side opened in."""
        return self._standing.openings

    @property
    def rejoin_at(self) -> int | None:
        """The total at which a side would rejoin, while that is being asked."""
        return self._standing.rejoining.total if self._standing.rejoining else None

    @property
    def results(self) -> tuple[RoundResult, ...]:
        """The finished rounds. A view that was rebuilt from JSON has only the last."""
        return self._standing.results

    @property
    def rounds_played(self) -> int:
        """How many rounds have been finished."""
        return self._standing.rounds_played

    @property
    def totals(self) -> tuple[int, ...]:
        """Each side's points."""
        return self._standing.totals

    @property
    def winners(self) -> tuple[int, ...]:
        """The sides that won, once the match is over."""
        return self._standing.winners

    @property
    def final_sheet(self) -> tuple[Score, ...]:
        """Each side's total, line by line, once the match is over."""
        return self._standing.final_sheet

    def __repr__(self) -> str:
        who = (
            "a spectator" if self.seat is None else f"seat {self.seat} holding {spaced(self.hand)}"
        )
        return f"<View of {self.rules.name} for {who}: {self.phase}, to act {self.to_act}>"

    def _cards(self, ids: Ids) -> tuple[Card, ...]:
        return index_of(self.rules.deck).to_cards(ids)

    def _card(self, card: int | None) -> Card | None:
        return None if card is None else index_of(self.rules.deck).cards[card]

    def _visible_pile(self) -> Ids:
        pile = self._seen.pile
        return pile[-1:] if compiled_of(self.rules).facts.pile_is_closed else pile

    def _unseen_ids(self) -> Ids:
        seen, held = self._seen, known_to(self._seen, self.seat)
        if self.seat is not None:
            held = swapped(held, self.seat, seen.hands[self.seat])
        melds = (meld.cards for table in seen.tables for meld in table)
        singles = (*seen.slice_of(CutCard).aside, seen.slice_of(Centre).card)
        left = list(index_of(self.rules.deck).copies)
        for card in chain(
            *held, *melds, *seen.slice_of(LaidOut).cards, self._visible_pile(), singles
        ):
            if card is not None:
                left[card] -= 1
        return tuple([card for card, count in enumerate(left) for _ in range(count)])


seen_in: Callable[[BaseView], State] = attrgetter("_seen")
"""Return the state that a view holds, in card ids."""

pile_in: Callable[[BaseView], Ids] = methodcaller("_visible_pile")
"""Return a view's `pile`, in card ids."""

trial_of: Callable[[BaseView], Trial] = methodcaller("_trial")
"""Return what judges a seat's moves from its view."""

standing_in: Callable[[BaseView], Standing] = attrgetter("_standing")
"""Return the standing of a view's match."""

rules_key_of: Callable[[BaseView], RulesKey] = attrgetter("_key")
"""Return the key to the rules of a view's round."""
