"""Whatever a player is told has its entry's params, and can be worded again from its JSON."""

import json
import pickle
import random
from collections.abc import Mapping

import pytest

import rummykit as rk
from rummykit.text.catalogue import entries
from tests.melds.test_refusals import GAMES
from tests.sizes import DISTINCT_GAMES
from tests.text.lookalikes import LOOKALIKES, SELECTORS

VARIANTS = {name: rk.get_variant(name) for name in rk.variant_names()}
BURACO, GIN = VARIANTS["buraco-closed"], VARIANTS["gin-rummy"]
RUMMY = VARIANTS["rummy"]
OPENING = rk.Opening(points=20, needs=[rk.Need(kind="run")])
WITH_MORE_RULES = {
    "opening": RUMMY.evolve(
        play=RUMMY.play.evolve(going_out=rk.EmptyHand(table=rk.Table(opening=OPENING)))
    ),
    "buying": RUMMY.evolve(play=RUMMY.play.evolve(claims=rk.Claims(to_buy=True))),
    "claims": GIN.evolve(play=GIN.play.evolve(claims=rk.Claims(to_go_out=True))),
}


def check_params(data):
    """Hold each message in some JSON data, however deep, to its entry."""
    if isinstance(data, list):
        for item in data:
            check_params(item)
    elif isinstance(data, Mapping) and {"id", "params"} <= data.keys():
        id, params = data["id"], data["params"]
        entry = entries(id.partition(".")[0])[id]
        wrapped = set(params[entry.wraps]["params"]) if entry.wraps else set()
        assert set(params) == entry.params | wrapped, id
        if id in LOOKALIKES:
            assert [other for other in LOOKALIKES[id] if SELECTORS[other](params)] == [id]
        check_params(list(params.values()))


def check(told):
    """Check one message, and return its id."""
    data = told.to_dict()
    assert json.loads(json.dumps(data)) == data
    check_params(data)
    words = data["reason" if isinstance(told, rk.Hint) else "message"]
    assert rk.say({"id": data["id"], "params": data["params"]}) == words
    assert pickle.loads(pickle.dumps(told)).to_dict() == data
    return data["id"]


def raised(kind, call, *arguments, **keywords):
    with pytest.raises(kind) as caught:
        call(*arguments, **keywords)
    return caught.value


def near_meld(variant, rng):
    """Return a run or a set of any length, with a few cards changed and perhaps one pinned."""
    deck = variant.deck
    size, start = rng.choice([0, 2, 3, 3, 3, 4, 5, 14]), rng.randrange(len(deck.ranks))
    suit = rng.choice(deck.suits)
    run = [rk.Card(rank, suit) for rank in (deck.ranks * 3)[start : start + size]]
    cards = rng.choice([run, [rk.Card(deck.ranks[start], rng.choice(deck.suits)) for _ in run]])
    wilds = [card for card in deck.cards if variant.is_wild(card)]
    for at in rng.sample(range(size), min(size, rng.randrange(4))):
        cards[at] = rng.choice(rng.choice([wilds or cards, deck.cards, cards]))
    if cards and rng.random() < 0.1:
        cards[0] = rk.Pin(cards[0], deck.cards[0])
    return cards


@pytest.mark.parametrize("name", [*VARIANTS, *GAMES])
def test_melds_refused_and_scored(name):
    variant, rng, met = (VARIANTS | GAMES)[name], random.Random(1), set()
    for _ in range(150):
        verdict = variant.check_meld(near_meld(variant, rng))
        if meld := verdict.meld:
            met.update(map(check, variant.score_meld(meld).items))
            verdict = variant.check_addition(meld, near_meld(variant, rng)[:2])
        if not verdict:
            met.add(check(verdict.violation))
    assert "score.melded" in met and len(met) > 5


