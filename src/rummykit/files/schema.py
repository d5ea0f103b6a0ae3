"""The words of the file format, and what reading and writing both take from the annotations."""

import re
from collections.abc import Callable
from types import NoneType
from typing import Any

import attrs

from rummykit.cards import Deck
from rummykit.definition.paths import alternatives
from rummykit.parts import Part

FORMAT = 2
"""What is written. Each earlier format is read by the same rules, and only lacks some keys."""
CUSTOM = "custom"
NONE = "none"
INHERIT = "inherit"
SCHEMA_KEY = "$schema"
"""Tells an editor where the JSON Schema is. Reading a file never goes there."""
LABELS = ("key", "name")
"""The fields by which an entry of a list may be named."""

NAMED_DECKS: dict[str, Callable[[], Deck]] = {
    name: getattr(Deck, name)
    for name, member in vars(Deck).items()
    if isinstance(member, classmethod) and not name.startswith("_")
}

_NONE_LIKE = re.compile(r"\\*none", re.IGNORECASE)


def cards_of(name: str) -> dict[str, Any]:
    """Return the fields that naming a deck sets."""
    deck = NAMED_DECKS[name]()
    return {"ranks": deck.ranks, "suits": deck.suits}


def may_be_none(annotation: Any) -> bool:
    """Whether the word none means None here."""
    return annotation is Any or NoneType in alternatives(annotation)


def is_none(given: object) -> bool:
    """Whether a file says none."""
    return given is None or (isinstance(given, str) and given.lower() == NONE)


def escaped(value: Any) -> Any:
    """Put a backslash before text that would be read as none."""
    return f"\\{value}" if isinstance(value, str) and _NONE_LIKE.fullmatch(value) else value


def unescaped(given: Any) -> Any:
    """Undo `escaped`."""
    return given[1:] if isinstance(given, str) and _NONE_LIKE.fullmatch(given) else given


def starting_fields(kind: type[Part], start: object) -> dict[str, Any]:
    """Return a part's fields before a file changes any: those of `start`, or else the defaults.

    A `start` of another type hands on the fields that the two have in common.
    """
    shared = attrs.fields_dict(type(start)) if isinstance(start, Part) else {}
    fields = {
        field.name: getattr(start, field.name)
        if field.name in shared and shared[field.name].type == field.type
        else field.default
        for field in kind.__attrs_attrs__
    }
    return {name: value for name, value in fields.items() if value is not attrs.NOTHING}
