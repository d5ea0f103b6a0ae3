"""House rules as data: each names the fields of the definition that it sets."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from rummykit.definition.paths import (
    Place,
    alternatives,
    arguments_of,
    changed,
    folded,
    follow,
    is_path,
)
from rummykit.definition.plain_data import fitted
from rummykit.errors import DefinitionError, DefinitionTypeError, Fault
from rummykit.frozen import FrozenMap
from rummykit.parts import (
    Name,
    Part,
    Rank,
    part,
    refuse,
    repeated,
    setting,
    with_plain_int,
)
from rummykit.text import Message
from rummykit.text.wording import listed, offered, quoted, shortened, shown, suggestion

_MOST_FAULTS = 101
"""One more than a file lists, so that it can tell that there are others."""

_PLAIN_VALUES: dict[Any, str] = {
    bool: "phrase.allowed.true-or-false",
    str: "phrase.allowed.text",
    Name: "phrase.allowed.name",
    Rank: "phrase.allowed.rank",
    NoneType: "phrase.allowed.none",
    Any: "phrase.allowed.data",
}


@part
class Choice(Part):
    """One value of an option, and what it does."""

    value: bool | int | Name = setting(
        kw_only=False, doc="The value of the option that picks this choice."
    )
    sets: Mapping[Name, Any] = setting(
        kw_only=False,
        doc="Paths of fields, with their new values as plain data. A table stands for a part.",
    )

    def __attrs_post_init__(self) -> None:
        if not self.sets:
            reason = f"the choice {_spelt(self.value)} sets no field."
            raise refuse(self, "sets", f"{reason} Give some, such as {{ 'deck.packs' = 2 }}.")
        # A file has only text for keys, and a choice must be equal to itself read from one.
        object.__setattr__(self, "sets", with_text_keys(self.sets))


@part
class Option(Part):
    """A house rule. It writes its value to one `field`, or has `choices` that set any number.

    A path names a shape by its key and a table's entry by its name, as in
    ``melds.shapes.set.barred`` and ``scoring.suits.oros``.
    """

    name: Name = setting(
        kw_only=False, doc="Its keyword in `with_options`, `[options]` and `--set`."
    )
    description: Name = setting(kw_only=False, doc="What it changes, in a sentence.")
    field: Name | None = setting(default=None, doc="The path to set, such as 'deck.packs'.")
    least: int | None = setting(default=None, doc="The lowest number allowed for that field.")
    most: int | None = setting(default=None, doc="The highest number allowed for that field.")
    choices: Sequence[Choice] = setting(default=(), doc="The values allowed, in place of a field.")

    def __attrs_post_init__(self) -> None:
        if not self.name.isidentifier():
            raise refuse(self, "name", f"{self.name!r} must be usable as a keyword, like my_rule.")
        if (self.field is None) == (not self.choices):
            raise refuse(self, "field", f"{self.name} needs a field or choices, and not both.")
        if self.least is not None and self.most is not None and self.most < self.least:
            reason = f"{self.most} is less than least, which is {self.least}. Swap them."
            raise refuse(self, "most", reason)
        if self.choices and _has_bounds(self):
            reason = "least and most apply to a field, not to choices. Leave them out."
            raise refuse(self, "choices", reason)
        if twice := repeated(_identity(choice.value) for choice in self.choices):
            _, value = twice[0]
            reason = f"{self.name} has the value {_spelt(value)} twice. Give each choice its own."
            raise refuse(self, "choices", reason)
        paths = self.paths
        for choice in self.choices:
            if missing := [path for path in paths if path not in choice.sets]:
                reason = f"{_spelt(choice.value)} must set {listed(missing)} too, to undo the rest."
                raise refuse(self, "choices", reason)

    @property
    def paths(self) -> tuple[str, ...]:
        """Every field that it can set."""
        paths = [self.field] if self.field else [p for choice in self.choices for p in choice.sets]
        return tuple(dict.fromkeys(paths))


def option_faults(variant: Any, options: Sequence[Option]) -> Iterator[Fault]:
    """Find options with one name, paths that lead to no field, and values that do not fit."""
    return islice(_every_fault(variant, options), _MOST_FAULTS)


def _every_fault(variant: Any, options: Sequence[Option]) -> Iterator[Fault]:
    for name in repeated(folded(option.name) for option in options):
        yield Fault("house_rules", f"two options are named {name!r}. Rename one.")
    for option in options:
        for path in option.paths:
            try:
                _check_path(variant, option, path)
            except DefinitionError as error:
                yield Fault(f"house_rules.{option.name}", str(error))


def still_apply(variant: Any, options: Sequence[Option]) -> list[Option]:
    """Return the options whose fields are all still there."""
    return [option for option in options if all(is_path(variant, p) for p in option.paths)]


def current_value(variant: Any, option: Option) -> Any:
    """Read an option from its fields. None if they match none of its choices."""
    if option.field:
        return follow(variant, option.field).value
    places = {path: follow(variant, path) for path in option.paths}
    for choice in option.choices:
        if all(at.value == _fitted(at, choice.sets[path], path) for path, at in places.items()):
            return choice.value
    return None


def allowed_values(variant: Any, option: Option) -> Message:
    """Say what an option accepts."""
    if not option.field:
        values = [_spelt(choice.value) for choice in option.choices]
        return Message("phrase.allowed.any-of", values=values)
    place = place_of(variant, option, option.field)
    if _has_bounds(option):
        numbers = Message("phrase.allowed.range", least=place.least, most=place.most)
    else:
        numbers = Message("phrase.allowed.number")
    return _values_of(place.annotation, numbers)


def _values_of(annotation: Any, numbers: Message) -> Message:
    """Name the values of a field's type, with this phrase for any whole numbers in it."""
    origin, args = get_origin(annotation), get_args(annotation)
    if annotation is int:
        return numbers
    if annotation in _PLAIN_VALUES:
        return Message(_PLAIN_VALUES[annotation])
    if origin is Literal:
        return Message("phrase.allowed.any-of", values=[repr(value) for value in args])
    inner = [_values_of(arg, numbers) for arg in args]
    if origin in (Union, UnionType):
        values = [value for each in inner for value in _alternatives(each)]
        return Message("phrase.allowed.any-of", values=values)
    if origin is Sequence:
        return Message("phrase.allowed.list", each=inner[0])
    if origin is Mapping:
        return Message("phrase.allowed.mapping", key=inner[0], value=inner[1])
    return Message("phrase.allowed.part", name=annotation.__name__)


