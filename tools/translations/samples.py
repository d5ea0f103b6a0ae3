"""A game in one language, to be read through."""

import random
from collections.abc import Iterator

import rummykit as rk

_MOVES_BETWEEN_HINTS = 13


def told_in_a_match(variant: rk.Variant, seed: int, most_moves: int) -> Iterator[object]:
    """Yield the hints, refusals, events and scores of a match between greedy bots."""
    game, rng, seen = rk.Game.start(variant, seed=seed), random.Random(seed), 0
    bot = rk.get_bot("greedy", seed=seed)
    while not game.is_over and game.move_count < most_moves:
        seat = game.to_act[0]
        view = game.view(seat)
        cards = " ".join(map(str, rng.sample(view.hand, min(3, len(view.hand)))))
        wrong = rng.choice(["draw", "take", f"meld {cards}", f"add 0 {cards}", "knock", "call"])
        if cards and (violation := game.check(seat, wrong).violation):
            yield violation
        if game.move_count % _MOVES_BETWEEN_HINTS == 0:
            yield rk.hint(view)
        rounds = len(game.results)
        game = game.play(seat, bot.choose(view))
        events = game.events(since=seen)
        yield from events
        seen += len(events)
        for result in game.results[rounds:]:
            yield from result.scores
    if game.is_over:
        yield from game.final_sheet
