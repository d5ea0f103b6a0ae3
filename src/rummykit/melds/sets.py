"""Laying out sets."""

from collections import Counter
from collections.abc import Iterator

from more_itertools import distinct_combinations, duplicates_everseen

from rummykit.cards import NATURAL, DeckIndex, Ids, Pins, without
from rummykit.errors import Fault, Violation
from rummykit.errors import ViolationCode as Code
from rummykit.melds.meld import Layout
from rummykit.melds.reader import Reader, all_cards
from rummykit.melds.rules import Set
from rummykit.melds.wilds import WildTable, unknown_rank


class SetReader(Reader):
    """Lays out the naturals in the deck's order, and then the wilds."""

    def __init__(self, number: int, index: DeckIndex, wilds: WildTable, shape: Set) -> None:
        super().__init__(number, index, wilds)
        self.shape = shape
        self.key, self.least = shape.key, shape.least
        self.barred = {index.find_rank(text) for text in shape.barred}
        suits = {"any": shape.suit_count or len(index.suits)}.get(shape.suits, 1)
        supply = suits * index.copies[0] + wilds.most_in[-1]
        most = len(index.suits) if shape.suits == "distinct" else supply
        self.most = min(shape.most or most, most, len(index.whole_deck))

    def faults(self) -> Iterator[Fault]:
        """Find barred ranks and numbers of suits that the deck lacks."""
        yield from super().faults()
        path = f"melds.shapes.{self.key}"
        for text in self.shape.barred:
            if self.index.find_rank(text) is None:
                yield unknown_rank(self.index, f"{path}.barred", text)
        if self.barred >= set(range(self.index.rank_count)):
            yield Fault(f"{path}.barred", "every rank is barred.")
        if (self.shape.suit_count or 0) > len(self.index.suits):
            yield Fault(f"{path}.suit_count", f"the deck has only {len(self.index.suits)} suits.")

    def layouts(self, free: Ids, pins: Pins) -> list[Layout]:
        """Prefer the fewest wilds."""
        cards = all_cards(free, pins) if pins else free
        plain = self.wilds.plain(cards)
        if plain:
            found = self._fill(cards, plain[0], pins) if self._one_rank(plain) else None
            return [found] if found else []
        models = [card for card in cards if self.wilds.can_be_natural[card]]
        layouts = {layout for model in models if (layout := self._fill(cards, model, pins))}
        return sorted(layouts, key=lambda layout: (layout.wilds, layout))

    def additions(self, base: Layout, free: Ids, pins: Pins) -> list[Layout]:
        """Keep the rank, and send a wild back for each new natural where wilds return."""
        cards = all_cards(free, pins, base)
        model = base.cards[0]
        if not self._one_rank([model, *self.wilds.plain(cards)]):
            return []
        returned = 0
        if self.wilds.rules.displaced == "returns":
            arrivals = self._split(cards, model)[0]
            returned = min(base.wilds, len(arrivals) - len(base.naturals))
        for count in range(returned, -1, -1):
            kept = without(cards, base.cards[len(base.cards) - count :])
            if layout := self._fill(kept, model, pins):
                return [layout]
        return []

    def _one_rank(self, cards: list[int]) -> bool:
        rank_count = self.index.rank_count
        return len({card % rank_count for card in cards}) == 1

    def _split(self, cards: Ids, model: int) -> tuple[list[int], list[int]]:
        """Tell naturals from wilds. A wild card is natural unless its place is taken."""
        rank_count, suits = self.index.rank_count, self.shape.suits
        naturals = self.wilds.plain(cards)
        wilds: list[int] = []
        for card in cards if len(naturals) < len(cards) else ():
            if not self.wilds.is_wild[card]:
                continue
            has_place = (
                card % rank_count == model % rank_count
                and self.wilds.can_be_natural[card]
                and (suits != "identical" or card == model)
                and (suits != "distinct" or card not in naturals)
                and self._suits_could_fit([*naturals, card], len(cards))
            )
            (naturals if has_place else wilds).append(card)
        return sorted(naturals), wilds

    def _suits_could_fit(self, naturals: list[int], size: int) -> bool:
        wanted, suits = self.shape.suit_count, len(set(naturals))
        return wanted is None or suits <= wanted <= suits + size - len(naturals)

    def _fill(self, cards: Ids, model: int, pins: Pins) -> Layout | None:
        """Lay the cards out as a set of the model's rank, or of its very card."""
        rank, suits = model % self.index.rank_count, self.shape.suits
        if rank in self.barred or not self.least <= len(cards) <= self.most:
            return None
        naturals, wilds = self._split(cards, model)
        face = rank_face = self.index.rank_face(rank)
        if suits == "identical":
            face = model
            fits = set(naturals) == {model}
        elif suits == "distinct":
            fits = len(set(naturals)) == len(naturals)
        else:
            fits = self._suits_could_fit(naturals, len(cards))
        if not fits or (pins and any(pin not in (face, rank_face) for _, pin in pins)):
            return None
        faces = (NATURAL,) * len(naturals) + (face,) * len(wilds)
        return Layout(self.number, (*naturals, *wilds), faces, len(wilds), rank)

    def makeable(self, hand: Ids, longest: int, base: Layout | None = None) -> Iterator[Layout]:
        """Try each choice of one rank's cards with each choice of wilds."""
        table, seen = self.wilds, set()
        for group in [self.relatives(base)] if base else self.groups(self.least):
            own = [card for card in hand if card in group and table.can_be_natural[card]]
            wilds = tuple(card for card in hand if table.is_wild[card])
            for size in range(self.least, min(longest, self.most, len(hand)) + 1):
                for count in range(min(table.most_in[size], len(wilds)) + 1):
                    for naturals in distinct_combinations(own, size - count):
                        spare = without(wilds, (c for c in naturals if table.is_wild[c]))
                        for chosen in distinct_combinations(spare, count):
                            cards = tuple(sorted(naturals + chosen))
                            layout = self._fill(cards, naturals[0], ())
                            if layout and layout.wilds <= count and layout not in seen:
                                seen.add(layout)
                                yield layout

    def groups(self, size: int) -> list[Ids]:
        """Return the cards of each rank, or each card alone where sets are of identical cards."""
        rank_count, joker = self.index.rank_count, self.index.joker
        if self.shape.suits == "identical":
            return [(card,) for card in range(joker) if card % rank_count not in self.barred]
        ranks = (rank for rank in range(rank_count) if rank not in self.barred)
        return [tuple(range(rank, joker, rank_count)) for rank in ranks]

    def relatives(self, base: Layout) -> Ids:
        """Return the set's rank, or its one card."""
        if self.shape.suits == "identical":
            return base.cards[:1]
        return tuple(range(base.anchor, self.index.joker, self.index.rank_count))

    def explain(self, free: Ids, pins: Pins, base: Layout | None) -> Violation:
        """Return the first reason that applies, in the order that the manual gives."""
        cards = all_cards(free, pins, base)
        rank_count, key = self.index.rank_count, self.key
        plain = self.wilds.plain(cards)
        homes = plain or [card for card in cards if card != self.index.joker]
        if not homes:
            violation = self.check_size(cards) or self.wilds.check_count(cards, len(cards))
            assert violation, "jokers alone are never a meld"
            return violation
        rank = base.anchor if base else Counter(c % rank_count for c in homes).most_common(1)[0][0]
        name = self.index.ranks[rank]
        if strays := [card for card in plain if card % rank_count != rank]:
            message = f"A {key} is all of one rank, so {self.named(strays)} cannot join {name}s."
            return self.refusal(Code.MIXED_RANKS, message, strays, rank=name)
        if rank in self.barred:
            message = f"This game has no {key}s of {name}s."
            return self.refusal(Code.BARRED_RANK, message, homes, rank=name)
        return (
            self._wrong_suits(plain, base)
            or self.check_size(cards)
            or self.check_wilds(free, pins, base)
            or self.wilds.check_count(self._split(cards, homes[0])[1], len(cards))
            or self._wrong_suit_count(cards)
        )

    def _wrong_suits(self, plain: list[int], base: Layout | None) -> Violation | None:
        if self.shape.suits == "identical" and plain:
            model = base.cards[0] if base else Counter(plain).most_common(1)[0][0]
            if strays := [card for card in plain if card != model]:
                message = (
                    f"A {self.key} must be identical cards, of one rank and one suit, so "
                    f"{self.named(strays)} cannot join {self.named([model])}."
                )
                return self.refusal(Code.NOT_IDENTICAL, message, strays)
        if self.shape.suits == "distinct" and (twins := sorted(set(duplicates_everseen(plain)))):
            message = f"A {self.key} has each suit once, and this repeats {self.named(twins)}."
            return self.refusal(Code.REPEATED_SUIT, message, twins)
        return None

    def _wrong_suit_count(self, cards: Ids) -> Violation:
        wanted, count = self.shape.suit_count, len(set(self.wilds.plain(cards)))
        message = f"A {self.key} has exactly {wanted} different suits, and this has {count}."
        return self.refusal(Code.SUIT_COUNT, message, cards, wanted=wanted, count=count)
