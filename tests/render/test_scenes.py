"""A scene has all that a screen shows, and nothing that its seat may not know."""

from random import Random

import pytest

import rummykit as rk
from benchmarks.schemas import faults
from rummykit.render import card_back, game_title, scene, to_svg
from tests.render.games import EVERY_BLOCK, MARKED_UP, SHIPPED

BURACO, GIN, RUMMY = map(rk.get_variant, ("buraco-closed", "gin-rummy", "rummy"))
NAMES = ["Ana", "Bo"]


def drawn(variant=BURACO, hand="5H 6H 7H 6C KC QD", **position):
    position = {"stock": "9S 4D 5D 8D", "pile": "QS"} | position
    return rk.Game.from_position(variant, hands=[hand, "4S 9D"], **position).play(0, "draw")


def shown(game, cards=(), *, seat=0, staged=None, **options):
    view = game.view(seat)
    selection = view.select(cards, staged=staged)
    return scene(view, selection, events=game.events(seat), names=NAMES, **options)


def labels(screen):
    return [offer["label"] for offer in screen["offers"]]


@pytest.mark.parametrize("variant", [*SHIPPED, EVERY_BLOCK, MARKED_UP], ids=lambda each: each.name)
def test_every_offer_can_be_played_and_hidden_cards_change_nothing(variant):
    game, chance = rk.Game.start(variant, seed=1), Random(1)
    for _ in range(8):
        seat = game.to_act[0]
        view = game.view(seat)
        selection = view.select(chance.sample(view.hand, 1))
        screen = scene(view, selection, events=game.events(seat))
        assert faults("scene", screen) == []
        for offer in screen["offers"]:
            assert bool(game.check(seat, offer["action"])) == offer["is_whole"]
        game = game.play(seat, chance.choice(view.legal_actions()))
        if game.is_over:
            break
    assert scene(view.sample(2).view(seat)) == scene(view)
    assert scene(game.view(), events=game.events())["hand"] == []


def test_selected_cards_have_a_button_and_the_next_ones_are_marked():
    assert labels(shown(drawn(), "5H 6H 7H")) == ["Meld 5♥ 6♥ 7♥"]
    screen = shown(drawn(), "5H")
    assert labels(screen) == ["Discard 5♥"] and screen["offers"][0]["place"] == "pile"
    assert [card["card"] for card in screen["hand"] if card["is_next"]] == ["6H", "7H"]
    assert [card["name"] for card in screen["hand"] if card["is_new"]] == ["9 of spades"]


def test_cards_that_make_no_move_have_the_reason():
    screen = shown(drawn(), "5H 6H KC")
    assert screen["offers"] == [] and "K♣ does not match" in screen["refusal"]
    assert shown(drawn(), "4S", seat=1)["refusal"] is None


def test_each_of_the_players_melds_takes_the_cards_or_says_why_not():
    screen = shown(drawn(melds=[["3C 4C 5C", "9H 10H JK"], ["JS QS KS"]]), "6C")
    theirs, own = screen["tables"]
    assert (theirs["caption"], theirs["is_own"], own["is_own"]) == ("Bo", False, True)
    assert [offer["target"] for offer in screen["offers"]] == [0, None]
    assert [bool(meld["refusal"]) for meld in own["melds"]] == [False, True]
    assert [card["stands_for"] for card in own["melds"][1]["cards"]] == [None, None, "J♥"]


@pytest.mark.parametrize(
    ("melds", "card", "buttons"),
    [
        (["3C 4C 5C"], "6C", ["Add 6♣"]),
        (["9H 10H JH"], "JK", ["Add joker=8♥", "Add joker=Q♥"]),
        (["3C 4C 5C", "7C 8C 9C"], "6C", ["Add to make 3♣ 4♣ 5♣ 6♣", "Add to make 6♣ 7♣ 8♣ 9♣"]),
    ],
)
def test_an_addition_names_its_meld_only_to_be_told_from_another(melds, card, buttons):
    game = drawn(hand="6C JK KC QD", melds=[melds, []])
    assert sorted(labels(shown(game, card))[:-1]) == buttons


