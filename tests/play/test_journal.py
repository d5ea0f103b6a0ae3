"""A journal is a record that grows by a line with each move."""

import io
import json
import pickle
import sqlite3
from contextlib import closing
from itertools import pairwise

import pytest

import rummykit as rk
from tests.play.table import play, play_at_random, position

CONQUIAN = rk.get_variant("conquian")
GAME = play_at_random(rk.Game.start(CONQUIAN, seed=5), 120)
LINES = list(GAME.journal())
SHORT = GAME.at(3)


def saved_move_by_move(game):
    games = [game.at(moves) for moves in range(game.move_count + 1)]
    added = [after.journal(since=before) for before, after in pairwise(games)]
    assert {len(lines) for lines in added} == {1}
    return [*games[0].journal(), *(line for (line,) in added)]


def test_a_header_and_a_line_for_each_move_are_the_whole_record():
    assert GAME.results
    assert saved_move_by_move(GAME) == LINES
    assert rk.Record.from_json(LINES) == rk.Record.of(GAME)
    assert rk.Game.from_json(LINES) == GAME


def test_the_lines_up_to_any_move_are_the_game_at_that_move():
    end = len(rk.Record.of(GAME).rounds[0].moves)
    for moves in (0, 1, end - 1, end, end + 1):
        assert rk.Game.from_json(LINES[: moves + 1]) == GAME.at(moves)


def test_a_game_adds_nothing_to_itself_and_several_moves_to_an_earlier_one():
    assert GAME.journal(since=GAME) == ()
    assert list(GAME.journal(since=SHORT)) == LINES[4:]


@pytest.mark.parametrize(
    "again",
    [
        lambda game: rk.Game.from_json(game.journal()),
        lambda game: rk.Game.from_json(game.to_json()),
        lambda game: pickle.loads(pickle.dumps(game)),
    ],
)
def test_a_game_that_was_loaded_goes_on_with_the_same_journal(again):
    move = GAME.moves[3]
    assert list(again(SHORT).play(move.seat, move.action).journal(since=SHORT)) == LINES[4:5]


@pytest.mark.parametrize("moves", [0, GAME.move_count])
@pytest.mark.parametrize("order", [str, len], ids=["by name", "by length"])
def test_lines_are_read_from_a_json_column_that_reorders_their_keys(order, moves):
    def reordered(pairs):
        return dict(sorted(pairs, key=lambda pair: order(pair[0])))

    rows = [json.loads(line, object_pairs_hook=reordered) for line in LINES[: moves + 1]]
    assert rk.Game.from_json(map(json.dumps, rows)) == GAME.at(moves)


def test_a_position_has_a_journal():
    start = position("buraco-closed", ["5H 6H JK KC QC", "4S"], stock="3C 4D")
    game = play(start, "draw", "meld 5H 6H JK")
    assert rk.Game.from_json(saved_move_by_move(game)) == game


@pytest.mark.parametrize(
    "form",
    [
        "".join,
        "\n".join,
        lambda lines: "".join(lines).strip(),
        lambda lines: "".join(lines).encode(),
        lambda lines: "".join(lines).replace("\n", "\r\n").encode("utf-16"),
        lambda lines: (line.strip() for line in lines),
        lambda lines: io.BytesIO("".join(lines).encode()),
        lambda lines: [json.dumps(json.loads(line)) for line in lines],
    ],
)
def test_a_journal_is_read_as_text_bytes_or_lines(form):
    assert rk.Record.from_json(form(LINES[:4])) == rk.Record.of(SHORT)


def test_a_record_is_read_as_lines_too():
    text = json.dumps(json.loads(SHORT.to_json()), indent=1)
    assert rk.Game.from_json(io.StringIO(text)) == SHORT


def test_rows_are_to_be_given_as_their_text():
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("create table journal (line text)")
        db.executemany("insert into journal values (?)", zip(SHORT.journal()))
        rows = db.execute("select line from journal order by rowid").fetchall()
    assert rk.Game.from_json(line for (line,) in rows) == SHORT
    with pytest.raises(TypeError, match="each line as text or bytes, not tuple"):
        rk.Game.from_json(rows)


def moves_in(text):
    return sum(len(played.moves) for played in rk.Record.from_json(text).rounds)


def test_a_write_cut_at_any_byte_loses_that_move_alone_and_the_journal_goes_on():
    whole, line = "".join(LINES[:3]), LINES[3]
    for cut in range(len(line)):
        torn = whole + line[:cut]
        kept = 3 if line[cut:] == "\n" else 2
        assert moves_in(torn) == kept
        torn_again = torn + LINES[kept + 1][: cut % 40]
        assert moves_in(torn_again + "".join(LINES[kept + 1 : 6])) == 5


