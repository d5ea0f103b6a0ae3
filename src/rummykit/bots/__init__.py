"""Computer players, hints, and simulated matches between players."""

from rummykit.bots.players import Bot, bot_names, get_bot, hint
from rummykit.bots.report import BotResult, Rate, Simulation
from rummykit.bots.simulation import simulate
from rummykit.bots.situation import Hint

__all__ = [
    "Bot",
    "BotResult",
    "Hint",
    "Rate",
    "Simulation",
    "bot_names",
    "get_bot",
    "hint",
    "simulate",
]
