"""A view as one flat array."""

from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from rummykit.definition import Variant
from rummykit.play import View
from rummykit.play.view import standing_in
from rummykit.rl.choices import Choices, Spelling, begins_a_group
from rummykit.rl.extent import Extent
from rummykit.rl.fields.cards import card_fields
from rummykit.rl.fields.melds import meld_fields
from rummykit.rl.fields.sight import Sight
from rummykit.rl.fields.standing import standing_fields
from rummykit.rl.fields.turn import turn_fields
from rummykit.rl.layout import Layout, Numbers

Observation: TypeAlias = dict[str, NDArray[Any]]


class Observer:
    """Lays the fields out end to end, and fills them in."""

    def __init__(self, variant: Variant, players: int) -> None:
        self.extent = extent = Extent(variant, players)
        self.choices = Choices(extent)
        self.layout = layout = Layout()
        self._writers = [
            *card_fields(layout, extent),
            *meld_fields(layout, extent),
            *turn_fields(layout, extent),
        ]
        self._standing_writers = list(standing_fields(layout, extent))
        self._standings: dict[int, tuple[object, NDArray[np.float32]]] = {}
        """For each seat, the standing's fields as it last saw them, after what they came from."""

        choices, most = self.choices.names, extent.most_cards
        description = "How often each choice is in the move so far"
        self._chosen = layout.add("chosen", description, labels=choices, high=most)
        description = "How often each choice is in the move's latest step or meld"
        self._chosen_here = layout.add("chosen_here", description, labels=choices, high=most)
        self._chosen_last = layout.add("chosen_last", "The move's latest choice", labels=choices)

    def __reduce__(self) -> tuple[Any, ...]:
        return Observer, (self.extent.variant, self.extent.players)

    def space(self) -> spaces.Space[Any]:
        """Return a new space, which holds every observation."""
        low, high = np.zeros((2, self.layout.size), np.float32)
        for field in self.layout.fields.values():
            low[field.span], high[field.span] = field.low, field.high
        mask = spaces.Box(0, 1, (len(self.choices.names),), np.int8)
        return spaces.Dict({"observation": spaces.Box(low, high), "action_mask": mask})

    def observe(self, view: View, spelling: Spelling | None = None) -> Observation:
        """Return what a seat sees, with its move so far if it is making one."""
        sight = Sight(view, self.extent)
        numbers = self._with_standing(sight).copy()
        out, mask = numbers.data, np.zeros(len(self.choices.names), np.int8)
        for write in self._writers:
            write(out, sight)
        if spelling:
            for choice in spelling.open:
                mask[choice] = 1
            if spelling.chosen:
                self._write_move(out, spelling.chosen)
        return {"observation": numbers, "action_mask": mask}

    def _with_standing(self, sight: Sight) -> NDArray[np.float32]:
        origin = (standing_in(sight.view), sight.view.rules, sight.state.ending)
        kept = self._standings.get(sight.seat)
        if kept and kept[0] == origin:
            return kept[1]
        numbers = np.zeros(self.layout.size, np.float32)
        for write in self._standing_writers:
            write(numbers.data, sight)
        self._standings[sight.seat] = (origin, numbers)
        return numbers

    def _write_move(self, out: Numbers, chosen: list[int]) -> None:
        out[self._chosen_last + chosen[-1]] = 1
        is_here = True
        for choice in reversed(chosen):
            if out[self._chosen + choice] < self.extent.most_cards:
                out[self._chosen + choice] += 1
                if is_here:
                    out[self._chosen_here + choice] += 1
            if begins_a_group(choice):
                is_here = False
