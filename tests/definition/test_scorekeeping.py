from itertools import repeat

import pytest

import rummykit as rk

BURACO = rk.get_variant("buraco-closed")


def test_endless_list_of_melds_is_refused():
    with pytest.raises(rk.CardError, match="more than 2000"):
        BURACO.score_side(repeat("5H 6H 7H"))


@pytest.mark.parametrize("given", [{"melds": 5}, {"took_pot": "no"}, {"closed": 1}])
def test_wrong_type_is_not_scored(given):
    with pytest.raises(TypeError, match="Expected"):
        BURACO.score_side(**{"melds": [], **given})


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"unplayed_pot": ""}, "unplayed pot has cards"),
        ({"hands": ["AS", "4D", "5D"]}, "at most 2 hands"),
        ({"melds": ["3H 4H 5H 6H 7H 8H 9H"], "hands": ["AS", "4D"], "closed": True}, "at most 1"),
        ({"melds": ["9C 9D 9S", "9H 9H 9C"]}, "already a set"),
        ({"melds": ["3H 4H 5H", "9C 9D"]}, "Meld 1 is illegal"),
    ],
)
def test_impossible_round_is_not_scored(given, words):
    with pytest.raises(rk.RummyError, match=words):
        BURACO.with_options(second_set=False).score_side(**{"melds": [], **given})
