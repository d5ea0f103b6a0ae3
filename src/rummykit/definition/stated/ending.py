"""How a stated round ended: worked out from the cards where they show it, and checked."""

from typing import NamedTuple

from rummykit.arguments import checked_seat
from rummykit.definition.rounds.closers import check_call_count, dealt_winners, lowest_hands
from rummykit.definition.rounds.declaring import (
    Declarer,
    Shown,
    check_shown,
    ending_of_knock,
    hand_that_wins,
)
from rummykit.definition.rulings import check_closing_discard
from rummykit.definition.stated.lying import Lying
from rummykit.definition.stated.statement import Statement, misstated
from rummykit.errors import IllegalActionError, IllegalMeldError, SetupError
from rummykit.scoring.endings import GOING_OUT, Ending


class Close(NamedTuple):
    """The ending, before any undercut is seen, and the seat that brought it about."""

    ending: Ending
    seat: int | None = None
    has_discarded: bool = False

    @property
    def is_going_out(self) -> bool:
        """Whether that seat went out."""
        return self.ending in GOING_OUT


def stated_ending(lying: Lying, said: Statement) -> Ending | None:
    """Read the ending that was named, which has to be one of the game's."""
    if said.ending is None:
        return None
    endings = [each for each in Ending if each in lying.rules.facts.endings]
    if said.ending not in endings:
        others = [each.value for each in endings if each not in GOING_OUT]
        raise misstated("answer.stated.no-such-ending", text=str(said.ending)[:40], endings=others)
    return Ending(said.ending)


def close_of(lying: Lying, said: Statement) -> Close:
    """Work out who ended the round and how. A concealed hand is yet to be shown."""
    ending, seat = stated_ending(lying, said), _stated_seat(lying, said)
    is_one_side_left = len({lying.rules.side_of[each] for each in lying.seats}) == 1
    if is_one_side_left != (ending is Ending.LAST_PLAYER) and ending is not None:
        raise misstated("answer.stated.at-odds", argument="ending", other="dropped")
    if not is_one_side_left and (ending is None or ending in GOING_OUT):
        return _going_out(lying, said, _with_empty_hand(lying) if seat is None else seat)
    for name in ("discard", "all_at_once", "concealed"):
        if getattr(said, name):
            raise misstated("answer.stated.nobody-out", argument=name)
    match ending:
        case None | Ending.LAST_PLAYER:
            return Close(Ending.LAST_PLAYER, _after_last_drop(lying) if seat is None else seat)
        case Ending.CALL:
            return _call(lying, seat)
        case Ending.DEALT_WIN | Ending.DEALT_TIE:
            return _dealt_win(lying, seat)
        case Ending.ALL_DECLINED:
            return _all_declined(lying, seat)
    if seat is not None:
        raise misstated("answer.stated.nobody-out", argument="went_out")
    return Close(ending)


def shown_by(lying: Lying, close: Close) -> tuple[Close, Shown | None]:
    """Lay out the concealed hand that went out, if one did, and say what ending that makes."""
    rules, seat = lying.rules, close.seat
    for other in lying.named:
        if other != seat or not close.is_going_out:
            raise misstated("answer.stated.own-melds", seat=other)
    if rules.facts.has_table or seat is None or not close.is_going_out:
        return close, None
    hand = lying.hands[seat]
    if rules.facts.wins_on_draw:
        if shown := hand_that_wins(rules, seat, hand):
            return close, shown
        raise _no_winning_hand(lying, seat)
    declarer = Declarer(rules, seat, all_melded=not close.has_discarded)
    try:
        shown = declarer.show(hand, lying.named.get(seat, ()), None)
    except IllegalActionError as error:
        raise IllegalMeldError(error.violation) from None
    return close._replace(ending=ending_of_knock(rules, hand, shown)), shown


