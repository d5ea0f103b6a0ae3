"""Bots in the environment's seats, and a policy as a bot outside it."""

from collections.abc import Callable, Mapping
from hashlib import shake_256
from typing import SupportsIndex, TypeAlias

import attrs

from rummykit.arguments import checked_seat
from rummykit.bots.players import Bot, get_bot, known_name
from rummykit.errors import ActionError, SetupError
from rummykit.play import Action, View
from rummykit.rl.choices import Spelling
from rummykit.rl.observations import Observation, Observer
from rummykit.text.wording import quoted

Player: TypeAlias = str | Bot | Callable[[int], Bot]
"""A shipped bot's name, a bot, or a function from a seed to a bot."""

_ABOUT_FUNCTIONS = (
    "A function in bots is given a seed, and returns a bot. For a policy, give env.as_bot(policy)."
)


def seed_for(seed: int, purpose: str) -> int:
    """Return a seed that follows from another, and tells nothing of it."""
    return int.from_bytes(shake_256(f"rummykit/rl/{seed}/{purpose}".encode()).digest(16))


def checked_bots(bots: Mapping[int, Player], seats: int) -> dict[int, Player]:
    """Return the player for each seat that is no agent's."""
    if not isinstance(bots, Mapping):
        raise TypeError(f"Expected bots by seat, such as {{1: 'greedy'}}, not {quoted(bots)}.")
    players = {
        checked_seat(seat, seats, "the number of a seat", SetupError): _checked_player(player)
        for seat, player in bots.items()
    }
    if len(players) == seats:
        raise SetupError("Every seat has a bot. Leave one for an agent, or use simulate.")
    return players


def _checked_player(player: Player) -> Player:
    if isinstance(player, str):
        return known_name(player)
    if not isinstance(player, Bot) and not callable(player):
        expected = "a bot, its name, or a function from a seed to a bot"
        raise TypeError(f"Expected {expected}, not {quoted(player)}.")
    return player


def bot_for(player: Player, seed: int) -> Bot:
    """Return the bot for one episode."""
    if isinstance(player, str):
        return get_bot(player, seed=seed)
    # A bot's class has `choose` too.
    if isinstance(player, Bot) and not isinstance(player, type):
        return player
    try:
        bot = player(seed)
    except Exception as error:
        error.add_note(_ABOUT_FUNCTIONS)
        raise
    if not isinstance(bot, Bot):
        returned = f"{quoted(player)} returned {type(bot).__name__}, which has no choose."
        raise TypeError(f"{returned} {_ABOUT_FUNCTIONS}")
    return bot


@attrs.frozen(repr=False)
class PolicyBot:
    """Spells each move as an agent would, by asking a function for one choice after another."""

    _observer: Observer
    _policy: Callable[[Observation], SupportsIndex]

    def choose(self, view: View) -> Action:
        """Return one of the view's legal actions. Raises `ActionError` if it has none."""
        self._observer.extent.check_rules(view)
        if not view.legal_actions():
            raise ActionError("This view has no move to make.")
        spelling = Spelling(self._observer.choices, view)
        while spelling.open:
            spelling.choose(spelling.checked(self._policy(self._observer.observe(view, spelling))))
        return spelling.move
