"""`python -m benchmarks environments` runs these at length, and on generated variants too."""

from functools import cache, partial

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import rummykit as rk
from examples.panguingue import PANGUINGUE
from rummykit import rl
from tests.rl.fields import check_fields
from tests.rl.playing import (
    PLAYABLE,
    check_every_move_is_reached_once,
    check_hidden_cards_do_not_show,
    positions,
)

VARIANTS = {name: rk.get_variant(name) for name in PLAYABLE} | {"a user's own": PANGUINGUE}
pytestmark = pytest.mark.parametrize("name", VARIANTS)


@cache
def sampled(name):
    """Return an environment, and a short list of moves for each mix of kinds that came up."""
    by_kinds = {}
    for game in positions(VARIANTS[name], None, moves=50):
        actions = game.legal_actions(game.to_act[0])
        if len(actions) <= 25:
            by_kinds[frozenset(action.kind for action in actions)] = game
    return rl.env(VARIANTS[name], most_moves=1), list(by_kinds.values())[-4:]


@pytest.mark.filterwarnings("error")
def test_it_passes_pettingzoos_own_tests(name):
    make_env = partial(rl.env, VARIANTS[name], most_moves=6)
    api_test(make_env(), num_cycles=10)
    seed_test(make_env, num_cycles=3)


def test_the_choices_reach_each_listed_move_and_no_other(name):
    env, games = sampled(name)
    assert games
    assert len(env.choices) < 200
    for game in games:
        check_every_move_is_reached_once(env, game)


def test_games_that_differ_only_in_hidden_cards_give_equal_observations(name):
    env, games = sampled(name)
    differ = [check_hidden_cards_do_not_show(env, games[-1], seat) for seat in (0, 1)]
    assert any(differ)


def test_a_view_read_from_json_gives_a_policy_the_same_observation(name):
    env, games = sampled(name)
    env.reset(options={"game": games[-1]})
    seen = []

    def policy(observation):
        seen.append(observation)
        return observation["action_mask"].argmax()

    data = env.view(env.agent_selection).to_dict()
    env.as_bot(policy).choose(rk.View.from_dict(data, VARIANTS[name]))
    np.testing.assert_equal(seen[0], env.last()[0])


def test_the_fields_say_what_the_view_says(name):
    env, games = sampled(name)
    env.reset(options={"game": games[-1]})
    assert {"hand", "known", "phase"} < check_fields(env, env.agents[-1])
