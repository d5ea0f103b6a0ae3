"""A long run of the conformance suite on every playable variant. Too slow for CI."""

import time
from collections import Counter

import rummykit as rk
from benchmarks.report import Row
from rummykit.testing import ConformanceError, check_variant

ROUNDS = 1_000


def run(rounds=ROUNDS):
    for variant in map(rk.get_variant, rk.variant_names()):
        if variant.play:
            yield soak(variant, rounds)


def soak(variant, rounds):
    """Share the rounds out among the numbers of players, each with deals of its own."""
    counts, start = variant.play.players.allowed, time.process_time()
    reports = []
    for at, players in enumerate(counts):
        if share := len(range(at, rounds, len(counts))):
            try:
                reports.append(
                    check_variant(variant, rounds=share, players=players, seed=at * rounds)
                )
            except ConformanceError as error:
                return Row(variant.name, str(error), "no fault", False)
    endings = sum((Counter(report.endings) for report in reports), Counter())
    moves = sum(report.moves for report in reports)
    measured = (
        f"{endings.total():,} rounds, {moves:,} moves, {time.process_time() - start:.0f} s: "
        + ", ".join(f"{ending} {count}" for ending, count in endings.most_common())
    )
    return Row(variant.name, measured, "no fault", True)
