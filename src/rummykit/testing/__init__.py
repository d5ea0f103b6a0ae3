"""Checks for a variant of your own."""

from rummykit.testing.linting import lint

__all__ = ["lint"]
