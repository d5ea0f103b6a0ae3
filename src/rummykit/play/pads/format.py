"""The stored form of a score pad: its variant and its entries, from which all else is added up."""

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from rummykit.cards import index_of
from rummykit.definition.match import MOST_ROUNDS
from rummykit.errors import RecordError
from rummykit.files import variant_from_dict, variant_to_dict
from rummykit.files.own_rules import own_rules, passed_in
from rummykit.frozen import freeze, thaw
from rummykit.play.pads.entries import Decision, Entry, WrittenRound
from rummykit.play.pads.fitting import (
    Place,
    checked_ending,
    checked_names,
    checked_points,
    checked_side,
)
from rummykit.play.pads.ledger import Ledger, first_ledger
from rummykit.play.pads.stored_results import StoredResult, read_result, write_result
from rummykit.play.records.stored import StoredFormat, at_place

PAD = StoredFormat("pad", "entries", newest=1, largest=64 * 2**20, deepest=32)
MOST_ENTRIES = 25 * MOST_ROUNDS
"""Room for every seat to answer after every round, and again after a correction."""


@attrs.frozen(kw_only=True)
class _Round:
    sides: tuple[int, ...]
    points: tuple[int, ...]
    ending: str | None
    went_out: int | None
    winner: int | None
    opened: tuple[int, ...]
    resigned: tuple[int, ...] = ()
    result: StoredResult | None = None


@attrs.frozen(kw_only=True)
class _Entry:
    """It has one of these: a round, or the side that made a decision."""

    round: _Round | None = None
    rejoin: int | None = None
    decline: int | None = None
    resign: int | None = None


@attrs.frozen(kw_only=True)
class _Pad:
    format: int
    variant: Mapping[str, Any] = attrs.field(converter=freeze)
    players: int
    names: tuple[str, ...]
    entries: tuple[_Entry, ...]


def write_pad(ledger: Ledger, names: tuple[str, ...]) -> str:
    """Return a pad's text. Raises `RecordError` if it would not read back."""
    variant = ledger.key.variant
    stored = _Pad(
        format=PAD.newest,
        variant=variant_to_dict(variant),
        players=ledger.key.players,
        names=names,
        entries=tuple(map(_write_entry, ledger.entries)),
    )
    with at_place("This pad could not be read back"):
        _check_length(stored)
        variant_from_dict(thaw(stored.variant), rules=own_rules(variant))
    return PAD.write(stored)


def _write_entry(entry: Entry) -> _Entry:
    if isinstance(entry, Decision):
        decision: dict[str, Any] = {entry.choice: entry.side}
        return _Entry(**decision)
    round = _Round(
        sides=entry.sides,
        points=entry.points,
        ending=entry.ending.value if entry.ending else None,
        went_out=entry.went_out,
        winner=entry.winner,
        opened=entry.opened,
        resigned=entry.resigned,
        result=write_result(entry.result) if entry.result else None,
    )
    return _Entry(round=round)


def read_pad(
    text: str | bytes, shapes: Iterable[Any], rules: Iterable[Any]
) -> tuple[Ledger, tuple[str, ...]]:
    """Return a stored pad's ledger and names."""
    stored = PAD.structure(PAD.parse(text), _Pad)
    with at_place("pad.entries"):
        _check_length(stored)
    own = passed_in(shapes, rules)
    with at_place("pad.variant"):
        variant = variant_from_dict(thaw(stored.variant), rules=own)
    with at_place("pad.players" if variant.play else "pad.variant"):
        ledger = first_ledger(variant, stored.players)
    with at_place("pad.names"):
        names = checked_names(stored.names, stored.players)
    entries = []
    for at, entry in enumerate(stored.entries):
        with at_place(f"pad.entries[{at}]"):
            entries.append(_read_entry(entry, ledger))
    return ledger.rewritten(entries), names


def _check_length(stored: _Pad) -> None:
    rounds = [entry for entry in stored.entries if entry.round]
    if len(rounds) > MOST_ROUNDS or len(stored.entries) > MOST_ENTRIES:
        raise RecordError(f"expected at most {MOST_ROUNDS} rounds, and {MOST_ENTRIES} entries.")


def _read_entry(stored: _Entry, ledger: Ledger) -> Entry:
    found: list[Entry] = [_read_round(stored.round, ledger)] if stored.round else []
    for choice in ("rejoin", "decline", "resign"):
        if (side := getattr(stored, choice)) is not None:
            found.append(Decision(choice, checked_side(ledger, side)))
    if len(found) != 1:
        raise RecordError("expected just one of round, rejoin, decline and resign.")
    return found[0]


def _read_round(stored: _Round, ledger: Ledger) -> WrittenRound:
    sides = tuple(sorted({checked_side(ledger, side) for side in stored.sides}))
    if len(sides) < 2:
        raise RecordError("a round is played by two sides or more.")
    ending = checked_ending(stored.ending)
    opened, resigned = tuple(sorted(set(stored.opened))), tuple(dict.fromkeys(stored.resigned))
    points = stored.points if stored.result else checked_points(stored.points)
    entry = WrittenRound(sides, points, ending, stored.went_out, stored.winner, opened, resigned)
    if stored.result:
        if not 0 <= stored.result.number < MOST_ROUNDS:
            raise RecordError(f"expected a result's number from 0 to {MOST_ROUNDS - 1}.")
        deck = ledger.key_of(stored.result.number).scheduled_for(0).deck
        entry = entry._replace(result=read_result(stored.result, entry, index_of(deck)))
    Place(ledger, sides).check(entry)
    return entry
