import copy
import pickle
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rummykit as rk
from rummykit.files import variant_from_dict, variant_to_dict
from tests.files.helpers import Flush, over, refusal
from tests.sizes import sized


@pytest.mark.parametrize(
    ("text", "path", "words"),
    [
        ("naem = 'x'", "naem", "Did you mean 'name'?"),
        ("deck.pakcs = 2", "deck.pakcs", "Did you mean 'packs'?"),
        ("deck.packs = '2'", "deck.packs", "expected a whole number, not '2'"),
        ("deck.packs = true", "deck.packs", "expected a whole number, not true"),
        ("deck.packs = 2.5", "deck.packs", "expected a whole number"),
        ("deck.packs = 2020-01-01", "deck.packs", "expected a whole number"),
        ("deck.packs = none", "deck.packs", "expected a whole number"),
        ("deck.packs = 99999", "deck.packs", "expected 1 to 24"),
        ("deck = 'spansh'", "deck", "Did you mean 'spanish'?"),
        ("deck = {packs = 2, PACKS = 3}", "deck.PACKS", "given twice"),
        ("scoring.cards = {A = 1, a = 2}", "scoring.cards.a", "given twice"),
        ("scoring.cards.QQ = 1", "scoring.cards", "Did you mean 'Q'?"),
        ("scoring.cards.QS = none", "scoring.cards.QS", "no such entry to remove"),
        ("melds.wilds.rank = 'Z'", "melds.wilds.rank", "no rank of the deck"),
        ("melds.shapes.run.ace = 'hihg'", "melds.shapes.run.ace", "Did you mean 'high'?"),
        ("melds.shapes.run.most = 2", "melds.shapes.run.most", "less than least"),
        ("melds.shapes.runs.most = 9", "melds.shapes.runs", "Did you mean 'run'?"),
        ("melds.shapes = [{least = 3}]", "melds.shapes[0].type", "'run', 'set', 'flush'"),
        ("melds.shapes = 'run'", "melds.shapes", "expected a list"),
        ("scoring.bonuses.x.least = 3", "scoring.bonuses.x.points", "is missing"),
        (
            "scoring.bonuses.'royl canasta'.points = 3",
            "scoring.bonuses.royl canasta",
            "Did you mean 'royal canasta'?",
        ),
        ("play.settlement.type = 'stake'", "play.settlement.type", "Did you mean 'stakes'?"),
        ("play.going_out.needs.1.least = 3", "play.going_out.needs.1", "no such entry"),
        ("play.deal.cards = {two = 9, 2 = 9, 4 = 9}", "play.deal.cards", "not 'two'"),
        ("play.drawing.offer_upcard = true", "play.drawing.offer_upcard", "upcard = true"),
        ("play.deal.cards = 30", "play.deal.cards", "4 players need"),
        ("options.targt = 1", "options.targt", "Did you mean 'target'?"),
        ("options.target = '3000'", "options.target", "expected a whole number or none"),
        ("options.unplayed_pot = 'card'", "options.unplayed_pot", "Did you mean 'cards'?"),
        ("options = 3", "options", "expected a table"),
        ("play = none\noptions.target = 1", "options.target", "no such option"),
        ("house_rules.x = {description = 'x', field = 'deck.pack'}", "house_rules.x", "'packs'?"),
        ("format = 3\nnew_key = 1", "format", "newer rummykit"),
        ("format = '1'", "format", "expected a number from 1 to 2"),
        ("format = 0", "format", "expected a number from 1 to 2"),
        ('"\\u001b[2J" = 1', "'\\x1b[2J'", "no such key"),
        ("deck = french", "", "line 2, column 8"),
        ("name = \u201cx\u201d", "", "straight quotes"),
        ("name = 'a'\nname = 'b'", "", "given twice"),
    ],
)
def test_a_fault_is_named_once_with_its_path(text, path, words):
    (fault,) = refusal(over, "buraco-closed", text).faults
    assert fault.field == path
    assert words in fault.reason


