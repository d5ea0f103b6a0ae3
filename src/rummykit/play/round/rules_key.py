"""What a round's rules depend on, and the variant that this comes to for each side."""

from typing import NamedTuple

from rummykit.cards import Ids
from rummykit.definition import Play, Variant, compiled_of
from rummykit.definition.rounds.set_by_cards import SetByCards, set_by_cards
from rummykit.definition.stages import Occasion, Stage
from rummykit.definition.variant import at_stage, stages_of
from rummykit.errors import SetupError


class RulesKey(NamedTuple):
    """The variant, the stage of its schedule, and what the cut card and the upcard set."""

    variant: Variant
    players: int
    stages: tuple[Stage, ...] = ((),)
    """One for each side, or just one where they are all alike."""
    wild_rank: str | None = None
    wild_suits: tuple[str, ...] = ()
    cut_suit: str | None = None
    knock_limit: int | None = None

    def scheduled_for(self, seat: int) -> Variant:
        """Return the variant for a seat's side, before any card is shown."""
        return at_stage(self.variant, self.stages[seat % len(self.stages)], self.players)

    def with_cards(self, cut: int | None, upcard: int | None) -> "RulesKey":
        """Add the wilds, the suit and the knock limit that these cards set."""
        variant = self.scheduled_for(0)
        shown = set_by_cards(play_of(variant).deal, compiled_of(variant), cut, upcard)
        return RulesKey(self.variant, self.players, self.stages, *shown)

    def variants(self) -> tuple[Variant, ...]:
        """Return the variant as it stands for each seat."""
        seat_at = {stage: seat for seat, stage in enumerate(self.stages)}
        built = {stage: self._as_it_stands(seat) for stage, seat in seat_at.items()}
        return tuple(built[self.stages[seat % len(self.stages)]] for seat in range(self.players))

    def _as_it_stands(self, seat: int) -> Variant:
        variant = self.scheduled_for(seat)
        shown = SetByCards(self.wild_rank, self.wild_suits, self.cut_suit, self.knock_limit)
        parts = shown.changes(variant.melds, variant.scoring, play_of(variant))
        return variant.evolve(**parts) if parts else variant


def play_of(variant: Variant) -> Play:
    """Return how a variant is played, or raise if it cannot be."""
    if not isinstance(variant, Variant):
        hint = " Use get_variant to find one by name." if isinstance(variant, str) else ""
        raise TypeError(f"Expected a Variant, not {type(variant).__name__}.{hint}")
    if variant.play is None:
        raise SetupError(f"{variant.name} defines melds and scores only, so it cannot be played.")
    return variant.play


def key_for(variant: Variant, players: int, round: int, totals: Ids, openings: Ids) -> RulesKey:
    """Look up the schedule for a round that begins with these totals and openings."""
    if not variant.schedule:
        return RulesKey(variant, players)
    occasions = (Occasion(round, players, *own) for own in zip(totals, openings, strict=True))
    stages = tuple(map(stages_of(variant).stage, occasions))
    return RulesKey(variant, players, stages[:1] if len(set(stages)) == 1 else stages)
