"""What cards and melds are worth."""

import json
import re

import pytest

import rummykit as rk

BURACO = rk.get_variant("buraco-closed")
TWO_TO_KING = "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH"


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("buraco-closed", {"3H": 5, "7C": 5, "8D": 10, "KS": 10, "AH": 15, "2H": 10, "JK": 20}),
        ("buraco-open", {"2H": 10}),
        ("buraco-open-dirty", {"2H": 20, "JK": 30}),
        ("paco", {"1o": 1, "3c": 2, "5e": 3, "7b": 4, "10b": 4, "12o": 1, "2b 4b 6b 11b": 0}),
        ("canasta", {"3H": 100, "3S": 5, "JK": 50}),
        ("rummikub", {"13r": 13, "JK": 30}),
    ],
)
def test_card_values(name, values):
    assert {cards: rk.get_variant(name).value(cards) for cards in values} == values


@pytest.mark.parametrize(
    ("meld", "points"),
    [
        pytest.param("5H 6H 2C=7H 8H", [30], id="wild counts its own value"),
        pytest.param("3H 4H 5H 6H 7H 8H", [35], id="six cards earn no bonus"),
        pytest.param("3H 4H 5H 6H 7H 8H JK", [55, 100], id="dirty"),
        pytest.param("2H 3H 4H 5H 6H 7H 8H", [45, 200], id="clean, with a natural 2"),
        pytest.param("9C 9C 9D 9D 9H 9H 9S", [70, 200], id="clean set"),
        pytest.param(TWO_TO_KING, [95, 200], id="twelve are not royal"),
        pytest.param(f"AH {TWO_TO_KING}", [110, 500], id="royal from the ace"),
        pytest.param(f"{TWO_TO_KING} AH", [110, 500], id="royal to the ace"),
        pytest.param(f"AH {TWO_TO_KING} AH", [125, 1000], id="ace to ace"),
        pytest.param(f"AH {TWO_TO_KING} JK", [130, 100], id="fourteen with a wild"),
    ],
)
def test_buraco_meld_earns_its_cards_and_its_one_highest_bonus(meld, points):
    score = BURACO.score_meld(meld)
    assert [item.points for item in score.items] == points
    assert score.total == sum(points)


def test_meld_is_scored_as_it_lies():
    assert BURACO.score_meld("3H 4H 5H 6H 7H 8H 2H=9H").total == 145
    assert BURACO.score_meld("3H 4H 5H 6H 7H 8H 2H").total == 245


@pytest.mark.parametrize(
    ("meld", "bonus"),
    [
        ("3H 4H 5H 6H 7H 8H 9H JK", 150),
        ("3H 4H 5H 6H 7H 8H JK 10H", 100),
        ("3H 4H 5H 6H 7H 8H JK", 100),
        ("9C 9C 9D 9D 9H 9H 9S JK", 150),
    ],
)
def test_semi_clean_canasta_has_seven_naturals_together(meld, bonus):
    assert rk.get_variant("burraco-italian").score_meld(meld).items[-1].points == bonus


@pytest.mark.parametrize(
    ("meld", "points"), [("5r 6r JK", 18), ("JK=4r 5r 6r", 15), ("5r 5b JK", 15)]
)
def test_rummikub_joker_counts_as_the_tile_that_it_stands_for(meld, points):
    assert rk.get_variant("rummikub").score_meld(meld).total == points


def test_one_value_for_wilds_follows_the_wild_rank():
    indian = rk.get_variant("indian-rummy")
    assert (indian.value("7H JK"), indian.with_options(wild_rank="7").value("7H JK")) == (7, 0)


def test_score_is_json_data_line_by_line():
    score = json.loads(json.dumps(BURACO.score_meld("3H 4H 5H 6H 7H 8H JK").to_dict()))
    cards, bonus = score["items"]
    assert score["total"] == 155
    assert (cards["code"], cards["params"]["values"]) == ("melded", [5, 5, 5, 5, 5, 10, 20])
    assert (bonus["code"], bonus["params"]["name"]) == ("bonus", "dirty canasta")


def test_what_is_no_meld_has_no_score():
    with pytest.raises(rk.IllegalMeldError) as raised:
        BURACO.score_meld("5H 6H 9H")
    assert raised.value.violation.code == "gap"


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"cards": {"A": 1}}, "there is no value for 2, 3, 4"),
        ({"cards": {"Z": 1}, "other": 0}, "'Z' is no rank or card of the deck"),
        ({"cards": {"10": 1, "T": 2}, "other": 0}, "scoring.cards: 'T' has two values"),
        ({"suits": {"hearts": 1, "H": 2}}, "scoring.suits: 'H' has two values"),
        ({"suits": {"harts": 2}}, "Did you mean 'hearts'?"),
        ({"bonuses": [rk.Bonus("long", 5, kind="runs")]}, "bonuses[0].kind: 'runs' is none of"),
        ({"other": -1}, "Scoring.other: expected 0 to"),
    ],
)
def test_scoring_that_does_not_fit_the_deck_is_refused(fields, reason):
    with pytest.raises(rk.DefinitionError, match=re.escape(reason)):
        rk.Variant(name="test", scoring=rk.Scoring(**fields))
