"""The end of a round: the hands are shown, and the settlement scores them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import attrs

from rummykit.cards import Ids, without
from rummykit.definition.facts import Facts
from rummykit.definition.rounds.seated_rules import Layouts, SeatedRules
from rummykit.definition.table import has_pot_each
from rummykit.frozen import FrozenMap
from rummykit.melds import Layout
from rummykit.scoring import Outcome, Score, ScoreCode, ShownHand
from rummykit.scoring.endings import GOING_OUT, Ending
from rummykit.scoring.results import RoundResult
from rummykit.scoring.settle import settle


class Finish(NamedTuple):
    """A round that has just ended, in card ids: played in a game, or stated by its players."""

    number: int
    draws_before: int
    ending: Ending
    went_out: int | None
    sides_in: Ids
    """Those that were dealt in."""
    seats: Ids
    """Those still in the round."""
    hands: tuple[Ids, ...]
    tables: tuple[Layouts, ...]
    winning_melds: Layouts
    """What a concealed hand showed in going out."""
    have_laid: frozenset[int]
    """Seats that laid a card before the turn that went out."""
    turns: int
    details: Mapping[str, Any]
    """The fields of `Outcome` that only some rules have, such as pots and drops."""


def best_sides(facts: Facts, points: Sequence[int], sides: Sequence[int]) -> Ids:
    """Return those of the sides with the most points, or the fewest penalties."""
    pick = min if facts.lower_is_better else max
    best = pick(points[side] for side in sides)
    return tuple(side for side in sides if points[side] == best)


def round_winner(
    facts: Facts, points: Sequence[int], sides: Sequence[int], closer: int | None
) -> int | None:
    """Return the one of the sides that scored best. A tie goes to the closer's side, or nobody."""
    best = best_sides(facts, points, sides)
    if closer in best:
        return closer
    return best[0] if len(best) == 1 else None


def pot_details(
    rules: SeatedRules,
    seats: Ids,
    pots: Sequence[Ids],
    served: frozenset[int],
    unplayed: frozenset[int],
) -> dict[str, Any]:
    """Say whose each pot left over was, given the seats that were `served` one."""
    owners = seats
    if rules.facts.pots and not has_pot_each(rules.facts.pots):
        owners = tuple(team[0] for team in rules.sides if team[0] in seats)
    waiting = [seat for seat in owners if seat not in served]
    without_pot = (side for side, team in enumerate(rules.sides) if not served.issuperset(team))
    return {
        "pots_left": FrozenMap(zip(waiting, map(rules.index.to_cards, pots), strict=False)),
        "sides_without_pot": frozenset(without_pot),
        "seats_with_unplayed_pot": unplayed,
    }


