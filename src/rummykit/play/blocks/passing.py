"""The opening pass: everyone gives one card, face down, to the next seat."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rummykit.cards import Ids
from rummykit.errors import Violation, violation_of
from rummykit.play.actions import (
    Action,
    ActionKind,
)
from rummykit.play.blocks.block import Keeper
from rummykit.play.hooks import Hooks, Poll
from rummykit.play.phases import Phase
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft, Happening, Readable
from rummykit.play.round.state import HIDDEN, State, joined, less, seat_after, swapped


class Passes(NamedTuple):
    """The card that each seat passed, until it is seen to leave the hand that got it."""

    cards: tuple[int | None, ...] = ()
    is_over: bool = True
    takers: tuple[int, ...] = ()
    """The seat that each passes to, which does not change if someone drops."""


class PassBlock(Keeper[Passes]):
    """Asks everyone at once, and moves the cards when all have chosen."""

    def bind(self, hooks: Hooks) -> None:
        """Hold up the first turn."""
        self._actions = self.rules.one_card_actions(ActionKind.PASS)
        hooks.beginning.append(self._ask)
        hooks.polls[Phase.PASS] = Poll(
            self._yet_to_pass, "refusal.not-your-turn.pass", self._sealed
        )
        hooks.leaving[Phase.PASS] = self._pass_without
        hooks.handlers[Phase.PASS][ActionKind.PASS] = self._pass
        hooks.listers[Phase.PASS].append(self._list)
        hooks.reminders.append(self._remind)
        hooks.on_reveal.append(self._forget_shown)

    def first(self, start: Start) -> Passes:
        """A stated position starts after the pass."""
        return Passes((None,) * self.rules.players, start.is_stated, self._takers(start.seats))

    def written(self, own: Passes) -> dict[str, Any]:
        """Say who has chosen, but not what."""
        others = [giver for giver, card in enumerate(own.cards) if card == HIDDEN]
        return {"pass_is_over": own.is_over, "passes_to": list(own.takers), "others_passed": others}

    def read(self, view: Datum, state: Datum) -> Passes:
        """Only this seat's card is known."""
        cards: list[int | None] = [None] * self.rules.players
        for giver in state["others_passed"].some_seats():
            cards[giver] = HIDDEN
        if (seat := view["seat"].seat_or_none()) is not None:
            cards[seat] = view["passed"].card_or_none()
        takers = state["passes_to"].seats(self.rules.players)
        return Passes(tuple(cards), state["pass_is_over"].flag(), takers)

    def _takers(self, seats: Ids) -> Ids:
        return tuple(seat_after(seats, giver) for giver in range(self.rules.players))

    def seen_by(self, state: State, seat: int | None) -> Passes:
        """Show a seat its own card, and while the pass lasts, who has chosen."""
        own = self.own(state)
        cards: list[int | None] = [None] * len(own.cards)
        for giver, card in enumerate(own.cards):
            if giver == seat:
                cards[giver] = card
            elif card is not None and not own.is_over:
                cards[giver] = HIDDEN
        return own._replace(cards=tuple(cards))

    def guessed(self, state: State, deal: Callable[[int], Ids]) -> Passes:
        """Have those who chose in secret pass a card that they were dealt."""
        own = self.own(state)
        cards = list(own.cards)
        for giver, hand in enumerate(state.hands):
            if cards[giver] == HIDDEN:
                # The hand was dealt at random, so its sum picks as well as any shuffle.
                cards[giver] = hand[sum(hand) % len(hand)]
        return own._replace(cards=tuple(cards))

    def _ask(self, draft: Draft) -> None:
        if not self.own(draft).is_over:
            draft.ask(Phase.PASS)

    def _yet_to_pass(self, state: Readable) -> Ids:
        cards = self.own(state).cards
        return tuple([seat for seat in state.seats if cards[seat] is None])

    def _sealed(self, state: Readable) -> Ids:
        cards = self.own(state).cards
        return tuple(seat for seat in state.seats if cards[seat] is not None)

    def _list(self, state: State, seat: int) -> list[Action]:
        return [self._actions[card] for card in dict.fromkeys(state.hands[seat])]

    def _remind(self, state: Readable, kind: ActionKind) -> Violation | None:
        return violation_of("refusal.pass-first") if state.phase is Phase.PASS else None

    def _pass(self, draft: Draft, action: Action) -> None:
        seat = draft.actor
        card = self.rules.held_card(draft.hands[seat], action)
        own = self.own(draft)
        self.keep(draft, own._replace(cards=swapped(own.cards, seat, card)))
        draft.happenings.append(
            Happening("event.passed", seat, secrets={seat: (card,)}, blind_id="event.passed.unseen")
        )
        self._close_if_all_have_chosen(draft)

    def _pass_without(self, draft: Draft) -> None:
        """The seat keeps its card, and the one that was meant for it goes to the next."""
        cards = swapped(self.own(draft).cards, draft.actor, None)
        self.keep(draft, Passes(cards, is_over=False, takers=self._takers(draft.seats)))
        if draft.seat == draft.actor:
            draft.seat = seat_after(draft.seats, draft.seat)
        self._close_if_all_have_chosen(draft)

    def _close_if_all_have_chosen(self, draft: Draft) -> None:
        if not self._yet_to_pass(draft):
            self._hand_over(draft)
            draft.phase = Phase.DRAW
            self.hooks.beginning.resume(draft, self._ask)

    def _hand_over(self, draft: Draft) -> None:
        own, received = self.own(draft), {}
        for giver, card in enumerate(own.cards):
            if card is not None:
                taker = own.takers[giver]
                received[taker] = (card,)
                draft.hands = swapped(draft.hands, giver, less(draft.hands[giver], card))
                draft.hands = joined(draft.hands, taker, (card,))
        self.keep(draft, own._replace(is_over=True))
        draft.happenings.append(
            Happening("event.received", secrets=received, blind_id="event.received.unseen")
        )

    def _forget_shown(self, draft: Draft, seat: int, card: int) -> None:
        own = self.own(draft)
        if card in own.cards:
            for giver, passed in enumerate(own.cards):
                if passed == card and own.takers[giver] == seat:
                    self.keep(draft, own._replace(cards=swapped(own.cards, giver, None)))
