"""Rules for the rummy family: check melds, keep score, solve hands and play whole matches.

>>> import rummykit as rk
>>> rk.get_variant("buraco-closed").check_meld("8H 5H 6H 2C")
<Verdict legal: 5H 6H 2C=7H 8H>
"""

from importlib import import_module
from typing import TYPE_CHECKING

from rummykit.cards import JOKER, Card, Deck, Pin, Suit
from rummykit.definition import (
    ByOpenings,
    ByPlayers,
    ByRound,
    ByTotal,
    Call,
    CentreCard,
    Choice,
    Claims,
    Condition,
    Deal,
    DealtWin,
    Discarding,
    DrawDiscard,
    Drawing,
    Drop,
    EmptyHand,
    Freeze,
    Knock,
    Match,
    MeldAll,
    OneMove,
    Opening,
    Option,
    Players,
    Pots,
    Situation,
    Stock,
    Table,
    Variant,
    WinningHand,
)
from rummykit.errors import (
    ActionError,
    BudgetError,
    CardError,
    DefinitionError,
    Fault,
    IllegalActionError,
    IllegalMeldError,
    RecordError,
    RummyError,
    ScorePadError,
    SetupError,
    Verdict,
    Violation,
    ViolationCode,
)
from rummykit.melds import (
    AllWild,
    Flush,
    Meld,
    MeldRules,
    Need,
    Requirement,
    Run,
    Set,
    Shape,
    Wilds,
)
from rummykit.saying import say
from rummykit.scoring import (
    Award,
    Bonus,
    Collect,
    Difference,
    HandPayment,
    Line,
    Lines,
    MeldPoints,
    Penalties,
    RoundEnd,
    Score,
    ScoreCode,
    ScoreItem,
    ScoreRule,
    Scoring,
    ShownHand,
    Stakes,
    When,
)
from rummykit.variants import get_variant, variant_names

if TYPE_CHECKING:
    from rummykit.bots import (
        Bot,
        BotResult,
        Hint,
        HintCode,
        Rate,
        Simulation,
        bot_names,
        get_bot,
        hint,
        quiet_move,
        simulate,
    )
    from rummykit.files import export_variant, load_variant, parse_variant
    from rummykit.languages import Language, get_language, language_names
    from rummykit.play import (
        Action,
        ActionKind,
        Ending,
        Event,
        EventCode,
        Game,
        Move,
        Offer,
        PadRound,
        Phase,
        Record,
        RecordedMove,
        RecordedResult,
        RecordedRound,
        RoundResult,
        ScorePad,
        SeatView,
        Selection,
        View,
    )
    from rummykit.schemas import json_schema, schema_names
    from rummykit.solver import Addition, Arrangement, Rearrangement
else:

    def __getattr__(name: str) -> object:
        # Checking a meld should not wait for the engine, the bots or the file readers to load.
        if name in __all__:
            layers = ["solver", "files", "play", "bots"]
            if "language" in name.lower():
                layers = ["languages"]
            elif "schema" in name:
                layers = ["schemas"]
            for layer in layers:
                module = import_module(f"rummykit.{layer}")
                if name in module.__all__:
                    globals()[name] = getattr(module, name)
                    return globals()[name]
        raise AttributeError(f"module 'rummykit' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


__version__ = "0.1.0"

__all__ = [
    "JOKER",
    "Action",
    "ActionError",
    "ActionKind",
    "Addition",
    "AllWild",
    "Arrangement",
    "Award",
    "Bonus",
    "Bot",
    "BotResult",
    "BudgetError",
    "ByOpenings",
    "ByPlayers",
    "ByRound",
    "ByTotal",
    "Call",
    "Card",
    "CardError",
    "CentreCard",
    "Choice",
    "Claims",
    "Collect",
    "Condition",
    "Deal",
    "DealtWin",
    "Deck",
    "DefinitionError",
    "Difference",
    "Discarding",
    "DrawDiscard",
    "Drawing",
    "Drop",
    "EmptyHand",
    "Ending",
    "Event",
    "EventCode",
    "Fault",
    "Flush",
    "Freeze",
    "Game",
    "HandPayment",
    "Hint",
    "HintCode",
    "IllegalActionError",
    "IllegalMeldError",
    "Knock",
    "Language",
    "Line",
    "Lines",
    "Match",
    "Meld",
    "MeldAll",
    "MeldPoints",
    "MeldRules",
    "Move",
    "Need",
    "Offer",
    "OneMove",
    "Opening",
    "Option",
    "PadRound",
    "Penalties",
    "Phase",
    "Pin",
    "Players",
    "Pots",
    "Rate",
    "Rearrangement",
    "Record",
    "RecordError",
    "RecordedMove",
    "RecordedResult",
    "RecordedRound",
    "Requirement",
    "RoundEnd",
    "RoundResult",
    "RummyError",
    "Run",
    "Score",
    "ScoreCode",
    "ScoreItem",
    "ScorePad",
    "ScorePadError",
    "ScoreRule",
    "Scoring",
    "SeatView",
    "Selection",
    "Set",
    "SetupError",
    "Shape",
    "ShownHand",
    "Simulation",
    "Situation",
    "Stakes",
    "Stock",
    "Suit",
    "Table",
    "Variant",
    "Verdict",
    "View",
    "Violation",
    "ViolationCode",
    "When",
    "Wilds",
    "WinningHand",
    "bot_names",
    "export_variant",
    "get_bot",
    "get_language",
    "get_variant",
    "hint",
    "json_schema",
    "language_names",
    "load_variant",
    "parse_variant",
    "quiet_move",
    "say",
    "schema_names",
    "simulate",
    "variant_names",
]