def _alternatives(allowed: Message) -> Sequence[object]:
    """Take a phrase apart, so that a list of them has only one "or"."""
    if allowed.id == _PLAIN_VALUES[bool]:
        return ["true", "false"]
    return allowed.params["values"] if allowed.id == "phrase.allowed.any-of" else [allowed]


def find_option(variant: Any, options: Sequence[Option], name: str) -> Option:
    """Return an option by its name, in any letter case. Raises `DefinitionError`."""
    wanted = folded(name).replace("-", "_")
    for option in options:
        if folded(option.name) == wanted:
            return option
    names = [option.name for option in options]
    known = suggestion(name, names) or f" It has {offered(names) or 'none'}."
    field = name if name.isidentifier() and name in quoted(name) else quoted(name)
    raise DefinitionError(Fault(field, f"{shortened(variant.name)} has no such option.{known}"))


def option_settings(variant: Any, option: Option, value: Any) -> dict[str, Any]:
    """Return the paths that an option's value sets, with their values. Raises `DefinitionError`."""
    if option.field:
        place = place_of(variant, option, option.field)
        return {place.path: _fitted(place, value, option.name)}
    value = with_plain_int(value)
    wanted = _identity(value)
    for choice in option.choices:
        if _identity(choice.value) == wanted:
            places = ((follow(variant, path), new) for path, new in choice.sets.items())
            return {place.path: _fitted(place, new, place.path) for place, new in places}
    has_type = any(type(choice.value) is type(value) for choice in option.choices)
    words = [choice.value for choice in option.choices if isinstance(choice.value, str)]
    near = suggestion(value, words) if isinstance(value, str) else ""
    reason = f"expected {allowed_values(variant, option)}, not {quoted(value)}.{near}"
    raise (DefinitionError if has_type else DefinitionTypeError)(Fault(option.name, reason))


def option_changes(
    variant: Any, options: Sequence[Option], values: Mapping[str, Any]
) -> dict[str, Any]:
    """Return the variant's top-level fields as these options leave them, each part built once."""
    settings: dict[str, Any] = {}
    set_by: dict[str, str] = {}
    errors: list[DefinitionError] = []
    for name, value in values.items():
        try:
            option = find_option(variant, options, name)
            for path, new in option_settings(variant, option, value).items():
                if settings.setdefault(path, new) != new:
                    reason = f"contradicts {set_by[path]}, which also sets {shown(path)}. Keep one."
                    raise DefinitionError(Fault(name, reason))
                set_by[path] = name
        except DefinitionError as error:
            errors.append(error)
    if errors:
        is_type = any(isinstance(error, TypeError) for error in errors)
        faults = (fault for error in errors for fault in error.faults)
        raise (DefinitionTypeError if is_type else DefinitionError)(*faults)
    return changed(variant, settings)


def _check_path(variant: Any, option: Option, path: str) -> None:
    place = place_of(variant, option, path)
    for choice in option.choices:
        _fitted(place, choice.sets[path], path)
    if _has_bounds(option) and not holds_numbers(place.annotation):
        reason = "holds no number, so least and most do not apply. Leave them out."
        raise DefinitionError(Fault(shown(path), reason))
    if place.most < place.least:
        own = follow(variant, path)
        reason = f"takes no number between least and most. Keep within {own.least} to {own.most}."
        raise DefinitionError(Fault(shown(path), reason))


def _has_bounds(option: Option) -> bool:
    return option.least is not None or option.most is not None


def holds_numbers(annotation: Any) -> bool:
    """Whether a field takes whole numbers, alone or in a list or a table."""
    inner = (*arguments_of(Sequence, annotation), *arguments_of(Mapping, annotation))
    return int in (*alternatives(annotation), *inner)


def place_of(variant: Any, option: Option, path: str) -> Place:
    """Return a field that an option sets, with its bounds narrowed to the option's."""
    place = follow(variant, path)
    least = place.least if option.least is None else max(option.least, place.least)
    most = place.most if option.most is None else min(option.most, place.most)
    return place._replace(least=least, most=most)


def _fitted(place: Place, value: Any, label: str) -> Any:
    """Return a value as its field would hold it. A fault goes by `label`."""
    return fitted(value, place._replace(path=label))


def with_text_keys(data: Any) -> Any:
    """Return plain data as a file would give it back."""
    if isinstance(data, Mapping):
        return FrozenMap((str(key), with_text_keys(item)) for key, item in data.items())
    return tuple(map(with_text_keys, data)) if isinstance(data, tuple) else data


def _identity(value: object) -> tuple[type, object]:
    """Tell true from 1, but not one letter case from another."""
    return (str, folded(value)) if isinstance(value, str) else (type(value), value)


def _spelt(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else repr(value)
