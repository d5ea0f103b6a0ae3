"""What sheets, pictures and the terminal call things, and what they ask of a variant."""

from collections.abc import Iterator

from rummykit.cards import Card, Deck
from rummykit.definition import Opening, Variant, compiled_of
from rummykit.definition.table import ANY_MELD
from rummykit.melds import Meld
from rummykit.melds.patterns import describe
from rummykit.play import View
from rummykit.text import Message

_TILE_COLOURS = Deck.tiles().suits
_NAMED_RANKS = {
    "A": "sheet.rank.ace",
    "J": "sheet.rank.jack",
    "Q": "sheet.rank.queen",
    "K": "sheet.rank.king",
}


def rank_name(rank: str) -> Message | str:
    """Name K ``king``. A number, or a rank of the user's own, is its own name."""
    return Message(_NAMED_RANKS[rank]) if rank in _NAMED_RANKS else rank


def card_name(card: Card) -> Message:
    """Name the ``3 of hearts`` or the ``joker``."""
    if card.suit is None:
        return Message("sheet.card.joker")
    id = "sheet.card.tile" if card.suit in _TILE_COLOURS else "sheet.card.suited"
    return Message(id, rank=rank_name(card.rank), suit=card.suit.name)


def named_wilds(variant: Variant) -> list[Card]:
    """Return the single cards that are wild, jokers apart."""
    index = compiled_of(variant).index
    cards = (index.cards[index.find_card(text) or 0] for text in variant.melds.wilds.cards)
    return [card for card in cards if card.suit]


def wild_cards(variant: Variant) -> list[Card]:
    """Return the cards that are wild as the rules stand, jokers apart."""
    cards = compiled_of(variant).index.cards
    return [card for card in cards if card.suit and variant.is_wild(card)]


def added_by(view: View, at: int, meld: Meld) -> dict[int, list[Card]]:
    """Return the cards that other seats than its owner have put in a meld of a shared table."""
    added: dict[int, list[Card]] = {}
    for card, seat in zip(meld.cards, view.laid_by[at], strict=True):
        if seat != view.meld_owners[at]:
            added.setdefault(seat, []).append(card)
    return added


def progress(view: View) -> Iterator[Message]:
    """Say which round it is, and what ends the match."""
    assert view.rules.play
    match = view.rules.play.match
    if match.rounds:
        yield Message("terminal.title.round-of", round=view.round, rounds=match.rounds)
    else:
        yield Message("terminal.title.round", round=view.round)
    if match.target:
        yield Message("terminal.title.target", target=match.target)
    if match.out_above is not None:
        yield Message("terminal.title.out-above", total=match.out_above)


def opening_terms(opening: Opening) -> Message:
    """Say in a line what a side has to lay to open."""
    terms = _opening_melds(opening)
    if opening.whole_hand:
        terms = Message("picture.opening.whole-hand", terms=terms)
    if opening.waived == "going-out":
        return Message("picture.opening.waived", terms=terms)
    if opening.waived == "going-out-from-stock":
        return Message("picture.opening.waived-from-stock", terms=terms)
    return terms


def _opening_melds(opening: Opening) -> Message:
    needs = [describe(need, need.count) for need in opening.needs]
    if opening.points and opening.exact:
        return Message("picture.opening.exact-worth", least=opening.points, needs=needs)
    if opening.points and needs:
        return Message("picture.opening.both", least=opening.points, needs=needs)
    if opening.points:
        return Message("picture.opening.points", least=opening.points)
    if opening.exact:
        return Message("picture.opening.exact", needs=needs)
    if not needs or opening.needs == ANY_MELD.needs:
        return Message("picture.opening.any")
    return Message("picture.opening.melds", needs=needs)


def cuts_wild_rank(variant: Variant) -> bool:
    """Whether each round's deal chooses a wild rank."""
    return variant.play is not None and variant.play.deal.cut_wild_rank


def has_suited_wilds(variant: Variant) -> bool:
    """Whether a card that has a place of its own is wild, or will be once a round is dealt."""
    return bool(cuts_wild_rank(variant) or variant.melds.wilds.rank or named_wilds(variant))


def has_wilds(variant: Variant) -> bool:
    """Whether any card is wild, or will be once a round is dealt."""
    return variant.deck.jokers > 0 or has_suited_wilds(variant)


def scores_melds(variant: Variant) -> bool:
    """Whether a meld is worth points, rather than only a way to be rid of cards."""
    facts = compiled_of(variant).facts
    return variant.play is None or facts.melds_score or facts.winning_hand_pays
