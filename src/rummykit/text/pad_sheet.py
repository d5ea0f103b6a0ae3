"""A score pad as lines of text: a column for each side, which adds up to its total."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rummykit.text.message import Message
from rummykit.text.wording import shown

_GAP = "  "
_LEFT_TO_RIGHT_MARK = "\u200e"
_Data = Mapping[str, Any]
_Say = Callable[[Message | _Data], str]


class _Row(NamedTuple):
    label: str
    cells: Sequence[str]
    remark: str = ""


def pad_sheet(pad: _Data, say: _Say) -> str:
    """Lay out a pad's `to_dict()`, with a function that words a message or its data."""
    notes = [note for round in pad["rounds"] for note in round["notes"]]
    rows = [_Row(say(Message("phrase.pad.round")), _headings(pad, pad["names"], say))]
    if any(pad["names"]) and any("seats" in note["params"] for note in notes):
        rows.append(_Row("", _headings(pad, (), say)))
    for round in pad["rounds"]:
        rows += _round_rows(round, say)
    rows += _bonus_rows(pad, say)
    rows.append(_Row(say(Message("phrase.pad.total")), list(map(str, pad["totals"]))))
    states = [_state(pad, side, say) for side in range(len(pad["sides"]))]
    if any(states):
        rows.append(_Row("", states))
    return "\n".join([*_aligned(rows), *map(say, notes)])


def _headings(pad: _Data, names: Sequence[str], say: _Say) -> list[str]:
    """Names are never a message's params, so that no language reads one as a card or a word."""
    headings = []
    for seats in pad["sides"]:
        if names and all(names[seat] for seat in seats):
            headings.append(" & ".join(_as_text(names[seat]) for seat in seats))
        else:
            headings.append(say(Message("phrase.pad.seats", seats=seats)))
    return headings


def _round_rows(round: _Data, say: _Say) -> Iterator[_Row]:
    cells = []
    for side, points in enumerate(round["points"]):
        if side in round["counted"]:
            cells.append(str(points))
        else:
            cells.append(f"({points})" if points else "")
    yield _Row(str(round["number"] + 1), cells)
    if round["rejoined"]:
        total, changes = round["rejoin_total"], [""] * len(cells)
        for side in round["rejoined"]:
            changes[side] = str(total - round["totals"][side])
        yield _Row("", changes, say(Message("phrase.pad.rejoined", total=total)))


def _bonus_rows(pad: _Data, say: _Say) -> Iterator[_Row]:
    for side, score in enumerate(pad["final_sheet"]):
        for item in score["items"]:
            if item["points"] and item["code"] != "rounds":
                cells = [""] * len(pad["sides"])
                cells[side] = str(item["points"])
                yield _Row("", cells, say(item))


def _state(pad: _Data, side: int, say: _Say) -> str:
    if side in pad["winners"]:
        return say(Message("phrase.pad.winner"))
    if side in pad["may_rejoin"]:
        return say(Message("phrase.pad.may-rejoin", total=pad["rejoin_total"]))
    return "" if side in pad["sides_in"] else say(Message("phrase.pad.out"))


def _aligned(rows: Sequence[_Row]) -> Iterator[str]:
    margin = max(_width(row.label) for row in rows)
    widths = [max(map(_width, column)) for column in zip(*(r.cells for r in rows), strict=True)]
    for label, cells, remark in rows:
        parts = [label + " " * (margin - _width(label))]
        for cell, width in zip(cells, widths, strict=True):
            parts.append(" " * (width - _width(cell)) + cell)
        yield _GAP.join([*parts, remark]).rstrip()


def _as_text(name: str) -> str:
    """Escape whatever would break the line, or be a command to a terminal."""
    text = ""
    for char in shown(name):
        is_control = unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
        text += ascii(char)[1:-1] if is_control else char
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        text += _LEFT_TO_RIGHT_MARK  # Or two such names would be shown over each other's columns.
    return text


def _width(text: str) -> int:
    """Count a terminal's columns: none for an accent, and two for a wide character."""
    spacing = [char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf")]
    wide = [char for char in spacing if unicodedata.east_asian_width(char) in ("W", "F")]
    return len(spacing) + len(wide)
