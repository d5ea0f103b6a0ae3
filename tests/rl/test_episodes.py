import copy
import pickle
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest

import rummykit as rk
from rummykit import rl
from tests.play.table import position
from tests.rl.playing import choose, env_at, make, open_choices, play_out

GIN, RUMMY, TONK = map(rk.get_variant, ("gin-rummy", "rummy", "tonk"))
HANDS = ["AH 2H 3H 4C 5C 6C 9S 9D 9H 2S", "KH KD QS JC 8D 7S 5D 4D 3S 2D"]
STOCK = "KC QC QD JD JH"
CLONES = [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]


def after_a_knock(totals=(), **terms):
    env = env_at(position(GIN, HANDS, stock=STOCK, pile="8S", totals=totals), **terms)
    make(env, "draw", "knock KC")
    return env


def test_winning_a_round_is_worth_one():
    env = after_a_knock()
    assert env.terminations == {"player_0": True, "player_1": True}
    assert not any(env.truncations.values())
    assert play_out(env) == {"player_0": 1, "player_1": -1}


def test_points_are_paid_in_units():
    env = after_a_knock(reward="points")
    assert env.game.results[0].points == (67, 0)
    assert play_out(env) == pytest.approx({"player_0": 67 / 65, "player_1": -67 / 65})


def test_a_match_goes_on_after_a_round_and_pays_for_a_win_only_at_its_end():
    env = after_a_knock(episode="match")
    assert not any(env.terminations.values())
    assert env.rewards == {"player_0": 0, "player_1": 0}
    assert play_out(after_a_knock((90, 0), episode="match")) == {"player_0": 1, "player_1": -1}


def test_the_points_of_a_match_include_its_final_bonuses():
    env = after_a_knock((90, 10), episode="match", reward="points")
    own, rival = env.game.totals
    assert own > 90 + 67
    assert env.rewards["player_0"] * env.point_unit == pytest.approx((own - 90) - (rival - 10))


def test_where_points_are_bad_the_lowest_score_is_rewarded():
    variant = rk.get_variant("three-thirteen")
    env = rl.env(variant, 3, bots={1: "greedy"}, reward="points")
    env.reset(seed=2)
    earned, points = play_out(env), env.game.results[0].points
    assert points[0] != points[2]
    margin = (points[1] + points[2]) / 2 - points[0]
    assert earned["player_0"] * env.point_unit == pytest.approx(margin)


def test_rounds_that_end_in_one_step_add_up_to_exactly_what_last_gives():
    bots = {1: "random", 2: "random"}
    env = rl.env(TONK, 4, bots=bots, episode="match", reward="points", most_moves=60)
    env.reset(seed=17)
    owed = dict.fromkeys(env.agents, 0.0)
    for agent in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last()
        assert reward == owed[agent]
        owed[agent] = 0.0
        env.step(None if terminated or truncated else open_choices(env)[-1])
        for each, paid in env.rewards.items():
            owed[each] += paid


def test_partners_share_a_reward():
    melds = [["3H 4H 5H 6H 7H 8H 9H"], []]
    hands = ["10H", "3D", "4D", "5D"]
    game = position("buraco-closed", hands, stock="KS 4S", melds=melds, had_pot=[True, True])
    env = env_at(game)
    make(env, "add 0 10H")
    assert list(play_out(env).values()) == [1, -1, 1, -1]


def test_a_seat_that_has_resigned_is_seen_to_be_out_and_is_never_asked():
    env = env_at(rk.Game.start(TONK, 3, seed=1).play(1, "resign"))
    seats_in = env.layout["seats_in"].of(env.observe("player_0")["observation"])
    assert seats_in.tolist() == [1, 0, 1]
    play_out(env)
    assert 1 not in {move.seat for move in env.game.moves[1:]}


def test_play_that_would_never_end_is_truncated():
    env = env_at(position(RUMMY, ["4H 9C", "2D 9D"], stock="AS 2S", pile="QD"), most_moves=40)
    while not any(env.truncations.values()):
        env.step(open_choices(env)[-1])
    assert env.game.move_count == 40
    assert not any(env.terminations.values())
    assert play_out(env) == {"player_0": 0, "player_1": 0}


def test_a_seed_fixes_the_deals_and_the_bots_of_every_later_episode():
    def games(seed):
        env = rl.env(TONK, 3, bots={0: "random"})
        for each in (seed, None, None):
            env.reset(seed=each)
            play_out(env)
            yield env.game.to_json()

    first = list(games(1))
    assert first == list(games(1))
    assert len({*first, *games(2), *games(None)}) == 9


def test_a_seed_gives_the_deal_that_it_gives_a_game():
    env = rl.env(GIN)
    env.reset(seed=7)
    assert env.game == rk.Game.start(GIN, seed=7)


@pytest.mark.parametrize("name", rk.bot_names())
@pytest.mark.parametrize("seat", [0, 1])
def test_a_shipped_bot_can_take_any_seat(name, seat):
    env = rl.env(GIN, bots={seat: name}, most_moves=6)
    env.reset(seed=1)
    assert env.agents == [f"player_{1 - seat}"]
    play_out(env)
    assert {move.seat for move in env.game.moves} == {0, 1}


def test_a_policy_plays_as_a_bot_just_as_it_does_as_an_agent():
    def policy(observation):
        allowed = np.flatnonzero(observation["action_mask"])
        return allowed[int(observation["observation"].sum()) % len(allowed)]

    env = rl.env(RUMMY, most_moves=30)
    env.reset(seed=4)
    game, bot = env.game, env.as_bot(policy)
    while not any(env.truncations.values()):
        env.step(policy(env.last()[0]))
    for _ in range(30):
        game = game.play(game.to_act[0], bot.choose(game.view(game.to_act[0])))
    assert game == env.game
    with pytest.raises(rk.SetupError, match="only rummy for 2 players"):
        bot.choose(rk.Game.start(GIN).view(0))


