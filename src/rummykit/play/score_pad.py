"""The score of a match that is played with real cards."""

from collections.abc import Iterable, Sequence
from typing import Any

import attrs

from rummykit.arguments import whole_number
from rummykit.cards import Cards
from rummykit.definition import Variant
from rummykit.definition.stated.statement import hands_by_seat
from rummykit.errors import ScorePadError
from rummykit.frozen import json_types
from rummykit.languages import get_language
from rummykit.play.pads.entries import Decision, Entry, WrittenRound, resignations
from rummykit.play.pads.fitting import Place, checked_names, checked_side, side_is_out
from rummykit.play.pads.ledger import Ledger, PadRound, first_ledger
from rummykit.scoring import Score
from rummykit.scoring.endings import Ending
from rummykit.scoring.results import RoundResult
from rummykit.text import Message
from rummykit.text.wording import listed


@attrs.frozen(init=False, repr=False)
class ScorePad:
    """A match's score. Each change returns the next pad, and leaves this one as it is.

    Seat 0 starts the first round. `names` has one for each seat, if any, and then `players` may
    be left out. What does not fit the match raises `ScorePadError`. It prints as a score sheet,
    which `Language.say` gives in other languages.
    """

    _ledger: Ledger
    names: tuple[str, ...]

    def __init__(
        self, variant: Variant, players: int | None = None, *, names: Iterable[str] = ()
    ) -> None:
        names = checked_names(names, players)
        if names and players is None:
            players = len(names)
        self.__attrs_init__(first_ledger(variant, players), names)

    @classmethod
    def from_json(
        cls, text: str | bytes, *, shapes: Iterable[Any] = (), rules: Iterable[Any] = ()
    ) -> "ScorePad":
        """Read a stored pad. Raises `RecordError`, naming the place.

        `shapes` and `rules` are the variant's own, in Python, if it has any.
        """
        from rummykit.play.pads.format import read_pad  # It loads the file readers.

        return cls._of(*read_pad(text, shapes, rules))

    def to_json(self) -> str:
        """Return the pad as text to store, with its whole variant and all that was written on it.

        Raises `RecordError` rather than return what `from_json` would refuse.
        """
        from rummykit.play.pads.format import write_pad  # It loads the file readers.

        return write_pad(self._ledger, self.names)

    @property
    def variant(self) -> Variant:
        """The variant, with its house rules."""
        return self._ledger.key.variant

    @property
    def players(self) -> int:
        """The number of seats."""
        return self._ledger.key.players

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """Each side's seats."""
        return self._ledger.sides

    @property
    def rounds(self) -> tuple[PadRound, ...]:
        """The rounds written so far. Their count is the number of the round that is due."""
        return self._ledger.rows

    @property
    def totals(self) -> tuple[int, ...]:
        """Each side's total, with the final bonuses once the match is over."""
        return self._ledger.standing.totals

    @property
    def sides_in(self) -> tuple[int, ...]:
        """The sides that have not been put out, or resigned."""
        return self._ledger.standing.sides_in

    @property
    def openings(self) -> tuple[int, ...]:
        """How many rounds each side is known to have opened in."""
        return self._ledger.standing.openings

    @property
    def reentries(self) -> tuple[int, ...]:
        """How many more times each side may rejoin."""
        return self._ledger.standing.reentries

    @property
    def may_rejoin(self) -> tuple[int, ...]:
        """The sides just put out that have to `rejoin` or `decline` before the next round."""
        return self._ledger.asked

    @property
    def rejoin_total(self) -> int | None:
        """The total that those sides would rejoin with, or None if there are none."""
        rejoining = self._ledger.standing.rejoining
        return rejoining.total if rejoining else None

    @property
    def is_over(self) -> bool:
        """Whether the match has ended."""
        return bool(self.winners)

    @property
    def winners(self) -> tuple[int, ...]:
        """The sides that won the match, once it is over."""
        return self._ledger.standing.winners

    @property
    def final_sheet(self) -> tuple[Score, ...]:
        """Each side's points and bonuses for the whole match, once it is over."""
        return self._ledger.standing.final_sheet

    def rules_for(self, side: int) -> Variant:
        """Return the variant as it stands for a side in the round that is due, before any cut.

        While the match is over or someone may rejoin, it is that of the last round.
        """
        return self._ledger.key.scheduled_for(checked_side(self._ledger, side))

    def score_round(
        self, hands: Sequence[Cards] | str, *, round: int | None = None, **facts: Any
    ) -> RoundResult:
        """Call `Variant.score_round` with what the pad knows of the match, for `add`.

        It scores the round that is due, or an earlier `round` for `correct`.
        """
        place = self._due() if round is None or round == len(self.rounds) else self._place_of(round)
        standing = place.ledger.standing
        held = hands_by_seat(hands)
        if len(held) != self.players:
            raise ScorePadError(Message("error.wrong-seats", seats=self.players, count=len(held)))
        known: dict[str, Any] = {
            "totals": standing.totals,
            "openings": standing.openings,
            "draws_before": standing.draws_in_a_row,
            "out": [seat for seat in range(self.players) if seat not in place.seats],
        }
        if given := [name for name in known if name in facts]:
            raise TypeError(f"The pad knows how the match stands, so leave out {listed(given)}.")
        return self.variant.score_round(held, round=place.round, **known, **facts)

    def add(
        self,
        score: RoundResult | Iterable[int],
        *,
        went_out: int | None = None,
        ending: Ending | str | None = None,
        opened: Iterable[int] | None = None,
    ) -> "ScorePad":
        """Write the next round: a result, or each side's points, with 0 for a side that is out.

        Bare points may come with the seat that `went_out`, the `ending` and the sides that
        `opened`. With neither of the first two, only a round of zeros counts as drawn.
        """
        return self._with(self._ledger.then(self._due().entry(score, went_out, ending, opened)))

    def correct(
        self,
        round: int,
        score: RoundResult | Iterable[int],
        *,
        went_out: int | None = None,
        ending: Ending | str | None = None,
        opened: Iterable[int] | None = None,
    ) -> "ScorePad":
        """Write an earlier round anew, as `add` does, and add the match up again.

        Later rounds keep their points. One that counts differently says so in its `notes`.
        """
        above, old, below = self._around(round)
        new = self._place_of(round).entry(score, went_out, ending, opened)
        resigned = [] if new.resigned else resignations(old, len(self.sides))
        return self._with(self._ledger.rewritten([*above, new, *resigned, *below]))

    def remove(self, round: int) -> "ScorePad":
        """Take a round off the pad, with any answers on rejoining after it, as `correct` does."""
        above, old, below = self._around(round)
        kept = [*above, *resignations(old, len(self.sides))]
        for at, entry in enumerate(below):
            if isinstance(entry, WrittenRound):
                kept += below[at:]
                break
            if entry.choice == "resign":
                kept.append(entry)
        return self._with(self._ledger.rewritten(kept))

    def undo(self) -> "ScorePad":
        """Take off the last entry: a round, an answer on rejoining, or a resignation."""
        if not self._ledger.entries:
            raise ScorePadError("error.nothing-to-undo")
        return self._with(self._ledger.rewritten(self._ledger.entries[:-1]))

    def rejoin(self, side: int) -> "ScorePad":
        """Bring back a side that `may_rejoin`, at the `rejoin_total`."""
        return self._with(self._ledger.then(Decision("rejoin", self._asked(side))))

    def decline(self, side: int) -> "ScorePad":
        """Leave out, for good, a side that `may_rejoin`."""
        return self._with(self._ledger.then(Decision("decline", self._asked(side))))

    def resign(self, side: int) -> "ScorePad":
        """Let a side leave between rounds. It loses, and any two or more others play on."""
        side = checked_side(self._ledger, side)
        if self.is_over:
            raise ScorePadError("error.match-over")
        if not self._ledger.standing.may_resign(side):
            raise side_is_out(self._ledger, side)
        return self._with(self._ledger.then(Decision("resign", side)))

    def with_names(self, names: Iterable[str]) -> "ScorePad":
        """Return the same pad with other names."""
        return self._of(self._ledger, checked_names(names, self.players))

    def to_dict(self) -> "json_types.ScorePadDict":
        """Return what a screen shows, as JSON data. To store a pad, use `to_json`."""
        return {
            "variant": self.variant.name,
            "names": list(self.names),
            "sides": [list(seats) for seats in self.sides],
            "rounds": [row.to_dict() for row in self.rounds],
            "totals": list(self.totals),
            "sides_in": list(self.sides_in),
            "openings": list(self.openings),
            "reentries": list(self.reentries),
            "may_rejoin": list(self.may_rejoin),
            "rejoin_total": self.rejoin_total,
            "is_over": self.is_over,
            "winners": list(self.winners),
            "final_sheet": [score.to_dict() for score in self.final_sheet],
        }

    @classmethod
    def _of(cls, ledger: Ledger, names: tuple[str, ...]) -> "ScorePad":
        pad = object.__new__(cls)
        pad.__attrs_init__(ledger, names)
        return pad

    def _with(self, ledger: Ledger) -> "ScorePad":
        return self._of(ledger, self.names)

    def _due(self) -> Place:
        if self.is_over:
            raise ScorePadError("error.match-over")
        if asked := self.may_rejoin:
            seats = sorted(seat for side in asked for seat in self.sides[side])
            raise ScorePadError(Message("error.rejoin-first", sides=asked, seats=seats))
        return Place(self._ledger, self.sides_in)

    def _around(self, round: int) -> tuple[Sequence[Entry], WrittenRound, Sequence[Entry]]:
        """Return the entries above a round, its own, and those below it."""
        round, entries = whole_number(round, "the number of a round"), self._ledger.entries
        rounds = [(at, each) for at, each in enumerate(entries) if isinstance(each, WrittenRound)]
        if not 0 <= round < len(rounds):
            raise ScorePadError(Message("error.no-such-round", count=len(rounds)))
        at, entry = rounds[round]
        return entries[:at], entry, entries[at + 1 :]

    def _place_of(self, round: int) -> Place:
        above, entry, _ = self._around(round)
        ledger, _ = self._ledger.rewritten(above).played_by(entry.sides)
        return Place(ledger, entry.sides)

    def _asked(self, side: int) -> int:
        side = checked_side(self._ledger, side)
        if side not in self.may_rejoin:
            raise ScorePadError(Message("error.not-asked", side=side, seats=self.sides[side]))
        return side

    def __str__(self) -> str:
        return get_language("en").for_variant(self.variant).say(self)

    def __repr__(self) -> str:
        where = "over" if self.is_over else f"round {len(self.rounds) + 1}"
        return f"<ScorePad {self.variant.name}: {where}, totals {self.totals}>"
