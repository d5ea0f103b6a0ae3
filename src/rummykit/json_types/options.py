"""House rules, for a menu."""

from typing import Any, Literal

from typing_extensions import TypedDict


class AcceptedValues(TypedDict):
    """What a house rule accepts."""

    choices: list[bool | int | str | None]
    """The values that can be listed."""
    type: Literal["integer", "string", "array", "object"] | None
    """The JSON type of its other values. Null if it has none."""
    least: int | None
    """The lowest number that it accepts, alone or in a list or table. Null if it takes none."""
    most: int | None
    """The highest such number."""


class OptionDict(AcceptedValues):
    """One house rule. It accepts each of its choices, and any value of its type."""

    name: str
    """Its keyword."""
    value: Any
    """Its value in this variant."""
    allowed: str
    """What it accepts, in words."""
    description: str
    """What it changes, in a sentence."""
