"""Bonus cards: laid out as soon as they reach a hand, and replaced from the stock."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rummykit.cards import Ids
from rummykit.frozen import FrozenMap
from rummykit.melds.card_names import named_cards
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import Hooks
from rummykit.play.phases import Ending
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft
from rummykit.play.round.state import State, joined, less


class LaidOut(NamedTuple):
    """The bonus cards in front of each seat, or nothing in a game with none."""

    cards: tuple[Ids, ...] = ()


class BonusCardBlock(PublicKeeper[LaidOut]):
    """Those that come with the pile are not replaced. One that cannot be ends the round."""

    def bind(self, hooks: Hooks) -> None:
        """Look through the hands whenever one has gained cards."""
        self._cards = named_cards(self.rules.judge, self.rules.facts.bonus_cards)
        hooks.never_held |= self._cards
        hooks.crosswise |= self._cards
        for stages in (hooks.beginning, hooks.having_drawn, hooks.receiving, hooks.settling):
            stages.append(self._lay_out_all)

    def first(self, start: Start) -> LaidOut:
        """A stated position may have some laid out already."""
        return LaidOut(start.bonus_cards or ((),) * self.rules.players)

    def read(self, view: Datum, state: Datum) -> LaidOut:
        """A view shows them all."""
        return LaidOut(tuple(each.cards() for each in view["bonus_cards"].each(self.rules.players)))

    def cards(self, state: State) -> Ids:
        """Return the cards that are laid out."""
        return tuple(card for cards in self.own(state).cards for card in cards)

    def outcome(self, state: State) -> Mapping[str, Any]:
        """They may score."""
        by_seat = enumerate(map(self.rules.index.to_cards, self.own(state).cards))
        return {"bonus_cards": FrozenMap(by_seat)}

    def _lay_out_all(self, draft: Draft) -> None:
        first, players = draft.seat, self.rules.players
        for seat in (*range(first, players), *range(first)):
            while not self._cards.isdisjoint(draft.hands[seat]):
                for _ in range(self._lay_out(draft, seat)):
                    if not draft.stock and not self.hooks.restock(draft):
                        self._end_round(draft)
                        return
                    self.hooks.draw(draft, seat, 1)

    def _lay_out(self, draft: Draft, seat: int) -> int:
        """Lay out a hand's bonus cards, and count those to be replaced."""
        cards = tuple([card for card in draft.hands[seat] if card in self._cards])
        self.hooks.show(draft, cards, seat)
        self.keep(draft, LaidOut(joined(self.own(draft).cards, seat, cards)))
        draft.tell("event.laid-out", seat, cards)
        owed = len(cards)
        for card in cards:
            if seat == draft.seat and card in draft.from_pile:
                draft.from_pile, owed = less(draft.from_pile, card), owed - 1
        return owed

    def _end_round(self, draft: Draft) -> None:
        for seat in draft.seats:
            if not self._cards.isdisjoint(draft.hands[seat]):
                self._lay_out(draft, seat)
        draft.end(Ending.STOCK_OUT)
