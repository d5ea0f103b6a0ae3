"""What a file says and cannot have meant: near names, misplaced options and contradictions."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

from rummykit.definition import Option
from rummykit.definition.options import find_option, option_settings
from rummykit.definition.paths import children, folded, follow
from rummykit.errors import DefinitionError, Fault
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


def contradictions(
    before: Any, after: Any, values: Mapping[str, Any], stated: Mapping[str, Any]
) -> Iterator[Fault]:
    """Find the options that undo what the same file's parts have `stated`."""
    places = []
    for path in sorted(stated):  # A list comes before its entries.
        with suppress(DefinitionError, IndexError):  # It is no field, or its part has a fault.
            places.append((follow(before, _by_names(before, path)), stated[path]))
    for name, value in values.items():
        option = find_option(before, before.house_rules, name)
        paths = tuple(f"{path}." for path in option_settings(before, option, value))
        for place, given in places:
            is_set = f"{place.path}.".startswith(paths)
            if is_set and not _holds(after, place.path, (place.value, given)):
                reason = f"contradicts {place.path}, which this file also sets. Keep only one."
                yield Fault(f"options.{option.name}", reason)
                break


def _holds(variant: Any, path: str, values: Sequence[Any]) -> bool:
    try:
        return follow(variant, path).value in values
    except DefinitionError:
        return False


def _by_names(variant: Any, path: str) -> str:
    """Write ``melds.shapes[1].most`` as options do: ``melds.shapes.set.most``."""
    named, *steps = path.split("[")
    for step in steps:
        number, _, rest = step.partition("]")
        names = list(children(follow(variant, named).value))
        named += f".{names[int(number)] if number.isdecimal() else number}{rest}"
    return named
