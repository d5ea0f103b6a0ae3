import gc
import weakref

import attrs
import pytest

import rummykit as rk
from rummykit.play.records.format import RECORD
from tests.play.table import play, play_at_random, position

GIN = rk.get_variant("gin-rummy")


@attrs.frozen
class MisdescribedPair:
    """Its params do not build it again."""

    key, description, least, most = "pair", "two cards of one rank", 2, 2

    @property
    def params(self):
        return {"sizes": range(2)}

    def accepts(self, cards, deck):
        return cards[0].rank == cards[1].rank


def with_shape(variant, shape):
    return variant.evolve(melds=variant.melds.evolve(shapes=[*variant.melds.shapes, shape]))


def with_long_ranks(letters):
    ranks = [letter * letters for letter in "abefgilmnopqr"]
    deck = rk.Deck(ranks=ranks, suits=GIN.deck.suits, packs=2)
    return rk.Variant(name="wordy", deck=deck, play=rk.get_variant("rummy").play)


def test_record_of_the_largest_size_is_written_and_read(monkeypatch):
    game = play_at_random(rk.Game.start(GIN, seed=1), 10)
    small = RECORD._replace(largest=len(game.to_json()))
    monkeypatch.setattr("rummykit.play.records.format.RECORD", small)
    assert rk.Game.from_json(game.to_json()) == game
    with pytest.raises(rk.RecordError, match="A record is at most"):
        play_at_random(game, 11).to_json()


def test_variant_that_would_not_read_back_is_not_recorded():
    with pytest.raises(rk.RecordError, match=r"could not be read back.*sizes"):
        rk.Game.start(with_shape(GIN, MisdescribedPair()), seed=1).to_json()


def test_deal_too_long_to_read_is_not_recorded():
    with pytest.raises(rk.RecordError, match="could not be read back"):
        rk.Game.start(with_long_ranks(2_000), seed=1).to_json()


def test_move_too_long_to_read_is_not_recorded():
    variant = with_long_ranks(2_000)
    cards = list(dict.fromkeys(variant.deck.cards))
    game = play(position(variant, [cards[:9], cards[20:22]], stock=cards[30:35]), "draw")
    with pytest.raises(rk.RecordError, match="could not be read back"):
        play(game, rk.Action("meld", cards[:6])).to_json()


def test_variants_that_are_no_longer_used_are_let_go():
    rummy, first = rk.get_variant("rummy"), MisdescribedPair()
    play_at_random(rk.Game.start(with_shape(rummy, first), seed=1), 3)
    first = weakref.ref(first)
    for most in range(1, 140):
        melds = rummy.melds.evolve(wilds=rummy.melds.wilds.evolve(most=most))
        play_at_random(rk.Game.start(rummy.evolve(melds=melds), seed=1), 3)
    gc.collect()
    assert first() is None


@pytest.mark.parametrize(
    ("melds", "message"),
    [
        ([], "You have no meld to add to yet."),
        (["4H 5H 6H"], "There is no meld 2: the only one that you can add to is meld 0."),
        (["4H 5H 6H", "4S 5S 6S"], "There is no meld 2: you can add to melds 0 to 1."),
    ],
)
def test_addition_to_a_missing_meld_says_which_there_are(melds, message):
    game = position("rummy", ["7H 9C KD", "2C 3D"], stock="AS KS", melds=[melds, []])
    violation = play(game, "draw").check(0, "add 2 7H").violation
    assert (violation.message, violation.params["melds"]) == (message, len(melds))
