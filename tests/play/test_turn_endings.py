"""The ends of a turn that listed moves reach are exactly the legal ones, by brute force."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rummykit as rk
from tests.play.brute_force import faults, faults_at, table_of
from tests.play.rule_sets import RULE_SETS, asking, buraco
from tests.play.small_positions import Position
from tests.play.turn_oracle import minus, subsets
from tests.sizes import sized


@pytest.mark.parametrize("name", RULE_SETS)
def test_listed_moves_reach_exactly_the_legal_ends_of_a_turn(name):
    assert [fault for seed in range(sized(1, 2)) for fault in faults(name, seed)] == []


@pytest.mark.parametrize(
    ("name", "meld", "hand", "top"),
    [
        ("outnumbered", "2H 3H JK=4H 2H=5H 6H", "5H 4S", "2S"),
        ("no swing", "2H 3H 4H 5H 6H", "AH 4S", "JK"),
        ("no swing, two wilds", "JK=AH 2H 3H 4H 5H 6H JK=AH", "4S 5S", "AH"),
        ("many wilds", "2H=4H JK=5H 6H", "3H 4S", "JK"),
        ("many wilds", "2H 3H 4H", "AH 4S", "2H"),
        ("many wilds", "2D 3D 4D", "6H 2S JK", "AH"),
        ("two wilds return", "JK=2H 3H 4H", "2H 6D", "AH"),
        ("two wilds return", "JK=2H 3H 4H", "3H 6D", "2H"),
        ("two wilds return", "2S=2H 3H JK=4H", "2H 6D", "4H"),
        ("many jokers", "2H 3H 4H 5H 6H", "4D 4S", "JK"),
    ],
)
def test_listed_moves_reach_placings_of_wilds_that_need_cards_added_together(name, meld, hand, top):
    position = Position(hand.split(), ["3D", top], [meld], pots=[])
    assert list(faults_at(name, position, Random(0))) == []


@pytest.mark.parametrize(
    ("name", "melds", "hand", "pile"),
    [
        ("spread, replay", ["2H JK=3H 4H 5H", "JK=AH 2H 3H"], "AH 3H", "6H 4H"),
        ("spread, replay", ["AD AS JK=A"], "AH AH", "JK 3H"),
        ("spread", ["4H 5H JK=6H"], "2H 6D", "3H 5S"),
        ("waived, spread", ["2H JK=3H 4H"], "4D 4H 4S 3H 6D", "6S"),
        ("no more melds", ["2H JK=3H 4H"], "6D 6H 3H 5D 5S", "6S"),
    ],
)
def test_listed_moves_free_the_wilds_that_a_move_needs(name, melds, hand, pile):
    position = Position(hand.split(), pile.split(), melds, pots=[], is_theirs=True)
    assert list(faults_at(name, position, Random(0))) == []


@pytest.mark.parametrize(
    ("name", "melds", "hand", "pile"),
    [
        ("spread", ["2H 3H 4H 5H"], "AH 4S", "6H 3D"),
        ("spread", [], "AH 2H 3H 4H 5H", "6H 3D"),
        ("spread", ["2H 3H 4H 5H"], "JK 4S", "6H 3D"),
        ("waived", ["2H 3H 4H 5H"], "AH 6H 4S 4D 3D", "4H"),
    ],
)
def test_listed_moves_complete_a_run_with_its_ace_at_either_end(name, melds, hand, pile):
    position = Position(hand.split(), pile.split(), melds, pots=[], is_theirs=True)
    assert list(faults_at(name, position, Random(0))) == []


def openings(table, hand):
    game = rk.Game.from_position(buraco("buraco-open-dirty", table), hands=[hand, "2C"], stock="2D")
    return [str(move) for move in game.play(0, "draw").legal_actions(0) if move.kind == "meld"]


def test_only_the_smallest_openings_are_listed():
    listed = openings(asking(45, rk.Need(clean=True, count=2)), "4H 5H 6H 7H 10S JS QS KS")
    assert sorted(listed) == [
        "meld 4H 5H 6H; meld 10S JS QS",
        "meld 4H 5H 6H; meld JS QS KS",
        "meld 5H 6H 7H; meld 10S JS QS",
        "meld 5H 6H 7H; meld JS QS KS",
    ]


def test_a_hand_with_too_many_melds_to_search_is_still_offered_an_opening():
    hand = [rank + suit for rank in rk.Deck.french().ranks if rank != "2" for suit in "CDHS"]
    assert openings(asking(350, melds_per_turn=4), hand)


def partitions(variant, cards):
    if not cards:
        yield ()
    for rest in subsets(cards[1:]):
        if verdict := variant.check_meld((cards[0], *rest)):
            for others in partitions(variant, minus(cards[1:], rest)):
                yield tuple(sorted([str(verdict.meld), *others]))


@pytest.mark.parametrize(
    ("name", "pool"),
    [
        ("conquian-mexican", [f"{rank}{suit}" for rank in range(1, 6) for suit in "oce"]),
        ("paco-traditional", [f"{rank}o" for rank in range(1, 6)] * 4),
    ],
)
@settings(max_examples=15)
@given(data=st.data())
def test_takes_of_a_centre_card_list_every_table_once(name, pool, data):
    variant = rk.get_variant(name)
    variant = variant.evolve(play=variant.play.evolve(deal=rk.Deal(cards=8)))
    table = ["2o", "3o", "4o"]
    centre, *hand = data.draw(st.permutations(minus(pool, table)))[:6]
    hands = [hand, "1b 2b 3b 4b 5b 6b 7b 10b"]
    game = rk.Game.from_position(variant, hands=hands, melds=[[table], []], stock=[centre])

    takes = [action for action in game.legal_actions(0) if action.kind == "take"]
    tables = [table_of(game.play(0, take)) for take in takes]
    extras = {(), *subsets(hand)}
    legal = {
        t for extra in extras for t in partitions(variant, minus([*table, centre, *extra], []))
    }
    assert sorted(tables) == sorted(legal)
