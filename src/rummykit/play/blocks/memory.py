"""Memory: what everyone saw this round, and can no longer see."""

from typing import Any, NamedTuple

from rummykit.cards import Ids
from rummykit.definition import Facts
from rummykit.play.blocks.block import Keeper
from rummykit.play.hooks import Hooks
from rummykit.play.round.datum import Datum, card_text, card_texts
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft
from rummykit.play.round.lots import UNMARKED, Lots, Mark, Sighting
from rummykit.play.round.state import HIDDEN, State, face_down, joined, less, swapped


class Memory(NamedTuple):
    """No rule reads it. It is kept so that a sample can agree with all that a seat has seen."""

    stated: int = 0
    """How many cards at the bottom of a closed pile nobody saw, as they were stated there."""
    held: tuple[Ids, ...] = ()
    """The cards sure to be in each hand, besides those of `State.known`."""
    stock: tuple[Mark, ...] = ()
    """What is known of each card of the stock, once the pile has gone into it."""
    lots: Lots = ()
    sightings: tuple[Sighting, ...] = ()
    drawn: tuple[tuple[Mark, ...], ...] = ()
    """The cards that each seat drew from the lots, which is that seat's secret."""

    def unseen_in(self, pile: Ids) -> int:
        """Count the stated cards that are still in the pile, and still covered."""
        if not self.stated:
            return 0
        return max(0, min(self.stated, len(pile) - 1))


class MemoryBlock(Keeper[Memory]):
    """Follows cards into a closed pile's taker's hand, and through a refilled stock.

    What runs at every draw and discard builds the `Memory` whole, as `_replace` is slow.
    """

    def __init__(self, facts: Facts) -> None:
        self._is_closed = facts.pile_is_closed
        refill = facts.stock.refill if facts.stock else "never"
        self._is_refilled, self._is_shuffled = refill != "never", refill == "shuffle"

    def bind(self, hooks: Hooks) -> None:
        """Watch cards go out of sight, and come back."""
        if self._is_closed or not self._is_shuffled:
            hooks.recalls.append(self._recall)
        if self._is_refilled:
            hooks.on_refill.append(self._note_refill)
            hooks.on_draw.append(self._note_draw)
        if self._is_shuffled:
            hooks.on_reveal.append(self._note_shown)
        if self._is_closed:
            hooks.on_discard.append(self._note_covered)
            hooks.settling.append(self._note_buried)

    def first(self, start: Start) -> Memory:
        """Nothing has gone out of sight yet."""
        stated = max(0, len(start.dealt.pile) - 1) if self._is_closed else 0
        nothing = ((),) * self.rules.players
        return Memory(stated, held=nothing, drawn=nothing)

    def written(self, own: Memory) -> dict[str, Any]:
        """Write all of it. What a view is not to pass on has been forgotten by now."""
        index = self.rules.index

        def marks(cards: tuple[Mark, ...]) -> list[dict[str, Any]]:
            return [{"reshuffle": lot, "card": card_text(index, card)} for lot, card in cards]

        sightings = [
            {"seat": seat, "drew_from": lot, "showed": card_text(index, card)}
            for seat, lot, card in own.sightings
        ]
        memory = {
            "unknown_in_pile": own.stated,
            "held": [card_texts(index, cards) for cards in own.held],
            "stock": marks(own.stock),
            "reshuffles": [card_texts(index, cards) for cards in own.lots],
            "sightings": sightings,
            "drawn": [marks(cards) for cards in own.drawn],
        }
        return {"memory": memory}

    def read(self, view: Datum, state: Datum) -> Memory:
        """Read that back."""
        memory, players = state["memory"], self.rules.players
        lots = tuple(
            tuple(map(Datum.card_or_hidden, lot.each())) for lot in memory["reshuffles"].each()
        )

        def lot(datum: Datum) -> int | None:
            return None if datum.is_null else datum.number(most=len(lots) - 1)

        def marks(cards: Datum) -> tuple[Mark, ...]:
            return tuple(
                Mark(lot(each["reshuffle"]), each["card"].card_or_hidden()) for each in cards.many()
            )

        stock = marks(memory["stock"])
        if stock and len(stock) != view["stock_size"].number():
            raise memory["stock"].wrong("should have an entry for each card of the stock")
        sightings = tuple(
            Sighting(each["seat"].seat(), lot(each["drew_from"]), each["showed"].card_or_none())
            for each in memory["sightings"].many()
        )
        held = tuple(cards.cards() for cards in memory["held"].each(players))
        drawn = tuple(map(marks, memory["drawn"].each(players)))
        return Memory(memory["unknown_in_pile"].number(), held, stock, lots, sightings, drawn)

    def seen_by(self, state: State, seat: int | None) -> Memory:
        """Hide what the other seats drew."""
        own = self.own(state)
        if not own.lots:
            return own
        drawn = tuple(cards if at == seat else () for at, cards in enumerate(own.drawn))
        return own._replace(drawn=drawn)

    def _note_covered(self, draft: Draft, card: int) -> None:
        """A card that has been on top stays seen."""
        own = self.own(draft)
        if own.stated:
            self.keep(draft, own._replace(stated=own.unseen_in(draft.pile)))

    def _note_buried(self, draft: Draft) -> None:
        if draft.arriving:
            own, left = self.own(draft), len(draft.pile)
            unseen = max(0, own.stated - left)
            seen = draft.arriving[unseen:]
            if unseen:
                seen += tuple(c for c in draft.arriving[:unseen] if c in self.hooks.crosswise)
            held = joined(own.held, draft.seat, seen)
            self.keep(draft, own._replace(stated=min(own.stated, left), held=held))

    def _note_refill(self, draft: Draft) -> None:
        own = self.own(draft)
        cards = face_down(draft.pile[: own.stated]) + draft.pile[own.stated : -1]
        rest = own.stock or (UNMARKED,) * len(draft.stock)
        if self._is_shuffled:
            stock = (Mark(lot=len(own.lots)),) * len(cards)
            own = own._replace(lots=(*own.lots, tuple(sorted(cards))))
        else:
            stock = tuple(Mark(card=card) for card in reversed(cards))
        self.keep(draft, own._replace(stated=0, stock=stock + rest))

    def _note_draw(self, draft: Draft, seat: int, card: int) -> None:
        own = self.own(draft)
        if not own.stock:
            return
        stated, held, stock, lots, sightings, drawn = own
        mark = stock[-1]
        if mark.lot is not None:
            sightings += (Sighting(seat, drew_from=mark.lot),)
            drawn = swapped(drawn, seat, drawn[seat] + (Mark(mark.lot, card),))
        elif mark.card != HIDDEN:
            held = joined(held, seat, (card,))
        self.keep(draft, Memory(stated, held, stock[:-1], lots, sightings, drawn))

    def _recall(self, draft: Draft, seat: int, card: int) -> bool:
        stated, held, stock, lots, sightings, drawn = self.own(draft)
        if card not in held[seat]:
            return False
        held = swapped(held, seat, less(held[seat], card))
        self.keep(draft, Memory(stated, held, stock, lots, sightings, drawn))
        return True

    def _note_shown(self, draft: Draft, seat: int, card: int) -> None:
        stated, held, stock, lots, sightings, drawn = self.own(draft)
        if lots:
            sightings += (Sighting(seat, showed=card),)
            self.keep(draft, Memory(stated, held, stock, lots, sightings, drawn))
