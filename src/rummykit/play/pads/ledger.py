"""Adding up a score pad's entries by the rules of the match.

After a correction, later entries may not fit the match as it then stands. They stay as they were
written and count as far as they can, and a note says what was made of them.
"""

from collections.abc import Sequence
from typing import NamedTuple

import attrs

from rummykit.cards import Ids
from rummykit.definition import Variant
from rummykit.frozen import json_types
from rummykit.play.pads.entries import Decision, Entry, WrittenRound
from rummykit.play.round.rules import RoundRules
from rummykit.play.round.rules_key import RulesKey, key_for, play_of
from rummykit.play.round.standing import Standing, first_standing
from rummykit.scoring import Score
from rummykit.scoring.endings import Ending
from rummykit.scoring.results import RoundResult
from rummykit.scoring.score import item_of
from rummykit.text import Message


@attrs.frozen(kw_only=True, repr=False)
class PadRound:
    """One row of a score pad. `number` counts from 0, and `result` is None for bare points.

    `points` are as they were written, and `counted` has the sides for which they count. `totals`
    are the running totals, before any final bonus, and before the sides that `rejoined` came back
    at the `rejoin_total`. `notes` has a message for each way in which a correction has changed how
    the round counts.
    """

    number: int
    points: tuple[int, ...]
    totals: tuple[int, ...]
    counted: tuple[int, ...]
    went_out: int | None
    winner: int | None
    result: RoundResult | None
    notes: tuple[Message, ...]
    rejoined: tuple[int, ...] = ()
    rejoin_total: int | None = None

    def to_dict(self) -> "json_types.PadRoundDict":
        """Return the row as JSON data."""
        return {
            "number": self.number,
            "points": list(self.points),
            "totals": list(self.totals),
            "counted": list(self.counted),
            "rejoined": list(self.rejoined),
            "rejoin_total": self.rejoin_total,
            "went_out": self.went_out,
            "winner": self.winner,
            "result": self.result.to_dict() if self.result else None,
            "notes": [note.to_dict() for note in self.notes],
        }

    def __repr__(self) -> str:
        return f"<PadRound {self.number}: {self.points}, totals {self.totals}>"


