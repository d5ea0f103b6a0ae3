"""`score_round` and `ScorePad` beside the engine, without the costly checks of a soak."""

import time
from collections import Counter
from itertools import count
from random import Random

import rummykit as rk
from benchmarks.report import Row, playable_variants
from rummykit.testing import ConformanceError
from rummykit.testing.conformance.pads import PadCheck
from rummykit.testing.conformance.scorekeeping import check_score_round
from rummykit.testing.policies import POLICIES

ROUNDS = 1_000


def run(rounds=ROUNDS):
    for variant in playable_variants():
        yield row_for(variant, rounds)


def row_for(variant, rounds):
    counts, start = variant.play.players.allowed, time.process_time()
    endings, matches = Counter(), 0
    for seed in count():
        game = rk.Game.start(variant, counts[seed % len(counts)], seed=seed)
        try:
            game = checked_match(game, rounds - endings.total(), seed)
        except ConformanceError as error:
            return Row(variant.name, f"seed {seed}: {error}", "all agree", False)
        endings.update(result.ending.value for result in game.results)
        if game.is_over:
            matches += 1
        if endings.total() >= rounds:
            break
    measured = (
        f"{matches:,} whole matches, {endings.total():,} rounds, "
        f"{time.process_time() - start:.0f} s: "
        + ", ".join(f"{ending} {number}" for ending, number in endings.most_common())
    )
    return Row(variant.name, measured, "all agree", True)


def checked_match(game, rounds, seed):
    """Play until the match is over or has this many rounds, and return it."""
    rng, pads = Random(seed), PadCheck(game)
    check_score_round(game)
    while not game.is_over and len(game.results) < rounds:
        seat = rng.choice(game.to_act)
        policy = POLICIES[(seed + len(game.results)) % len(POLICIES)]
        action = policy(game, seat, game.legal_actions(seat), rng)
        before, game = game, game.play(seat, action)
        check_score_round(game)
        pads.follow(before, seat, action.kind, game)
    return game
