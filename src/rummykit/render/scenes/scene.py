"""A view put into words for a screen. Only what the seat is given is read, so nothing leaks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import Literal

from rummykit.errors import RummyError
from rummykit.json_types.scenes import (
    SceneDict,
    SceneHandCard,
    SceneLogEntry,
    SceneOffer,
    SceneScore,
    SceneSeat,
    SceneSheet,
    SceneSide,
)
from rummykit.languages import Language, language_of
from rummykit.play import Event, EventCode, RoundResult, Selection, View
from rummykit.render.deeds import OF_ASKING, deeds_in, just_gained, not_taken_back, turns_in
from rummykit.render.names import progress
from rummykit.render.pictures.views import notes_on
from rummykit.render.scenes.cards import CardsInSight, without_codes
from rummykit.render.scenes.prompts import labels, prompt
from rummykit.render.scenes.titles import game_title
from rummykit.text import Message

_LOG_ENTRIES = 30


def scene(
    view: View,
    selection: Selection | None = None,
    *,
    events: Sequence[Event] = (),
    names: Sequence[str] | None = None,
    sort: Literal["suit", "rank"] = "suit",
    language: Language | str | None = None,
) -> SceneDict:
    """Return all that a screen shows one seat, as JSON data, so that it needs no rule or word.

    The `selection` is this view's, and by default of no cards. The seat's own `events` give
    the log and each player's last turn. `names` has one for each seat.
    """
    if not isinstance(view, View):
        raise TypeError(f"Expected a View, not {type(view).__name__}.")
    if selection is not None:
        _check_selection(view, selection)
    if not all(isinstance(event, Event) for event in events):
        raise TypeError("Expected Event values, from game.events(seat).")
    language = without_codes(language_of(language).for_variant(view.rules), view.rules.deck)
    seats = range(len(view.hand_sizes))
    if names is None:
        names = [language.say(Message("scene.seat", seat=seat)) for seat in seats]
    elif isinstance(names, str) or len(names) != len(seats):
        raise RummyError(f"Expected a name for each of the {len(seats)} seats.")
    if selection is None and view.seat is not None:
        selection = view.select()
    sight, recent = CardsInSight(view, names, language), _this_round(events)
    refusal = selection.violation if selection and view.seat in view.to_act else None
    return {
        "title": game_title(view.rules, language=language),
        "progress": language.say(Message("scene.progress", facts=list(progress(view)))),
        "seat": view.seat,
        "seats": list(_seats(sight, recent)),
        "sides": list(_sides(sight)),
        "stacks": list(sight.stacks()),
        "tables": list(sight.tables(selection)),
        "hand": list(_hand(sight, selection, recent, sort)) if selection else [],
        "prompt": sight.say(prompt(view, selection, names)),
        "notes": [language.say(note) for note in notes_on(view)],
        "refusal": language.say(refusal) if refusal else None,
        "offers": list(_offers(sight, selection)) if selection else [],
        "log": _log(sight, events),
        "sheet": _sheet(sight, view.results[-1]) if view.results else None,
        "is_over": bool(view.winners),
    }


def _check_selection(view: View, selection: Selection) -> None:
    """Refuse another view's selection, as the hand that a scene shows is the selection's."""
    if not isinstance(selection, Selection):
        raise TypeError(f"Expected a Selection, from view.select, not {type(selection).__name__}.")
    hand = view.select(staged=selection.staged).hand if selection.staged else view.hand
    if selection.hand != hand:
        raise RummyError("This selection is of another hand than the view's.")


def _this_round(events: Sequence[Event]) -> list[Event]:
    """Return the events since the deal, less those of moves that were taken back."""
    backwards = takewhile(lambda event: event.code is not EventCode.ROUND_STARTED, reversed(events))
    return not_taken_back([*backwards][::-1])


def _log(sight: CardsInSight, events: Sequence[Event]) -> list[SceneLogEntry]:
    entries: list[tuple[int | None, list[Event]]] = []
    told = (event for event in events if event.code not in OF_ASKING)
    for seat, run in groupby(told, lambda event: event.seat):
        if seat is None:
            entries += [(None, [event]) for event in run]
        else:
            entries.append((seat, list(run)))
    return [
        {"seat": seat, "text": sight.say(run[0]) if seat is None else _deeds(sight, run)}
        for seat, run in entries[-_LOG_ENTRIES:]
    ]


def _deeds(sight: CardsInSight, turn: Sequence[Event]) -> str:
    return sight.say(Message("scene.deeds", deeds=deeds_in(turn)))


def _seats(sight: CardsInSight, events: Sequence[Event]) -> Iterator[SceneSeat]:
    view, last_turns = sight.view, dict(turns_in(events))
    for seat, count in enumerate(view.hand_sizes):
        holding = Message("scene.holding", count=count)
        yield {
            "name": sight.names[seat],
            "side": next(side for side, seats in enumerate(view.sides) if seat in seats),
            "is_to_act": seat in view.to_act,
            "holding": sight.say(
                holding if seat in view.seats_in else Message("terminal.seat.out")
            ),
            "last_turn": _deeds(sight, last_turns[seat]) if seat in last_turns else "",
        }


def _sides(sight: CardsInSight) -> Iterator[SceneSide]:
    view = sight.view
    for side, seats in enumerate(view.sides):
        notes = list(sight.notes_on_side(side))
        yield {"name": sight.name_of(seats), "total": view.totals[side], "notes": notes}


def _hand(
    sight: CardsInSight, selection: Selection, events: Sequence[Event], by: Literal["suit", "rank"]
) -> Iterator[SceneHandCard]:
    new = Counter(just_gained(events, sight.view.seat))
    for card in sight.view.rules.sort(selection.hand, by=by):
        yield {
            "card": str(card),
            "name": sight.card(card)["name"],
            "is_next": card in selection.next_cards,
            "is_new": new[card] > 0,
        }
        new[card] -= 1


def _offers(sight: CardsInSight, selection: Selection) -> Iterator[SceneOffer]:
    worded = labels(sight.view, selection, sight.names)
    for offer, label in zip(selection.offers, worded, strict=True):
        yield {
            "label": sight.say(label),
            "action": str(offer.action),
            "is_whole": offer.owed is None,
            "uses_selection": bool(offer.cards),
            "target": offer.target,
            "place": offer.place,
        }


def _sheet(sight: CardsInSight, result: RoundResult) -> SceneSheet:
    say = sight.language.say
    scores: list[SceneScore] = [
        {
            "name": sight.name_of(seats),
            "lines": [{"text": say(item), "points": item.points} for item in score.items],
            "points": score.total,
        }
        for seats, score in zip(sight.view.sides, result.scores, strict=True)
    ]
    hands = [hand for hand in map(sight.hand, result.hands) if hand["melds"]]
    return {"number": result.number, "heading": say(result), "scores": scores, "hands": hands}
