"""A property that does not hold, and how to see that again."""

from collections.abc import Iterator
from contextlib import contextmanager

from rummykit.play import Game


class ConformanceError(AssertionError):
    """A broken property.

    `broken` is its name, `detail` what went wrong, and `reproduce` the call that fails again.
    `game` is the game as it stood, if one was being played.
    """

    def __init__(
        self, broken: str, detail: str, reproduce: str = "", game: Game | None = None
    ) -> None:
        super().__init__(broken, detail, reproduce, game)
        self.broken, self.detail, self.reproduce, self.game = broken, detail, reproduce, game

    def __str__(self) -> str:
        where = f"\nIn {self.game!r}, which is this error's `game`." if self.game else ""
        return f"{self.broken}: {self.detail}{where}\nTo reproduce: {self.reproduce}"


@contextmanager
def raising_breaks(name: str, doing: str) -> Iterator[None]:
    """Count any error, which may come from a custom shape, against this property."""
    try:
        yield
    except ConformanceError:
        raise
    except Exception as error:
        detail = f"{doing} raised {type(error).__name__}: {error}"
        raise ConformanceError(name, detail) from error


@contextmanager
def reproduced_by(call: str) -> Iterator[None]:
    """Add the failing call to any error."""
    try:
        with raising_breaks("no-crash", "the check"):
            yield
    except ConformanceError as error:
        located = ConformanceError(error.broken, error.detail, call, error.game)
        raise located.with_traceback(error.__traceback__) from error.__cause__
