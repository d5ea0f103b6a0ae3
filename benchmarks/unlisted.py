"""Resigning and taking back at random moments, under the conformance checks. Not for CI."""

from collections import Counter, defaultdict
from random import Random

import rummykit as rk
from benchmarks.mixed_rules import generated
from benchmarks.report import Row, playable_variants
from benchmarks.soak import with_openings_and_claims
from rummykit.testing import ConformanceError
from rummykit.testing.conformance.unlisted import UnlistedCheck
from rummykit.testing.policies import eager

MOMENTS = 100
MOMENTS_IN_A_MATCH = 5
MOVES_IN_A_MATCH = 200
MOST_MOVES_AFTER = 16


def any_player(game, seat, actions, chance):
    """Each bot, and the quiet move, has to cope with a table that someone has left."""
    view, player = game.view(seat), chance.choice([*rk.bot_names(), "quiet", "eager"])
    if player == "eager":
        return eager(game, seat, actions, chance)
    return rk.quiet_move(view) if player == "quiet" else rk.get_bot(player, seed=1).choose(view)


def moments(variant, players, chance):
    """Choose a phase first, so that a rare question is not lost among the turns."""
    game, by_phase = rk.Game.start(variant, players, seed=chance.getrandbits(32)), defaultdict(list)
    while not game.is_over and game.move_count < MOVES_IN_A_MATCH:
        by_phase[game.view().phase].append(game)
        seat = chance.choice(game.to_act)
        listed = game.legal_actions(seat)
        is_eager = chance.random() < 0.8
        game = game.play(
            seat, eager(game, seat, listed, chance) if is_eager else chance.choice(listed)
        )
    for _ in range(MOMENTS_IN_A_MATCH if by_phase else 0):
        yield chance.choice(chance.choice(list(by_phase.values())))


def interrupted(game, chance, seen):
    """Have seats resign one after another, until the match is over or three have."""
    check, start = UnlistedCheck(game, chance.getrandbits(32)), game.move_count
    for _ in range(3):
        if not game.is_over:
            seen["phase", game.view().phase] += 1
            before = chance.choice([0, 0, 4])
            game = check.interrupt(any_player, before, chance.randrange(MOST_MOVES_AFTER))
    seen.update(move.action.kind for move in game.moves[start:])
    seen["moves"] += game.move_count - start


def row(work, variants, matches):
    seen = Counter()
    for variant in variants:
        counts = variant.play.players.allowed
        for match in range(matches):
            chance, players = Random(f"{variant.name} {match}"), counts[-1 - match % len(counts)]
            try:
                for game in moments(variant, players, chance):
                    interrupted(game, chance, seen)
            except ConformanceError as error:
                where = f"{variant.name}, match {match}: {error.game!r}"
                fault = f"{error.broken}: {error.detail} In {where}"
                return Row(work, fault, "no fault", False)
    phases = len([key for key in seen if key[0] == "phase"])
    measured = (
        f"{seen['resign']:,} resignations and {seen['take-back']:,} take-backs "
        f"in {seen['moves']:,} moves, from {phases} phases"
    )
    return Row(work, measured, "no fault", True)


def run(count=MOMENTS):
    shipped = playable_variants()
    for variant in (*shipped, *with_openings_and_claims()):
        yield row(variant.name, [variant], max(1, count // MOMENTS_IN_A_MATCH))
    yield row("generated variants", generated(count), 1)
