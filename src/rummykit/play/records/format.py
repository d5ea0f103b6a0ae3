"""The record format: a match as plain data, which can be read without the rules."""

from collections.abc import Iterable, Mapping
from typing import Any, Self, TypeAlias

import attrs

from rummykit.frozen import freeze
from rummykit.play.actions import UNLISTED
from rummykit.play.records.stored import StoredFormat

FORMAT = 3
"""The newest. Format 2 added moves of several steps, and claims. Format 3 adds the moves that are
never listed: resigning and taking back. The older ones read as they are."""
_FORMAT_OF_LISTED_MOVES = 2
LARGEST_RECORD = 256 * 2**20
"""Room for the most rounds of a match, each drawing its way through the largest deck."""
DEEPEST_RECORD = 32
RECORD = StoredFormat("record", "rounds", FORMAT, LARGEST_RECORD, DEEPEST_RECORD)

Saved: TypeAlias = str | bytes | Iterable[str] | Iterable[bytes]
"""A record or a journal: its text, its bytes or its lines."""


@attrs.frozen(kw_only=True)
class RecordedMove:
    """A move as text, with the melds that it laid out."""

    seat: int
    action: str
    laid: tuple[str, ...] = ()


@attrs.frozen(kw_only=True)
class RecordedResult:
    """How a round ended: each side's `points`, and `details` from `RoundResult.to_dict`."""

    ending: str
    went_out: int | None
    points: tuple[int, ...]
    details: Mapping[str, Any] = attrs.field(converter=freeze)


@attrs.frozen(kw_only=True)
class RecordedRound:
    """A round's deal, moves and result. A stated position has no deal."""

    number: int
    deal: Mapping[str, Any] | None = attrs.field(converter=freeze)
    moves: tuple[RecordedMove, ...]
    result: RecordedResult | None


@attrs.frozen(kw_only=True, repr=False)
class StoredMatch:
    """A record's data, and its text."""

    format: int
    variant: Mapping[str, Any] = attrs.field(converter=freeze)
    players: int
    seed: str
    position: Mapping[str, Any] | None = attrs.field(converter=freeze)
    rounds: tuple[RecordedRound, ...]

    @classmethod
    def from_json(cls, text: Saved) -> Self:
        """Read a record or a journal without replaying it. Raises `RecordError`."""
        from rummykit.play.records.journal_reader import is_journal, read_journal, without_padding

        text = RECORD.decode(without_padding(_joined(text)))
        if not is_journal(text, deepest=RECORD.deepest):
            return RECORD.structure(RECORD.parse(text), cls)
        data = read_journal(text, deepest=RECORD.deepest)
        stored = RECORD.structure(data | {"format": FORMAT}, cls)
        return attrs.evolve(stored, format=format_for(stored.rounds))

    def to_json(self) -> str:
        """Return the record as text. Raises `RecordError` if that is too large to read back."""
        advice = " This match is longer: store an earlier point of it, from Game.at."
        return RECORD.write(self, advice)


def is_cut_short(saved: str | bytes) -> bool:
    """Whether this is a journal with part of a line at its end, which reading it passes over."""
    from rummykit.play.records.journal_reader import ends_cut_short, is_journal, without_padding

    text, deepest = RECORD.decode(without_padding(saved)), RECORD.deepest
    return is_journal(text, deepest=deepest) and ends_cut_short(text, deepest=deepest)


def format_for(rounds: Iterable[RecordedRound]) -> int:
    """Return the oldest format that holds these rounds, so that most releases can read them."""
    has_unlisted = any(move.action in UNLISTED for played in rounds for move in played.moves)
    return FORMAT if has_unlisted else _FORMAT_OF_LISTED_MOVES


def _joined(lines: Saved) -> str | bytes:
    """Return lines as one text, whether or not they have their line ends."""
    if isinstance(lines, str | bytes):
        return lines
    if isinstance(lines, Mapping | bytearray) or not isinstance(lines, Iterable):
        raise TypeError(f"Expected a record's text, bytes or lines, not {type(lines).__name__}.")
    joined = bytearray()
    for line in lines:
        if not isinstance(line, str | bytes):
            raise TypeError(f"Expected each line as text or bytes, not {type(line).__name__}.")
        if joined and not joined.endswith(b"\n"):
            joined += b"\n"
        joined += line.encode(errors="surrogatepass") if isinstance(line, str) else line
        if len(joined) > RECORD.largest:
            break  # Enough to be refused for its size.
    return bytes(joined)
