import numpy as np
import pytest
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

import rummykit as rk
from rummykit import rl
from rummykit.rl.choices import VERBS
from tests.play.table import play, position
from tests.rl.playing import (
    check_every_move_is_reached_once,
    choose,
    env_at,
    make,
    open_choices,
    open_names,
)

RUMMY = position("rummy", ["4H 5H 6H 7H 9C KS", "2D 9D"], stock="AS 2S 3S", pile="QD")
DRAWN = play(RUMMY, "draw")


def last_move(env):
    return str(env.game.moves[-1].action)


def test_every_kind_of_move_that_can_be_listed_has_a_verb():
    assert {kind.value for kind in rk.ActionKind} - set(VERBS) == {"resign", "take-back"}


def test_a_move_is_a_verb_and_then_its_cards():
    env = env_at(DRAWN)
    assert open_names(env) == {"meld", "discard"}
    choose(env, "meld")
    assert open_names(env) == {"4H", "5H"}
    assert env.game == DRAWN
    choose(env, "4H")
    assert last_move(env) == "meld 4H 5H 6H"


def test_a_move_is_played_as_soon_as_no_other_is_left():
    env = env_at(DRAWN)
    choose(env, "meld")
    choose(env, "5H")
    assert last_move(env) == "meld 5H 6H 7H"


def test_a_forced_move_is_played_without_a_step():
    env = rl.env(rk.get_variant("gin-rummy"))
    env.reset(seed=3)
    choose(env, "decline", "decline")
    assert [str(move.action) for move in env.game.moves] == ["decline", "decline", "draw"]


def test_where_a_wild_lies_says_what_it_stands_for():
    game = position("buraco-closed", ["5H 6H JK KC 9S", "3D"], stock="AS 4S")
    env = env_at(play(game, "draw"))
    choose(env, "meld")
    assert open_names(env) == {"5H", "JK"}
    choose(env, "5H")
    assert last_move(env) == "meld 5H 6H JK=7H"


def test_a_take_from_deeper_than_fifty_cards_is_counted_in_fifties():
    hands = ["2C 3C KH", "9D", "9H", "9S", "9C"]
    rest = [rank + suit for rank in ("5", "6", "7", "8", "10", "J", "Q") for suit in "CDHS"] * 2
    game = position("rummy-500", hands, stock="9D KH", pile=["4C", *rest])
    env = env_at(game, most_moves=1)
    deepest = max(game.legal_actions(0), key=lambda action: action.target or 0)
    assert deepest.target == 57
    assert "+50" in [env.choices[choice] for choice in env.spell(deepest)]
    make(env, deepest)
    assert env.game == game.play(0, deepest)


def test_every_move_of_several_steps_can_be_made():
    buraco = rk.get_variant("buraco-closed").with_options(clean_opening=True)
    game = position(buraco, ["9C JK 4H 5H 6H 9D KC", "3D"], stock="AS 4S", pile="QD 9S")
    assert any(action.then for action in game.legal_actions(0))
    check_every_move_is_reached_once(env_at(game, most_moves=1), game)


def test_a_move_may_be_spelt_from_text_in_any_order():
    env = env_at(DRAWN)
    assert [env.choices[choice] for choice in env.spell("meld 6h 4h 5h")] == ["meld", "4H"]
    with pytest.raises(rk.IllegalActionError):
        env.spell("meld 4H 5H 9C")
    choose(env, "discard")
    with pytest.raises(rk.ActionError, match="not among the listed moves that are left"):
        env.spell("meld 4H 5H 6H")


@pytest.mark.parametrize(
    ("choice", "error", "words"),
    [
        (2, rk.ActionError, r"rules out choice 2 \(discard\). Seat 0 may choose 0 \(draw\) or 1"),
        (107, rk.ActionError, "no choice 107: they are 0 to 106"),
        (-1, rk.ActionError, "no choice -1"),
        (None, TypeError, "number of a choice, not None"),
        ("draw", TypeError, "number of a choice"),
        (True, TypeError, "number of a choice"),
        (0.0, TypeError, "number of a choice"),
    ],
)
def test_an_illegal_choice_is_an_error_that_changes_nothing(choice, error, words):
    env = env_at(RUMMY)
    before = env.last()
    with pytest.raises(error, match=words):
        env.step(choice)
    np.testing.assert_equal(env.last(), before)
    env.step(np.int64(open_choices(env)[0]))
    assert env.game == DRAWN


def test_pettingzoos_wrapper_makes_an_illegal_choice_lose_the_episode():
    env = TerminateIllegalWrapper(rl.env(rk.get_variant("gin-rummy")), illegal_reward=-1)
    env.reset(seed=0)
    offender, rewards = env.agent_selection, {}
    env.last()
    env.step(env.choices.index("knock"))
    for agent in env.agent_iter():
        _, rewards[agent], terminated, _, _ = env.last()
        assert terminated
        env.step(None)
    assert rewards.pop(offender) == -1
    assert list(rewards.values()) == [0]
