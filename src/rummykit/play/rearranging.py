"""Every table that a centre card's take could leave."""

from collections.abc import Iterable, Iterator

from rummykit.cards import Ids, without
from rummykit.melds import Layout
from rummykit.play.actions import Action, ActionKind
from rummykit.play.model import TurnModel


def in_table_order(melds: Iterable[Layout]) -> tuple[Layout, ...]:
    """Sort a table, so that the order in which its melds were named means nothing."""
    return tuple(sorted(melds))


def list_takes(model: TurnModel, required: Ids, hand: Ids) -> list[Action]:
    """List each distinct table of all the required cards and any from the hand, largest first."""
    pool = tuple(sorted(required + hand))
    melds = [meld for meld in sorted(model.judge.makeable(pool)) if model.spell(meld)]
    tables = set(map(in_table_order, _tables(melds, pool, required)))
    by_size = sorted(tables, key=lambda table: (-sum(len(meld.cards) for meld in table), table))
    return [Action(ActionKind.TAKE, melds=tuple(map(model.spell, table))) for table in by_size]


def _tables(melds: list[Layout], pool: Ids, required: Ids) -> Iterator[tuple[Layout, ...]]:
    """Cover a required card at a time, and then add any other melds."""
    if not required:
        yield ()
    passed_over = []
    for at, meld in enumerate(melds):
        if required and required[-1] not in meld.cards:
            passed_over.append(meld)
            continue
        try:
            left = without(pool, meld.cards)
        except ValueError:
            continue
        still_required = list(required)
        for card in meld.cards:
            if card in still_required:
                still_required.remove(card)
        # Earlier melds that could have been chosen here have had their turn.
        for rest in _tables(passed_over + melds[at:], left, tuple(still_required)):
            yield (meld, *rest)