def test_a_lost_line_takes_its_result_and_its_deal_with_it():
    end = len(rk.Record.of(GAME).rounds[0].moves)
    whole, line = "".join(LINES[:end]), LINES[end]
    assert {"result", "rounds"} < json.loads(line).keys()
    before, after = rk.Record.of(GAME.at(end - 1)), rk.Record.of(GAME.at(end))
    for cut in [at + 1 for at, character in enumerate(line[:-2]) if character == "}"]:
        assert rk.Record.from_json(whole + line[:cut]) == before
        assert rk.Record.from_json(whole + line[:cut] + line) == after


def test_another_move_may_be_played_in_place_of_a_lost_one():
    start = rk.Game.start(rk.get_variant("rummy"), seed=1)
    (lost,), taken = play(start, "draw").journal(since=start), play(start, "take")
    text = "".join([*start.journal(), lost[:-2], *taken.journal(since=start)])
    assert rk.Game.from_json(text) == taken


def test_zeros_in_place_of_a_lost_write_are_passed_over():
    torn = "".join(LINES[:3]) + LINES[3][:30] + "\0" * 30
    assert (moves_in(torn), moves_in((torn + LINES[3]).encode())) == (2, 3)


def changed(at, **values):
    return [*LINES[:at], json.dumps(json.loads(LINES[at]) | values), *LINES[at + 1 :]]


def of_another_match(variant, seed):
    move = GAME.moves[0]
    return rk.Game.start(variant, seed=seed).play(move.seat, move.action).journal()[1]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (LINES[1:], "Line 1 .* entry 1, where entry 0 is due"),
        (LINES[:5] + LINES[6:], "Line 6 .* missing"),
        (LINES[:5] + LINES[4:], "Line 6 .* twice"),
        (LINES[:5] + LINES, "Line 6 .* entry 0, where entry 5 is due"),
        ([*LINES[:5], LINES[6], LINES[5]], "Line 6 .* out of order"),
        ([*LINES[:5], LINES[5][:30], *LINES[6:]], "Line 6 .* later lines need it"),
        ([*LINES[:5], LINES[5][:30], LINES[6][:30]], "Line 7 .* damaged"),
        ([*LINES[:5], "hello"], "Line 6 .* damaged"),
        ([*LINES[:5], '{"seat": 0}'], "Line 6 .* 'entry'"),
        ([LINES[0][:500]], "Line 1 .* no game"),
        ([LINES[0], of_another_match(CONQUIAN, 6)], "Line 2 .* another match"),
        ([LINES[0], of_another_match(CONQUIAN.evolve(name="other"), 5)], "Line 2 .* another match"),
        (changed(5, action="drop"), "Line 6 .* changed"),
        (changed(0, journal=2), "Line 1 .* Upgrade"),
        (changed(0, rounds=[]), "Line 1 .* first round"),
        (changed(5, rounds=7), "Line 6 .* list of rounds"),
        (changed(5, laid=7), r"moves\[4\].laid"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_journal_is_refused_naming_the_line(lines, words):
    with pytest.raises(rk.RecordError, match=words):
        rk.Game.from_json(lines)


def test_the_same_seed_under_other_house_rules_is_another_match():
    gin = rk.get_variant("gin-rummy")
    own, other = (rk.Game.start(gin.with_options(target=most), seed=1) for most in (100, 50))
    with pytest.raises(rk.RecordError, match=r"Line 2 .* another match"):
        rk.Game.from_json([*own.journal(), *play(other, "decline").journal(since=other)])


def test_two_ways_that_a_match_went_are_not_mixed_even_where_the_moves_agree():
    start = position("rummy", ["2C 9D", "4S 9S"], stock="KD QH 5C")
    one, other = (play(start, "draw", f"discard {card}", "draw") for card in ("2C", "9D"))
    later = play(other, "discard 4S")
    with pytest.raises(rk.RecordError, match="does not go on from"):
        later.journal(since=one)
    with pytest.raises(rk.RecordError, match=r"Line 5 .* another way"):
        rk.Game.from_json([*one.journal(), *later.journal(since=other)])


def test_since_is_an_earlier_game():
    with pytest.raises(rk.RecordError, match="does not go on from"):
        SHORT.journal(since=GAME)
    with pytest.raises(TypeError, match="last saved, not int"):
        GAME.journal(since=3)


def test_a_sample_has_no_journal():
    with pytest.raises(rk.RecordError, match="no history"):
        GAME.view(0).sample(1).journal()
