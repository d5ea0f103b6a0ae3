"""A match between rounds: the totals, who is still in, and who has won."""

from collections.abc import Sequence
from typing import NamedTuple

from rummykit.cards import Ids
from rummykit.definition import Facts, Variant
from rummykit.play.phases import Ending
from rummykit.play.results import RoundResult
from rummykit.play.round.rules import RoundRules
from rummykit.play.round.rules_key import play_of
from rummykit.play.round.state import less, swapped
from rummykit.scoring import Score
from rummykit.scoring.score import item_of


def best_sides(facts: Facts, points: Sequence[int], sides: Sequence[int]) -> Ids:
    """Return those of the sides with the most points, or the fewest penalties."""
    pick = min if facts.lower_is_better else max
    best = pick(points[side] for side in sides)
    return tuple(side for side in sides if points[side] == best)


class Rejoining(NamedTuple):
    """The sides that have yet to say whether they rejoin, and the total that they would have."""

    sides: Ids
    total: int


class Omitted(NamedTuple):
    """The rounds whose results a view's JSON left out, and how many of them each side won."""

    rounds: int = 0
    wins: Ids = ()


class Standing(NamedTuple):
    """All of it is public. `totals` includes the final bonuses once there are `winners`."""

    totals: Ids
    sides_in: Ids
    reentries: Ids
    """How many each side has left."""
    first_totals: Ids
    openings: Ids
    """How many rounds each side has opened in."""
    first_round: int = 0
    results: tuple[RoundResult, ...] = ()
    draws_in_a_row: int = 0
    put_out: Ids = ()
    """The sides that the last result put out."""
    rejoining: Rejoining | None = None
    winners: Ids = ()
    final_sheet: tuple[Score, ...] = ()
    resigned: Ids = ()
    """The seats that have, in order. A side stays among `sides_in` until its round is scored."""
    abandoned: Ids = ()
    """The seats whose hands lie unplayed until then."""
    omitted: Omitted = Omitted()

    @property
    def rounds_played(self) -> int:
        """How many rounds have been finished since the match, or its stated position, began."""
        return self.omitted.rounds + len(self.results)

    def rounds_won(self, side: int) -> int:
        """Count those that a side won."""
        earlier = self.omitted.wins[side] if self.omitted.rounds else 0
        return earlier + [result.winner for result in self.results].count(side)

    @property
    def round(self) -> int:
        """The number of the first round that has no result."""
        return self.first_round + self.rounds_played

    def seats_in(self, players: int) -> Ids:
        """Return the seats of the sides that are still in."""
        return tuple(seat for seat in range(players) if seat % len(self.totals) in self.sides_in)

    @property
    def sides_resigned(self) -> Ids:
        """The sides that have resigned."""
        return tuple(seat % len(self.totals) for seat in self.resigned)

    @property
    def sides_staying(self) -> Ids:
        """The sides that are in, and have not resigned."""
        return tuple(side for side in self.sides_in if side not in self.sides_resigned)

    def may_resign(self, seat: int) -> bool:
        """Whether a seat could still win: its side is in, or has yet to say whether it rejoins."""
        asked = self.rejoining.sides if self.rejoining else ()
        return not self.winners and seat % len(self.totals) in (*self.sides_staying, *asked)

    def after_resigning(self, seat: int, rules: RoundRules) -> "Standing":
        """Take a seat's side out between rounds. One side left has won, whoever might rejoin."""
        side, standing = rules.side_of[seat], self._replace(resigned=(*self.resigned, seat))
        if side not in self.sides_in:
            return standing.answered(side, rules, rejoins=False)
        standing = standing._replace(sides_in=standing.sides_staying)
        if len(standing.sides_in) > 1:
            return standing
        return _decided(standing._replace(rejoining=None), rules)

    def after(self, result: RoundResult, rules: RoundRules) -> "Standing":
        """Add a round. Then end the match, or ask who rejoins."""
        match = rules.play.match
        totals = tuple(map(sum, zip(self.totals, result.points, strict=True)))
        standing = self._replace(resigned=tuple(dict.fromkeys(self.resigned + result.resigned)))
        staying = standing.sides_staying
        put_out = tuple(side for side in staying if _is_out(totals[side], rules))
        opened = result.opened
        openings = tuple(count + opened.count(side) for side, count in enumerate(self.openings))
        standing = standing._replace(
            totals=totals,
            abandoned=(),
            openings=openings,
            sides_in=tuple(side for side in staying if side not in put_out),
            results=(*self.results, result),
            draws_in_a_row=self.draws_in_a_row + 1 if result.went_out is None else 0,
            put_out=put_out,
        )
        if result.ending is Ending.MATCH_HAND and result.went_out is not None:
            return _won_by(standing, (rules.side_of[result.went_out],), rules)
        if match.openings:
            finishers = [side for side in standing.sides_in if openings[side] >= match.openings]
            if finishers:
                return _decided(standing, rules, tuple(finishers))
        counted = [total for at, total in enumerate(totals) if at not in standing.sides_resigned]
        has_reached_target = match.target is not None and max(counted) >= match.target
        if has_reached_target or standing.round >= match.most_rounds:
            return _decided(standing, rules)
        asked = tuple(side for side in put_out if self.reentries[side])
        if asked and len(standing.seats_in(rules.players)) >= 2:
            worst = max if rules.facts.lower_is_better else min
            total = worst(totals[side] for side in standing.sides_in)
            return standing._replace(rejoining=Rejoining(asked, total))
        return standing if len(standing.sides_in) > 1 else _decided(standing, rules)

    def answered(self, side: int, rules: RoundRules, *, rejoins: bool) -> "Standing":
        """Take one side's answer to the question of rejoining."""
        assert self.rejoining
        asked, total = self.rejoining
        others = less(asked, side)
        standing = self._replace(rejoining=Rejoining(others, total) if others else None)
        if rejoins:
            return standing._replace(
                totals=swapped(self.totals, side, total),
                sides_in=tuple(sorted((*self.sides_in, side))),
                reentries=swapped(self.reentries, side, self.reentries[side] - 1),
            )
        return standing if others or len(self.sides_in) > 1 else _decided(standing, rules)


