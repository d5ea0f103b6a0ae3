import copy
import json
import os
import pickle
import random
import subprocess
import sys

import pytest

import rummykit as rk
from tests.play.table import listed, play, play_at_random, position, text
from tests.sizes import DISTINCT_GAMES, sized

BURACO = rk.get_variant("buraco-closed")


def test_seed_gives_the_same_deal_everywhere():
    assert text(rk.Game.start(BURACO, seed=7).view(0).hand) == "AC 4C 5C 8C KC 4D 2H 7H 3S KS JK"
    code = "import rummykit as r; print(r.Game.start(r.get_variant('paco'), seed=7).to_json())"
    env = {**os.environ, "PYTHONHASHSEED": "5"}
    other = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    assert other.strip() == rk.Game.start(rk.get_variant("paco"), seed=7).to_json()


def test_randomness_is_local_and_secret():
    before = random.getstate()
    first, second = rk.Game.start(BURACO), rk.Game.start(BURACO)
    assert random.getstate() == before
    assert first.view(0).hand != second.view(0).hand
    assert repr(first) == repr(second)


def test_move_leaves_the_game_as_it_was():
    game = rk.Game.start(BURACO, seed=7)
    with pytest.raises(rk.IllegalActionError, match="Draw first") as caught:
        game.play(0, "discard KC")
    assert caught.value.violation.code == "draw-first"
    after = game.play(0, "draw")
    assert after != game == rk.Game.start(BURACO, seed=7) == after.at(-1) == after.at(0)
    assert after.moves == (rk.Move(0, rk.Action("draw")),)


def test_long_history_is_compared_pickled_and_freed_without_recursion():
    variant = rk.get_variant("paco").with_options(rounds=40)
    game = play_at_random(rk.Game.start(variant, seed=1), 6_000)
    assert game.move_count == 6_000
    twin = pickle.loads(pickle.dumps(game))
    assert twin == game == copy.copy(game)
    assert hash(twin) == hash(game)
    assert play_at_random(twin, 6_050) == play_at_random(game, 6_050)


@pytest.mark.parametrize(
    "action",
    ["", "fly", "discard", "discard KC QC", "discard 2C=7H", "add 8H", "add -1 8H", "add 0",
     "draw KC", "meld", "force", "force x", "knock KC |", "meld 5H | 6H", "discard 99X",
     "meld " + "5H " * 5_000],
    ids=lambda action: action[:20],
)  # fmt: skip
def test_malformed_action_raises_from_check_and_play(action):
    game = rk.Game.start(BURACO, seed=7)
    for method in (game.check, game.play):
        with pytest.raises(rk.ActionError):
            method(0, action)


def test_action_is_read_as_people_type_it():
    action = rk.Action.parse("  TAKE  Add 0 8h,9♥ ", BURACO.deck)
    assert (str(action), action.kind, action.target) == ("take add 0 8H 9H", "take add", 0)
    with pytest.raises(rk.ActionError, match="Did you mean 'discard'"):
        rk.Action.parse("discrad KC", BURACO.deck)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda game: game.play(4, "draw"), rk.ActionError, "seats are 0 to 3"),
        (lambda game: game.view(-1), rk.ActionError, "no seat -1"),
        (lambda game: game.legal_actions("0"), TypeError, "seat"),
        (lambda game: game.play(0, 7), TypeError, "action"),
        (lambda game: game.at(1), rk.ActionError, "no move 1"),
        (lambda game: rk.Game.start(BURACO, players=3), rk.SetupError, "2 or 4 players"),
        (lambda game: rk.Game.start(BURACO, seed="x"), TypeError, "seed"),
        (lambda game: rk.Game.start("paco"), TypeError, "get_variant"),
        (lambda game: rk.Game.start(rk.Variant(name="melds")), rk.SetupError, "scores only"),
    ],
)
def test_wrong_argument_names_its_cause(call, error, words):
    with pytest.raises(error, match=words):
        call(rk.Game.start(BURACO, seed=7))


