"""No part of a definition can change without the rule sheet changing."""

from collections.abc import Mapping, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

import attrs
import pytest

import rummykit as rk
from rummykit.render import rule_differences, rule_sheet
from tests.play.conditions import NoRank
from tests.render.games import ALL, RARE_BLOCKS
from tests.sizes import IS_LONG, sized

TEXTS = ("5", "5H", "5o", "run", "hearts", "zed")
# Other words for the same cards and rules.
WORDS = {"Deck.rank_names", "Deck.joker_names", "Variant.translations"}
# For the types that cannot be built from their defaults.
SAMPLES = {
    rk.Freeze: rk.Freeze(always=True),
    rk.DealtWin: rk.DealtWin([40]),
    rk.WinningHand: rk.WinningHand("zed"),
    rk.Condition: NoRank(),
}


def other_values(annotation, value):
    """Yield values for a field, with no regard to whether the definition will accept them."""
    origin, args = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        for arg in args:
            yield from other_values(arg, value)
    elif origin is Literal:
        yield from args
    elif origin is Sequence:
        items = value if isinstance(value, tuple) else ()
        yield items[:-1]
        yield from ((*items, item) for item in other_values(args[0], None))
    elif origin is Mapping and isinstance(value, Mapping):
        yield from ({**value, key: value[key] + 1} for key in list(value)[:1] if args[1] is int)
        yield dict(list(value.items())[:-1])
        yield {**value, "hearts": 3}
        yield {**value, "5": 3}
    elif annotation is int:
        yield from (value + 1, value - 1) if type(value) is int else (2, 9)
    elif annotation is str or origin is Annotated:
        yield from TEXTS
    elif annotation in (bool, NoneType):
        yield from (True, False) if annotation is bool else [None]
    elif annotation in SAMPLES:
        yield SAMPLES[annotation]
    elif attrs.has(annotation) and all(f.default is not attrs.NOTHING for f in fields(annotation)):
        yield annotation()


def fields(part):
    return attrs.fields(part if isinstance(part, type) else type(part))


def edits(part, rebuild):
    """Yield each field at any depth, with a function that builds the variant with it changed."""
    for field in fields(part):
        value = getattr(part, field.name)

        def put(new, name=field.name):
            return rebuild(attrs.evolve(part, **{name: new}))

        yield part, field, put
        if attrs.has(type(value)):
            yield from edits(value, put)
        for at, item in enumerate(value if isinstance(value, tuple) else ()):
            if attrs.has(type(item)):
                yield from edits(item, lambda new, v=value, at=at, put=put: put(swap(v, at, new)))


def swap(items, at, new):
    return (*items[:at], new, *items[at + 1 :])


def has_no_effect(name, part, value, old, new):
    """The settings that cannot matter, given the rest of the definition."""
    play, wilds = old.play, old.melds.wilds
    going_out = getattr(play, "going_out", None)
    shapes = {type(shape) for shape in old.melds.shapes}
    is_cut = bool(play and play.deal.cut_wild_rank)
    no_wilds = not is_cut and not any(map(old.is_wild, old.deck.cards))
    only_jokers = not (is_cut or wilds.rank or wilds.cards)
    no_additions = isinstance(going_out, rk.MeldAll) or (
        isinstance(going_out, rk.Knock) and (not going_out.lay_off or going_out.most_loose == 0)
    )
    sets_free_wilds = wilds.displaced == "returns" and rk.Set in shapes
    claims = [getattr(variant.play, "claims", None) or rk.Claims() for variant in (old, new)]
    if name == "ByRound.values" and not part.repeat:  # The last value holds.
        return value == part.values[:-1] and value[-1:] == part.values[-1:]
    return {
        "DrawDiscard.claims": not any(each.to_go_out or each.to_buy for each in claims),
        "Claims.extra_cards": not claims[0].to_buy,
        "Claims.most_buys": not claims[0].to_buy,
        "Deal.cut_again": not old.deck.jokers,
        "MeldRules.wilds": no_wilds,
        "Wilds.most": no_wilds,
        "Wilds.at_most_half": no_wilds,
        "Set.spare_wilds": no_wilds or getattr(part, "suits", None) != "distinct",
        "Match.reentries": play and play.match.out_above is None,
        "ByRound.repeat": isinstance(part, rk.ByRound)
        and play.match.most_rounds <= len(part.values),
        "Line.each": play and not play.players.teams,
        **dict.fromkeys(("Line.when", "Line.paid_when"), value == rk.When()),
        "Drawing.before_opening": isinstance(going_out, rk.EmptyHand)
        and going_out.table.opening == rk.Opening(),
        "Opening.needs": value == (rk.Need(),) and getattr(part, "points", 0) > 0,
        "Wilds.suits": not (is_cut or wilds.rank),
        **{f"{shape}.most_wilds": no_wilds for shape in ("Run", "Set", "Flush")},
        **{f"{shape}.least_naturals": no_wilds for shape in ("Run", "Set", "Flush")},
        "Wilds.least_naturals": no_wilds,
        "Wilds.outnumbered": no_wilds,
        "Wilds.displaced": no_wilds or no_additions or isinstance(play, rk.CentreCard),
        "Wilds.freed_from_set": no_wilds or no_additions or not sets_free_wilds,
        "Wilds.swings": no_wilds or no_additions or rk.Run not in shapes,
        "Wilds.end": no_wilds or rk.Run not in shapes,
        "Wilds.natural_in_place": only_jokers,
        "Wilds.turn_wild_again": only_jokers or no_additions or rk.Run not in shapes,
        "Need.clean": no_wilds,
        "Need.wild_inside": no_wilds,
        "Scoring.wild": no_wilds,
        "Scoring.joker": not old.deck.jokers,
        "Scoring.melded_wild": no_wilds,
        "Scoring.other": all(old.value([card]) == new.value([card]) for card in old.deck.cards),
        "Drawing.take_wilds": no_wilds,
        "EmptyHand.wild_discard": no_wilds,
        "Table.second_set": rk.Set not in shapes,
        "Stock.most_refills": isinstance(play, rk.DrawDiscard) and play.stock.refill == "never",
        "Knock.most_deadwood": isinstance(going_out, rk.Knock)
        and (going_out.upcard_sets_limit or going_out.most_loose == 0),
        "MeldPoints.unplayed_pot": not getattr(going_out, "pots", None),
        "Players.counts": play and new.play and play.players.allowed == new.play.players.allowed,
        "Players.usual": play and len(play.players.allowed) == 1,
    }.get(name)


