"""Why cards are not a run."""

from collections import Counter
from typing import TYPE_CHECKING

from rummykit.cards import Ids, Pins
from rummykit.errors import Violation
from rummykit.errors import ViolationCode as Code
from rummykit.melds.meld import Layout
from rummykit.melds.reader import all_cards
from rummykit.wording import counted

if TYPE_CHECKING:
    from rummykit.melds.runs import RunReader


def explain_run(reader: "RunReader", free: Ids, pins: Pins, base: Layout | None) -> Violation:
    """Return the first reason that applies, in the order that the manual gives."""
    cards = all_cards(free, pins, base)
    rank_count, table = reader.index.rank_count, reader.wilds
    plain = table.plain(cards)
    homes = plain or [card for card in cards if table.can_be_natural[card]] or [0]
    suit = base.anchor if base else Counter(c // rank_count for c in homes).most_common(1)[0][0]
    wilds = [card for card in cards if table.is_wild[card]]
    for card in set(wilds):
        if card // rank_count == suit and table.can_be_natural[card]:
            wilds.remove(card)
    return (
        _mixed_suits(reader, plain, suit)
        or reader.check_size(cards)
        or _repeated_rank(reader, plain)
        or reader.check_wilds(free, pins, base)
        or table.check_count(wilds, len(cards))
        or (base and _held_in_place(reader, cards, base))
        or _broken_sequence(reader, cards, plain or homes[:1], suit)
    )


def _mixed_suits(reader: "RunReader", plain: list[int], suit: int) -> Violation | None:
    strays = [card for card in plain if card // reader.index.rank_count != suit]
    if not strays:
        return None
    name = reader.index.suits[suit].name
    message = f"A {reader.key} is all of one suit, so {reader.named(strays)} cannot join {name}."
    return reader.refusal(Code.MIXED_SUITS, message, strays, suit=name)


def _repeated_rank(reader: "RunReader", plain: list[int]) -> Violation | None:
    rank_count = reader.index.rank_count
    has_two_ace_places = len(plain) > 2 and reader.most > rank_count
    for card, count in Counter(plain).items():
        if count == 2 and card % rank_count == 0 and has_two_ace_places:
            if reader.shape.ace == "both":
                continue
            message = f"A {reader.key} may not go from ace to ace: it holds one real ace at most."
            return reader.refusal(Code.TWO_ACES, message, [card])
        if count > 1:
            message = f"A {reader.key} has each rank once, and {reader.named([card])} is repeated."
            return reader.refusal(Code.REPEATED_RANK, message, [card])
    return None


def _held_in_place(reader: "RunReader", cards: Ids, base: Layout) -> Violation | None:
    for layout in reader.layouts(cards, ()):
        places = set(zip(reader.span_of(layout).places, layout.cards, strict=True))
        before = zip(reader.span_of(base).places, base.cards, strict=True)
        moved = [card for place, card in before if (place, card) not in places]
        if moved and layout.wilds <= reader.wilds.most_in[len(cards)]:
            message = f"This would move {reader.named(moved)}, which has to stay in place."
            return reader.refusal(Code.HELD_IN_PLACE, message, moved)
    return None


def _broken_sequence(reader: "RunReader", cards: Ids, plain: list[int], suit: int) -> Violation:
    index, ace = reader.index, reader.shape.ace
    rank_count = index.rank_count
    ranks = [card % rank_count for card in plain]
    others = [rank for rank in ranks if rank]
    low, high = sorted(ranks), sorted(rank or rank_count for rank in ranks)
    turns = [sorted(r + rank_count * (r < first) for r in ranks) for first in sorted(ranks)]
    round_the_corner = min(turns, key=_width)
    ladders = {"low": [low], "high": [high], "wrap": [round_the_corner]}.get(ace, [low, high])
    if len(ranks) - len(others) == 2:
        ladders = [[0, *sorted(others), rank_count]]
    places = min(ladders, key=_width)
    if _width(round_the_corner) <= len(cards) < _width(places) and len(set(ranks)) == len(ranks):
        first, second, top = index.ranks[0], index.ranks[1], index.ranks[-1]
        rule = {
            "low": f"{first} is low only, and does not follow {top}",
            "high": f"{first} is high only, and does not come before {second}",
        }.get(ace, f"{top} {first} {second} is no sequence")
        return reader.refusal(
            Code.NO_WRAP, f"A {reader.key} does not wrap: {rule}.", plain, ace=ace
        )
    gaps = [place for place in range(places[0], places[-1]) if place not in places]
    missing = [suit * rank_count + place % rank_count for place in gaps]
    missing = [card for card in missing if card not in cards] or missing
    beside = [suit * rank_count + p % rank_count for p in places if {p - 1, p + 1} & set(gaps)]
    message = f"This {reader.key} has a gap: it lacks {reader.named(missing) or 'a card'}"
    if wilds := sum(reader.wilds.is_wild[c] and c // rank_count != suit for c in cards):
        message += f", and has only {counted(wilds, 'wild')}"
    texts = [str(card) for card in index.to_cards(missing)]
    return reader.refusal(Code.GAP, message + ".", beside or plain, missing=texts)


def _width(places: list[int]) -> int:
    return places[-1] - places[0] + 1
