"""`Variant` and its parts, the parameters of play among them, and house-rule options."""

from rummykit.definition.going_out import EmptyHand, Knock, MeldAll, Pots, Table
from rummykit.definition.match import Deal, Match, Players
from rummykit.definition.options import Choice, Option
from rummykit.definition.turns import CentreCard, DrawDiscard, Drawing, Drop, Play, Stock
from rummykit.definition.variant import Variant

__all__ = [
    "CentreCard",
    "Choice",
    "Deal",
    "DrawDiscard",
    "Drawing",
    "Drop",
    "EmptyHand",
    "Knock",
    "Match",
    "MeldAll",
    "Option",
    "Play",
    "Players",
    "Pots",
    "Stock",
    "Table",
    "Variant",
]
