"""Each move reaches the disk as it is played, so even a command that is killed loses nothing."""

import json
import os
import signal
from pathlib import Path

import pytest

import rummykit as rk
from tests.cli.command import Terminal, game_after, run

START = rk.Game.start(rk.get_variant("rummy"), seed=2)
DRAWN = START.play(0, "draw")
DISCARD = str(DRAWN.legal_actions(0)[-1])
JOURNAL = "".join(DRAWN.journal())


class Typist:
    """Types each line, and before each, and before input ends, calls `look`."""

    def __init__(self, look, *lines):
        self.look, self.lines = look, iter(lines)

    def isatty(self):
        return False

    def readline(self):
        self.look()
        line = next(self.lines, None)
        return "" if line is None else f"{line}\n"


def sitting(look, *lines):
    return run("play", "rummy", "--seed", 2, stdin=Typist(look, *lines))


def journals_during(*lines):
    seen = []
    answer = sitting(lambda: seen.append([p.read_text() for p in Path().glob("*.jsonl")]), *lines)
    return seen, answer


def test_moves_are_appended_and_only_the_record_is_left():
    (before, (drawn,), (last,)), answer = journals_during("d", DISCARD)
    assert (before, rk.Game.from_json(drawn)) == ([], DRAWN)
    assert last.startswith(drawn)
    assert Path("rummy-1.json").read_text() == rk.Game.from_json(last).to_json()
    assert (answer.code, os.listdir()) == (0, ["rummy-1.json"])


def test_the_journal_follows_an_undo():
    (*_, (undone,), (taken,)), answer = journals_during("d", "undo", "t")
    assert (rk.Game.from_json(undone), rk.Game.from_json(taken)) == (START, game_after(answer))


def test_a_journal_that_something_else_changed_is_left_alone():
    def meddle():
        if Path("rummy-1.jsonl").exists():
            Path("rummy-1.jsonl").write_text("precious")

    sitting(meddle, "d", DISCARD)
    assert sorted(os.listdir()) == ["rummy-1.json", "rummy-1.jsonl"]
    assert Path("rummy-1.jsonl").read_text() == "precious"


def test_a_killed_command_is_resumed_from_its_journal():
    terminal = Terminal("play", "rummy", "--seed", 2)
    terminal.wait()
    terminal.type("d")
    terminal.child.kill(signal.SIGKILL)
    terminal.child.wait()
    with open("rummy-1.jsonl", "a") as file:
        file.write(DRAWN.play(0, DISCARD).journal(since=DRAWN)[0][:50])
    assert run("replay", "rummy-1.jsonl", "--json").data["moves"] == 1
    resumed = game_after(run("play", "--resume", "rummy-1.jsonl", stdin=f"{DISCARD}\n"))
    assert resumed.at(2) == DRAWN.play(0, DISCARD)


@pytest.mark.parametrize(
    ("saved", "is_said"),
    [
        (JOURNAL[:-9], True),
        (JOURNAL[:-9] + "\0\0\n", True),
        (JOURNAL[:-1], False),
        (JOURNAL[:-9] + DRAWN.journal()[-1], False),
        (json.dumps(json.loads(DRAWN.to_json()), indent=1), False),
    ],
    ids=["cut", "cut and padded", "no line end", "written again", "a record"],
)
def test_replay_says_when_a_move_was_lost(saved, is_said):
    Path("game").write_text(saved)
    answer = run("replay", "game")
    assert (answer.code, "cut short" in answer.out) == (0, is_said)
