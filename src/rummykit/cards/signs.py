"""How a language shows a deck's cards, so that each reads back as itself."""

from collections.abc import Mapping
from functools import lru_cache

from rummykit.cards.card import Card, Suit
from rummykit.cards.deck import Deck
from rummykit.cards.speech import read_cards
from rummykit.cards.vocabulary import CardWords
from rummykit.exceptions import CardError
from rummykit.text.translation.translator import Signs, fits


@lru_cache(32)
def signs_of(deck: Deck, words: CardWords | None, encoding: str) -> Signs:
    """Show a suit by its glyph, or with none that fits by the language's letter for it."""
    letters = {suit.name: _letter(deck, suit, words) for suit in deck.suits}
    ranks = {rank: _rank_letter(deck, rank, words) for rank in deck.ranks}
    cards = {}
    for suit in deck.suits:
        glyph = next(iter(suit.glyphs), "")
        sign = glyph if glyph and fits(glyph, encoding) else letters[suit.name]
        for rank, printed in ranks.items():
            # A word and a letter would make another word.
            is_apart = printed != rank and len(printed) > 1 and sign != glyph
            cards[rank + suit.letter] = f"{printed} {sign}" if is_apart else printed + sign
            if glyph:  # Advice on a misspelt card has its glyph already.
                cards[printed + glyph] = cards[rank + suit.letter]
    return Signs(ranks | cards, letters, encoding)


def with_names(signs: Signs, names: Mapping[Card, str]) -> Signs:
    """Show some cards by their names, for players who never have to type them."""
    return signs._replace(
        cards={**signs.cards, **{str(card): name for card, name in names.items()}},
        spelt_suits={str(card): (card.rank, card.suit.name) for card in names if card.suit},
    )


def _rank_letter(deck: Deck, rank: str, words: CardWords | None) -> str:
    letter = words.rank_letters.get(rank, rank) if words else rank
    return rank if letter in deck.ranks else letter


def _letter(deck: Deck, suit: Suit, words: CardWords | None) -> str:
    """Return what to type for a suit: the first of its signs that means only it."""
    theirs = words.suit_letters.get(suit.name.casefold(), ()) if words else ()
    candidates = [*theirs, suit.letter, *suit.glyphs, suit.name]
    card = Card(deck.ranks[-1], suit)
    for sign in candidates:
        try:
            if read_cards(deck, card.rank + sign, words) == (card,):
                return sign
        except CardError:
            continue
    return suit.letter
