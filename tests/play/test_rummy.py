import pytest

import rummykit as rk
from tests.play.table import listed, play, position, refusal, text


@pytest.mark.parametrize(("players", "cards"), [(2, 10), (3, 7), (4, 7), (5, 6), (6, 6)])
def test_hand_size_follows_the_number_of_players(players, cards):
    assert rk.Game.start(rk.get_variant("rummy"), players).view().hand_sizes == (cards,) * players


def test_anyone_adds_to_any_meld():
    melds = [["9C 9D 9S"], ["5H 6H 7H"], []]
    game = position("rummy", ["8H", "AC 4D", "KS"], stock="KC QC", melds=melds)
    assert play(game, "draw", "add 1 8H", "discard KC").totals == (15, 0, 0)


def test_going_out_in_one_turn_doubles():
    game = position("rummy", ["5H 6H 7H", "AC 4D"], stock="KC 8H QC JC")
    assert play(game, "draw", "meld 5H 6H 7H", "discard KC").totals == (10, 0)
    game = position("rummy", ["5H 6H 7H 8H", "AC 4D"], stock="KC QC 9H JC")
    game = play(game, "draw", "meld 5H 6H 7H", "discard KC", "draw", "discard QC")
    assert play(game, "draw", "add 0 8H 9H").totals == (5, 0)


def test_one_meld_a_turn_is_a_house_rule():
    hands = ["5H 6H 7H 8H 9C 9D 9S", "AC 4D"]
    game = position("rummy", hands, stock="KC QC JC JD", options={"one_meld_a_turn": True})
    game = play(game, "draw", "meld 5H 6H 7H")
    assert refusal(game, "meld 9C 9D 9S") == "meld-limit"
    assert "add 0 8H" in listed(game)
    game = play(game, "discard KC", "draw", "discard QC", "draw")
    assert refusal(game, "meld 9C 9D 9S") is None


def test_pile_is_turned_over_twice_and_the_third_time_draws():
    game = position("rummy", ["5H", "AC"], stock="KC", pile="2D 3D")
    game = play(game, "draw", "discard KC")
    assert (text(game.view().pile), game.view().stock_size) == ("KC", 2)
    game = play(game, "draw", "discard 2D", "draw", "discard 3D", "draw", "discard KC", "draw")
    assert not game.results
    assert play(game, "discard 2D").results[0].ending == "stock-out"
