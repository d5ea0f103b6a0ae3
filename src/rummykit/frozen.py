"""JSON-like data that can be hashed, for the fields of frozen values."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

K = TypeVar("K")
V_co = TypeVar("V_co", covariant=True)


class FrozenMap(Mapping[K, V_co]):
    """A read-only mapping that can be hashed and pickled."""

    __slots__ = ("_items",)

    def __init__(self, items: Mapping[K, V_co] | Iterable[tuple[K, V_co]] = ()) -> None:
        self._items = dict(items)

    def __getitem__(self, key: K) -> V_co:
        return self._items[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __repr__(self) -> str:
        return repr(self._items)

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenMap, (self._items,)


# Every refusal freezes its params, and `|` would build these unions anew each time.
_SCALARS, _LISTS, _TABLES = (str, int), (list, tuple), (dict, FrozenMap)


def freeze(value: Any) -> Any:
    """Return JSON-like data with its lists as tuples and its dicts as frozen maps."""
    if isinstance(value, _SCALARS):
        return value
    if isinstance(value, _LISTS):
        return tuple(map(freeze, value))
    if isinstance(value, _TABLES):
        return FrozenMap({key: freeze(item) for key, item in value.items()})
    return value


def thaw(value: Any) -> Any:
    """Return frozen JSON-like data as plain lists and dicts."""
    if isinstance(value, tuple):
        return list(map(thaw, value))
    if isinstance(value, FrozenMap):
        return {key: thaw(item) for key, item in value.items()}
    return value
