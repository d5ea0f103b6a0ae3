import json
import sys
import tomllib
from typing import TYPE_CHECKING

import attrs
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

import rummykit as rk
from rummykit.files import variant_from_dict, variant_to_dict
from tests.files.helpers import Flush
from tests.sizes import sized

if TYPE_CHECKING:
    from numbers import Integral

    from rummykit import Deck

NAMES = st.sampled_from(["none", "NONE", "\\none", "inherit", "type", "a.b", "Run", "k", "七"])
NAMES |= st.text("aé\"'\\ #=[", min_size=1, max_size=4).filter(str.strip)
SMALL = st.integers(1, 9)
RANKS = st.sampled_from(["A", "a", "2", 7, "j", "T"])
SHAPES = st.one_of(
    st.builds(rk.Run, key=NAMES, ace=st.sampled_from(["low", "wrap"])),
    st.builds(rk.Set, key=NAMES, barred=st.lists(RANKS, max_size=2)),
    st.builds(Flush, st.integers(3, 6)),
)
DEALS = st.builds(rk.Deal, cards=SMALL | st.fixed_dictionaries(dict.fromkeys([2, 3, 4], SMALL)))
NEEDS = st.lists(st.builds(rk.Need, clean=st.none() | st.booleans()), max_size=2)
SHARED = {
    "players": st.sampled_from([rk.Players(), rk.Players(counts=[2]), rk.Players(teams=True)]),
    "deal": DEALS,
    "settlement": st.sampled_from([rk.Collect(), rk.Stakes(), rk.HandPayment(), rk.Penalties()]),
}
GOING_OUT = st.one_of(
    st.builds(rk.EmptyHand, needs=NEEDS, pots=st.sampled_from([None, rk.Pots()])),
    st.builds(rk.MeldAll, needs=NEEDS),
    st.builds(rk.Knock, most_deadwood=st.none() | SMALL, wins_match=st.none() | st.just(rk.Need())),
)
DECKS = [
    rk.Deck.french(packs=2),
    rk.Deck.french(packs=3, jokers=2),
    rk.Deck.french(packs=3).evolve(suits=[rk.Suit("none", "x"), rk.Suit("Run", "y", glyphs=["★"])]),
]


def choices(path, values):
    pairs = st.lists(st.tuples(NAMES | SMALL | st.booleans(), values), min_size=1, max_size=2)
    return pairs.map(lambda pairs: [rk.Choice(value, {path: new}) for value, new in pairs])


@st.composite
def variants(draw):
    try:
        play = draw(
            st.none()
            | st.builds(rk.CentreCard, **SHARED)
            | st.builds(rk.DrawDiscard, going_out=GOING_OUT, **SHARED)
        )
        rules = [
            rk.Option("none", draw(NAMES), field="Deck.packs", most=draw(st.none() | SMALL)),
            rk.Option("inherit", "x", choices=draw(choices("melds.wilds.rank", st.none() | NAMES))),
        ]
        if play:
            sizes = DEALS.map(lambda deal: deal.cards)
            rules.append(rk.Option("hand", "x", choices=draw(choices("play.deal.cards", sizes))))
        shapes = draw(st.lists(SHAPES, min_size=1, max_size=3, unique_by=lambda shape: shape.key))
        kinds = st.sampled_from([None, *(shape.key for shape in shapes)])
        return rk.Variant(
            name=draw(NAMES),
            description=draw(NAMES | st.just("two\nlines")),
            deck=draw(st.sampled_from(DECKS)),
            melds=rk.MeldRules(shapes=shapes, wilds=rk.Wilds(rank=draw(st.none() | RANKS))),
            scoring=rk.Scoring(
                cards=draw(st.dictionaries(RANKS, SMALL, max_size=2)),
                other=draw(SMALL),
                bonuses=draw(st.lists(st.builds(rk.Bonus, NAMES, SMALL, kind=kinds), max_size=2)),
            ),
            play=play,
            house_rules=draw(st.lists(st.sampled_from(rules), unique=True)),
        )
    except rk.DefinitionError:
        reject()


