"""All that any round of a variant can hold, so that one fixed space serves the whole match."""

from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import TypeVar

from rummykit.cards import Card, Deck, index_of, key_of
from rummykit.definition import Variant, compiled_of
from rummykit.definition.variant import at_stage, stages_of
from rummykit.errors import SetupError
from rummykit.play import View
from rummykit.play.round.rules_key import play_of
from rummykit.play.view import rules_key_of
from rummykit.scoring.ready_made import lines_in

T = TypeVar("T")


class Extent:
    """One variant for one number of players, taken over every stage of its schedule."""

    def __init__(self, variant: Variant, players: int) -> None:
        self.variant, self.players = variant, players
        self.sides = len(play_of(variant).players.sides(players))
        stages = _as_it_may_stand(variant, players)
        self.plays = [play_of(each) for each in stages]
        self.facts = [compiled_of(each).facts for each in stages]

        decks = _distinct(each.deck for each in stages)
        self.cards = _distinct(card for deck in decks for card in deck.cards)
        self.card_names = tuple(map(str, self.cards))
        self.ranks = _distinct(rank for deck in decks for rank in deck.ranks)
        self.suits = _distinct(suit.name for deck in decks for suit in deck.suits)
        self.kinds = _distinct(key for each in stages for key in compiled_of(each).judge.keys)
        self.most_cards = max(map(len, decks))
        self.most_copies = max(max(deck.packs, deck.jokers) for deck in decks)
        self.most_tables = max(map(self._tables_in, stages))
        self.most_melds = max(map(self._melds_on_a_table, stages))
        self.deepest_take = max(map(_deepest_take, stages))
        self.point_unit = max(_unit_in(each, players) for each in stages)

        places = {key_of(card): place for place, card in enumerate(self.cards)}
        self._place_of_key = places.__getitem__
        self._latest_deck = (decks[0], self._places_in(decks[0]))
        seats = range(players)
        self.seats_ahead = [[(other - seat) % players for other in seats] for seat in seats]

    def places(self, cards: Iterable[Card]) -> Iterator[int]:
        """Return where each of these is in `cards`."""
        return map(self._place_of_key, map(key_of, cards))

    def places_by_id(self, deck: Deck) -> dict[int, int]:
        """Return where each of a deck's card ids is in `cards`."""
        # The deck seldom changes, and to hash one would be slow.
        latest, places = self._latest_deck
        if deck is not latest:
            places = self._places_in(deck)
            self._latest_deck = (deck, places)
        return places

    def _places_in(self, deck: Deck) -> dict[int, int]:
        index = index_of(deck)
        return {card: self._place_of_key(key_of(index.cards[card])) for card in index.whole_deck}

    def check_rules(self, view: View) -> None:
        """Raise `SetupError` for a view of another variant or number of players."""
        key = rules_key_of(view)
        if (key.variant, key.players) != (self.variant, self.players):
            raise SetupError(
                "That game's rules or number of players are not this environment's: "
                f"it plays only {self.variant.name} for {self.players} players."
            )

    def _tables_in(self, rules: Variant) -> int:
        counts = {None: 0, "everyone": 1, "sides": self.sides, "seats": self.players}
        return counts[compiled_of(rules).facts.tables_belong_to]

    def _melds_on_a_table(self, rules: Variant) -> int:
        facts = compiled_of(rules).facts
        if not facts.has_table:
            return 0
        cards = len(rules.deck)
        if facts.has_centre_card:
            # Each take but the last is paid for with a discard, and a starter may have one extra.
            cards = play_of(rules).deal.hand_size(self.players) + 2
        shapes = (*rules.melds.shapes, *rules.melds.closing_shapes)
        return max(1, cards // min(shape.least for shape in shapes))


def _as_it_may_stand(variant: Variant, players: int) -> list[Variant]:
    stages = stages_of(variant)
    alike = stages.counts_like(players)
    occasions = stages.occasions().items()
    return [at_stage(variant, stage, players) for stage, at in occasions if at.players in alike]


def _deepest_take(rules: Variant) -> int:
    drawing = compiled_of(rules).facts.drawing
    if drawing is None or drawing.pile != "spread":
        return 0
    return drawing.most_taken or len(rules.deck)


def _unit_in(rules: Variant, players: int) -> int:
    """Return the most that one line of the score would give for an average hand, as dealt."""
    play, compiled = play_of(rules), compiled_of(rules)
    cards = play.deal.hand_size(players)
    worth = round(cards * fmean(compiled.scorer.values[card] for card in compiled.index.whole_deck))
    counted: dict[str | None, int] = {
        **dict.fromkeys(("deadwood", "difference", "melds", "pot-left"), worth),
        **dict.fromkeys(("card-left", "melded-card"), cards),
    }
    sizes = [1, worth] if compiled.facts.has_score_rule else [1]
    for line in lines_in(play.settlement):
        if line.times is None:
            size = abs(line.points) * counted.get(line.per, 1)
            sizes.append(size if line.most is None else min(size, line.most))
    return max(sizes)


def _distinct(items: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(items))
