"""Writing a view as JSON data."""

from collections.abc import Iterable
from typing import Any, cast

from rummykit.cards import Card
from rummykit.definition.option_data import digest_of, plain_options
from rummykit.frozen import json_types, thaw
from rummykit.play.round.datum import card_texts
from rummykit.play.turns.binding import model_for
from rummykit.play.turns.sight import without_memory
from rummykit.play.view import BaseView, rules_key_of, seen_in, standing_in

FORMAT = 1
"""Of ``state``. It goes up when a reader of the last one would rebuild another view."""


def write_view(view: BaseView, *, memory: bool) -> "json_types.ViewDict":
    """Return a view as JSON data: what a screen shows, and then its ``state``."""
    rules = view.rules
    moves = [action.to_dict() for action in view.legal_actions()]
    return {
        "variant": rules.name,
        "wild_rank": rules.melds.wilds.rank,
        "wild_suits": list(rules.melds.wilds.suits),
        "knock_limit": rules.play.requirement.most_deadwood if rules.play else None,
        "seat": view.seat,
        "sides": [list(seats) for seats in view.sides],
        "phase": view.phase.value,
        "turns": view.turns,
        "declines": view.declines,
        "hand": _texts(view.hand),
        "known": [_texts(cards) for cards in view.known],
        "melds": [[meld.to_dict() for meld in table] for table in view.melds],
        "meld_owners": list(view.meld_owners),
        "laid_by": [list(seats) for seats in view.laid_by],
        "pile": _texts(view.pile),
        "pile_size": view.pile_size,
        "stock_size": view.stock_size,
        "centre": _text(view.centre),
        "cut": _text(view.cut),
        "upcard": _text(view.upcard),
        "taken": _text(view.taken),
        "passed": _text(view.passed),
        "table_of": list(view.table_of),
        "to_act": list(view.to_act),
        "seats_in": list(view.seats_in),
        "resigned": list(view.resigned),
        "hand_sizes": list(view.hand_sizes),
        "pot_sizes": list(view.pot_sizes),
        "had_pot": list(view.had_pot),
        "buys": list(view.buys),
        "has_opened": list(view.has_opened),
        "pile_frozen": list(view.pile_frozen),
        "totals": list(view.totals),
        "reentries": list(view.reentries),
        "openings": list(view.openings),
        "winners": list(view.winners),
        "bonus_cards": [_texts(cards) for cards in view.bonus_cards],
        "went_out": view.went_out,
        "claim_to": view.claim_to,
        "answer": view.answer,
        "rejoin_at": view.rejoin_at,
        "round": view.round,
        "rounds_played": view.rounds_played,
        "last_result": view.results[-1].to_dict() if view.results else None,
        "final_sheet": [score.to_dict() for score in view.final_sheet],
        "legal_actions": [move["text"] for move in moves],
        "legal_moves": moves,
        "options": thaw(plain_options(rules_key_of(view).variant)),
        "state": _state(view, memory=memory),
    }


def _state(view: BaseView, *, memory: bool) -> "json_types.ViewState":
    """Return the rest of what rebuilds a view: the round's, the match's, and then each block's."""
    key, standing = rules_key_of(view), standing_in(view)
    model = model_for(key)
    seen = seen_in(view) if memory else without_memory(model, seen_in(view))
    index, sides = model.rules.index, range(len(view.sides))
    shown = seen.seats if seen.ending else ()
    state: dict[str, Any] = {
        "format": FORMAT,
        "rules": digest_of(key.variant),
        "schedule": [list(key.stages[side % len(key.stages)]) for side in sides],
        "turn_of": seen.seat,
        "starter": seen.starter,
        "seats": list(seen.seats),
        "have_played": sorted(seen.have_played),
        "have_laid": sorted(seen.have_laid),
        "ending": seen.ending.value if seen.ending else None,
        "shown_hands": [card_texts(index, seen.hands[seat]) for seat in shown],
        "buried": card_texts(index, seen.pile[: view.pile_size - len(view.pile)]),
        "sides_in": list(standing.sides_in),
        "put_out": list(standing.put_out),
        "abandoned": list(standing.abandoned),
        "first_totals": list(standing.first_totals),
        "rounds_won": [standing.rounds_won(side) for side in sides],
        "draws_in_a_row": standing.draws_in_a_row,
    }
    for keeper in model.keepers:
        state |= keeper.written(keeper.own(seen))
    return cast("json_types.ViewState", state)


def _text(card: Card | None) -> str | None:
    return None if card is None else str(card)


def _texts(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]
