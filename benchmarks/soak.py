"""A long run of the conformance suite on every game, and on openings and claims. Not for CI."""

import time
from collections import Counter

import rummykit as rk
from benchmarks.report import Row, playable_variants
from rummykit.testing import ConformanceError, check_variant

ROUNDS = 1_000


def run(rounds=ROUNDS):
    for variant in playable_variants():
        yield soak(variant, rounds)
    for variant in with_openings_and_claims():
        yield soak(variant, rounds)


def with_openings_and_claims():
    """Yield mixes that no shipped game has: openings with pots, and buying in other games."""
    opening = rk.Opening(points=30, needs=[rk.Need(kind="run")])
    buying, both = rk.Claims(to_buy=True), rk.Claims(to_buy=True, to_go_out=True)
    rummy, buraco = rk.get_variant("rummy"), rk.get_variant("buraco-closed")
    yield changed(buraco, "opening", going_out=opened_by(buraco, opening))
    for variant in (rummy, buraco):
        going_out = opened_by(variant, opening)
        yield changed(variant, "opening-buying", going_out=going_out, claims=buying)
    for name in ("chinchon", "paco"):
        yield changed(rk.get_variant(name), "claims", claims=both)


def opened_by(variant, opening):
    going_out = variant.play.going_out
    return going_out.evolve(table=going_out.table.evolve(opening=opening))


def changed(variant, label, **parts):
    play = variant.play.evolve(**parts)
    return variant.evolve(name=f"{variant.name}-{label}", play=play, house_rules=())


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
    matches = sum(report.reached.get("match-end", 0) for report in reports)
    measured = (
        f"{matches:,} whole matches, {endings.total():,} rounds, {moves:,} moves, "
        f"{time.process_time() - start:.0f} s: "
        + ", ".join(f"{ending} {count}" for ending, count in endings.most_common())
    )
    return Row(variant.name, measured, "no fault", True)
