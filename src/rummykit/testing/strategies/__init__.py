"""Hypothesis strategies for any variant's cards, melds and games, and for whole variants."""

try:
    import hypothesis  # noqa: F401 - only to explain its absence
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "rummykit.testing.strategies needs Hypothesis. Install rummykit with its testing extra, "
        "or run: pip install hypothesis",
        name="hypothesis",
    ) from error

from rummykit.testing.strategies.definitions import variants
from rummykit.testing.strategies.values import cards, games, melds, near_misses

__all__ = ["cards", "games", "melds", "near_misses", "variants"]
