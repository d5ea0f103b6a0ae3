"""How many cards each seat, and each table, can have when a round ends."""

from collections.abc import Sequence

from rummykit.definition.stated.ending import Close
from rummykit.definition.stated.lying import Lying
from rummykit.scoring.endings import Ending, endings_of
from rummykit.scoring.lines import Line, conditions_of
from rummykit.scoring.ready_made import lines_in

_AS_DEALT = (Ending.DEALT_WIN, Ending.DEALT_TIE)
_BEFORE_A_DISCARD = (*_AS_DEALT, Ending.STOCK_OUT)
"""The endings that can find a starter still holding their extra card."""


def check_hand_sizes(lying: Lying, close: Close) -> None:
    """Refuse a hand with too many cards or too few."""
    facts = lying.rules.facts
    for seat in lying.seats:
        count = len(lying.hands[seat])
        if facts.has_centre_card:
            count += sum(len(meld.cards) for meld in lying.tables()[seat])
        if not count and _may_go_unseen(lying, close, seat):
            continue
        least, most = _sizes(lying, close, seat)
        if facts.table and not count and least and seat not in lying.unplayed:
            raise lying.refusal("refusal.cannot-end.empty-hand", seat=seat)
        if least == most != count:
            raise lying.refusal("refusal.hand-size.seat", seat=seat, size=least, count=count)
        if count < least:
            raise lying.refusal("refusal.hand-size.least", seat=seat, least=least, count=count)
        if most is not None and count > most:
            raise lying.refusal("refusal.hand-size.most", seat=seat, most=most, count=count)


def check_none_missing(lying: Lying) -> None:
    """No turn discards more than it brings, so what was dealt is still there, or more.

    Melds that do not score need not be stated, so they are not counted.
    """
    rules, facts = lying.rules, lying.rules.facts
    if not (facts.table and facts.scores_read_table):
        return
    for seats in [tuple(lying.dealt_in)] if facts.table.shared else rules.sides:
        from_pots = _from_pots(lying, seats)
        if (missing := from_pots - lying.gained_by(seats)) > 0:
            id = (
                "refusal.cannot-end.missing-with-pot" if from_pots else "refusal.cannot-end.missing"
            )
            raise lying.refusal(id, seats=seats, count=missing, from_pots=from_pots)


def _from_pots(lying: Lying, seats: Sequence[int]) -> int:
    """A pot may have left the round with a seat that dropped."""
    rules, pots = lying.rules, lying.rules.facts.pots
    if not pots or lying.drop_payments:
        return 0
    takers = rules.facts.pot_takers(rules.players, len(rules.sides))
    return pots.cards * len({seat % takers for seat in seats if seat in lying.served})


def _sizes(lying: Lying, close: Close, seat: int) -> tuple[int, int | None]:
    """Return the fewest cards and the most, which is None where hands grow."""
    rules, facts = lying.rules, lying.rules.facts
    has_gone_out = close.is_going_out and seat == close.seat
    least = most = rules.hand_size(seat)
    if facts.pots and seat in lying.unplayed:
        least = most = facts.pots.cards
    elif facts.table and close.ending not in _AS_DEALT:
        least = 0 if has_gone_out else _fewest_kept(lying, seat)
        if facts.pots and seat in lying.served:
            most = max(most, facts.pots.cards)
    elif has_gone_out and not close.has_discarded:
        least = most = most + 1
    if rules.play.deal.starter_extra and close.ending in _BEFORE_A_DISCARD:
        most += 1
    if _may_lack_replacements(lying, close):
        least, most = max(0, least - len(lying.bonus_cards[seat])), most + 1
    return least, None if facts.hands_grow else most


def _fewest_kept(lying: Lying, seat: int) -> int:
    """Where an opening takes the whole hand, a player lays nothing until they go out."""
    facts = lying.rules.facts_of(seat)
    if facts.opening and facts.opening.whole_hand and not (facts.pots or facts.bonus_cards):
        return lying.rules.hand_size(seat)
    return 1


def _may_lack_replacements(lying: Lying, close: Close) -> bool:
    """A bonus card may have come from the pile, or have ended the round in mid-turn."""
    facts = lying.rules.facts
    if not any(lying.bonus_cards):
        return False
    return close.ending is Ending.STOCK_OUT or not facts.table


def _may_go_unseen(lying: Lying, close: Close, seat: int) -> bool:
    """Nobody shows a hand that neither ended the round nor counts, so it may be left empty."""
    facts = lying.rules.facts
    if facts.table or facts.has_score_rule or close.ending in _AS_DEALT:
        return False
    if seat == close.seat and close.ending is not Ending.LAST_PLAYER:
        return False
    return not any(
        close.ending in endings_of(line.on) and _reads_hand(lying, line, close.seat, seat)
        for line in lines_in(lying.rules.play.settlement)
    )


def _reads_hand(lying: Lying, line: Line, closer: int | None, seat: int) -> bool:
    if any(w.count or w.needs or w.opened is not None for w in conditions_of(line).values()):
        return True
    match line.per:
        case "difference":
            holders = "everyone"
        case "deadwood" | "card-left":
            holders = line.paid_by or line.who
        case "melds" | "melded-card":
            holders = line.who
        case _:
            return False
    is_with_closer = closer in lying.rules.team_of(seat)
    if holders == "closer":
        return is_with_closer if line.each == "side" else seat == closer
    return holders == "everyone" or not is_with_closer
