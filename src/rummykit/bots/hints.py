"""A recommended move, with its reason as a message."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

import attrs

from rummykit.frozen import FrozenMap, freeze, json_types, thaw
from rummykit.play import Action
from rummykit.text import Message, Told
from rummykit.text.catalogue import code_of


class HintCode(StrEnum):
    """Why a move is recommended. The values never change, but a release may add new ones."""

    NO_CHOICE = "no-choice"
    """The rules leave nothing else worth weighing."""
    USEFUL_CARD = "useful-card"
    """The discard, the pile or the centre card is worth taking."""
    POOR_CARD = "poor-card"
    """The discard, the pile or the centre card is better left."""
    SPARE_CARD = "spare-card"
    """The hand can do without this card."""
    SAFER_CARD = "safer-card"
    """The next player is less likely to want this card than the one that the hand would spare."""
    MELD = "meld"
    """The cards make a meld, or lengthen one."""
    OPEN = "open"
    """The move lays the side's opening."""
    BONUS = "bonus"
    """The meld earns a bonus."""
    TAKE_POT = "take-pot"
    """The move works towards the pot."""
    GO_OUT = "go-out"
    """The move goes out, or works towards that."""
    WIN_MATCH = "win-match"
    """The knock wins the whole match."""
    PLAY_ON = "play-on"
    """Waiting for gin or an undercut is worth more than a knock."""
    FORCE = "force"
    """Forcing the centre card costs an opponent a card."""
    ALLOW = "allow"
    """Forcing the centre card could help the player who gets it."""
    DROP = "drop"
    """Leaving the round is likely to cost less than playing it."""
    CALL = "call"
    """The hand's count is likely to be the lowest."""
    REJOIN = "rejoin"
    """Rejoining is the only way left to win."""
    OTHER = "other"
    """A reason in a program's own words, from ``Hint(action, reason)``."""


@attrs.frozen(repr=False)
class Hint(Told):
    """A move, and why to play it: a `code` for programs, and a `reason` for people."""

    action: Action
    id: str = attrs.field(alias="reason")
    code: HintCode = HintCode.OTHER
    params: Mapping[str, Any] = attrs.field(default=FrozenMap(), converter=freeze)

    @property
    def reason(self) -> str:
        """One sentence of English, made from `id` and `params`."""
        return self.message

    def __str__(self) -> str:
        return f"{self.action}: {self.reason}"

    def __repr__(self) -> str:
        return f"Hint(action={self.action!r}, reason={self.reason!r})"

    def to_dict(self) -> "json_types.HintDict":
        """Return the hint as JSON data."""
        return {
            "action": str(self.action),
            "reason": self.reason,
            "code": self.code.value,
            "id": self.id,
            "params": thaw(self.params),
        }


def hint_of(action: Action, id: str, /, **params: object) -> Hint:
    """Recommend a move, with this message as the reason."""
    return Hint(action, id, HintCode(code_of(id)), Message(id, **params).params)
