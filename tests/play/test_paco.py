import pytest

import rummykit as rk
from tests.play.table import listed, play, play_at_random, position, refusal, text

PACO = rk.get_variant("paco")
ONE_AWAY = "5c 5c 5c 6b 7b 10b 1e 2e 3e 4e"
JUNK = "1o 3o 6o 11o 2c 7c 12c 1b 4b 11e"


def table(players=4, **given):
    return position("paco", [ONE_AWAY] + [JUNK] * (players - 1), **given)


def test_everyone_passes_before_anyone_sees_what_they_get():
    game = rk.Game.start(PACO, seed=3)
    hands = [game.view(seat).hand for seat in range(4)]
    assert game.to_act == (0, 1, 2, 3)
    assert refusal(game, "draw") == "pass-first"
    for seat in (2, 0, 1):
        game = game.play(seat, f"pass {hands[seat][0]}")
    assert [game.view(seat).hand for seat in range(4)] == hands
    assert game.check(2, f"pass {hands[2][1]}").violation.code == "not-your-turn"

    game = game.play(3, f"pass {hands[3][0]}")
    for seat in range(4):
        assert game.view(seat).hand == PACO.deck.sort([*hands[seat][1:], hands[seat - 1][0]])
    assert game.view(0).known == ((), hands[0][:1], (), ())
    assert game.view().known == ((),) * 4
    assert (game.to_act, listed(game)) == ((0,), ["draw"])


@pytest.mark.parametrize(("move", "given"), [("draw", {"stock": "5e"}), ("take", {"pile": "5e"})])
def test_complete_hand_wins_at_once_and_each_opponent_pays(move, given):
    game = play(table(**{"stock": "2o", **given}), move)
    result = game.results[0]
    assert (result.ending, result.went_out) == ("melded-out", 0)
    assert game.totals == (69, -23, -23, -23)
    assert sum(map(len, result.hands[0].melds)) == 11
    assert game.view(1).phase == "pass"


def test_each_loser_in_a_team_pays_once():
    assert play(table(stock="5e", options={"teams": True}), "draw").totals == (46, -46)
    with pytest.raises(rk.SetupError, match="in teams"):
        rk.Game.start(PACO.with_options(teams=True), players=5)


def test_card_just_taken_may_go_back_and_nothing_is_laid():
    game = play(table(stock="2o", pile="3c 12o"), "take")
    assert refusal(game, "meld 5c 5c 5c") == "not-in-this-game"
    assert listed(game).count("discard 5c") == 1
    assert text(game.view(1).known[0]) == "12o"
    assert text(play(game, "discard 12o").view(1).pile) == "3c 12o"


def test_round_is_drawn_after_the_last_card_of_the_stock():
    game = play(table(stock="2o"), "draw", "discard 2o")
    assert (game.results[0].ending, game.results[0].winner) == ("stock-out", None)
    assert game.totals == (0, 0, 0, 0)


def test_round_is_drawn_after_fifty_turns_without_a_draw():
    game = play(table(2, stock="2o", pile="12o"), *["take", "discard 12o"] * 49)
    assert not game.results
    assert play(game, "take", "discard 12o").results[0].ending == "stalled"


def test_match_counts_drawn_rounds_and_shares_a_tie():
    game = play_at_random(rk.Game.start(PACO.with_options(rounds=3), players=12, seed=1), 10_000)
    assert [result.ending for result in game.results] == ["stock-out"] * 3
    assert (game.winners, game.to_act) == (tuple(range(12)), ())
    assert game.check(0, "draw").violation.code == "game-over"
    starts = [event.params["starter"] for event in game.events() if event.code == "round-started"]
    assert starts == [0, 1, 2]


def test_hand_worth_nothing_still_wins_the_round():
    hands = ["2o 2o 2o 4c 4c 4c 6e 6e 6e 6e", JUNK]
    result = play(position("paco", hands, stock="6e"), "draw").results[0]
    assert (result.winner, result.points) == (0, (0, 0))
