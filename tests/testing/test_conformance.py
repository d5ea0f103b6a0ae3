import pickle
import random
from functools import cache

import pytest

import rummykit as rk
from rummykit.testing import ConformanceError, check_variant, lint
from tests.play.table import play_at_random
from tests.sizes import DISTINCT_GAMES, IS_LONG, sized
from tests.testing.shapes import (
    Crashing,
    Forgetful,
    Moody,
    Pair,
    Remembering,
    Unequal,
    with_shape,
)
from tests.testing.variants import VARIANTS

GIN = rk.get_variant("gin-rummy")
UNDER_EVERY_POLICY = {
    "buraco-open": 2,
    "buraco-closed": 4,
    "conquian": 2,
    "conquian-mexican": None,
    "paco-traditional": 2,
    "gin-rummy": 2,
    "rummy": 2,
    "indian-rummy": 3,
    "chinchon": 4,
}
"""Games and numbers of players that reach the endings of their families. None is each number."""


@cache
def report_of(name):
    """Play five rounds, one for each policy, or else one round at the largest table."""
    variant = rk.get_variant(name)
    if IS_LONG:
        return check_variant(variant)
    if name in UNDER_EVERY_POLICY:
        return check_variant(variant, players=UNDER_EVERY_POLICY[name])
    return check_variant(variant, rounds=1, players=variant.play.players.allowed[-1])


def reached(*reports):
    return {key for report in reports for key in (*report.endings, *report.reached)}


@pytest.mark.parametrize("name", DISTINCT_GAMES)
def test_shipped_variant_conforms(name):
    report = report_of(name)
    assert report.melds >= 30
    assert report.rounds == sum(report.endings.values()) > 0


def test_suite_plays_each_number_of_players_unless_given_one():
    assert (report_of("conquian").rounds, report_of("conquian-mexican").rounds) == (5, 10)


@pytest.mark.parametrize("name", DISTINCT_GAMES)
def test_shipped_variant_deals_and_plays_at_each_number_of_players(name):
    variant = rk.get_variant(name)
    for players in variant.play.players.allowed:
        game = play_at_random(rk.Game.start(variant, players, seed=1), 2 * players + 2)
        view = game.view(players - 1)
        assert view.sample(1).view(players - 1) == view


@pytest.mark.parametrize(
    ("family", "expected"),
    [
        ("bur", "direct-pot indirect-pot pot-to-stock closed-take"),
        ("bur", "melded-out discarded-out stock-out stalled"),
        ("conquian", "melded-out stock-out forced-by-challenge forced-directly forced-discard"),
        ("paco-traditional", "melded-out forced-directly"),
        ("gin", "knock gin stock-out stalled lay-off"),
        ("rummy", "discarded-out refill"),
        ("indian", "melded-out drop last-player"),
        ("chinchon", "knock refill"),
    ],
)
def test_suite_reaches_the_endings_of_each_family(family, expected):
    reports = [report_of(name) for name in DISTINCT_GAMES if name.startswith(family)]
    assert set(expected.split()) <= reached(*reports)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("opening", "opening discarded-out"),
        ("closed-opening", "opening closed-take"),
        ("buying", "buy stalled"),
        ("contract", "opening buy"),
        ("claiming", "claim buy knock stalled"),
        ("reshuffled", "refill"),
        ("turned-over", "refill"),
        ("one-set-a-rank", "discarded-out"),
        ("one-meld-a-turn", "discarded-out"),
    ],
)
def test_rules_that_no_shipped_game_has_conform_and_are_reached(name, expected):
    rounds = sized(4 if "stalled" in expected else 2, 5)  # From seed 1, the fourth round stalls.
    assert set(expected.split()) <= reached(check_variant(VARIANTS[name], rounds=rounds, seed=1))


def test_shape_that_cannot_be_pickled_conforms_in_play():
    class Local(Pair):
        pass

    variant = with_shape(Local(same_suit=True), play=rk.DrawDiscard(deal=rk.Deal(cards=5)))
    assert check_variant(variant, rounds=1, players=2).moves


