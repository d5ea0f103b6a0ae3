"""Computer players, hints, and simulated matches between players."""

from rummykit.bots.players import Bot, bot_names, get_bot, hint
from rummykit.bots.report import Simulation
from rummykit.bots.simulation import simulate
from rummykit.bots.situation import Hint

__all__ = ["Bot", "Hint", "Simulation", "bot_names", "get_bot", "hint", "simulate"]
