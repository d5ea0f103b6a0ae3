"""The type of every `to_dict()`, as a `TypedDict`.

Each whose name ends in Dict has a JSON Schema too, named for the rest: `ShownHandDict` has
``json_schema("shown-hand")``. The others are parts of those.
"""

from rummykit.json_types.actions import ActionDict, PlayedCard
from rummykit.json_types.bots import BotResultDict, HintDict, RateDict, SimulationDict
from rummykit.json_types.events import EventDict, EventParams
from rummykit.json_types.melds import (
    AdditionDict,
    ArrangementDict,
    MeldDict,
    RearrangementDict,
    VerdictDict,
)
from rummykit.json_types.messages import ErrorDict, MessageDict, ViolationDict, Wording
from rummykit.json_types.options import OptionDict
from rummykit.json_types.pads import PadRoundDict, ScorePadDict
from rummykit.json_types.scenes import (
    SceneCard,
    SceneDict,
    SceneHandCard,
    SceneLine,
    SceneLogEntry,
    SceneMeld,
    SceneOffer,
    SceneScore,
    SceneSeat,
    SceneSheet,
    SceneSide,
    SceneStack,
    SceneTable,
)
from rummykit.json_types.scores import ResultDict, ScoreDict, ScoreItemDict, ShownHandDict
from rummykit.json_types.screens import OfferDict, SelectionDict
from rummykit.json_types.sheets import RuleMessages, RuleSheetDict, SheetRule, SheetSection
from rummykit.json_types.view_state import ViewState
from rummykit.json_types.views import ViewDict

__all__ = [
    "ActionDict",
    "AdditionDict",
    "ArrangementDict",
    "BotResultDict",
    "ErrorDict",
    "EventDict",
    "EventParams",
    "HintDict",
    "MeldDict",
    "MessageDict",
    "OfferDict",
    "OptionDict",
    "PadRoundDict",
    "PlayedCard",
    "RateDict",
    "RearrangementDict",
    "ResultDict",
    "RuleMessages",
    "RuleSheetDict",
    "SceneCard",
    "SceneDict",
    "SceneHandCard",
    "SceneLine",
    "SceneLogEntry",
    "SceneMeld",
    "SceneOffer",
    "SceneScore",
    "SceneSeat",
    "SceneSheet",
    "SceneSide",
    "SceneStack",
    "SceneTable",
    "ScoreDict",
    "ScoreItemDict",
    "ScorePadDict",
    "SelectionDict",
    "SheetRule",
    "SheetSection",
    "ShownHandDict",
    "SimulationDict",
    "VerdictDict",
    "ViewDict",
    "ViewState",
    "ViolationDict",
    "Wording",
]
