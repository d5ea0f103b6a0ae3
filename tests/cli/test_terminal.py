"""The real command, in a pseudo-terminal."""

import re
import signal
import sys
from pathlib import Path

import pytest

import rummykit as rk
from tests.cli.command import ESCAPE, Terminal, saved_path
from tests.sizes import sized

SEED = 5
COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:3|9)\d[;m]")


def typed(action, game):
    """Return the shortest thing that a player would type."""
    text, legal = str(action), game.legal_actions(0)
    if action.melds or action.kind in ("take meld", "take add"):
        takes = [other for other in legal if other.kind.startswith("take")]
        return str(takes.index(action) + 1) if action in takes else text
    word, _, rest = text.lower().partition(" ")
    return rest if word in ("discard", "pass") else f"{word[0]} {rest}"


@pytest.mark.parametrize(
    ("name", "options", "players"),
    [
        ("paco", sized({"rounds": 2}, {}), 4),
        ("buraco-closed", {"target": 1000}, 2),
        ("conquian", sized({"rounds": 2}, {}), 2),
    ],
)
def test_a_whole_match_with_wrong_input_an_interrupt_and_a_resume(name, options, players):
    # The same match is played here beside it, to know what to type and what has to be shown.
    game = rk.Game.start(rk.get_variant(name).with_options(**options), players, seed=SEED)
    bot = rk.get_bot("greedy", seed=SEED)
    flags = [f"--{option}={value}" for option, value in options.items()]
    terminal = Terminal("play", name, "--seed", SEED, "--players", players, *flags)
    shown, own_moves = terminal.wait(), 0
    while not game.is_over:
        seat = game.to_act[0]
        action = bot.choose(game.view(seat))
        if seat == 0 and list(map(str, game.legal_actions(0))) != ["decline"]:
            own_moves += 1
            if own_moves == 3:
                assert "no card or move" in terminal.type("banana")
                assert str(game.check(0, "drop")) in terminal.type("drop")
            if own_moves == 9:
                terminal.child.sendintr()
                path = saved_path(terminal.wait())
                assert terminal.exit_code() == 130
                assert rk.Game.from_json(Path(path).read_bytes()) == game
                terminal = Terminal("play", "--resume", path)
                terminal.wait()
            shown += terminal.type(typed(action, game))
            while re.search("\nEnter (more|go on)", terminal.screen):
                shown += terminal.type("")
        game = game.play(seat, action)
    assert own_moves > 9
    sheet = terminal.screen
    assert "The match is over" in terminal.type("undo")
    assert "rummykit replay whole.json" in terminal.type("save whole.json")
    assert rk.Game.from_json(Path("whole.json").read_bytes()) == game
    assert "Saved" not in terminal.type("")
    assert terminal.exit_code() == 0
    assert all(str(result) in shown for result in game.results)
    assert re.findall(r"(-?\d+)  \w+ from", sheet) == list(map(str, game.totals))
    assert ("final sheet, scored in pesos" in sheet) == (name == "paco")
    assert f"({game.variant.scoring.unit})" in shown
    assert ("You won" in sheet) == (game.winners == (0,))
    assert max(map(len, shown.replace("quit", "quit\n").splitlines())) < 80


def test_commands_work_at_the_pause_after_a_round():
    hands = ["1o 2o 3o 5c 5c 5c 6b 7b 10b 11b", "1e 1e 3e 5e 7e 11e 2c 4c 6c 10c"]
    game = rk.Game.from_position(rk.get_variant("paco"), hands=hands, stock="12b 4e", seed=1)
    Path("game.json").write_text(game.to_json())
    terminal = Terminal("play", "--resume", "game.json")
    terminal.wait()
    assert "q close this page" in terminal.type("rules")
    assert "round 1 of 5" in terminal.type("q")
    terminal.type("rules")
    assert "no card or move" in terminal.type("banana") and "round 1 of 5" in terminal.screen
    terminal.type("help")
    assert "seat 0 melded every card" in terminal.type("d")
    terminal.type("rules")
    assert "seat 0 melded every card" in terminal.type("Q")
    assert "Press Enter" in terminal.type("5c")
    assert "How to play" in terminal.type("help")
    assert "seat 0 melded every card" in terminal.type("")
    assert "Took back: draw." in terminal.type("undo")
    terminal.type("d")
    assert "Saved" in terminal.type("save")
    assert "Hint: pass" in terminal.type("hint") and "round 2 of 5" in terminal.screen
    assert "Enter more" in terminal.type("rules") and terminal.screen.count("\n") <= 24
    assert "Saved" in terminal.type("quit")
    assert terminal.exit_code() == 0
    assert COLOUR.search(terminal.raw)


@pytest.mark.parametrize(
    ("settings", "has_colour", "is_ascii"),
    [({}, True, False), ({"NO_COLOR": "1", "LC_ALL": "C"}, False, True)],
)
def test_colour_and_symbols_are_used_only_where_they_are_wanted(settings, has_colour, is_ascii):
    terminal = Terminal("play", "buraco-closed", **settings)
    terminal.wait()
    terminal.child.sendeof()
    assert "Saved" in terminal.wait()
    assert (bool(COLOUR.search(terminal.raw)), terminal.raw.isascii()) == (has_colour, is_ascii)
    assert ("♥" in ESCAPE.sub("", terminal.raw)) != is_ascii


@pytest.mark.parametrize(
    ("settings", "word"),
    [
        ({"LANG": "C"}, "(ferme)"),
        ({"LANG": "C", "LC_CTYPE": "C.UTF-8"}, "(fermé)"),
        ({"LC_CTYPE": "C", "LC_ALL": "C.UTF-8"}, "(fermé)"),
        ({"LC_CTYPE": "C.UTF-8", "LC_ALL": "POSIX"}, "(ferme)"),
        pytest.param(
            {"LANG": "C.UTF-8", "LC_CTYPE": "C"},
            "(ferme)",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="Python overwrites it."),
        ),
    ],
)
def test_lc_all_outranks_lc_ctype_which_outranks_lang(settings, word):
    assert word in Terminal("variants", "buraco-closed", **settings).wait()


def test_a_suit_s_symbol_cannot_reorder_the_screen():
    gin = rk.get_variant("gin-rummy")
    suits = [rk.Suit("odd", "x", glyphs=["\u202e"]), *gin.deck.suits[1:]]
    odd = gin.evolve(deck=gin.deck.evolve(suits=suits))
    hands = ["Ax 5x 2D 4D 6D 8D 2S 4S 6S 8S", "AH 2H 3H 4H 5H 6H 7H 8H 9H KD"]
    game = rk.Game.from_position(odd, hands=hands, stock="JH QH KH", seed=1)
    Path("game.json").write_text(game.to_json())
    terminal = Terminal("play", "--resume", "game.json")
    assert "A\\u202e 5\\u202e" in terminal.wait()
    terminal.type("quit")
    assert "\u202e" not in terminal.raw


@pytest.mark.parametrize("how", ["close", "kill"])
def test_a_closed_terminal_or_a_kill_saves_the_game(how):
    terminal = Terminal("play", "rummy", "--seed", SEED)
    terminal.wait()
    terminal.type("d")
    if how == "close":
        terminal.child.ptyproc.fileobj.close()
    else:
        terminal.child.kill(signal.SIGTERM)
    terminal.child.wait()
    assert [path.name for path in Path().iterdir()] == ["rummy-1.json"]
    assert rk.Game.from_json(Path("rummy-1.json").read_bytes()).move_count == 1