def test_suite_wins_and_draws_at_paco():
    report = check_variant(rk.get_variant("paco"), players=4)
    assert {"melded-out", "stock-out", "match-end"} <= reached(report)


def test_suite_reaches_every_ending_that_the_engine_has():
    fussy = GIN.with_options(throw_back=True, throw_backs_draw=True, last_take=True, knock_limit=25)
    chinchon = rk.get_variant("chinchon")
    going_out = chinchon.play.going_out.evolve(wins_match=rk.Need(kind="run", least=4))
    easy = chinchon.evolve(play=chinchon.play.evolve(going_out=going_out))
    tonk = rk.get_variant("tonk")
    lucky = tonk.evolve(play=tonk.play.evolve(dealt_win=rk.DealtWin(range(36, 51))))
    tiles = rk.get_variant("rummikub")
    three = tiles.play.evolve(players=rk.Players(counts=[3]))
    scarce = tiles.evolve(deck=tiles.deck.evolve(packs=1), play=three)
    reports = [
        check_variant(scarce, rounds=1, seed=4),
        check_variant(fussy, rounds=25),
        check_variant(easy, players=2),
        check_variant(lucky, rounds=10, players=3),
        check_variant(tonk, rounds=2, players=2, seed=1),
    ]
    by_the_rules = set(rk.Ending) - {rk.Ending.RESIGNED}
    assert by_the_rules <= reached(*reports, *map(report_of, DISTINCT_GAMES))


def test_same_seed_gives_the_same_report_and_leaves_global_randomness_alone():
    state = random.getstate()
    report = check_variant(GIN, rounds=1, seed=5)
    assert report == check_variant(GIN, rounds=1, seed=5) != check_variant(GIN, rounds=1, seed=6)
    assert random.getstate() == state
    assert hash(pickle.loads(pickle.dumps(report))) == hash(report)


def test_game_that_nobody_can_win_conforms_and_fails_lint():
    hopeless = GIN.evolve(play=GIN.play.evolve(going_out=rk.Knock(needs=[rk.Need(least=11)])))
    assert set(check_variant(hopeless, rounds=1).endings) == {"stock-out"}
    assert lint(hopeless)


def test_custom_shape_conforms_in_play():
    variant = with_shape(Pair(same_suit=True), play=rk.DrawDiscard(deal=rk.Deal(cards=5)))
    assert check_variant(variant, rounds=1, players=2).moves


@pytest.mark.parametrize(
    ("shape", "broken", "detail"),
    [
        (Forgetful(same_suit=True), "shape-rebuilds", "not equal to"),
        (Unequal(same_suit=True), "shape-rebuilds", "differently"),
        (Moody(), "shape-is-steady", "at one time"),
        (Remembering(), "shape-is-steady", "at one time"),
        (Crashing(), "shape-is-steady", "raised ValueError"),
    ],
)
def test_broken_shape_is_named(shape, broken, detail):
    with pytest.raises(AssertionError, match=f"^{broken}: .*{detail}") as caught:
        check_variant(with_shape(shape), seed=3)
    error = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, ConformanceError) and error.broken == broken
    assert str(error).endswith("To reproduce: check_variant(variant, seed=3)")


@pytest.mark.parametrize(
    ("variant", "arguments", "error", "message"),
    [
        ("gin-rummy", {}, TypeError, "get_variant"),
        (GIN, {"rounds": 2.0}, TypeError, "rounds"),
        (GIN, {"rounds": 0}, rk.SetupError, "at least 1"),
        (GIN, {"seed": None}, TypeError, "seed"),
        (GIN, {"seed": 2**600}, rk.SetupError, "bits"),
        (GIN, {"players": 3}, rk.SetupError, "for 2 players"),
        (rk.Variant(name="melds-only"), {"players": 4}, rk.SetupError, "cannot be played"),
    ],
)
def test_wrong_argument_is_no_conformance_failure(variant, arguments, error, message):
    with pytest.raises(error, match=message):
        check_variant(variant, **arguments)
