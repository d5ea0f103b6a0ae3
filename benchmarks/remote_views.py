"""Views rebuilt from JSON, against the originals, in matches with take-backs and resigning."""

import json
from collections import Counter
from itertools import islice
from random import Random

import rummykit as rk
from benchmarks.mixed_rules import generated
from benchmarks.report import Row, playable_variants
from rummykit.render import to_svg
from rummykit.testing.policies import POLICIES

POSITIONS = 2_000
POSITIONS_IN_A_GENERATED_MATCH = 200
CHECKED_SHARE = 0.02
TAKE_BACK_SHARE = 0.2
RESIGN_SHARE = 0.002


def run(count=POSITIONS):
    for variant in playable_variants():
        yield row_for(variant.name, [variant], count)
    yield row_for("generated variants", generated(count // 50 + 1), POSITIONS_IN_A_GENERATED_MATCH)


def row_for(work, variants, count):
    phases = Counter()
    for seed, variant in enumerate(variants):
        rng = Random(seed)
        for game in chosen(islice(positions(variant, rng), count), rng):
            for seat in (*game.to_act[:1], rng.choice([None, *range(game.players)])):
                if found := differences(game, seat):
                    measured = f"{found} for seat {seat} of {game}\n{game.to_json()}"
                    return Row(work, measured, "no difference", False)
                phases[game.view().phase.value] += 1
    counts = ", ".join(f"{number:,} {phase}" for phase, number in phases.most_common())
    return Row(work, f"{phases.total():,} views: {counts}", "no difference", True)


def chosen(games, rng):
    """Yield the first game of each sort, and a share of the others."""
    sorts = set()
    for game in games:
        view = game.view()
        sort = view.phase, bool(view.resigned), bool(view.results), view.went_out is None
        if sort not in sorts or rng.random() < CHECKED_SHARE:
            sorts.add(sort)
            yield game


def positions(variant, rng):
    """Yield the games of one match after another, without end."""
    while True:
        players, policy = rng.choice(variant.play.players.allowed), rng.choice(POLICIES)
        game = rk.Game.start(variant, players, seed=rng.getrandbits(32))
        yield game
        while not game.is_over:
            seat, anyone = rng.choice(game.to_act), rng.randrange(players)
            if rng.random() < RESIGN_SHARE and game.check(anyone, "resign"):
                game = game.play(anyone, "resign")
            else:
                game = game.play(seat, policy(game, seat, game.legal_actions(seat), rng))
            yield game
            if rng.random() < TAKE_BACK_SHARE and game.can_take_back(seat):
                game = game.take_back(seat)
                yield game


def differences(game, seat):
    """Name what a client would find otherwise than the server does."""
    view = game.view(seat)
    try:
        rebuilt = rk.View.from_dict(json.loads(json.dumps(view.to_dict())), game.variant)
    except rk.SetupError as error:
        return [str(error)]
    own, other = answers(view), answers(rebuilt)
    return [question for question in own if own[question] != other[question]]


def answers(view):
    sample = view.sample(0)
    found = {"JSON": view.to_dict(), "picture": to_svg(view), "unseen": view.unseen}
    found["sample"] = sample.view(view.seat).to_dict()
    if moves := view.legal_actions():
        found |= {name: rk.get_bot(name, seed=1).choose(view) for name in rk.bot_names()}
        found |= {"hint": rk.hint(view), "quiet move": rk.quiet_move(view), "moves": moves}
        found["selection"] = view.select(view.hand[:2]).to_dict()
        found["verdicts"] = [sample.check(view.seat, move) for move in (moves[-1], "draw")]
    return found
