"""What the judge asks of each shape, once it is compiled for a deck."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from rummykit.cards import NATURAL, DeckIndex, Ids, Pins
from rummykit.errors import Fault, Violation, ViolationCode
from rummykit.melds.meld import Layout
from rummykit.melds.wilds import WildTable
from rummykit.wording import listed


def split_pins(cards: Sequence[int], faces: Sequence[int]) -> tuple[Ids, Pins]:
    """Return the unpinned cards and the pins, each sorted so that order means nothing."""
    if not faces:
        return tuple(sorted(cards)), ()
    pairs = sorted(zip(cards, faces, strict=True))
    free = tuple(card for card, face in pairs if face == NATURAL)
    return free, tuple(pair for pair in pairs if pair[1] != NATURAL)


def all_cards(free: Ids, pins: Pins, base: Layout | None = None) -> Ids:
    """Return every card of a proposed meld, sorted."""
    return tuple(sorted((*free, *(card for card, _ in pins), *(base.cards if base else ()))))


class Reader(ABC):
    """Lays out cards as one shape. `free` cards are always sorted.

    `layouts` and `additions` ignore the limit on wilds: the judge applies it, and a refusal can
    then tell too many wilds from a wrong shape.
    """

    key: str
    least: int
    most: int

    def __init__(self, number: int, index: DeckIndex, wilds: WildTable) -> None:
        self.number = number
        self.index = index
        self.wilds = wilds

    @abstractmethod
    def layouts(self, free: Ids, pins: Pins) -> list[Layout]:
        """Return the ways to lay the cards out, the preferred one first."""

    @abstractmethod
    def additions(self, base: Layout, free: Ids, pins: Pins) -> list[Layout]:
        """Return what the meld could become with the cards added, the preferred layout first."""

    @abstractmethod
    def makeable(self, hand: Ids, longest: int, base: Layout | None = None) -> Iterator[Layout]:
        """Yield each legal layout of some of the hand, perhaps skipping those unlike the base."""

    @abstractmethod
    def groups(self, size: int) -> list[Ids]:
        """Return groups of cards such that one holds the naturals of any meld of this size."""

    @abstractmethod
    def relatives(self, base: Layout) -> Ids:
        """Return the cards that could be natural in this meld, however it grows."""

    @abstractmethod
    def explain(self, free: Ids, pins: Pins, base: Layout | None) -> Violation:
        """Say why cards, or an addition to the base, have no legal layout."""

    def as_laid(self, cards: Ids, faces: Ids) -> list[Layout]:
        """Return the layouts that keep the order given, in so far as order matters."""
        return self.layouts(*split_pins(cards, faces))

    def faults(self) -> Iterator[Fault]:
        """Find what the deck makes impossible."""
        if self.most < self.least:
            reason = f"a {self.key} holds at most {self.most} cards here, not {self.least}."
            yield Fault(f"melds.shapes.{self.key}.least", reason)

    def refusal(
        self, code: ViolationCode, message: str, cards: Sequence[int], **params: object
    ) -> Violation:
        """Build a violation that names this shape."""
        return Violation(code, message, self.index.to_cards(cards), {"kind": self.key, **params})

    def named(self, cards: Sequence[int]) -> str:
        """Write ``5H, 6H and 7H``."""
        return listed(self.index.to_cards(cards))

    def check_size(self, cards: Ids) -> Violation | None:
        """Refuse too few cards, or too many."""
        size = len(cards)
        if size < self.least:
            message = f"A {self.key} needs at least {self.least} cards, and this has {size}."
            return self.refusal(ViolationCode.TOO_SHORT, message, cards, least=self.least)
        if size > self.most:
            message = f"A {self.key} holds at most {self.most} cards, and this has {size}."
            return self.refusal(ViolationCode.TOO_LONG, message, cards, most=self.most)
        return None

    def check_wilds(self, free: Ids, pins: Pins, base: Layout | None) -> Violation | None:
        """Refuse cards that have this shape but for their number of wilds, or their pins."""

        def lay_out(free: Ids, pins: Pins) -> list[Layout]:
            return self.additions(base, free, pins) if base else self.layouts(free, pins)

        if found := lay_out(free, pins):
            return self.wilds.check_count([card for card, _ in found[0].pins], len(found[0].cards))
        if pins and lay_out(all_cards(free, pins), ()):
            cards = [card for card, _ in pins]
            text = listed(self.index.to_pinned(cards, [face for _, face in pins]))
            message = f"These cards make no {self.key} with {text}. Pin another place, or none."
            return self.refusal(ViolationCode.BAD_PIN, message, cards)
        return None
