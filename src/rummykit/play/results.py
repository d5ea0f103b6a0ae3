"""A finished round. It is defined with the scoring, which needs no game."""

from rummykit.scoring.results import RoundResult, summary_of

__all__ = ["RoundResult", "summary_of"]
