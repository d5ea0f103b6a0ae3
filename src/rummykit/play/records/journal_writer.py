"""Writing a game down as a journal: a header, and then a line for each move."""

import json
from itertools import takewhile
from typing import Any

from rummykit.errors import RecordError
from rummykit.frozen import thaw
from rummykit.play.records.format import RECORD, RecordedRound
from rummykit.play.records.journal_reader import JOURNAL_FORMAT, check_of
from rummykit.play.records.stored import converter
from rummykit.play.records.writer import (
    check_move_readable,
    check_readable,
    write_ending,
    write_match,
    write_move,
    write_rounds_begun,
)
from rummykit.play.turns.moment import Moment, Seal


def write_journal(last: Moment, since: Moment | None) -> tuple[str, ...]:
    """Return the lines that a moment has and an earlier one has not, or else all of them."""
    if _seal(last).size > RECORD.largest:
        most = RECORD.largest // 2**20
        raise RecordError(f"A journal is at most {most} MB, and this match is longer.")
    first = 0 if since is None else _seal(since).entry + 1
    wanted = list(takewhile(lambda moment: _seal(moment).entry >= first, last.history()))
    shared = wanted[-1].previous if wanted else last
    if since and shared and _seal(shared).check != _seal(since).check:
        raise RecordError(
            "This game does not go on from the one given as 'since', so its lines cannot be "
            "added to that one's journal."
        )
    return tuple(_line(_entry(moment)) for moment in reversed(wanted))


def _seal(last: Moment) -> Seal:
    """Return a moment's seal. A line is checked, and sealed, when it is first needed."""
    unsealed = list(takewhile(lambda moment: moment.seal is None, last.history()))
    for moment in reversed(unsealed):
        if moment.previous:
            check_move_readable(moment)
        else:
            check_readable(write_match(moment), moment.setup.variant)
        entry = _entry(moment)
        size_before = _seal(moment.previous).size if moment.previous else 0
        moment.seal = Seal(entry["entry"], entry["check"], size_before + len(_line(entry)))
    assert last.seal
    return last.seal


def _line(entry: dict[str, Any]) -> str:
    return json.dumps(entry, separators=(",", ":")) + "\n"


def _entry(moment: Moment) -> dict[str, Any]:
    return _move(moment, _seal(moment.previous)) if moment.previous else _header(moment)


def _header(moment: Moment) -> dict[str, Any]:
    variant, match = moment.setup.variant, write_match(moment)
    start = {"players": match.players, "seed": match.seed, "position": thaw(match.position)}
    return {
        "entry": 0,
        # Not of the whole definition: a later release, with more fields, must be able to append.
        "check": check_of(variant.name, thaw(variant.options), start),
        "journal": JOURNAL_FORMAT,
        "variant": thaw(match.variant),
        **start,
        "rounds": [_round(each) for each in match.rounds],
    }


def _move(moment: Moment, before: Seal) -> dict[str, Any]:
    move = write_move(moment)
    entry = {
        "entry": before.entry + 1,
        "check": check_of(before.check, move.seat, move.action),
        **converter().unstructure(move),
    }
    if result := write_ending(moment):
        entry["result"] = converter().unstructure(result)
    if begun := write_rounds_begun(moment):
        entry["rounds"] = [_round(each) for each in begun]
    return entry


def _round(begun: RecordedRound) -> dict[str, Any]:
    data: dict[str, Any] = converter().unstructure(begun)
    del data["moves"]
    return data
