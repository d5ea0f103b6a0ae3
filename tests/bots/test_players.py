import os
import pickle
import random
import subprocess
import sys

import attrs
import pytest

import rummykit as rk
from tests.sizes import DISTINCT_GAMES, sized

GIN = rk.get_variant("gin-rummy")


def one_round(variant):
    return variant.evolve(play=variant.play.evolve(match=rk.Match(rounds=1)))


def played(variant, name, players=None, seed=3):
    """Play a round in which every move has to be one that is listed."""
    game, bot = rk.Game.start(one_round(variant), players, seed=seed), rk.get_bot(name, seed=seed)
    while not game.is_over:
        view = game.view(game.to_act[0])
        action = bot.choose(view)
        assert action in view.legal_actions()
        game = game.play(view.seat, action)
    return game


# Hints are the expert's moves, and test_hints.py follows them through a round of each game.
@pytest.mark.parametrize("name", sized(("random", "greedy"), rk.bot_names()))
@pytest.mark.parametrize("variant", DISTINCT_GAMES)
def test_every_bot_plays_every_game_to_the_end(variant, name):
    (result,) = played(rk.get_variant(variant), name).results
    assert name == "random" or result.ending != "stalled"


@attrs.frozen
class OneSuit:
    least: int
    most: int
    key = "flush"
    description = "cards of one suit"

    @property
    def params(self):
        return attrs.asdict(self)

    def accepts(self, cards, deck):
        return len({card.suit for card in cards}) == 1


JOKERS = rk.Deck.french(packs=2, jokers=4)
HOME_MADE = {
    "own shape": {
        "melds": rk.MeldRules(shapes=[OneSuit(3, 3)]),
        "play": rk.DrawDiscard(deal=rk.Deal(cards=5), going_out=rk.MeldAll()),
    },
    "own shape with too many melds to list": {
        "melds": rk.MeldRules(shapes=[OneSuit(5, 5)]),
        "play": rk.DrawDiscard(deal=rk.Deal(cards=4), going_out=rk.MeldAll()),
    },
    "pairs": {
        "melds": rk.MeldRules(shapes=[rk.Set(least=2)]),
        "play": rk.CentreCard(deal=rk.Deal(cards=5)),
    },
    "large hands": {
        "deck": rk.Deck.french(packs=2),
        "play": rk.DrawDiscard(deal=rk.Deal(cards=18), going_out=rk.Knock(most_deadwood=4)),
    },
    "wilds that return, and one meld a turn": {
        "deck": JOKERS,
        "melds": rk.MeldRules(wilds=rk.Wilds(displaced="returns")),
        "play": rk.DrawDiscard(
            deal=rk.Deal(passing=True),
            going_out=rk.EmptyHand(table=rk.Table(melds_per_turn=1), by_meld=False),
        ),
    },
    "a contract of two sets": {
        "deck": JOKERS,
        "play": rk.DrawDiscard(
            deal=rk.Deal(cards=6), going_out=rk.MeldAll(needs=[rk.Need(kind="set", count=2)])
        ),
    },
    "worthless cards": {"scoring": rk.Scoring(other=0), "play": rk.DrawDiscard()},
}


@pytest.mark.parametrize("name", ["greedy", "expert"])
@pytest.mark.parametrize("kind", HOME_MADE)
def test_bots_go_out_in_games_that_they_know_only_by_definition(kind, name):
    (result,) = played(rk.Variant(name="home-made", **HOME_MADE[kind]), name).results
    assert result.went_out is not None


@pytest.mark.parametrize("name", rk.bot_names())
def test_a_bot_that_is_resumed_or_asked_again_repeats_its_moves(name):
    game = played(GIN, name)
    fresh = pickle.loads(pickle.dumps(rk.get_bot(name, seed=3)))
    for count, move in reversed(list(enumerate(game.moves))):
        assert fresh.choose(game.at(count).view(move.seat)) == move.action


def test_the_seed_changes_the_random_bots_moves_and_every_move_can_come():
    view = rk.Game.start(rk.get_variant("paco"), seed=1).view(0)
    chosen = {rk.get_bot("random", seed=seed).choose(view) for seed in range(100)}
    assert chosen == set(view.legal_actions())


def test_bots_leave_the_global_random_state_alone():
    before = random.getstate()
    rk.simulate(one_round(GIN), ["random", "expert"], matches=1)
    assert random.getstate() == before


def test_moves_are_the_same_whatever_the_hash_seed():
    program = """if True:
        import rummykit as rk
        for name in ("conquian", "buraco-closed", "gin-rummy"):
            game = rk.Game.start(rk.get_variant(name), seed=1)
            bots = [rk.get_bot(name, seed=1) for name in rk.bot_names()]
            for bot in bots * 15:
                seat = game.to_act[0]
                game = game.play(seat, bot.choose(game.view(seat)))
            print(*(move.action for move in game.moves))
    """
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program], env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second and b"discard" in first


def test_bots_are_named_in_any_case_and_hide_their_seed():
    assert rk.bot_names() == ("random", "greedy", "expert")
    assert rk.get_bot("Expert", seed=12345) == rk.get_bot("expert", seed=12345)
    assert repr(rk.get_bot("expert", seed=12345)) == "<Bot expert>"
    assert rk.get_bot("random") != rk.get_bot("random")


def test_an_unknown_bot_suggests_the_nearest():
    with pytest.raises(rk.SetupError, match="Did you mean 'greedy'"):
        rk.get_bot("gredy")
    with pytest.raises(rk.SetupError, match="random, greedy and expert"):
        rk.get_bot("zzz")


@pytest.mark.parametrize("ask", [rk.hint, rk.get_bot("random", seed=1).choose])
def test_only_a_seat_that_is_to_act_gets_a_move(ask):
    game = rk.Game.start(GIN, seed=1)
    with pytest.raises(rk.ActionError, match="Seat 1 has no move"):
        ask(game.view(1))
    with pytest.raises(rk.ActionError, match="spectator"):
        ask(game.view())
    with pytest.raises(rk.ActionError, match="the match is over"):
        ask(played(GIN, "greedy").view(0))
    with pytest.raises(TypeError, match=r"game\.view"):
        ask(game)


@pytest.mark.parametrize(("name", "seed"), [(None, 1), ("greedy", "1"), ("greedy", True)])
def test_a_name_is_text_and_a_seed_a_number(name, seed):
    with pytest.raises(TypeError):
        rk.get_bot(name, seed=seed)