@cache
def changes(variant):
    """Return the fields whose change showed, and the changes that should have and did not."""
    skipped = WORDS | already_shown(variant)
    # A house rule's current value would show a change that the rules themselves had missed.
    variant = variant.evolve(house_rules=[])
    sheet, shown, missed = str(rule_sheet(variant)), set(), []
    for part, field, put in edits(variant, lambda new: new):
        name, value = f"{type(part).__name__}.{field.name}", getattr(part, field.name)
        if name in skipped:
            continue
        for other in other_values(field.type, value):
            try:
                new = put(other)
            except rk.DefinitionError:
                continue
            if str(rule_sheet(new)) != sheet:
                shown.add(name)
            elif new != variant and not has_no_effect(name, part, other, variant, new):
                missed.append((name, value, other))
    return shown, missed


# These go first, and the long tests change each of their fields.
THOROUGH = {"paco", "conquian", "buraco-closed", "oklahoma-gin", "rummikub", "every-block"}
# The variants that are left out differ from another in a value or two.
NEAR_TWINS = ("buraco-closed-", "buraco-open-dirty", "paco-traditional", "gin-rummy", "conquian-")
VARIED = [each for each in (*ALL, *RARE_BLOCKS) if not each.name.startswith(NEAR_TWINS)]
VARIED.sort(key=lambda each: each.name not in THOROUGH)


def already_shown(variant):
    """Return the fields that earlier variants have shown, and that this one may pass over."""
    if IS_LONG and variant.name in THOROUGH:
        return set()
    earlier = VARIED[: sized(VARIED.index(variant), len(THOROUGH))]
    return set().union(*(changes(each)[0] for each in earlier))


@pytest.mark.parametrize("variant", VARIED, ids=lambda variant: variant.name)
def test_every_change_that_matters_changes_the_sheet(variant):
    assert changes(variant)[1] == []


def test_every_field_of_every_part_shows_in_some_sheet():
    exported = [item for item in vars(rk).values() if isinstance(item, type)]
    parts = [item for item in exported if attrs.has(item) and hasattr(item, "evolve")]
    # A Requirement is no part of a variant, and house rules have the test below.
    parts = [part for part in parts if part not in (rk.Requirement, rk.Option, rk.Choice)]
    # A field that always holds one kind of part shows through that part's own fields.
    wanted = {f"{p.__name__}.{f.name}" for p in parts for f in fields(p) if f.type not in parts}
    wanted |= {f"OneSuit.{name}" for name in ("key", "description", "least", "most", "suit")}
    shown = set().union(*(changes(variant)[0] for variant in VARIED))
    # No text that is tried is a path, and accepted findings are lint's and no rule of the game.
    paths = {"ByRound.field", "ByPlayers.field", "ByTotal.field", "ByOpenings.field"}
    assert wanted - shown == {"Variant.house_rules", "Variant.accepted", *paths, *WORDS}


PACKS = rk.Option("packs", "How many packs.", field="deck.packs", least=1, most=4)
SIZE = rk.Option("size", "Small or big.", choices=[rk.Choice("small", {"deck.packs": 1})])


@pytest.mark.parametrize(
    ("option", "change"),
    [
        (PACKS, {"name": "decks"}),
        (PACKS, {"description": "The packs."}),
        (PACKS, {"field": "deck.jokers"}),
        (PACKS, {"least": 2}),
        (PACKS, {"most": 5}),
        (SIZE, {"choices": [rk.Choice("tiny", {"deck.packs": 1})]}),
        (SIZE, {"choices": [rk.Choice("small", {"deck.packs": 2})]}),
    ],
)
def test_a_changed_house_rule_is_a_difference(option, change):
    old = rk.Variant(name="game", house_rules=[option])
    new = old.evolve(house_rules=[option.evolve(**change)])
    headings = [section.heading for section in rule_differences(old, new).sections]
    assert f"House rule / {option.name}" in headings
