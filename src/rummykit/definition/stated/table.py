"""What a stated table shows: who opened, and whether play could have left it so."""

from collections.abc import Sequence

from rummykit.arguments import whole_number
from rummykit.definition.rulings import check_second_set, opening_points
from rummykit.definition.stated.ending import Close
from rummykit.definition.stated.lying import Lying
from rummykit.definition.stated.statement import Statement, entries, misstated
from rummykit.errors import IllegalMeldError, SetupError
from rummykit.melds import Need
from rummykit.melds.patterns import check_needs, describe, unmet_needs
from rummykit.text import Message
from rummykit.text.wording import quoted


def sides_that_opened(
    lying: Lying, said: Statement, close: Close, laid_by: Sequence[Sequence[int]]
) -> frozenset[int]:
    """Return the sides that laid a card, as is stated or else as the cards show."""
    rules = lying.rules
    have_laid = {seat for seat in lying.seats if _has_shed_cards(lying, seat)}
    if lying.has_owners:
        have_laid.update(lying.owners, *laid_by)
    if close.is_going_out and close.seat is not None:
        have_laid.add(close.seat)
    shown = frozenset(rules.side_of[seat] for seat in have_laid)
    if shown and not lying.melds and rules.facts.scores_read_table:
        raise misstated("answer.stated.missing", argument="melds")
    if said.opened is None:
        return shown
    stated = frozenset(
        whole_number(side, "a side in opened") for side in entries(said.opened, "opened")
    )
    if not stated <= set(lying.sides_in):
        raise SetupError(f"Expected sides that played in opened, not {quoted(said.opened)}.")
    if left_out := shown - stated:
        raise lying.refusal("refusal.cannot-end.opened", seats=rules.sides[min(left_out)])
    return stated


def _has_shed_cards(lying: Lying, seat: int) -> bool:
    return len(lying.hands[seat]) + len(lying.bonus_cards[seat]) < lying.rules.hand_size(seat)


def check_table(lying: Lying, close: Close, opened: frozenset[int]) -> None:
    """Refuse melds that play could not have left. A table that is not stated is not judged."""
    rules = lying.rules
    closer = close.seat if close.is_going_out else None
    closing_side = None if closer is None else rules.side_of[closer]
    if closer is not None:
        _check_pots_taken(lying, closer)
    if not lying.melds:
        return
    for table in lying.tables():
        if violation := check_second_set(rules.facts, rules.judge, table, last_is_new=False):
            raise IllegalMeldError(violation)
    for meld, owner in zip(lying.melds, lying.owners, strict=True):
        is_closers = closer is not None and (
            rules.side_of[owner] == closing_side or not lying.has_owners
        )
        if rules.judge.is_closing(meld) and not is_closers:
            raise lying.refusal("refusal.only-going-out.stated", meld.cards)
    if closer is not None:
        melds = [*map(rules.judge.to_meld, lying.melds_of(rules.side_of[closer]))]
        needs = rules.facts_of(closer).requirement.needs
        if violation := check_needs(needs, melds, rules.scorer.matches):
            raise IllegalMeldError(violation)
    if rules.facts.may_rearrange:
        return  # Nothing need be left of the melds as they were laid.
    for side in sorted(opened):
        _check_opening(lying, side, has_gone_out=side == closing_side)


def _check_pots_taken(lying: Lying, closer: int) -> None:
    pots = lying.rules.facts.pots
    team = [seat for seat in lying.rules.team_of(closer) if seat in lying.seats]
    if pots and lying.pots_left and not lying.served.issuperset(team):
        id = (
            "refusal.pot-first.stated-or-stock" if pots.become_stock else "refusal.pot-first.stated"
        )
        raise lying.refusal(id, seat=closer, become_stock=pots.become_stock)


def _check_opening(lying: Lying, side: int, *, has_gone_out: bool) -> None:
    rules, seats = lying.rules, lying.rules.sides[side]
    opening = rules.facts_of(seats[0]).opening
    if not opening or (has_gone_out and opening.waived != "never"):
        return
    if missing := _never_had(lying, side, opening.needs):
        raise lying.refusal("refusal.opening-short.stated-melds", seats=seats, missing=missing)
    points = opening_points(rules.scorer, lying.melds_of(side))
    if points < opening.points and _melds_only_gain(lying):
        params = {"seats": seats, "least": opening.points, "points": points}
        raise lying.refusal("refusal.opening-short.stated-points", **params)


def _never_had(lying: Lying, side: int, needs: Sequence[Need]) -> list[Message]:
    """Describe the needs that a side's melds cannot have met, even before they were added to."""
    rules = lying.rules
    lasting = [Need(kind=need.kind, count=need.count, least=need.least) for need in needs]
    melds = [*map(rules.judge.to_meld, lying.melds_of(side))]
    return [describe(*unmet) for unmet in unmet_needs(lasting, melds, rules.scorer.matches)]


def _melds_only_gain(lying: Lying) -> bool:
    """Whether adding to a meld can never make its cards worth less."""
    scorer = lying.rules.scorer
    frees_wilds = scorer.judge.rules.wilds.displaced == "returns"
    values = [*scorer.values, *scorer.scoring.melded.values()]
    return not frees_wilds and scorer.scoring.low_ace is None and min(values) >= 0
