"""The fields that only the end of a round, or a rejoining, can change."""

from collections.abc import Iterable, Iterator, Sequence

from rummykit.definition import compiled_of
from rummykit.definition.match import MOST_ROUNDS
from rummykit.definition.schedule import keyed_values
from rummykit.definition.stages import Occasion
from rummykit.definition.variant import stages_of
from rummykit.play.view import standing_in
from rummykit.rl.extent import Extent
from rummykit.rl.fields.sight import Sight, Writer
from rummykit.rl.layout import Layout, Numbers, count, put

MOST_UNITS = 100
"""Points have no limit in the rules, so an observation stops at this many units."""


def standing_fields(layout: Layout, extent: Extent) -> Iterator[Writer]:
    """Add the fields of this round's rules, and of the match so far."""
    yield _deck(layout, extent)
    yield _match(layout, extent)
    if any(facts.knock for facts in extent.facts):
        yield _knock_limit(layout, extent)
    if any(facts.opening for facts in extent.facts):
        yield _openings(layout, extent)
    if any(play.match.reentries for play in extent.plays):
        yield _reentries(layout, extent)
    if extent.variant.schedule:
        yield _schedule(layout, extent)


def _deck(layout: Layout, extent: Extent) -> Writer:
    cards, copies = extent.card_names, extent.most_copies
    deck = layout.add("deck", "This round's copies of each card", labels=cards, high=copies)
    wilds = layout.add("wilds", "The cards that are wild this round", labels=cards)
    values = _add_points(layout, "values", "Each card's value in a hand", labels=cards)

    def write(out: Numbers, sight: Sight) -> None:
        compiled = compiled_of(sight.view.rules)
        count(out, deck, extent.places(sight.view.rules.deck.cards))
        for card, place in sight.place.items():
            out[wilds + place] = compiled.judge.wilds.is_wild[card]
            out[values + place] = _in_units(compiled.scorer.values[card], extent)

    return write


def _match(layout: Layout, extent: Extent) -> Writer:
    totals = _add_points(layout, "totals", "Each side's total", extent.sides)
    number = layout.add("round", "The round's number, from 0", high=MOST_ROUNDS)
    description = "How many rounds each side has won"
    won = layout.add("rounds_won", description, extent.sides, high=MOST_ROUNDS)
    drawn = layout.add("drawn_rounds", "How many rounds since anyone went out", high=MOST_ROUNDS)

    def write(out: Numbers, sight: Sight) -> None:
        view, standing = sight.view, standing_in(sight.view)
        put(out, totals, [_in_units(total, extent) for total in sight.own_first(view.totals)])
        out[number] = view.round
        put(out, won, map(standing.rounds_won, sight.own_first(range(extent.sides))))
        out[drawn] = standing.draws_in_a_row

    return write


def _knock_limit(layout: Layout, extent: Extent) -> Writer:
    limit = _add_points(layout, "knock_limit", "The most deadwood that may go out")

    def write(out: Numbers, sight: Sight) -> None:
        requirement = compiled_of(sight.view.rules).facts.requirement
        out[limit] = _in_units(requirement.most_deadwood or 0, extent)

    return write


def _openings(layout: Layout, extent: Extent) -> Writer:
    points = _add_points(layout, "opening_points", "What the observer's opening must be worth")
    rounds = layout.add(
        "openings", "How many rounds each side has opened in", extent.sides, high=MOST_ROUNDS
    )

    def write(out: Numbers, sight: Sight) -> None:
        if opening := compiled_of(sight.view.rules).facts.opening:
            out[points] = _in_units(opening.points, extent)
        put(out, rounds, sight.own_first(sight.view.openings))

    return write


def _reentries(layout: Layout, extent: Extent) -> Writer:
    left = layout.add(
        "reentries", "How often each side may still rejoin", extent.sides, high=MOST_ROUNDS
    )
    total = _add_points(layout, "rejoin_at", "The total at which a side would rejoin")

    def write(out: Numbers, sight: Sight) -> None:
        put(out, left, sight.own_first(sight.view.reentries))
        out[total] = _in_units(sight.view.rejoin_at or 0, extent)

    return write


def _schedule(layout: Layout, extent: Extent) -> Writer:
    stages = stages_of(extent.variant)
    values = [(at, key) for at, entry in enumerate(stages.entries) for key in keyed_values(entry)]
    labels = [f"{stages.entries[at].field}[{key}]" for at, key in values]
    description = "For each side, which values of the variant's schedule are in force"
    schedule = layout.add("schedule", description, extent.sides, labels=labels)

    def in_force(sight: Sight) -> Iterable[bool]:
        view = sight.view
        for total, openings in sight.own_first(list(zip(view.totals, view.openings, strict=True))):
            stage = stages.stage(Occasion(view.round, extent.players, total, openings))
            yield from (stage[at] == key for at, key in values)

    return lambda out, sight: put(out, schedule, in_force(sight))


def _add_points(
    layout: Layout, name: str, description: str, *shape: int, labels: Sequence[str] = ()
) -> int:
    description = f"{description}, in units"
    return layout.add(name, description, *shape, labels=labels, high=MOST_UNITS, low=-MOST_UNITS)


def _in_units(points: int, extent: Extent) -> float:
    return max(-MOST_UNITS, min(points / extent.point_unit, MOST_UNITS))
