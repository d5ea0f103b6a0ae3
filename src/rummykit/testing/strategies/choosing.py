"""Drawing the fields of a part."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from hypothesis import strategies as st

T = TypeVar("T")


class Chooser:
    """Short words for draws, so that a generated part reads like a definition.

    Each draw shrinks towards its first value.
    """

    def __init__(self, draw: st.DrawFn) -> None:
        self.draw = draw

    def one_of(self, *values: Any) -> Any:
        """Draw one of the values. Repeating one makes it likelier."""
        return values[self.number(0, len(values) - 1)]

    def number(self, least: int, most: int) -> int:
        """Draw a whole number."""
        return self.draw(st.integers(least, most))

    def flag(self) -> bool:
        """Draw true or false."""
        return self.draw(st.booleans())

    def rarely(self) -> bool:
        """Draw true about one time in four."""
        return self.number(0, 3) == 3

    def maybe(self, make: Callable[[], T]) -> T | None:
        """Usually return None, and rarely make a value."""
        return make() if self.rarely() else None

    def some(self, values: Sequence[T], most: int, least: int = 0) -> list[T]:
        """Draw a few different values."""
        chosen = st.lists(st.sampled_from(values), min_size=least, max_size=most, unique=True)
        return self.draw(chosen)
