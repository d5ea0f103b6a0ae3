"""The pages that stop play: a round's hands and scores, and the end of the match."""

from collections.abc import Iterator, Sequence

from rich.text import Text

import rummykit as rk
from rummykit.cli.output import name_in
from rummykit.cli.terminal import news
from rummykit.cli.terminal.host import SEAT
from rummykit.cli.terminal.painting import QUIET, Painter
from rummykit.cli.terminal.screen import title
from rummykit.cli.terminal.tables import seats_name
from rummykit.text import Message


def round_sheet(
    view: rk.View, result: rk.RoundResult, events: Sequence[rk.Event], painter: Painter
) -> Iterator[Text]:
    """Show how a round ended, every hand, and each line of the score."""
    yield from painter.heading(painter.language.say(result))
    if result.ending is not rk.Ending.RESIGNED:
        yield from painter.prose(news.last_turn(events) or "")
        for event in events:
            if event.code is rk.EventCode.RESIGNED:
                yield from painter.prose(painter.label(event, "bold"))
    yield Text()
    for hand in result.hands:
        name = painter.words(seats_name([hand.seat])).ljust(_margin(painter) + 2)
        pieces = list(_shown(hand, painter)) or [painter.label(Message("terminal.shown.empty"))]
        yield from painter.row(name, pieces)
    yield Text()
    yield from _scores(view, result.scores, painter) or [
        painter.label(Message("terminal.scores.none"))
    ]
    # One move may end several rounds, and the totals are those after the last.
    if not view.winners and result == view.results[-1]:
        yield Text()
        yield from _totals(view, painter)
        out = [seat for seat in range(len(view.hand_sizes)) if seat not in view.seats_in]
        if out and view.phase is not rk.Phase.REJOIN:
            yield from painter.prose(Message("terminal.out-of-match", seats=out))
    for event in events:
        if event.code is rk.EventCode.PUT_OUT:
            yield from painter.prose(painter.label(event, "bold"))


def final_sheet(view: rk.View, painter: Painter) -> Iterator[Text]:
    """Show each side's total, line by line, and who won."""
    yield from painter.heading(title(view.rules, Message("terminal.title.final")))
    yield from _scores(view, view.final_sheet, painter)
    yield Text()
    yield from painter.prose(painter.label(_outcome(view), "bold"))


def _margin(painter: Painter) -> int:
    return len(painter.words(seats_name([SEAT])))


def _shown(hand: rk.ShownHand, painter: Painter) -> Iterator[Text]:
    yield from map(painter.meld, hand.melds)
    if hand.deadwood:
        yield painter.paint(hand.deadwood)
    if hand.laid_off:
        yield painter.paint(Message("terminal.shown.laid-off", cards=hand.laid_off))


def _totals(view: rk.View, painter: Painter) -> list[Text]:
    totals = [
        painter.label(Message("terminal.totals.side", side=seats_name(seats), total=total))
        for seats, total in zip(view.sides, view.totals, strict=True)
    ]
    unit = painter.paint(
        f"({name_in(painter.language, view.rules.scoring.unit, plural=True)})", QUIET
    )
    name = painter.words(Message("terminal.totals")).ljust(_margin(painter) + 2)
    return painter.row(name, [*totals, unit], gap=3)


def _outcome(view: rk.View) -> Message:
    winners = [seats_name(view.sides[side]) for side in view.winners]
    if len(winners) > 1:
        return Message("terminal.outcome.tie", sides=winners)
    if view.side in view.winners:
        return Message("terminal.outcome.you-won")
    return Message("terminal.outcome.others-won", side=winners[0])


def _scores(view: rk.View, scores: Sequence[rk.Score], painter: Painter) -> list[Text]:
    """Put a side's name beside its first line if the names are short, and else above it."""
    lines: list[Text] = []
    is_beside = all(len(seats) == 1 for seats in view.sides)
    for seats, score in zip(view.sides, scores, strict=True):
        rows = [(item.points, painter.words(item), "") for item in score.items]
        if len(rows) > 1:
            rows.append((score.total, painter.words(Message("phrase.total")), "bold"))
        name = painter.words(seats_name(seats))
        if rows and not is_beside:
            lines += painter.prose(painter.label(name, QUIET))
        for at, (points, words, style) in enumerate(rows):
            margin = (name if at == 0 else "").ljust(_margin(painter)) if is_beside else ""
            head = Text.assemble((margin, QUIET), (f"{points:>6}  ", style))
            lines += painter.prose(painter.paint(words, style), head)
    return lines
