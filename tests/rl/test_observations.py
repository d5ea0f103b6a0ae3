import zlib
from pathlib import Path

import numpy as np
import pytest

import rummykit as rk
from rummykit import rl
from tests.play.table import play, position
from tests.rl.playing import PLAYABLE, choose, env_at, make

DRAWN = play(position("rummy", ["4H 5H 6H 7H 9C KS", "2D 9D"], stock="AS 2S", pile="QD"), "draw")


def field(env, name, agent=None):
    return env.layout[name].of(env.observe(agent or env.agent_selection)["observation"])


def names(env, name, row=()):
    return {env.layout[name].labels[at] for at in np.flatnonzero(field(env, name)[row])}


def test_every_phase_has_a_place():
    assert set(env_at(DRAWN).layout["phase"].labels) == {phase.value for phase in rk.Phase}


def test_every_long_last_axis_has_labels():
    for name in PLAYABLE:
        env = rl.env(rk.get_variant(name))
        for each in env.layout.values():
            if each.labels or each.shape[-1] > env.max_num_agents:
                assert len(set(each.labels)) == each.shape[-1], (name, each.name)


def test_the_schedule_is_labelled_by_field_and_step():
    hands = ["KC 9H 5S 6C", "2D 5D JC 8S"]
    env = env_at(position("three-thirteen", hands, stock="AS 4S", pile="9D", round=1))
    in_force = {"play.deal.cards[1]", "melds.wilds.rank[1]", "deck.packs[2]"}
    assert names(env, "schedule", 0) == in_force


def test_a_field_asks_for_the_array_when_given_the_whole_observation():
    env = env_at(DRAWN)
    with pytest.raises(TypeError, match="array alone"):
        env.layout["hand"].of(env.observe("player_0"))


def test_the_fields_lie_end_to_end_and_fill_the_array():
    env = rl.env(rk.get_variant("canasta"))
    spans = [each.span for each in env.layout.values()]
    (size,) = env.observation_space("player_0")["observation"].shape
    assert [span.start for span in spans] == [0, *(span.stop for span in spans[:-1])]
    assert spans[-1].stop == size
    assert env.layout["known"].of(np.zeros((7, size))).shape == (7, 4, 53)


def test_what_a_trained_agent_relies_on_changes_only_with_the_environments_name():
    envs = [rl.env(rk.get_variant(name)) for name in ("paco", "conquian", "canasta", "loba")]
    shapes = [[env.choices, *((f.name, f.shape) for f in env.layout.values())] for env in envs]
    units = [env.point_unit for env in envs]
    assert (envs[0].metadata["name"], units) == ("rummykit_v0", [15, 1, 161, 66])
    assert zlib.crc32(repr(shapes).encode()) == 1767485097


def test_the_manual_names_every_field():
    page = (Path(__file__).parents[2] / "docs" / "learning.md").read_text(encoding="utf-8")
    envs = [rl.env(rk.get_variant(name)) for name in PLAYABLE]
    assert {name for env in envs for name in env.layout if f"`{name}`" not in page} == set()
    sizes = [len(env.choices) for env in envs]
    assert f"{min(sizes)} to {max(sizes)} choices" in page


def test_a_half_spelt_move_shows_to_its_agent_and_to_no_other():
    env = env_at(DRAWN)
    before = env.observe("player_1")
    choose(env, "meld")
    assert names(env, "chosen") == names(env, "chosen_last") == {"meld"}
    np.testing.assert_equal(env.observe("player_1"), before)
    assert not before["action_mask"].any()


def test_the_latest_step_of_a_move_has_a_field_of_its_own():
    buraco = rk.get_variant("buraco-closed").with_options(clean_opening=True)
    hand = "9C JK 4H 5H 6H 4D 5D 6D KC"
    env = env_at(position(buraco, [hand, "3D"], stock="AS 4S", pile="QD 9S"))
    choose(env, "take meld")
    assert {"take meld", "9C", "9S", "JK", "meld"} <= names(env, "chosen")
    assert names(env, "chosen_here") == {"meld"}


def test_a_card_passed_in_secret_shows_only_to_its_passer():
    game = rk.Game.start(rk.get_variant("conquian-mexican"), 3, seed=1)
    seat, envs = game.to_act[0], [env_at(game), env_at(game)]
    for env, move in zip(envs, game.legal_actions(seat), strict=False):
        make(env, move)
    for agent in envs[0].agents:
        one, other = (env.observe(agent)["observation"] for env in envs)
        assert np.array_equal(one, other) == (agent != f"player_{seat}")


def test_a_meld_has_its_cards_its_wilds_and_its_size_in_the_row_of_its_number():
    melds = [["9C 9D 9S", "5H 6H JK=7H 8H"], []]
    env = env_at(position("buraco-closed", ["KC 9H", "3D"], stock="AS 4S", pile="9H", melds=melds))
    assert names(env, "melds", (0, 1)) == {"5H", "6H", "8H", "JK"}
    assert names(env, "meld_wilds", (0, 1)) == {"7"}
    assert field(env, "meld_sizes")[0, :3].tolist() == [[0, 3], [4, 0], [0, 0]]
    assert np.array_equal(field(env, "melds", "player_1")[1], field(env, "melds")[0])


def test_the_rules_of_the_round_are_observed_as_they_change():
    variant = rk.get_variant("three-thirteen")
    env = rl.env(variant)
    for round, rank, hands in (
        (0, "3", ["KC 9H 5S", "2D 5D JC"]),
        (1, "4", ["KC 9H 5S 6C", "2D 5D JC 8S"]),
    ):
        game = position(variant, hands, stock="AS 4S", pile="9D", round=round)
        env.reset(options={"game": game})
        assert names(env, "wilds") == {rank + suit for suit in "CDHS"}
        assert field(env, "round") == [round]


def test_an_observation_is_the_agents_to_keep_or_change():
    env = env_at(DRAWN)
    first = env.observe("player_0")
    kept = {key: array.copy() for key, array in first.items()}
    for array in first.values():
        array[:] = 9
    np.testing.assert_equal(env.observe("player_0"), kept)