@pytest.mark.parametrize(
    ("name", "given", "words"),
    [
        ("buraco-closed", {"hands": ["KC KC", "KC"]}, "KC"),
        ("buraco-closed", {"hands": ["KC", ""]}, "no cards"),
        ("buraco-closed", {"hands": ["KC"]}, "2 or 4"),
        ("buraco-closed", {"melds": [["5H 6H 9H"], []]}, "cannot be on the table"),
        ("buraco-closed", {"melds": [["5H 6H 7H"]]}, "each of 2"),
        ("buraco-closed", {"had_pot": [True, True], "pots": ["3D 4D"]}, "2 pots"),
        ("buraco-closed", {"to_act": 2}, "no seat 2"),
        ("buraco-closed", {"stock": ""}, "stock is empty"),
        ("gin-rummy", {}, "1 card, not 10"),
        ("gin-rummy", {"melds": [["5H 6H 7H"], []]}, "concealed"),
        ("conquian", {}, "not 10"),
    ],
)
def test_impossible_position_is_refused(name, given, words):
    with pytest.raises(rk.SetupError, match=words):
        position(name, **{"hands": ["KC", "QC"], "stock": "3C 4C", **given})


def test_events_show_each_seat_only_its_own_cards():
    game = position("buraco-closed", ["7H 8H KC", "4S 9D"], stock="QD 4D", pile="JS 9H")
    start = len(game.events())
    game = play(game, "take meld 7H 8H 9H", "discard KC", "draw")
    assert [(event.code, text(event.cards)) for event in game.events(1, since=start)] == [
        ("took", "9H"),
        ("melded", "7H 8H 9H"),
        ("discarded", "KC"),
        ("drew", "QD"),
    ]
    assert text(game.events(0, since=start)[0].cards) == "JS 9H"
    assert str(game.events(0)[-1]) == str(game.events()[-1]) == "Seat 1 drew a card."
    assert str(game.events(1)[-1]) == "Seat 1 drew QD."
    assert "JS" not in json.dumps([game.view(1).to_dict(), *(e.to_dict() for e in game.events(1))])


def test_discarding_a_known_card_reveals_nothing_of_its_twin():
    def known_after(hand):
        game = position("buraco-open", [hand, "4S 9D"], stock="3C 4D", pile="QS 6C")
        return play(game, "take", "discard 6C").view(1)

    assert known_after("6C KD") == known_after("5S KD")


@pytest.mark.parametrize("name", DISTINCT_GAMES)
def test_events_are_numbered_alike_and_samples_give_the_view(name):
    game = play_at_random(rk.Game.start(rk.get_variant(name), seed=2), 150)
    events = game.events(1)
    assert [event.number for event in events] == list(range(len(game.events())))
    assert game.events(1, since=9) == events[9:]
    for moves in range(0, game.move_count, sized(21, 7)):
        for seat in (0, 1, None):
            view = game.at(moves).view(seat)
            assert view.sample(moves).view(seat) == view == pickle.loads(pickle.dumps(view))


def test_samples_differ_in_hidden_cards_and_can_be_played_on():
    view = play_at_random(rk.Game.start(BURACO, seed=2), 30).view(0)
    assert view.sample(1) == view.sample(1)
    assert view.sample(1).view(1).hand != view.sample(2).view(1).hand
    assert play_at_random(view.sample(1), 400).results
    with pytest.raises(rk.RecordError, match="sampled"):
        view.sample(1).to_json()


def test_spectator_holds_nothing_and_has_no_moves():
    game = rk.Game.start(BURACO, seed=2)
    assert (game.view().hand, game.view().legal_actions(), game.legal_actions(1)) == ((), (), ())
    assert game.view(0).to_dict()["legal_actions"] == listed(game)
    assert len(game.view(0).unseen) == 108 - 11
