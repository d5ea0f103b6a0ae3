"""House rules as data: each names the fields of the definition that it sets."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import attrs
from more_itertools import duplicates_everseen

from rummykit.errors import DefinitionError, DefinitionTypeError, Fault, thaw
from rummykit.parts import Name, Part, checked, describe, part, refuse, setting
from rummykit.wording import listed, quoted, suggestion

_OPEN_TO_OPTIONS = ("deck", "melds", "scoring", "play")


@part
class Choice(Part):
    """One value of an option, and what it does."""

    value: bool | int | Name = setting(kw_only=False, doc="What the user asks for.")
    sets: Mapping[Name, Any] = setting(kw_only=False, doc="Paths of fields, with their new values.")


@part
class Option(Part):
    """A house rule. It writes its value to one `field`, or has `choices` that set any number.

    A path names a shape by its key and a table's entry by its name, as in
    ``melds.shapes.set.barred`` and ``scoring.suits.oros``.
    """

    name: Name = setting(kw_only=False, doc="The keyword for `with_options`.")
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
            raise refuse(self, "most", f"{self.most} is less than least, which is {self.least}.")
        for value in duplicates_everseen(choice.value for choice in self.choices):
            raise refuse(self, "choices", f"{self.name} has the value {value!r} twice.")

    @property
    def paths(self) -> tuple[str, ...]:
        """Every field that it can set."""
        paths = [self.field] if self.field else [p for choice in self.choices for p in choice.sets]
        return tuple(dict.fromkeys(paths))


def option_faults(variant: Any, options: Sequence[Option]) -> Iterator[Fault]:
    """Find options with one name, and paths that lead to no field."""
    for name in duplicates_everseen(option.name.casefold() for option in options):
        yield Fault("house_rules", f"two options are named {name!r}.")
    for option in options:
        for path in option.paths:
            if not _is_path(variant, path):
                yield Fault(f"house_rules.{option.name}", f"{quoted(path)} leads to no field.")


def still_apply(variant: Any, options: Sequence[Option]) -> list[Option]:
    """Return the options whose fields are all still there."""
    return [option for option in options if all(_is_path(variant, p) for p in option.paths)]


def current_value(variant: Any, option: Option) -> Any:
    """Read an option from its fields. None if they match none of its choices."""
    if option.field:
        return _follow(variant, option.field)[0]
    for choice in option.choices:
        if all(_holds(variant, path, value) for path, value in choice.sets.items()):
            return choice.value
    return None


def allowed_values(variant: Any, option: Option) -> str:
    """Say in English what an option accepts."""
    if not option.field:
        return listed((_spelt(choice.value) for choice in option.choices), "or")
    annotation, least, most = _field_type(variant, option.field, option)
    text = describe(annotation)
    has_bounds = option.least is not None or option.most is not None
    return text.replace("a whole number", f"{least} to {most}") if has_bounds else text


def option_changes(
    variant: Any, options: Sequence[Option], values: Mapping[str, Any]
) -> dict[str, Any]:
    """Return the variant's top-level fields as these options leave them, each part built once."""
    by_name = {option.name.casefold(): option for option in options}
    settings: dict[str, Any] = {}
    errors: list[DefinitionError] = []
    for name, value in values.items():
        try:
            if name.casefold() not in by_name:
                names = [option.name for option in options]
                known = suggestion(name, names) or f" It has {listed(names) or 'none'}."
                raise DefinitionError(Fault(name, f"{variant.name} has no such option.{known}"))
            settings |= _settings(variant, by_name[name.casefold()], value)
        except DefinitionError as error:
            errors.append(error)
    if errors:
        raise type(errors[0])(*(fault for error in errors for fault in error.faults))
    return _changed_children({top: getattr(variant, top) for top in _OPEN_TO_OPTIONS}, settings)


def _settings(variant: Any, option: Option, value: Any) -> Mapping[str, Any]:
    if option.field:
        annotation, least, most = _field_type(variant, option.field, option)
        return {option.field: checked(annotation, value, option.name, least, most)}
    wanted = value.casefold() if isinstance(value, str) else value
    for choice in option.choices:
        offered = choice.value.casefold() if isinstance(choice.value, str) else choice.value
        if type(offered) is type(wanted) and offered == wanted:
            return choice.sets
    has_type = any(type(choice.value) is type(value) for choice in option.choices)
    fault = Fault(option.name, f"expected {allowed_values(variant, option)}, not {quoted(value)}.")
    raise (DefinitionError if has_type else DefinitionTypeError)(fault)


def _spelt(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else repr(value)


def _field_type(variant: Any, path: str, option: Option) -> tuple[Any, int, int]:
    _, field, is_entry = _follow(variant, path)
    least, most = field.metadata["least"], field.metadata["most"]
    return (
        int if is_entry else field.type,
        least if option.least is None else option.least,
        most if option.most is None else option.most,
    )


def _holds(variant: Any, path: str, value: Any) -> bool:
    current, field, is_entry = _follow(variant, path)
    try:
        return bool(current == (value if is_entry else field.converter(value)))
    except DefinitionError:
        return False


def _is_path(variant: Any, path: str) -> bool:
    try:
        _follow(variant, path)
    except KeyError:
        return False
    return True


def _follow(variant: Any, path: str) -> tuple[Any, Any, bool]:
    """Return a path's value, the last field on the way, and whether it ends inside that field."""
    top, *steps = path.split(".")
    if top not in _OPEN_TO_OPTIONS or not steps:
        raise KeyError(path)
    node, field, is_entry = getattr(variant, top), None, False
    for step in steps:
        is_entry = not attrs.has(type(node))
        if not is_entry:
            field = attrs.fields_dict(type(node))[step]
            if "doc" not in field.metadata:
                raise KeyError(step)
        node = _children(node)[step]
    return node, field, is_entry


def _children(node: Any) -> dict[str, Any]:
    """Name what is inside a part, a table, or a list of shapes or bonuses."""
    if attrs.has(type(node)):
        return attrs.asdict(node, recurse=False)
    if isinstance(node, Mapping):
        return {str(key): value for key, value in node.items()}
    if isinstance(node, tuple):
        return {
            getattr(item, "key", None) or getattr(item, "name", None) or str(at): item
            for at, item in enumerate(node)
        }
    return {}


def _changed_children(node: Any, settings: Mapping[str, Any]) -> dict[str, Any]:
    inner: dict[str, dict[str, Any]] = defaultdict(dict)
    changed = {}
    for path, value in settings.items():
        step, _, rest = path.partition(".")
        if rest:
            inner[step][rest] = value
        else:
            changed[step] = thaw(value)
    for step, rest_settings in inner.items():
        child = changed.get(step, _children(node)[step])
        changes = _changed_children(child, rest_settings)
        if attrs.has(type(child)):
            changed[step] = child.evolve(**changes)
        elif isinstance(child, Mapping):
            changed[step] = {key: changes.get(str(key), value) for key, value in child.items()}
        else:
            changed[step] = [changes.get(name, item) for name, item in _children(child).items()]
    return changed
