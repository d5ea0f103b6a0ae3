import subprocess
import sys
import unicodedata

import pytest

import rummykit as rk
from rummykit.files import variant_from_dict
from tests.files.helpers import SAMPLES, Flush, refusal


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")

    return write


@pytest.mark.parametrize("name", ["tranca.toml", "tranca.json", "sunday.toml"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_from_notepad_reads_like_a_clean_one(name, encoding, tmp_path):
    text = unicodedata.normalize("NFD", (SAMPLES / name).read_text(encoding="utf-8"))
    saved = tmp_path / f"{name}.txt"
    saved.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    clean = rk.load_variant(SAMPLES / name)
    assert rk.load_variant(saved) == rk.parse_variant(saved.read_bytes()) == clean


def test_a_file_extends_another_relative_to_itself(save):
    save("club/base.json", '{"extends": "gin-rummy", "options": {"target": 250}}')
    save("club/middle.toml", "extends = 'base.json'\nmelds.shapes.flush.params.size = 6")
    save("home/ours.toml", "extends = '..\\club\\middle.toml'\nmelds.shapes.flush.params.size = 4")
    ours = rk.load_variant("home/ours.toml", shapes=[Flush])
    assert (ours.options["target"], ours.melds.shapes[-1]) == (250, Flush(4))


def test_a_fault_names_the_file_that_has_it(save):
    save("base.toml", "name = 'x'\ndeck.packs = 0")
    save("ours.toml", "extends = 'base.toml'\ncolour = 1")
    lines = str(refusal(rk.load_variant, "ours.toml")).splitlines()
    assert [line.split(": ")[:2] for line in lines] == [
        ["ours.toml", "colour"],
        ["base.toml", "deck.packs"],
    ]


def test_a_cycle_is_named(save):
    for name, other in ("ab", "bc", "cb"):
        save(f"{name}.toml", f"extends = './{other}.toml'")
    assert "cycle: b.toml extends c.toml extends b.toml." in str(refusal(rk.load_variant, "a.toml"))


def test_a_chain_has_at_most_sixteen_files(save):
    save("1.toml", "name = 'first'")
    for number in range(2, 18):
        save(f"{number}.toml", f"extends = '{number - 1}.toml'")
    assert rk.load_variant("16.toml").name == "first"
    assert "at most 16 files" in str(refusal(rk.load_variant, "17.toml"))


@pytest.mark.parametrize(
    ("extends", "words"),
    [
        ("bsae.toml", "Did you mean 'base.toml'?"),
        ("/base.toml", "relative path"),
        ("C:\\base.toml", "relative path"),
        ("./base.py", ".toml or .json"),
        ("x" * 300 + ".toml", "there is no file"),
    ],
    ids=lambda text: text[:20],
)
def test_extends_takes_only_a_variant_file_that_is_there(save, extends, words):
    save("base.toml", "name = 'x'")
    save("ours.toml", f"extends = '{extends}'")
    assert words in str(refusal(rk.load_variant, "ours.toml"))


def test_text_and_data_cannot_extend_a_file(save):
    save("base.toml", "name = 'x'")
    assert "only another file" in str(refusal(rk.parse_variant, "extends = 'base.toml'"))
    assert "only another file" in str(refusal(variant_from_dict, {"extends": "base.toml"}))


def test_a_file_that_cannot_be_read_says_why(save):
    save("ours.toml.txt", "name = 'x'")
    save("list.json", "[]")
    assert "Did you mean 'ours.toml.txt'?" in str(refusal(rk.load_variant, "ours.toml"))
    assert "cannot be read" in str(refusal(rk.load_variant, "."))
    assert "expected a table" in str(refusal(rk.load_variant, "list.json"))


@pytest.mark.parametrize("function", [rk.load_variant, rk.parse_variant, rk.export_variant])
def test_a_wrong_type_is_a_type_error(function):
    with pytest.raises(TypeError):
        function(3)


def test_reading_loads_neither_the_writers_nor_package_metadata():
    code = (
        "import sys, rummykit.files; rummykit.files.parse_variant('extends = \"paco\"');"
        "print({'cattrs', 'tomli_w', 'importlib.metadata'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
