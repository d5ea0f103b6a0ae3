"""Remembering answers within one bound for the whole process, however many variants it plays.

Every cache is a process-wide `lru_cache` with a size. A function takes one as a decorator. A method
goes through `remembered`, because a cache for each object would multiply with the objects.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from types import MethodType
from typing import Any, ParamSpec, TypeVar
from weakref import ref

P = ParamSpec("P")
T = TypeVar("T")

MOST_ANSWERS = 1 << 15
"""The most answers of one kind that the process keeps."""
MOST_TABLES = 128
"""The most compiled tables of one kind that the process keeps for variants to share."""
MOST_RECORDED_VARIANTS = 16
"""The most variants that the process keeps, having read them from records."""


def remembered(method: Callable[P, T], most: int = MOST_ANSWERS) -> Callable[P, T]:
    """Return a bound method that keeps its answers in the one cache of all its class's objects.

    The cache does not keep the object alive, so call the result only through the object. Arguments
    are given by position, and are kept: they should be small values, not tables.
    """
    assert isinstance(method, MethodType)
    return partial(_cache_of(method.__func__, most), ref(method.__self__))


@cache
def _cache_of(function: Callable[..., Any], most: int) -> Callable[..., Any]:
    @lru_cache(most)
    def answer(owner: "ref[object]", *arguments: object) -> Any:
        return function(owner(), *arguments)

    return answer
