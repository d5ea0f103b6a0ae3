"""JSON-like data that can be hashed, for the fields of frozen values."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

if TYPE_CHECKING:
    from rummykit import json_types as json_types
else:

    class _JsonTypes:
        """Stands for `rummykit.json_types` in annotations, and loads it only if one is read."""

        def __getattr__(self, name: str) -> Any:
            return getattr(import_module("rummykit.json_types"), name)

    json_types = _JsonTypes()

K = TypeVar("K")
V = TypeVar("V")


class FrozenMap(dict[K, V]):
    """A read-only mapping that can be hashed and pickled. It is a dict so that `json` writes it."""

    __slots__ = ()

    def _refuse_change(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("This mapping is read-only. Change a copy: dict(mapping).")

    __setitem__ = __delitem__ = __ior__ = _refuse_change
    clear = pop = popitem = setdefault = update = _refuse_change

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenMap, (dict(self),)


# Every violation freezes its params, and `|` would build these unions anew each time.
_SCALARS, _LISTS = (str, int), (list, tuple)


def freeze(value: Any) -> Any:
    """Return JSON-like data with its lists as tuples and its dicts as frozen maps."""
    if isinstance(value, _SCALARS):
        return value
    if isinstance(value, _LISTS):
        return tuple(map(freeze, value))
    if isinstance(value, dict):
        return FrozenMap({key: freeze(item) for key, item in value.items()})
    return value


def frozen_params(params: Mapping[str, Any]) -> Mapping[str, Any]:
    """Freeze a message's params. Ours come frozen throughout, and are spared a second pass."""
    return params if isinstance(params, FrozenMap) else freeze(params)


def thaw(value: Any) -> Any:
    """Return frozen JSON-like data as plain lists and dicts."""
    if isinstance(value, tuple):
        return list(map(thaw, value))
    if isinstance(value, FrozenMap):
        return {key: thaw(item) for key, item in value.items()}
    return value