@pytest.mark.parametrize("clone", CLONES)
def test_copies_of_a_new_environment_deal_differently(clone):
    original = rl.env(GIN)
    envs = [original, clone(original), clone(original)]
    for env in envs:
        env.reset()
    assert len({env.view("player_0").hand for env in envs}) == 3


@pytest.mark.parametrize("clone", CLONES)
def test_a_copy_goes_on_alike_from_the_middle_of_a_move(clone):
    env = rl.env(RUMMY, bots={1: "random"}, most_moves=20)
    env.reset(seed=5)
    env.step(open_choices(env)[0])
    twin = clone(env)
    assert play_out(twin) == play_out(env)
    assert twin.game == env.game


def test_a_frame_shows_what_the_selected_agent_sees(capsys):
    game = position(RUMMY, ["4H 5H 6H 9C", "2D 9D"], stock="AS 2S", pile="QD")
    env = env_at(game, render_mode="ansi")
    choose(env, "draw", "discard")
    rows = [line.split() for line in env.render().splitlines()]
    assert ["hand", "9C", "4H", "5H", "6H", "AS"] in rows
    assert ["chosen", "discard"] in rows
    assert "2D" not in env.render()
    assert ElementTree.fromstring(env_at(game, render_mode="svg").render()).tag.endswith("svg")
    env_at(game, render_mode="human")
    assert capsys.readouterr().out == env_at(game, render_mode="ansi").render() + "\n\n"


def test_text_and_picture_give_a_round_the_same_number():
    game = rk.Game.start(GIN, seed=1)
    assert "round 1," in env_at(game, render_mode="ansi").render()
    assert "Round 1," in env_at(game, render_mode="svg").render()


def test_a_frame_shows_the_wilds_and_the_bonus_cards():
    game = position("canasta", ["4H 9C", "5D 9D"], stock="AS 4S", pile="QD", bonus_cards=["", "3H"])
    env = env_at(game.play(0, "draw"), render_mode="ansi")
    rows = [line.split() for line in env.render().splitlines()]
    assert ["wilds", "2C", "2D", "2H", "2S", "JK"] in rows
    assert ["bonus[1]", "3H"] in rows


@pytest.mark.parametrize("method", ["observe", "view", "action_space", "observation_space"])
def test_a_bots_seat_is_no_agent(method):
    env = env_at(rk.Game.start(GIN, seed=1), bots={1: "random"})
    with pytest.raises(rk.SetupError, match="'player_0' as the agent, not 'player_1'"):
        getattr(env, method)("player_1")


def test_a_game_given_as_the_options_is_told_where_it_belongs():
    with pytest.raises(TypeError, match="'game': game"):
        rl.env(GIN).reset(options=rk.Game.start(GIN))


@pytest.mark.parametrize(
    ("terms", "error", "words"),
    [
        ({"players": 3}, rk.SetupError, "2 players"),
        ({"episode": "game"}, rk.SetupError, "'round' or 'match' as episode"),
        ({"reward": "score"}, rk.SetupError, "'win' or 'points' as reward"),
        ({"render_mode": "rgb_array"}, rk.SetupError, "as render_mode"),
        ({"most_moves": 0}, rk.SetupError, "1 or more"),
        ({"bots": {2: "random"}}, rk.SetupError, "no seat 2"),
        ({"bots": {1: "gredy"}}, rk.RummyError, "greedy"),
        ({"bots": {0: "random", 1: "random"}}, rk.SetupError, "Every seat has a bot"),
        ({"bots": ["random"]}, TypeError, "bots by seat"),
        ({"bots": {1: 7}}, TypeError, "a bot, its name"),
        ({"variant": "gin-rummy"}, TypeError, "Variant"),
        ({"variant": RUMMY.evolve(play=None, house_rules=())}, rk.SetupError, "play"),
    ],
)
def test_terms_that_cannot_be_met_are_refused(terms, error, words):
    with pytest.raises(error, match=words):
        rl.env(**{"variant": GIN, **terms})


@pytest.mark.parametrize("policy", [lambda seen: 0, lambda seen: seen["action_mask"].argmax()])
def test_a_policy_given_as_a_bot_is_pointed_to_as_bot(policy):
    with pytest.raises(TypeError, match=r"env\.as_bot\(policy\)"):
        rl.env(GIN, bots={1: policy}).reset(seed=1)


def test_a_step_outside_an_episode_is_refused():
    env = rl.env(GIN, most_moves=1)
    with pytest.raises(rk.SetupError, match="Call reset"):
        env.step(0)
    with pytest.raises(rk.SetupError, match="Call reset"):
        env.last(observe=False)
    env.reset(seed=0)
    play_out(env)
    with pytest.raises(rk.ActionError, match="Call reset"):
        env.last()
    with pytest.raises(rk.ActionError, match="Call reset"):
        env.step(None)
    with pytest.raises(rk.SetupError, match="not this environment's"):
        env.reset(options={"game": rk.Game.start(RUMMY)})


def test_only_the_environment_needs_the_extra_and_it_says_so():
    code = (
        "import sys; sys.modules.update(numpy=None, gymnasium=None, pettingzoo=None); "
        "import rummykit; rummykit.simulate; print('ready'); import rummykit.rl"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "ready\n"
    assert "Install rummykit with its rl extra" in done.stderr
