import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rummykit as rk
from rummykit.files.text import decode, parse_json

TEXT = 'name = "três 七 🂡"\n# end\n'
ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
JSON_DATA = st.recursive(
    st.none() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text('a"\\{[:NaN'), inner),
    max_leaves=12,
)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_every_unicode_encoding_and_line_end_gives_the_same_text(encoding, mark):
    for end in ("\n", "\r\n", "\r"):
        assert decode((mark + TEXT.replace("\n", end)).encode(encoding)) == TEXT


def test_text_loses_its_byte_order_mark_too():
    assert decode("\ufeffa\r\n") == "a\n"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("a\nb = 'três'".encode("cp1252"), "line 2, column 8: the byte 0xea .* UTF-8"),
        ("abc".encode("utf-16")[:-1], "column 3: the byte"),
        (b"PK\x03\x04\x00\x00", "not Unicode text"),
        ("a\ud800", "not Unicode text"),
    ],
)
def test_what_is_not_unicode_is_refused_with_its_place(data, message):
    with pytest.raises(rk.RummyError, match=message):
        decode(data)


@given(JSON_DATA)
def test_json_reads_as_the_standard_library_reads_it(data):
    assert parse_json(json.dumps(data), deepest=100) == data


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"a": 1,\n "\\u0061": 2}', "line 2, column 2: the key 'a' is given twice"),
        ("[1,\n NaN]", "line 2, column 2: 'NaN' is not a finite"),
        ("[-Infinity]", "not a finite"),
        ("[1e999]", "not a finite"),
        pytest.param("[" + "9" * 5000 + "]", "column 2: a number has at most 600", id="huge"),
        pytest.param("[" * 500_000, "column 4: nested more than 3 deep", id="deep"),
        ('{"a": 1,}', "line 1, column .: this is not valid JSON"),
        ("{\u201ca\u201d: 1}", "straight quotes"),
    ],
)
def test_bad_json_is_refused_with_its_place(text, message):
    with pytest.raises(rk.RummyError, match=message):
        parse_json(text, deepest=3)


def test_a_key_may_recur_in_another_object():
    assert parse_json('{"a": {"a": 1}, "b": [{"a": 2}]}', deepest=3)["b"] == [{"a": 2}]
