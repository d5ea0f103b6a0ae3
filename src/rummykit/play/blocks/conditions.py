"""Conditions of a variant's own, in Python."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple, assert_never

import attrs

from rummykit.cards import Ids
from rummykit.definition.conditions import Condition, Situation
from rummykit.errors import Violation
from rummykit.melds import Layout
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import DiscardBan, Hooks
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft, Readable
from rummykit.play.round.state import State


class RoundNumber(NamedTuple):
    """Which round this is, from 0. No other rule of a turn needs to know."""

    number: int = 0


class ConditionBlock(PublicKeeper[RoundNumber]):
    """Each condition is one more ban, so listing, judging and the test for dead ends all ask it."""

    def __init__(self, conditions: Sequence[Condition]) -> None:
        self._conditions = conditions

    def bind(self, hooks: Hooks) -> None:
        """Add each condition to the bans on its act."""
        hooks.beginning.insert(0, self._note_round)
        for condition in self._conditions:
            match condition.on:
                case "opening":
                    hooks.opening_bans.append(partial(self._check_opening, condition))
                case "taking":
                    hooks.taker_bans.append(partial(self._check_take, condition))
                case "discarding":
                    barred = partial(self._barred_discards, condition)
                    why = partial(self._why_barred, condition)
                    hooks.discard_bans.append(DiscardBan(barred, why, lapses=True))
                case "going-out":
                    hooks.closing_bans.append(partial(self._check_going_out, condition))
                case _:
                    assert_never(condition.on)

    def first(self, start: Start) -> RoundNumber:
        """The number is noted as play begins."""
        return RoundNumber()

    def read(self, view: Datum, state: Datum) -> RoundNumber:
        """A view has the number."""
        return RoundNumber(view["round"].number())

    def _note_round(self, draft: Draft) -> None:
        self.keep(draft, RoundNumber(draft.shuffler.round))

    def _check_opening(
        self, condition: Condition, state: Readable, melds: Sequence[Layout]
    ) -> Violation | None:
        cards = tuple(card for meld in melds for card in meld.cards)
        situation = self._situation(state, state.seat, cards, melds)
        if isinstance(state, Draft):
            # The side has not opened until its conditions allow it.
            situation = attrs.evolve(situation, has_opened=self._who_has_opened(state.before))
        if condition.allows(situation):
            return None
        return self._violation("refusal.condition.opening", condition, cards)

    def _check_take(self, condition: Condition, state: Readable, seat: int) -> Violation | None:
        cards = tuple(on_offer(state) for on_offer in self.hooks.cards_on_offer) or state.pile[-1:]
        if condition.allows(self._situation(state, seat, cards)):
            return None
        return self._violation("refusal.condition.taking", condition, cards)

    def _barred_discards(self, condition: Condition, state: Readable) -> Ids:
        seat = state.seat
        hand = state.hands[seat]
        if len(hand) == 1:
            return ()  # A ban on the only card would lapse.
        cards = dict.fromkeys(hand)
        return tuple(c for c in cards if not condition.allows(self._situation(state, seat, (c,))))

    def _why_barred(self, condition: Condition, state: Readable, card: int) -> Violation:
        return self._violation("refusal.condition.discarding", condition, (card,))

    def _check_going_out(
        self, condition: Condition, state: Readable, discard: Ids
    ) -> Violation | None:
        if all(map(condition.allows, self._ways_out(state, discard))):
            return None
        return self._violation("refusal.condition.going-out", condition, ())

    def _ways_out(self, state: Readable, discard: Ids) -> Iterator[Situation]:
        """Ask about each card that might come with a closed pile, or be uncovered by its take."""
        situation = self._situation(state, state.seat, discard)
        if not (discard and self._is_taking_closed_pile(state)):
            yield situation
            return
        to_cards, every = self.rules.index.to_cards, dict.fromkeys(self.rules.index.whole_deck)
        piles = [to_cards((card,)) for card in every] if state.pile else [()]
        for card, pile in product(every, piles):
            if card not in self.hooks.never_held:
                cards = to_cards((card,))
                yield attrs.evolve(situation, hand=cards, cards=cards, pile=pile)

    def _violation(self, id: str, condition: Condition, cards: Ids) -> Violation:
        params = {"key": condition.key, "description": condition.description, "on": condition.on}
        return self.rules.violation(id, cards, **params)

    def _situation(
        self, state: Readable, seat: int, cards: Ids, melds: Sequence[Layout] | None = None
    ) -> Situation:
        """Gather what the seat can see. A view's state must give the same."""
        rules, to_cards = self.rules, self.rules.index.to_cards
        if melds is None:
            melds = state.tables[rules.table_of[seat]] if state.tables else ()
        return Situation(
            seat=seat,
            side=rules.side_of[seat],
            hand=to_cards(state.hands[seat]),
            cards=to_cards(cards),
            melds=tuple(map(rules.judge.to_meld, melds)),
            tables=tuple(tuple(map(rules.judge.to_meld, table)) for table in state.tables),
            pile=to_cards(self._pile_on_show(state)),
            has_opened=self._who_has_opened(state),
            turns=state.turns,
            round=self.own(state).number,
            rules=rules.variants[seat],
        )

    def _is_taking_closed_pile(self, state: Readable) -> bool:
        return self.rules.facts.pile_is_closed and isinstance(state, Draft) and bool(state.arriving)

    def _pile_on_show(self, state: Readable) -> Ids:
        if self._is_taking_closed_pile(state):
            return ()  # What the take leaves is not uncovered until the move has been made.
        return state.pile[-1:] if self.rules.facts.pile_is_closed else state.pile

    def _who_has_opened(self, state: Readable) -> tuple[bool, ...]:
        now = state if isinstance(state, State) else state.to_state()
        turns = (now._replace(seat=seats[0]) for seats in self.rules.sides)
        return tuple(map(self.hooks.has_opened, turns))
