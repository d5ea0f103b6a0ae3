"""What can be drawn, and the picture of each."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice
from typing import Any

from rummykit.cards import MOST_CARDS, NATURAL, Card, Cards, Pin
from rummykit.cards.index import TooManyCardsError
from rummykit.definition import Variant, compiled_of
from rummykit.errors import Verdict, Violation
from rummykit.languages import Language, language_of
from rummykit.melds import Meld
from rummykit.play import View
from rummykit.render.names import scores_melds
from rummykit.render.pictures.faces import back
from rummykit.render.pictures.rearrangements import rearrangement_svg
from rummykit.render.pictures.spreads import CROSS, LONGEST_SPREAD, card_names, spreader_for
from rummykit.render.pictures.suits import GREEN, disc, shape
from rummykit.render.pictures.svg import (
    FAINT_CHALK,
    PAPER,
    Box,
    column,
    document,
    flow,
    framed,
    label,
    moved,
    on_felt,
    row,
)
from rummykit.render.pictures.views import view_svg
from rummykit.solver import Arrangement, Rearrangement
from rummykit.text import Message, Told

_TICK = shape(disc(0, 0, 10), GREEN, PAPER, 1.5) + shape("M-5 0-1.5 4 5-4", "none", PAPER, 2.5)


def to_svg(
    thing: Card | Cards | Meld | Iterable[Meld] | Verdict | Arrangement | View,
    *,
    variant: Variant | None = None,
    cards: Cards | None = None,
    language: Language | str | None = None,
) -> str:
    """Draw a card, some cards, a meld, some melds, a verdict, an arrangement or a view.

    The result is a standalone SVG document, which may also be put inside HTML as it is. With a
    `variant`, cards may be given as text, and melds show their bonuses and points. A refusal
    knows only the cards at fault: give the `cards` that were judged to see it among them.
    The words are English, or in the `language`. Card text is read in no language.
    """
    if not isinstance(variant, Variant | None):
        raise TypeError(f"Expected a Variant, not {type(variant).__name__}.")
    language = language_of(language)
    if variant:
        language = language.for_variant(variant)
    if isinstance(thing, Verdict):
        if thing.violation:
            return _refusal(thing.violation, cards, variant, language)
        return _legal(thing, variant, language)
    if cards is not None:
        raise TypeError("cards= goes only with a Verdict.")
    if isinstance(thing, View):
        return view_svg(thing, language.for_variant(thing.rules))
    if isinstance(thing, Rearrangement):
        return rearrangement_svg(thing, variant, language)
    if isinstance(thing, Arrangement):
        return _arrangement(thing, variant, language)
    items = _items(thing)
    if items and all(isinstance(item, Meld) for item in items):
        return _melds(items, variant, language)
    return _loose(_read(items, variant), variant, language)


def card_back(*, language: Language | str | None = None) -> str:
    """Draw a card face down, at the size at which `to_svg` draws one face up."""
    title = Message("scene.card-back")
    return document(language_of(language), back(), title, [title])


def _items(thing: object) -> list[Any]:
    if isinstance(thing, Card | Pin | Meld | str):
        return [thing]
    if isinstance(thing, bytes | bytearray | Mapping) or not isinstance(thing, Iterable):
        raise TypeError(
            "Expected cards, melds, a Verdict, an Arrangement or a View to draw, "
            f"not {type(thing).__name__}."
        )
    items = list(islice(thing, MOST_CARDS + 1))
    if sum(len(item) if isinstance(item, Meld) else 1 for item in items) > MOST_CARDS:
        raise TooManyCardsError
    return items


def _read(items: list[Any], variant: Variant | None) -> Sequence[Card | Pin]:
    if variant:
        index = compiled_of(variant).index
        ids, faces = index.read_pinned(items)
        return index.to_pinned(ids, faces or [NATURAL] * len(ids))
    for item in items:
        if not isinstance(item, Card | Pin):
            hint = " Card text can be read only with variant=." if isinstance(item, str) else ""
            raise TypeError(f"Expected a card, not {type(item).__name__}.{hint}")
    return items


def _loose(cards: Sequence[Card | Pin], variant: Variant | None, language: Language) -> str:
    if cards:
        title = Message("picture.cards.title", cards=cards)
        box = spreader_for(cards, variant, language).cards(cards)
    else:
        title = Message("picture.cards.title-none")
        box = label(language, Message("picture.cards.none"), colour=FAINT_CHALK)
    is_one_card = len(cards) == 1 and isinstance(cards[0], Card)
    description = [Message("picture.cards.described", cards=card_names(cards))]
    return document(language, box if is_one_card else on_felt(box), title, description)


def _melds(melds: Sequence[Meld], variant: Variant | None, language: Language) -> str:
    box, description = _side_by_side(melds, variant, language)
    return document(
        language, on_felt(box), Message("picture.melds.title", melds=melds), description
    )


def _side_by_side(
    melds: Sequence[Meld], variant: Variant | None, language: Language
) -> tuple[Box, list[Message]]:
    spreaders = [(spreader_for(meld, variant, language), meld) for meld in melds]
    box = flow((spreader.meld(meld) for spreader, meld in spreaders), 12)
    return box, [spreader.describe_meld(meld) for spreader, meld in spreaders]


def _arrangement(best: Arrangement, variant: Variant | None, language: Language) -> str:
    grown = (addition.meld for addition in best.additions)
    spreader = spreader_for(chain(*best.melds, *grown, best.deadwood), variant, language)
    overlap = sum(map(len, best.melds)) + len(best.deadwood) > LONGEST_SPREAD
    boxes = [spreader.meld(meld, overlap=overlap) for meld in best.melds]
    description = [spreader.describe_meld(meld) for meld in best.melds]
    for addition in best.additions:
        caption = Message("picture.addition.caption", cards=addition.cards, number=addition.number)
        meld = spreader.meld(addition.meld, overlap=overlap)
        boxes.append(column([meld, label(language, caption, colour=FAINT_CHALK)], 4))
        description.append(
            Message(
                "picture.addition.described",
                added=card_names(addition.cards),
                number=addition.number,
                name=spreader.meld_name(addition.meld),
                cards=card_names(addition.meld.pinned),
            )
        )
    if best.deadwood:
        caption = Message("picture.left-over.caption")
        loose = spreader.cards(best.deadwood, overlap=overlap)
        boxes.append(framed(column([label(language, caption), loose], 5), 8, fill="none"))
        description.append(Message("picture.left-over.described", cards=card_names(best.deadwood)))
    title = _arrangement_title(best, variant)
    box = column([label(language, title, 16, bold=True), flow(boxes, 12)], 10)
    return document(
        language, on_felt(box), title, description or [Message("picture.cards.described-none")]
    )


def _arrangement_title(best: Arrangement, variant: Variant | None) -> Message:
    if best.deadwood:
        left = Message("picture.arrangement.cards-left", count=len(best.deadwood))
    else:
        left = Message("picture.arrangement.nothing-left")
    if variant is None or scores_melds(variant):
        worth = Message("picture.arrangement.points", points=best.points)
    else:
        worth = Message("picture.arrangement.deadwood", points=variant.value(best.deadwood))
    if best.additions:
        title = Message(
            "picture.arrangement.title-with-additions",
            melds=len(best.melds),
            additions=len(best.additions),
            left=left,
            worth=worth,
        )
    else:
        title = Message("picture.arrangement.title", melds=len(best.melds), left=left, worth=worth)
    return title if best.is_exact else Message("picture.arrangement.inexact", title=title)


def _headline(icon: str, words: Message, language: Language) -> Box:
    return row(
        [Box(22, 22, moved(icon, 11, 11)), label(language, words, 16, bold=True)], 8, centred=True
    )


def _legal(verdict: Verdict, variant: Variant | None, language: Language) -> str:
    melds, description = _side_by_side(verdict.melds, variant, language)
    legal = Message("picture.legal")
    boxes = [_headline(_TICK, legal, language), melds]
    if verdict.freed:
        freed = spreader_for(chain(*verdict.melds), variant, language).cards(verdict.freed)
        boxes += [label(language, Message("picture.freed.caption")), freed]
        description.append(Message("picture.freed.described", cards=card_names(verdict.freed)))
    title = Message("picture.legal.title", melds=verdict.melds) if verdict.melds else legal
    box = on_felt(column(boxes, 10))
    return document(language, box, title, description or [Message("picture.legal.described")])


def _refusal(
    violation: Violation, cards: Cards | None, variant: Variant | None, language: Language
) -> str:
    shown: Sequence[Card | Pin] = violation.cards
    if cards is not None and violation != TooManyCardsError.violation:
        shown = _read(_items(cards.pinned if isinstance(cards, Meld) else cards), variant)
    spread = spreader_for(shown, variant, language).cards(shown, faults=violation.cards)
    reason = label(language, violation, 14, width=max(spread.width, 380))
    box = column([_headline(CROSS, Message("picture.refused"), language), spread, reason], 10)
    description: list[Told] = [violation]
    if cards is not None:
        description.append(Message("picture.refused.judged", cards=card_names(shown)))
    if violation.cards:
        description.append(Message("picture.refused.at-fault", cards=card_names(violation.cards)))
    title = Message("picture.refused.title", code=violation.code)
    return document(language, on_felt(box), title, description)
