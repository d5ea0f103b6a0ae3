"""What a server does after every move, late in a match against early."""

import random
import time
from functools import partial
from itertools import pairwise
from statistics import median

import rummykit as rk
from benchmarks.report import Row

LATE = 1_500
MOVES = 100
MATCHES = 15
MOST = 1.2


def positions(seed):
    variant = rk.get_variant("buraco-closed").with_options(target=1_000_000)
    chance, games = random.Random(seed), [rk.Game.start(variant, seed=seed)]
    while games[-1].move_count < LATE:
        seat = games[-1].to_act[0]
        games.append(games[-1].play(seat, chance.choice(games[-1].legal_actions(seat))))
    return games


def saving(games):
    games[0].journal()
    return [partial(after.journal, since=before) for before, after in pairwise(games)]


def new_events(games):
    sent = len(games[0].events(0))

    def send(game):
        nonlocal sent
        sent += len(game.events(0, since=sent))

    return [partial(send, game) for game in games[1:]]


def viewing(games):
    return [partial(game.view, 0) for game in games[1:]]


def view_as_data(games):
    return [game.view(0).to_dict for game in games[1:]]


WORK = (
    ("journal(since=)", saving, 100),
    ("events(since=)", new_events, 100),
    ("view()", viewing, 100),
    # From the second round on, a view's JSON has the latest result too.
    ("view.to_dict()", view_as_data, 300),
)


def seconds(call):
    began = time.process_time()
    call()
    return time.process_time() - began


def run():
    """Early and late take turns, so that whatever else the machine is doing slows both alike."""
    costs = {(name, end): [] for name, _, early in WORK for end in (early, LATE)}
    for seed in range(MATCHES):
        games = positions(seed)
        for name, calls, early in WORK:
            for end in (early, LATE):
                costs[name, end] += map(seconds, calls(games[end - MOVES : end + 1]))
    for name, _, early in WORK:
        first, last = median(costs[name, early]), median(costs[name, LATE])
        measured = f"{last / first:.2f}x; {last * 1e6:.0f} µs against {first * 1e6:.0f} µs"
        work = f"{name}, move {LATE:,} against {early}"
        yield Row(work, measured, f"{MOST}x", last <= MOST * first)
