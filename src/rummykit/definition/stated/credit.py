"""Who laid each card of a shared table, from what each seat is said to have added."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rummykit.arguments import whole_number
from rummykit.cards import NATURAL
from rummykit.definition.stated.lying import Lying
from rummykit.definition.stated.statement import Statement, entries, misstated
from rummykit.text.wording import quoted


class _Added(NamedTuple):
    seat: int
    card: int
    face: int
    numbers: Sequence[int]
    """The melds that it may have gone to."""


class Credit:
    """For each meld of a shared table, the seat that laid each card: its starter, unless added."""

    def __init__(self, lying: Lying, said: Statement) -> None:
        self._lying, rules = lying, lying.rules
        pairs = zip(lying.melds, lying.owners, strict=True)
        self.laid_by = [[seat] * len(meld.cards) for meld, seat in pairs]
        cards_leave = rules.facts.may_rearrange or rules.judge.rules.wilds.displaced == "returns"
        least = min(reader.least for reader in rules.judge.for_kinds().readers)
        self._least_started = 0 if cards_leave else least
        """Where cards never leave a meld, its starter laid enough of them to make one."""
        self._credit_all(list(self._read(said)))

    def _read(self, said: Statement) -> Iterator[_Added]:
        rules, every_meld = self._lying.rules, range(len(self._lying.melds))
        for seat, added in enumerate(entries(said.added, "added", rules.players, len(rules.sides))):
            if isinstance(added, Mapping):
                groups = [(cards, self._only(number)) for number, cards in added.items()]
            else:
                groups = [(added, every_meld)]
            for cards, numbers in groups:
                ids, faces = rules.index.read_pinned(cards)
                for card, face in zip(ids, faces or [NATURAL] * len(ids), strict=True):
                    yield _Added(seat, card, face, numbers)

    def _only(self, number: int) -> range:
        if not 0 <= whole_number(number, "a meld's number in added") < len(self._lying.melds):
            raise misstated("answer.stated.no-meld", text=quoted(number))
        return range(number, number + 1)

    def _credit_all(self, waiting: list[_Added]) -> None:
        """Credit the cards that fit only one meld, which may settle others. Guess at none."""
        while waiting:
            unsettled = []
            for added in waiting:
                places = self._places(added)
                if len(places) > 1:
                    unsettled.append(added)
                    continue
                [(number, place)] = places.items()
                self.laid_by[number][place] = added.seat
            if len(unsettled) == len(waiting):
                card, numbers = waiting[0].card, tuple(self._places(waiting[0]))
                cards = self._lying.rules.index.cards
                raise misstated("answer.stated.which-meld", card=cards[card], numbers=numbers)
            waiting = unsettled

    def _places(self, added: _Added) -> dict[int, int]:
        """Return where the card could have been added, by meld, or refuse it if nowhere."""
        lying = self._lying
        found = {n: at for n in added.numbers if (at := self._place_in(n, added)) is not None}
        if not found or added.seat not in lying.dealt_in:
            raise lying.refusal("refusal.cannot-end.not-added", (added.card,), adder=added.seat)
        places = {
            number: place
            for number, place in found.items()
            if self.laid_by[number].count(lying.owners[number]) > self._least_started
        }
        if not places:
            raise misstated("answer.stated.at-odds", argument="added", other="melds")
        return places

    def _place_in(self, number: int, added: _Added) -> int | None:
        """Return where a card lies in another seat's meld, and is not yet said to be added."""
        meld, owner = self._lying.melds[number], self._lying.owners[number]
        for place, card in enumerate(meld.cards):
            is_same = card == added.card and added.face in (NATURAL, meld.faces[place])
            if is_same and self.laid_by[number][place] == owner != added.seat:
                return place
        return None
