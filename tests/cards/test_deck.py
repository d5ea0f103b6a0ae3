"""Decks, ready-made and custom."""

import re

import pytest

import rummykit as rk

SUNS, MOONS = rk.Suit("suns", "s", glyphs=["☀"]), rk.Suit("moons", "m")


@pytest.mark.parametrize(
    ("deck", "size"),
    [
        (rk.Deck.french(), 52),
        (rk.Deck.french40(), 40),
        (rk.Deck.spanish(packs=5), 200),
        (rk.Deck.tiles(packs=2, jokers=2), 106),
    ],
)
def test_deck_holds_all_its_copies(deck, size):
    assert len(deck) == len(deck.cards) == size


def test_cards_are_equal_by_rank_and_named_suit():
    assert rk.Deck.french().parse_cards("5C") == rk.Deck.french40(packs=2).parse_cards("5C")
    assert rk.Deck.french().parse_cards("5C") != rk.Deck.spanish().parse_cards("5C")
    assert rk.Card("5", SUNS) == rk.Card("5", rk.Suit("suns", "x"))


def test_cards_sort_by_suit_then_rank_with_jokers_last():
    deck = rk.Deck.french(jokers=1)
    assert deck.sort("JK 10H 2S 9H KC") == deck.parse_cards("KC 9H 10H 2S JK")


def test_custom_deck_has_its_own_ladder_and_suits():
    deck = rk.Deck(ranks=[1, 2, "Páge", "Queen"], suits=[SUNS, MOONS], packs=2)
    verdict = rk.Variant(name="sky", deck=deck).check_meld("queen☀ 2S pa\u0301ges")
    assert str(verdict) == "2s Páges Queens"


def test_t_means_ten_only_where_it_is_no_rank():
    deck = rk.Deck(ranks=["10", "T"], suits=[SUNS])
    assert deck.parse_cards("ts") == (rk.Card("T", SUNS),)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"ranks": ["a", "A"]}, "Deck.ranks: 'A' would be ambiguous"),
        ({"ranks": [1, "1"]}, "Deck.ranks: '1' would be ambiguous"),
        ({"ranks": ["1", "1s"]}, "'1s' would be ambiguous"),
        ({"suits": [SUNS, rk.Suit("stars", "S")]}, "Deck.suits: '1S' would be ambiguous"),
        ({"suits": [SUNS, rk.Suit("stars", "x", glyphs=["☀"])]}, "'1☀' would be ambiguous"),
        ({"ranks": ["J"], "suits": [rk.Suit("black", "k")]}, "'Jk' would be ambiguous"),
        ({"suits": [SUNS, rk.Suit("Suns", "x")]}, "two suits are named 'suns'"),
        ({"ranks": ["high king"]}, "'high king' cannot be typed"),
        ({"suits": [rk.Suit("bars", "|")]}, "'1|' cannot be typed"),
        ({"ranks": []}, "expected 1 to 30 ranks, not 0"),
        ({"packs": 0}, "Deck.packs: expected 1 to 24, not 0"),
        ({"ranks": range(30), "suits": rk.Deck.french().suits, "packs": 24}, "limit of 2000"),
    ],
)
def test_ambiguous_or_impossible_deck_is_refused(fields, reason):
    with pytest.raises(rk.DefinitionError, match=re.escape(reason)):
        rk.Deck(**{"ranks": [1, 2, 3], "suits": [SUNS], **fields})


@pytest.mark.parametrize(
    "build", [lambda: rk.Card(5, SUNS), lambda: rk.Card("5", "suns"), lambda: rk.Pin("JK", "5")]
)
def test_card_or_pin_of_the_wrong_types_is_a_type_error(build):
    with pytest.raises(TypeError):
        build()