def test_the_top_of_a_closed_pile_is_taken_and_added():
    position = {"hands": ["KC QD", "4S 9D"], "stock": "9S 4D", "melds": [["3C 4C 5C"], []]}
    game = rk.Game.from_position(BURACO, pile="QS 6C", **position)
    assert "Take and add 6♣" in labels(shown(game))


@pytest.mark.parametrize(
    ("language", "button", "turn"),
    [
        ("en", "Discard 2 of espadas", "drew 10 of oros"),
        ("es", "Descartar 2 de espadas", "robó 10 de oros"),
    ],
)
def test_a_card_with_no_glyph_is_named_in_words(language, button, turn):
    hands = ["2e 1o 3o 5o 7o 1c 3c 5c 7c 1b", "3b 5b 7b 1e 3e 5e 7e 11o 11c 11b"]
    game = rk.Game.from_position(rk.get_variant("paco"), hands=hands, stock="10o 4b 6b")
    screen = shown(game.play(0, "draw"), "2e", language=language)
    assert (labels(screen), screen["log"][-1]["text"]) == ([button], turn)


def test_a_suit_in_words_is_said_once_for_cards_that_lie_together():
    hands = ["4o 5o 1c 3c 5c 7c 1b 12e 12e 12e", "3b 5b 7b 1e 3e 5e 7e 11o 11c 11b"]
    game = rk.Game.from_position(rk.get_variant("paco-traditional"), hands=hands, stock="6o 4b")
    screen = shown(game, "4o 5o 12e 12e 12e", language="es")
    assert labels(screen)[0] == "Tomar y bajar 4 5 6 de oros | 12 12 12 de espadas"


def test_bonus_cards_lie_under_their_owners_name():
    game = rk.Game.from_position(rk.get_variant("canasta"), hands=["4C 5C", "4S"], stock="3H 9S 8S")
    assert "bonus: Ana" in [stack["caption"] for stack in shown(game.play(0, "draw"))["stacks"]]


def test_what_is_known_of_a_winners_hand_is_not_shown_as_the_hand():
    paco = rk.parse_variant('extends = "paco"\nplay.match.rounds = 1')
    hands = ["1o 2o 3o 4c 5c 6c 1e 2e 3e 4e", "3b 5b 7b 1b 6e 5o 7e 11o 11c 11b"]
    game = rk.Game.from_position(paco, hands=hands, stock="6o 4b", pile="5e").play(0, "take")
    screen = shown(game, seat=1)
    assert screen["is_over"] and screen["tables"] == []
    assert sum(len(meld["cards"]) for meld in screen["sheet"]["hands"][0]["melds"]) == 11


def test_a_table_has_its_sides_notes():
    screen = shown(rk.Game.start(rk.get_variant("canasta"), 2, seed=1))
    assert [table["notes"] for table in screen["tables"]] == [["not opened"]] * 2
    assert [table["notes"] for table in shown(drawn(RUMMY))["tables"]] == [[]]


def test_a_game_has_the_title_that_its_players_know():
    assert shown(drawn(), language="fr")["title"] == "Buraco fermé"
    assert [game_title(BURACO), game_title(GIN)] == ["Closed Buraco", "Gin Rummy"]
    assert game_title(rk.get_variant("indian-rummy"), language="pt") == "Rummy indiano"
    text = 'extends = "rummy"\nname = "our-game"\ntranslations.pt.our-game = "nosso jogo"'
    own = rk.parse_variant(text)
    assert [game_title(own), game_title(own, language="pt")] == ["our-game", "nosso jogo"]


def test_an_opening_is_staged_until_it_is_paid():
    rules = rk.parse_variant('extends = "rummy"\nplay.going_out.table.opening.points = 40')
    game = drawn(rules, "9C 9H 9S 4H 5H 6H KC", stock="2D 3D")
    (first,) = shown(game, "9C 9H 9S")["offers"]
    screen = shown(game, "4H 5H 6H", staged=first["action"])
    assert not first["is_whole"] and "13" in screen["prompt"]
    assert len(screen["hand"]) == 5 and len(screen["tables"][0]["melds"]) == 1
    assert game.play(0, screen["offers"][0]["action"]).view().has_opened[0]


