"""Events, made on demand by playing each move again, so that a match does not store them."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any

from rummykit.melds import Layout, MeldJudge
from rummykit.play.events import Event, EventCode
from rummykit.play.results import summary_of
from rummykit.play.round.draft import Happening
from rummykit.play.round.rules import RoundRules
from rummykit.play.round.standing import Standing
from rummykit.play.turns.moment import Moment, TakeBack
from rummykit.text import as_data
from rummykit.text.catalogue import code_of, entries


def events_since(last: Moment, viewer: int | None, since: int) -> tuple[Event, ...]:
    """Return the events from a number on, visiting only the moves that have them."""
    uncounted = list(takewhile(lambda moment: moment.event_count is None, last.history()))
    for moment in reversed(uncounted):
        moment.event_count = _events_before(moment) + len(list(_happenings(moment)))
    wanted = list(takewhile(lambda moment: (moment.event_count or 0) > since, last.history()))
    events = []
    for moment in reversed(wanted):
        for number, (rules, happening) in enumerate(_happenings(moment), _events_before(moment)):
            if number >= since:
                events.append(_as_seen(happening, viewer, number, rules.judge))
    return tuple(events)


def _events_before(moment: Moment) -> int:
    return (moment.previous.event_count or 0) if moment.previous else 0


def _happenings(moment: Moment) -> Iterator[tuple[RoundRules, Happening]]:
    """Yield what led to a moment, each with the rules of its own round."""
    if isinstance(moment, TakeBack):
        yield moment.round.model.rules, _taking_back(moment.undone)
    elif moment.previous and moment.attempt:
        rules = moment.previous.round.model.rules
        yield from _under(rules, moment.previous.tried(moment.attempt).happenings)
        if moment.standing and moment.ended_a_round:
            yield from _under(rules, _ending(moment.standing, rules))
    for round in moment.unplayed:
        rules = round.model.rules
        yield from _under(rules, (*round.first_happenings, *_ending(round.standing, rules)))
    rules, standing = moment.round.model.rules, moment.round.standing
    if standing.winners:
        seats = sorted(seat for side in standing.winners for seat in rules.sides[side])
        won = {"winners": standing.winners, "totals": standing.totals, "seats": seats}
        yield rules, Happening("event.match-ended", params=won)
    elif moment.began_a_round:
        yield from _under(rules, moment.round.first_happenings)


def _taking_back(undone: Moment) -> Happening:
    assert undone.attempt
    numbers = tuple(range(_events_before(undone), undone.event_count or 0))
    return Happening("event.took-back", undone.attempt.seat, params={"undone": numbers})


def _under(
    rules: RoundRules, happenings: Iterable[Happening]
) -> Iterator[tuple[RoundRules, Happening]]:
    return ((rules, happening) for happening in happenings)


def _ending(standing: Standing, rules: RoundRules) -> Iterator[Happening]:
    result = standing.results[-1]
    params = {"result": result.to_dict(), "summary": summary_of(result)}
    yield Happening("event.round-ended", params=params)
    # Without re-entry there is no such event, so that stored event numbers stay as they were.
    if rules.play.match.reentries:
        for side in standing.put_out:
            yield Happening("event.put-out", params={"side": side, "seats": rules.sides[side]})


def _as_seen(happening: Happening, viewer: int | None, number: int, judge: MeldJudge) -> Event:
    ids = happening.cards if viewer is None else happening.secrets.get(viewer, happening.cards)
    id = happening.blind_id if happening.blind_id and not ids else happening.id
    cards = judge.index.to_cards(ids)
    params = {name: _with_melds(value, judge) for name, value in happening.params.items()}
    # The sentence is made from the params alone, so they repeat what it names of the event.
    for name, value in (("seat", happening.seat), ("cards", cards)):
        if name in entries("event")[id].params:
            params[name] = value
    return Event(number, EventCode(code_of(id)), happening.seat, id, cards, as_data(params))


def _with_melds(value: Any, judge: MeldJudge) -> Any:
    if isinstance(value, Layout):
        return judge.to_meld(value)
    if isinstance(value, tuple):
        return [_with_melds(item, judge) for item in value]
    return value
