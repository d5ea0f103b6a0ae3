"""A move may be taken back if it showed nothing hidden, and nobody has moved since."""

import pickle

import pytest

import rummykit as rk
from tests.play.table import play, position
from tests.testing.variants import VARIANTS

RUMMY = position("rummy", ["4H 5H 6H 7H KC", "3D 9S"], stock="AS 4S 8C", pile="JD")
DRAWN = play(RUMMY, "draw")
MELDED = play(DRAWN, "meld 4H 5H 6H")
POTS = ["3D 4D 5D 6D 7D 8D 9D 10D JD QD KD"]


def why_not(game, seat=0):
    violation = game.check(seat, "take-back").violation
    assert (violation.code, game.can_take_back(seat)) == ("cannot-take-back", False)
    with pytest.raises(rk.IllegalActionError):
        game.take_back(seat)
    return violation.params["case"]


def views(game):
    return [game.view(seat) for seat in (None, *range(game.players))]


def test_a_meld_goes_back_to_the_hand():
    assert views(MELDED.take_back(0)) == views(DRAWN)


def test_several_moves_go_back_one_by_one_as_far_as_the_draw():
    game = play(MELDED, "add 0 7H", "discard KC").take_back(0).take_back(0).take_back(0)
    assert views(game) == views(DRAWN)
    assert why_not(game) == "shown"


def test_a_card_taken_in_plain_sight_goes_back():
    game = play(RUMMY, "take").take_back(0)
    assert views(game) == views(RUMMY)
    assert why_not(game) == "no-move"


def test_a_move_stands_once_the_next_player_has_moved_even_if_they_take_that_back():
    answered = play(DRAWN, "discard KC", "take")
    assert why_not(answered) == why_not(answered.take_back(1)) == "moved-since"


def test_nobody_takes_back_the_move_of_another():
    assert why_not(MELDED, seat=1) == "no-move"


@pytest.mark.parametrize(
    ("hand", "moves"),
    [("7H 8H", ["meld 7H 8H 9H"]), ("7H 8H KC", ["meld 7H 8H 9H", "discard KC"])],
    ids=["melding out", "discarding out"],
)
def test_nobody_looks_at_the_pot_and_undoes(hand, moves):
    start = position("buraco-open", [hand, "4S 9S"], stock="9H 4C 5C", pots=POTS)
    game = play(start, "draw", *moves)
    assert game.view(0).had_pot == (True, False)
    assert why_not(game) == "shown"


@pytest.mark.parametrize(("pile", "is_allowed"), [("9H", True), ("QS 9H", False)])
def test_a_closed_pile_goes_back_only_if_it_buried_nothing(pile, is_allowed):
    start = position("buraco-closed", ["7H 8H KC QC", "4S"], stock="4C 5C", pile=pile, pots=POTS)
    assert play(start, "take meld 7H 8H 9H").can_take_back(0) == is_allowed


def test_letting_a_centre_card_die_turns_up_the_next_and_stands():
    game = rk.Game.start(rk.get_variant("conquian"), seed=1)
    while not game.view().pile:
        seat = game.to_act[0]
        game = game.play(seat, rk.quiet_move(game.view(seat)))
    assert why_not(game, seat) == "shown"


def test_a_pass_may_be_changed_until_the_cards_change_hands():
    start = rk.Game.start(rk.get_variant("paco"), 2, seed=3)
    passed = start.play(0, start.legal_actions(0)[0])
    assert views(passed.take_back(0)) == views(start)
    assert why_not(passed.play(1, start.legal_actions(1)[0]), seat=1) == "shown"


def test_the_answer_that_opens_the_secret_answers_stands():
    start = position(VARIANTS["buying"], ["2C", "3C", "4C", "5C"], stock="AS 2S 3S", pile="7H")
    first = start.play(0, "draw").play(1, "claim")
    assert first.can_take_back(1)
    assert why_not(first.play(2, "decline"), seat=2) == "shown"


def test_the_move_that_ends_a_round_stands():
    start = position("rummy", ["4H 5H 6H", "3D 9S"], stock="KC 4S")
    assert why_not(play(start, "draw", "meld 4H 5H 6H", "discard KC")) == "shown"


def test_a_resignation_stands():
    game = rk.Game.start(rk.get_variant("rummy"), 3, seed=1).play(0, "resign")
    assert why_not(game) == "resigned"


def test_a_client_that_has_every_event_hears_of_it_and_of_the_next_move():
    heard = len(MELDED.events(1))
    game = play(MELDED.take_back(0), "discard KC")
    took_back, discarded = game.events(1, since=heard)
    assert (took_back.number, took_back.code, took_back.seat) == (heard, "took-back", 0)
    assert took_back.params["undone"] == (heard - 1,)
    assert (discarded.number, discarded.code) == (heard + 1, "discarded")
    assert game.events(1)[:heard] == MELDED.events(1)


@pytest.mark.parametrize(
    "again",
    [
        lambda game: rk.Game.from_json(game.to_json()),
        lambda game: rk.Game.from_json(MELDED.journal() + game.journal(since=MELDED)),
        lambda game: pickle.loads(pickle.dumps(game)),
    ],
    ids=["record", "journal", "pickle"],
)
def test_a_stored_game_keeps_its_take_backs_and_allows_the_next(again):
    game = play(MELDED, "add 0 7H").take_back(0)
    assert (again(game), again(game).events(0)) == (game, game.events(0))
    assert views(again(game).take_back(0)) == views(DRAWN)
