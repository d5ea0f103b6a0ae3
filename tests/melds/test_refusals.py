"""Every refusal has a code, a sentence and the cards at fault."""

import json
from itertools import repeat

import pytest

import rummykit as rk
from tests.melds.test_readings import BURACO, TWO_TO_KING, game

GAMES = {
    "cacheta": game(rk.Set(suit_count=3)),
    "contract": game(rk.Run(least=4), rk.Set(), outnumbered=True),
    "high": game(rk.Run(ace="high", key="escalera")),
}

# The game and cards, then the code and the cards at fault, then the sentence.
REFUSALS = f"""
paco: | no-cards: | No cards were given.
paco: 5c 5c 5c 5c 5c 5c | too-many-copies: 5c
    | This has 6 copies of 5c, but the deck has only 5.
paco: 5c=6c 7c 10c | not-wild: 5c | Only a wild can be pinned, and 5c is not wild.
paco: 5c 6c | too-short: 5c 6c | A meld needs at least 3 cards, and this has 2.
contract: 5H 6H 7H | too-short: 5H 6H 7H | A run needs at least 4 cards, and this has 3.
rummikub: 5r 5b 5k 5o JK | too-long: 5k 5b 5o 5r JK | A set holds at most 4 cards, and this has 5.
canasta: 5H 6H 7H | no-runs: 5H 6H 7H | This game has no runs: a meld must be a set.
buraco-open: 9C 9D 9S | no-sets: 9C 9D 9S | This game has no sets: a meld must be a run.
paco: 5c 6c 7o | mixed-suits: 7o | A run is all of one suit, and 7o does not match 5c 6c.
paco: 3e 4e 4e 5e | repeated-rank: 4e | A run has one card in each place, and this repeats 4e.
buraco-open-dirty: AH AH 3H | repeated-rank: AH
    | A run has one card in each place, and this repeats AH.
buraco-open-dirty: AH {TWO_TO_KING} AH | two-aces: AH
    | A run may not have a real AH at both ends in this game.
paco: 11o 12o 1o | no-wrap: 1o 11o 12o
    | A run does not wrap: the 1 is low only, and does not follow the 12.
high: AH 2H 3H | no-wrap: AH 2H 3H
    | An escalera does not wrap: the A is high only, and does not come before the 2.
buraco-open: KH AH 2H 3H | no-wrap: AH 3H KH | A run does not wrap: K A 2 is no sequence.
paco: 5c 6c 10c | gap: 6c 10c | A run may not have a gap, and this lacks 7c.
buraco-open: 5H 8H 2H | gap: 5H 8H
    | A run may not have a gap, and this lacks 6H and 7H: more than 2H can fill.
buraco-open: KH AH 3H 4H | gap: 4H KH
    | A run may not have a gap, and this lacks 5H, 6H, 7H, 8H, 9H, 10H, JH and QH.
buraco-closed: KC KD KS 5H 6H | mixed-ranks: 5H 6H
    | A set is all of one rank, and 5H and 6H do not match KC KD KS.
buraco-open-dirty: 2H 2C 2D | barred-rank: 2C 2D 2H | A set may not be of rank 2 in this game.
paco: 5c 5o 5e | not-identical: 5o 5c 5e
    | A group must be identical cards, of one rank and one suit, and 5o, 5c and 5e do not match.
paco: 5c 5o 5c | not-identical: 5o
    | A group must be identical cards, of one rank and one suit, and 5o does not match 5c 5c.
rummikub: 5r 5r 5b | repeated-suit: 5r | A set has each suit only once, and this repeats 5r.
cacheta: 9C 9D 9D | suit-count: 9C 9D 9D | A set has exactly 3 different suits, and this has 2.
cacheta: 9C 9C JK | suit-count: 9C 9C JK
    | A set has exactly 3 different suits, and this has 1, with only 1 wild to add more.
buraco-closed: 5H 6H JK 2C | too-many-wilds: 2C JK
    | A meld holds at most 1 wild, and this would have 2: 2C and JK.
canasta: 5H JK JK | too-few-naturals: JK JK
    | A meld with a wild needs at least 2 natural cards, and this has 1 beside JK and JK.
contract: 5H 5C JK JK | too-few-naturals: JK JK
    | Natural cards must outnumber the wilds, and this has 2 beside JK and JK.
buraco-closed: 5H 6H JK=9H | bad-pin: JK
    | These cards make no meld with JK=9H. With no pin, they read 5H 6H JK=7H.
"""


@pytest.mark.parametrize("row", REFUSALS.replace("\n    |", " |").strip().splitlines())
def test_refusal_names_the_nearest_miss(row):
    given, answer, sentence = row.split(" | ")
    (name, cards), (code, at_fault) = given.split(":"), answer.split(":")
    verdict = (GAMES.get(name) or rk.get_variant(name)).check_meld(cards)

    assert not verdict
    assert verdict.meld is None
    written = json.loads(json.dumps(verdict.violation.to_dict()))
    assert (written["code"], written["cards"]) == (code, at_fault.split())
    assert written["message"] == sentence


def test_gap_lists_the_missing_cards_for_programs():
    assert BURACO.check_meld("5H 6H 9H").violation.params["missing"] == ("7H", "8H")


def test_pin_is_not_blamed_for_cards_that_are_no_meld_without_it():
    assert BURACO.check_meld("5H 6C JK=7H").violation.code == "mixed-suits"


def test_addition_is_judged_by_the_meld_and_not_by_the_majority():
    violation = BURACO.check_addition("5H 6H 7H", "8C 9C 10C JC").violation
    assert violation.cards == BURACO.parse_cards("8C 9C 10C JC")


def test_run_read_as_laid_must_be_in_order():
    with pytest.raises(rk.IllegalMeldError, match="they read 5H 6H 7H") as raised:
        BURACO.parse_meld("7H 5H 6H")
    assert raised.value.violation.code == "out-of-order"


@pytest.mark.parametrize(
    "many",
    [
        lambda: "5H " * 100_000,
        lambda: ["5H"] * 100_000,
        lambda: BURACO.parse_cards("5H") * 100_000,
        lambda: repeat("5H"),
        lambda: repeat(rk.JOKER),
        lambda: repeat(""),
    ],
)
def test_more_cards_than_any_deck_holds_are_refused_unread(many):
    assert BURACO.check_meld(many()).violation.code == "too-many-cards"
    assert BURACO.check_addition("5H 6H 7H", many()).violation.code == "too-many-cards"
    assert BURACO.readings(many()) == ()
    with pytest.raises(rk.IllegalMeldError, match="more than 2000 cards"):
        BURACO.score_meld(many())
    with pytest.raises(rk.CardError, match="more than 2000 cards"):
        BURACO.parse_cards(many())


@pytest.mark.parametrize("wrong", [None, 5, b"5H 6H 7H", {"5H": 1}, [5, 6, 7], [["5H"]]])
def test_what_is_not_cards_is_a_type_error(wrong):
    for ask in (BURACO.check_meld, BURACO.parse_meld, BURACO.readings, BURACO.score_meld):
        with pytest.raises(TypeError, match="Expected"):
            ask(wrong)
