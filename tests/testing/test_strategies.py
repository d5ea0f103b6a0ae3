import subprocess
import sys
from collections import Counter, defaultdict
from functools import cache
from random import Random

import attrs
import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

import rummykit as rk
from rummykit.definition import compiled_of
from rummykit.testing import check_variant, lint, strategies
from rummykit.testing.strategies.choosing import Chooser
from tests.sizes import sized
from tests.testing.shapes import Pair, with_shape

BURACO = rk.get_variant("buraco-closed")
VARIANTS = [*map(rk.get_variant, ["buraco-closed", "paco", "canasta"]), with_shape(Pair())]
NOBODY_GOES_OUT = {
    *("stock-out", "stalled", "thrown-back", "last-player"),
    *("call", "dealt-win", "dealt-tie"),
}
FEW = settings(max_examples=25)


def is_supplied(variant, cards):
    return Counter(cards) <= Counter(variant.deck.cards)


def drawn(strategy, count):
    found = []
    settings(max_examples=count, phases=[Phase.generate])(
        given(strategy)(lambda value: found.append(value))
    )()
    return found


@cache
def generated():
    return drawn(strategies.variants(shapes=[Pair()]), sized(128, 400))


@pytest.mark.parametrize("variant", VARIANTS, ids=repr)
def test_cards_come_from_one_deck(variant):
    for cards in drawn(strategies.cards(variant, min_size=20, max_size=30), 10):
        assert 20 <= len(cards) <= 30 and is_supplied(variant, cards)


@pytest.mark.parametrize("variant", VARIANTS, ids=repr)
def test_melds_are_legal_and_of_every_shape(variant):
    melds = drawn(strategies.melds(variant), 40)
    assert all(meld in variant.readings(meld.cards) for meld in melds)
    assert {meld.kind for meld in melds} == {shape.key for shape in variant.melds.shapes}
    assert all(meld.is_clean for meld in melds) == (not variant.deck.jokers)


def test_melds_shrink_to_the_simplest():
    meld = find(strategies.melds(BURACO), lambda meld: len(meld) >= 7)
    assert len(meld) == 7 and meld.is_clean


@pytest.mark.parametrize("variant", VARIANTS, ids=repr)
@FEW
@given(data=st.data())
def test_near_miss_is_one_change_from_a_meld(variant, data):
    cards = data.draw(strategies.near_misses(variant))
    assert cards and is_supplied(variant, cards) and not variant.check_meld(cards)
    shorter = [cards[:at] + cards[at + 1 :] for at in range(len(cards))]
    others = [(), *((card,) for card in dict.fromkeys(variant.deck.cards))]
    assert any(variant.check_meld(kept + new) for kept in (cards, *shorter) for new in others)


def test_games_are_in_progress_at_any_number_of_players():
    games = drawn(strategies.games(rk.get_variant("chinchon"), max_moves=60), 25)
    assert not any(game.is_over for game in games)
    assert {game.players for game in games} == {2, 3, 4}
    assert 30 < max(game.move_count for game in games) <= 60


def test_games_stop_short_of_the_end_of_the_match():
    short = rk.get_variant("conquian").with_options(rounds=1)
    assert all(game.to_act for game in drawn(strategies.games(short, players=2), 8))


def evenly_drawn(monkeypatch, count):
    """Hypothesis favours first values and near copies, so it meets a rare field only by luck."""
    rng = Random(0)

    def some(_, values, most, least=0):
        distinct = list(dict.fromkeys(values))
        return rng.sample(distinct, rng.randint(least, min(most, len(distinct))))

    with monkeypatch.context() as patched:
        patched.setattr(Chooser, "number", lambda _, least, most: rng.randint(least, most))
        patched.setattr(Chooser, "flag", lambda _: rng.random() < 0.5)
        patched.setattr(Chooser, "some", some)
        pairs = drawn(st.tuples(st.integers(), strategies.variants(shapes=[Pair()])), count)
    return [variant for _, variant in pairs]


def test_generated_variants_vary_every_field_of_every_part(monkeypatch):
    seen = defaultdict(set)

    def visit(value):
        if isinstance(value, tuple):
            for item in value:
                visit(item)
        elif hasattr(value, "evolve") and not isinstance(value, rk.Option):
            for name, field in attrs.asdict(value, recurse=False).items():
                seen[type(value).__name__, name].add(field)
                visit(field)

    visit((*generated(), *evenly_drawn(monkeypatch, 300)))
    # Own rules, accepted findings, translations and some keys are not generated, and a deal sets
    # the cut suit.
    fixed = {name for (_, name), values in seen.items() if len(values) < 2}
    assert fixed <= {"conditions", "accepted", "translations", "cut_suit", "key"}
    parts = {part for part, _ in seen}
    assert {"Pots", "Drop", "Difference", "CentreCard", "Need", "Opening", "Claims"} <= parts


@pytest.mark.parametrize("seed", range(0, sized(128, 400), 16))
def test_generated_variant_conforms_and_lint_raises_no_false_alarm(seed):
    variant = generated()[seed]
    players = variant.play.players.allowed[-1]
    report = check_variant(variant, rounds=2, players=players, seed=seed)
    has_one_way_out = not (variant.schedule or compiled_of(variant).facts.other_hands)
    if (
        has_one_way_out
        and len(variant.play.players.allowed) == 1
        and any(
            (fault.field.startswith("play.going_out.needs") and "never reached" not in fault.reason)
            or "nobody can open" in fault.reason
            or "no melds add up" in fault.reason
            for fault in lint(variant)
        )
    ):
        assert set(report.endings) <= NOBODY_GOES_OUT


@settings(max_examples=40)
@given(st.data())
def test_no_meld_earns_a_bonus_that_lint_calls_impossible(data):
    variant = data.draw(st.sampled_from([each for each in generated() if each.scoring.bonuses]))
    variant = variant.evolve(play=None)
    faulty = {fault.field for fault in lint(variant)}
    for meld in data.draw(st.lists(strategies.melds(variant), min_size=4, max_size=4)):
        assert f"melds.shapes.{meld.kind}" not in faulty
        for item in variant.score_meld(meld).items[1:]:
            names = [bonus.name for bonus in variant.scoring.bonuses]
            assert f"scoring.bonuses[{names.index(item.params['name'])}]" not in faulty


@pytest.mark.parametrize(
    ("build", "error"),
    [
        (lambda: strategies.melds("paco"), TypeError),
        (lambda: strategies.cards(BURACO, min_size=109), rk.SetupError),
        (lambda: strategies.cards(BURACO, min_size=5, max_size=4), rk.SetupError),
        (lambda: strategies.games(BURACO, players=3), rk.SetupError),
        (lambda: strategies.games(BURACO, max_moves="9"), TypeError),
        (lambda: strategies.games(rk.Variant(name="melds-only")), rk.SetupError),
        (lambda: strategies.variants(shapes=[Pair]), TypeError),
    ],
)
def test_wrong_argument_is_refused_before_anything_is_drawn(build, error):
    with pytest.raises(error):
        build()


def test_only_the_strategies_need_hypothesis():
    program = (
        "import sys; sys.modules['hypothesis'] = None\n"
        "import rummykit.testing; print('imported')\n"
        "import rummykit.testing.strategies"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "imported\n"
    assert "testing extra, or run: pip install hypothesis" in done.stderr
