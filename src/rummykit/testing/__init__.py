"""Checks for a variant of your own. Only `rummykit.testing.strategies` needs Hypothesis."""

from rummykit.testing.conformance import ConformanceError, Report, check_variant
from rummykit.testing.linting import lint

__all__ = ["ConformanceError", "Report", "check_variant", "lint"]
