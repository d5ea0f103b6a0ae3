"""A seat may resign at any time. Its side loses, or leaves a match that the others go on with."""

import pytest

import rummykit as rk
from tests.play.table import lines, listed, play, position
from tests.testing.variants import VARIANTS

HANDS = ["4H 5H 6H KC", "3D 9S", "2C QH"]
STOCK = "AS 4S 8C JC 7D 10D"
TWO = position("rummy", HANDS[:2], stock=STOCK, pile="JD", totals=[90, 5])
THREE = position("rummy", HANDS, stock=STOCK, pile="JD")
PLAYABLE = [name for name in rk.variant_names() if rk.get_variant(name).play]


def resign(game, *seats):
    for seat in seats:
        game = game.play(seat, "resign")
    return game


def codes(game, since):
    return [event.code for event in game.events(since=len(since.events()))]


@pytest.mark.parametrize("name", PLAYABLE)
def test_the_side_that_does_not_resign_wins_every_game(name):
    game = rk.Game.start(rk.get_variant(name), seed=1)
    game = resign(game, *(seats[-1] for seats in game.sides[1:]))
    assert (game.winners, game.to_act) == ((0,), ())


@pytest.mark.parametrize("seat", [0, 1], ids=["in turn and ahead", "out of turn"])
def test_one_of_two_loses_whatever_the_totals_and_the_round_is_not_scored(seat):
    game = resign(TWO, seat)
    (result,) = game.results
    assert (game.winners, game.totals) == ((1 - seat,), (90, 5))
    assert (result.ending, result.resigned, result.points) == ("resigned", (seat,), (0, 0))
    assert (result.winner, result.went_out) == (None, None)
    assert codes(game, TWO) == ["resigned", "round-ended", "match-ended"]
    assert lines(game.final_sheet[seat])[-1] == ("resigned", 0)


def test_views_results_and_records_say_who_resigned():
    game = resign(THREE, 2, 0)
    data = game.view(1).to_dict()
    assert data["resigned"] == data["last_result"]["resigned"] == [2, 0]
    assert [event.seat for event in game.events() if event.code == "resigned"] == [2, 0]
    assert rk.Game.from_json(game.to_json()) == game == rk.Game.from_json(game.journal())


def test_resigning_is_legal_and_never_listed():
    assert TWO.check(0, "resign") and TWO.check(1, "resign")
    assert (listed(TWO), TWO.legal_actions(1)) == (["draw", "take"], ())


def test_a_partner_resigns_for_the_team():
    game = resign(rk.Game.start(rk.get_variant("buraco-closed"), 4, seed=1), 3)
    assert (game.winners, game.view(1).resigned) == ((0,), (3,))


def test_the_winner_gets_the_bonus_for_the_match():
    game = resign(rk.Game.start(rk.get_variant("gin-rummy"), seed=1), 0)
    assert "match-bonus" in dict(lines(game.final_sheet[1]))


def test_nobody_resigns_twice_or_once_the_match_is_over():
    assert resign(THREE, 2).check(2, "resign").violation.code == "out-of-match"
    assert resign(TWO, 0).check(1, "resign").violation.code == "game-over"


def test_the_others_play_on_and_the_turn_passes_over_the_empty_seat():
    game = resign(THREE, 1)
    assert (game.to_act, game.view().seats_in, game.results) == ((0,), (0, 2), ())
    assert play(game, "draw", "discard KC").to_act == (2,)


def test_a_turn_that_is_cut_short_has_no_discard_and_leaves_its_melds():
    game = resign(play(THREE, "draw", "meld 4H 5H 6H"), 0)
    view = game.view(1)
    assert (game.to_act, view.phase, view.pile) == ((1,), "draw", THREE.view().pile)
    assert str(view.melds[0][0]) == "4H 5H 6H"
    assert (view.hand_sizes[0], view.known[0]) == (2, ())


def test_the_winner_of_the_round_is_paid_for_the_hand_that_was_left_and_no_more_are_dealt():
    start = position("rummy", ["4H 5H 6H", "3D 9S", "2C QH"], stock="KC AS")
    game = play(resign(start, 1), "draw", "meld 4H 5H 6H", "discard KC")
    stayed = play(start, "draw", "meld 4H 5H 6H", "discard KC")
    assert game.results[0].points == stayed.results[0].points
    assert game.results[0].resigned == (1,)
    assert game.view().hand_sizes[1] == 0


def test_the_lowest_hand_does_not_win_the_round_for_a_seat_that_left():
    game = position("tonk", ["5H 9C", "AD 2C", "KC QH"], stock=STOCK, pile="JD")
    result = resign(game, 1).play(0, "call").results[0]
    assert result.points == game.play(0, "call").results[0].points
    assert max(result.points) == result.points[1]
    assert result.winner is None


def test_a_side_that_left_does_not_win_with_the_best_total():
    rummy = rk.get_variant("rummy")
    one_round = rummy.evolve(play=rummy.play.evolve(match=rk.Match(rounds=1)), house_rules=())
    start = position(one_round, ["4H 5H 6H", "3D", "2C"], stock="KC AS", totals=[0, 90, 0])
    game = play(resign(start, 1), "draw", "meld 4H 5H 6H", "discard KC")
    assert (game.totals, game.winners) == ((10, 90, 0), (0,))  # Going rummy doubles 3 and 2.


def test_nobody_waits_for_its_pass_and_its_card_goes_to_the_next_seat():
    game = rk.Game.start(rk.get_variant("paco"), 3, seed=3)
    hands = [game.view(seat).hand for seat in range(3)]
    game = game.play(0, f"pass {hands[0][0]}").play(2, f"pass {hands[2][0]}")
    game = resign(game, 1)
    assert (game.to_act, game.view().phase, game.view(1).hand) == ((0,), "draw", hands[1])
    assert game.view(2).hand == game.variant.deck.sort([*hands[2][1:], hands[0][0]])


def test_its_claim_is_withdrawn():
    start = position(VARIANTS["buying"], ["2C", "3C", "4C", "5C"], stock=STOCK, pile="7H")
    game = resign(start.play(0, "draw").play(1, "claim"), 1).play(2, "claim")
    assert [event.seat for event in game.events() if event.code == "bought"] == [2]


def test_resigning_does_not_escape_a_knock():
    start = position("three-thirteen", ["5H 6H 7H", "4C 9D KS"], stock="QD 8S 2C", pile="7D")
    game = resign(play(start, "draw", "knock QD"), 1)
    assert (game.results[0].went_out, game.results[0].points[1] > 0) == (0, True)
    assert game.winners == (0,)


def test_a_seat_that_resigns_when_asked_to_rejoin_stays_out():
    hands = ["KC KD 9S", "4C 6D", "5H 6H 7H"]
    start = position("loba", hands, stock="QD 8S 2C", pile="7D", totals=[95, 40, 10], to_act=2)
    asked = play(start, "draw", "meld 5H 6H 7H", "discard QD")
    assert (asked.view().phase, asked.to_act) == ("rejoin", (0,))
    assert resign(asked, 0).view().seats_in == (1, 2)
    assert resign(asked, 2).winners == (1,)


@pytest.mark.parametrize("name", rk.bot_names())
def test_bots_finish_a_round_that_a_seat_has_left(name):
    game, bot = resign(THREE, 1), rk.get_bot(name, seed=1)
    assert game.view(0).sample(1).view(0) == game.view(0)
    while not game.results:
        game = game.play(game.to_act[0], bot.choose(game.view(game.to_act[0])))
    assert [move.seat for move in game.moves].count(1) == 1
