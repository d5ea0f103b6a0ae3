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
