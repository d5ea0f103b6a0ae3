"""A view as JSON data, and back. The conformance suite does so for every game."""

import copy
import json
import random
from itertools import islice

import pytest

import rummykit as rk
from benchmarks.remote_views import differences, positions

GIN, BURACO, RUMMY = map(rk.get_variant, ["gin-rummy", "buraco-closed", "rummy"])


def sent(view, **how):
    return json.loads(json.dumps(view.to_dict(**how)))


def rebuilt(game, seat, **how):
    return rk.View.from_dict(sent(game.view(seat), **how), game.variant)


def played(game, seed=0):
    """Yield each game of a match between greedy players."""
    bot = rk.get_bot("greedy", seed=seed)
    while not game.is_over:
        yield game
        game = game.play(game.to_act[0], bot.choose(game.view(game.to_act[0])))
    yield game


def closed_pile():
    hands = ["7H 8H KC QD", "4S 9D 9C 5S"]
    game = rk.Game.from_position(BURACO, hands=hands, stock="AH 4D 5D 6D JS", pile="3S")
    return game.play(0, "draw").play(0, "discard KC").play(1, "draw").play(1, "discard 5S")


@pytest.mark.parametrize("name", ["paco", "conquian", "oklahoma-gin", "buraco-closed"])
def test_bots_hints_and_pictures_are_the_same_on_a_rebuilt_view(name):
    for game in islice(positions(rk.get_variant(name), random.Random(3)), 0, 16, 5):
        assert differences(game, game.to_act[0]) == []


def test_a_view_is_rebuilt_after_a_take_back_and_after_resigning():
    game = rk.Game.from_position(RUMMY, hands=["4H 5H 6H KC", "3D", "9S"], stock="AS 4S 5S")
    undone = game.play(0, "draw").play(0, "meld 4H 5H 6H").take_back(0)
    for game in (undone, undone.play(1, "resign"), undone.play(1, "resign").play(0, "resign")):
        assert [differences(game, seat) for seat in (0, 1, 2, None)] == [[]] * 4
        assert rebuilt(game, 2, memory=True) == game.view(2)


def test_a_meld_of_wilds_is_rebuilt_in_a_deck_with_no_joker():
    melds = RUMMY.melds.evolve(shapes=[rk.Run(), rk.AllWild()], wilds=rk.Wilds(rank="2"))
    variant = RUMMY.evolve(melds=melds, house_rules=())
    game = rk.Game.from_position(variant, hands=["2H 2C 2S KC", "3D"], stock="AS 4S")
    game = game.play(0, "draw").play(0, "meld 2H 2C 2S")
    assert rebuilt(game, 1) == game.view(1)


def test_a_closed_piles_buried_cards_are_sent_only_as_memory():
    game = closed_pile()
    assert '"KC"' not in json.dumps(sent(game.view(0)))
    assert rebuilt(game, 0, memory=True) == game.view(0)

    def buried(view):
        return {
            tuple(sent(view.sample(n).view(), memory=True)["state"]["buried"]) for n in range(9)
        }

    assert buried(rebuilt(game, 0, memory=True)) == {("3S", "KC")}
    assert buried(rebuilt(game, 0)) == {(None, None)}


def test_a_take_that_hangs_on_a_buried_card_is_listed_as_it_was():
    def burying(card):
        return rk.Game.from_position(
            BURACO, hands=["7H 8H", "3D"], stock="AS 4S", pile=f"{card} 9H",
            had_pot=[True, True], melds=[["3C 4C 5C 6C 7C 8C 9C"], []],
        )  # fmt: skip

    game = burying("KD")
    assert rebuilt(game, 0).legal_actions() == game.legal_actions(0)
    data = sent(game.view(0))
    data["legal_moves"], data["legal_actions"] = [rk.Action("call").to_dict()], ["call"]
    with pytest.raises(rk.SetupError, match="legal_moves does not agree"):
        rk.View.from_dict(data, BURACO)


def test_a_sample_ends_the_match_as_it_would_with_every_result():
    *games, last = played(rk.Game.start(GIN, seed=2))
    view, other = games[-1].view(games[-1].to_act[0]), rebuilt(games[-1], games[-1].to_act[0])
    assert len(view.results) > 2
    assert (other.results, other.rounds_played) == (view.results[-1:], len(view.results))
    *_, end = played(view.sample(1))
    *_, other_end = played(other.sample(1))
    assert (other_end.final_sheet, other_end.winners) == (end.final_sheet, end.winners)
    assert other_end.results[-1] == end.results[-1]
    assert rebuilt(last, None).sample(0).final_sheet == last.final_sheet


def test_house_rules_are_sent_and_set_on_the_base_game():
    game = rk.Game.start(BURACO.with_options(target=3000, clean_opening=True), seed=1)
    data = sent(game.view(0))
    assert (data["options"]["target"], data["options"]["clean_opening"]) == (3000, True)
    assert rk.View.from_dict(data, BURACO) == game.view(0)


