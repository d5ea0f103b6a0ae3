"""The rules that a round's cut card and upcard set."""

from typing import Any, NamedTuple, assert_never

from rummykit.cards import DeckIndex
from rummykit.definition.compiled import Compiled
from rummykit.definition.facts import facts_of
from rummykit.definition.match import Deal
from rummykit.definition.turns import Play
from rummykit.melds import MeldRules
from rummykit.scoring import Scoring


class SetByCards(NamedTuple):
    """The round's wilds, its favoured suit and its knock limit, where a card sets them."""

    wild_rank: str | None = None
    wild_suits: tuple[str, ...] = ()
    cut_suit: str | None = None
    knock_limit: int | None = None

    def changes(self, melds: MeldRules, scoring: Scoring, play: Play) -> dict[str, Any]:
        """Return those of a variant's parts that this changes, by name."""
        wilds, knock = melds.wilds, facts_of(play).knock
        parts: dict[str, Any] = {}
        if self.wild_rank is not None:
            wilds = wilds.evolve(rank=self.wild_rank, suits=self.wild_suits or wilds.suits)
            parts["melds"] = melds.evolve(wilds=wilds)
        if self.cut_suit is not None:
            parts["scoring"] = scoring.evolve(cut_suit=self.cut_suit)
        if knock and self.knock_limit is not None:
            parts["play"] = play.evolve(going_out=knock.evolve(most_deadwood=self.knock_limit))
        return parts


def set_by_cards(deal: Deal, compiled: Compiled, cut: int | None, upcard: int | None) -> SetByCards:
    """Work out what these two cards set."""
    index, knock = compiled.index, compiled.facts.knock
    if deal.cut_is_upcard:
        cut = upcard
    rules = SetByCards() if cut is None else _set_by_cut(deal, index, cut)
    if upcard is not None and knock and knock.upcard_sets_limit:
        is_ace = upcard != index.joker and index.rank_of(upcard) == 0
        rules = rules._replace(knock_limit=0 if is_ace else compiled.scorer.values[upcard])
    return rules


def _set_by_cut(deal: Deal, index: DeckIndex, cut: int) -> SetByCards:
    if cut == index.joker:
        return SetByCards(wild_rank=index.ranks[0] if deal.cut_wild_rank else None)
    rules, suit = SetByCards(), index.suit_of(cut)
    if deal.cut_wild_rank:
        rank = index.ranks[(index.rank_of(cut) + deal.wild_rank_offset) % index.rank_count]
        rules = SetByCards(rank, _wild_suits(deal, index, suit))
    return rules._replace(cut_suit=index.suits[suit].name) if deal.cut_suit else rules


def _wild_suits(deal: Deal, index: DeckIndex, suit: int) -> tuple[str, ...]:
    colour = index.colour_of_suit(suit)
    match deal.wild_suits:
        case "all":
            return ()
        case "same-colour":
            return (colour,)
        case "other-colour":
            return tuple(other for other in index.colours if other != colour)
        case "same-suit":
            # A colour of several suits may have the same name as one of them.
            name, letter = index.suits[suit].name, index.suits[suit].letter
            return (name if index.suits_called(name) == (suit,) else letter,)
        case _:
            assert_never(deal.wild_suits)
