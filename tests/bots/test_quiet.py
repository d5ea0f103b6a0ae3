"""The move that a server plays for a seat whose time has run out."""

import pytest
from hypothesis import given, settings

import rummykit as rk
from rummykit.testing.strategies import variants
from tests.bots.timing_out import timed_out, timeouts
from tests.play.table import play, position

PLAYABLE = [name for name in rk.variant_names() if rk.get_variant(name).play]


def quiet(game):
    return str(rk.quiet_move(game.view(game.to_act[0])))


def test_it_declines_the_upcard_and_then_draws():
    game = rk.Game.start(rk.get_variant("gin-rummy"), seed=3)
    assert [quiet(game), quiet(play(game, "decline", "decline"))] == ["decline", "draw"]


def test_it_neither_takes_a_card_that_wins_nor_knocks():
    hands = ["5H 6H 7H 9C 9D 9S AS 2S 3S 4D", "JC JD JH JS QS KS 2C 4C 6C 8C"]
    game = position("gin-rummy", hands, stock="KC QC 8D", pile="8H")
    assert [quiet(game), quiet(play(game, "draw"))] == ["draw", "discard KC"]


def test_it_lays_nothing_and_keeps_its_wilds_and_melds():
    game = position("buraco-closed", ["QH KH AH JK 2C", "4S"], stock="4D 5C")
    assert quiet(play(game, "draw")) == "discard 4D"


def test_it_keeps_a_card_that_fits_the_table():
    game = position("rummy", ["KH 3C", "4S"], stock="2D 5C", melds=[["10H JH QH"], []])
    assert quiet(play(game, "draw")) == "discard 3C"


def test_it_draws_where_a_turn_is_one_move_and_declines_once_there_is_no_stock():
    hands = ["10r 11r 12r 13r 1k", "2b"]
    assert quiet(position("rummikub", hands, stock="5o")) == "draw"
    assert quiet(position("rummikub", hands)) == "decline"


def test_it_plays_a_card_that_is_owed_and_then_discards():
    game = position("rummy-500", ["5H 6H 9C KD", "4S"], stock="3C 4D", pile="7H QS")
    (deep,) = (move for move in game.legal_actions(0) if str(move).startswith("take 2"))
    after, _ = timed_out(play(game, deep), 0)
    assert (str(after.view().melds[0][0]), after.moves[-1].action.kind) == ("5H 6H 7H", "discard")


@pytest.mark.parametrize("seat", [1, None])
def test_a_seat_that_is_not_to_act_has_none(seat):
    with pytest.raises(rk.ActionError):
        rk.quiet_move(rk.Game.start(rk.get_variant("rummy"), seed=1).view(seat))


@pytest.mark.parametrize("name", PLAYABLE)
def test_a_few_finish_any_turn_of_a_shipped_game(name):
    game = rk.Game.start(rk.get_variant(name), seed=1)
    assert max(calls for _, calls in timeouts(game, 25, seed=1)) <= 4


@settings(max_examples=6)
@given(variants().filter(lambda variant: variant.play))
def test_a_few_finish_any_turn_of_a_generated_game(variant):
    game = rk.Game.start(variant, seed=1)
    assert all(calls <= 4 for _, calls in timeouts(game, 20, seed=1))