def first_standing(variant: Variant, players: int) -> Standing:
    """Return the standing before a match's first round."""
    play = play_of(variant.as_played(players=players))
    sides = len(play.players.sides(players))
    zeros = (0,) * sides
    return Standing(zeros, tuple(range(sides)), (play.match.reentries,) * sides, zeros, zeros)


def _is_out(total: int, rules: RoundRules) -> bool:
    limit = rules.play.match.out_above
    return limit is not None and (total if rules.facts.lower_is_better else -total) > limit


def _decided(standing: Standing, rules: RoundRules, among: Ids = ()) -> Standing:
    last_out = tuple(side for side in standing.put_out if side not in standing.sides_resigned)
    sides = among or standing.sides_in or last_out
    winners = best_sides(rules.facts, standing.totals, sides)
    if rules.play.match.tie == "first-starter":
        winners = winners[:1]
    return _won_by(standing, winners, rules)


def _won_by(standing: Standing, winners: Ids, rules: RoundRules) -> Standing:
    sheet = tuple(_sheet(standing, side, winners, rules) for side in range(len(standing.totals)))
    totals = tuple(score.total for score in sheet)
    return standing._replace(totals=totals, winners=winners, final_sheet=sheet)


def _has_scored(standing: Standing, side: int, rules: RoundRules) -> bool:
    """Whether a side won a round, or had won points before a stated position."""
    if standing.rounds_won(side):
        return True
    return standing.first_totals[side] > 0 and not rules.facts.lower_is_better


def _sheet(standing: Standing, side: int, winners: Ids, rules: RoundRules) -> Score:
    match = rules.play.match
    sign = -1 if rules.facts.lower_is_better else 1
    items = [item_of("score.rounds", standing.totals[side], rounds=standing.round)]
    if winners == (side,):
        rivals = (other for other in range(len(standing.totals)) if other != side)
        is_shutout = not any(_has_scored(standing, other, rules) for other in rivals)
        if is_shutout and match.shutout_bonus is not None:
            bonus = item_of("score.match-bonus.shutout", sign * match.shutout_bonus, shutout=True)
        else:
            bonus = item_of("score.match-bonus", sign * match.win_bonus, shutout=False)
        if bonus.points:
            items.append(bonus)
    won = standing.rounds_won(side)
    if won and match.round_bonus:
        items.append(item_of("score.round-bonus", sign * match.round_bonus * won, rounds=won))
    resigned = [seat for seat in standing.resigned if rules.side_of[seat] == side]
    items += [item_of("score.resigned", 0, seat=seat) for seat in resigned]
    return Score(tuple(items))
