"""What a screen asks, against `Game.check` on every choice of cards."""

import json
from random import Random

import pytest

import rummykit as rk
from tests.play.selecting import check_every_selection, check_is_offered

BURACO = rk.get_variant("buraco-closed")
PLAYABLE = [name for name in rk.variant_names() if rk.get_variant(name).play]


def texts(items):
    return [str(item) for item in items]


def after_drawing(variant, hand, **position):
    """The hand's last card is the one drawn."""
    *held, drawn = hand.split()
    game = rk.Game.from_position(variant, hands=[held, "KD"], stock=[drawn, "QD", "JD"], **position)
    return game.play(0, "draw")


def positions(name, count):
    """Yield games from a round in which the seats mostly play well."""
    rng, bot = Random(name), rk.get_bot("greedy", seed=1)
    game = rk.Game.start(rk.get_variant(name), seed=3)
    while game.move_count < count and not game.is_over:
        seat = game.to_act[0]
        yield game, seat, rng
        game = game.play(seat, bot.choose(game.view(seat)))


@pytest.mark.parametrize("name", PLAYABLE)
def test_listed_moves_can_be_made_by_selecting_and_every_offer_is_sound(name):
    for game, seat, rng in positions(name, 10):
        view = game.view(seat)
        moves = view.legal_actions()
        for move in (moves[0], rng.choice(moves)):
            check_is_offered(view, move)
        selection = view.select(rng.sample(view.hand, min(2, len(view.hand))))
        for offer in selection.offers:
            assert game.check(seat, offer.action).violation == offer.owed
        json.dumps(selection.to_dict())


DRAWN = [
    ("buraco-closed", "2H 3H 4H 4H 9H JK", {"melds": [["5H 6H 7H", "4C 4D 2S"], []]}),
    ("buraco-open", "AH 2H 3H QH KH", {"melds": [["4H 5H 2C"], []], "had_pot": [True, True]}),
    ("canasta", "AC AD 2C JK 3C 3S", {}),
    ("scala-40", "7H JK 9H 8C 8D", {"melds": [["4H 5H 6H JK=7H"], ["8C 8S JK"]]}),
]


@pytest.mark.parametrize(("name", "hand", "position"), DRAWN)
def test_every_selection_after_a_draw_agrees_with_the_judge(name, hand, position):
    check_every_selection(after_drawing(rk.get_variant(name), hand, **position), 0)


TAKING = [
    ("buraco-closed", "5H 6H 7C 7D JK", {"pile": "KS 7H", "melds": [["8H 9H 10H"], []]}),
    ("buraco-closed", "7C 7D", {"pile": "KS 7H", "had_pot": [True, True]}),
    ("canasta", "AC AD 2C KS KH", {"pile": "2D AH", "melds": [["KC KD KD"], []]}),
    ("rummy-500", "5H 6H 9C 9D", {"pile": "7H KS 9S"}),
]


@pytest.mark.parametrize(("name", "hand", "position"), TAKING)
def test_every_selection_before_a_draw_agrees_with_the_judge(name, hand, position):
    variant = rk.get_variant(name)
    game = rk.Game.from_position(variant, hands=[hand, "QD"], stock="4D 5D", **position)
    check_every_selection(game, 0)


def test_a_meld_of_any_length_is_offered_in_each_of_its_readings():
    view = after_drawing(BURACO, "4H 5H 6H 7H JK KC QS").view(0)
    assert texts(view.select("7H 5H JK 6H 4H").moves) == [
        "meld 4H 5H 6H 7H JK=8H",
        "meld JK=3H 4H 5H 6H 7H",
    ]


def test_a_card_lights_the_melds_that_take_it_and_the_others_say_why_not():
    table = [["5H 6H 7H", "8C 8D 8S", "9C 10C JC"], []]
    selection = after_drawing(BURACO, "8H KC QS", melds=table).view(0).select("8H")
    assert selection.targets == (0, 1)
    assert [offer.place for offer in selection.offers] == [None, None, "pile"]
    assert [why and why.code for why in selection.meld_violations] == [None, None, "mixed-suits"]


def test_an_opening_is_staged_until_nothing_is_owed():
    game = after_drawing(BURACO.with_options(clean_opening=True), "9C 9D JK 4H 5H 6H KC QS")
    view = game.view(0)
    (first,) = view.select("9C 9D JK").offers
    assert first.owed.code == "opening-short" and view.select("9C 9D JK").moves == ()
    staged = view.select(staged=first.action)
    assert (texts(staged.hand), staged.melds) == (["KC", "4H", "5H", "6H", "QS"], (first.meld,))
    assert (staged.owed, staged.offers) == (first.owed, ())
    (move,) = view.select("4H 5H 6H", staged=first.action.to_dict()).moves
    assert game.play(0, move).view().has_opened == (True, False)


