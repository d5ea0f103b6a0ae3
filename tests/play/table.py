"""Short ways to set up a position and play from it."""

import random

import rummykit as rk


def position(name, hands, *, options=None, **given):
    variant = rk.get_variant(name) if isinstance(name, str) else name
    return rk.Game.from_position(
        variant.with_options(**options or {}), hands=hands, seed=1, **given
    )


def play(game, *actions):
    for action in actions:
        game = game.play(game.to_act[0], action)
    return game


def listed(game):
    return [str(action) for action in game.legal_actions(game.to_act[0])]


def refusal(game, action):
    """Return the code with which the seat to act is refused, or None."""
    verdict = game.check(game.to_act[0], action)
    return None if verdict else verdict.violation.code


def text(cards):
    return " ".join(map(str, cards))


def lines(score):
    return [(item.code, item.points) for item in score.items]


def play_at_random(game, moves, seed=0):
    chance = random.Random(seed)
    while not game.is_over and game.move_count < moves:
        seat = game.to_act[0]
        actions = game.legal_actions(seat)
        game = game.play(seat, actions[int(chance.random() * len(actions))])
    return game
