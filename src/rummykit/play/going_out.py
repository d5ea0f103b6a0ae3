"""What the draw-and-discard turn asks of a way of going out."""

from typing import TYPE_CHECKING, TypeAlias

from rummykit.errors import Violation
from rummykit.play.actions import Action, ActionKind
from rummykit.play.model import Handler
from rummykit.play.state import Phase, State

if TYPE_CHECKING:
    from rummykit.play.draw_discard import DrawDiscardModel

Handlers: TypeAlias = dict[Phase, dict[ActionKind, Handler]]


class GoingOut:
    """The part of a turn between the draw and the discard. By default there is none."""

    def __init__(self, model: "DrawDiscardModel") -> None:
        self.model = model

    def handlers(self) -> Handlers:
        """Return the moves that it adds to the turn."""
        return {}

    def actions(self, state: State) -> list[Action]:
        """List those moves, after the draw."""
        return []

    def closed_takes(self, state: State) -> list[Action]:
        """List the ways to take a closed pile."""
        return []

    def after_draw(self, state: State) -> State:
        """Return what follows from a card entering the hand."""
        return state

    def check_last_discard(self, state: State, card: int) -> Violation | None:
        """Refuse a discard that would empty the hand."""
        return None

    def after_discard(self, state: State, seat: int) -> State:
        """Return what follows from this seat's discard."""
        return state
