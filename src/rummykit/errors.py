"""Every exception, with violations and verdicts, in one place for the layers above melds.

What cannot be read raises. What can be read but breaks a rule is a refusal: a falsy `Verdict`.
Those that cards and melds need are defined beside them.
"""

from rummykit.cards.violation import RuleError, Violation, ViolationCode, violation_of
from rummykit.exceptions import (
    CardError,
    DefinitionError,
    DefinitionTypeError,
    Fault,
    ReadingError,
    RummyError,
)
from rummykit.melds.verdict import IllegalMeldError, Verdict

__all__ = [
    "ActionError",
    "BudgetError",
    "CardError",
    "DefinitionError",
    "DefinitionTypeError",
    "Fault",
    "IllegalActionError",
    "IllegalMeldError",
    "ReadingError",
    "RecordError",
    "RuleError",
    "RummyError",
    "ScorePadError",
    "SetupError",
    "Verdict",
    "Violation",
    "ViolationCode",
    "violation_of",
]

# A traceback names the one module that has them all.
for _error in (RummyError, CardError, IllegalMeldError, DefinitionError, DefinitionTypeError):
    _error.__module__ = __name__


class ActionError(ReadingError):
    """Text that is no action, or a seat that does not exist."""


class SetupError(RummyError):
    """A game that cannot start: a wrong number of players, or an impossible position."""


class ScorePadError(ReadingError):
    """What does not fit a score pad, such as a round after the match is over."""


class BudgetError(RummyError):
    """An answer that has to be exact was not reached within the search budget."""


class RecordError(RummyError):
    """A record that cannot be read or replayed. `move` is the first move that differs, if any."""

    def __init__(self, message: str, move: int | None = None) -> None:
        super().__init__(message)
        self.move = move


class IllegalActionError(RuleError):
    """A move that the rules refuse. Its `violation` has the reason."""
