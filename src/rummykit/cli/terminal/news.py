"""What each seat just did, from the events that the player saw."""

from collections.abc import Sequence

import attrs

import rummykit as rk
from rummykit.cli.terminal.host import SEAT
from rummykit.render.deeds import OF_ASKING, deeds_in, just_gained, turns_in
from rummykit.text import Message

Code = rk.EventCode

_BY_NO_SEAT = (Code.CUT, Code.RECEIVED, Code.RESTOCKED)


@attrs.frozen
class News:
    """A round's `events`. Those numbered from `since` came after the player's last decision."""

    events: Sequence[rk.Event]
    since: int

    def by_seat(self) -> dict[int | None, Message]:
        """Tell each seat's deeds in a line. The player's are their last turn, and any declines."""
        deeds: dict[int | None, list[rk.Event]] = {}
        for seat, turn in turns_in(self._latest()):
            before = deeds.get(seat, [])
            if seat == SEAT:
                before = [e for e in before if e.code is Code.DECLINED and e.number >= self.since]
            deeds[seat] = before + turn
        return {
            seat: Message("terminal.deeds", deeds=deeds_in(done)) for seat, done in deeds.items()
        }

    def by_no_seat(self) -> list[rk.Event]:
        """Tell what happened that was no seat's doing."""
        return [event for event in self._latest() if event.code in _BY_NO_SEAT]

    def just_gained(self) -> list[rk.Card]:
        """Return the cards that came into the player's hand since they last let one go."""
        return just_gained(self._latest(), SEAT)

    def _latest(self) -> list[rk.Event]:
        """Return the player's own last turn, every seat's since, and the turn in progress."""
        own = [turn[0].number for seat, turn in turns_in(self.events)[:-1] if seat == SEAT]
        start = min(own[-1], self.since) if own else 0
        return [e for e in self.events if e.number >= start and e.code not in OF_ASKING]


def last_turn(events: Sequence[rk.Event]) -> Message | None:
    """Tell the last turn in a sentence, if there has been one."""
    turns = turns_in(events)
    if not turns:
        return None
    seat, turn = turns[-1]
    if seat == SEAT:
        return Message("terminal.last-turn.yours", seat=seat, deeds=deeds_in(turn))
    return Message("terminal.last-turn.theirs", seat=seat, deeds=deeds_in(turn))
