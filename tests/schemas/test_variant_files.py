"""The schema of variant files passes what the loader does, and marks a slip where it is."""

import json
import re
import tomllib
from functools import cache
from pathlib import Path

import jsonschema_rs
import pytest
from hypothesis import given, settings

import rummykit as rk
from rummykit.files import variant_to_dict
from rummykit.testing.strategies import variants
from tests.files.helpers import Flush, over, refusal
from tests.test_cookbook import RECIPES

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("**/*.md"))]
TOML_BLOCK = re.compile(r"^```toml\n(.*?)^```$", re.MULTILINE | re.DOTALL)
TABLE_EDIT = re.compile(r"^\| [^|`]+ \| `([^`]+ = [^`]+)`(?: and `([^`]+)`)? \|$", re.MULTILINE)


@cache
def validator():
    return jsonschema_rs.validator_for(rk.json_schema("variant"))


def marked(data):
    """Return the paths that an editor would mark."""
    return {".".join(map(str, error.instance_path)) for error in validator().iter_errors(data)}


def read(text):
    return json.loads(text) if text.startswith("{") else tomllib.loads(text)


def changes(text, game="rummy"):
    return {"extends": game, **read(text)}


def test_the_examples_and_samples_are_valid():
    paths = [*ROOT.glob("examples/*.toml"), *ROOT.glob("tests/files/samples/*")]
    assert len(paths) >= 9
    for path in paths:
        assert marked(read(path.read_text(encoding="utf-8"))) == set(), path


def test_the_variant_in_a_stored_record_is_valid():
    paths = list(ROOT.glob("tests/play/samples/format-*.json"))
    assert len(paths) >= 10
    for path in paths:
        assert marked(json.loads(path.read_bytes())["variant"]) == set(), path


def test_every_recipe_of_the_cookbook_is_valid():
    for rule, game, cell in RECIPES:
        text = "\n".join(line.strip("`") for line in cell.split("<br>"))
        assert marked(changes(text, game)) == set(), rule


def test_the_manuals_files_are_valid_but_for_its_typos():
    blocks = [block for page in PAGES for block in TOML_BLOCK.findall(page.read_text("utf-8"))]
    files = [block for block in blocks if "entry-points" not in block]
    found = {block.splitlines()[0]: marked({"name": "any", **read(block)}) for block in files}
    assert len(files) > 10
    assert {heading: paths for heading, paths in found.items() if paths} == {
        "# typos.toml": {"deck", "play.stock.refill", "options.target"}
    }


def test_every_edit_that_the_manual_lists_is_valid():
    edits = TABLE_EDIT.findall((ROOT / "docs" / "variant-files.md").read_text(encoding="utf-8"))
    assert len(edits) > 15
    for lines in edits:
        assert marked(changes("\n".join(lines))) == set(), lines


@pytest.mark.parametrize("name", rk.variant_names())
def test_a_shipped_game_is_valid_whole_or_brief_and_with_its_options(name):
    variant = rk.get_variant(name)
    assert marked(variant_to_dict(variant)) == set()
    assert marked(read(rk.export_variant(variant))) == set()
    chosen = {rule.name: rule.choices[-1].value for rule in variant.house_rules if rule.choices}
    assert marked({"extends": name, "options": chosen}) == set()


@settings(max_examples=15)
@given(variants(shapes=[Flush()]))
def test_a_generated_definition_is_valid(variant):
    assert marked(variant_to_dict(variant)) == set()
    assert marked(read(rk.export_variant(variant))) == set()


@pytest.mark.parametrize(
    "text",
    [
        'deck = "french"',
        "deck = { ranks = [1, 2, 3, 4, 'K'], packs = 2 }\nscoring.other = 1\n"
        "scoring.cards.inherit = false",
        'play = "none"',
        '{"play": {"match": {"target": null, "rounds": 3}}}',
        "play.deal.cards = { 2 = 10, 3 = 7, 4 = 7, 5 = 6, 6 = 6 }",
        'melds.shapes = ["run", { type = "custom", key = "flush", params = { size = 4 } }]',
        'melds.shapes.flush = { type = "custom", params.size = 4 }',
        "play.settlement.lines.late = { points = 5, when.pot = '\\none' }\n"
        "play.going_out.pots.cards = 3\nplay.players.counts = [2]",
        'house_rules.few = { description = "Few cards.", field = "deck.packs" }\noptions.few = 2',
    ],
)
def test_what_loads_is_valid(text):
    rk.parse_variant(json.dumps(changes(text)), rules=[Flush])
    assert marked(changes(text)) == set()


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("nmae = 'ours'", ""),
        ("format = 99", "format"),
        ("deck = 'spansh'", "deck"),
        ("deck.packs = '2'", "deck.packs"),
        ("deck.packs = 0", "deck.packs"),
        ("deck.packs = 'none'", "deck.packs"),
        ("melds.wilds = true", "melds.wilds"),
        ("melds.shapes.run.acee = 'high'", "melds.shapes.run"),
        ("melds.shapes.run.ace = 'hihg'", "melds.shapes.run.ace"),
        ("melds.shapes = [{ least = 4 }]", "melds.shapes.0"),
        ("melds.shapes = [{ type = 'rnu', least = 4 }]", "melds.shapes.0"),
        ("melds.shapes = [{ type = 'set', ace = 'high' }]", "melds.shapes.0"),
        ("melds.shapes = [{ type = 'set', suits = 'same' }]", "melds.shapes.0.suits"),
        ("scoring.cards.A = 'ten'", "scoring.cards.A"),
        ("scoring.bonuses = [{ name = 'long' }]", "scoring.bonuses.0"),
        ("play.opening.points = 30", "play"),
        ("play.type = 'draw'", "play.type"),
        ("play.deal.type = 'deal'", "play.deal"),
        ("play.deal.cards = { two = 10 }", "play.deal.cards"),
        ("play.going_out = { type = 'knock', by_meld = true }", "play.going_out"),
        ("play.going_out.needs = [{ knid = 'run' }]", "play.going_out.needs.0"),
        ("play.bonus_cards = '3H'", "play.bonus_cards"),
        ("play.settlement.lines.late = { pionts = 5 }", "play.settlement.lines.late"),
        (
            "schedule = [{ type = 'by-round', field = 'deck.packs', values = 2 }]",
            "schedule.0.values",
        ),
        ("options.targt = 100", "options"),
        ("options.target = true", "options.target"),
    ],
)
def test_a_slip_is_marked_where_it_is(text, path):
    refusal(over, "rummy", text)
    assert marked(changes(text)) == {path}


def test_a_file_that_extends_nothing_needs_a_name():
    assert (marked({}), marked({"name": "ours"})) == ({""}, set())


def test_a_file_may_tell_an_editor_where_the_schema_is():
    data = {"$schema": "./variant.schema.json", "extends": "paco"}
    assert marked(data) == set()
    assert rk.parse_variant(json.dumps(data)) == rk.get_variant("paco")
    assert over("paco", "#:schema ./variant.schema.json") == rk.get_variant("paco")
    error = refusal(rk.parse_variant, json.dumps(data | {"$schema": 7}))
    assert str(error) == "$schema: expected text, not 7."
