"""Finding the rules that a view's data was written under."""

from functools import lru_cache
from typing import Any

import attrs

from rummykit.caches import MOST_TABLES
from rummykit.cards import index_of
from rummykit.definition import Variant
from rummykit.definition.option_data import digest_of, plain_options
from rummykit.definition.schedule import ByOpenings, ByTotal
from rummykit.definition.stages import Occasion, Stage
from rummykit.definition.variant import stages_of
from rummykit.errors import DefinitionError, SetupError
from rummykit.frozen import FrozenMap, thaw
from rummykit.play.round.datum import Datum
from rummykit.play.round.rules_key import RulesKey, key_for
from rummykit.play.round.standing import Standing
from rummykit.text.wording import quoted


def variant_played(view: Datum, variant: Variant) -> Variant:
    """Return the variant with the view's house rules. Raises `SetupError` if it is another."""
    name, digest = view["variant"].text(), view["state"]["rules"].text()
    if name != variant.name:
        raise SetupError(f"This is a view of {quoted(name)}, not of {quoted(variant.name)}.")
    if digest_of(variant) == digest:
        return variant
    options, own = view["options"], plain_options(variant)
    given = {name: options[name].data() for name in own if name in options.table()}
    changes = FrozenMap((name, value) for name, value in given.items() if value != own[name])
    try:
        variant = _with_options(variant, changes)
    except DefinitionError as error:
        raise SetupError(f"The view's house rules do not fit {quoted(name)}: {error}") from error
    if digest_of(variant) != digest:
        raise SetupError(
            f"This view is of a game with other rules than {quoted(name)} has here, even with its "
            "house rules. Pass the variant that the game was started with."
        )
    return variant


@lru_cache(MOST_TABLES)
def _with_options(variant: Variant, changes: FrozenMap[str, Any]) -> Variant:
    return variant.with_options(**thaw(changes))


def key_played(view: Datum, variant: Variant, standing: Standing) -> RulesKey:
    """Return the key to the rules of the view's round."""
    round = view["round"].number()
    key = key_for(variant, view.players, round, standing.totals, standing.openings)
    if round < standing.round:
        # The round has been scored, so the totals are no longer those that it began with.
        due = stages_of(variant).stage(Occasion(round, view.players, total=0))
        stages = [_stage(each, variant, due) for each in view["state"]["schedule"].each(view.sides)]
        key = key._replace(stages=tuple(stages[:1] if len(set(stages)) == 1 else stages))
    view = attrs.evolve(view, index=index_of(key.scheduled_for(0).deck))
    return key.with_cards(view["cut"].card_or_none(), view["upcard"].card_or_none())


def _stage(given: Datum, variant: Variant, due: Stage) -> Stage:
    """Read the values that go by a side's own standing. The others are those that are due."""
    stages, stage = stages_of(variant), list(due)
    for at, datum in enumerate(given.each(len(due))):
        if isinstance(stages.entries[at], ByTotal | ByOpenings):
            stage[at] = datum.one_of([None, *stages.values[at]])
    return tuple(stage)