@pytest.mark.parametrize(
    ("centre", "prompt"),
    [("6H", "You can take 6♥: select any cards to lay with it."), ("2S", "You cannot use 2♠.")],
)
def test_the_prompt_says_whether_a_centre_card_is_of_use(centre, prompt):
    hands = ["4H 5H AC 3C 5C 7C JD QS KH KD", "AD 3D 5D 7D AS 3S 5S 7S KC QC"]
    game = rk.Game.from_position(rk.get_variant("conquian"), hands=hands, stock=f"{centre} KS")
    assert shown(game)["prompt"] == prompt


def test_the_first_upcard_is_a_question():
    game = rk.Game.start(GIN, seed=1)
    assert shown(game)["prompt"].startswith("Do you want ")
    assert labels(shown(game))[-1] == "Decline"


def test_the_hand_is_sorted_by_suit_or_by_rank():
    def order(sort):
        return " ".join(card["card"] for card in shown(drawn(RUMMY), sort=sort)["hand"])

    assert order("rank") == "5H 6C 6H 7H 9S QD KC"
    assert order("suit") == " ".join(map(str, RUMMY.sort(order("rank"), by="suit")))


def test_the_log_names_a_drawn_card_only_to_who_drew_it():
    game = drawn().play(0, "discard KC")
    assert shown(game)["log"][-1] == {"seat": 0, "text": "drew 9♠, discarded K♣"}
    assert shown(game, seat=1)["log"][-1] == {"seat": 0, "text": "drew a card, discarded K♣"}
    assert shown(game)["prompt"] == "Waiting for Bo."


def test_a_move_that_was_taken_back_is_in_the_log_but_not_the_last_turn():
    screen = shown(drawn().play(0, "meld 5H 6H 7H").take_back(0), seat=1)
    assert screen["log"][-1]["text"] == "drew a card, melded 5♥ 6♥ 7♥, took back a move"
    assert screen["seats"][0]["last_turn"] == "drew a card"


def test_a_resignation_names_the_winner():
    screen = shown(drawn().play(0, "resign"))
    assert screen["is_over"] and screen["prompt"] == "Bo won the match."
    assert {"seat": 0, "text": "drew 9♠, resigned"} in screen["log"]


def test_a_finished_round_has_its_sheet():
    game, bot = rk.Game.start(GIN, seed=1), rk.get_bot("greedy", seed=1)
    while not game.results:
        assert shown(game)["sheet"] is None
        game = game.play(game.to_act[0], bot.choose(game.view(game.to_act[0])))
    sheet = shown(game)["sheet"]
    assert [(score["name"], score["points"]) for score in sheet["scores"]] == [
        *zip(NAMES, game.results[0].points, strict=True)
    ]
    sizes = [sum(len(meld["cards"]) for meld in hand["melds"]) for hand in sheet["hands"]]
    assert sizes == [10, 10]


def test_a_scene_is_in_the_players_language():
    assert shown(drawn(), language="pt")["hand"][0]["name"] == "6 de paus"


@pytest.mark.parametrize("seat", [1, None])
@pytest.mark.parametrize("staged", [None, "meld 5H 6H 7H"])
def test_one_seats_selection_is_shown_to_nobody_else(seat, staged):
    game = drawn()
    with pytest.raises(rk.RummyError):
        scene(game.view(seat), game.view(0).select(staged=staged))


def test_a_scene_takes_no_json_data():
    view, events = drawn().view(0), drawn().events(0)
    with pytest.raises(TypeError, match="Expected a Selection"):
        scene(view, view.select().to_dict())
    with pytest.raises(TypeError, match="Expected Event values"):
        scene(view, events=[event.to_dict() for event in events])


def test_there_is_a_name_for_each_seat():
    assert [seat["name"] for seat in scene(drawn().view(0))["seats"]] == ["Seat 0", "Seat 1"]
    with pytest.raises(rk.RummyError, match="each of the 2 seats"):
        scene(drawn().view(0), names=["Ana"])


def test_a_cards_back_is_as_large_as_its_face():
    def size(svg):
        return svg.split('viewBox="')[1].split('"')[0]

    assert size(card_back()) == size(to_svg("5H", variant=GIN))