class Ledger(NamedTuple):
    """A pad's entries, and what they come to."""

    key: RulesKey
    """The rules of the round that is due, or else of the last one."""
    standing: Standing
    entries: tuple[Entry, ...] = ()
    rows: tuple[PadRound, ...] = ()

    @property
    def sides(self) -> tuple[Ids, ...]:
        """Each side's seats."""
        return play_of(self.key.scheduled_for(0)).players.sides(self.key.players)

    @property
    def asked(self) -> Ids:
        """The sides that have yet to say whether they rejoin."""
        return self.standing.rejoining.sides if self.standing.rejoining else ()

    def key_of(self, round: int) -> RulesKey:
        """Return the rules that a round of this number has, at the totals as they stand."""
        standing = self.standing
        return key_for(
            self.key.variant, self.key.players, round, standing.totals, standing.openings
        )

    def then(self, entry: Entry) -> "Ledger":
        """Add an entry, whether or not it fits."""
        return self.after(entry)._replace(entries=(*self.entries, entry))

    def rewritten(self, entries: Sequence[Entry]) -> "Ledger":
        """Return the ledger of the same match with these entries."""
        ledger = first_ledger(self.key.variant, self.key.players)
        for entry in entries:
            ledger = ledger.after(entry)
        return ledger._replace(entries=tuple(entries))

    def after(self, entry: Entry) -> "Ledger":
        """Count an entry, without listing it."""
        return self._decided(entry) if isinstance(entry, Decision) else self._played(entry)

    def played_by(self, sides: Ids) -> tuple["Ledger", list[Message]]:
        """Settle who is in, given that just these sides played the next round."""
        ledger, notes = self, []
        for side in self.asked:
            if side in sides:
                notes.append(self._note("result.played-on", side))
            ledger = ledger.after(Decision("rejoin" if side in sides else "decline", side))
        for side in ledger.standing.sides_in:
            if side not in sides and not ledger.standing.winners:
                notes.append(self._note("result.missed-round", side))
                ledger = ledger.after(Decision("resign", side))
        return ledger, notes

    def _decided(self, decision: Decision) -> "Ledger":
        """Act on a decision, unless a correction has taken its occasion away."""
        standing, (choice, side) = self.standing, decision
        if choice == "resign" and standing.may_resign(side):
            return self.at(standing.after_resigning(side, RoundRules(self.key)))
        if side not in self.asked:
            return self
        standing = standing.answered(side, RoundRules(self.key), rejoins=choice == "rejoin")
        if choice != "rejoin":
            return self.at(standing)
        *above, last = self.rows
        rejoined = tuple(sorted((*last.rejoined, side)))
        last = attrs.evolve(last, rejoined=rejoined, rejoin_total=standing.totals[side])
        return self.at(standing)._replace(rows=(*above, last))

    def _played(self, entry: WrittenRound) -> "Ledger":
        ledger, notes = self.played_by(entry.sides)
        standing, number = ledger.standing, len(self.rows)
        if standing.winners:
            notes.append(Message("result.after-match", round=number))
            totals = self.rows[-1].totals if self.rows else standing.first_totals
            return ledger.with_row(entry, totals, (), notes)
        counted = standing.sides_in
        notes += [self._note("result.was-out", side) for side in entry.sides if side not in counted]
        if entry.result and ledger.key_of(entry.result.number) != ledger.key:
            notes.append(Message("result.other-rules", round=number, scored=entry.result.number))
        rules = RoundRules(ledger.key)
        result = _as_counted(entry, number, counted, rules)
        totals = tuple(map(sum, zip(standing.totals, result.points, strict=True)))
        ledger = ledger.at(standing.after(result, rules))
        return ledger.with_row(entry, totals, counted, notes)

    def at(self, standing: Standing) -> "Ledger":
        """Move on to a standing, and to the rules of the next round if one is due."""
        ledger = self._replace(standing=standing)
        if standing.winners or standing.rejoining:
            return ledger
        return ledger._replace(key=ledger.key_of(standing.round))

    def with_row(
        self, entry: WrittenRound, totals: Ids, counted: Ids, notes: list[Message]
    ) -> "Ledger":
        """Add the row that shows a round."""
        number = len(self.rows)
        row = PadRound(
            number=number,
            points=entry.points,
            totals=totals,
            counted=counted,
            went_out=entry.went_out,
            winner=entry.winner,
            result=attrs.evolve(entry.result, number=number) if entry.result else None,
            notes=tuple(notes),
        )
        return self._replace(rows=(*self.rows, row))

    def _note(self, id: str, side: int) -> Message:
        return Message(id, round=len(self.rows), side=side, seats=self.sides[side])


def first_ledger(variant: Variant, players: int | None) -> Ledger:
    """Return the ledger of an empty pad. Raises `SetupError` if that many cannot play."""
    players = sum(map(len, play_of(variant).players.sides(players)))
    standing = first_standing(variant, players)
    return Ledger(key_for(variant, players, 0, standing.totals, standing.openings), standing)


def _as_counted(entry: WrittenRound, number: int, counted: Ids, rules: RoundRules) -> RoundResult:
    """Return as much of a result as the standing reads, for the sides that are in."""
    scores = [Score()] * len(entry.points)
    for side in counted:
        scores[side] = Score((item_of("score.rounds", entry.points[side], rounds=1),))
    ending, went_out = entry.ending, entry.went_out
    if went_out is None and ending is None and any(entry.points):
        went_out = rules.sides[counted[0]][0]  # Somebody did, so the round was not drawn.
    if went_out is not None and rules.side_of[went_out] not in counted:
        ending = None  # A side that is out cannot win the match with one hand.
    staying, resigned = set(counted), []
    for seat in entry.resigned:
        if rules.side_of[seat] in staying and len(staying) > 1:
            staying.remove(rules.side_of[seat])
            resigned.append(seat)
    return RoundResult(
        number=number,
        ending=ending or Ending.DISCARDED_OUT,
        went_out=went_out,
        winner=entry.winner if entry.winner in counted else None,
        opened=tuple(side for side in entry.opened if side in counted),
        resigned=tuple(resigned),
        scores=tuple(scores),
        hands=(),
        melds=(),
        turns=0,
    )
