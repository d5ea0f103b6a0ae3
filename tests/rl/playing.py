"""Playing an environment as an agent would, and the checks that any position must pass."""

import random

import numpy as np

import rummykit as rk
from rummykit import rl
from rummykit.play.game import moment_of
from rummykit.testing.policies import eager

PLAYABLE = [name for name in rk.variant_names() if rk.get_variant(name).play]


def env_at(game, **terms):
    env = rl.env(game.variant, game.players, **terms)
    env.reset(seed=0, options={"game": game})
    return env


def open_choices(env):
    return np.flatnonzero(env.observe(env.agent_selection)["action_mask"]).tolist()


def open_names(env):
    return {env.choices[choice] for choice in open_choices(env)}


def choose(env, *names):
    for name in names:
        env.step(env.choices.index(name))


def make(env, *moves):
    for move in moves:
        for choice in env.spell(move):
            env.step(choice)


def play_out(env, seed=0):
    """Choose at random to the end, and return the sum of what `last` gave each agent."""
    chance, earned = random.Random(seed), dict.fromkeys(env.agents, 0.0)
    for agent in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last(observe=False)
        earned[agent] += reward
        env.step(None if terminated or truncated else chance.choice(open_choices(env)))
    return earned


def positions(variant, players, moves, seed=0):
    """Yield the games in which the seat to act has a choice, in a match of fairly sound play."""
    game, chance = rk.Game.start(variant, players, seed=seed), random.Random(seed)
    while not game.is_over and game.move_count < moves:
        seat = game.to_act[0]
        actions = game.legal_actions(seat)
        if len(actions) > 1:
            yield game
        is_careless = chance.random() < 0.2
        move = chance.choice(actions) if is_careless else eager(game, seat, actions, chance)
        game = game.play(seat, move)


def reachable(env, game, chosen=()):
    """Yield the move at the end of each way through the masks. It needs ``most_moves=1``."""
    env.reset(options={"game": game})
    for choice in chosen:
        env.step(choice)
    if env.game is not game:
        yield moment_of(env.game).attempt.action
        return
    observation = env.observe(env.agent_selection)
    assert env.observation_space(env.agent_selection).contains(observation)
    choices = open_choices(env)
    assert len(choices) > 1, "A forced choice was not skipped."
    for choice in choices:
        yield from reachable(env, game, (*chosen, choice))


def check_every_move_is_reached_once(env, game):
    listed = game.legal_actions(game.to_act[0])
    assert sorted(map(str, reachable(env, game))) == sorted(map(str, listed))


def check_hidden_cards_do_not_show(env, game, seat):
    """Return whether the two games that gave this seat one observation really differ."""
    agent, twin = f"player_{seat}", game.view(seat).sample(1)
    if len(twin.legal_actions(twin.to_act[0])) < 2:
        return False  # With other cards, that seat's move is forced, and would be played at once.
    observations = []
    for each in (game, twin):
        env.reset(options={"game": each})
        observations.append(env.observe(agent))
    np.testing.assert_equal(*observations)
    return any(game.view(other).hand != twin.view(other).hand for other in range(game.players))
