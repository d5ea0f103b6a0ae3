"""However a sitting ends, the game is kept, and no other file is harmed."""

import errno
import os
import tempfile
from pathlib import Path
from unittest.mock import Mock, patch

import pytest

import rummykit as rk
from tests.cli.command import play_from, run, saved_path

START = rk.Game.start(rk.get_variant("rummy"), seed=2)
DRAWN = START.play(0, "draw")
DISCARD = str(DRAWN.legal_actions(0)[-1])


def game_in(path):
    return rk.Game.from_json(Path(path).read_bytes())


def files():
    return sorted(os.listdir())


def refuse(*args, **kwargs):
    raise OSError(errno.EROFS, os.strerror(errno.EROFS))


@pytest.mark.parametrize("ending", [[], ["quit", DISCARD]])
def test_quitting_and_the_end_of_input_save_under_a_free_name(ending):
    Path("rummy-1.json").write_text("precious")
    answer = play_from(START, "d", *ending)
    assert (answer.code, game_in(saved_path(answer.out))) == (0, DRAWN)
    assert files() == ["rummy-1.json", "rummy-2.json", "start.json"]
    assert (Path("rummy-1.json").read_text(), game_in("start.json")) == ("precious", START)


def test_a_resumed_game_with_no_new_move_is_not_saved_again():
    assert saved_path(play_from(START).out) == "start.json"
    assert files() == ["start.json"]


def test_one_sitting_keeps_one_file():
    play_from(START, "save my game.json", "d", "save", "undo", "d")
    assert files() == ["my game.json", "start.json"]
    assert game_in("my game.json") == DRAWN


def test_a_file_that_something_else_changed_is_not_replaced():
    class Meddler:
        def __init__(self):
            self.lines = iter(["save\n", "d\n"])

        def isatty(self):
            return False

        def readline(self):
            if Path("rummy-1.json").exists():
                Path("rummy-1.json").write_text("precious")
            return next(self.lines, "")

    run("play", "rummy", "--seed", 2, stdin=Meddler())
    assert (Path("rummy-1.json").read_text(), game_in("rummy-2.json")) == ("precious", DRAWN)


@pytest.mark.parametrize("name", ["start.json", ".", "missing/game.json", "a\0b"])
def test_a_save_that_is_refused_says_so_and_plays_on(name):
    answer = play_from(START, f"save {name}", "d")
    assert "Cannot write" in answer.out
    assert (game_in("start.json"), game_in(saved_path(answer.out))) == (START, DRAWN)


def test_saving_needs_no_hard_links(monkeypatch):
    monkeypatch.setattr(os, "link", refuse)
    assert game_in(saved_path(play_from(START, "d").out)) == DRAWN
    assert files() == ["rummy-1.json", "start.json"]


def test_a_folder_that_cannot_be_written_sends_the_game_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    Path("gone").mkdir()
    monkeypatch.chdir("gone")
    (tmp_path / "gone").rmdir()
    answer = run("play", "rummy", "--seed", 2, stdin="d\n")
    assert game_in(tmp_path / "rummy-1.json") == DRAWN
    assert saved_path(answer.out) == str(tmp_path / "rummy-1.json")


def test_with_nowhere_to_write_the_record_is_printed(monkeypatch):
    monkeypatch.setattr(tempfile, "mkstemp", refuse)
    answer = play_from(START, "d")
    assert (answer.code, rk.Game.from_json(answer.err.splitlines()[-1])) == (2, DRAWN)


def test_a_game_that_no_record_can_hold_says_so_and_plays_on(monkeypatch):
    def too_long(game):
        raise rk.RecordError("A record is at most 32 MB.")

    monkeypatch.setattr(rk.Game, "to_json", too_long)
    answer = run("play", "rummy", "--seed", 2, stdin="save\nd\n")
    message = "This game cannot be saved. A record is at most 32 MB.\n"
    assert "drew" in answer.out.partition(message)[2]
    assert (answer.code, answer.err, files()) == (2, f"\n{message}", ["rummy-1.jsonl"])


def test_saving_clears_away_what_a_killed_save_left_behind():
    for name in (".rummykit-stale.tmp", ".rummykit-in-use.tmp", "other.tmp"):
        Path(name).write_text("{")
    for name in (".rummykit-stale.tmp", "other.tmp"):
        os.utime(name, (0, 0))
    play_from(START, "d")
    assert files() == [".rummykit-in-use.tmp", "other.tmp", "rummy-1.json", "start.json"]


def test_a_file_that_cannot_be_replaced_gives_way_to_a_new_one(monkeypatch):
    monkeypatch.setattr(os, "replace", refuse)
    answer = play_from(START, "save first.json", "d")
    assert (game_in("first.json"), game_in(saved_path(answer.out))) == (START, DRAWN)


@pytest.mark.parametrize(
    ("platform", "name", "word"),
    [
        ("linux", "my game.json", "'my game.json'"),
        ("win32", "my game.json", '"my game.json"'),
        ("win32", "ana's&bo.json", '"ana\'s&bo.json"'),
        ("win32", "games\\año.json", "games\\año.json"),
    ],
)
def test_a_command_to_copy_is_quoted_for_the_system_s_shell(platform, name, word):
    Path(name).write_text(START.to_json())
    with patch("rummykit.cli.system.sys", Mock(platform=platform)):
        assert run("play", "--resume", name).out.endswith(f" --resume {word}\n")
        assert f" --resume {word}\n" in run("play", name).err


def test_a_write_that_fails_halfway_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(os, "fsync", refuse)
    play_from(START, "d")
    assert files() == ["start.json"]


@pytest.mark.parametrize(("trouble", "code"), [(KeyboardInterrupt, 130), (RuntimeError, 70)])
def test_trouble_while_a_bot_thinks_loses_nothing(trouble, code, monkeypatch):
    class Troubled:
        def choose(self, view):
            raise trouble

    with monkeypatch.context() as patch:
        patch.setattr(rk, "get_bot", lambda name, seed: Troubled(), raising=False)
        answer = play_from(START, "d", DISCARD)
    assert (answer.code, game_in(saved_path(answer.out))) == (code, DRAWN.play(0, DISCARD))
    resumed = run("play", "--resume", saved_path(answer.out))
    unbroken = play_from(START, "d", DISCARD)
    assert game_in(saved_path(resumed.out)) == game_in(saved_path(unbroken.out))


def test_the_command_to_go_on_keeps_the_level():
    assert run("play", "--level", "random").out.endswith("--resume paco-1.json --level random\n")
