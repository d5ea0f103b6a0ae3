"""What a stated table shows: who opened, who laid each card, and whether that could be."""

from collections.abc import Mapping, Sequence

from rummykit.arguments import whole_number
from rummykit.cards import NATURAL, Cards
from rummykit.definition.rulings import check_second_set, opening_points
from rummykit.definition.stated.ending import Close
from rummykit.definition.stated.lying import Lying
from rummykit.definition.stated.statement import Statement, entries, misstated
from rummykit.errors import IllegalMeldError, SetupError
from rummykit.melds import Need
from rummykit.melds.patterns import check_needs, describe, unmet_needs
from rummykit.text import Message
from rummykit.text.wording import quoted


class Credit:
    """For each meld of a shared table, the seat that laid each card: its starter, unless added."""

    def __init__(self, lying: Lying, said: Statement) -> None:
        self._lying, rules = lying, lying.rules
        pairs = zip(lying.melds, lying.owners, strict=True)
        self.laid_by = [[seat] * len(meld.cards) for meld, seat in pairs]
        for seat, added in enumerate(entries(said.added, "added", rules.players, len(rules.sides))):
            if isinstance(added, Mapping):
                for number, cards in added.items():
                    self._credit(seat, cards, [self._checked(number)])
            else:
                self._credit(seat, added, range(len(lying.melds)))
        self._check_started()

    def _check_started(self) -> None:
        """Where cards never leave a meld, its starter laid enough of them to make one."""
        lying, rules = self._lying, self._lying.rules
        if rules.facts.may_rearrange or rules.judge.rules.wilds.displaced == "returns":
            return
        least = min(reader.least for reader in rules.judge.for_kinds().readers)
        for owner, seats in zip(lying.owners, self.laid_by, strict=True):
            if seats.count(owner) < least:
                raise misstated("answer.stated.at-odds", argument="added", other="melds")

    def _checked(self, number: int) -> int:
        if not 0 <= whole_number(number, "a meld's number in added") < len(self._lying.melds):
            raise misstated("answer.stated.no-meld", text=quoted(number))
        return number

    def _credit(self, seat: int, cards: Cards, numbers: Sequence[int]) -> None:
        lying = self._lying
        ids, faces = lying.rules.index.read_pinned(cards)
        for card, face in zip(ids, faces or [NATURAL] * len(ids), strict=True):
            places = [
                place for number in numbers for place in self._places(seat, number, card, face)
            ]
            if not places or seat not in lying.dealt_in:
                raise lying.refusal("refusal.cannot-end.not-added", (card,), adder=seat)
            points = {
                lying.rules.scorer.card_points(lying.melds[at])[place] for at, place in places
            }
            if len(points) > 1 and len({number for number, _ in places}) > 1:
                raise misstated("answer.stated.which-meld", card=lying.rules.index.cards[card])
            number, place = places[0]
            self.laid_by[number][place] = seat

    def _places(self, seat: int, number: int, card: int, face: int) -> list[tuple[int, int]]:
        """Return where a card lies in another seat's meld, and is not yet said to be added."""
        meld, owner = self._lying.melds[number], self._lying.owners[number]
        return [
            (number, place)
            for place, each in enumerate(meld.cards)
            if each == card
            and face in (NATURAL, meld.faces[place])
            and self.laid_by[number][place] == owner != seat
        ]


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
    team = [seat for seat in lying.rules.team_of(closer) if seat in lying.seats]
    if lying.pots_left and not lying.served.issuperset(team):
        raise lying.refusal("refusal.pot-first.stated", seat=closer)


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
