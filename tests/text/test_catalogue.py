"""The catalogue has each message that the source names, and no other."""

import ast
import re
from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest

import rummykit as rk
from rummykit.text import catalogue, say
from rummykit.text.catalogue import PAGES, code_of, entries
from rummykit.variants.registry import shipped_names
from tests.text.lookalikes import LOOKALIKES, SELECTORS

SOURCE, CATALOGUE = Path(rk.__file__).parent, Path(catalogue.__file__).parent
WORDS = r"[a-z0-9]+(-[a-z0-9]+)*"
ID = re.compile(rf"({'|'.join(PAGES)})(\.{WORDS})+")


@pytest.fixture(scope="module")
def ids_in_source():
    paths = [path for path in SOURCE.rglob("*.py") if CATALOGUE not in path.parents]
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8"))))
    values = (node.value for node in nodes if isinstance(node, ast.Constant))
    written = {value for value in values if isinstance(value, str) and ID.fullmatch(value)}
    return written | {f"scene.game.{name}" for name in shipped_names()}


@pytest.mark.parametrize("area", PAGES)
def test_the_source_and_the_catalogue_have_the_same_ids(area, ids_in_source):
    assert {id for id in ids_in_source if id.startswith(f"{area}.")} == set(entries(area))


def test_every_page_is_in_an_area():
    on_disk = {path.stem for path in CATALOGUE.glob("*.py")} - {"__init__"}
    assert on_disk == {page for pages in PAGES.values() for page in pages}


@pytest.mark.parametrize("area", PAGES)
def test_no_id_is_on_two_pages(area):
    pages = [import_module(f"{catalogue.__name__}.{page}").ENGLISH for page in PAGES[area]]
    counts = Counter(id for page in pages for id in page)
    assert [id for id, count in counts.items() if count > 1] == []


@pytest.mark.parametrize(
    ("area", "codes"),
    [("refusal", rk.ViolationCode), ("score", rk.ScoreCode), ("event", rk.EventCode)],
)
def test_every_code_has_a_message_and_every_message_a_code(area, codes):
    named = {code_of(id) for id, entry in entries(area).items() if not entry.wraps}
    assert named == {code.value for code in codes}


def test_ids_with_one_code_and_the_same_params_are_told_apart_by_their_values():
    assert set(LOOKALIKES) == set(SELECTORS)


class Anything(int):
    """A number that will also do as a list of that many words."""

    def __iter__(self):
        return iter(["x"] * self)


@pytest.mark.parametrize("area", PAGES)
@pytest.mark.parametrize("count", [1, 2])
def test_every_template_can_be_filled_in(area, count):
    for id, entry in entries(area).items():
        sentence = say(id, dict.fromkeys(entry.params, Anything(count)))
        assert sentence.strip() and not {"{", "}"} & set(sentence), id
