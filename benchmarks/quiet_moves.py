"""Quiet moves from every position of random matches, shipped and generated. Not for CI."""

from collections import Counter

import rummykit as rk
from benchmarks.mixed_rules import generated
from benchmarks.report import Row, playable_variants
from tests.bots.timing_out import MOST_CALLS, timeouts

VARIANTS = 300
MOVES_IN_A_SHIPPED_MATCH = 3_000
MOVES_IN_A_GENERATED_MATCH = 150


def row(work, matches, moves):
    seen = Counter()
    for seed, (variant, players) in enumerate(matches):
        try:
            seen.update(timeouts(rk.Game.start(variant, players, seed=seed), moves, seed))
        except (AssertionError, rk.RummyError) as error:
            measured = f"{error!r} with {players} players, seed {seed}"
            return Row(work, f"{measured}\n{rk.export_variant(variant)}", "no fault", False)
    phases, most = {phase for phase, _ in seen}, max(calls for _, calls in seen)
    measured = f"{seen.total():,} positions in {len(phases)} phases; at most {most} moves a turn"
    return Row(work, measured, f"{MOST_CALLS} moves", True)


def run(count=VARIANTS):
    shipped = playable_variants()
    matches = [(variant, None) for variant in shipped]
    yield row("quiet moves in the shipped games", matches, MOVES_IN_A_SHIPPED_MATCH)
    matches = [(variant, variant.play.players.allowed[-1]) for variant in generated(count)]
    yield row("quiet moves in generated variants", matches, MOVES_IN_A_GENERATED_MATCH)
