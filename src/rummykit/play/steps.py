"""The small melds and additions from which every legal table can be built.

Under most rules, any meld is a shortest meld with cards added one at a time. Where the rules
break that, longer steps are listed too.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from rummykit.cards import NATURAL, Ids, without
from rummykit.melds import Layout
from rummykit.melds.reader import Reader, split_pins
from rummykit.melds.runs import RunReader
from rummykit.melds.sets import SetReader
from rummykit.play.actions import Action, ActionKind
from rummykit.play.model import TurnModel

_CACHE_SIZE = 1 << 15


class Step(NamedTuple):
    """A meld or an addition: its action, the cards that it uses, and the meld that results."""

    action: Action
    cards: Ids
    layout: Layout


def _grows_card_by_card(reader: Reader) -> bool:
    """Whether every meld holds a legal shortest one, with legal melds all the way between."""
    if isinstance(reader, SetReader) and reader.shape.suit_count is None:
        return True
    most_in = reader.wilds.most_in
    limit_binds = most_in[reader.least] < min(most_in[reader.most], reader.least - 1)
    limit_grows = reader.wilds.rules.outnumbered and most_in[reader.most] > 1
    return isinstance(reader, RunReader | SetReader) and not (limit_binds or limit_grows)


def _longest_addition(reader: Reader) -> int:
    """Allow two cards where the first alone would settle a wild that the second needs."""
    if not _grows_card_by_card(reader):
        return reader.most
    wilds = reader.wilds
    goes_home = not wilds.rules.turn_wild_again and any(
        wilds.can_be_natural[c] for c in wilds.cards
    )
    return 2 if goes_home and isinstance(reader, RunReader) else 1


class StepFinder:
    """Lists steps, and remembers them by the few cards on which each depends.

    A hand is a set of bits, with one for each card of the whole deck.
    """

    def __init__(self, model: TurnModel) -> None:
        self._model, self._judge, self._index = model, model.judge, model.index
        copies = self._index.copies
        self._first_bit = [1 << sum(copies[:card]) for card in range(len(copies))]
        self._wild_bits = self._every_copy(self._judge.wilds.cards)
        self._longest_additions = [_longest_addition(reader) for reader in self._judge.readers]
        self._groups = [
            (reader, [(self._every_copy(group), group) for group in self._groups_of(reader)])
            for reader in self._judge.readers
        ]
        self._melds_in = lru_cache(_CACHE_SIZE)(self._find_melds)
        self._new_meld = lru_cache(_CACHE_SIZE)(self._make_new_meld)
        self._relevant_bits = lru_cache(_CACHE_SIZE)(self._find_relevant_bits)
        self._additions_to = lru_cache(_CACHE_SIZE)(self._find_additions)
        self._adding = lru_cache(_CACHE_SIZE)(self._find_ways_to_add)

    def _groups_of(self, reader: Reader) -> list[frozenset[int]]:
        if not _grows_card_by_card(reader):
            return [frozenset(range(self._index.joker))]
        return list(dict.fromkeys(map(frozenset, reader.groups(reader.least))))

    def _every_copy(self, cards: Ids | frozenset[int]) -> int:
        return sum(self._first_bit[c] * ((1 << self._index.copies[c]) - 1) for c in set(cards))

    def _to_bits(self, hand: Ids) -> int:
        bits, first_bit = 0, self._first_bit
        for card in hand:
            # Adding a card's first bit carries into the next bit that is free.
            bits |= bits + first_bit[card]
        return bits

    def _to_hand(self, bits: int) -> Ids:
        cards = []
        while bits:
            cards.append(self._index.whole_deck[(bits & -bits).bit_length() - 1])
            bits &= bits - 1
        return tuple(cards)

    def in_hand(self, hand: Ids, table: tuple[Layout, ...]) -> list[Step]:
        """List the new melds and the additions that a hand could make."""
        bits = self._to_bits(hand)
        steps = self._new_melds(bits, -1, ActionKind.MELD)
        for target, base in enumerate(table):
            if useful := bits & self._relevant_bits(base):
                steps += self._additions_to(target, base, useful)
        return steps

    def using(self, top: int, hand: Ids, table: tuple[Layout, ...]) -> list[Step]:
        """List the takes of a closed pile with this top card."""
        top_bit = self._first_bit[top]
        within = -1 if top_bit & self._wild_bits else top_bit
        melds = self._new_melds(self._to_bits((*hand, top)), within, ActionKind.TAKE_MELD)
        steps = [step for step in melds if top in step.cards]
        for target, base in enumerate(table):
            if top_bit & self._relevant_bits(base):
                steps += self._takes_onto(target, base, hand, top)
        return steps

    def _new_melds(self, bits: int, within: int, kind: ActionKind) -> list[Step]:
        steps: list[Step] = []
        wilds = bits & self._wild_bits
        for reader, groups in self._groups:
            fewest = reader.least - min(wilds.bit_count(), reader.wilds.most_in[reader.most])
            for mask, group in groups:
                if (bits & mask).bit_count() >= fewest and mask & within:
                    steps += self._melds_in(reader, group, bits & mask | wilds, kind)
        return steps

    def _find_melds(
        self, reader: Reader, group: frozenset[int], bits: int, kind: ActionKind
    ) -> list[Step]:
        longest = reader.least if _grows_card_by_card(reader) else reader.most
        return [
            step
            for layout in reader.makeable(self._to_hand(bits), longest)
            if group.issuperset(layout.naturals)
            and all(face in group for _, face in layout.pins if face < self._index.joker)
            and (step := self._new_meld(layout, kind))
        ]

    def _make_new_meld(self, layout: Layout, kind: ActionKind) -> Step | None:
        cards = self._model.spell(layout)
        return Step(Action(kind, cards), layout.cards, layout) if cards else None

    def _find_relevant_bits(self, base: Layout) -> int:
        return self._every_copy(self._judge.readers[base.shape].relatives(base)) | self._wild_bits

    def _find_additions(self, target: int, base: Layout, bits: int) -> list[Step]:
        hand = self._to_hand(bits)
        choices: dict[Ids, None] = dict.fromkeys((card,) for card in hand)
        if (longest := self._longest_additions[base.shape]) > 1:
            pool, held = tuple(sorted(base.cards + hand)), Counter(base.cards)
            for layout in self._judge.readers[base.shape].makeable(
                pool, len(base.cards) + longest, base
            ):
                if Counter(layout.cards) > held:
                    choices[tuple(sorted(without(layout.cards, base.cards)))] = None
        return [
            step for cards in choices for step in self._adding(target, base, cards, ActionKind.ADD)
        ]

    def _find_ways_to_add(
        self, target: int, base: Layout, cards: Ids, kind: ActionKind
    ) -> list[Step]:
        """Return a step for each meld that these cards could make of the base, by their pins."""
        steps: dict[Layout, Step] = {}
        for faces in self._ways_to_pin(base, cards):
            found = self._judge.add(base, *split_pins(cards, faces))
            if found and found[0] not in steps:
                action = Action(kind, self._index.to_pinned(cards, faces), target)
                steps[found[0]] = Step(action, cards, found[0])
        return list(steps.values())

    def _ways_to_pin(self, base: Layout, cards: Ids) -> Iterator[Ids]:
        is_wild = self._judge.wilds.is_wild
        wild_at = [at for at, card in enumerate(cards) if is_wild[card]]
        ways: dict[Ids, None] = {}
        for layout in self._judge.add(base, cards) if wild_at else ():
            meanings = [face for _, face in layout.pins]
            meanings += [NATURAL for card in layout.naturals if is_wild[card] and card in cards]
            for chosen in permutations(meanings, len(wild_at)):
                pinned = dict(zip(wild_at, chosen, strict=True))
                ways[tuple(pinned.get(at, NATURAL) for at in range(len(cards)))] = None
        yield from sorted(ways, key=lambda faces: -faces.count(NATURAL))
        yield (NATURAL,) * len(cards)

    def _takes_onto(self, target: int, base: Layout, hand: Ids, top: int) -> list[Step]:
        """Find the takes whose result no smaller take reaches by later additions."""
        takes: list[Step] = []
        reached: set[Layout] = set()
        for layout, used in self._growths(target, base, hand).items():
            useful = self._to_bits((*without(hand, used), top)) & self._relevant_bits(layout)
            for last in self._additions_to(target, layout, useful):
                if top not in last.cards or last.layout in reached:
                    continue
                cards = tuple(sorted(used + last.cards))
                for take in self._adding(target, base, cards, ActionKind.TAKE_ADD):
                    if take.layout not in reached:
                        takes.append(take)
                        rest = without((*hand, top), cards)
                        reached.update(self._growths(target, take.layout, rest))
        return takes

    def _growths(self, target: int, base: Layout, hand: Ids) -> dict[Layout, Ids]:
        """Return what a meld can grow into from a hand, nearest first, with the cards used."""
        found: dict[Layout, Ids] = {base: ()}
        queue, relevant = [base], self._relevant_bits(base)
        for layout in queue:
            useful = self._to_bits(without(hand, found[layout])) & relevant
            for step in self._additions_to(target, layout, useful):
                if step.layout not in found:
                    found[step.layout] = found[layout] + step.cards
                    queue.append(step.layout)
        return found