def _no_winning_hand(lying: Lying, seat: int) -> IllegalMeldError:
    rules = lying.rules
    usual = rules.compiled_of(seat).winning_hands[0]
    split = usual.solver.cheapest(lying.hands[seat], usual.requirement.needs)
    violation = check_shown(rules, usual, lying.hands[seat], split.melds)
    assert violation
    return IllegalMeldError(violation)


def _stated_seat(lying: Lying, said: Statement) -> int | None:
    if said.went_out is None:
        return None
    seat = checked_seat(said.went_out, lying.rules.players, "a seat as went_out", SetupError)
    if seat not in lying.seats:
        other = "dropped" if seat in lying.drop_payments else "out"
        raise misstated("answer.stated.at-odds", argument="went_out", other=other)
    return seat


def _with_empty_hand(lying: Lying) -> int:
    empty = [seat for seat in lying.seats if not lying.hands[seat]]
    if len(empty) != 1 or not lying.rules.facts.has_table:
        raise misstated("answer.stated.no-ending")
    return empty[0]


def _going_out(lying: Lying, said: Statement, seat: int) -> Close:
    facts = lying.rules.facts
    if facts.has_table and lying.hands[seat]:
        raise lying.refusal("refusal.cannot-end.cards-left", lying.hands[seat], seat=seat)
    has_discarded = _has_discarded(lying, said, seat)
    if not has_discarded and not facts.closes_by_meld:
        raise lying.refusal("refusal.must-discard.going-out", goal="out")
    card = lying.discard
    if card is not None and (violation := check_closing_discard(facts, lying.rules.judge, card)):
        raise IllegalMeldError(violation)
    is_last_card = has_discarded and facts.has_table
    return Close(Ending.DISCARDED_OUT if is_last_card else Ending.MELDED_OUT, seat, has_discarded)


def _has_discarded(lying: Lying, said: Statement, seat: int) -> bool:
    """Unless it is stated or the cards show otherwise, a player who could discard did."""
    facts = lying.rules.facts
    if said.discard is not None:
        return said.discard is not False
    if not (facts.closes_by_discard and facts.closes_by_meld):
        return facts.closes_by_discard
    if facts.has_table:
        return said.ending != Ending.MELDED_OUT
    return facts.hands_grow or len(lying.hands[seat]) != lying.rules.hand_size(seat) + 1


def _after_last_drop(lying: Lying) -> int:
    last = list(lying.drop_payments)[-1]
    return min(lying.seats, key=lambda seat: (seat - last) % lying.rules.players)


def _call(lying: Lying, seat: int | None) -> Close:
    if seat is None:
        raise misstated("answer.stated.missing", argument="went_out")
    if violation := check_call_count(lying.rules, seat, lying.hands[seat]):
        raise IllegalMeldError(violation)
    return Close(Ending.CALL, seat)


def _dealt_win(lying: Lying, seat: int | None) -> Close:
    if lying.melds or lying.drop_payments:
        other = "melds" if lying.melds else "dropped"
        raise misstated("answer.stated.at-odds", argument="ending", other=other)
    winners = dealt_winners(lying.rules, lying.hands, lying.seats)
    if not winners or seat not in (None, *winners):
        assert lying.rules.facts.dealt_win
        counts = lying.rules.facts.dealt_win.counts
        raise lying.refusal("refusal.cannot-end.dealt-win", counts=counts)
    return Close(Ending.DEALT_WIN, winners[0]) if len(winners) == 1 else Close(Ending.DEALT_TIE)


def _all_declined(lying: Lying, seat: int | None) -> Close:
    """Between sides that are level, only the players know whose turn came first."""
    lowest = lowest_hands(lying.rules, lying.hands, lying.seats)
    if seat is None and len({lying.rules.side_of[each] for each in lowest}) > 1:
        raise misstated("answer.stated.missing", argument="went_out")
    if seat not in (None, *lowest):
        raise lying.refusal("refusal.cannot-end.not-lowest", seat=seat, lowest=lowest[0])
    return Close(Ending.ALL_DECLINED, lowest[0] if seat is None else seat)
