"""Random gin through the PettingZoo environment, beside RLCard's. PettingZoo has no gin of its own.

Both sides deal, build an observation for each step, and count whole moves, not steps.
"""

from statistics import harmonic_mean

import rummykit as rk
from benchmarks.engine import moves_a_second, rlcard_environment
from benchmarks.report import Row
from rummykit import rl

BATCHES = 50
MOVES_IN_A_BATCH = 2_000


def our_environment(name):
    env = rl.env(rk.get_variant(name))

    def play_round(chance):
        env.reset(seed=chance.getrandbits(64))
        while True:
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                return env.game.move_count
            env.step(chance.choice(observation["action_mask"].nonzero()[0].tolist()))

    return play_round


def run():
    """They take turns, so that whatever else the machine is doing slows them all alike."""
    players = (our_environment("gin-rummy"), rlcard_environment())
    batches = [
        [moves_a_second(play_round, MOVES_IN_A_BATCH, seed) for play_round in players]
        for seed in range(BATCHES)
    ]
    gin, theirs = map(harmonic_mean, zip(*batches, strict=True))
    yield Row("random gin through rummykit.rl", f"{gin:,.0f} moves/s")
    measured = f"{theirs:,.0f} moves/s; ours is {gin / theirs:.2f}x"
    yield Row("  RLCard's environment", measured, "1x", gin >= theirs)
    buraco = moves_a_second(our_environment("buraco-closed"), BATCHES * MOVES_IN_A_BATCH)
    yield Row("random buraco-closed through rummykit.rl", f"{buraco:,.0f} moves/s")
