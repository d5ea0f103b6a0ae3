"""The order in which a player holds a hand."""

from typing import Literal

from rummykit.cards import Card, Cards
from rummykit.errors import RummyError
from rummykit.melds import MeldJudge, Run
from rummykit.text.wording import quoted


def sort_cards(judge: MeldJudge, cards: Cards, by: Literal["suit", "rank"]) -> tuple[Card, ...]:
    """Put the wilds last, and the ace last of its suit where no run may start with it."""
    if by not in ("suit", "rank"):
        raise RummyError(f"Cards are sorted by 'suit' or by 'rank', not by {quoted(by)}.")
    index, is_wild = judge.index, judge.wilds.is_wild
    aces = {shape.ace for shape in judge.rules.shapes if isinstance(shape, Run)}

    def place(card: int) -> tuple[int, int]:
        suit, rank = index.suit_of(card), index.rank_of(card)
        if rank == 0 and aces == {"high"}:
            rank = index.rank_count
        return (suit, rank) if by == "suit" else (rank, suit)

    ids = index.read(cards)
    plain = sorted((card for card in ids if not is_wild[card]), key=place)
    return index.to_cards([*plain, *sorted(card for card in ids if is_wild[card])])
