"""Refusing a view's data whose keys are each well formed, but do not fit together."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from rummykit.cards import Ids
from rummykit.play.blocks.memory import Memory
from rummykit.play.phases import Phase
from rummykit.play.round.datum import Datum
from rummykit.play.round.standing import Standing
from rummykit.play.round.state import HIDDEN, State, swapped
from rummykit.play.turns.model import TurnModel
from rummykit.play.turns.sight import known_to
from rummykit.play.view import BaseView, seen_in
from rummykit.play.view_data.writing import write_view

_NOT_COMPARED = ("hand", "last_result", "final_sheet")
"""A client may have sorted its hand, and the others' English may be another release's."""


def check_state(view: Datum, model: TurnModel, seen: State, standing: Standing) -> None:
    """Raise `SetupError` unless the phase is one of the game's, and one deck has the cards."""
    is_between_rounds = seen.phase in (Phase.REJOIN, Phase.OVER)
    if seen.phase is not Phase.OVER and not model.hooks.handlers[seen.phase]:
        raise view["phase"].wrong("is not a phase of this game")
    if is_between_rounds != bool(seen.ending):
        raise view["phase"].wrong("does not agree with state.ending")
    if (seen.phase is Phase.OVER) != bool(standing.winners):
        raise view["phase"].wrong("does not agree with winners")
    if not seen.ending:
        _check_seats(view, model, seen, standing)
    _check_cards(view, model, seen)


def _check_seats(view: Datum, model: TurnModel, seen: State, standing: Standing) -> None:
    seats, to_act = set(seen.seats), model.to_act(seen)
    if len(seats) < 2 or not seats <= set(standing.seats_in(model.rules.players)):
        raise view["state"]["seats"].wrong("should be two or more seats that are in the match")
    if not to_act or not seats >= {seen.seat, *to_act}:
        raise view["to_act"].wrong("should be seats that are in the round")


def _check_cards(view: Datum, model: TurnModel, seen: State) -> None:
    index, memory = model.rules.index, seen.slice_of(Memory)
    if HIDDEN in seen.pile[memory.unseen_in(seen.pile) :]:
        raise view["state"]["buried"].wrong("lacks a card that was seen")
    cards = model.cards_in(seen)
    if len(cards) > len(index.whole_deck):
        raise view.wrong(f"has {len(cards)} cards, and the deck has {len(index.whole_deck)}")
    placed = [*cards, *_sure_in_hidden_hands(view, seen), *(mark.card for mark in memory.stock)]
    if violation := index.check_copies([card for card in placed if card != HIDDEN]):
        raise view.wrong(f"has too many of a card: {violation.message.removesuffix('.')}")


def _sure_in_hidden_hands(view: Datum, seen: State) -> Iterator[int]:
    """Yield the cards known to be in hands that are hidden. Every hand has to have its own."""
    held = seen.slice_of(Memory).held or ((),) * len(seen.hands)
    for seat, known in enumerate(known_to(seen, view["seat"].seat_or_none())):
        hand, sure = seen.hands[seat], known + held[seat]
        if len(sure) > len(hand) or (HIDDEN not in hand and not Counter(sure) <= Counter(hand)):
            raise view["known"].wrong(f"does not fit seat {seat}'s hand")
        if HIDDEN in hand:
            yield from sure


def check_agrees(view: Datum, rebuilt: BaseView) -> None:
    """Raise `SetupError` unless the view that was rebuilt gives the same data again."""
    if rebuilt.seat is None:
        _compare(view["hand"], [])
    data, given = write_view(rebuilt, memory=True), view["options"].table()
    # The same rules may come with more house rules here than there.
    data["options"] = {name: value for name, value in data["options"].items() if name in given}
    for key, value in data.items():
        if key not in _NOT_COMPARED:
            _compare(view[key], value)


def _compare(given: Datum, own: Any) -> None:
    """Keys that only the data has are passed over, as a later release may add some."""
    if given.value == own:
        return
    if isinstance(own, dict):
        for key, value in own.items():
            _compare(given[key], value)
    elif isinstance(own, list) and len(entries := given.many()) == len(own):
        for entry, value in zip(entries, own, strict=True):
            _compare(entry, value)
    else:
        raise given.wrong("does not agree with the rest of the view")


def check_moves(view: Datum, model: TurnModel, rebuilt: BaseView) -> None:
    """Moves that depend on a buried card are taken as given, if some card there gives them."""
    seen, seat = seen_in(rebuilt), view["seat"].seat()
    place = max(at for at, card in enumerate(seen.pile) if card == HIDDEN)
    unseen: Ids = tuple(model.rules.index.read(dict.fromkeys(rebuilt.unseen).keys()))
    for card in unseen:
        state = seen._replace(pile=swapped(seen.pile, place, card))
        if model.legal_actions(state, seat) == rebuilt.legal_actions():
            return
    raise view["legal_moves"].wrong("does not agree with the rest of the view")