def test_all_faults_of_a_file_are_reported_together(tmp_path):
    path = tmp_path / "family.toml"
    path.write_text(
        "extends = 'buraco-closed'\ncolour = 1\ndeck.jokres = 2\nmelds.wilds.rank = 'Z'\n"
        "melds.shapes.run.most = 2\nplay.match.tie = 5\noptions = {targt = 1, second_set = 1}"
    )
    error = refusal(rk.load_variant, path)
    assert {fault.field for fault in error.faults} == {
        "colour",
        "deck.jokres",
        "melds.wilds.rank",
        "melds.shapes.run.most",
        "play.match.tie",
        "options.targt",
        "options.second_set",
    }
    assert all(line.startswith(f"{path}: ") for line in str(error).splitlines())
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


def test_changes_to_an_unknown_variant_are_not_blamed():
    (fault,) = refusal(over, "buraco-closd", "play.match.target = 1\noptions.target = 1").faults
    assert str(fault).startswith("extends: ")
    assert "Did you mean 'buraco-closed'?" in fault.reason


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        ("deck.packs = 2", "name: is missing"),
        ("#" * 1_000_001, "at most 1,000,000 bytes"),
        ("a = " + "[" * 100_000, "nested more than 32"),
        ("a." * 200_000 + "a = 1", "nested more than 32"),
        ('{"a":' * 100_000, "nested more than 32"),
        ("a = " + "9" * 100_000, "at most 600 digits"),
        ("name = 'x'\ndeck.ranks = [" + "1," * 301 + "]", "at most 300 entries"),
        ("".join(f"k{at} = 1\n" for at in range(200)), "only the first 100 faults"),
    ],
    ids=lambda text: text[:20],
)
def test_input_past_a_limit_is_refused(text, words):
    assert words in str(refusal(rk.parse_variant, text))


def test_text_inside_strings_and_comments_is_left_alone():
    text = "= TRUE [[[" * 20 + "a." * 40
    for quote in ("'", '"', "'''", '"""'):
        assert over("paco", f"description = {quote}{text}{quote} # {text}").description == text


@pytest.mark.parametrize(
    "text",
    [
        "extends = 'this'",
        "extends = 'this:s'",
        "name = 'x'\nmelds.shapes = [{type = 'custom', key = 'this.s'}]",
        "name = 'x'\nmelds.shapes = ['this']",
    ],
)
def test_a_file_never_imports_what_it_names(text):
    refusal(rk.parse_variant, text)
    assert "this" not in sys.modules


@pytest.mark.parametrize(
    ("shape", "words"),
    [
        ("{type = 'custom', key = 'flsh'}", "shapes=. Did you mean 'flush'?"),
        ("{type = 'flush', params = {sise = 4}}", "params.sise: there is no such key"),
        ("{type = 'flush', params = {size = 'x'}}", "expected a whole number"),
        ("{type = 'flush', params = {size = nan}}", "finite"),
    ],
)
def test_a_custom_shape_explains_its_faults(shape, words):
    assert words in str(refusal(over, "rummy", f"melds.shapes = [{shape}]", shapes=[Flush]))


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


WORDS = st.sampled_from(["none", "type", "run", "custom", "inherit", "knock", "A", "2", "", "deck"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 40) | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=3,
)
WHOLE = [variant_to_dict(rk.get_variant(name)) for name in ("chinchon", "buraco-closed", "paco")]


@settings(max_examples=sized(75, 150))
@given(st.sampled_from(WHOLE), st.integers(0, 10_000), JUNK)
def test_any_value_anywhere_gives_a_variant_or_a_reason(data, at, junk):
    data = copy.deepcopy(data)
    spots = list(places(data))
    holder, key = spots[at * 37 % len(spots)]
    holder[key] = junk
    try:
        reasons = [variant_from_dict(data).name]
    except rk.DefinitionError as error:
        reasons = [fault.reason for fault in error.faults]
    assert reasons
    assert all(reasons)
