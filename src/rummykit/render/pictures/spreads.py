"""Cards laid side by side: loose, or as a meld."""

from collections import Counter
from collections.abc import Iterable, Sequence

import attrs
from more_itertools import constrained_batches

from rummykit.cards import Card, Pin
from rummykit.definition import Variant, compiled_of
from rummykit.languages import Language, translator_of
from rummykit.melds import Layout, Meld
from rummykit.render.names import card_name, has_wilds, rank_name, scores_melds
from rummykit.render.pictures.faces import CORNER, HEIGHT, WIDTH, can_overlap, face, is_tile
from rummykit.render.pictures.suits import RED, STAR, disc, look_of, shape
from rummykit.render.pictures.svg import (
    CHALK,
    DARK_FELT,
    FAINT_CHALK,
    GOLD,
    INK,
    PAGE_WIDTH,
    PAPER,
    Box,
    column,
    fitted,
    framed,
    label,
    moved,
    row,
    tag,
    text_width,
)
from rummykit.text import Message

LONGEST_SPREAD = 9
"""More cards than this overlap, so that a hand or a meld stays in one row."""

_ALARM = "#ff6b6b"
_GAP = 5
_ROW_WIDTH = PAGE_WIDTH - 20
CROSS = shape(disc(0, 0, 10), RED, PAPER, 1.5) + shape("M-4-4 4 4M4-4-4 4", "none", PAPER, 2.5)


@attrs.frozen
class Spreader:
    """Draws the cards of one picture. With a variant, it knows what melds are called and score."""

    language: Language
    variant: Variant | None = None
    has_tiles: bool = False

    def cards(
        self, cards: Sequence[Card | Pin], *, overlap: bool = False, faults: Iterable[Card] = ()
    ) -> Box:
        """Lay cards out in rows, with each wild's meaning under it and a cross on each fault."""
        unmarked, steps = Counter(faults), []
        for item in reversed(cards):
            card = unpinned(item)
            box = face(card, self.language, among_tiles=self.has_tiles)
            is_covered = overlap and can_overlap(card) and not (card.is_joker and self.has_tiles)
            if unmarked[card]:
                unmarked[card] -= 1
                box = _crossed(box)
            if isinstance(item, Pin):
                box, is_covered = _with_meaning(box, item.stands_for, self.language), False
            steps.append((box, CORNER if is_covered else box.width + _GAP))
        # The last card of an overlapping row shows in full.
        width = _ROW_WIDTH - (WIDTH - CORNER) if overlap else _ROW_WIDTH
        rows = constrained_batches(reversed(steps), width, get_len=lambda step: round(step[1]))
        return column(map(_stepped, rows), 2 * _GAP)

    def meld(self, meld: Meld, *, overlap: bool = False, number: int | None = None) -> Box:
        """Frame a meld: in a solid line if clean, a broken one if dirty, and gold for a bonus."""
        has_bonus = bool(self.bonuses(meld))
        colour = GOLD if has_bonus else FAINT_CHALK
        name = self.meld_name(meld)
        if number is not None:
            name = Message("picture.meld.numbered", number=number, name=name)
        caption = [
            label(self.language, name, 13, GOLD if has_bonus else CHALK, width=_ROW_WIDTH - 20)
        ]
        if has_bonus:
            star = shape(STAR, GOLD if meld.is_clean else "none", GOLD, 1.8)
            caption.insert(0, Box(14, 16, moved(star, 7, 8, 0.7)))
        cards = self.cards(meld.pinned, overlap=overlap or len(meld) > LONGEST_SPREAD)
        return framed(
            column([row(caption, 5, centred=True), cards], 5),
            8,
            fill=DARK_FELT,
            stroke=colour,
            stroke_width=2 if has_bonus else 1,
            stroke_dasharray=None if meld.is_clean else "6 4",
        )

    def meld_name(self, meld: Meld) -> Message:
        """Name a ``dirty run``, or with a variant a ``dirty canasta, 160 points``."""
        variant = self.variant
        is_all_wild = None not in meld.stands_for
        if is_all_wild or (variant is not None and not has_wilds(variant)):
            name = Message("picture.meld.plain", kind=meld.kind)
        elif meld.is_clean:
            name = Message("picture.meld.clean", kind=meld.kind)
        else:
            name = Message("picture.meld.dirty", kind=meld.kind)
        if variant is None or not scores_melds(variant):
            return name
        points = compiled_of(variant).scorer.points(_layout(variant, meld))
        if bonuses := self.bonuses(meld):
            name = Message("picture.meld.bonuses", names=bonuses)
        return Message("picture.meld.scored", name=name, points=points)

    def describe_meld(self, meld: Meld) -> Message:
        """Say in a sentence what `meld` draws."""
        name, cards = self.meld_name(meld), card_names(meld.pinned)
        return Message("picture.meld.described", name=name, cards=cards)

    def bonuses(self, meld: Meld) -> list[str]:
        """Return the names of the bonuses that a meld earns."""
        if self.variant is None or not scores_melds(self.variant):
            return []
        scorer = compiled_of(self.variant).scorer
        return [bonus.name for bonus in scorer.bonuses_for(_layout(self.variant, meld))]


