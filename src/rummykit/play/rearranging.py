"""Every table that a centre card's take could leave."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rummykit.cards import Ids
from rummykit.melds import Layout
from rummykit.play.actions import Action, ActionKind
from rummykit.play.model import TurnModel


def in_table_order(melds: Iterable[Layout]) -> tuple[Layout, ...]:
    """Sort a table, so that the order in which its melds were named means nothing."""
    return tuple(sorted(melds))


def list_takes(model: TurnModel, required: Ids, hand: Ids) -> list[Action]:
    """List each distinct table of all the required cards and any from the hand, largest first."""
    pool = tuple(sorted(required + hand))
    melds = list(model.judge.makeable(pool))
    if not set(required) <= {card for meld in melds for card in meld.cards}:
        return []
    spelt = {meld: cards for meld in sorted(melds) if (cards := model.spell(meld))}
    options = [(meld, Counter(meld.cards)) for meld in spelt]
    tables = set(map(in_table_order, _tables(options, Counter(pool), Counter(required))))
    by_size = sorted(tables, key=lambda table: (-sum(len(meld.cards) for meld in table), table))
    return [Action(ActionKind.TAKE, melds=tuple(spelt[m] for m in table)) for table in by_size]


def _tables(
    options: list[tuple[Layout, Counter[int]]], pool: Counter[int], required: Counter[int]
) -> Iterator[tuple[Layout, ...]]:
    """Cover a required card at a time, and then add melds in the order of the options."""
    options = [(meld, cards) for meld, cards in options if cards <= pool]
    card = min(required, default=None)
    if card is None:
        yield ()
    for at, (meld, cards) in enumerate(options):
        if card is None or card in cards:
            # Earlier options that could have been chosen here have had their turn.
            skipped = [] if card is None else [o for o in options[:at] if card not in o[1]]
            for rest in _tables(skipped + options[at:], pool - cards, required - cards):
                yield (meld, *rest)
