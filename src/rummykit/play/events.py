"""Things that happened, for a client to show or animate."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

import attrs

from rummykit.cards import Card
from rummykit.frozen import FrozenMap, freeze, json_types, thaw
from rummykit.text import Told


class EventCode(StrEnum):
    """What happened. The values never change, but a release may add new ones."""

    ROUND_STARTED = "round-started"
    """A round was dealt. A seat sees its hand. Params: `round`, `starter`."""
    CUT = "cut"
    """A card was cut. Params: `wild_rank`."""
    TURNED_UP = "turned-up"
    """The first upcard, or a fresh centre card."""
    PASSED = "passed"
    """A seat chose its card to pass, which only it sees."""
    RECEIVED = "received"
    """All have passed. A seat sees the card that it got."""
    DREW = "drew"
    """A seat drew from the stock, a card that only it sees."""
    TOOK = "took"
    """A seat took from the pile; others see only a closed pile's top. Params: `count`."""
    MELDED = "melded"
    """A new meld. Params: `number`, `meld`."""
    ADDED = "added"
    """Cards were added to a meld. Params: `number`, `meld`, `freed`."""
    TOOK_CENTRE = "took-centre"
    """A seat took the centre card. Params: `melds`, its whole new table."""
    REARRANGED = "rearranged"
    """A seat played cards and rebuilt the table. Params: `melds`, all of it; `changed`."""
    DISCARDED = "discarded"
    """A seat discarded."""
    KNOCKED = "knocked"
    """A seat discarded and knocked. Params: `melds`."""
    DECLINED = "declined"
    """A seat declined a card, or to play."""
    FORCED = "forced"
    """A seat forced the centre card. Params: `on`."""
    ALLOWED = "allowed"
    """A seat chose not to force."""
    DIED = "died"
    """The centre card went out of play."""
    DROPPED = "dropped"
    """A seat left the round."""
    TOOK_POT = "took-pot"
    """A seat took a pot, whose cards only it sees. Params: `direct`."""
    RESTOCKED = "restocked"
    """There is a new stock. Params: `source`, "pot" or "pile"."""
    OPENED = "opened"
    """A seat's melds opened for its side. Params: `side`."""
    ASKED = "asked"
    """Seats may claim the pile's top card. Params: `seats`; `to`, "go-out" or "buy"."""
    ANSWERED = "answered"
    """A seat claimed or declined, in secret."""
    CLAIMED = "claimed"
    """A seat won the discard, to go out. Params: `claimants`."""
    BOUGHT = "bought"
    """A seat bought the pile's top card. Its extra cards are draws. Params: `claimants`."""
    LAID_OUT = "laid-out"
    """A seat laid out bonus cards. Any replacements are draws."""
    SKIPPED = "skipped"
    """A seat misses its turn."""
    CALLED = "called"
    """A seat called, to have the hands compared."""
    PUT_OUT = "put-out"
    """A side's total put it out of the match, or to the question of rejoining. Params: `side`."""
    REJOINED = "rejoined"
    """A seat rejoined the match. Params: `side`, `total`."""
    RESIGNED = "resigned"
    """A seat gave up the match for its side. Params: `side`."""
    TOOK_BACK = "took-back"
    """A seat took back its last move. Params: `undone`, the numbers of that move's events."""
    ROUND_ENDED = "round-ended"
    """Params: `result`, as `RoundResult.to_dict` gives it."""
    MATCH_ENDED = "match-ended"
    """Params: `winners` and `totals`, by side."""


@attrs.frozen(repr=False)
class Event(Told):
    """Something to show or animate. All seats get the same numbers, and only the cards they saw."""

    number: int
    code: EventCode
    seat: int | None
    id: str = attrs.field(alias="message")
    cards: tuple[Card, ...] = ()
    params: Mapping[str, Any] = attrs.field(default=FrozenMap(), converter=freeze)

    def __str__(self) -> str:
        return self.message

    def __repr__(self) -> str:
        return f"<Event {self.number} {self.code}: {self.message}>"

    def to_dict(self) -> "json_types.EventDict":
        """Return the event as JSON data."""
        return {
            "number": self.number,
            "code": self.code.value,
            "seat": self.seat,
            "id": self.id,
            "message": self.message,
            "cards": [str(card) for card in self.cards],
            "params": thaw(self.params),
        }
