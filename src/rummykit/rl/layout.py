"""Fields, laid end to end in one array."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import attrs
from numpy.typing import NDArray

Numbers: TypeAlias = "memoryview[Any]"
"""An array's memory, which takes single numbers faster than NumPy does."""


@attrs.frozen
class Field:
    """One part of the observation array: ``array[field.span].reshape(field.shape)``.

    Each of its numbers is from `low` to `high`. `labels` names the places along its last axis:
    cards, ranks, phases or choices, say. It is empty for seats, sides and single numbers.
    """

    name: str
    description: str
    start: int
    shape: tuple[int, ...]
    low: float
    high: float
    labels: tuple[str, ...] = attrs.field(repr=False)

    @property
    def span(self) -> slice:
        """Where it lies in the array."""
        return slice(self.start, self.start + math.prod(self.shape))

    def of(self, observation: NDArray[Any]) -> NDArray[Any]:
        """Return this field, in its shape, of one observation array or of a batch of them."""
        if isinstance(observation, Mapping):
            raise TypeError("Expected the array alone: observation['observation'].")
        return observation[..., self.span].reshape(*observation.shape[:-1], *self.shape)


class Layout:
    """The fields so far, by name."""

    def __init__(self) -> None:
        self.fields: dict[str, Field] = {}
        self.size = 0

    def add(
        self,
        name: str,
        description: str,
        *shape: int,
        labels: Sequence[str] = (),
        high: int = 1,
        low: int = 0,
    ) -> int:
        """Add a field, and return where it starts.

        `labels` make a last axis, after `shape`. With neither, the field is one number.
        """
        if labels:
            shape = (*shape, len(labels))
        field = Field(name, description, self.size, shape or (1,), low, high, tuple(labels))
        self.fields[name], self.size = field, field.span.stop
        return field.start


def put(out: Numbers, start: int, values: Iterable[float]) -> None:
    """Write a field's numbers in order."""
    for at, value in enumerate(values, start):
        out[at] = value


def count(out: Numbers, start: int, places: Iterable[int]) -> None:
    """Add one at each of these places in a field."""
    for place in places:
        out[start + place] += 1
