"""Nothing that a seat is shown depends on what is hidden from it.

The hidden cards are really moved, to make a twin of the game. The seat must not be able to tell
the two apart, either now or after the same move is played in both.
"""

import json
from random import Random

from rummykit.errors import IllegalActionError
from rummykit.play import Action, ActionKind, Event, EventCode, Game, Phase
from rummykit.play.game import moment_of
from rummykit.play.round.state import seat_after
from rummykit.testing.conformance.failures import ConformanceError
from rummykit.testing.conformance.pickles import ViewPickler
from rummykit.testing.conformance.twins import Twins, restarted
from rummykit.testing.conformance.witness import Witness, name_of


def check_secrecy(game: Game, actor: int, action: Action, witness: Witness, rng: Random) -> None:
    """Check what the witness's seat is shown, now and after the actor's move."""
    moment, seat = moment_of(game), witness.seat
    real = restarted(game, moment.state, moment.setup.seed)
    _compare(real, Twins(real, witness, rng).now(), seat, "")
    after = real.play(actor, action)
    if moment_of(after).standing:  # The round is over, and the hands have been shown.
        return
    _check_closed_pile(after, seat)
    events = after.events(seat, since=len(moment_of(real).round.first_happenings))
    if _draws_from_a_new_stock(events):
        return  # The twin's new stock is in another order.
    twin, its_action = Twins(real, witness, rng).before(actor, action, events), action
    if _is_secret(real, actor, action, seat):
        others = [each for each in twin.legal_actions(actor) if each != action]
        its_action = rng.choice(others or [action])
    try:
        twin = twin.play(actor, its_action)
    except IllegalActionError:
        return  # A knock, say, needs the cards that were really held.
    if len(twin.results) == len(real.results):
        _compare(after, twin, seat, f" after seat {actor}'s '{action}'")


def _draws_from_a_new_stock(events: tuple[Event, ...]) -> bool:
    codes = [event.code for event in events]
    restocked = EventCode.RESTOCKED
    return restocked in codes and EventCode.DREW in codes[codes.index(restocked) :]


def _is_secret(game: Game, actor: int, action: Action, seat: int | None) -> bool:
    """Whether the seat must not learn which move the actor chose."""
    state = moment_of(game).state
    if action.kind is ActionKind.RESIGN:
        return False
    if action.kind is ActionKind.PASS:
        return seat not in (actor, seat_after(state.seats, actor))
    return state.phase is Phase.CLAIM and seat != actor and len(game.to_act) > 1


def _check_closed_pile(game: Game, seat: int | None) -> None:
    """Its buried cards were seen, so a twin leaves them be. Still, they are not shown again."""
    rules = moment_of(game).round.model.rules
    if not rules.facts.pile_is_closed:
        return
    if game.view(seat).pile != rules.index.to_cards(moment_of(game).state.pile[-1:]):
        detail = f"{name_of(seat)}'s view does not show just the top of the closed pile."
        raise ConformanceError("view-hides-cards", detail)
    hooks, state = moment_of(game).round.model.hooks, game.view(seat).to_dict()["state"]
    told = rules.index.read([card for card in state["buried"] if card])
    if any(state["memory"]["held"]) or not hooks.crosswise.issuperset(told):
        detail = f"{name_of(seat)}'s view as JSON names cards that the closed pile buried."
        raise ConformanceError("view-hides-cards", detail)
    for event in game.events(seat):
        if event.code is EventCode.TOOK and event.seat != seat and len(event.cards) > 1:
            detail = f"{name_of(seat)} is shown the closed pile that seat {event.seat} took."
            raise ConformanceError("events-hide-cards", detail)


def _compare(real: Game, twin: Game, seat: int | None, when: str) -> None:
    view, other, whose = real.view(seat), twin.view(seat), f"{name_of(seat)}'s"
    data, other_data = view.to_dict(memory=True), other.to_dict(memory=True)
    if view != other or json.dumps(data) != json.dumps(other_data):
        changed = [key for key, value in data.items() if value != other_data.get(key)]
        fields = ", ".join(changed) or "its state"
        detail = f"{whose} view{when} changes with what is hidden, in {fields}."
        raise ConformanceError("view-hides-cards", detail)
    pickler = ViewPickler()
    if pickler.dumps(view) != pickler.dumps(other):
        detail = f"{whose} pickled view{when} changes with what is hidden."
        raise ConformanceError("view-hides-cards", detail)
    if seat is not None and real.legal_actions(seat) != twin.legal_actions(seat):
        detail = f"{whose} legal actions{when} change with what is hidden."
        raise ConformanceError("view-hides-cards", detail)
    events, other_events = real.events(seat), twin.events(seat)
    if events != other_events:
        shown = [event.to_dict() for event in events if event not in other_events]
        detail = f"{whose} events{when} change with what is hidden: {shown}"
        raise ConformanceError("events-hide-cards", detail)
