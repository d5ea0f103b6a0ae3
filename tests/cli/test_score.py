import shlex

import pytest

from tests.cli.command import run

GIN = 'gin "AS 2S 3S 7H 7D 7C 9C 10C JC 2H" "4S 5H 5D 5C KH KD QS 8C 3D 2D"'
INDIAN = (
    'indian-rummy "AS 2S 3S 4H 5H 6H 9C 9D 9S KC KD KS KH" '
    '"2C 2D 2H 10C 10D 10H 3C 4D 5S 6C 8D 4S 2S"'
)
LONG_RUN = "3{0} 4{0} 5{0} 6{0} 7{0} 8{0} 9{0} 10{0} J{0} Q{0} K{0}"
HEARTS, SPADES, CLUBS, DIAMONDS = map(LONG_RUN.format, "HSCD")
BURACO = (
    f'buraco-closed - "{DIAMONDS}" "{CLUBS}" "{DIAMONDS}" '
    f'--melds 2 "{HEARTS} | {SPADES}" --melds 3 "5C 6C 7C"'
)
RUMMY_500 = (
    f'rummy-500 - "{DIAMONDS} KS 2D" --melds 0 "AH 2H 3H 4H" '
    '--melds 0 "9C 10C JC QC KC | 2S 3S 4S 5S"'
)


def score(line):
    return run("score", *shlex.split(line))


@pytest.mark.parametrize(
    ("line", "points"),
    [
        (f"{GIN} --went-out 0", [33, 0]),
        (f"oklahoma-{GIN} --went-out 0 --upcard 6S", [66, 0]),
        (
            f"{INDIAN} - - --went-out 0 --wild-rank 8 --dropped 2 --dropped-later 3",
            [120, -60, -20, -40],
        ),
        (f"{BURACO} --no-pot 3", [2 * (85 + 200) + 100 - 85, 15 - 2 * 85 - 100]),
        (f"{BURACO} --had-pot 2", [2 * (85 + 200) + 100 - 85, 15 - 2 * 85 - 100]),
        (f"{RUMMY_500} --added 1 4H", [6 + 49 + 14, 4 - 94]),
        (f"{RUMMY_500} --added-to 1 0 4H", [6 + 49 + 14, 4 - 94]),
        ('three-thirteen "5H 6H 4C 8H" "KS 9D 2C 7H" --went-out 0 --round 2', [0, 28]),
    ],
)
def test_flags_give_what_the_cards_do_not_show(line, points):
    answer = score(f"{line} --json")
    assert (answer.code, answer.data["legal"], answer.data["points"]) == (0, True, points)


def test_a_round_may_end_with_no_discard():
    assert score(f"{BURACO} --json").data["ending"] == "discarded-out"
    assert score(f"{BURACO} --discard - --json").data["ending"] == "melded-out"


def test_saying_that_both_took_a_pot_shows_that_cards_are_left_out():
    answer = score(f"{BURACO} --had-pot 0 1")
    assert answer.code == 1
    assert "seats 1 and 3 are at least 8 cards short of the deal and the pot" in answer.out


def test_cards_and_ranks_are_read_in_the_language():
    hands = '"A♠ 2♠ 3♠ 4♥ 5♥ dama de copas 9♣ 9♦ 9♠ K♣ K♦ K♠ K♥" -'
    loser = '"2♣ 2♦ 2♥ 10♣ 10♦ 10♥ 3♣ 4♦ 5♠ 6♣ 8♦ 4♠ 2♠"'
    line = f"indian-rummy {hands} {loser} --went-out 0 --dropped 1 --language pt"
    assert score(f"{line} --wild-rank dama --json").data["points"] == [88, -20, -68]
    assert score(f"{line} --wild-rank valete").code == 1


def test_cards_that_could_not_have_ended_a_round_exit_with_1():
    text, data = score(f"{GIN} --went-out 1"), score(f"{GIN} --went-out 1 --json")
    assert (text.code, data.code, data.data["legal"]) == (1, 1, False)
    assert text.out == f"Illegal (too-much-deadwood): {data.data['violation']['message']}\n"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (GIN, "say who went out"),
        (f"{GIN} --went-out 0 --no-pot 1", "'--no-pot' means nothing"),
        (f"{GIN} --went-out 0 --had-pot 1", "'--had-pot' means nothing"),
        (f"{BURACO} --had-pot 0 --no-pot 2", "'--had-pot' and '--no-pot' contradict"),
        (f"{GIN} --went-out 0 --wild-rank 7", "'--wild-rank' means nothing"),
        (f"{GIN} --went-out 0 --dropped-later 1", "'--dropped-later' means nothing"),
        (f"{GIN} --went-out 0 --added-to 1 0 4S", "'--added-to' means nothing"),
        (f"{GIN} XX", "for 2 players"),
        ("rummy - XX", "'XX' is no card"),
        ("rummy - KS --melds first 5H", "not by 'first'"),
        ("rummy - KS --melds 2 5H", "no seat 2"),
        ("contract-rummy - KS 4C --round 9", "the last is round 7"),
        (f"{INDIAN} --dropped 1 --dropped-later 1", "'--dropped' and '--dropped-later' contradict"),
        (f"{RUMMY_500} --added 1 4H --added-to 1 1 9C", "'--added' and '--added-to' contradict"),
    ],
)
def test_a_line_that_cannot_be_used_exits_with_2_and_names_the_cause(line, words):
    answer = score(line)
    assert (answer.code, answer.out) == (2, "")
    assert words in answer.err
