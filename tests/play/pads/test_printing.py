import json
import subprocess
import sys
from pathlib import Path

import pytest

import rummykit as rk
from tests.play.pads.pads import CHINCHON, DEFENDER, GIN, KNOCKER, LOBA, pad_of

EXAMPLE = Path(__file__).parents[3] / "examples" / "keep_score.py"


def lines(pad):
    return str(pad).split("\n")


def test_each_column_adds_up_with_its_bonuses():
    assert lines(pad_of(GIN, (60, 0), (0, 10), (45, 0)).with_names(["Zoë", "Ben"])) == [
        "Round     Zoë  Ben",
        "1          60    0",
        "2           0   10",
        "3          45    0",
        "          100       winning the match",
        "           50       2 rounds won",
        "                25  1 round won",
        "Total     255   35",
        "       winner",
    ]


def test_and_with_its_rejoining():
    pad = pad_of(LOBA, (0, 40, 101, 120)).rejoin(2).decline(3).add([0, 5, 70, 0])
    assert lines(pad) == [
        "Round  Seat 0  Seat 1            Seat 2  Seat 3",
        "1           0      40               101     120",
        "                                    -61          rejoined at 40",
        "2           0       5                70",
        "Total       0      45               110     120",
        "                       may rejoin at 45     out",
    ]


def test_points_that_do_not_count_are_in_brackets_and_a_note_says_whose():
    pad = pad_of(CHINCHON, (0, 5, 11), (7, 8, -10)).correct(0, [0, 5, 101])
    assert lines(pad.with_names(["Ana", "Ben", "Cy"])) == [
        "Round     Ana     Ben      Cy",
        "       Seat 0  Seat 1  Seat 2",
        "1           0       5     101",
        "2           7       8   (-10)",
        "Total       7      13     101",
        "                          out",
        "Round 2 does not count for seat 2, who was already out.",
    ]


def test_partners_share_a_column():
    pad = rk.ScorePad(rk.get_variant("canasta"), names=["Ana", "Ben", "Cy", ""])
    assert lines(pad)[0] == "Round  Ana & Cy  Seats 1 and 3"


@pytest.mark.parametrize(
    ("name", "heading", "width"),
    [
        ("a\nb\x1b[2J", r"a\nb\x1b[2J", 11),
        ("\u202eab\u2028\ud800", r"\u202eab\u2028\ud800", 20),
        ("{total}<b>", "{total}<b>", 10),
        ("李雷", "李雷", 4),
        ("Zoe\u0308", "Zoe\u0308", 3),
        ("שרה", "שרה\u200e", 3),
    ],
    ids=["controls", "direction", "markup", "wide", "accent", "right to left"],
)
def test_a_name_stays_text_above_its_column(name, heading, width):
    pad = rk.ScorePad(GIN, names=[name, "B"])
    assert lines(pad) == [f"Round  {heading}  B", f"Total  {'0':>{width}}  0"]
    assert rk.ScorePad.from_json(pad.to_json()).names == (name, "B")


def test_a_language_words_the_labels_and_leaves_the_names():
    words = {"phrase.pad.round": "Runde", "phrase.pad.total": "Summe", "run": "Folge"}
    german = rk.get_language("de", catalogue=words)
    pad = rk.ScorePad(GIN, names=["run", "KS"]).add([5, 0])
    sent = json.loads(json.dumps(pad.to_dict()))
    assert german.say(pad) == german.say(sent) == "Runde  run  KS\n1        5   0\nSumme    5   0"
    del sent["totals"]
    with pytest.raises(rk.RummyError, match="whole of a pad's to_dict"):
        german.say(sent)


def test_the_example_keeps_a_score_through_slips_and_saves_it(tmp_path):
    typed = [f"out Ana {KNOCKER} | {DEFENDER}", "0 21", "correct 2 0 12", "out Al", "5", "9 0"]
    done = subprocess.run(
        [sys.executable, EXAMPLE],
        input="\n".join([*typed, "undo", "resign Ana"]),
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "Expected a score for each of 2 sides, not for 1." in done.stdout
    pad = rk.ScorePad.from_json((tmp_path / "score.json").read_bytes())
    assert ([row.points for row in pad.rounds], pad.winners) == ([(39, 0), (0, 12)], (1,))
