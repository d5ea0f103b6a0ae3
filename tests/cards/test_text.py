"""Card text, as people type it."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rummykit as rk

FRENCH, SPANISH, TILES = rk.Deck.french(jokers=2), rk.Deck.spanish(), rk.Deck.tiles(jokers=2)
BURACO = rk.get_variant("buraco-closed")


@pytest.mark.parametrize(
    ("deck", "typed", "written"),
    [
        (FRENCH, "5h, 6♥ 2c", "5H 6H 2C"),
        (FRENCH, " qs\r\n10H,,\tAd\u00a0kC ", "QS 10H AD KC"),
        (FRENCH, "Th t♠", "10H 10S"),
        (FRENCH, "A♡ A♥\ufe0f A♣\ufe0e A♢", "AH AH AC AD"),
        (FRENCH, "\ufeffjoker Joker jk", "JK JK JK"),
        (FRENCH, ["5h", "6h 7h", rk.JOKER], "5H 6H 7H JK"),
        (FRENCH, "", ""),
        (SPANISH, "5C 10B tb", "5c 10b 10b"),
        (TILES, "13R 1k JK", "13r 1k JK"),
    ],
)
def test_cards_are_read_as_typed_and_written_one_way(deck, typed, written):
    assert " ".join(map(str, deck.parse_cards(typed))) == written


@pytest.mark.parametrize("deck", [FRENCH, SPANISH, TILES, rk.Deck.french40()])
def test_every_card_reads_back_from_its_text(deck):
    assert deck.parse_cards(map(str, deck.cards)) == deck.cards


@pytest.mark.parametrize("pin", ["2C=4H", "2c = 4♥", "2C\n=4h"])
def test_pin_may_have_spaces(pin):
    assert str(BURACO.check_meld(f"5H, {pin}, 6H")) == "2C=4H 5H 6H"


def test_pin_has_an_object_form():
    (four,) = BURACO.parse_cards("4H")
    assert str(BURACO.check_meld(["5H 6H", rk.Pin(rk.JOKER, four)])) == "JK=4H 5H 6H"
    assert str(BURACO.check_meld(["5H 5C", rk.Pin(rk.JOKER, "5")])) == "5C 5H JK=5"


@pytest.mark.parametrize(
    ("deck", "typed", "reason"),
    [
        (FRENCH, "1OH", "'1OH' is no card of this deck. Did you mean '10H'?"),
        (FRENCH, "5", "'5' is no card of this deck"),
        (SPANISH, "8o", "The ranks are 1 2 3 4 5 6 7 10 11 12, and the suits o (oros)"),
        (SPANISH, "JK", "This deck has no jokers."),
        (SPANISH, [rk.JOKER], "This deck has no jokers."),
        (FRENCH, SPANISH.parse_cards("5c"), "The 5 of copas is a card of another deck."),
        (FRENCH, "JK=7H", "a pin has a meaning only in a meld"),
        (FRENCH, "JK=", "'JK=' is half a pin"),
        (FRENCH, "JK=JK", "A wild cannot stand for 'JK'"),
        (FRENCH, "JK=7H=8H", "A wild cannot stand for '7H=8H'"),
        (FRENCH, "\x1b[2J", r"'\x1b[2J' is no card"),
        pytest.param(FRENCH, "x" * 1_000_000, "at most 100000 characters", id="long text"),
    ],
)
def test_text_that_is_no_card_says_why(deck, typed, reason):
    with pytest.raises(rk.CardError, match=re.escape(reason)):
        deck.parse_cards(typed)


def test_long_blank_stretch_is_only_a_separator():
    assert len(FRENCH.parse_cards("5H" + " " * 99_000 + "6H")) == 2


@given(st.text("0125AJKTHhc♥= ,\n|\ufe0f", max_size=12) | st.text(max_size=8))
def test_any_text_gets_a_verdict_or_a_card_error(text):
    try:
        answer = str(BURACO.check_meld(text))
    except rk.CardError as error:
        answer = str(error)
    assert answer.isprintable()
