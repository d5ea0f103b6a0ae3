"""Rule sheets."""

from typing_extensions import TypedDict

from rummykit.json_types.messages import Wording


class RuleMessages(TypedDict):
    """What a rule's words were made from."""

    topic: Wording
    """Its topic."""
    text: list[Wording]
    """Each sentence of its text."""
    items: list[Wording]
    """Each of its items."""
    example: Wording | None
    """The sentence that gives its example."""


class SheetRule(TypedDict):
    """One paragraph of a rule sheet."""

    topic: str
    """What it is about, in a word or two."""
    text: str
    """Its sentences."""
    items: list[str]
    """A list that follows them."""
    example: str
    """A meld as card text, or empty."""
    messages: RuleMessages
    """What these words were made from."""


class SheetSection(TypedDict):
    """The rules under one heading."""

    heading: str
    """The heading."""
    rules: list[SheetRule]
    """The rules."""
    messages: dict[str, Wording]
    """What the heading was made from, under "heading"."""


class RuleSheetDict(TypedDict):
    """A variant's rules in plain words, which may change between releases."""

    title: str
    """The game's title."""
    summary: str
    """What the game is, in brief."""
    sections: list[SheetSection]
    """The rules, by heading."""
    messages: dict[str, Wording]
    """What the title and the summary were made from, under "title" and "summary"."""
