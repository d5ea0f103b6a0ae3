"""`Game`, actions, views, records and the turn models."""

from rummykit.play.actions import Action, ActionKind
from rummykit.play.events import Event, EventCode
from rummykit.play.game import Game, Move, SeatView, View
from rummykit.play.pads.ledger import PadRound
from rummykit.play.phases import Ending, Phase
from rummykit.play.record import Record
from rummykit.play.records.format import RecordedMove, RecordedResult, RecordedRound
from rummykit.play.results import RoundResult
from rummykit.play.score_pad import ScorePad
from rummykit.play.selecting.selection import Offer, Selection

__all__ = [
    "Action",
    "ActionKind",
    "Ending",
    "Event",
    "EventCode",
    "Game",
    "Move",
    "Offer",
    "PadRound",
    "Phase",
    "Record",
    "RecordedMove",
    "RecordedResult",
    "RecordedRound",
    "RoundResult",
    "ScorePad",
    "SeatView",
    "Selection",
    "View",
]
