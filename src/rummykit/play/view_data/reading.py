"""Rebuilding a view from its JSON data."""

from typing import TypeVar

import attrs

from rummykit.cards import index_of
from rummykit.definition import Variant
from rummykit.errors import ActionError, SetupError
from rummykit.play.actions import Action
from rummykit.play.phases import Ending, Phase
from rummykit.play.round.datum import Datum
from rummykit.play.round.rules_key import play_of
from rummykit.play.round.state import State, less, swapped
from rummykit.play.turns.binding import model_for
from rummykit.play.turns.model import TurnModel
from rummykit.play.turns.sight import known_to, moves_need_a_hidden_card
from rummykit.play.view import BaseView, Listing
from rummykit.play.view_data.checks import check_agrees, check_moves, check_state
from rummykit.play.view_data.rules import key_played, variant_played
from rummykit.play.view_data.standing import read_standing
from rummykit.play.view_data.writing import FORMAT

V = TypeVar("V", bound=BaseView)


def read_view(data: object, variant: Variant, kind: type[V]) -> V:
    """Return the view that some data describes. Raises `SetupError`."""
    play_of(variant)
    view = Datum(data, "", index_of(variant.deck), players=0, sides=0)
    if view["state"]["format"].number() != FORMAT:
        raise view["state"]["format"].wrong(f"is not {FORMAT}, the one that this release reads")
    variant = variant_played(view, variant)
    players = len(view["hand_sizes"].each())
    view = attrs.evolve(view, players=players, sides=len(play_of(variant).players.sides(players)))
    standing = read_standing(view, variant)
    model = model_for(key_played(view, variant, standing))
    view = attrs.evolve(view, index=model.rules.index)
    seat = view["seat"].seat_or_none()
    seen = _seen_state(view, model, seat)
    check_state(view, model, seen, standing)
    moves = None
    if seat is not None and moves_need_a_hidden_card(model, seen):
        moves = tuple(_action(move, model) for move in view["legal_moves"].many())
    rebuilt = kind(
        rules=model.rules.variants[seen.seat if seat is None else seat],
        seat=seat,
        sides=model.rules.sides,
        table_of=model.rules.table_of,
        to_act=model.to_act(seen),
        key=model.rules.key,
        seen=seen,
        standing=standing,
        moves=moves,
        listing=Listing(),
    )
    try:
        check_agrees(view, rebuilt)
        if moves is not None:
            check_moves(view, model, rebuilt)
    except SetupError:
        raise
    except (AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
        # The rules and the catalogue trust what they are given, so this is how they say no.
        raise view.wrong("describes no position that the game can reach") from error
    return rebuilt


def _seen_state(view: Datum, model: TurnModel, seat: int | None) -> State:
    state, rules = view["state"], model.rules
    seats, ending = state["seats"].some_seats(), state["ending"].one_of([None, *Ending])
    hands = [size.hidden_cards() for size in view["hand_sizes"].each()]
    if ending:
        for holder, hand in zip(seats, state["shown_hands"].each(len(seats)), strict=True):
            hands[holder] = tuple(sorted(hand.cards()))
    if seat is not None:
        hands[seat] = tuple(sorted(view["hand"].cards()))
    tables = view["melds"].each(len(set(rules.table_of)))
    seen = State(
        phase=view["phase"].one_of(Phase),
        seat=state["turn_of"].seat(),
        seats=seats,
        starter=state["starter"].seat(),
        hands=tuple(hands),
        known=((),) * rules.players,
        stock=view["stock_size"].hidden_cards(),
        pile=(*map(Datum.card_or_hidden, state["buried"].each()), *view["pile"].cards()),
        tables=tuple(tuple(meld.layout(rules.judge) for meld in each.each()) for each in tables),
        turns=view["turns"].number(),
        have_played=frozenset(state["have_played"].some_seats()),
        have_laid=frozenset(state["have_laid"].some_seats()),
        ending=ending,
        went_out=view["went_out"].seat_or_none(),
        slices=tuple(keeper.read(view, state) for keeper in model.keepers),
    )
    return _with_known(view["known"], seen, seat)


def _with_known(given: Datum, seen: State, seat: int | None) -> State:
    """Keep what everyone knows. The data has the card that this seat passed on, too."""
    known = tuple(tuple(sorted(cards.cards())) for cards in given.each(given.players))
    for holder, passed in enumerate(known_to(seen, seat)):
        for card in set(passed).intersection(known[holder]):
            known = swapped(known, holder, less(known[holder], card))
    return seen._replace(known=known)


def _action(move: Datum, model: TurnModel) -> Action:
    try:
        return Action.from_dict(move.value, model.rules.variant.deck)
    except ActionError as error:
        raise move.wrong(f"is no action: {str(error).removesuffix('.')}") from None
