"""Resigning in the terminal, and the take-back that a fair game allows."""

import pytest

from tests.cli.command import game_after, own_moves, play_from, words
from tests.cli.positions import LAST_TURN, SPREAD, position

RUMMY = position("rummy", ["4H 5H 6H KC", "3D 9S"], stock="AS 4S 8C", pile="JD")
TILES = position("rummikub", ["9k 9b 9o 1r", "1k"], stock="2k 2b")
THREE = position("rummy", ["4H KC", "3D 9S", "2C QH"], {"target": 1}, stock="AS 4S", pile="JD")


def test_help_offers_it():
    assert "resign give up the match" in words(play_from(RUMMY, "help"))


@pytest.mark.parametrize(
    ("game", "lines"),
    [(RUMMY, []), (RUMMY, ["d"]), (SPREAD, ["take 3"]), (TILES, ["m 9k 9b 9o"]), (LAST_TURN, [])],
    ids=["before drawing", "in mid-turn", "with a step staged", "with tiles moved", "last turn"],
)
def test_resigning_loses_the_match(game, lines):
    answer = play_from(game, *lines, "resign")
    assert answer.code == 0
    assert "0 seat 0 resigned" in words(answer)
    assert "won the match" in words(answer)


def test_the_bots_finish_a_match_that_can_go_on():
    answer = play_from(THREE, "resign")
    assert answer.code == 0
    assert "0 seat 0 resigned" in words(answer)


def test_a_meld_can_be_taken_back_and_a_draw_cannot():
    answer = play_from(RUMMY, "d", "m 4H 5H 6H", "take-back", "take-back")
    assert own_moves(answer) == ["draw", "meld 4H 5H 6H", "take-back"]
    assert "showed something hidden" in words(answer)


def test_undo_passes_over_a_move_that_was_taken_back():
    answer = play_from(RUMMY, "d", "m 4H 5H 6H", "take-back", "undo", "t")
    assert [str(move.action) for move in game_after(answer).moves] == ["take"]
