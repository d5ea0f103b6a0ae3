"""Credit on a shared table: who started each meld, and who put each of its cards there."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from rummykit.cards import Ids
from rummykit.melds import Layout
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import Hooks
from rummykit.play.moves.additions import Step
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft
from rummykit.play.round.state import Layouts, State, swapped


class Credit(NamedTuple):
    """For each meld, the seat that started it and the seat that laid each card."""

    owners: Ids = ()
    laid_by: tuple[Ids, ...] = ()


class CreditBlock(PublicKeeper[Credit]):
    """A card keeps its credit wherever it moves on the table, and loses it on leaving."""

    def bind(self, hooks: Hooks) -> None:
        """Watch each step."""
        hooks.on_lay.append(self._note_meld)
        hooks.laying.on_add.append(self._note_addition)
        hooks.laying.on_rebuild.append(self._note_rebuild)
        hooks.laying.meld_owners.append(lambda state: self.own(state).owners)

    def first(self, start: Start) -> Credit:
        """A stated meld is all its owner's."""
        melds = [meld for table in start.tables for meld in table]
        pairs = zip(melds, start.meld_owners, strict=True)
        return Credit(start.meld_owners, tuple((seat,) * len(meld.cards) for meld, seat in pairs))

    def read(self, view: Datum, state: Datum) -> Credit:
        """A view shows all of it."""
        melds = [meld for table in view["melds"].each() for meld in table.each()]
        pairs = zip(view["laid_by"].each(len(melds)), melds, strict=True)
        laid_by = tuple(seats.seats(len(meld["cards"].each())) for seats, meld in pairs)
        return Credit(view["meld_owners"].seats(len(melds)), laid_by)

    def outcome(self, state: State) -> Mapping[str, Any]:
        """Cards may score for whoever laid them, and melds for whoever started them."""
        own = self.own(state)
        return {"laid_by": own.laid_by, "meld_owners": own.owners}

    def _note_meld(self, draft: Draft, step: Step) -> None:
        if step.action.target is None:
            owners, laid_by = self.own(draft)
            seats = (draft.seat,) * len(step.cards)
            self.keep(draft, Credit((*owners, draft.seat), (*laid_by, seats)))

    def _note_addition(self, draft: Draft, target: int, base: Layout) -> None:
        owners, laid_by = self.own(draft)
        meld = draft.tables[self.rules.table_of[draft.seat]][target]
        seats = [draft.seat] * len(meld.cards)
        for old, new in _same_cards(base, meld):
            seats[new] = laid_by[target][old]
        self.keep(draft, Credit(owners, swapped(laid_by, target, tuple(seats))))

    def _note_rebuild(self, draft: Draft, old: Layouts) -> None:
        """A meld that stays together keeps its owner. Any other is started by this seat."""
        before, melds = self.own(draft), draft.tables[self.rules.table_of[draft.seat]]
        owners = [draft.seat] * len(melds)
        seats: list[list[int | None]] = [[None] * len(meld.cards) for meld in melds]
        homes = _homes(old, melds)
        moved: dict[int, list[int]] = defaultdict(list)
        for at, base in enumerate(old):
            if at in homes:
                owners[homes[at]] = before.owners[at]
                for was, now in _same_cards(base, melds[homes[at]]):
                    seats[homes[at]][now] = before.laid_by[at][was]
            else:
                for card, seat in zip(base.cards, before.laid_by[at], strict=True):
                    moved[card].append(seat)

        def layer(card: int, known: int | None) -> int:
            if known is not None:
                return known
            return moved[card].pop(0) if moved[card] else draft.seat

        laid_by = [tuple(map(layer, meld.cards, seats[at])) for at, meld in enumerate(melds)]
        self.keep(draft, Credit(tuple(owners), tuple(laid_by)))


def _homes(old: Layouts, new: Layouts) -> dict[int, int]:
    """Pair old melds with new ones that have all their cards, those that grew least first."""
    fits = [
        (len(meld.cards) - len(base.cards), was, now)
        for was, base in enumerate(old)
        for now, meld in enumerate(new)
        if Counter(base.cards) <= Counter(meld.cards)
    ]
    homes: dict[int, int] = {}
    for _, was, now in sorted(fits):
        if was not in homes and now not in homes.values():
            homes[was] = now
    return homes


def _same_cards(base: Layout, meld: Layout) -> Iterator[tuple[int, int]]:
    """Pair the places of a card before and after. Of twins, the one that changed least stayed."""
    before, after = _places(base), _places(meld)
    for details in (3, 2, 1):
        for old, was in list(before.items()):
            new = next((at for at, now in after.items() if now[:details] == was[:details]), None)
            if new is not None:
                del before[old], after[new]
                yield old, new


def _places(meld: Layout) -> dict[int, tuple[int, int, int]]:
    """Return the card at each place, what it stands for, and where on the ladder that is."""
    return {at: (card, meld.faces[at], meld.start + at) for at, card in enumerate(meld.cards)}