def test_steps_that_owe_nothing_may_be_staged_and_then_played():
    game = rk.Game.from_position(
        rk.get_variant("rummikub"), hands=["1r 2r 3r 4k", "9b"], melds=[["5k 6k 7k"], []]
    )
    selection = game.view(0).select("4k", staged="meld 1r 2r 3r")
    assert texts(offer.action for offer in selection.offers) == [
        "meld 1r 2r 3r; add 0 4k",
        "meld 1r 2r 3r",
    ]


def test_tiles_that_need_the_table_rearranged_are_offered_a_new_one():
    game = rk.Game.from_position(
        rk.get_variant("rummikub"), hands=["4k 4b 9o", "9b"], melds=[["1r 2r 3r 4r"], []]
    )
    (move,) = game.view(0).select("4k 4b").moves
    assert texts(game.play(0, move).view(0).hand) == ["9o"]


def test_tiles_that_go_down_as_they_are_are_not_offered_a_new_table_too():
    game = rk.Game.from_position(
        rk.get_variant("rummikub"), hands=["4k 4b 5r 9o", "9b"], melds=[["1r 2r 3r 4r"], []]
    )
    assert texts(game.view(0).select("5r").moves) == ["add 0 5r"]


def test_a_centre_card_is_taken_with_the_cards_that_join_it():
    hands = ["1o 2o 4o 5c 5e 6b 7c 10c 12b", "1c 2c 3c 4c 1e 2e 3e 4e 1b"]
    view = rk.Game.from_position(
        rk.get_variant("conquian-mexican"), hands=hands, stock="3o 7b"
    ).view(0)
    assert texts(view.select("2o").next_cards) == ["1o", "4o"]
    assert texts(view.select("2o 4o").moves) == ["take 2o 3o 4o"]
    assert view.select("2o 5c").violation.code == "mixed-suits"


def test_cards_that_make_no_move_get_the_reason():
    start = rk.Game.start(rk.get_variant("buraco-open"), 2, seed=1)
    paco = rk.Game.start(rk.get_variant("paco"), 2, seed=1).view(0)
    drawn = after_drawing(BURACO, "4H 5H 6H KC", had_pot=[True, True]).view(0)
    for view, cards, id in [
        (start.view(0), start.view(0).hand[:1], "refusal.draw-first"),
        (start.view(1), start.view(1).hand[:1], "refusal.not-your-turn"),
        (paco, paco.hand[:2], "refusal.not-now.one-card"),
        (drawn, "4H 5H", "refusal.too-short.any-meld"),
        (drawn, "4H 5H 6H", "refusal.cannot-finish.last-card"),
    ]:
        assert view.select(cards).violation.id == id


def test_a_selection_is_the_same_whatever_is_hidden():
    def selection(other, stock, pot):
        hands, pots = ["7C 7D", other], [pot]
        game = rk.Game.from_position(BURACO, hands=hands, stock=stock, pile="7H", pots=pots)
        return game.view(0).select(staged="take meld 7C 7D 7H")

    first = selection("3D", "4D 5D", "AC 2C 3C 4C 5C 6C 8C 9C 10C JC QC")
    assert first == selection("KS", "JK 9S", "AH 2H 3H 4H 5H 6H 8H 9H 10H JH QH")
    assert first.hand == () and texts(first.moves) == ["take meld 7C 7D 7H"]


def test_what_cannot_be_selected_or_staged_is_refused():
    game = after_drawing(BURACO, "4H 5H 6H KC QS")
    with pytest.raises(rk.IllegalActionError, match="do not hold 9S"):
        game.view(0).select("9S")
    with pytest.raises(rk.IllegalActionError, match="do not hold 4H"):
        game.view(0).select("4H", staged="meld 4H 5H 6H")
    with pytest.raises(rk.IllegalActionError):
        game.view(0).select(staged="meld 4H 5H KC")
    with pytest.raises(rk.ActionError):
        game.view(0).select(staged="discard KC")
    with pytest.raises(rk.RummyError, match="spectator"):
        game.view().select()


@pytest.mark.parametrize(
    ("name", "by", "order"),
    [
        ("buraco-closed", "suit", "AC 5C KC 4H 5H 2C JK"),
        ("buraco-closed", "rank", "AC 4H 5C 5H KC 2C JK"),
        ("tranca", "suit", "5C KC AC 4H 5H 2C"),
        ("tranca", "rank", "4H 5C 5H KC AC 2C"),
        ("gin-rummy", "rank", "AC 2C 4H 5C 5H KC"),
    ],
)
def test_a_hand_is_sorted_by_the_games_ranks_with_the_wilds_last(name, by, order):
    assert texts(rk.get_variant(name).sort(order.split()[::-1], by=by)) == order.split()


def test_a_hand_is_sorted_only_by_suit_or_rank():
    with pytest.raises(rk.RummyError, match="'colour'"):
        BURACO.sort("5H", by="colour")
