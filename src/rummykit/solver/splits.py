"""Laying out the pieces that a search chose."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rummykit.cards import Ids, without
from rummykit.melds import Layout, MeldPattern
from rummykit.scoring import ScoreTable
from rummykit.solver.pieces import Piece, PieceMaker


class Split(NamedTuple):
    """A hand as melds, loose cards and additions to the table."""

    melds: tuple[Layout, ...]
    loose: Ids
    table: tuple[Layout, ...] = ()
    """The table melds after the additions."""
    added: tuple[Ids, ...] = ()
    """The cards of the hand that went on each table meld."""
    is_exact: bool = True


class _Laid(NamedTuple):
    layout: Layout
    points: int
    need: MeldPattern | None


class Splitter:
    """Chooses wilds for the blanks, and has the judge lay each meld out."""

    def __init__(self, table: ScoreTable, maker: PieceMaker) -> None:
        self._table, self._maker = table, maker
        self._lay = lru_cache(maxsize=5_000)(self._best_reading)

    def split(
        self,
        hand: Ids,
        pieces: list[Piece],
        needs: Sequence[MeldPattern],
        table: Sequence[Layout],
        is_exact: bool,
    ) -> Split:
        """Lay out pieces, of which the first meet the needs."""
        is_wild, values = self._table.judge.wilds.is_wild, self._table.values
        rest = without(hand, [card for piece in pieces for card in piece.cards])
        wilds = sorted([card for card in rest if is_wild[card]], key=values.__getitem__)
        melds, grown, added = [], list(table), [tuple[int, ...]()] * len(table)
        for at, piece in enumerate(pieces):
            if piece.onto:
                number, layout = piece.onto
                grown[number], added[number] = layout, piece.cards
            else:
                cards = tuple(sorted([*piece.cards, *(wilds.pop() for _ in range(piece.blanks))]))
                laid = self._lay(cards, needs[at] if at < len(needs) else None)
                assert laid, "a piece is a meld whichever wilds fill its blanks"
                melds.append(laid)
        loose = tuple(sorted([card for card in rest if not is_wild[card]] + wilds))
        return Split(self._joined(melds), loose, tuple(grown), tuple(added), is_exact)

    def _best_reading(self, cards: Ids, need: MeldPattern | None) -> _Laid | None:
        readings = [
            _Laid(layout, self._table.points(layout), need)
            for layout in self._table.judge.read(cards)
            if need is None or need._fits(*self._maker.profile(layout))
        ]
        return max(readings, key=lambda laid: laid.points, default=None)

    def _joined(self, melds: list[_Laid]) -> tuple[Layout, ...]:
        """Sort the melds, and join neighbours where that loses nothing, as a player would."""
        melds.sort(key=lambda laid: (*_family(laid.layout), laid.layout.start, laid.layout.cards))
        joined = melds[:1]
        for laid in melds[1:]:
            last = joined[-1]
            if _family(last.layout) == _family(laid.layout) and not (last.need and laid.need):
                cards = tuple(sorted(last.layout.cards + laid.layout.cards))
                both = self._lay(cards, last.need or laid.need)
                if both and both.points >= last.points + laid.points:
                    joined[-1] = both
                    continue
            joined.append(laid)
        return tuple([laid.layout for laid in joined])


def _family(layout: Layout) -> tuple[int, int]:
    return layout.shape, layout.anchor
