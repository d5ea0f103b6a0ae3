import json
import pickle

import pytest

import rummykit as rk
from rummykit.text import say
from rummykit.text.catalogue import code_of, entries
from tests.sizes import DISTINCT_GAMES

GIN = rk.get_variant("gin-rummy")


def follow_hints(game):
    """Play a round by hints, each of which has to be a listed move, worded from its data."""
    hints = []
    while not game.results:
        view = game.view(game.to_act[0])
        hint = rk.hint(view)
        data = json.loads(json.dumps(hint.to_dict()))
        assert hint.action in view.legal_actions()
        assert say(data["id"], data["params"]) == data["reason"] == hint.reason
        assert set(data["params"]) == entries("hint")[data["id"]].params
        assert (data["action"], data["code"]) == (str(hint.action), code_of(data["id"]))
        assert hint.reason.endswith(".") and len(hint.reason) < 80
        hints.append(hint)
        game = game.play(view.seat, hint.action)
    assert rk.hint(view) == hint and game.results[0].ending != "stalled"
    return hints


@pytest.mark.parametrize("name", DISTINCT_GAMES)
def test_every_hint_of_a_round_is_worded_from_its_data_alone(name):
    follow_hints(rk.Game.start(rk.get_variant(name), seed=5))


def test_every_reason_has_a_code_and_every_code_a_reason():
    codes = {code_of(id) for id in entries("hint")}
    assert codes == set(rk.HintCode) - {rk.HintCode.OTHER}


def test_a_hint_is_a_value_with_a_code_and_params():
    hands = ["5H 6H 9C 9D AS 2S KD QS 3D 7C", "2D 5D 8D JD 3C 6C QC 4S 7S 10S"]
    hint = rk.hint(rk.Game.from_position(GIN, hands=hands, pile="7H", stock="KH 4C 8S").view(0))
    assert hint.code is rk.HintCode.USEFUL_CARD
    assert hint.to_dict() == {
        "action": "take",
        "reason": "7H goes into a meld.",
        "code": "useful-card",
        "id": "hint.useful-card.melds",
        "params": {"card": "7H"},
    }
    assert {pickle.loads(pickle.dumps(hint))} == {hint}


def test_a_program_may_give_a_reason_in_its_own_words():
    hint = rk.Hint(rk.Action("draw"), reason="It feels {lucky}.")
    assert (str(hint), hint.code) == ("draw: It feels {lucky}.", "other")


def test_a_seat_with_no_move_is_told_so_as_data():
    with pytest.raises(rk.ActionError) as caught:
        rk.hint(rk.Game.start(GIN, seed=1).view(1))
    assert (caught.value.code, caught.value.params) == ("no-move", {"seat": 1, "is_over": False})


def test_a_meld_of_a_kind_that_starts_with_a_vowel_takes_an():
    variant = rk.Variant(
        name="ladders", melds=rk.MeldRules(shapes=[rk.Run(key="escalera")]), play=rk.DrawDiscard()
    )
    game = rk.Game.from_position(variant, hands=["5H 6H 7H KS QD", "2C 9D"], stock="AC 3S 4D")
    assert rk.hint(game.play(0, "draw").view(0)).reason == "These cards make an escalera."
