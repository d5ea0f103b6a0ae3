"""Paths such as ``melds.shapes.set.barred``: following them, and changing what they lead to."""

import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from types import UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin

import attrs

from rummykit.errors import DefinitionError, Fault
from rummykit.parts import Part, repeated
from rummykit.wording import quoted, suggestion

_TOPS = ("deck", "melds", "scoring", "play")


class Place(NamedTuple):
    """A field or an entry of a definition: where it is, what it holds and what it accepts."""

    path: str
    value: Any
    annotation: Any
    least: int
    most: int


def folded(name: object) -> str:
    """Return a name in the form in which names are compared."""
    return unicodedata.normalize("NFC", str(name)).strip().casefold()


def alternatives(annotation: Any) -> tuple[Any, ...]:
    """Return the members of a union, or else the annotation alone."""
    return get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,)


def arguments_of(origin: Any, annotation: Any) -> tuple[Any, ...]:
    """Return the arguments of an annotation's `Sequence`, `Mapping` or `Literal`, if it has one."""
    found = (get_args(each) for each in alternatives(annotation) if get_origin(each) is origin)
    return next(found, ())


def children(node: Any) -> dict[str, Any]:
    """Name what is inside a part, a table or a list. What has no name of its own is numbered."""
    if isinstance(node, Part):
        return attrs.asdict(node, recurse=False)
    if isinstance(node, Mapping):
        return {str(key): value for key, value in node.items()}
    if type(node) is not tuple:
        return {}
    names = [getattr(item, "key", None) or getattr(item, "name", "") for item in node]
    if not all(names) or repeated(map(folded, names)):
        names = [str(at) for at in range(len(node))]
    return dict(zip(names, node, strict=True))


def follow(variant: Any, path: str) -> Place:
    """Return the place that a path names, in any letter case. Raises `DefinitionError`."""
    steps: list[str] = []
    node: Any = {top: getattr(variant, top) for top in _TOPS}
    annotation, bounds = None, {}
    for text in path.split("."):
        inside = children(node)
        step = text if text in inside else {folded(key): key for key in inside}.get(folded(text))
        if step is None:
            near = suggestion(text, inside)
            raise DefinitionError(Fault("", f"{quoted(path)} leads to no field.{near}"))
        if isinstance(node, Part):
            field = getattr(node.__attrs_attrs__, step)
            annotation, bounds = field.type, field.metadata
        elif steps:
            origin = Mapping if isinstance(node, Mapping) else Sequence
            annotation = arguments_of(origin, annotation)[-1]
        steps.append(step)
        node = inside[step]
    if len(steps) == 1:
        reason = f"{quoted(path)} leads to no field. Give a whole path, such as 'deck.packs'."
        raise DefinitionError(Fault("", reason))
    return Place(".".join(steps), node, annotation, bounds["least"], bounds["most"])


def changed(variant: Any, settings: Mapping[str, Any]) -> dict[str, Any]:
    """Return a variant's top-level parts with these paths set, building each part once."""
    tops: dict[str, Any] = _changed({top: getattr(variant, top) for top in _TOPS}, settings, "")
    return tops


def built(kind: type, fields: Mapping[str, Any], path: str) -> Any:
    """Build a part, and name any fault by its path in the whole definition."""
    try:
        return kind(**fields)
    except DefinitionError as error:
        prefix = f"{kind.__name__}."
        faults = (
            Fault(f"{path}.{fault.field.removeprefix(prefix)}", fault.reason)
            if fault.field.startswith(prefix)
            else Fault(path, str(fault))
            for fault in error.faults
        )
        raise type(error)(*faults) from None


def _changed(node: Any, settings: Mapping[str, Any], prefix: str) -> Any:
    inside = children(node)
    deeper: dict[str, dict[str, Any]] = defaultdict(dict)
    for path, value in settings.items():
        step, _, rest = path.partition(".")
        if step not in inside:
            raise DefinitionError(Fault(prefix + path, "another option takes this field away."))
        if rest:
            deeper[step][rest] = value
        else:
            inside[step] = value
    for step, rest_settings in deeper.items():
        inside[step] = _changed(inside[step], rest_settings, f"{prefix}{step}.")
    if isinstance(node, Part):
        return built(type(node), inside, prefix.removesuffix("."))
    if isinstance(node, Mapping):
        return {key: inside[str(key)] for key in node}
    return tuple(inside.values())
