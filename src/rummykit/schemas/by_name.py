"""Finding a schema by its name."""

import json
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

from rummykit.definition.plain_data import keyword
from rummykit.errors import RummyError
from rummykit.schemas.variant_file import variant_file_schema
from rummykit.text.wording import nearest, quoted

GENERATED = files("rummykit.schemas") / "generated.json"
"""What ``python -m tools.schemas`` made of `json_types`: each schema's type, and every type."""

_VARIANT = "variant"


def schema_names() -> tuple[str, ...]:
    """Return the names that `json_schema` knows."""
    return tuple(sorted([*_generated()["names"], _VARIANT]))


def json_schema(name: str) -> dict[str, Any]:
    """Return the JSON Schema of a kind of `to_dict()`, or for "variant" that of variant files.

    It is a fresh copy that refers to no other document. Raises `RummyError` for an unknown name.

    >>> json_schema("verdict")["required"]
    ['legal', 'violation', 'melds', 'freed']
    """
    if not isinstance(name, str):
        raise TypeError(f"Expected the name of a schema, not {type(name).__name__}.")
    if keyword(name) == _VARIANT:
        return variant_file_schema()
    generated = _generated()
    for known, title in generated["names"].items():
        if keyword(known) == keyword(name):
            return _standing_alone(generated["$defs"][title], generated["$defs"])
    raise RummyError(f"There is no schema {quoted(name)}.{nearest(name, schema_names())}")


def _generated() -> Any:
    return json.loads(GENERATED.read_bytes())


def _standing_alone(root: dict[str, Any], every_type: dict[str, Any]) -> dict[str, Any]:
    """Give a type the definitions of those that it refers to, and of no others."""
    needed: dict[str, Any] = {}
    waiting = list(_references(root))
    while waiting:
        title = waiting.pop()
        if title not in needed:
            needed[title] = every_type[title]
            waiting += _references(needed[title])
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **root}
    if needed:
        schema["$defs"] = dict(sorted(needed.items()))
    return schema


def _references(node: Any) -> Iterator[str]:
    if isinstance(node, dict):
        if "$ref" in node:
            yield node["$ref"].removeprefix("#/$defs/")
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _references(child)
