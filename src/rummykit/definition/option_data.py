"""House rules, and the rules that they come to, as JSON data."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from hashlib import sha256
from types import NoneType
from typing import TYPE_CHECKING, Any, Literal, get_args, get_origin

from rummykit.caches import MOST_TABLES
from rummykit.definition.options import Option, holds_numbers, place_of
from rummykit.definition.paths import TOPS, alternatives
from rummykit.frozen import freeze
from rummykit.parts import TYPE, Name, Part, Rank, not_defaults, tag

if TYPE_CHECKING:
    from rummykit.json_types.options import AcceptedValues

_DIGEST_LENGTH = 16


def plain(value: Any) -> Any:
    """Return a field's value as JSON data. A part is a table, with its defaults left out."""
    if isinstance(value, Part):
        return {TYPE: tag(type(value)), **plain(not_defaults(value))}
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list | range):
        return list(map(plain, value))
    if value is None or isinstance(value, str | int | float):
        return value
    return {TYPE: "custom", "key": value.key, "params": plain(value.params)}


@lru_cache(MOST_TABLES)
def plain_options(variant: Any) -> Any:
    """Return each house rule's value as frozen JSON data."""
    return freeze(plain(variant.options))


@lru_cache(MOST_TABLES)
def digest_of(variant: Any) -> str:
    """Return a short text that differs for variants with other rules, whatever they are called.

    Defaults are left out, so a release that adds a field leaves it as it was.
    """
    rules = json.dumps({name: plain(getattr(variant, name)) for name in TOPS}, sort_keys=True)
    return sha256(rules.encode()).hexdigest()[:_DIGEST_LENGTH]


def accepted_values(variant: Any, option: Option) -> "AcceptedValues":
    """Say what an option accepts: the values that can be listed, and the type of any others."""
    accepted: AcceptedValues = {"choices": [], "type": None, "least": None, "most": None}
    if not option.field:
        accepted["choices"] += [choice.value for choice in option.choices]
        return accepted
    place = place_of(variant, option, option.field)
    for annotation in alternatives(place.annotation):
        if values := _listed_values(annotation, variant):
            accepted["choices"] += values
        elif accepted["type"] is None:
            accepted["type"] = _type_of(annotation)
    if holds_numbers(place.annotation):
        accepted["least"], accepted["most"] = place.least, place.most
    return accepted


def _listed_values(annotation: Any, variant: Any) -> Sequence[Any]:
    if annotation is bool:
        return [True, False]
    if annotation is NoneType:
        return [None]
    if annotation == Rank:
        return list(variant.deck.ranks)
    return get_args(annotation) if get_origin(annotation) is Literal else []


def _type_of(annotation: Any) -> Literal["integer", "string", "array", "object"]:
    if annotation is int:
        return "integer"
    if annotation in (str, Name):
        return "string"
    return "array" if get_origin(annotation) is Sequence else "object"
