import json
from pathlib import Path

import pytest

import rummykit as rk
from rummykit.play.pads.format import PAD
from tests.play.conditions import NoRank, with_conditions
from tests.play.pads.pads import GIN, notes, pad_of

SAMPLES = Path(__file__).parent / "samples"
GIN_TEXT = (SAMPLES / "format-1-gin.json").read_text("utf-8")


def sample(name):
    return rk.ScorePad.from_json((SAMPLES / f"format-1-{name}.json").read_bytes())


def test_a_finished_match_of_format_1_opens_with_its_sheets():
    pad = sample("gin")
    assert (pad.names, pad.winners, pad.totals) == (("Zoë", "Ben"), (0,), (259, 37))
    result = pad.rounds[0].result
    assert [(item.code, item.points) for item in result.scores[0].items] == [("difference", 39)]
    assert list(map(str, result.hands[1].laid_off)) == ["4S"]


def test_decisions_and_a_correction_of_format_1_open():
    pad = sample("loba")
    assert (pad.totals, pad.sides_in) == ((5, 49, 44, 120, 47), (0, 2, 4))
    assert pad.reentries == (2, 2, 1, 2, 1)
    assert notes(pad) == ["Seat 4 played round 2 after being put out, which counts as rejoining."]


def test_house_rules_and_a_table_of_format_1_open():
    pad = sample("buraco")
    assert (pad.variant.play.match.target, pad.sides) == (3000, ((0, 2), (1, 3)))
    melds = [str(meld) for meld in pad.rounds[0].result.melds[0]]
    assert "3H 4H 5H 6H 7H 8H JK=9H" in melds
    assert rk.ScorePad.from_json(pad.to_json()) == pad


def test_a_pad_keeps_its_own_rules_whatever_the_shipped_game_says():
    data = json.loads(pad_of(GIN, (60, 0)).to_json())
    data["variant"]["play"]["match"]["win_bonus"] = 7
    pad = rk.ScorePad.from_json(json.dumps(data))
    assert pad.add([0, 1]).add([40, 0]).totals[0] == 100 + 7 + 50


def test_rules_in_python_are_passed_again():
    variant = with_conditions("rummy", NoRank())
    pad = pad_of(variant, (5, 0))
    assert rk.ScorePad.from_json(pad.to_json(), rules=[NoRank]) == pad
    with pytest.raises(rk.RecordError, match=r"pad\.variant: .* rules="):
        rk.ScorePad.from_json(pad.to_json())


def damaged(path, value):
    data = node = json.loads(GIN_TEXT)
    *steps, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in steps:
        node = node[step]
    node[last] = value
    return json.dumps(data)


ROUND, LINE = "entries.0.round", "entries.0.round.result.scores.0.0"


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("format", 2, "has format 2, not format 1. Upgrade"),
        ("players", 3, "pad.players: "),
        ("names", ["Al"], "pad.names: Expected 2 names"),
        ("variant.deck.packs", "two", "pad.variant: deck.packs"),
        ("entries", [{"resign": 0}] * 25_001, "pad.entries: expected at most"),
        ("entries.1", {}, "pad.entries[1]: expected just one of"),
        ("entries.1", {"rejoin": 5}, "pad.entries[1]: There is no side 5"),
        (f"{ROUND}.points.0", "9", "pad.entries[0].round.points[0]: expected int"),
        (f"{ROUND}.points.0", 9, "add up to (39, 0), not to (9, 0)"),
        ("entries.1.round.points.0", 10**13, "pad.entries[1]: A side's points in one round"),
        (f"{ROUND}.sides", [0], "two sides or more"),
        (f"{ROUND}.went_out", 7, "other players"),
        (f"{ROUND}.ending", "won", "no ending 'won'"),
        (f"{ROUND}.ending", None, "needs an ending"),
        (f"{ROUND}.result.number", -1, "number from 0 to 999"),
        (f"{ROUND}.result.hands.0.deadwood", ["ZZ"], "'ZZ' is no card"),
        (f"{ROUND}.result.hands.0.melds.0.stands_for", [], "for each of its cards"),
        (f"{LINE}.code", "luck", "no score code 'luck'"),
        (f"{LINE}.params", {}, "pad.entries[0]: The params of 'score.difference' lack"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_damage_is_named_with_its_place(path, value, words):
    with pytest.raises(rk.RecordError) as caught:
        rk.ScorePad.from_json(damaged(path, value))
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (GIN_TEXT[:-20], "cannot be read: line 1, column"),
        ("[" * 100, "nested more than 32 deep"),
        (rk.Game.start(GIN, seed=1).to_json(), "This is no pad"),
    ],
    ids=["cut short", "deep", "a record"],
)
def test_text_that_is_no_pad_is_refused(text, words):
    with pytest.raises(rk.RecordError, match=words):
        rk.ScorePad.from_json(text)


def test_a_pad_too_large_to_read_is_not_written(monkeypatch):
    pad = pad_of(GIN, (5, 0))
    monkeypatch.setattr("rummykit.play.pads.format.PAD", PAD._replace(largest=len(pad.to_json())))
    assert rk.ScorePad.from_json(pad.to_json()) == pad
    with pytest.raises(rk.RecordError, match="A pad is at most"):
        pad.add([1, 0]).to_json()
    with pytest.raises(rk.RecordError, match="A pad is at most"):
        rk.ScorePad.from_json(pad.to_json() + " ")