def test_other_rules_are_refused():
    data = sent(rk.Game.start(GIN, seed=1).view(0))
    with pytest.raises(rk.SetupError, match="view of 'gin-rummy', not of 'rummy'"):
        rk.View.from_dict(data, RUMMY)
    with pytest.raises(rk.SetupError, match="other rules"):
        rk.View.from_dict(data, GIN.evolve(deck=GIN.deck.evolve(packs=2), house_rules=()))


def test_what_a_game_is_called_in_other_words_is_no_other_rule():
    data = sent(rk.Game.start(GIN, seed=1).view(0)) | {"added_later": 1}
    assert rk.View.from_dict(data, GIN.evolve(description="Ours", house_rules=())).seat == 0


def test_the_digest_of_rules_is_the_same_in_every_release():
    tiny = rk.parse_variant('name = "tiny"\nplay.type = "draw-discard"\nplay.deal.cards = 7')
    assert sent(rk.Game.start(tiny, seed=1).view())["state"]["rules"] == "f186ed8d849c0469"


def test_moves_and_a_results_melds_need_no_parsing():
    game = rk.Game.from_position(
        BURACO, hands=["8H JK", "3D"], stock="6H 4S", had_pot=[True, True],
        melds=[["3C 4C 5C 6C 7C 8C 9C"], []],
    ).play(0, "draw")  # fmt: skip
    data = sent(game.view(0))
    assert [move["text"] for move in data["legal_moves"]] == data["legal_actions"]
    game = game.play(0, "meld 6H JK 8H")
    assert "meld_details" not in game.to_json()  # The first release could not read that record.
    result = game.results[0].to_dict()
    assert result["meld_details"][0][1]["stands_for"] == [None, "7H", None]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"seat": 2}, "seat should be a whole number from 0 to 1, not 2"),
        ({"hand": ["7H", "ZZ"]}, r"hand\[1\] should be a card of the deck"),
        ({"hand": ["7H"]}, r"hand_sizes\[0\] does not agree"),
        ({"hand": ["7H"] * 4}, "too many of a card"),
        ({"stock_size": 10**9}, "stock_size should be"),
        ({"phase": "claim"}, "not a phase of this game"),
        ({"to_act": [1]}, r"to_act\[0\] does not agree"),
        ({"known": [[], ["2C"] * 5]}, "does not fit seat 1's hand"),
        ({"legal_actions": []}, "legal_actions does not agree"),
        ({"options": {"target": 7}}, "options.target does not agree"),
        ({"final_sheet": [{"items": []}]}, "final_sheet should have a length of 0"),
        ({"melds": [[{}] * 2001, []]}, r"melds\[0\] has more than 2000 entries"),
        ({"state": {"format": 2}}, "format is not 1"),
        ({"state": {"format": 1}}, "state.rules is missing"),
    ],
)
def test_wrong_data_is_refused_with_its_place(change, reason):
    with pytest.raises(rk.SetupError, match=reason):
        rk.View.from_dict(sent(closed_pile().view(0)) | change, BURACO)


def test_damaged_data_is_refused_or_gives_a_view_that_works():
    rng, good, refused = random.Random(0), sent(closed_pile().view(0), memory=True), 0
    for _ in range(150):
        node = data = copy.deepcopy(good)
        key = rng.choice(list(node))
        while isinstance(node[key], list | dict) and node[key] and rng.random() < 0.8:
            node = node[key]
            key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        node[key] = rng.choice([None, True, -1, 1, 1.5, "KC", [], [0], {}])
        try:
            view = rk.View.from_dict(data, BURACO)
        except rk.SetupError:
            refused += 1
        else:
            assert view.sample(0).view(view.seat).hand == view.hand
    assert 100 < refused < 150


def test_only_a_players_view_is_a_seat_view():
    game = closed_pile()
    assert type(game.view(1)) is rk.View
    assert isinstance(game.view(1), rk.SeatView) and not isinstance(game.view(), rk.SeatView)
    assert rk.SeatView.from_dict(sent(game.view(1)), BURACO) == rebuilt(game, 1)
    with pytest.raises(rk.SetupError, match="spectator's view"):
        rk.SeatView.from_dict(sent(game.view()), BURACO)


def test_a_client_may_sort_the_hand_that_it_was_sent():
    game = closed_pile()
    data = sent(game.view(0))
    data["hand"].reverse()
    assert rk.View.from_dict(data, BURACO) == rebuilt(game, 0)


def test_a_spectator_has_no_hand():
    with pytest.raises(rk.SetupError, match="hand does not agree"):
        rk.View.from_dict(sent(closed_pile().view()) | {"hand": ["7H"]}, BURACO)


def test_a_rebuilt_view_has_the_final_sheet():
    game = rk.Game.start(GIN, seed=1)
    assert game.view(0).final_sheet == ()
    game = game.play(1, "resign")
    assert len(game.final_sheet) == 2
    assert rebuilt(game, 0).final_sheet == game.final_sheet
