"""Checking that what is written on a score pad fits it: rounds, sides and names."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import attrs

from rummykit.arguments import checked_seat, whole_number
from rummykit.cards import Card, Ids
from rummykit.definition import ByOpenings, compiled_of
from rummykit.definition.rounds.showdown import round_winner
from rummykit.errors import ScorePadError
from rummykit.play.pads.entries import WrittenRound, written
from rummykit.play.pads.ledger import Ledger
from rummykit.play.round.rules import RoundRules
from rummykit.scoring.endings import WITH_A_CLOSER, Ending
from rummykit.scoring.results import RoundResult
from rummykit.text import Message
from rummykit.text.wording import nearest, quoted

LONGEST_NAME = 100
MOST_POINTS = 10**12
"""In a round of bare points, so that the longest match's totals are exact in any JSON reader."""


class Place(NamedTuple):
    """A row of the pad: the ledger as it stands above it, and the sides that play its round."""

    ledger: Ledger
    sides: Ids

    @property
    def round(self) -> int:
        """The number of the round."""
        return len(self.ledger.rows)

    @property
    def seats(self) -> set[int]:
        """The seats that play the round."""
        return {seat for side in self.sides for seat in self.ledger.sides[side]}

    def entry(
        self,
        score: RoundResult | Iterable[int],
        went_out: int | None,
        ending: Ending | str | None,
        opened: Iterable[int] | None,
    ) -> WrittenRound:
        """Return the entry for a round, as a caller gave it."""
        if not isinstance(score, RoundResult):
            return self._of_points(checked_points(score), went_out, checked_ending(ending), opened)
        if (went_out, ending, opened) != (None, None, None):
            raise TypeError("went_out, ending and opened go with bare points: a result has them.")
        entry = written(attrs.evolve(score, number=self.round), self.sides)
        self.check(entry)
        self._check_rules(score)
        return entry

    def check(self, entry: WrittenRound) -> None:
        """Raise unless an entry is about this round's players, and no others."""
        sides = range(len(self.ledger.sides))
        if len(entry.points) != len(sides):
            count = len(entry.points)
            raise ScorePadError(Message("error.wrong-sides", sides=len(sides), count=count))
        for side in sides:
            has_gone_out = entry.went_out in self.ledger.sides[side]
            if side not in self.sides and (entry.points[side] or has_gone_out):
                raise side_is_out(self.ledger, side)
        shown = {hand.seat for hand in entry.result.hands} if entry.result else set()
        are_seats_in = {*shown, *entry.resigned, entry.went_out} <= {*self.seats, None}
        if not are_seats_in or not {*entry.opened, entry.winner} <= {*self.sides, None}:
            raise ScorePadError("error.other-players")

    def _check_rules(self, result: RoundResult) -> None:
        """Raise if a result was scored for another round, number of players or deck."""
        key, scored = self.ledger.key_of(self.round), result.number
        # A result that was given no number has 0, and will do for any round with the same rules.
        if scored not in (0, self.round) or self.ledger.key_of(scored) != key:
            raise ScorePadError(Message("error.other-round", scored=scored, round=self.round))
        compiled = compiled_of(key.scheduled_for(0))
        if len(result.hands) < len(self.seats) and not compiled.facts.drop:
            raise ScorePadError("error.other-players")
        for card in set(_cards_in(result)):
            compiled.index.read_one(card)

    def _of_points(
        self, points: Ids, went_out: int | None, ending: Ending | None, opened: Iterable[int] | None
    ) -> WrittenRound:
        rules = RoundRules(self.ledger.key_of(self.round))
        if went_out is not None:
            went_out = checked_seat(went_out, rules.players, "a seat as went_out", ScorePadError)
        entry = WrittenRound(
            self.sides, points, ending, went_out, None, self._opened(opened, rules)
        )
        self.check(entry)
        if ending and (ending in WITH_A_CLOSER) != (went_out is not None):
            needs = "needs" if went_out is None else "has no"
            raise ScorePadError(f"A round that ends as {ending.value!r} {needs} went_out.")
        closer = None if went_out is None else rules.side_of[went_out]
        return entry._replace(winner=round_winner(rules.facts, points, self.sides, closer))

    def _opened(self, opened: Iterable[int] | None, rules: RoundRules) -> Ids:
        if opened is not None:
            return tuple(sorted({checked_side(self.ledger, side) for side in opened}))
        if not rules.facts.opening:
            return self.sides
        sets_rules = any(isinstance(rule, ByOpenings) for rule in rules.key.variant.schedule)
        if sets_rules or rules.play.match.openings:
            raise ScorePadError("error.opened-unknown")
        return ()


def checked_side(ledger: Ledger, value: object) -> int:
    """Return the number of a side, or raise if there is none."""
    side, count = whole_number(value, "the number of a side"), len(ledger.sides)
    if not 0 <= side < count:
        raise ScorePadError(Message("error.no-such-side", text=quoted(side), last=count - 1))
    return side


def checked_names(names: Iterable[str], players: int | None) -> tuple[str, ...]:
    """Return no names, or one for each player. They are plain text, kept as it is given."""
    if isinstance(names, str | set | frozenset) or not isinstance(names, Iterable):
        raise TypeError(f"Expected a list of names, not {quoted(names)}.")
    names = tuple(names)
    for name in names:
        if not isinstance(name, str):
            raise TypeError(f"Expected a name as text, not {quoted(name)}.")
        if len(name) > LONGEST_NAME:
            raise ScorePadError(Message("error.name-too-long", most=LONGEST_NAME))
    if names and players not in (None, len(names)):
        raise ScorePadError(f"Expected {quoted(players)} names, one a seat, not {len(names)}.")
    return names


def side_is_out(ledger: Ledger, side: int) -> ScorePadError:
    """Return the error for a side that has left the match."""
    return ScorePadError(Message("error.side-is-out", side=side, seats=ledger.sides[side]))


def checked_points(score: Iterable[int]) -> Ids:
    """Return a round of bare points as whole numbers."""
    if isinstance(score, str | bytes | Mapping | set | frozenset) or not isinstance(
        score, Iterable
    ):
        raise TypeError(f"Expected a result or a list of each side's points, not {quoted(score)}.")
    points = tuple(whole_number(each, "a whole number of points") for each in score)
    if any(abs(each) > MOST_POINTS for each in points):
        raise ScorePadError(Message("error.points-too-large", most=MOST_POINTS))
    return points


def checked_ending(ending: Ending | str | None) -> Ending | None:
    """Return the ending of this name, if one is given."""
    names: Sequence[str] = [each.value for each in Ending]
    if ending is not None and ending not in names:
        raise ScorePadError(f"There is no ending {quoted(ending)}.{nearest(str(ending), names)}")
    return None if ending is None else Ending(ending)


def _cards_in(result: RoundResult) -> Iterator[Card]:
    for hand in result.hands:
        yield from (*hand.deadwood, *hand.laid_off)
    for melds in (*result.melds, *(hand.melds for hand in result.hands)):
        for meld in melds:
            yield from meld.cards
    for score in result.scores:
        for item in score.items:
            yield from item.cards
