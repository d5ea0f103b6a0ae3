"""How new melds are read."""

import pytest

import rummykit as rk

BURACO = rk.get_variant("buraco-closed")
OPEN_DIRTY = rk.get_variant("buraco-open-dirty")
PACO = rk.get_variant("paco")
TWO_TO_KING = "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH"


def game(*shapes, **wilds):
    melds = rk.MeldRules(shapes=shapes or [rk.Run(), rk.Set()], wilds=rk.Wilds(**wilds))
    return rk.Variant(name="test", deck=rk.Deck.french(packs=2, jokers=4), melds=melds)


def reads(variant, cards):
    return str(variant.check_meld(cards).meld)


@pytest.mark.parametrize(
    ("cards", "reading"),
    [
        ("2H 3H 4H", "2H 3H 4H"),
        ("5H 6H JK", "5H 6H JK=7H"),
        ("KH AH JK", "JK=QH KH AH"),
        ("AH KH 2H", "2H=QH KH AH"),
        ("2H 2C 3H", "2H 3H 2C=4H"),
        ("AH 2H 2C 4H", "AH 2H 2C=3H 4H"),
        ("2H 2C 2D", "2C 2D 2H"),
        ("9S JK 9C", "9C 9S JK=9"),
        ("5H 6H 2C=4H", "2C=4H 5H 6H"),
        ("9C JK=9 9D", "9C 9D JK=9"),
        ("2H=5H 3H 4H", "3H 4H 2H=5H"),
        ("2H=2H 3H 4H", "2H 3H 4H"),
        (f"AH {TWO_TO_KING}", f"{TWO_TO_KING} AH"),
        (f"AH AH {TWO_TO_KING}", f"AH {TWO_TO_KING} AH"),
    ],
)
def test_buraco_prefers_few_wilds_then_the_wild_high_then_the_ace_high(cards, reading):
    assert reads(BURACO, cards) == reading


def test_set_of_twos_is_clean():
    assert BURACO.check_meld("2H 2C 2D").meld.is_clean


def test_buraco_set_holds_eight_cards_and_a_wild():
    assert len(BURACO.check_meld("9C 9D 9H 9S " * 2 + "JK").meld) == 9


def test_where_ace_to_ace_is_barred_a_wild_may_stand_for_either_ace():
    assert [str(meld) for meld in OPEN_DIRTY.readings(f"AH {TWO_TO_KING} JK")] == [
        f"AH {TWO_TO_KING} JK=AH",
        f"JK=AH {TWO_TO_KING} AH",
    ]


@pytest.mark.parametrize(("cards", "kind"), [("6b 7b 10b", "run"), ("5c 5c 5c", "group")])
def test_paco_has_runs_over_the_missing_ranks_and_groups_of_identical_cards(cards, kind):
    assert PACO.check_meld(cards).meld.kind == kind


def test_readings_list_the_runs_from_high_to_low_and_then_the_set():
    assert [str(meld) for meld in game().readings("JK 5H JK")] == [
        "5H JK=6H JK=7H",
        "JK=4H 5H JK=6H",
        "JK=3H JK=4H 5H",
        "5H JK=5 JK=5",
    ]


def test_cards_that_are_no_meld_have_no_readings():
    assert BURACO.readings("5H 9C KD") == ()


def test_wild_goes_low_in_italy():
    assert reads(rk.get_variant("burraco-italian"), "5H 6H JK") == "JK=4H 5H 6H"


@pytest.mark.parametrize(
    ("ace", "legal"),
    [
        ("low", ["AH 2H 3H"]),
        ("high", ["QH KH AH"]),
        ("either", ["AH 2H 3H", "QH KH AH"]),
        ("both", ["AH 2H 3H", "QH KH AH", f"AH {TWO_TO_KING} AH"]),
        ("wrap", ["AH 2H 3H", "QH KH AH", "KH AH 2H"]),
    ],
)
def test_ace_goes_where_the_rules_say(ace, legal):
    runs = ["AH 2H 3H", "QH KH AH", "KH AH 2H", f"AH {TWO_TO_KING} AH"]
    assert [run for run in runs if game(rk.Run(ace=ace)).check_meld(run)] == legal


def test_wild_rank_can_be_wild_even_in_its_own_place():
    assert reads(game(rank="2", natural_in_place=False), "AH 2H 3H") == "AH 2H=2H 3H"


def test_set_of_three_suits_keeps_the_most_wild_cards_natural():
    cacheta = game(rk.Set(suit_count=3), rank="2")
    assert len(cacheta.check_meld("2C 2D 2H 2S 2S").meld.wilds) == 1


def test_meld_knows_what_its_wild_stands_for():
    meld = BURACO.parse_meld("5H 6H 2C=7H 8H")
    two, seven = BURACO.parse_cards("2C 7H")
    assert meld.stands_for == (None, None, seven, None)
    assert meld.wilds == (rk.Pin(two, seven),)
    assert BURACO.check_meld(meld).meld == meld
    assert meld.to_dict() == {
        "kind": "run",
        "text": "5H 6H 2C=7H 8H",
        "cards": ["5H", "6H", "2C", "8H"],
        "stands_for": [None, None, "7H", None],
        "is_clean": False,
    }


def test_parse_meld_reads_an_unpinned_wild_where_it_lies():
    assert str(BURACO.parse_meld("JK 5H 6H")) == "JK=4H 5H 6H"


def test_parse_meld_keeps_a_low_ace_low():
    assert str(BURACO.parse_meld(f"AH {TWO_TO_KING}")) == f"AH {TWO_TO_KING}"


def test_meld_keeps_its_kind_where_two_shapes_fit_it():
    variant = game(rk.Run(most=3, key="short"), rk.Run(key="long"))
    _, long = variant.readings("3H 4H 5H")
    assert variant.check_addition(long, "6H").meld.kind == "long"
