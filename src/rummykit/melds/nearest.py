"""Choosing the shape that refused cards were most likely meant to be."""

from collections import Counter
from collections.abc import Sequence

from rummykit.cards import Ids, Pins
from rummykit.errors import Violation, ViolationCode
from rummykit.melds.reader import Reader, all_cards
from rummykit.melds.runs import RunReader
from rummykit.melds.sets import SetReader


def explain_nearest(readers: Sequence[Reader], free: Ids, pins: Pins) -> Violation:
    """Say why the cards are no meld, in terms of the shape that they come closest to."""
    cards = all_cards(free, pins)
    index, wilds = readers[0].index, readers[0].wilds
    shortest = min(readers, key=lambda reader: reader.least)
    if len(cards) < shortest.least:
        return Violation(
            ViolationCode.TOO_SHORT,
            f"A meld needs at least {shortest.least} cards, and this has {len(cards)}.",
            index.to_cards(cards),
            {"kind": shortest.key, "least": shortest.least},
        )
    plain = wilds.plain(cards) or [card for card in cards if card != index.joker]
    of_a_rank = max(Counter(card % index.rank_count for card in plain).values(), default=0)
    of_a_suit = max(Counter(card // index.rank_count for card in set(plain)).values(), default=0)
    has_set_pin = any(face > index.joker for _, face in pins)

    def closeness(reader: Reader) -> tuple[bool, int, bool]:
        size_fits = reader.least <= len(cards) <= reader.most
        if isinstance(reader, RunReader):
            return of_a_suit == len(plain), of_a_suit, size_fits and not has_set_pin
        if isinstance(reader, SetReader):
            return of_a_rank == len(plain), of_a_rank, size_fits
        return False, len(cards) * size_fits, size_fits

    # A custom shape of the right size beats a built-in one that the cards are too few for.
    reader = max((reader for reader in readers if reader.least <= len(cards)), key=closeness)
    for kind, code, count in (
        (SetReader, ViolationCode.NO_SETS, of_a_rank),
        (RunReader, ViolationCode.NO_RUNS, of_a_suit),
    ):
        if count == len(plain) > 1 and not closeness(reader)[0]:
            meant = [reader for reader in readers if isinstance(reader, kind)]
            if isinstance(reader, RunReader | SetReader):
                if meant:
                    return meant[0].explain(free, pins, None)
                noun, likeness = ("sets", "rank") if kind is SetReader else ("runs", "suit")
                message = f"This game has no {noun}: cards of one {likeness} do not make a meld."
                return Violation(code, message, index.to_cards(cards))
    return reader.explain(free, pins, None)
