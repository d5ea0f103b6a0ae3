"""What each seat just did, in a few words that do not name the seat."""

from collections.abc import Sequence
from itertools import groupby

from rummykit.cards import Card
from rummykit.play import Event
from rummykit.play import EventCode as Code
from rummykit.text import Message

_GAINS = (Code.RECEIVED, Code.DREW, Code.TOOK, Code.CLAIMED, Code.BOUGHT)
OF_ASKING = (Code.ASKED, Code.ANSWERED)
_DEEDS_WITH_CARDS = {
    Code.TURNED_UP: "terminal.deed.turned-up",
    Code.PASSED: "terminal.deed.passed",
    Code.TOOK: "terminal.deed.took",
    Code.TOOK_CENTRE: "terminal.deed.took",
    Code.REARRANGED: "terminal.deed.rearranged",
    Code.DISCARDED: "terminal.deed.discarded",
    Code.KNOCKED: "terminal.deed.knocked",
    Code.DECLINED: "terminal.deed.declined",
    Code.ALLOWED: "terminal.deed.allowed",
    Code.CLAIMED: "terminal.deed.claimed",
    Code.BOUGHT: "terminal.deed.bought",
    Code.LAID_OUT: "terminal.deed.laid-out",
}
_PLAIN_DEEDS = {
    Code.TOOK_POT: "terminal.deed.took-pot",
    Code.DROPPED: "terminal.deed.dropped",
    Code.SKIPPED: "terminal.deed.skipped",
    Code.CALLED: "terminal.deed.called",
    Code.RESIGNED: "scene.deed.resigned",
    Code.TOOK_BACK: "scene.deed.took-back",
}
_DEEDS_WITH_NO_CARD = {
    Code.PASSED: "terminal.deed.passed-unseen",
    Code.KNOCKED: "terminal.deed.knocked-whole",
}


def not_taken_back(events: Sequence[Event]) -> list[Event]:
    """Leave out each take-back, and the events that it undid."""
    gone: set[int] = set()
    for event in events:
        if event.code is Code.TOOK_BACK:
            gone.update([event.number, *event.params["undone"]])
    return [event for event in events if event.number not in gone]


def just_gained(events: Sequence[Event], seat: int | None) -> list[Card]:
    """Return the cards that came into a seat's hand since it last let one go."""
    gained: list[Card] = []
    for event in reversed(events):
        is_own = event.code is Code.RECEIVED or event.seat == seat
        if is_own and event.code in _GAINS:
            gained += event.cards
        elif is_own or gained:
            break
    return gained


def turns_in(events: Sequence[Event]) -> list[tuple[int | None, list[Event]]]:
    """Split what the seats did into unbroken runs by one seat. An answer is secret, so no deed."""
    deeds = (event for event in events if event.seat is not None and event.code not in OF_ASKING)
    return [(seat, list(turn)) for seat, turn in groupby(deeds, lambda event: event.seat)]


def deeds_in(events: Sequence[Event]) -> list[Message]:
    """Name only the cards that were played, since the melds that they made are on the screen."""
    deeds = []
    opening = _opening_melds(events)
    rest = [e for e in events if e not in opening[1:] and e.code is not Code.OPENED]
    for code, alike in groupby(rest, lambda e: Code.OPENED if e in opening else e.code):
        group = list(alike)
        if code is Code.OPENED:
            melds = [event.params["meld"] for event in opening]
            deeds.append(Message("terminal.deed.opened", melds=melds))
        elif code is Code.ADDED:
            cards = [card for event in group for card in event.cards]
            deeds.append(Message("terminal.deed.added", cards=cards))
            if freed := [card for event in group for card in event.params["freed"]]:
                deeds.append(Message("terminal.deed.freed", cards=freed))
        elif code is Code.DREW:
            deeds.append(_draws(group))
        else:
            deeds += map(_deed, group)
    return deeds


def _opening_melds(events: Sequence[Event]) -> list[Event]:
    """Return the melds that a seat opened with, if it opened in these events."""
    codes = [event.code for event in events]
    if Code.OPENED not in codes:
        return []
    return [event for event in events[: codes.index(Code.OPENED)] if event.code is Code.MELDED]


def _draws(events: Sequence[Event]) -> Message:
    if cards := [card for event in events for card in event.cards]:
        return Message("terminal.deed.drew", cards=cards)
    return Message("terminal.deed.drew-unseen", count=len(events))


def _deed(event: Event) -> Message:
    """Tell what a seat did, without naming the seat."""
    match event.code:
        case code if code in _PLAIN_DEEDS:
            return Message(_PLAIN_DEEDS[code])
        case code if code in _DEEDS_WITH_NO_CARD and not event.cards:
            return Message(_DEEDS_WITH_NO_CARD[code])
        case Code.DECLINED if event.id == "event.declined.to-play":
            return Message("terminal.deed.declined-to-play")
        case Code.DECLINED if not event.cards:
            is_out = event.id == "event.declined.rejoin"
            return Message("terminal.deed.stayed-out" if is_out else "terminal.deed.declined-empty")
        case Code.TOOK if event.id == "event.took.part":
            return Message("terminal.deed.took-part", count=event.params["count"])
        case Code.TOOK if event.params["count"] > 1:
            return Message("terminal.deed.took-pile", count=event.params["count"])
        case Code.MELDED:
            return Message("terminal.deed.melded", meld=event.params["meld"])
        case Code.FORCED:
            return Message("terminal.deed.forced", cards=event.cards, seat=event.params["on"])
        case Code.REJOINED:
            return Message("terminal.deed.rejoined", total=event.params["total"])
    return Message(_DEEDS_WITH_CARDS[event.code], cards=event.cards)
