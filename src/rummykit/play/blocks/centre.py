"""The centre card: used on the table at once or let go. No card enters a hand."""

from collections import Counter
from typing import Any, NamedTuple

from rummykit.cards import Ids, without
from rummykit.definition import CentreCard
from rummykit.errors import IllegalActionError, Violation
from rummykit.melds import Layout
from rummykit.play.actions import (
    DECLINE,
    Action,
    ActionKind,
)
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import Hooks
from rummykit.play.moves.centre_takes import TakeFinder, in_table_order
from rummykit.play.phases import Ending, Phase
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft, Readable
from rummykit.play.round.state import State, seat_after, swapped


class Centre(NamedTuple):
    """The card on offer, and how many more seats get the offer if this one declines."""

    card: int | None = None
    offers_left: int = 0


class CentreBlock(PublicKeeper[Centre]):
    """Each seat has a table of its own, and the pile holds the dead cards."""

    def __init__(self, play: CentreCard) -> None:
        self._first_goes_round = play.first_card_goes_round

    def bind(self, hooks: Hooks) -> None:
        """Add the take, the decline and the discard."""
        self._discards = self.rules.one_card_actions(ActionKind.DISCARD)
        hooks.beginning.append(self._begin)
        for phase in (Phase.OFFER, Phase.FORCED):
            hooks.handlers[phase][ActionKind.TAKE] = self._take
            hooks.listers[phase].append(self._list_takes)
            hooks.leaving[phase] = self._offer_without
        hooks.handlers[Phase.OFFER][ActionKind.DECLINE] = self._decline
        hooks.fallbacks[Phase.OFFER] = DECLINE
        hooks.handlers[Phase.PLAY][ActionKind.DISCARD] = self._discard
        hooks.listers[Phase.PLAY].append(self._list_discards)
        hooks.leaving[Phase.PLAY] = self._turn_up_without
        hooks.declining.append(self._let_go)
        hooks.offering.append(self._let_go)
        hooks.cards_on_offer.append(self._card)

    def first(self, start: Start) -> Centre:
        """No card has been turned up."""
        return Centre()

    def written(self, own: Centre) -> dict[str, Any]:
        """Say how far the card has yet to go."""
        return {"offers_left": own.offers_left}

    def read(self, view: Datum, state: Datum) -> Centre:
        """A view shows the card."""
        offers_left = state["offers_left"].number(most=self.rules.players)
        if view["phase"].value in (Phase.PASS, Phase.PLAY, Phase.REJOIN, Phase.OVER):
            return Centre(view["centre"].card_or_none(), offers_left)
        return Centre(view["centre"].card(), offers_left)

    def cards(self, state: State) -> Ids:
        """Return the card on offer."""
        card = self.own(state).card
        return () if card is None else (card,)

    def _card(self, state: Readable) -> int:
        card = self.own(state).card
        assert card is not None
        return card

    def _begin(self, draft: Draft) -> None:
        goes_round = self._first_goes_round and not draft.have_played
        self._turn_up(draft, len(draft.seats) - 1 if goes_round else 1)

    def _turn_up(self, draft: Draft, offers: int) -> None:
        if not draft.stock:
            self.keep(draft, Centre())
            draft.end(Ending.STOCK_OUT)
            return
        card, draft.stock, draft.phase = draft.stock[-1], draft.stock[:-1], Phase.OFFER
        self.keep(draft, Centre(card, offers))
        draft.tell("event.turned-up.centre", draft.seat, (card,))

    def _list_takes(self, state: State, seat: int) -> list[Action]:
        card, hand, table = self._card(state), state.hands[seat], state.tables[seat]
        if not self.rules.finder.could_meld(card, _cards_of(table) + hand):
            return []
        takes = TakeFinder(self.rules.finder, self.rules.compiled.solver, table, card, hand).takes()
        hooks = self.hooks
        if hooks.taker_bans or hooks.opening_bans or hooks.closing_bans:
            return [take for take in takes if hooks.accepts(state, take)]
        return takes

    def _take(self, draft: Draft, action: Action) -> None:
        rules, seat, card = self.rules, draft.seat, self._card(draft)
        is_forced = draft.phase is Phase.FORCED  # Then no ban holds, as it cannot be declined.
        if not is_forced and (violation := self.hooks.check_taker(draft, seat)):
            raise IllegalActionError(violation)
        groups = [rules.read(group) for group in action.melds]
        old, new = _cards_of(draft.tables[seat]), tuple(c for ids, _, _ in groups for c in ids)
        if missing := sorted((Counter(old) - Counter(new)).elements()):
            raise rules.refusal("refusal.table-card-missing", missing)
        if card not in without(new, old):
            raise rules.refusal("refusal.card-not-used.centre", [card], source="centre")
        from_hand = without(new, (*old, card))
        rules.rest_of(draft.hands[seat], from_hand)
        draft.laid = in_table_order(
            rules.layouts(free, pins, None, draft.recorded)[0] for _, free, pins in groups
        )
        self.hooks.show(draft, from_hand)
        draft.tables = swapped(draft.tables, seat, draft.laid)
        if not is_forced and (violation := self._check_table(draft, is_first=not old)):
            raise IllegalActionError(violation)
        draft.phase = Phase.PLAY
        draft.turns += 1
        self.keep(draft, Centre())
        draft.tell("event.took-centre", seat, (card,), melds=draft.laid)
        if not draft.hands[seat]:
            draft.end(Ending.MELDED_OUT, seat)

    def _check_table(self, draft: Draft, *, is_first: bool) -> Violation | None:
        """A seat's first melds are its opening, and its last go out."""
        if is_first and (violation := self.hooks.check_opening(draft, draft.laid)):
            return violation
        return None if draft.hands[draft.seat] else self.hooks.check_going_out(draft)

    def _list_discards(self, state: State, seat: int) -> list[Action]:
        banned, actions = self.hooks.banned_discards(state), self._discards
        return [actions[card] for card in dict.fromkeys(state.hands[seat]) if card not in banned]

    def _discard(self, draft: Draft, action: Action) -> None:
        card = self.rules.held_card(draft.hands[draft.seat], action)
        if violation := self.hooks.check_discard(draft, card):
            raise IllegalActionError(violation)
        self.hooks.show(draft, (card,))
        self.keep(draft, Centre(card, offers_left=1))
        draft.have_laid |= {draft.seat}
        draft.tell("event.discarded", draft.seat, (card,))
        self.hooks.offering.run(draft)

    def _decline(self, draft: Draft, action: Action) -> None:
        draft.turns += 1
        draft.tell("event.declined", draft.seat, (self._card(draft),))
        self.hooks.declining.run(draft)

    def _offer_without(self, draft: Draft) -> None:
        """The card goes on as if declined, and the first one still goes round only once."""
        if draft.seat == draft.actor:
            self._let_go(draft)
            return
        (card, offers), seats = self.own(draft), draft.before.seats
        is_going_round = self._first_goes_round and not draft.pile and not any(draft.tables)
        turns_away = (seats.index(draft.actor) - seats.index(draft.seat)) % len(seats)
        if is_going_round and turns_away <= offers:
            self.keep(draft, Centre(card, offers - 1))

    def _turn_up_without(self, draft: Draft) -> None:
        """With no discard to be offered, the next seat turns up a card."""
        if draft.seat == draft.actor:
            draft.have_laid |= {draft.seat}
            draft.seat = seat_after(draft.seats, draft.seat)
            self._turn_up(draft, 1)

    def _let_go(self, draft: Draft) -> None:
        """Offer the card to the next seat, or let it die and turn up another."""
        card, offers = self._card(draft), self.own(draft).offers_left
        if offers:
            self.keep(draft, Centre(card, offers - 1))
            draft.phase, draft.seat = Phase.OFFER, seat_after(draft.seats, draft.seat)
        else:
            draft.pile += (card,)
            draft.tell("event.died", None, (card,))
            if draft.seat not in draft.seats:
                draft.seat = seat_after(draft.seats, draft.seat)
            self._turn_up(draft, 1)


def _cards_of(table: tuple[Layout, ...]) -> Ids:
    return tuple([card for meld in table for card in meld.cards])
