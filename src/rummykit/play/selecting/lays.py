"""The melds and additions that are worth trying with some cards. The judge has the last word."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from rummykit.cards import Ids
from rummykit.melds import Layout, MeldJudge
from rummykit.melds.reader import choices
from rummykit.play.actions import Action, ActionKind
from rummykit.play.moves.steps import steps_for
from rummykit.play.round.state import Layouts

_MOST_LAYOUTS = 20_000
"""The most that one search looks at: some tenths of a second's work."""


class LayFinder:
    """Finds steps of any length. With a `top` card, each takes that from the pile and plays it."""

    def __init__(self, judge: MeldJudge, melds: Layouts, top: Ids) -> None:
        self._judge, self._melds, self._top = judge.for_kinds(), melds, top
        self._finder = steps_for(self._judge)
        self._meld = ActionKind.TAKE_MELD if top else ActionKind.MELD
        self._add = ActionKind.TAKE_ADD if top else ActionKind.ADD
        self._layouts_left = _MOST_LAYOUTS

    @property
    def is_spent(self) -> bool:
        """Whether `groups_in` may have missed some."""
        return self._layouts_left <= 0

    def as_typed(self, cards: Ids, target: int | None) -> Action:
        """Return the step that names these cards of the hand, whether or not they fit."""
        named = self._judge.index.to_cards(sorted(cards + self._top))
        return Action(self._meld if target is None else self._add, named, target)

    def steps(self, cards: Ids) -> list[Action]:
        """List each reading of these cards of the hand: as a new meld, and then on each meld."""
        cards = tuple(sorted(cards + self._top))
        if not cards:
            return []
        new = (self._finder.new_melds.step(each, self._meld) for each in self._judge.read(cards))
        added = (step.action for step in self._finder.additions(cards, self._melds))
        return [
            *(step.action for step in new if step),
            *(Action(self._add, action.cards, action.target) for action in added),
        ]

    def groups_in(self, hand: Ids, selected: Ids) -> list[Ids]:
        """List the choices of a hand that might be laid and have the selection, short first."""
        pool, top = tuple(sorted(hand + self._top)), Counter(self._top)
        wanted = Counter(selected) + top
        groups = set(self._new_melds(pool))
        for base in self._melds:
            groups.update(self._additions(pool, base, wanted))
        found = [Counter(group) for group in groups if all(card in group for card in wanted)]
        from_hand = [tuple((group - top).elements()) for group in found if group >= wanted]
        return sorted(from_hand, key=lambda group: (len(group), group))

    def _new_melds(self, pool: Ids) -> Iterator[Ids]:
        for layout in self._counted(self._judge.makeable(pool)):
            yield tuple(sorted(layout.cards))

    def _additions(self, pool: Ids, base: Layout, wanted: Counter[int]) -> Iterator[Ids]:
        reader, wilds = self._judge.reader_of(base), self._judge.wilds
        if not set(wilds.plain(wanted)).issubset(reader.relatives(base)):
            return
        old, staying = Counter(base.cards), set(wilds.plain(base.cards))
        whole = tuple(sorted(base.cards + pool))
        for layout in self._counted(reader.makeable(whole, reader.most, base)):
            if not staying.issubset(layout.cards):
                continue
            added = Counter(layout.cards) - old
            # A wild that is freed as its twin is added leaves no trace in the layout.
            spare = (Counter(pool) - added) & old
            twins = sorted(card for card in spare.elements() if wilds.is_wild[card])
            for count in range(len(twins) + 1):
                for chosen in choices(twins, count):
                    yield tuple(sorted((*added.elements(), *chosen)))

    def _counted(self, layouts: Iterator[Layout]) -> list[Layout]:
        found = list(islice(layouts, self._layouts_left))
        self._layouts_left -= len(found)
        return found
