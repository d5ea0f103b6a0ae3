"""What a file says and cannot have meant: near names and misplaced options."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any

from rummykit.definition import Option
from rummykit.definition.paths import folded
from rummykit.errors import Fault
from rummykit.files.faults import NO_SUCH_KEY, fault
from rummykit.files.schema import LABELS, keyword
from rummykit.wording import words_of

_ALIKE = 0.85


def check_no_misspelling(name: str, given: Any, names: Iterable[str], path: str) -> None:
    """Refuse to add an entry where a change to one of nearly that name was probably meant."""
    if isinstance(given, Mapping) and any(keyword(key) in LABELS for key in given):
        return
    typed, near = folded(name), {}
    for other in names:
        likeness = SequenceMatcher(None, typed[:100], folded(other)[:100]).ratio()
        is_some_words = set(words_of(typed)) <= set(words_of(folded(other)))
        if likeness > _ALIKE or is_some_words or keyword(other).startswith(keyword(name)):
            near[other] = likeness
    if near:
        reason = f"there is no such entry. Did you mean {max(near, key=near.__getitem__)!r}?"
        advice = "To add a new one, repeat its name inside it, as its name or key."
        raise fault(path, f"{reason} {advice}")


def pointed_to_options(found: Fault, rules: Sequence[Option]) -> Fault:
    """Reword a fault that comes of setting a house rule anywhere but in ``options``."""
    table, _, key = found.field.rpartition(".")
    sign = "expected a table" if table == "house_rules" else NO_SUCH_KEY
    for rule in rules if found.reason.startswith(sign) else ():
        if keyword(rule.name) == keyword(key):
            reason = f"a house rule is not set here. Give {rule.name} its value under [options]."
            return Fault(found.field, reason)
    return found
