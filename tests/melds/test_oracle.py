"""The judge agrees with brute force, over generated rules and generated cards."""

from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

import rummykit as rk
from tests.melds.generate import some_addition, some_cards, some_variant, with_pins
from tests.melds.oracle import Oracle
from tests.melds.truth import assert_true
from tests.sizes import sized

HANDS = 8
SOURCES = st.randoms(use_true_random=True)
BURACOS = [name for name in rk.variant_names() if name.startswith("bur")]


def agree_on_a_new_meld(rng, variant, oracle):
    cards = with_pins(rng, variant, some_cards(rng, variant))
    verdict, readings = variant.check_meld(cards), variant.readings(cards)
    legal = {laid.meld: laid for laid in oracle.readings(cards)}

    assert variant.check_meld(" ".join(map(str, rng.sample(cards, len(cards))))) == verdict
    assert bool(verdict) == bool(readings) == bool(legal)
    if not verdict:
        assert_true(verdict.violation, oracle, cards)
        return verdict
    assert verdict.meld == readings[0]
    assert len(set(readings)) == len(readings)
    ratings = [oracle.rating(legal[meld]) for meld in readings]
    assert ratings == sorted(ratings)
    assert best_of_each_spot(oracle, map(legal.get, readings)) == best_of_each_spot(
        oracle, legal.values()
    )
    for meld in readings:
        assert_reads_back(variant, meld)
    return verdict


def assert_reads_back(variant, meld):
    """The text is of this meld, or of the same layout in another shape."""
    read = variant.parse_meld(str(meld))
    assert variant.parse_meld(meld) == meld
    assert read == meld or (read.kind != meld.kind and Counter(read.pinned) == Counter(meld.pinned))


def best_of_each_spot(oracle, layouts):
    worst_first = sorted(layouts, key=oracle.rating, reverse=True)
    return {(laid.shape, laid.spot): oracle.rating(laid) for laid in worst_first}


def agree_on_an_addition(rng, variant, oracle):
    tries = (oracle.layouts(some_cards(rng, variant)) for _ in range(3))
    if not (bases := next(filter(None, tries), None)):
        return None
    base = rng.choice(bases)
    if isinstance(base.shape, rk.Set):
        base = base._replace(cards=variant.parse_meld(base.meld).cards)
    assert_reads_back(variant, base.meld)
    cards = with_pins(rng, variant, some_addition(rng, variant, base.meld), base.cards)
    verdict = variant.check_addition(base.meld, cards)
    legal = {laid.meld: (laid, freed) for laid, freed in oracle.additions(base, cards)}

    assert variant.check_addition(base.meld, cards[::-1]) == verdict
    if variant.parse_meld(str(base.meld)) == base.meld:
        assert variant.check_addition(str(base.meld), cards) == verdict
    assert bool(verdict) == bool(legal)
    if not verdict:
        assert_true(verdict.violation, oracle, cards, base)
        return verdict
    laid, freed = legal[verdict.meld]
    assert oracle.rating(laid, base) == min(oracle.rating(new, base) for new, _ in legal.values())
    assert Counter(verdict.freed) == Counter(freed)
    assert_reads_back(variant, verdict.meld)
    return verdict


def compare(agree, rng, variant):
    oracle = Oracle(variant)
    return [agree(rng, variant, oracle) for _ in range(HANDS)]


@settings(max_examples=sized(100, 200))
@given(SOURCES)
def test_new_melds_read_as_brute_force_reads_them(rng):
    compare(agree_on_a_new_meld, rng, some_variant(rng))


@settings(max_examples=sized(100, 200))
@given(SOURCES)
def test_additions_end_as_brute_force_ends_them(rng):
    compare(agree_on_an_addition, rng, some_variant(rng))


@settings(max_examples=60)
@given(
    SOURCES, st.sampled_from(BURACOS), st.sampled_from([agree_on_a_new_meld, agree_on_an_addition])
)
def test_every_buraco_agrees_with_brute_force(rng, name, agree):
    compare(agree, rng, rk.get_variant(name))


def test_generated_cards_are_often_legal_and_often_not():
    rng = Random(0)
    variants = [some_variant(rng) for _ in range(200)]
    legal = sum(bool(variant.check_meld(some_cards(rng, variant))) for variant in variants)
    assert 50 < legal < 150
