"""`Game`, actions, views, records and the turn models."""

from rummykit.play.actions import Action, ActionKind
from rummykit.play.events import Event, EventCode
from rummykit.play.game import Game, Move
from rummykit.play.record import Record, RecordedMove, RecordedResult, RecordedRound
from rummykit.play.results import RoundResult
from rummykit.play.state import Ending, Phase
from rummykit.play.view import View

__all__ = [
    "Action",
    "ActionKind",
    "Ending",
    "Event",
    "EventCode",
    "Game",
    "Move",
    "Phase",
    "Record",
    "RecordedMove",
    "RecordedResult",
    "RecordedRound",
    "RoundResult",
    "View",
]
