"""Melds, verdicts and arranged hands."""

from typing_extensions import TypedDict

from rummykit.json_types.messages import ViolationDict


class MeldDict(TypedDict):
    """Cards laid out as a meld."""

    kind: str
    """The key of its shape, such as "run" or "set"."""
    text: str
    """The whole meld as card text, such as "5H 6H 2C=7H"."""
    cards: list[str]
    """Its cards in order, such as "5H"."""
    stands_for: list[str | None]
    """For each card: null for a natural, and for a wild the card or rank whose place it takes."""
    is_clean: bool
    """Whether no card is acting as a wild."""


class VerdictDict(TypedDict):
    """The answer to a check."""

    legal: bool
    """Whether the check passed."""
    violation: ViolationDict | None
    """Why it failed. Null if it passed."""
    melds: list[MeldDict]
    """What a legal check laid out."""
    freed: list[str]
    """The wilds that an addition sent back to the hand."""


class AdditionDict(TypedDict):
    """Cards from a hand, put on a meld of the table."""

    number: int
    """Which meld of the table, counting from 0."""
    cards: list[str]
    """The cards added."""
    meld: MeldDict
    """What the meld becomes."""
    freed: list[str]
    """The wilds that the cards sent back to the hand."""


class ArrangementDict(TypedDict):
    """A hand sorted into melds."""

    melds: list[MeldDict]
    """The melds."""
    additions: list[AdditionDict]
    """The cards that go on melds of the table."""
    deadwood: list[str]
    """The cards left over."""
    points: int
    """What the melds score and the table gains, less the deadwood's value."""
    is_exact: bool
    """False if the search ran out of steps, so that a better arrangement may exist."""


class RearrangementDict(ArrangementDict):
    """An arrangement whose melds are a whole new table."""

    played: list[str]
    """The cards played from the hand."""
    kept: list[int]
    """The first melds are unchanged: the number that each had on the old table."""
    changed_melds: list[MeldDict]
    """The old table's melds that are added to or taken apart."""
    new_melds: list[MeldDict]
    """The melds that the old table did not have."""
