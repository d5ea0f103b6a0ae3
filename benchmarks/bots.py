"""The bots' strength in two-handed matches, and the time that they take over a move."""

import statistics
import time

import pyspiel

import rummykit as rk
from benchmarks.beside_open_spiel import DRAW, GIN, KNOCK, PASS, TAKE, number
from benchmarks.report import Row

SEED = 2
"""The bots were tuned on other deals."""
MATCHES = {
    # Greedy against random, and expert against greedy.
    "paco": (50, 600),
    "conquian": (200, 900),
    "buraco-closed": (40, 60),
    "gin-rummy": (60, 150),
}
MATCHES_BESIDE_OPEN_SPIEL = 100


class Timed:
    """A shipped bot that notes the CPU time of each move that involves a choice."""

    def __init__(self, name, seed, times):
        self.bot, self.times = rk.get_bot(name, seed=seed), times

    def choose(self, view):
        start = time.process_time()
        action = self.bot.choose(view)
        if len(view.legal_actions()) > 1:
            self.times.append(1_000 * (time.process_time() - start))
        return action


def strength(variant, name, opponent, matches, least):
    times = []
    bots = [lambda seed: Timed(name, seed, times), opponent]
    result = rk.simulate(rk.get_variant(variant), bots, matches=matches, players=2, seed=SEED)
    wins, median = result.bots[0].wins, statistics.median(times)
    measured = f"{wins}, {wins.count} of {wins.out_of} decided in {matches}"
    yield Row(f"{variant}: {name} beats {opponent}", measured, f"{least:.0%}", wins.low >= least)
    slow = statistics.quantiles(times, n=100)[-1]
    measured = f"median {median:.2f} ms, 99th centile {slow:.1f} ms"
    yield Row(f"  a choice by {name}", measured, "median 50 ms", median < 50)


class SimpleGinBot:
    """OpenSpiel's simple gin bot, with its own copy of one round as that goes on here."""

    def __init__(self, game, seat):
        first = game.to_act[0]
        self.state = pyspiel.load_game("gin_rummy").new_initial_state()
        for card in (*game.view(first).hand, *game.view(1 - first).hand, game.view().upcard):
            self.state.apply_action(number(card))
        rules = self.state.get_game().get_parameters()
        self.bot = pyspiel.make_simple_gin_rummy_bot(rules, int(seat != first))

    def choose(self, view):
        move = self.bot.step(self.state)
        if move == KNOCK and view.phase == "last-take":
            move = TAKE
        kind = "discard" if view.phase == "play" else "knock"
        if move == KNOCK:
            kind, move = "knock", self.bot.step(self.state.child(KNOCK))
        texts = {number(card): f"{kind} {card}" for card in view.hand}
        texts |= {TAKE: "take", DRAW: "draw", PASS: "decline"}
        return rk.Action.parse(texts[move], GIN.deck)

    def follow(self, view, action, game):
        """Copy a move that did not end the round, given the view before it and the game after."""
        take = KNOCK if view.phase == "last-take" else TAKE
        moves = {"take": take, "draw": DRAW, "decline": PASS}
        self.state.apply_action(number(action.cards[0]) if action.cards else moves[action.kind])
        if action.kind == "draw":
            (card,) = set(game.view(view.seat).hand) - set(view.hand)
            self.state.apply_action(number(card))


def beats_simple_bot(name, match):
    """Play to 100 under OpenSpiel's rules for a round."""
    game, ours = rk.Game.start(GIN.with_options(rounds=None), seed=match), match % 2
    bot = rk.get_bot(name, seed=match)
    while not game.is_over:
        rounds, simple = len(game.results), SimpleGinBot(game, 1 - ours)
        while len(game.results) == rounds:
            view = game.view(game.to_act[0])
            action = (bot if view.seat == ours else simple).choose(view)
            game = game.play(view.seat, action)
            if len(game.results) == rounds:
                simple.follow(view, action, game)
    return game.winners == (ours,)


def run():
    for variant, (against_random, against_greedy) in MATCHES.items():
        yield from strength(variant, "greedy", "random", against_random, 0.9)
        yield from strength(variant, "expert", "greedy", against_greedy, 0.6)
    for name in ("greedy", "expert"):
        matches = MATCHES_BESIDE_OPEN_SPIEL
        wins = rk.Rate(sum(beats_simple_bot(name, match) for match in range(matches)), matches)
        yield Row(f"gin-rummy: {name} beats OpenSpiel's simple bot", f"{wins}, of {matches}")
