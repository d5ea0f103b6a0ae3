"""The conformance suite: what must hold of any variant, checked by playing it."""

from rummykit.testing.conformance.failures import ConformanceError
from rummykit.testing.conformance.report import Report
from rummykit.testing.conformance.suite import check_variant

__all__ = ["ConformanceError", "Report", "check_variant"]
