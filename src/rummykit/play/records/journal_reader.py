"""From the lines of a journal to the data of a record, which is then read like any other."""

import hashlib
import json
import re
from collections.abc import Iterator
from typing import Any

from rummykit.errors import RecordError, RummyError
from rummykit.files.text import parse_json
from rummykit.text.wording import quoted

JOURNAL_FORMAT = 1

_OPENING = re.compile(r'\s*\{\s*"entry"')
_BEFORE_AN_ENTRY = re.compile(r'(?=\{"entry":[0-9]{1,12},"check":")')


def check_of(*facts: object) -> str:
    """Return an entry's check. A move's facts are the check before it, its seat and its action."""
    text = json.dumps(facts, separators=(",", ":"), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def is_journal(text: str, *, deepest: int) -> bool:
    """Whether the text begins as a journal does, rather than as a record."""
    if _OPENING.match(text):
        return True
    # A database's JSON column gives a line back with its keys in another order.
    line = text.lstrip().partition("\n")[0].rstrip()
    return '"entry"' in line and "entry" in (_entry(line, deepest) or {})


def without_padding(text: str | bytes) -> str | bytes:
    """Take out of a journal the zeros that a disk may hold in place of a write that it lost."""
    if isinstance(text, str):
        return text.replace("\0", "") if text.startswith('{"entry":') else text
    return text.replace(b"\0", b"") if text.startswith(b'{"entry":') else text


def read_journal(text: str, *, deepest: int) -> dict[str, Any]:
    """Return a record's data, less its `format`. Raises `RecordError`, naming the line."""
    match = _Match()
    cut_line = None
    for number, line in enumerate(text.split("\n"), 1):
        for write in _writes_in(line.strip(), deepest):
            if isinstance(write, str):
                if not _is_start_of(match.entries, write):
                    raise _error(number, f"it is damaged, and is not entry {match.entries}.")
                cut_line = number
            elif cut_line and write.get("entry") == match.entries + 1:
                raise _error(cut_line, "it is damaged or cut short, and later lines need it.")
            else:
                try:
                    match.add(write)
                except RecordError as error:
                    raise _error(number, str(error)) from None
                cut_line = None
    if not match.entries:
        raise _error(cut_line or 1, "the header is damaged or cut short, so there is no game.")
    return match.header | {"rounds": match.rounds}


def ends_cut_short(text: str, *, deepest: int) -> bool:
    """Whether a journal's last write is not whole, and so is left out of its record."""
    writes = list(_writes_in(text.rstrip().rpartition("\n")[2].strip(), deepest))
    return bool(writes) and isinstance(writes[-1], str)


class _Match:
    """The record that the entries so far come to."""

    def __init__(self) -> None:
        self.entries = 0
        self.header: dict[str, Any] = {}
        self.rounds: list[dict[str, Any]] = []
        self._check: object = None

    def add(self, entry: dict[str, Any]) -> None:
        self._check_number(entry.pop("entry", None))
        check, begun = entry.pop("check", None), entry.pop("rounds", [])
        if self.entries == 0:
            _check_format(entry.pop("journal", None))
            self.header = entry
        elif check == check_of(self._check, entry.get("seat"), entry.get("action")):
            self._add_move(entry)
        else:
            raise RecordError(
                "it does not follow from the lines before it. It has been changed, "
                "or it is from another match or another way that this one went."
            )
        if not isinstance(begun, list) or not all(isinstance(each, dict) for each in begun):
            raise RecordError(f"expected a list of rounds, not {quoted(begun)}.")
        self.rounds += [each | {"moves": []} for each in begun]
        if not self.rounds:
            raise RecordError("the header has no first round.")
        self.entries, self._check = self.entries + 1, check

    def _check_number(self, number: object) -> None:
        if type(number) is not int:
            raise RecordError("it needs a whole number as 'entry'.")
        if number != self.entries:
            cause = "missing" if number > self.entries else "there twice"
            found = f"it is entry {quoted(number)}, where entry {self.entries} is due."
            raise RecordError(f"{found} A line is {cause}, or out of order.")

    def _add_move(self, move: dict[str, Any]) -> None:
        if "result" in move:
            self.rounds[-1]["result"] = move.pop("result")
        self.rounds[-1]["moves"].append(move)


def _check_format(number: object) -> None:
    if type(number) is not int:
        raise RecordError("the header needs a whole number as 'journal'.")
    if number != JOURNAL_FORMAT:
        advice = " Upgrade rummykit to read it." if number > JOURNAL_FORMAT else ""
        raise RecordError(f"it has format {quoted(number)}, not format {JOURNAL_FORMAT}.{advice}")


def _writes_in(line: str, deepest: int) -> Iterator[dict[str, Any] | str]:
    """Yield each whole entry as data, and whatever else there is as text.

    A write that was cut short has no line end, so the next write shares its line.
    """
    if entry := _entry(line, deepest):
        yield entry
        return
    for piece in filter(None, _BEFORE_AN_ENTRY.split(line)):
        end = piece.rfind("}") + 1
        if entry := _entry(piece[:end], deepest):
            yield entry
            piece = piece[end:]
        if piece:
            yield piece


def _entry(text: str, deepest: int) -> dict[str, Any] | None:
    if not text.endswith("}"):
        return None
    try:
        data = parse_json(text, deepest=deepest)
    except RummyError:
        return None
    return data if isinstance(data, dict) else None


def _is_start_of(entry: int, text: str) -> bool:
    """Whether the text is what one or more writes of that entry left, when cut short."""
    opening = f'{{"entry":{entry},"check":"'
    if text.startswith(opening):
        return True
    before, *stubs = text.split("{")
    return not before and all(opening.startswith("{" + stub) for stub in stubs)


def _error(line: int, reason: str) -> RecordError:
    return RecordError(f"Line {line} of the journal: {reason}")
