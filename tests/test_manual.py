"""Every command that the manual shows gives the output shown, and every example runs."""

import doctest
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from tests.cli.command import run

ROOT = Path(__file__).parent.parent
CONSOLE = re.compile(r"^( *)```console\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def commands_in(page):
    """Return each command line of a page's console blocks, with the output shown under it."""
    blocks = CONSOLE.findall(page.read_text(encoding="utf-8"))
    return [found for _, block in blocks for found in COMMAND.findall(dedent(block))]


def redirected(words, sign):
    """Take ``> file`` or ``< file`` out of a command's words, and return the file."""
    if sign not in words:
        return None
    at = words.index(sign)
    _, path = words.pop(at), words.pop(at)
    return Path(path)


def check_page(page):
    code = 0
    for line, shown in commands_in(page):
        words = shlex.split(line.replace("\\\n", ""), comments=True)
        if words == ["echo", "$?"]:
            output = f"{code}\n"
        else:
            words = words[2:] if words[:2] == ["python", "-m"] else words
            assert words[0] == "rummykit", f"Put {line!r} in an sh block, which is not run."
            source, target = redirected(words, "<"), redirected(words, ">")
            code, output, errors = run(*words[1:], stdin=source.read_text() if source else "")
            if target:
                target.write_text(output, encoding="utf-8")
            output = errors if target else output + errors
        expected, actual = (
            re.sub(r" +$", "", text, flags=re.M).strip("\n") for text in (shown, output)
        )
        matches = doctest.OutputChecker().check_output(expected, actual, doctest.ELLIPSIS)
        assert matches, f"$ {line}\n{output}"


def name_of(path):
    return str(path.relative_to(ROOT))


PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("**/*.md"))]


@pytest.mark.parametrize("page", list(filter(commands_in, PAGES)), ids=name_of)
def test_commands_give_the_output_shown(page, enter_page, monkeypatch):
    enter_page(page)
    monkeypatch.setenv("COLUMNS", "80")
    shutil.copytree(ROOT / "examples", "examples")
    check_page(page)


def test_a_page_that_shows_wrong_output_fails(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("```console\n$ rummykit check paco 1o 2o 3o\n1o 2o 3o\n...\n 99  total\n```\n")
    with pytest.raises(AssertionError, match="2  total"):
        check_page(page)


BRIEFLY = {"learn_to_play.py": ["--variant=tonk", "--rounds=40", "--test-rounds=10"]}


@pytest.mark.parametrize("program", sorted((ROOT / "examples").glob("*.py")), ids=name_of)
def test_an_example_runs(program, tmp_path):
    command = [sys.executable, program, *BRIEFLY.get(program.name, [])]
    done = subprocess.run(command, cwd=tmp_path, stdin=subprocess.DEVNULL, capture_output=True)
    assert (done.returncode, done.stderr.decode()) == (0, "")
    assert done.stdout
