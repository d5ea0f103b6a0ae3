"""Laying out runs."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from rummykit.cards import NATURAL, DeckIndex, Ids, Pins, without
from rummykit.errors import Violation
from rummykit.melds.meld import Layout
from rummykit.melds.reader import Reader
from rummykit.melds.rules import Run
from rummykit.melds.run_refusals import explain_run
from rummykit.melds.wilds import WildTable

Placed = Mapping[int, tuple[int, int]]
"""Ladder places, each with the card on it and that card's face."""

_NOTHING_PLACED: Placed = {}


class Span(NamedTuple):
    """A stretch of the ladder that a run could cover."""

    start: int
    places: Ids
    ranks: Ids
    rank_mask: int


@cache
def _spans(rank_count: int, ace: str, size: int) -> tuple[Span, ...]:
    """List the spans of one size, with the ace as high as it goes first."""
    if ace == "wrap":
        starts = [*range(1, rank_count), 0]
    else:
        top = rank_count - 1 if ace == "low" else rank_count
        starts = [*reversed(range(ace == "high", top - size + 2))]
    spans = []
    for start in starts:
        ranks = tuple(place % rank_count for place in range(start, start + size))
        places = ranks if ace == "wrap" else tuple(range(start, start + size))
        spans.append(Span(start, places, ranks, sum({1 << rank for rank in ranks})))
    return tuple(spans)


