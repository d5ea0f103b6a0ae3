from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.cli.command import run


@pytest.mark.parametrize("cards", [["5H 6H 2C 8H"], ["8h", "5h,", "6♥", "2c"]])
def test_a_legal_meld_is_printed_with_its_itemised_score(cards):
    answer = run("check", "buraco-closed", *cards)
    assert answer == (0, "5H 6H 2C=7H 8H\n    30  cards: 5H 6H 2C=7H 8H\n    30  total\n", "")


def test_options_may_come_between_the_cards():
    answer = run("check", "buraco-closed", "5H", "--json", "6H", "7H")
    assert answer.data["melds"][0]["text"] == "5H 6H 7H"
    assert answer.data["score"]["total"] == 15


@pytest.mark.parametrize(
    ("cards", "code"),
    [("5c 5o 5e", "not-identical"), ("", "no-cards"), ("1o " * 100_000, "too-many-cards")],
    ids=["mixed", "empty", "huge"],
)
def test_an_illegal_meld_exits_with_1_and_the_reason(cards, code):
    text, data = run("check", "paco", cards), run("check", "paco", cards, "--json")
    assert (text.code, data.code) == (1, 1)
    assert data.data["violation"]["code"] == code
    assert text.out == f"Illegal ({code}): {data.data['violation']['message']}\n"


def test_an_addition_moves_the_displaced_wild():
    answer = run("check", "buraco-closed", "5H 6H 2C=7H 8H", "--add", "7H")
    assert answer.out.startswith("5H 6H 7H 8H 2C=9H\n")


def test_nothing_can_be_added_to_what_is_no_meld():
    answer = run("check", "buraco-closed", "5H 6H", "--add", "7H", "--json")
    assert (answer.code, answer.data["violation"]["code"]) == (1, "too-short")


def test_a_wild_sent_back_to_the_hand_is_named():
    Path("swap.toml").write_text('extends = "buraco-closed"\nmelds.wilds.displaced = "returns"')
    answer = run("check", "swap.toml", "5H 6H JK=7H", "--add", "7H")
    assert answer.out.splitlines()[::3] == ["5H 6H 7H", "Back to the hand: JK"]


def test_an_arrangement_adds_up():
    answer = run("arrange", "buraco-closed", "3H 4H 5H 6H 7H 8H 9H KC")
    assert answer.out.splitlines() == [
        "   245  3H 4H 5H 6H 7H 8H 9H (clean canasta)",
        "   -10  left over: KC",
        "   235  total",
    ]


@pytest.mark.parametrize(("goal", "left"), [("points", 3), ("CARDS", 2)])
def test_the_goal_decides_between_arrangements(goal, left):
    Path("fours.toml").write_text('extends = "gin-rummy"\n[scoring.cards]\n4 = 50\n')
    hand = "2H 3H 4H 5H 4C 4D"
    answer = run("arrange", "fours.toml", hand, "--goal", goal, "--json")
    assert len(answer.data["deadwood"]) == left


@pytest.mark.parametrize(
    ("command", "cards", "code"),
    [("check", "5H 6H 2C 8H", 0), ("check", "5H 6H 9H", 1), ("arrange", "5H 6H 7H KC", 0)],
)
def test_the_answer_can_be_drawn(command, cards, code):
    answer = run(command, "buraco-closed", cards, "--svg", "answer.svg")
    assert answer.code == code
    assert answer.out == run(command, "buraco-closed", cards).out
    assert ElementTree.parse("answer.svg").getroot().tag.endswith("svg")


@pytest.mark.parametrize("command", ["check", "arrange"])
@pytest.mark.parametrize("name", ["x.png", "x.JPG", "x.svg.pdf"])
def test_svg_is_not_written_under_the_suffix_of_another_format(command, name, tmp_path):
    answer = run(command, "paco", "1o 2o 3o", "--svg", name)
    assert answer.code == 2 and "only SVG is drawn" in answer.err
    assert not list(tmp_path.iterdir())
