"""From a statement to the finish that the engine's own showdown scores."""

from typing import Any

from rummykit.arguments import whole_number
from rummykit.definition.rounds.showdown import Finish, Showdown, pot_details
from rummykit.definition.stated.credit import Credit
from rummykit.definition.stated.ending import Close, close_of, shown_by, stated_ending
from rummykit.definition.stated.hand_sizes import check_hand_sizes, check_none_missing
from rummykit.definition.stated.lying import Lying
from rummykit.definition.stated.occasion import Definition, StatedRules
from rummykit.definition.stated.statement import Statement, hands_by_seat, misstated
from rummykit.definition.stated.table import check_table, sides_that_opened
from rummykit.frozen import FrozenMap
from rummykit.scoring.endings import Ending
from rummykit.scoring.ready_made import lines_in
from rummykit.scoring.results import RoundResult, summary_of


def score_round(variant: Definition, said: Statement) -> RoundResult:
    """Read a round, refuse it if it could not have ended so, and score it."""
    hands = hands_by_seat(said.hands)
    rules = StatedRules(variant, len(hands), said)
    lying = Lying(rules, hands, said)
    close = close_of(lying, said)
    check_hand_sizes(lying, close)
    close, shown = shown_by(lying, close)
    details = _cards_on_show(lying, close) | _pots(lying, said)
    details["winning_hand"] = shown.name if shown else None
    if rules.facts.has_table:
        details |= _table(lying, said, close)
    is_gradual = rules.facts.has_table and not (said.all_at_once or said.concealed)
    finish = Finish(
        number=whole_number(said.round, "a round"),
        draws_before=whole_number(said.draws_before, "a number as draws_before"),
        ending=close.ending,
        went_out=close.seat,
        sides_in=lying.sides_in,
        seats=lying.seats,
        hands=tuple(lying.hands),
        tables=lying.tables(),
        winning_melds=shown.melds if shown else (),
        have_laid=frozenset([close.seat] if is_gradual and close.seat is not None else []),
        turns=0,
        details=details,
    )
    showdown = Showdown(rules, finish)
    result = showdown.result(showdown.hands())
    _check_named_ending(lying, said, result)
    return result


def _cards_on_show(lying: Lying, close: Close) -> dict[str, Any]:
    rules, index = lying.rules, lying.rules.index
    single = {"cut": rules.cut, "upcard": rules.upcard, "closing_discard": lying.discard}
    return {
        **{name: index.cards[card] for name, card in single.items() if card is not None},
        "has_unnamed_discard": close.has_discarded and lying.discard is None,
        "bonus_cards": FrozenMap(enumerate(map(index.to_cards, lying.bonus_cards))),
        "drop_payments": FrozenMap(lying.drop_payments),
    }


def _pots(lying: Lying, said: Statement) -> dict[str, Any]:
    rules = lying.rules
    if not rules.facts.pots:
        return {}
    are_counted = any(line.per == "pot-left" for line in lines_in(rules.play.settlement))
    is_owed = not lying.served.issuperset(lying.seats)
    if are_counted and is_owed and lying.pots_left and said.pots is None:
        raise misstated("answer.stated.missing", argument="pots")
    return pot_details(rules, lying.seats, lying.pots, lying.served, lying.unplayed)


def _table(lying: Lying, said: Statement, close: Close) -> dict[str, Any]:
    rules = lying.rules
    laid_by = Credit(lying, said).laid_by
    opened = sides_that_opened(lying, said, close, laid_by)
    check_table(lying, close, opened)
    check_none_missing(lying)
    if rules.facts.opening:  # A side of which no opening is asked is open from the start.
        opened |= {
            at for at, seats in enumerate(rules.sides) if not rules.facts_of(seats[0]).opening
        }
    if close.ending is Ending.CALL and close.seat is not None:
        assert rules.facts.call
        if not rules.facts.call.before_opening and rules.side_of[close.seat] not in opened:
            raise lying.refusal("refusal.cannot-call.unopened", has_opened=False)
    details = {"sides_unopened": frozenset(rules.side_of) - opened, "concealed": said.concealed}
    if rules.facts.tables_belong_to == "everyone":
        details |= {"laid_by": tuple(map(tuple, laid_by)), "meld_owners": lying.owners}
    return details


def _check_named_ending(lying: Lying, said: Statement, result: RoundResult) -> None:
    """Gin and an undercut are knocks too, but any other ending has to be the one found."""
    named = stated_ending(lying, said)
    is_a_knock = named is Ending.KNOCK and lying.rules.facts.knock is not None
    if named not in (None, result.ending) and not is_a_knock:
        raise lying.refusal("refusal.cannot-end.otherwise", found=summary_of(result))
