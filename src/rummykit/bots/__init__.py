"""Computer players, hints, and simulated matches between players."""

from rummykit.bots.hints import Hint, HintCode
from rummykit.bots.players import Bot, bot_names, get_bot, hint
from rummykit.bots.quiet import quiet_move
from rummykit.bots.report import BotResult, Rate, Simulation
from rummykit.bots.simulation import simulate

__all__ = [
    "Bot",
    "BotResult",
    "Hint",
    "HintCode",
    "Rate",
    "Simulation",
    "bot_names",
    "get_bot",
    "hint",
    "quiet_move",
    "simulate",
]