class Showdown:
    """Arranges each hand of a finished round in the way that costs its owner least."""

    def __init__(self, rules: SeatedRules, finish: Finish) -> None:
        self._rules, self._finish = rules, finish

    def hands(self, recorded: Sequence[ShownHand] = ()) -> tuple[ShownHand, ...]:
        """Show the hands. One that a record has is kept if it is legal and worth the same."""
        rules, finish = self._rules, self._finish
        if rules.facts.has_table and not rules.facts.spares_held_melds:
            own = finish.tables if rules.facts.tables_belong_to == "seats" else [()] * rules.players
            return tuple(self._shown(seat, own[seat], finish.hands[seat]) for seat in finish.seats)
        by_seat = {hand.seat: hand for hand in recorded}
        first = finish.went_out or 0
        shown, open_melds = [], self._open_to_lay_offs()
        # Lay-offs go in turn order, so a later player can build on an earlier one's.
        for seat in sorted(finish.seats, key=lambda seat: (seat - first) % rules.players):
            hand, grown = self._arranged(seat, open_melds)
            if seat in by_seat and _as_stored(by_seat[seat]) != _as_stored(hand):
                hand, grown = self._as_recorded(by_seat[seat], hand, open_melds) or (hand, grown)
            shown.append(hand)
            open_melds = grown
        return tuple(sorted(shown, key=lambda hand: hand.seat))

    def _arranged(self, seat: int, open_melds: Layouts) -> tuple[ShownHand, Layouts]:
        """Return a concealed hand as it is shown, and the open melds after its lay-offs."""
        rules, finish, cards = self._rules, self._finish, self._finish.hands[seat]
        if seat == finish.went_out and finish.ending in GOING_OUT:
            loose = without(cards, (card for meld in finish.winning_melds for card in meld.cards))
            return self._shown(seat, finish.winning_melds, loose), open_melds
        split = rules.compiled.solver.cheapest(cards, rules.needs_in_hand(seat), open_melds)
        melded = (card for meld in split.melds for card in meld.cards)
        laid_off = rules.index.to_cards(without(cards, (*melded, *split.loose)))
        hand = self._shown(seat, split.melds, split.loose)
        return attrs.evolve(hand, laid_off=laid_off), split.table

    def _open_to_lay_offs(self) -> Layouts:
        finish, knock = self._finish, self._rules.facts.knock
        if not knock or not knock.lay_off or finish.went_out is None:
            return ()
        if knock.lay_off_all_melded:
            return finish.winning_melds
        melded = sum(len(meld.cards) for meld in finish.winning_melds)
        return finish.winning_melds if melded < len(finish.hands[finish.went_out]) else ()

    def _shown(self, seat: int, melds: Sequence[Layout], loose: Ids) -> ShownHand:
        judge = self._rules.judge
        return ShownHand(seat, tuple(map(judge.to_meld, melds)), judge.index.to_cards(loose))

    def _as_recorded(
        self, hand: ShownHand, own: ShownHand, open_melds: Layouts
    ) -> tuple[ShownHand, Layouts] | None:
        index, value_of = self._rules.index, self._rules.scorer.value_of
        melded = [card for meld in hand.melds for card in meld]
        cards = index.read([*melded, *hand.deadwood, *hand.laid_off])
        if tuple(sorted(cards)) != self._finish.hands[hand.seat]:
            return None
        laid_off = tuple(sorted(index.read(hand.laid_off)))
        split = self._rules.compiled.solver.cheapest(laid_off, (), open_melds)
        is_as_good = value_of(hand.deadwood) == value_of(own.deadwood)
        return (hand, split.table) if is_as_good and not split.loose else None

    def result(self, hands: tuple[ShownHand, ...]) -> RoundResult:
        """Score the round from these hands."""
        rules, finish = self._rules, self._finish
        outcome = self._outcome(hands)
        scores = settle(rules.play.settlement, outcome, rules.scorer)
        codes = {item.code for score in scores for item in score.items}
        is_undercut = ScoreCode.UNDERCUT in codes and finish.ending is Ending.KNOCK
        unopened = outcome.sides_unopened if rules.facts.opening else frozenset()
        return RoundResult(
            number=finish.number,
            ending=Ending.UNDERCUT if is_undercut else finish.ending,
            went_out=finish.went_out,
            winner=self._winner(scores),
            scores=scores,
            hands=hands,
            melds=tuple(tuple(map(rules.judge.to_meld, table)) for table in finish.tables),
            turns=finish.turns,
            opened=tuple(side for side in finish.sides_in if side not in unopened),
        )

    def _outcome(self, hands: tuple[ShownHand, ...]) -> Outcome:
        rules, finish, facts = self._rules, self._finish, self._rules.facts
        if facts.spares_held_melds:  # They were never laid, so they neither score nor open.
            hands = tuple(attrs.evolve(hand, melds=()) for hand in hands)
        known: dict[str, Any] = {"sides_unopened": self._sides_with_no_meld(hands)}
        known.update(finish.details)
        if facts.tables_belong_to == "everyone" and "laid_by" in known:
            known["shared_table"] = finish.tables[0]
        return Outcome(
            sides=rules.sides,
            ending=finish.ending,
            went_out=finish.went_out,
            hands=hands,
            tables=finish.tables if facts.tables_belong_to == "sides" else ((),) * len(rules.sides),
            number=finish.number,
            draws_before=finish.draws_before,
            all_at_once=finish.went_out not in finish.have_laid,
            **known,
        )

    def _sides_with_no_meld(self, hands: Sequence[ShownHand]) -> frozenset[int]:
        """Return the sides that have not opened, for a game with no opening to say so."""
        finish = self._finish
        have_melded = {*finish.have_laid, *(hand.seat for hand in hands if hand.melds)}
        if finish.went_out is not None and finish.ending in GOING_OUT:
            have_melded.add(finish.went_out)
        sides = enumerate(self._rules.sides)
        return frozenset(side for side, seats in sides if have_melded.isdisjoint(seats))

    def _winner(self, scores: Sequence[Score]) -> int | None:
        side_of, finish = self._rules.side_of, self._finish
        playing = sorted({side_of[seat] for seat in finish.seats})
        closer = None if finish.went_out is None else side_of[finish.went_out]
        return round_winner(self._rules.facts, [score.total for score in scores], playing, closer)


def _as_stored(hand: ShownHand) -> tuple[object, ...]:
    """A record has each meld's text, which does not name its shape."""
    return tuple(map(str, hand.melds)), hand.deadwood, hand.laid_off