class RunReader(Reader):
    """Tries each span of the ladder that covers the natural cards, and fills it."""

    def __init__(self, number: int, index: DeckIndex, wilds: WildTable, shape: Run) -> None:
        super().__init__(number, index, wilds)
        self.shape = shape
        self.key, self.least = shape.key, shape.least
        ladder = index.rank_count + (shape.ace in ("either", "both"))
        self.most = min(shape.most or ladder, ladder)
        self.spans = {
            size: _spans(index.rank_count, shape.ace, size)
            for size in range(self.least, self.most + 1)
        }

    def layouts(self, free: Ids, pins: Pins) -> list[Layout]:
        """Prefer the fewest wilds, then wilds towards their end, then the ace high."""
        return self._lay_out(free, pins, _NOTHING_PLACED, _NOTHING_PLACED, None)

    def additions(self, base: Layout, free: Ids, pins: Pins) -> list[Layout]:
        """Hold what may not move, and prefer layouts in which the wilds stay where they stand."""
        rules, is_wild = self.wilds.rules, self.wilds.is_wild
        naturals = [at for at, face in enumerate(base.faces) if face == NATURAL]
        arrivals = [card for card in free if self.wilds.can_be_natural[card]]
        held, standing, movable = {}, {}, list(free)
        for at, place in enumerate(self.span_of(base).places):
            card, face = pair = base.cards[at], base.faces[at]
            if face in arrivals:
                arrivals.remove(face)
                if rules.displaced == "moves":
                    standing[place] = pair
                    movable.append(card)
            elif face == NATURAL and is_wild[card] and rules.turn_wild_again:
                movable.append(card)
            elif face == NATURAL or naturals[0] < at < naturals[-1]:
                held[place] = pair
            else:
                standing[place] = pair
                movable.append(card)
        return self._lay_out(tuple(sorted(movable)), pins, held, standing, base.anchor)

    def span_of(self, layout: Layout) -> Span:
        """Return the span that a run covers."""
        return next(span for span in self.spans[len(layout.cards)] if span.start == layout.start)

    def _lay_out(
        self, free: Ids, pins: Pins, held: Placed, standing: Placed, suit: int | None
    ) -> list[Layout]:
        rank_count, is_wild = self.index.rank_count, self.wilds.is_wild
        size = len(free) + len(pins) + len(held)
        fixed = [card for card in free if not is_wild[card]]
        if pins:
            fixed += [face for _, face in pins]
        needed = 0
        for card in fixed:
            if suit is None:
                suit = card // rank_count
            elif suit != card // rank_count:
                return []
            needed |= 1 << card % rank_count
        for place in held:
            needed |= 1 << place % rank_count
        if suit is None:
            suits = sorted({c // rank_count for c in free if self.wilds.can_be_natural[c]})
        else:
            suits = [suit] if suit < len(self.index.suits) else []
        found = []
        for span in self.spans.get(size, ()):
            if span.rank_mask & needed == needed:
                for suit in suits:
                    # The whole ladder has two places for an ace, so it is filled from each end.
                    for order in (range(size - 1, -1, -1), range(size))[: 1 + (size > rank_count)]:
                        layout = self._fill(span, suit, order, free, pins, held, standing)
                        if layout and layout not in found:
                            found.append(layout)
        if len(found) > 1:
            found.sort(key=lambda layout: self._preference(layout, standing))
        return found

    def _fill(
        self,
        span: Span,
        suit: int,
        order: range,
        free: Ids,
        pins: Pins,
        held: Placed,
        standing: Placed,
    ) -> Layout | None:
        can_be_natural = self.wilds.can_be_natural
        ace = suit * self.index.rank_count
        ace_is_used = self.shape.ace != "both" and (ace, NATURAL) in held.values()
        cards = [ace + rank for rank in span.ranks]
        faces = [NATURAL] * len(cards)
        left, pinned, holes, placed = list(free), list(pins), [], 0
        for at in order:
            face = cards[at]
            may_be_real = can_be_natural[face] and not (face == ace and ace_is_used)
            if held and span.places[at] in held:
                cards[at], faces[at] = held[span.places[at]]
                placed += 1
                continue
            if pinned and (pin := next((pin for pin in pinned if pin[1] == face), None)):
                pinned.remove(pin)
                if pin[0] != face or not may_be_real:
                    cards[at], faces[at] = pin
                    continue
            elif may_be_real and face in left:
                left.remove(face)
            else:
                faces[at] = face
                holes.append(at)
                continue
            if face == ace:
                ace_is_used = self.shape.ace != "both"
        if pinned or placed != len(held) or (left and self.wilds.plain(left)):
            return None
        for at in holes[:] if standing else ():
            if (pair := standing.get(span.places[at])) and pair[0] in left:
                cards[at] = pair[0]
                left.remove(pair[0])
                holes.remove(at)
        for at, card in zip(sorted(holes), left, strict=True):
            cards[at] = card
        wilds = len(faces) - faces.count(NATURAL)
        return Layout(self.number, tuple(cards), tuple(faces), wilds, suit, span.start)

    def _preference(self, layout: Layout, standing: Placed) -> tuple[int, int, int]:
        """Rank a layout. The sort is stable, and spans come with the ace high first."""
        stayed = 0
        if standing:
            laid = zip(self.span_of(layout).places, layout.cards, layout.faces, strict=True)
            stayed = sum(standing.get(place) == (card, face) for place, card, face in laid)
        # A ladder that wraps has no top, so height counts from the start of the run.
        start = 0 if self.shape.ace == "wrap" else layout.start
        height = sum([at for at, face in enumerate(layout.faces, start) if face != NATURAL])
        return layout.wilds, -stayed, height if self.wilds.rules.end == "low" else -height

    def as_laid(self, cards: Ids, faces: Ids) -> list[Layout]:
        """Read the cards from low to high, each wild standing for the place that it is in."""
        found = []
        for suit in range(len(self.index.suits)):
            for span in self.spans.get(len(cards), ()):
                wanted = [suit * self.index.rank_count + rank for rank in span.ranks]
                if all(
                    (card == face or self.wilds.is_wild[card]) and pin in (NATURAL, face)
                    for card, face, pin in zip(cards, wanted, faces, strict=True)
                ):
                    found += self._in_order(cards, wanted, faces, suit, span.start)
        return sorted(found, key=lambda layout: layout.wilds)

    def _in_order(
        self, cards: Ids, wanted: list[int], pins: Ids, suit: int, start: int
    ) -> list[Layout]:
        can_be_natural = self.wilds.can_be_natural
        faces = [
            NATURAL if card == face and can_be_natural[card] else face
            for card, face in zip(cards, wanted, strict=True)
        ]
        has_two_aces = len(cards) > self.index.rank_count and faces[0] == faces[-1] == NATURAL
        if has_two_aces and self.shape.ace != "both":
            if not self.wilds.is_wild[cards[0]]:
                return []
            faces[0 if pins[0] != NATURAL else -1] = cards[0]
        wilds = len(faces) - faces.count(NATURAL)
        return [Layout(self.number, cards, tuple(faces), wilds, suit, start)]

    def makeable(self, hand: Ids, longest: int, base: Layout | None = None) -> Iterator[Layout]:
        """Grow runs upwards from every start, a natural or a wild at a time."""
        rank_count, table = self.index.rank_count, self.wilds
        longest = min(longest, self.most)
        if longest < self.least:
            return
        most_wilds = table.most_in[min(longest, len(hand))]
        no_pins = (NATURAL,) * longest

        def grow(suit: int, start: int, cards: Ids, left: Ids, wilds: int) -> Iterator[Layout]:
            size = len(cards)
            if size >= self.least and wilds <= table.most_in[size]:
                wanted = [suit * rank_count + (start + at) % rank_count for at in range(size)]
                for layout in self._in_order(cards, wanted, no_pins, suit, start):
                    if layout.wilds <= table.most_in[size]:
                        yield layout
            if size == longest or start + size > last_place:
                return
            face = suit * rank_count + (start + size) % rank_count
            for card in dict.fromkeys(left):
                is_real = card == face and table.can_be_natural[card]
                if is_real or (table.is_wild[card] and wilds < most_wilds):
                    rest = without(left, [card])
                    yield from grow(suit, start, (*cards, card), rest, wilds + (not is_real))

        last_place = {"low": rank_count - 1, "wrap": 2 * rank_count}.get(self.shape.ace, rank_count)
        suits = {card // rank_count for card in hand if table.can_be_natural[card]}
        for suit in [base.anchor] if base else sorted(suits):
            pool = tuple(c for c in hand if c // rank_count == suit or table.is_wild[c])
            ranks = sum({1 << card % rank_count for card in pool if card // rank_count == suit})
            for span in reversed(self.spans[self.least]):
                if (span.rank_mask & ~ranks).bit_count() <= most_wilds:
                    yield from grow(suit, span.start, (), pool, 0)

    def groups(self, size: int) -> list[Ids]:
        """Return the cards of each span in each suit."""
        return [
            tuple(suit * self.index.rank_count + rank for rank in span.ranks)
            for suit in range(len(self.index.suits))
            for span in reversed(self.spans[size])
        ]

    def relatives(self, base: Layout) -> Ids:
        """Return the run's suit."""
        ace = base.anchor * self.index.rank_count
        return tuple(range(ace, ace + self.index.rank_count))

    def explain(self, free: Ids, pins: Pins, base: Layout | None) -> Violation:
        """Name the nearest miss."""
        return explain_run(self, free, pins, base)
