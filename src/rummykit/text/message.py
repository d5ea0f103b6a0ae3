"""A message is an id and JSON params. Its sentence is made from those alone, when it is read.

A catalogue entry names params in braces, with an optional style after a colon:

    {cards}                  as it is; a list with spaces; another message as its own sentence
    {cards:and} {cards:or}   5H, 6H and 7H
    {deeds:commas}           drew a card, discarded 5H
    {sides:semicolons}       Seats 0 and 2; Seats 1 and 3
    {melds:bars}             5H 6H 7H | 9C 9D 9S
    {kind:a} {kind:plural}   an escalera; flushes
    {unit:singular}          peso
    {count:words}            three
    {round:from1}            a number that counts from 0, as people count it
    {text:quoted}            what a user typed, cut short and escaped
    {kind:a,capital}         styles in a row: An escalera
    {kinds:a,or}             a, plural and quoted go to each of a list: a run or a set
    {count:# card|# cards}   one form for 1 and one for the rest, by a number or a list's length;
                             # is the count, and either form may name params
"""

import re
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import lru_cache
from operator import attrgetter
from typing import Any

import attrs

from rummykit.frozen import FrozenMap, json_types, thaw
from rummykit.text.catalogue import english
from rummykit.text.entry import pieces_of
from rummykit.text.grammar import capital, in_words, plural, singular, with_article
from rummykit.text.wording import listed, quoted, shown

_BETWEEN_FORMS = re.compile(r"\|(?![^{]*\})")
_PLAIN_TYPES = frozenset({str, int, float, bool, type(None)})
_LISTS = (list, tuple)  # A union would be built anew at each use.


class Told:
    """Whatever a player is told: it has an `id` and `params`, which make its `message`."""

    __slots__ = ()
    id: str
    params: Mapping[str, Any]

    @property
    def message(self) -> str:
        """The English, which may change between releases."""
        return say(self.id, self.params)


def as_data(value: Any) -> Any:
    """Return a param as frozen JSON: cards and melds as text, and a message as id and params."""
    kind: type = type(value)
    return value if kind in _PLAIN_TYPES else _converter_for(kind)(value)


@lru_cache(128)
def _converter_for(kind: type) -> Callable[[Any], Any]:
    """Choose once for each type, since every refusal and event converts its params."""
    if issubclass(kind, _LISTS):
        return lambda items: tuple([as_data(item) for item in items])
    if issubclass(kind, Enum):
        return attrgetter("value")
    if issubclass(kind, str | int | float):
        return lambda scalar: scalar
    if issubclass(kind, dict):
        return lambda items: FrozenMap({key: as_data(item) for key, item in items.items()})
    if issubclass(kind, Told):
        return lambda told: FrozenMap(id=told.id, params=told.params)
    return str


@attrs.frozen(init=False, repr=False)
class Message(Told):
    """A sentence, or a noun phrase that a sentence takes as a param."""

    id: str
    params: Mapping[str, Any]

    def __init__(self, id: str, /, **params: object) -> None:
        self.__attrs_init__(id, as_data(params))

    def __str__(self) -> str:
        return self.message

    def __repr__(self) -> str:
        return f"<Message {self.id}: {self}>"

    def to_dict(self) -> "json_types.MessageDict":
        """Return the message as JSON data."""
        return {"id": self.id, "message": self.message, "params": thaw(self.params)}


def say(id: str, params: Mapping[str, Any]) -> str:
    """Return a message's English. Text that is no id is its own sentence."""
    template = english(id)
    return id if template is None else shown(filled(template, params))


def filled(template: str, params: Mapping[str, Any]) -> str:
    """Fill in a template by the grammar of English."""
    text = ""
    for literal, name, style in pieces_of(template):
        text += literal
        if not name:
            continue
        value = params[name]
        if "|" in style:
            text += _counted(value, style, params)
            continue
        for restyle in _styles_in(style):
            value = restyle(value)
        text += _plain(value)
    return text


def _counted(value: Any, style: str, params: Mapping[str, Any]) -> str:
    count = value if isinstance(value, int) else len(value)
    one, other = _forms_in(style)
    form = (one if count == 1 else other).replace("#", str(count))
    return filled(form, params) if "{" in form else form


@lru_cache(256)
def _forms_in(style: str) -> Sequence[str]:
    return _BETWEEN_FORMS.split(style)


@lru_cache(256)
def _styles_in(style: str) -> Sequence[Callable[[Any], str | list[str]]]:
    return [_STYLES[name] for name in style.split(",") if name]


def _plain(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, _LISTS):
        return " ".join(map(_plain, value))
    if isinstance(value, Mapping):
        return say(value["id"], value["params"])
    return str(value)


def _for_each(style: Callable[[Any], str]) -> Callable[[Any], str | list[str]]:
    return lambda value: list(map(style, value)) if isinstance(value, _LISTS) else style(value)


_STYLES: dict[str, Callable[[Any], str | list[str]]] = {
    "and": lambda items: listed(map(_plain, items)),
    "or": lambda items: listed(map(_plain, items), "or"),
    "commas": lambda items: ", ".join(map(_plain, items)),
    "semicolons": lambda items: "; ".join(map(_plain, items)),
    "bars": lambda items: " | ".join(map(_plain, items)),
    "a": _for_each(lambda noun: with_article(_plain(noun))),
    "plural": _for_each(lambda noun: plural(_plain(noun))),
    "singular": lambda noun: singular(_plain(noun)),
    "capital": lambda text: capital(_plain(text)),
    "words": in_words,
    "from1": lambda number: str(number + 1),
    "quoted": _for_each(quoted),
}
