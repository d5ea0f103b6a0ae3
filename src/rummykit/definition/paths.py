"""Paths such as ``melds.shapes.set.barred``: following them, and changing what they lead to."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from types import UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin

import attrs

from rummykit.errors import DefinitionError, Fault
from rummykit.frozen import FrozenMap
from rummykit.parts import LONGEST_TEXT, Part, repeated
from rummykit.spelling import normalized
from rummykit.text.wording import nearest, quoted, shortened, shown

TOPS = ("deck", "melds", "scoring", "play", "schedule")


class Place(NamedTuple):
    """A field or an entry of a definition: where it is, what it holds and what it accepts."""

    path: str
    value: Any
    annotation: Any
    least: int
    most: int


def folded(name: object) -> str:
    """Return a name in the form in which names are compared."""
    text = str(name)
    return _folded_name(text) if len(text) <= LONGEST_TEXT else _folded_text(text)


def _folded_text(text: str) -> str:
    return normalized(text).strip().casefold()


# Each entry of a table is compared with every other, so this holds a few whole tables.
_folded_name = lru_cache(maxsize=1024)(_folded_text)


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


@attrs.frozen
class _Same:
    """A cache's key for one object, which is quicker to tell from others than to compare."""

    node: Any = attrs.field(eq=id)


def _contents(node: Any) -> tuple[dict[str, Any], dict[str, str]]:
    """Return a node's children, and their names by the form in which names are compared."""
    inside = children(node)
    return inside, {folded(name): name for name in inside}


@lru_cache(maxsize=64)
def _frozen_contents(same: _Same) -> tuple[dict[str, Any], dict[str, str]]:
    """Go through a part, a list or a table once, however many paths lead into it."""
    return _contents(same.node)


def follow(variant: Any, path: str, *, suggest: bool = True) -> Place:
    """Return the place that a path names, in any letter case. Raises `DefinitionError`."""
    steps: list[str] = []
    node: Any = {top: getattr(variant, top) for top in TOPS}
    annotation, bounds = None, {}
    for text in path.split("."):
        is_frozen = isinstance(node, tuple | FrozenMap | Part)
        inside, names = _frozen_contents(_Same(node)) if is_frozen else _contents(node)
        step = text if text in inside else names.get(folded(text))
        if step is None:
            near = _advice(text, node, inside, steps) if suggest else ""
            raise DefinitionError(Fault("", f"{quoted(path)} leads to no field.{near}"))
        if isinstance(node, Part):
            field = getattr(node.__attrs_attrs__, step)
            annotation, bounds = field.type, field.metadata
        elif steps:
            origin = Mapping if isinstance(node, Mapping) else Sequence
            inner = arguments_of(origin, annotation)
            annotation = inner[-1] if inner else Any
        steps.append(step)
        node = inside[step]
    if not bounds:
        reason = f"{quoted(path)} leads to no field. Give a whole path, such as 'deck.packs'."
        raise DefinitionError(Fault("", reason))
    return Place(".".join(steps), node, annotation, bounds["least"], bounds["most"])


def _advice(text: str, node: Any, inside: Mapping[str, Any], steps: Sequence[str]) -> str:
    if node is None:
        return f" Give {shortened('.'.join(steps))} a value first, or set it as a whole."
    return nearest(text, inside)


def is_path(variant: Any, path: str) -> bool:
    """Whether a path leads to a field."""
    try:
        follow(variant, path, suggest=False)
    except DefinitionError:
        return False
    return True


def is_within(path: str, outer: str) -> bool:
    """Whether a path, as `follow` spells it, leads to another or to something inside it."""
    return path == outer or path.startswith(f"{outer}.")


def changed(variant: Any, settings: Mapping[str, Any]) -> dict[str, Any]:
    """Return a variant's top-level parts with these paths set, building each part once."""
    tops: dict[str, Any] = _changed({top: getattr(variant, top) for top in TOPS}, settings, "")
    return tops


def built(kind: type, fields: Mapping[str, Any], path: str) -> Any:
    """Build a part, and name any fault by its path in the whole definition."""
    try:
        return kind(**fields)
    except DefinitionError as error:
        prefix = f"{kind.__name__}."
        faults = (
            Fault(shown(f"{path}.{fault.field.removeprefix(prefix)}"), fault.reason)
            if fault.field.startswith(prefix)
            else Fault(shown(path), str(fault))
            for fault in error.faults
        )
        raise type(error)(*faults) from None


def _changed(node: Any, settings: Mapping[str, Any], prefix: str) -> Any:
    inside = children(node)
    deeper: dict[str, dict[str, Any]] = defaultdict(dict)
    for path, value in settings.items():
        step, _, rest = path.partition(".")
        if step not in inside:
            reason = "another option takes this field away. Set only one of them."
            raise DefinitionError(Fault(shown(prefix + path), reason))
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
