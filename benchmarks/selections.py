"""What a screen is told, against the judge, over rounds of every game. Not for CI."""

import time
from random import Random
from statistics import median

import rummykit as rk
from benchmarks.report import Row, playable_variants
from benchmarks.soak import with_openings_and_claims
from tests.play.selecting import check_every_selection, check_is_offered

ROUNDS = 5
SMALL_HAND = 6
"""Every choice of cards is tried from a hand no larger."""
MOVES_TRIED = 5
RANDOM_SHARE = 0.3
"""Random moves make the large hands and odd tables that a bot would not."""


def run(rounds=ROUNDS):
    for variant in (*playable_variants(), *with_openings_and_claims()):
        try:
            yield Row(variant.name, checked(variant, rounds), "no fault", True)
        except AssertionError as error:
            yield Row(variant.name, str(error), "no fault", False)


def checked(variant, rounds):
    rng, bot = Random(variant.name), rk.get_bot("greedy", seed=0)
    times, small_hands = [], 0
    for seed in range(rounds):
        game = rk.Game.start(variant, seed=seed)
        while not game.results:
            seat = game.to_act[0]
            view = game.view(seat)
            moves = view.legal_actions()
            for count in (0, 1):
                start = time.process_time()
                view.select(rng.sample(view.hand, min(count, len(view.hand))))
                times.append(1000 * (time.process_time() - start))
            for move in rng.sample(moves, min(MOVES_TRIED, len(moves))):
                check_is_offered(view, move)
            if len(view.hand) <= SMALL_HAND:
                check_every_selection(game, seat)
                small_hands += 1
            is_random = rng.random() < RANDOM_SHARE
            game = game.play(seat, rng.choice(moves) if is_random else bot.choose(view))
    return (
        f"{len(times) // 2:,} positions, {small_hands:,} by brute force; "
        f"a selection takes {median(times):.2f} ms, at worst {max(times):.0f} ms"
    )
