"""Every `to_dict()` has a TypedDict and a schema, and gives what they say."""

import inspect
import json
import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import get_type_hints

import jsonschema_rs
import pytest

import rummykit as rk
from benchmarks.schemas import faults, played
from rummykit import json_types
from rummykit.render import rule_differences, rule_sheet
from rummykit.schemas.by_name import GENERATED
from rummykit.text import Message
from tests.cli.command import run
from tests.public_api import MODULES
from tests.sizes import DISTINCT_GAMES
from tools.schemas import generated

GIN, BURACO, RUMMIKUB = map(rk.get_variant, ("gin-rummy", "buraco-closed", "rummikub"))


def classes_with_json():
    modules = map(import_module, MODULES)
    values = [getattr(module, name) for module in modules for name in module.__all__]
    values.append(Message)  # It is not exported, but errors and rule sheets hold some.
    return [each for each in values if inspect.isclass(each) and hasattr(each, "to_dict")]


@cache
def names_by_title():
    return {rk.json_schema(name)["title"]: name for name in rk.schema_names()}


def schema_name_of(kind):
    return names_by_title()[get_type_hints(kind.to_dict)["return"].__name__]


def raised(error, call, *arguments):
    with pytest.raises(error) as caught:
        call(*arguments)
    return caught.value


@cache
def finished_game():
    game, bot = rk.Game.start(GIN, seed=1), rk.get_bot("greedy", seed=1)
    while not game.results:
        game = game.play(game.to_act[0], bot.choose(game.view(game.to_act[0])))
    return game


@cache
def specimens():
    game = finished_game()
    view, result = game.view(game.to_act[0]), game.results[0]
    report = rk.simulate(GIN.with_options(target=1), ["greedy", "random"], matches=1, seed=1)
    arranged = BURACO.arrange("8H 9H 3C 4C 2D KS", table="5H 6H 7H")
    selection = view.select(view.hand[:1])
    pad = rk.ScorePad(GIN, names=["Ana", "Ben"]).add(result).add([0, 5]).correct(0, [100, 0])
    return [
        *(pad, *pad.rounds, rk.ScorePad(GIN).add(result)),
        raised(rk.ScorePadError, pad.add, [1, 0]),
        *(BURACO.check_meld(cards) for cards in ("5H 6H 2C", "5H 6H 9S")),
        BURACO.parse_meld("5H 5S JK"),
        Message("error.no-such-move", text="9", moves=3),
        BURACO.check_meld("5H 6H 9S").violation,
        raised(rk.CardError, BURACO.check_meld, "5X"),
        raised(rk.ActionError, game.play, view.seat, "dance"),
        *(arranged, *arranged.additions),
        RUMMIKUB.arrange("4k 4b 9o", table="1r 2r 3r 4r", rearrange=True),
        *(view, game.view(), *game.events(0), rk.hint(view)),
        *(selection, *selection.offers),
        rk.Action.parse("take meld 5H 6H 2C=7H; add 0 8H", BURACO.deck),
        *(result, *result.scores, *result.hands),
        *(item for score in result.scores for item in score.items),
        *(report, *report.bots, report.starter_rounds, rk.Rate(0, 0)),
        *(rule_sheet(BURACO), rule_differences(GIN, rk.get_variant("oklahoma-gin"))),
    ]


@pytest.mark.parametrize("kind", classes_with_json(), ids=lambda kind: kind.__name__)
def test_a_to_dict_has_a_schema_and_keeps_to_it(kind):
    values = [each for each in specimens() if isinstance(each, kind)]
    assert values, "Add one to the specimens."
    for value in values:
        data = value.to_dict()
        assert faults(schema_name_of(type(value)), data) == []
        assert json.loads(json.dumps(data)) == data


def test_those_are_all_the_to_dicts_in_the_source():
    codes = [kind.to_dict.__code__ for kind in classes_with_json()]
    checked = {(code.co_firstlineno, code.co_filename) for code in codes}
    written = {
        (number, str(path))
        for path in Path(rk.__file__).parent.rglob("*.py")
        for number, line in enumerate(path.read_text("utf-8").splitlines(), start=1)
        if "def to_dict(" in line
    }
    assert written == checked


def test_every_house_rule_is_described_as_its_schema_says():
    for variant in map(rk.get_variant, rk.variant_names()):
        for option in variant.describe_options():
            assert faults("option", json.loads(json.dumps(option))) == []


def test_the_packaged_schemas_are_those_of_the_types():
    assert json.loads(GENERATED.read_bytes()) == generated(), "Run: python -m tools.schemas"


