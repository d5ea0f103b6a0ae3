"""The rules that held in a stated round: by its place in the match, and by the cards turned up."""

from functools import lru_cache
from typing import Protocol, Self

from rummykit.arguments import whole_number
from rummykit.caches import MOST_TABLES
from rummykit.cards import Card, Deck, DeckIndex
from rummykit.definition.compiled import Compiled
from rummykit.definition.rounds.seated_rules import SeatedRules
from rummykit.definition.rounds.set_by_cards import SetByCards, set_by_cards
from rummykit.definition.stated.statement import Statement, check_has_use, entries, misstated
from rummykit.definition.turns import Play
from rummykit.errors import SetupError
from rummykit.melds import MeldRules
from rummykit.scoring import Scoring
from rummykit.text.wording import quoted

_compiled = lru_cache(MOST_TABLES)(Compiled)


class Definition(Protocol):
    """What is needed here of a `Variant`, which is built on this."""

    @property
    def name(self) -> str:
        """What it is called."""

    @property
    def deck(self) -> Deck:
        """Its cards."""

    @property
    def melds(self) -> MeldRules:
        """What counts as a meld."""

    @property
    def scoring(self) -> Scoring:
        """What cards are worth."""

    @property
    def play(self) -> Play | None:
        """How it is played."""

    def as_played(self, *, round: int, players: int, total: int, openings: int) -> Self:
        """Return it as it stands for one side in one round."""


class StatedRules(SeatedRules):
    """The rules for each seat, with the `cut` card and the `upcard` where those were stated."""

    def __init__(self, variant: Definition, players: int, said: Statement) -> None:
        by_side = _for_each_side(variant, players, said)
        first, play = by_side[0], _play_of(by_side[0])
        compiled = _compiled(first.deck, first.melds, first.scoring, play)
        self.cut, self.upcard = (_card(compiled.index, each) for each in (said.cut, said.upcard))
        if play.deal.cut_is_upcard:
            if None not in (self.cut, self.upcard) and self.cut != self.upcard:
                raise misstated("answer.stated.at-odds", argument="upcard", other="cut")
            self.cut = self.upcard = self.upcard if self.cut is None else self.cut
        if play.deal.cut_again and self.cut is not None and self.cut == compiled.index.joker:
            raise misstated("answer.stated.joker-cut")
        shown = set_by_cards(play.deal, compiled, self.cut, self.upcard)
        if said.wild_rank is not None and play.deal.cut_wild_rank:
            shown = self._with_wild_rank(shown, play, compiled.index, said.wild_rank)
        parts = [_parts(by_side[seat % len(by_side)], shown) for seat in range(players)]
        super().__init__([each[-1] for each in parts], [_compiled(*each) for each in parts])
        check_has_use(said, self.play)

    def _with_wild_rank(
        self, shown: SetByCards, play: Play, index: DeckIndex, text: str
    ) -> SetByCards:
        if not isinstance(text, str):
            raise TypeError(f"Expected a rank as wild_rank, such as '7', not {quoted(text)}.")
        rank = index.find_rank(text)
        if rank is None:
            raise misstated("answer.stated.no-rank", text=text[:40], ranks=index.ranks)
        if self.cut is None and play.deal.wild_suits != "all":
            raise misstated("answer.stated.missing", argument="cut")
        if shown.wild_rank not in (None, index.ranks[rank]):
            raise misstated("answer.stated.at-odds", argument="wild_rank", other="cut")
        return shown._replace(wild_rank=index.ranks[rank])


def _play_of(variant: Definition) -> Play:
    if variant.play is None:
        raise misstated("answer.stated.no-play", name=variant.name)
    return variant.play


def _for_each_side(variant: Definition, players: int, said: Statement) -> list[Definition]:
    sides = len(_play_of(variant).players.sides(players))
    totals = entries(said.totals, "totals", sides) or [0] * sides
    openings = entries(said.openings, "openings", sides) or [0] * sides
    if whole_number(said.draws_before, "a number as draws_before") < 0:
        raise SetupError(f"Expected 0 or more drawn rounds, not {quoted(said.draws_before)}.")
    return [
        variant.as_played(round=said.round, players=players, total=total, openings=count)
        for total, count in zip(totals, openings, strict=True)
    ]


def _card(index: DeckIndex, card: Card | str | None) -> int | None:
    return None if card is None else index.read_one(card)


def _parts(variant: Definition, shown: SetByCards) -> tuple[Deck, MeldRules, Scoring, Play]:
    melds, scoring, play = variant.melds, variant.scoring, _play_of(variant)
    new = shown.changes(melds, scoring, play)
    return variant.deck, new.get("melds", melds), new.get("scoring", scoring), new.get("play", play)
