"""Every view, event and result of played rounds, held strictly to its JSON Schema."""

import time
from collections import Counter
from functools import cache
from itertools import count
from random import Random

import jsonschema_rs

import rummykit as rk
from benchmarks.report import Row, playable_variants
from rummykit.testing.policies import POLICIES

ROUNDS = 1_000
LONGEST_MATCH = 12
TAKE_BACK_SHARE = 0.02


def run(rounds=ROUNDS):
    for variant in playable_variants():
        yield row_for(variant, rounds)


def row_for(variant, rounds):
    seen, start = Counter(), time.process_time()
    for name, data in played(variant, rounds):
        if found := faults(name, data):
            return Row(variant.name, f"{name}: {found[0]}", "all valid", False)
        seen[name] += 1
    counts = ", ".join(f"{number:,} {name}s" for name, number in seen.items())
    return Row(variant.name, f"{counts}, {time.process_time() - start:.0f} s", "all valid", True)


def faults(name, data):
    """Say where data strays from its schema. Here a key that it does not declare is a fault."""
    errors = _strict_validator(name).iter_errors(data)
    return [f"{'.'.join(map(str, each.instance_path))}: {each.message}" for each in errors]


@cache
def _strict_validator(name):
    schema = rk.json_schema(name)
    for each in (schema, *schema.get("$defs", {}).values()):
        if "properties" in each:
            each["additionalProperties"] = False
    return jsonschema_rs.validator_for(schema)


def played(variant, rounds):
    """Yield a schema's name and the data for it, over matches at each number of players."""
    counts = variant.play.players.allowed
    for seed in count():
        game = rk.Game.start(variant, counts[seed % len(counts)], seed=seed)
        game = yield from _match(game, min(rounds, LONGEST_MATCH), seed)
        rounds -= len(game.results)
        if rounds <= 0:
            return


def _match(game, rounds, seed):
    """Yield the data of up to this many rounds. If the match is not over then, a seat resigns."""
    rng, audience = Random(seed), (None, *range(game.players))
    while not game.is_over and len(game.results) < rounds:
        yield from (("view", game.view(seat).to_dict()) for seat in audience)
        seat = rng.choice(game.to_act)
        policy = POLICIES[(seed + len(game.results)) % len(POLICIES)]
        action = policy(game, seat, game.legal_actions(seat), rng)
        yield "action", action.to_dict()
        game = game.play(seat, action)
        if rng.random() < TAKE_BACK_SHARE and game.can_take_back(seat):
            game = game.take_back(seat)
    last = game if game.is_over else game.play(game.to_act[0], "resign")
    for seat in audience:
        yield from (("view", each.view(seat).to_dict(memory=True)) for each in (game, last))
        yield from (("event", event.to_dict()) for event in last.events(seat))
    yield from (("result", result.to_dict()) for result in last.results)
    return game
