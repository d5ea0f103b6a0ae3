"""Playing at random, with a look at what happens wherever a seat's time might run out."""

import random

import rummykit as rk

MOST_CALLS = 8
COMMITTING = {"take", "take meld", "take add", "meld", "add", "table", "knock"}
NEVER = {"drop", "claim", "call", "force", "rejoin"}


def timed_out(game, seat):
    """Play quiet moves until the seat's turn is over. Return the game, and how many it took."""
    turn = (len(game.results), game.view().turns)
    for calls in range(1, MOST_CALLS + 1):
        listed = game.legal_actions(seat)
        move = rk.quiet_move(game.view(seat))
        assert move in listed
        assert move.kind not in NEVER
        if move.kind in COMMITTING:
            assert {action.kind for action in listed} <= COMMITTING | NEVER
        game = game.play(seat, move)
        if seat not in game.to_act or (len(game.results), game.view().turns) != turn:
            return game, calls
    raise AssertionError(f"{MOST_CALLS} quiet moves do not finish a turn of {game}.")


def timeouts(game, moves, seed):
    """Yield each position's phase, and the quiet moves that finish the turn from it."""
    chance = random.Random(seed)
    while not game.is_over and game.move_count < moves:
        seat = chance.choice(game.to_act)
        quiet, calls = timed_out(game, seat)
        yield game.view().phase, calls
        game = quiet if chance.random() < 0.1 else game.play(seat, _any_move(game, seat, chance))


def _any_move(game, seat, chance):
    """Choose a kind first, so that a rare one is not lost among the discards."""
    listed = game.legal_actions(seat)
    kind = chance.choice(sorted({action.kind for action in listed}))
    return chance.choice([action for action in listed if action.kind is kind])
