"""Reading a record's variant, which can cost more than replaying its moves."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from rummykit.caches import MOST_RECORDED_VARIANTS
from rummykit.definition import Variant
from rummykit.definition.plain_data import keyword
from rummykit.files import variant_from_dict
from rummykit.files.own_rules import own_rules, passed_in
from rummykit.frozen import thaw


def read_variant(stored: Mapping[str, Any], shapes: Iterable[Any], rules: Iterable[Any]) -> Variant:
    """Return the variant of a record. Raises `DefinitionError`."""
    passed = passed_in(shapes, rules)
    # What it extends is installed, and may change.
    if not passed and "extends" not in map(keyword, stored):
        # The key is text, since as data 1, 1.0 and true are equal.
        kept = _self_contained(json.dumps(stored))
        if kept:
            return kept
    return variant_from_dict(thaw(stored), rules=passed)


@lru_cache(MOST_RECORDED_VARIANTS)
def _self_contained(text: str) -> Variant | None:
    """Read a variant, unless a rule of it is from an installed package, which may change too."""
    variant = variant_from_dict(json.loads(text))
    return None if own_rules(variant) else variant
