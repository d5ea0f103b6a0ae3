"""Listing the melds in a hand, and the best way to arrange it."""

from rummykit.solver.solver import Solver, solver_for
from rummykit.solver.splits import Split

__all__ = ["Solver", "Split", "solver_for"]
