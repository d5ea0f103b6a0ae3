"""The PettingZoo environment of every variant, shipped and generated, at length. Not for CI."""

import contextlib
import io
import signal
import warnings
from collections import Counter
from functools import partial

from pettingzoo.test import api_test, seed_test

import rummykit as rk
from benchmarks.mixed_rules import MOST_SECONDS, TooSlow, generated, give_up
from benchmarks.report import Row
from rummykit import rl
from tests.rl.fields import check_fields
from tests.rl.playing import (
    PLAYABLE,
    check_every_move_is_reached_once,
    check_hidden_cards_do_not_show,
    positions,
)

VARIANTS = 100
MOVES_IN_A_SHIPPED_MATCH = 150
MOVES_IN_A_GENERATED_MATCH = 30
LONGEST_LIST = 100
"""Each way through the masks spells the whole list anew, so longer lists take too long."""


def check(variant, players, moves, cycles, tally):
    make_env = partial(rl.env, variant, players, reward="points")
    with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="error"):
        for episode in ("round", "match"):
            api_test(make_env(episode=episode), **cycles)
            seed_test(partial(make_env, episode=episode), **cycles)
    env = make_env(most_moves=1)
    for game in positions(variant, players, moves):
        seat, listed = game.move_count % game.players, game.legal_actions(game.to_act[0])
        if check_hidden_cards_do_not_show(env, game, seat):
            tally["pairs of games alike to a seat"] += 1
        env.reset(options={"game": game})
        check_fields(env, f"player_{seat}")
        if len(listed) <= LONGEST_LIST:
            check_every_move_is_reached_once(env, game)
            tally["moves reached"] += len(listed)
    tally["pass"] += 1


def row(work, tally):
    measured = ", ".join(f"{number:,} {what}" for what, number in tally.items())
    return Row(work, measured, "no fault", not tally["fail"])


def shipped():
    """PettingZoo's tests run for their full number of cycles."""
    tally = Counter()
    for name in PLAYABLE:
        try:
            check(rk.get_variant(name), None, MOVES_IN_A_SHIPPED_MATCH, {}, tally)
        except Exception as error:
            tally["fail"] += 1
            yield Row(name, repr(error), "no fault", False)
    yield row("environments of the shipped games", tally)


def of_generated(count):
    signal.signal(signal.SIGVTALRM, give_up)
    tally = Counter()
    for at, variant in enumerate(generated(count)):
        counts = variant.play.players.allowed
        players = counts[at % len(counts)]
        signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS, 1)
        try:
            check(variant, players, MOVES_IN_A_GENERATED_MATCH, {"num_cycles": 20}, tally)
        except TooSlow:
            tally[f"not finished in {MOST_SECONDS} s"] += 1
        except Exception as error:
            if "No agent had a choice" in str(error):
                tally["refused, as every move is forced"] += 1
                continue
            tally["fail"] += 1
            yield Row(
                f"variant {at}", f"{error!r}\n{rk.export_variant(variant)}", "no fault", False
            )
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    yield row("environments of generated variants", tally)


def run(count=VARIANTS):
    yield from shipped()
    yield from of_generated(count)