def test_every_type_and_key_is_described():
    for title, schema in json.loads(GENERATED.read_bytes())["$defs"].items():
        assert schema["description"], title
        assert all(key.get("description") for key in schema.get("properties", {}).values()), title


@pytest.mark.parametrize("name", rk.schema_names())
def test_a_schema_is_valid_json_schema(name):
    jsonschema_rs.meta.validate(rk.json_schema(name))


@pytest.mark.parametrize("name", DISTINCT_GAMES)
def test_a_played_round_keeps_to_the_schemas(name):
    seen = set()
    for schema, data in played(rk.get_variant(name), rounds=1):
        assert faults(schema, data) == []
        seen.add(schema)
    assert seen >= {"view", "event", "result"}


@pytest.mark.parametrize(
    ("path", "wrong"),
    [
        (["seat"], "0"),
        (["phase"], "lunch"),
        (["hand", 0], 5),
        (["undeclared"], 1),
        (["last_result", "undeclared"], 1),
        (["last_result", "scores", 0, "total"], 1.5),
    ],
)
def test_the_strict_check_finds_a_planted_fault(path, wrong):
    node = view = finished_game().view(0).to_dict()
    for step in path[:-1]:
        node = node[step]
    node[path[-1]] = wrong
    assert len(faults("view", view)) == 1


def test_a_schema_needs_its_keys_and_allows_those_of_a_later_release():
    view, schema = finished_game().view(0).to_dict(), rk.json_schema("view")
    assert jsonschema_rs.is_valid(schema, view | {"of_a_later_release": 1})
    del view["hand"]
    assert not jsonschema_rs.is_valid(schema, view)


def test_a_schema_is_the_callers_to_change():
    for name in ("view", "variant"):
        rk.json_schema(name)["properties"].clear()
        assert rk.json_schema(name)["properties"]


def test_a_name_may_be_spelt_as_python_would():
    assert rk.json_schema("Shown_Hand")["title"] == json_types.ShownHandDict.__name__


def test_an_unknown_name_is_refused_with_the_nearest():
    assert str(raised(rk.RummyError, rk.json_schema, "veiw")) == (
        "There is no schema 'veiw'. Did you mean 'view'?"
    )
    assert "not type" in str(raised(TypeError, rk.json_schema, rk.View))


def test_the_types_load_only_when_an_annotation_is_read():
    program = (
        "import sys, typing, rummykit as rk\n"
        "rk.get_variant('paco').check_meld('1o 2o 3o').to_dict()\n"
        "print('rummykit.json_types' in sys.modules)\n"
        "print(typing.get_type_hints(rk.Meld.to_dict)['return'].__name__)"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.split() == ["False", "MeldDict"]


def test_the_command_prints_a_schema_or_lists_them():
    assert run("schema", "view").data == run("schema", "view", "--json").data
    assert run("schema", "view").data == rk.json_schema("view")
    names = run("schema").out.split()
    assert names == run("schema", "--json").data["schemas"]
    assert {"view", "event", "action", "verdict", "result", "variant"} <= set(names)
    code, _, error = run("schema", "evnt")
    assert (code, error) == (2, "rummykit: There is no schema 'evnt'. Did you mean 'event'?\n")


ARRANGE_ADDS = ["variant", "goal", "scores", "deadwood_value"]


@pytest.mark.parametrize(
    ("line", "name", "own_keys"),
    [
        ("check paco 1o 2o 3o", "verdict", ["variant", "score"]),
        ("check paco 1o 2o 4c", "verdict", ["variant", "score"]),
        ("arrange gin-rummy 5H 6H 7H KS", "arrangement", ARRANGE_ADDS),
        ("arrange rummikub 4r --table 1r 2r 3r --rearrange", "rearrangement", ARRANGE_ADDS),
        ("rules paco --language pt", "rule-sheet", []),
        ("simulate gin-rummy --matches 1 --rounds 1", "simulation", ["options"]),
    ],
)
def test_a_commands_json_is_a_schemas_with_keys_of_its_own(line, name, own_keys):
    data = run(*line.split(), "--json").data
    for key in own_keys:
        del data[key]
    assert faults(name, data) == []


def test_the_rounds_of_a_replay_are_results(tmp_path):
    (tmp_path / "game.json").write_text(finished_game().to_json())
    (result,) = run("replay", tmp_path / "game.json", "--json").data["rounds"]
    assert faults("result", result) == []
