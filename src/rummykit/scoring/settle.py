"""Scoring a finished round by its settlement."""

from rummykit.scoring.endings import WITH_A_CLOSER, Ending
from rummykit.scoring.gains import Gain, Tally
from rummykit.scoring.items import Items, drop_items, line_items, named_items, ready_made_items
from rummykit.scoring.lines import Line
from rummykit.scoring.outcome import Outcome
from rummykit.scoring.own_rules import awards_of, round_end
from rummykit.scoring.ready_made import scored_endings, written_out
from rummykit.scoring.score import Score
from rummykit.scoring.scorer import Scorer
from rummykit.scoring.settlements import ReadyMade, Settlement, entries_of, lowest_wins


def settle(settlement: Settlement, outcome: Outcome, scorer: Scorer) -> tuple[Score, ...]:
    """Return each side's score for the round."""
    if outcome.ending is Ending.RESIGNED:
        return (Score(),) * len(outcome.sides)
    items = [*_items(settlement, outcome, scorer), *_drops(settlement, outcome)]
    return tuple(
        Score(tuple(item for seat, item in items if seat in seats)) for seats in outcome.sides
    )


def _gains(settlement: Settlement, outcome: Outcome, scorer: Scorer) -> list[Gain]:
    tally = Tally(outcome, scorer)
    gains: list[Gain] = []
    for at, entry in enumerate(entries_of(settlement)):
        if isinstance(entry, Line):
            gains = tally.after(entry, at, gains)
        elif isinstance(entry, ReadyMade):
            own: list[Gain] = []  # Its doubling is of its own lines only.
            for line in written_out(entry):
                own = tally.after(line, at, own)
            gains += (gain._replace(is_ready_made=True) for gain in own)
        else:
            for award in awards_of(entry, round_end(outcome, scorer)):
                gain = Gain(at, entry.key, award.seat, award.points, award.paid_by)
                gains.append(gain._replace(cards=tuple(award.cards), label=award.name))
    return gains


def _items(settlement: Settlement, outcome: Outcome, scorer: Scorer) -> Items:
    gains = _gains(settlement, outcome, scorer)
    for at, entry in enumerate(entries_of(settlement)):
        own = [gain for gain in gains if gain.entry == at]
        if isinstance(entry, Line):
            yield from line_items(entry, own, outcome, scorer)
        elif isinstance(entry, ReadyMade):
            yield from ready_made_items(entry, own, outcome, scorer)
        else:
            for gain in own:
                yield from named_items(gain, gain.label or gain.name)


def _drops(settlement: Settlement, outcome: Outcome) -> Items:
    """Charge those who dropped, unless the round is drawn."""
    if not outcome.drop_payments:
        return
    if outcome.ending not in WITH_A_CLOSER | scored_endings(settlement):
        return
    winner = outcome.went_out
    for seat, points in outcome.drop_payments.items():
        if lowest_wins(settlement):
            yield from drop_items(seat, points, None)
        elif winner is None:
            yield from drop_items(seat, -points, None)
        elif outcome.side_of(seat) != outcome.side_of(winner):
            yield from drop_items(seat, points, winner)
