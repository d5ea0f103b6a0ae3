"""Reading cards, and the cards of a typed move, in a language. With no words, it is in none."""

import re

from rummykit.cards.card import Card, Cards
from rummykit.cards.deck import Deck, index_of
from rummykit.cards.index import DeckIndex
from rummykit.cards.vocabulary import CardWords
from rummykit.exceptions import CardError
from rummykit.text import Message
from rummykit.text.wording import cut_short

LONGEST_MOVE = 10_000
_MOST_LEADING_WORDS = 3
"""Before the cards of a step, as in ``take add 0``."""
_BETWEEN_GROUPS = re.compile(r"([|;])")
_BETWEEN_GROUPS_WITH_A_SPACE = re.compile(r"(\||;(?=\s))")


def read_cards(deck: Deck, cards: Cards, words: CardWords | None) -> tuple[Card, ...]:
    """Read cards that are not pinned, keeping their order. Raises `CardError`."""
    index = index_of(deck)
    return index.to_cards(index.unpinned(*index.read_in(cards, words)))


def canonical_cards(deck: Deck, cards: Cards, words: CardWords | None) -> str:
    """Return cards and pins as canonical text. Raises `CardError`."""
    index = index_of(deck)
    ids, faces = index.read_in(cards, words)
    return " ".join(map(str, index.to_pinned(ids, faces))) if faces else index.write(ids)


def canonical_rank(deck: Deck, text: str, words: CardWords | None) -> str:
    """Return a rank as canonical text, or as it was typed if it is none."""
    # The place of a pin is where a rank stands with no suit.
    items = list(index_of(deck).respeller(words).respelt(f"={text}"))
    return items[0].removeprefix("=") if len(items) == 1 else text


def canonical_action(deck: Deck, text: str, words: CardWords | None) -> str:
    """Return a move with its cards in canonical text, and its other words as they were typed.

    Raises `CardError` for a spelling that could mean two cards, or for too long a text.
    """
    index = index_of(deck)
    if len(text) > LONGEST_MOVE:
        raise CardError(Message("error.text-too-long", text=cut_short(text), most=LONGEST_MOVE))
    has_semicolon = any(";" in card for card in index.texts)
    parts = (_BETWEEN_GROUPS_WITH_A_SPACE if has_semicolon else _BETWEEN_GROUPS).split(text)
    parts[::2] = [_canonical_group(index, group, words) for group in parts[::2]]
    return "".join(parts)


def _canonical_group(index: DeckIndex, group: str, words: CardWords | None) -> str:
    """Leave as few words before the cards as will do: the 1 of ``add 1 red 5`` is no rank."""
    typed, respeller = group.split(), index.respeller(words)
    if not typed:
        return group
    for count in range(min(_MOST_LEADING_WORDS + 1, len(typed))):
        items = list(respeller.respelt(" ".join(typed[count:])))
        if items and all(map(index.find_item, items)):
            items = [*typed[:count], *items]
            break
    else:
        items = list(respeller.respelt(group))
    before, _, after = group.partition(group.strip())
    return before + (" ".join(items) or group.strip()) + after
