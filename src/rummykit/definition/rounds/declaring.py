"""Choosing the melds that a knock shows, and judging those that the player names."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from more_itertools import unique_everseen

from rummykit.cards import NATURAL, Cards, Ids, Pins, without
from rummykit.definition.going_out import in_order_of_merit
from rummykit.definition.rounds.seated_rules import Layouts, SeatedRules, as_written, those_recorded
from rummykit.errors import IllegalActionError, Violation
from rummykit.melds import Layout, MeldJudge
from rummykit.melds.patterns import check_requirement
from rummykit.scoring.endings import Ending
from rummykit.solver import WayToWin


class Shown(NamedTuple):
    """Melds that permit a knock, and the name of the winning hand that they make, if any."""

    melds: Layouts
    name: str | None
    wins_match: bool


class Declarer:
    """One seat's ways to knock, either after a discard or with every card melded."""

    def __init__(self, rules: SeatedRules, seat: int, *, all_melded: bool) -> None:
        knock = rules.facts_of(seat).knock
        assert knock
        self._rules = rules
        self._knock = knock.evolve(most_loose=0) if all_melded else knock
        usual, *self._others = rules.compiled_of(seat).winning_hands
        self._usual = usual._replace(requirement=self._knock.requirement)

    def discards(self, hand: Ids) -> Sequence[int]:
        """Return the discards that would leave a hand that can be shown."""
        cards = self._usual.solver.discards_meeting(hand, self._usual.requirement)
        if not self._others:
            return cards
        others = [way.solver.discards_meeting(hand, way.requirement) for way in self._others]
        return sorted(set(cards).union(*others))

    def can_show(self, hand: Ids) -> bool:
        """Whether the hand can be shown as it is."""
        return any(way.solver.meets(hand, way.requirement) for way in (self._usual, *self._others))

    def show(self, hand: Ids, named: Sequence[Cards], recorded: Layouts | None) -> Shown:
        """Lay a hand out, as named or recorded if it is. Raises `IllegalActionError`."""
        if named:
            return self._as_named(hand, named, recorded)
        shown = self._best(hand)
        if recorded is None or as_written(recorded) == as_written(shown.melds):
            return shown
        named = [self._rules.judge.to_meld(meld).pinned for meld in recorded]
        return self._as_named(hand, named, recorded)

    def _best(self, hand: Ids) -> Shown:
        """A named winning hand is the rarer, and so is shown if the cards make both."""
        for way in self._others:
            if split := way.solver.meeting(hand, way.requirement):
                return self._judged(way, hand, split.melds)
        usual = self._usual
        for requirement in in_order_of_merit(self._knock):
            split = usual.solver.meeting(hand, requirement)
            if split and not check_shown(self._rules, usual, hand, split.melds):
                return self._judged(usual, hand, split.melds)
        # These melds best show why none permit a knock.
        return self._judged(usual, hand, usual.solver.cheapest(hand, self._knock.needs).melds)

    def _as_named(self, hand: Ids, named: Sequence[Cards], recorded: Layouts | None) -> Shown:
        for way in self._others:
            try:
                return self._read(way, hand, named, recorded)
            except IllegalActionError:
                continue
        return self._read(self._usual, hand, named, recorded)

    def _read(
        self, way: WayToWin, hand: Ids, named: Sequence[Cards], recorded: Layouts | None
    ) -> Shown:
        """Weigh every reading of each group that the player named."""
        rules, judge = self._rules, way.solver.scorer.judge
        groups = [rules.read(group) for group in named]
        rules.rest_of(hand, tuple(card for cards, _, _ in groups for card in cards))
        readings = [_readings(judge, free, pins, recorded) for _, free, pins in groups]

        def demerit(melds: Layouts) -> tuple[bool, bool]:
            return bool(check_shown(rules, way, hand, melds)), not self._wins_match(melds)

        return self._judged(way, hand, min(product(*readings), key=demerit))

    def _judged(self, way: WayToWin, hand: Ids, melds: Layouts) -> Shown:
        if violation := check_shown(self._rules, way, hand, melds):
            raise IllegalActionError(violation)
        return Shown(melds, way.name, self._wins_match(melds))

    def _wins_match(self, melds: Layouts) -> bool:
        need, fits = self._knock.wins_match, self._rules.scorer.fits
        return need is not None and len([meld for meld in melds if fits(need, meld)]) >= need.count


def check_shown(rules: SeatedRules, way: WayToWin, hand: Ids, melds: Layouts) -> Violation | None:
    """Refuse some of a hand's melds as that way to win."""
    loose = without(hand, [card for meld in melds for card in meld.cards])
    return check_requirement(
        way.requirement,
        [rules.judge.to_meld(meld) for meld in melds],
        rules.index.to_cards(loose),
        sum(rules.scorer.values[card] for card in loose),
        rules.scorer.matches,
    )


def ending_of_knock(rules: SeatedRules, hand: Ids, shown: Shown) -> Ending:
    """Return how a knock ends the round, unless it is undercut."""
    if shown.wins_match:
        return Ending.MATCH_HAND
    if sum(len(meld.cards) for meld in shown.melds) < len(hand):
        return Ending.KNOCK
    return Ending.GIN if rules.facts.difference_scores else Ending.MELDED_OUT


def hand_that_wins(rules: SeatedRules, seat: int, hand: Ids) -> Shown | None:
    """Lay out a hand that wins by melding every card, as a named hand if it is one."""
    usual, *others = rules.compiled_of(seat).winning_hands
    for way in (*others, usual):
        if split := way.solver.meeting(hand, way.requirement):
            return Shown(split.melds, way.name, wins_match=False)
    return None


def _readings(judge: MeldJudge, free: Ids, pins: Pins, recorded: Layouts | None) -> list[Layout]:
    found = judge.judge(free, pins)
    if isinstance(found, Violation):
        raise IllegalActionError(found)
    return list(unique_everseen(those_recorded(found, recorded or ()), _as_patterns_see_it))


def _as_patterns_see_it(layout: Layout) -> tuple[int, int, int, bool]:
    naturals = [at for at, face in enumerate(layout.faces) if face == NATURAL]
    has_wild_inside = bool(naturals) and naturals[-1] - naturals[0] >= len(naturals)
    return layout.shape, layout.anchor, layout.wilds, has_wild_inside
