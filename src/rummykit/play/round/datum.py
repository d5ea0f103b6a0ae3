"""Reading a view's JSON data, in which anything may be wrong, and writing its cards."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import attrs

from rummykit.cards import NATURAL, DeckIndex, Ids
from rummykit.errors import IllegalMeldError, SetupError
from rummykit.frozen import FrozenMap
from rummykit.melds import Layout, Meld, MeldJudge
from rummykit.parts import LONGEST_TEXT
from rummykit.play.round.state import HIDDEN
from rummykit.text.wording import listed, quoted

T = TypeVar("T")

_LARGEST = 2**53
"""Past this, JavaScript's numbers are no longer whole."""
_LONGEST_LIST = 2_000
"""No deck has more cards."""
_LONGEST_LOG = 100_000
_DEEPEST = 32


def card_text(index: DeckIndex, card: int | None) -> str | None:
    """Return a card's text, or None for no card or a hidden one."""
    return None if card is None or card == HIDDEN else index.texts[card]


def card_texts(index: DeckIndex, cards: Ids) -> list[Any]:
    """Return each card's text, with None for a hidden one."""
    return [card_text(index, card) for card in cards]


@attrs.frozen
class Datum:
    """A value at some place in the data. Each way to read it raises `SetupError`, naming that."""

    value: Any
    place: str
    index: DeckIndex
    players: int
    sides: int

    def wrong(self, reason: str) -> SetupError:
        """Build the error for this value."""
        return SetupError(f"The view cannot be read: {self.place or 'its data'} {reason}.")

    def _expected(self, what: str) -> SetupError:
        is_short = self.value is None or isinstance(self.value, str | int | float)
        given = quoted(self.value) if is_short else f"a {type(self.value).__name__}"
        return self.wrong(f"should be {what}, not {given}")

    def _inner(self, value: object, place: str) -> "Datum":
        return Datum(value, place, self.index, self.players, self.sides)

    @property
    def is_null(self) -> bool:
        """Whether it is JSON's null."""
        return self.value is None

    def table(self) -> Mapping[str, Any]:
        """Read an object, leaving its values unchecked."""
        if not isinstance(self.value, Mapping):
            raise self._expected("an object")
        return self.value

    def __getitem__(self, key: str) -> "Datum":
        table = self.table()
        inner = self._inner(table.get(key), f"{self.place}.{key}" if self.place else key)
        if key not in table:
            raise inner.wrong("is missing")
        return inner

    def each(self, count: int | None = None) -> "list[Datum]":
        """Read a list, which may have to have a number of entries."""
        entries = self._entries(_LONGEST_LIST)
        if count is not None and len(entries) != count:
            raise self.wrong(f"should have a length of {count}, not {len(entries)}")
        return entries

    def many(self) -> "list[Datum]":
        """Read a list whose length the deck does not bound: of moves, or of a round's doings."""
        return self._entries(_LONGEST_LOG)

    def _entries(self, most: int) -> "list[Datum]":
        if not isinstance(self.value, list | tuple):
            raise self._expected("a list")
        if len(self.value) > most:
            raise self.wrong(f"has more than {most} entries")
        return [self._inner(entry, f"{self.place}[{at}]") for at, entry in enumerate(self.value)]

    def number(self, least: int = 0, most: int = _LARGEST) -> int:
        """Read a whole number."""
        if type(self.value) is not int or not least <= self.value <= most:
            raise self._expected(f"a whole number from {least} to {most}")
        return self.value

    def points(self) -> int:
        """Read a whole number that may be negative."""
        return self.number(least=-_LARGEST)

    def flag(self) -> bool:
        """Read true or false."""
        if not isinstance(self.value, bool):
            raise self._expected("true or false")
        return self.value

    def text(self) -> str:
        """Read a text."""
        if not isinstance(self.value, str) or len(self.value) > LONGEST_TEXT:
            raise self._expected(f"a text of at most {LONGEST_TEXT} characters")
        return self.value

    def data(self, depth: int = _DEEPEST) -> Any:
        """Read any JSON data, and freeze it."""
        if self.value is None or isinstance(self.value, str | int | float):
            return self.value
        if not depth:
            raise self.wrong("is nested too deeply")
        if isinstance(self.value, Mapping):
            return FrozenMap((key, self[key].data(depth - 1)) for key in self.value)
        return tuple(entry.data(depth - 1) for entry in self.each())

    def one_of(self, values: Iterable[T]) -> T:
        """Read one of these values, or of an enum's."""
        values = list(values)
        for value in values:
            if value == self.value:
                return value
        words = ["null" if value is None else repr(str(value)) for value in values]
        raise self._expected(listed(words, "or"))

    def seat(self) -> int:
        """Read the number of a seat."""
        return self.number(most=self.players - 1)

    def seat_or_none(self) -> int | None:
        """Read the number of a seat, or null."""
        return None if self.is_null else self.seat()

    def seats(self, count: int | None = None) -> Ids:
        """Read a list of seats, in any order, which may have repeats."""
        return tuple(entry.seat() for entry in self.each(count))

    def some_seats(self) -> Ids:
        """Read different seats, in order."""
        return self._rising(self.seats())

    def some_sides(self) -> Ids:
        """Read different sides, in order."""
        return self._rising(tuple(entry.number(most=self.sides - 1) for entry in self.each()))

    def _rising(self, numbers: Ids) -> Ids:
        if list(numbers) != sorted(set(numbers)):
            raise self.wrong("should be in order, with no repeats")
        return numbers

    def sides_flagged(self) -> frozenset[int]:
        """Read true or false for each side, and return those with true."""
        return frozenset(side for side, flag in enumerate(self.each(self.sides)) if flag.flag())

    def card(self) -> int:
        """Read the text of a card of the deck."""
        card = self.index.find_card(self.text())
        if card is None or not self.index.copies[card]:
            raise self._expected("a card of the deck")
        return card

    def card_or_none(self) -> int | None:
        """Read a card, or null for none."""
        return None if self.is_null else self.card()

    def card_or_hidden(self) -> int:
        """Read a card, or null for one that is not known."""
        return HIDDEN if self.is_null else self.card()

    def cards(self) -> Ids:
        """Read a list of cards."""
        return tuple(entry.card() for entry in self.each())

    def hidden_cards(self) -> Ids:
        """Read a number of cards, and return that many, face down."""
        return (HIDDEN,) * self.number(most=len(self.index.whole_deck))

    def meld(self) -> Meld:
        """Read a meld's data, without judging it."""
        cards = self["cards"].cards()
        faces = [entry.face() for entry in self["stands_for"].each(len(cards))]
        return Meld(self["kind"].text(), self.index.to_cards(cards), self.index.to_faces(faces))

    def face(self) -> int:
        """Read what a card stands for."""
        face = NATURAL if self.is_null else self.index.find_face(self.text())
        if face is None:
            raise self._expected("a card or a rank of the deck")
        return face

    def layout(self, judge: MeldJudge) -> Layout:
        """Read a meld that has to be legal as it lies."""
        try:
            return judge.for_kinds().to_layout(self.meld(), as_laid=True)
        except IllegalMeldError as error:
            raise self.wrong(f"is no legal meld: {str(error).removesuffix('.')}") from None