def assert_reads_back(variant):
    data = json.loads(json.dumps(variant_to_dict(variant)))
    assert data == variant_to_dict(variant)
    assert variant_from_dict(data, shapes=[Flush]) == variant
    for format in ("toml", "json"):
        text = rk.export_variant(variant, format=format)
        assert rk.parse_variant(text, shapes=[Flush]) == variant


@pytest.mark.parametrize("name", rk.variant_names())
def test_every_shipped_variant_reads_back_equal(name):
    assert_reads_back(rk.get_variant(name))


@settings(max_examples=sized(30, 60))
@given(variants())
def test_generated_variants_read_back_equal(variant):
    assert_reads_back(variant)


def test_data_holds_every_field_so_that_defaults_may_change():
    data = variant_to_dict(rk.Variant(name="x", play=rk.DrawDiscard()))
    assert data["format"] == 2
    assert data["play"]["match"] == attrs.asdict(rk.Match())
    assert data["play"]["going_out"]["table"] == json.loads(json.dumps(attrs.asdict(rk.Table())))
    assert len(data["deck"]["ranks"]) == 13


def test_an_export_names_its_deck_and_leaves_out_the_defaults():
    variant = rk.Variant(name="x", deck=rk.Deck.tiles(), play=rk.DrawDiscard(drop=rk.Drop()))
    assert tomllib.loads(rk.export_variant(variant)) == {
        "format": 2,
        "name": "x",
        "deck": {"type": "tiles"},
        "play": {"type": "draw-discard", "drop": {"first_turn": 20, "later": 40}},
    }


def test_an_unknown_format_is_refused():
    with pytest.raises(rk.RummyError, match="'toml' or 'json', not 'yaml'"):
        rk.export_variant(rk.Variant(name="x"), format="yaml")


class OwnRun(rk.Run):
    pass


class OwnSuit(rk.Suit):
    pass


class OwnVariant(rk.Variant):
    pass


@pytest.mark.parametrize(
    ("variant", "reason"),
    [
        (
            rk.Variant(name="x", melds=rk.MeldRules(shapes=[OwnRun()])),
            "OwnRun is a subclass of Run",
        ),
        (
            rk.Variant(
                name="x", deck=rk.Deck(ranks=[1, 2, 3], suits=[OwnSuit("suns", "s")], packs=3)
            ),
            "OwnSuit is a subclass of Suit",
        ),
        (OwnVariant(name="x"), "OwnVariant is a subclass of Variant"),
    ],
)
def test_a_subclass_is_not_exported_as_its_parent(variant, reason):
    with pytest.raises(rk.DefinitionError, match=reason):
        rk.export_variant(variant)


def test_a_game_with_a_subclass_has_no_record():
    variant = rk.get_variant("rummy").evolve(melds=rk.MeldRules(shapes=[OwnRun(), rk.Set()]))
    game = rk.Game.start(variant, 2, seed=1)
    with pytest.raises(rk.DefinitionError, match="OwnRun is a subclass of Run"):
        rk.Record.of(game).to_json()


@pytest.mark.parametrize("form", ["toml", "json"])
def test_a_file_too_large_to_load_is_not_exported(form):
    def with_names_of(letter):
        bonuses = [rk.Bonus(name=f"{at}{letter * 1_990}", points=1) for at in range(300)]
        return rk.Variant(name="x", scoring=rk.Scoring(bonuses=bonuses))

    plain = with_names_of("e")
    assert rk.parse_variant(rk.export_variant(plain, format=form).encode()) == plain
    with pytest.raises(rk.DefinitionError, match=r"cannot be exported.* at most 1,000,000 bytes"):
        rk.export_variant(with_names_of("é"), format=form)


@pytest.mark.skipif(sys.version_info < (3, 14), reason="Annotations are evaluated at once.")
def test_a_shape_may_be_annotated_with_names_imported_only_for_type_checking():
    class Annotated(Flush):
        def __init__(self, size: Integral = 5):
            super().__init__(size)

        def accepts(self, cards, deck: Deck):
            return super().accepts(cards, deck)

    variant = rk.Variant(name="x", melds=rk.MeldRules(shapes=[Annotated(4)]))
    assert rk.parse_variant(rk.export_variant(variant), shapes=[Annotated]) == variant
