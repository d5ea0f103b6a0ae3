"""What a menu is told of each house rule."""

import json

import pytest

import rummykit as rk

GIN = rk.get_variant("gin-rummy")


def described(field, **bounds):
    rule = rk.Option("mine", "A rule.", field=field, **bounds)
    (option,) = GIN.evolve(name="ours", house_rules=[rule]).describe_options()
    return option["choices"], option["type"], option["least"], option["most"]


def test_each_kind_of_field_says_what_it_accepts():
    assert described("deck.packs", least=1, most=3) == ([], "integer", 1, 3)
    assert described("play.going_out.lay_off") == ([True, False], None, None, None)
    assert described("play.match.target", most=500) == ([None], "integer", 1, 500)
    assert described("play.match.tie") == (["shared", "first-starter"], None, None, None)
    assert described("melds.wilds.rank") == ([*GIN.deck.ranks, None], None, None, None)
    assert described("melds.wilds.cards") == ([], "array", None, None)


@pytest.mark.parametrize("name", ["paco", "conquian", "buraco-closed"])
def test_every_choice_can_be_set_after_a_trip_through_json(name):
    variant = rk.get_variant(name)
    for option in json.loads(json.dumps(variant.describe_options())):
        assert option["type"] or option["value"] in option["choices"]
        for choice in option["choices"]:
            changed = variant.with_options(**{option["name"]: choice})
            assert changed.options[option["name"]] == choice
