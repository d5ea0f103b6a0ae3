"""A finished round shows the cards that were held, and its scores add up."""

from rummykit.play import Game
from rummykit.play.game import moment_of
from rummykit.testing.conformance.cards import check_are_the_cards
from rummykit.testing.conformance.failures import ConformanceError
from rummykit.testing.conformance.melds import check_reads_back
from rummykit.testing.conformance.messages import Proofreader


def check_result(before: Game, after: Game, proofreader: Proofreader) -> None:
    """Check the round that this move finished, and the match as it leaves it."""
    _check_hands(before, after)
    # Later rounds may have ended as they were dealt, so take the match as this one left it.
    standing = moment_of(after).standing
    assert standing
    points = standing.results[-1].points
    if moment_of(before).round.model.rules.facts.is_zero_sum and sum(points) != 0:
        raise ConformanceError("payments-balance", f"the payments {points} do not sum to zero.")
    totals = tuple(map(sum, zip(before.totals, points, strict=True)))
    # The first line of a final sheet has the rounds, and the rest the match's bonuses.
    kept = tuple(sheet.items[0].points for sheet in standing.final_sheet) or standing.totals
    if kept != totals:
        detail = f"the totals {before.totals} and the points {points} give {kept}."
        raise ConformanceError("scores-add-up", detail)
    _check_end(after, totals)
    for sheet in (*standing.results[-1].scores, *after.final_sheet):
        proofreader.check(*sheet.items)


def _check_hands(before: Game, after: Game) -> None:
    model, state = moment_of(before).round.model, moment_of(after).outcome
    rules, result = model.rules, after.results[len(before.results)]
    assert state
    for hand in result.hands:
        table = state.tables[hand.seat] if rules.facts.has_centre_card else ()
        held = [*state.hands[hand.seat], *(card for meld in table for card in meld.cards)]
        shown = [*(card for meld in hand.melds for card in meld), *hand.deadwood, *hand.laid_off]
        check_are_the_cards(model, rules.index.read(shown), held, f"seat {hand.seat}'s shown hand")
        check_reads_back(rules.variant, hand.melds)
    check_reads_back(rules.variant, (meld for table in result.melds for meld in table))


def _check_end(game: Game, totals: tuple[int, ...]) -> None:
    latest = moment_of(game).round
    match, played = latest.model.rules.play.match, latest.standing.round
    most = max(total for at, total in enumerate(totals) if at not in latest.standing.sides_resigned)
    is_due = played == match.rounds or (match.target is not None and most >= match.target)
    if is_due and not game.is_over:
        raise ConformanceError("play-ends", f"the match goes on at {totals} after round {played}.")
    if game.is_over != bool(game.winners):
        detail = f"the winners are {game.winners} while is_over is {game.is_over}."
        raise ConformanceError("play-ends", detail)