def spreader_for(
    cards: Iterable[Card | Pin], variant: Variant | None, language: Language
) -> Spreader:
    """Return the spreader for a picture of these cards."""
    company = compiled_of(variant).index.cards if variant else map(unpinned, cards)
    return Spreader(language, variant, any(map(is_tile, company)))


def unpinned(item: Card | Pin) -> Card:
    """Return the card itself."""
    return item.card if isinstance(item, Pin) else item


def card_names(cards: Iterable[Card | Pin]) -> Message:
    """Name the ``5 of hearts, 6 of hearts and joker as 7 of hearts``."""
    names = [_name(item) for item in cards]
    return Message("picture.cards.names", cards=names) if names else Message("picture.cards.none")


def _layout(variant: Variant, meld: Meld) -> Layout:
    """Read a meld as any shape, since a table may hold one that is only for going out."""
    return compiled_of(variant).judge.for_kinds().to_layout(meld)


def _name(item: Card | Pin | str) -> Message | str:
    if isinstance(item, Pin):
        return Message("picture.pinned", card=_name(item.card), stands_for=_name(item.stands_for))
    return rank_name(item) if isinstance(item, str) else card_name(item)


def _stepped(steps: Iterable[tuple[Box, float]]) -> Box:
    x, width, height, markup = 0.0, 0.0, 0.0, []
    for box, step in steps:
        markup.append(box.at(x, 0))
        width, height = x + box.width, max(height, box.height)
        x += step
    return Box(width, height, "".join(markup))


def _with_meaning(box: Box, meaning: Card | str, language: Language) -> Box:
    """Hang a tag on a wild's lower edge, from which it reaches into the margin."""
    rank, suit = (meaning, None) if isinstance(meaning, str) else (meaning.rank, meaning.suit)
    words, emblem = f"={translator_of(language).cards(rank)}", 15 if suit else 0
    room = min(text_width(words, 14), box.width - emblem - 8)
    left = (box.width - room - emblem) / 2
    pill = tag("rect", width=room + emblem + 10, height=20, rx=10, fill="#fff1bf", stroke=INK)
    markup = moved(pill, left - 5, -10)
    markup += fitted(words, left + room / 2, 5, 14, room, INK)
    if suit:
        markup += moved(look_of(suit).emblem, left + room + 8.5, 0, 0.62)
    return box._replace(markup=box.markup + moved(markup, 0, box.height - 5))


def _crossed(box: Box) -> Box:
    edge = tag("rect", width=WIDTH, height=HEIGHT, rx=6, fill="none", stroke=_ALARM, stroke_width=3)
    return box._replace(markup=box.markup + edge + moved(CROSS, WIDTH - 9, 9))
