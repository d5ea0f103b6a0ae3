"""Actions as JSON data, both ways."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rummykit as rk

BURACO = rk.get_variant("buraco-closed")


def read(data):
    return rk.Action.from_dict(data, BURACO.deck)


def test_a_pinned_wild_is_its_card_and_what_it_stands_for():
    action = rk.Action.parse("take add 3 4D JK=7D; meld 9C 9S 2H=9", BURACO.deck)
    data = action.to_dict()
    assert (data["kind"], data["target"], data["melds"]) == ("take add", 3, [])
    assert data["cards"] == [{"card": "4D", "stands_for": None}, {"card": "JK", "stands_for": "7D"}]
    assert data["text"] == str(action)
    (later,) = data["then"]
    assert (later["kind"], later["cards"][2]) == ("meld", {"card": "2H", "stands_for": "9"})


@pytest.mark.parametrize(
    "text",
    [
        "draw",
        "take 3",
        "force 0",
        "pass JK",
        "knock",
        "knock KS | 4H 5H JK=6H | 9C 9S 9D",
        "table 4H 5H 6H | 9C 9S 2D=9",
        "take 4H 5H 6H",
        "take; meld 4H 5H 6H; add 0 JK=7H",
    ],
)
def test_an_action_comes_back_from_its_json(text):
    action = rk.Action.parse(text, BURACO.deck)
    assert read(json.loads(json.dumps(action.to_dict()))) == action


def test_only_the_kind_is_needed_and_a_card_may_be_its_text():
    assert str(read({"kind": "draw", "cards": None})) == "draw"
    cards = ["4d", {"card": "5D"}, "JK=6D"]
    assert str(read({"kind": "meld", "cards": cards, "text": "stale"})) == "meld 4D 5D JK=6D"


def nested(depth):
    data = {"kind": "meld", "cards": ["4D"]}
    for _ in range(depth):
        data = {"kind": "meld", "cards": ["4D"], "then": [data]}
    return data


@pytest.mark.parametrize(
    ("data", "id", "text"),
    [
        ("draw", "action-data.no-object", None),
        ({}, "action-data", "kind"),
        ({"kind": ["draw"]}, "action-data", "kind"),
        ({"kind": "drow"}, "no-such-action.slip", "drow"),
        ({"kind": "discard", "card": "4D"}, "action-data.unknown-key", "card"),
        ({"kind": "discard"}, "action-data", "cards"),
        ({"kind": "resign", "cards": ["4D"]}, "action-data", "cards"),
        ({"kind": "table"}, "action-data", "melds"),
        (
            {"kind": "take", "then": [{"kind": "add", "cards": ["4D"]}]},
            "action-data",
            "then[0].target",
        ),
        ({"kind": "discard", "cards": "4D"}, "action-data", "cards"),
        ({"kind": "discard", "cards": [4]}, "action-data", "cards[0]"),
        ({"kind": "discard", "cards": ["4X"]}, "no-such-card", "4X"),
        ({"kind": "meld", "cards": ["4D 5D 6D"]}, "not-one-card", "4D 5D 6D"),
        ({"kind": "meld", "cards": [{"stands_for": "4D"}]}, "action-data", "cards[0].card"),
        ({"kind": "take", "target": True}, "action-data", "target"),
        ({"kind": "force", "target": -1}, "action-data", "target"),
        ({"kind": "force", "target": 10**6}, "action-data", "target"),
        ({"kind": "table", "melds": [["4D"], []]}, "action-data", "melds[1]"),
        ({"kind": "take", "then": [{"kind": "draw"}]}, "not-a-step", "take; draw"),
        (nested(5_000), "action-data", "then[0].then"),
        ({"kind": "x" * 10_001}, "action-too-long", "kind"),
        ({"kind": "table", "melds": [["4D"] * 2_000] * 9_000}, "action-too-long", "melds[1][1331]"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_wrong_data_is_refused_with_its_place(data, id, text):
    with pytest.raises(rk.ActionError) as caught:
        read(data)
    assert (caught.value.id, caught.value.text) == (f"error.{id}", text)


WORDS = st.sampled_from(["meld", "add", "take", "knock", "4D", "JK", "JK=5D", "9", "", "="])
KEYS = st.sampled_from(["kind", "cards", "target", "melds", "then", "card", "stands_for"])
DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=60, derandomize=True)
@given(WORDS, st.dictionaries(KEYS, DATA, max_size=2))
def test_any_data_is_an_action_that_has_a_text_or_an_action_error(kind, rest):
    try:
        action = read({"kind": kind, **rest})
    except rk.ActionError:
        return
    assert rk.Action.parse(str(action), BURACO.deck) == action


def test_a_game_plays_and_checks_an_actions_data():
    game = rk.Game.from_position(BURACO, hands=["4H 5H JK KC QC", "3D"], stock="AS 4S", pile="9S")
    game = game.play(0, {"kind": "draw"})
    move = {"kind": "meld", "cards": ["4H", "5H", {"card": "JK", "stands_for": "3H"}]}
    assert str(game.check(0, move).meld) == "JK=3H 4H 5H"
    with pytest.raises(rk.ActionError):
        game.play(0, {"cards": ["KC"]})


@pytest.mark.parametrize(
    ("reader", "move"), [(rk.Action.parse, "draw"), (rk.Action.from_dict, {"kind": "draw"})]
)
def test_a_variant_is_no_deck(reader, move):
    with pytest.raises(TypeError, match=r"such as variant\.deck, not Variant"):
        reader(move, BURACO)


def test_take_back_in_two_words_is_a_slip_and_no_card():
    with pytest.raises(rk.ActionError, match="Did you mean 'take-back'"):
        rk.Action.parse("Take back", BURACO.deck)
