import os
import subprocess
import sys
from pathlib import Path

import pytest

import rummykit as rk
from tests.cli.command import COMMAND, run

UNUSABLE = [
    ("chek", "usage", "Did you mean 'check'?"),
    ("--set a=1 check", "usage", "command comes first"),
    ("check paco", "usage", "CARDS"),
    ("check pacco 1o", "definition", "Did you mean 'paco'?"),
    ("check paco 9c", "card", "'9c' is no card"),
    ("check paco 1o --set packs", "usage", "option=value"),
    ("check paco 1o --set packs=many", "definition", "packs: expected a whole number"),
    ("check paco 1o --set packs=[[", "definition", "packs: expected a whole number"),
    ("check paco 1o --set pack=6", "definition", "Did you mean 'packs'?"),
    ("check missing.toml 1o", "definition", "no such file"),
    ("check folder 1o", "definition", "directory"),
    ("check large.json 1o", "definition", "at most"),
    ("check paco 1o --svg folder", "file", "Cannot write 'folder'"),
    ("arrange paco 1o --svg missing/a.svg", "file", "Cannot write 'missing/a.svg'"),
    ("arrange conquian AH AH", "card", "2 copies"),
    ("arrange paco 1o --goal luck", "usage", "luck"),
    ("variants --set packs=6", "usage", "needs a variant"),
    ("export paco --format yaml", "usage", "yaml"),
    ("lint missing.toml", "definition", "no such file"),
    ("replay missing.json", "file", "no such file"),
    ("replay folder", "file", "directory"),
    ("replay huge.json", "record", "at most 256 MB"),
    ("simulate rummikub --players 9", "setup", "not 9"),
    ("simulate paco --bots gredy", "setup", "Did you mean 'greedy'?"),
    ("simulate paco --matches 0", "usage", "1 or more"),
    ("simulate paco --jobs 9999", "usage", "at most"),
    ("simulate paco --seed x", "usage", "whole number"),
]


@pytest.fixture
def _odd_files():
    Path("folder").mkdir()
    for name, megabytes in {"large.json": 2, "huge.json": 257}.items():
        with open(name, "wb") as file:
            file.truncate(megabytes * 2**20)


@pytest.mark.usefixtures("_odd_files")
@pytest.mark.parametrize(("line", "kind", "reason"), UNUSABLE)
def test_input_that_cannot_be_used_exits_with_2_and_its_cause(line, kind, reason):
    text, data = run(*line.split()), run(*line.split(), "--json")
    assert (text.code, text.out) == (2, "")
    assert text.err.startswith("rummykit: ") and reason in text.err
    assert (data.code, data.err, data.data["error"]["kind"]) == (2, "", kind)
    assert reason in data.data["error"]["message"]


def test_every_fault_of_a_definition_is_reported():
    answer = run("variants", "paco", "--set", "packs=1", "--set", "teams=3", "--json")
    assert [fault["field"] for fault in answer.data["error"]["faults"]] == ["packs", "teams"]


def test_version_and_help():
    assert run("--version") == (0, f"rummykit {rk.__version__}\n", "")
    assert run().out == run("--help").out
    for command in ("play", "check", "arrange", "variants", "rules", "export", "lint", "replay"):
        assert f"    {command} " in run().out
        assert run(command, "--help").out.startswith(f"usage: rummykit {command} ")


def test_an_ascii_stream_gets_letters_without_their_accents():
    assert "(ferme)" in run("variants", "buraco-closed", encoding="ascii").out
    assert "'\\u4e2d'" in run("check", "paco", "中", encoding="ascii").err


def test_a_file_s_name_cannot_send_escape_codes_to_the_terminal():
    Path("\x1b[2J.toml").write_text('extends = "conquian"')
    assert run("lint", "\x1b[2J.toml").out == "\\x1b[2J.toml: no faults found.\n"


@pytest.mark.parametrize(
    "line",
    [
        *("variants FILE", "rules FILE", "rules paco FILE", "lint FILE", "export FILE"),
        *("play FILE", "simulate FILE --matches 1 --rounds 1", "replay FILE", "play --resume FILE"),
    ],
)
def test_a_name_cannot_reorder_the_text_around_it(line):
    name = "a\u202eb\u2066c"
    text = f'extends = "conquian"\nname = "{name}"\ndescription = "{name}"'
    Path(f"{name}.toml").write_text(text, encoding="utf-8")
    answer = run(*line.replace("FILE", f"{name}.toml").split(), stdin="rules\nhelp\n")
    shown = answer.out + answer.err
    assert "a\\u202eb\\u2066c" in shown and not {"\u202e", "\u2066"} & set(shown)


@pytest.mark.parametrize("form", ["toml", "json"])
def test_a_name_that_is_escaped_in_an_export_reads_back_whole(form):
    variant = rk.get_variant("conquian").evolve(name="a\\\u202eb", description="\u2028שדרה")
    Path("odd.toml").write_text(rk.export_variant(variant), encoding="utf-8")
    text = run("export", "odd.toml", "--format", form).out
    Path(f"again.{form}").write_text(text, encoding="utf-8")
    assert "\u202e" not in text and rk.load_variant(f"again.{form}") == variant


def test_a_fault_in_the_library_is_called_a_bug(monkeypatch):
    monkeypatch.setattr(rk, "variant_names", lambda: 1 / 0)
    answer = run("variants")
    assert answer.code == 70
    assert "bug in rummykit. ZeroDivisionError" in answer.err


def test_a_closed_pipe_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "variants"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_check_loads_neither_rich_nor_the_engine():
    program = (
        "import sys; from rummykit.cli import main; main(['check', 'paco', '1o 2o 3o']);"
        "print(*sys.modules, file=sys.stderr)"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout.startswith("1o 2o 3o\n")
    assert not {"rich", "cattrs", "rummykit.play", "rummykit.solver"} & set(done.stderr.split())