@pytest.mark.parametrize(
    ("cards", "id", "text"),
    [
        ("5H zz", "error.no-such-card", "zz"),
        ("z" * 500, "error.no-such-card", "z" * 40 + "..."),
        ("1OH", "error.no-such-card.slip", "1OH"),
        ("5H6H", "error.no-such-card.joined", "5H6H"),
        ("11H", "error.no-such-card.rank", "11H"),
        ("1H", "error.no-such-card.rank-slip", "1H"),
        ("joker", "error.no-jokers", "joker"),
        (rk.Deck.spanish().parse_cards("5c"), "error.other-deck", "5c"),
        ([rk.Card("Fool", None)], "error.other-deck.no-suit", "Fool"),
        ("2C=", "error.half-pin", "2C="),
        ("2C=zz", "error.no-such-place", "zz"),
        ("2C=7H", "error.pin-outside-meld", "2C=7H"),
        (" " * 100_001, "error.text-too-long", " " * 40 + "..."),
        ("5H 5H", "refusal.too-many-copies", None),
        ("5H " * 2_001, "refusal.too-many-cards", None),
        ("", "error.empty-hand", None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_card_error_has_a_code_and_the_text_at_fault(cards, id, text):
    error = raised(rk.CardError, GIN.best_discard, cards)
    assert (check(error), error.code, error.text) == (id, id.split(".")[1], text)
    assert error.args == (str(error),) == (error.to_dict()["message"],)


def test_other_errors_that_a_player_can_cause():
    errors = [
        raised(rk.CardError, GIN.is_wild, "5H 6H"),
        raised(rk.CardError, BURACO.score_side, "|" * 2_001),
        raised(rk.ActionError, rk.Game.start(GIN, seed=1).view, 10**5_000),
        raised(rk.ActionError, rk.Game.start(GIN, seed=1).play, 0, "dance"),
        raised(rk.CardError, rk.Game.start(GIN, seed=1).play, 0, "discard zz"),
    ]
    for error in errors:
        check(error)
    assert [error.code for error in errors[:3]] == [
        "not-one-card",
        "too-many-cards",
        "no-such-seat",
    ]
    assert (errors[-1].code, errors[-1].text) == ("no-such-card", "zz")


@pytest.mark.parametrize("kind", rk.ActionKind)
def test_a_malformed_action_is_told_its_own_form(kind):
    text = f"{kind} 5H 6H |"
    error = raised(rk.ActionError, rk.Action.parse, text, GIN.deck)
    assert check(error).startswith("error.malformed-action")


def test_two_rules_that_ask_for_as_many_naturals_differ_in_their_params():
    def refusal(**wilds):
        rules = rk.MeldRules(wilds=rk.Wilds(**wilds))
        variant = rk.Variant(name="jokers", deck=rk.Deck.french(jokers=2), melds=rules)
        return variant.check_meld("5H 6H JK JK").violation

    least, outnumbered = refusal(least_naturals=3), refusal(outnumbered=True)
    assert check(least) != check(outnumbered)
    assert {**least.params, "case": "outnumbered"} == outnumbered.params != least.params


def test_a_seat_or_a_spectator_with_no_move_gets_no_hint():
    game = rk.Game.start(GIN, seed=1)
    errors = [raised(rk.ActionError, rk.hint, game.view(seat)) for seat in (1, None)]
    assert list(map(check, errors)) == ["error.no-move.seat", "error.no-move.spectator"]


def test_an_illegal_meld_among_several_keeps_its_facts_and_gains_its_number():
    alone = BURACO.check_meld("5H 6H 9H").violation
    error = raised(rk.IllegalMeldError, BURACO.score_side, "3C 4C 5C | 5H 6H 9H")
    among = error.violation
    check(among)
    assert (among.code, among.cards) == (alone.code, alone.cards)
    assert among.params.items() >= {**alone.params, "meld": 1}.items()
    assert str(pickle.loads(pickle.dumps(error))) == f"Meld 1 is illegal. {alone}"


def test_a_side_is_scored_or_told_what_it_lacks():
    canasta = "3H 4H 5H 6H 7H 8H 9H"
    scores = [
        BURACO.score_side(canasta, hands="4C", closed=True),
        BURACO.score_side(canasta, took_pot=False),
        BURACO.score_side(canasta, unplayed_pot="4C 5C"),
    ]
    met = {check(item) for score in scores for item in score.items}
    assert met >= {"score.bonus", "score.closing", "score.no-pot", "score.unplayed-pot"}
    error = raised(rk.IllegalMeldError, BURACO.score_side, "3H 4H 5H", closed=True)
    assert check(error.violation) == "refusal.missing-meld"


@pytest.mark.parametrize("name", DISTINCT_GAMES)
def test_declarations_of_dealt_hands(name):
    variant = VARIANTS[name]
    for seed in range(3):
        hand = rk.Game.start(variant, seed=seed).view(0).hand
        for cards in (hand, hand[:2]):
            check(variant.check_declaration(cards).violation)


def wrong_moves(game, seat, rng):
    """Return moves of every kind, made of whatever cards the seat holds."""
    hand = game.view(seat).hand or game.variant.deck.cards
    cards = " ".join(map(str, rng.sample(hand, min(3, len(hand)))))
    card = cards.split()[0]
    words = ["draw", "take", "decline", "allow", "drop", "claim", "force 0", f"pass {card}"]
    return [*words, f"discard {card}", f"knock {card}", f"meld {cards}", f"add 0 {card}"]


@pytest.mark.parametrize("name", [*DISTINCT_GAMES, *WITH_MORE_RULES])
def test_a_round_of_play(name):
    variant, rng = (VARIANTS | WITH_MORE_RULES)[name], random.Random(1)
    game = rk.Game.start(variant, players=variant.play.players.allowed[-1], seed=1)
    bots, told = [rk.get_bot("random", seed=1), rk.get_bot("greedy", seed=1)], []
    while not game.results:
        seat = game.to_act[0]
        view = game.view(seat)
        for move in rng.sample(wrong_moves(game, seat, rng), 4):
            told.append(game.check(rng.choice([seat, seat, 0]), move).violation)
        if rng.random() < 0.05:
            told.append(rk.hint(view))
        game = game.play(seat, rng.choices(bots, [1, 3])[0].choose(view))
    told += [item for score in game.results[0].scores for item in score.items]
    told += [*game.events(None), *game.events(0)]
    met = set(map(check, {repr(each): each for each in told if each}.values()))
    assert {id.partition(".")[0] for id in met} >= {"refusal", "event"}


def test_a_violation_or_an_error_in_a_users_own_words_keeps_them():
    for words in ("Not {here}.", "error.log is full.", "score. No more."):
        violation, error = rk.Violation(rk.ViolationCode.GAP, words), rk.CardError(words)
        assert violation.message == rk.say(violation.to_dict()) == words
        assert (str(error), error.code, error.text) == (words, "other", None)


def test_a_message_from_a_later_release_is_said_as_it_came():
    assert rk.say({"id": "event.juggled", "message": "Seat 0 juggled."}) == "Seat 0 juggled."
    assert rk.say({"id": "hint.juggle", "reason": "It is fun."}) == "It is fun."


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ({}, "This is no message"),
        ({"id": "event.juggled"}, "no message with the id 'event.juggled'"),
        ({"id": "refusal.gap", "params": {"kind": "run"}}, "lack 'missing'"),
        ({"id": "refusal.gap", "params": {"kind": "run", "missing": 7}}, "right types"),
        ({"id": "refusal.gap", "params": None}, "right types"),
    ],
)
def test_data_that_is_no_message_is_an_error(data, words):
    with pytest.raises(rk.RummyError, match=words):
        rk.say(data)
