"""A view comes back from its JSON."""

import json
from random import Random
from typing import Any

from rummykit.play import Game, View
from rummykit.play.round.standing import Omitted
from rummykit.play.turns.binding import model_for
from rummykit.play.turns.sight import without_memory
from rummykit.play.view import rules_key_of, seen_in, standing_in
from rummykit.testing.conformance.failures import ConformanceError, raising_breaks
from rummykit.testing.conformance.witness import name_of


def check_view_data(game: Game, seat: int | None, rng: Random) -> None:
    """The rebuilt view lacks only old results, and the seat's memory unless that is sent."""
    view, memory = game.view(seat), rng.choice([True, False])
    name = f"{name_of(seat)}'s view, from to_dict(memory={memory}),"
    data = json.loads(json.dumps(view.to_dict(memory=memory)))
    with raising_breaks("view-round-trip", f"rebuilding {name}"):
        rebuilt = View.from_dict(data, game.variant)
    own, other = _contents(view, memory=memory), _contents(rebuilt, memory=memory)
    if changed := [key for key in own if own[key] != other[key]]:
        raise ConformanceError("view-round-trip", f"{name} differs in {', '.join(changed)}.")


def _contents(view: View, *, memory: bool) -> dict[str, Any]:
    key, standing = rules_key_of(view), standing_in(view)
    seen = seen_in(view) if memory else without_memory(model_for(key), seen_in(view))
    wins = tuple(map(standing.rounds_won, range(len(view.sides))))
    # Both then count every round's winner in the same place, and list only the last result.
    standing = standing._replace(
        results=view.results[-1:], omitted=Omitted(view.rounds_played, wins)
    )
    return {"rules": key, "moves": view.legal_actions(), **seen._asdict(), **standing._asdict()}
