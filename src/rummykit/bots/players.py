"""What a bot is, the shipped ones by name, and hints."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

import attrs

from rummykit.bots.decision import Decision
from rummykit.bots.expert import decide as decide_expertly
from rummykit.bots.greedy import decide as decide_greedily
from rummykit.bots.hints import Hint
from rummykit.definition.paths import folded
from rummykit.errors import SetupError
from rummykit.exceptions import with_reason
from rummykit.play import Action, SeatView, View
from rummykit.play.round.shuffler import checked_seed
from rummykit.spelling import meant_names
from rummykit.text import Message
from rummykit.text.wording import cut_short


@runtime_checkable
class Bot(Protocol):
    """A computer player: any object with this method."""

    # With `Any`, a bot may ask for a `SeatView`, and a caller may still pass any `View`.
    def choose(self, view: SeatView | Any) -> Action | str:
        """Return a legal move, or its text, for the seat whose view this is."""


if TYPE_CHECKING:

    class _ActionBot(Protocol):
        """A bot whose move needs no narrowing. With `Any`, its variable can still hold any bot."""

        def choose(self, view: SeatView | Any) -> Action | Any: ...

else:
    _ActionBot = Bot


_STRATEGIES: dict[str, Callable[[Decision], Action]] = {
    "random": lambda at: at.actions[0],
    "greedy": lambda at: decide_greedily(at).action,
    "expert": lambda at: decide_expertly(at).action,
}


@attrs.frozen(repr=False)
class _ShippedBot:
    """It remembers nothing, so one bot can serve any seats, games and threads."""

    name: str
    _seed: int

    def choose(self, view: View) -> Action:
        """Return one of the view's legal actions. Raises `ActionError` if it has none."""
        at = Decision(view, self._seed)
        return at.actions[0] if len(at.actions) == 1 else _STRATEGIES[self.name](at)

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"


def bot_names() -> tuple[str, ...]:
    """Return the names that `get_bot` knows, weakest first."""
    return tuple(_STRATEGIES)


def known_name(name: str) -> str:
    """Return a shipped bot's name as it is spelt here, or raise `SetupError`."""
    if not isinstance(name, str):
        raise TypeError(f"Expected the name of a bot, not {type(name).__name__}.")
    if folded(name) not in _STRATEGIES:
        meant = meant_names(name, _STRATEGIES)
        id = "answer.setup.no-bot.slip" if meant else "answer.setup.no-bot"
        reason = Message(id, text=cut_short(name), values=meant or list(_STRATEGIES))
        raise with_reason(SetupError(reason.message), reason)
    return folded(name)


def get_bot(name: str, *, seed: int | None = None) -> _ActionBot:
    """Return a shipped bot, whose moves depend only on its seed and the view.

    With no seed it gets a secret one. Raises `SetupError` for an unknown name.
    """
    return _ShippedBot(known_name(name), checked_seed(seed))


def hint(view: View) -> Hint:
    """Return the expert's move and a reason. Raises `ActionError` if the seat is not to act."""
    return decide_expertly(Decision(view, 0))
