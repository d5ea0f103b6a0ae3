"""The sheet's paragraphs on the aim of the game, the players and the deal."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rummykit.cards import Deck
from rummykit.definition import Deal, Facts, Play, Players, Pots, Variant, compiled_of
from rummykit.definition.table import has_pot_each
from rummykit.render.names import rank_name
from rummykit.render.sheets.draft import Paragraph, paragraph
from rummykit.text import Message

_WILD_SUITS = {
    "same-colour": "sheet.cut.same-colour",
    "other-colour": "sheet.cut.other-colour",
    "same-suit": "sheet.cut.same-suit",
}


def aim_rules(variant: Variant) -> Iterator[Paragraph]:
    """Say what a player is trying to do."""
    if variant.play is None:
        yield paragraph("sheet.play", Message("sheet.play.undefined"))
        return
    yield paragraph("sheet.aim", _aim(compiled_of(variant).facts))


def player_rules(variant: Variant) -> Iterator[Paragraph]:
    """Say who plays."""
    if variant.play:
        yield paragraph("sheet.players", *_players(variant.play.players))


def _aim(facts: Facts) -> Message:
    if facts.has_centre_card:
        return Message("sheet.aim.centre")
    if facts.knock:
        return Message("sheet.aim.knock")
    if facts.wins_on_draw:
        return Message("sheet.aim.meld-all")
    if facts.melds_score:
        return Message("sheet.aim.score")
    return Message("sheet.aim.empty-hand")


def _players(players: Players) -> Iterator[Message]:
    counts = player_counts(players.allowed)
    if players.usual and len(players.allowed) > 1:
        yield Message("sheet.players.usually", counts=counts, usual=players.usual)
    else:
        yield Message("sheet.players.counts", counts=counts)
    yield Message("sheet.players.teams" if players.teams else "sheet.players.alone")


def player_counts(counts: Sequence[int]) -> Message:
    """Name ``two to six``, or ``two or four``."""
    has_gaps = counts[-1] - counts[0] >= len(counts)
    if len(counts) > 2 and not has_gaps:
        return Message("sheet.count.range", least=counts[0], most=counts[-1])
    numbers = [Message("sheet.count.number", count=count) for count in counts]
    return Message("sheet.count.choice", counts=numbers)


def deal_rules(play: Play, variant: Variant) -> Iterator[Paragraph]:
    """Say how a round starts."""
    facts = compiled_of(variant).facts
    extra = [Message("sheet.deal.starter-extra")] if play.deal.starter_extra else []
    yield paragraph("sheet.deal", _hands(play), *extra)
    if pots := facts.pots:
        yield paragraph("sheet.pots", _pots(pots), Message("sheet.pots.other-names"))
    if play.deal.cuts:
        yield paragraph("sheet.cut", *_cut(play.deal, variant.deck))
    yield paragraph("sheet.stock", *_stock(facts))
    if play.deal.passing:
        yield paragraph("sheet.pass", Message("sheet.pass.one-card"), Message("sheet.pass.secret"))
    yield paragraph("sheet.order", Message("sheet.order.round"), Message("sheet.order.starter"))


def _hands(play: Play) -> Message:
    by_size: dict[int, list[int]] = defaultdict(list)
    for players in play.players.allowed:
        by_size[play.deal.hand_size(players)].append(players)
    (cards, counts), *others = by_size.items()
    if not others:
        return Message("sheet.deal.same", cards=cards)
    hands = [Message("sheet.deal.first-size", cards=cards, players=player_counts(counts))]
    for cards, counts in others:
        hands.append(Message("sheet.deal.other-size", cards=cards, players=player_counts(counts)))
    return Message("sheet.deal.by-players", hands=hands)


def _pots(pots: Pots) -> Message:
    if has_pot_each(pots):
        return Message("sheet.pots.dealt-each", cards=pots.cards)
    return Message("sheet.pots.dealt", pots=pots.count, cards=pots.cards)


def _cut(deal: Deal, deck: Deck) -> Iterator[Message]:
    yield Message("sheet.cut.upcard" if deal.cut_is_upcard else "sheet.cut.shown")
    if deal.cut_again and deck.jokers:
        yield Message("sheet.cut.again")
    if deal.cut_wild_rank:
        yield from _cut_wilds(deal, deck)
    if deal.cut_suit:
        yield Message("sheet.cut.suit")


def _cut_wilds(deal: Deal, deck: Deck) -> Iterator[Message]:
    offset = deal.wild_rank_offset
    if offset > 0:
        yield Message("sheet.cut.above", ranks=offset)
    elif offset < 0:
        yield Message("sheet.cut.below", ranks=-offset)
    else:
        yield Message("sheet.cut.same")
    if deal.wild_suits != "all":
        yield Message(_WILD_SUITS[deal.wild_suits])
    if deck.jokers and not deal.cut_again:
        yield Message("sheet.cut.joker", rank=rank_name(deck.ranks[0]))


def _stock(facts: Facts) -> Iterator[Message]:
    yield Message("sheet.stock.the-rest")
    if facts.has_upcard:
        yield Message("sheet.stock.upcard")
    elif facts.drawing:
        yield Message("sheet.stock.empty-pile")
