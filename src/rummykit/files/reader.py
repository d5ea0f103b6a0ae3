"""Reading plain data as changes to a definition, led by the annotations of its parts.

Each method takes a `Place`: the path, what it accepts, and the value that it has so far. A value
at fault is noted and the old one kept, so that one reading finds every fault.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from rummykit.cards import Deck
from rummykit.definition.options import as_number
from rummykit.definition.paths import Place, alternatives, arguments_of, built, children, folded
from rummykit.errors import DefinitionError, Fault, FrozenMap
from rummykit.files import schema
from rummykit.files.faults import Faults, check_length, fault, joined, nearest, unexpected
from rummykit.files.schema import CUSTOM, INHERIT, NAMED_DECKS, TYPE, keyword
from rummykit.files.shapes import find_shape, known_keys
from rummykit.melds import Shape
from rummykit.parts import DEEPEST_DATA, Name, Part, Rank, checked, describe
from rummykit.wording import listed

_REFERENCES = ("cards", "suits", "doubling_suit", "kind")
"""The fields in which a `Name` refers to a card, a suit or a shape, and does not coin one."""


class Reader:
    """Reads one file's values, and gathers its faults."""

    def __init__(self, faults: Faults, shapes: tuple[Any, ...]) -> None:
        self.faults, self._shapes = faults, shapes
        self._spellings: dict[str, str] = {}

    def learn(self, names: Iterable[object]) -> None:
        """From now on, give references to these names their letter case."""
        self._spellings |= {folded(name): str(name) for name in names}

    def read(self, given: Any, place: Place) -> Any:
        """Return the value that a place has after the file's change. Raises `DefinitionError`."""
        annotation = place.annotation
        if annotation is Any:
            return checked(Any, _data(given, place.path), place.path, place.least, place.most)
        if schema.may_be_none(annotation):
            if schema.is_none(given):
                return None
            given = schema.unescaped(given)
        if schema.kinds(annotation):
            return self._block(given, place)
        if item := arguments_of(Sequence, annotation):
            if isinstance(given, list | tuple):
                return self._list(given, place._replace(annotation=item[0], value=None))
            if isinstance(given, Mapping) and schema.kinds(item[0]):
                return self._named_list(given, place._replace(annotation=item[0]))
        if isinstance(given, Mapping) and (pair := arguments_of(Mapping, annotation)):
            return self._table(given, place, *pair)
        return self._plain(given, place)

    def field(self, kind: type[Part], name: str, given: Any, start: Any, path: str) -> Any:
        """Read one field of a part."""
        field = getattr(kind.__attrs_attrs__, name)
        least, most = field.metadata["least"], field.metadata["most"]
        return self.read(given, Place(joined(path, name), start, field.type, least, most))

    def _plain(self, given: Any, place: Place) -> Any:
        path, _, annotation, least, most = place
        if isinstance(given, str):
            words = {keyword(word): word for word in arguments_of(Literal, annotation)}
            given = words.get(keyword(given), given)
            is_reference = path.partition("[")[0].rpartition(".")[2] in _REFERENCES and not words
            if is_reference or (Rank in alternatives(annotation) and not path.startswith("deck")):
                given = self._spellings.get(given.casefold(), given)
        try:
            return checked(annotation, given, path, least, most)
        except TypeError:
            is_blocks = any(map(schema.kinds, arguments_of(Sequence, annotation)))
            raise unexpected(path, "a list" if is_blocks else describe(annotation), given) from None

    def _list(self, given: list[Any] | tuple[Any, ...], item: Place) -> tuple[Any, ...]:
        check_length(given, item.path)
        items = []
        for at, each in enumerate(given):
            with self.faults.noting():
                items.append(self.read(each, item._replace(path=f"{item.path}[{at}]")))
        if len(items) < len(given):
            raise DefinitionError  # Its faults are noted, and half a list would only cause more.
        return tuple(items)

    def _named_list(self, given: Mapping[Any, Any], item: Place) -> tuple[Any, ...]:
        """Change, add or remove the entries of a list by their names."""
        changes, items = self._changes(given, item)
        for text, each in changes.items():
            name = _spelt_as_in(items, text)
            place = item._replace(path=joined(item.path, name), value=items.get(name))
            with self.faults.noting():
                if schema.is_none(each):
                    _remove(items, name, place.path)
                else:
                    items[name] = self._block(each, place, "" if name in items else name)
        return tuple(items.values())

    def _table(self, given: Mapping[Any, Any], place: Place, keys: Any, values: Any) -> Any:
        changes, items = self._changes(given, place)
        for text, each in changes.items():
            name = _spelt_as_in(items, text)
            entry = place._replace(path=joined(place.path, name), annotation=values, value=None)
            with self.faults.noting():
                if schema.is_none(each) and not schema.may_be_none(values):
                    _remove(items, name, entry.path)
                else:
                    items[name] = self.read(each, entry)
        key = place._replace(annotation=keys)
        return FrozenMap(
            (self._plain(as_number(name) if keys is int else name, key), value)
            for name, value in items.items()
        )

    def _changes(self, given: Mapping[Any, Any], place: Place) -> tuple[dict[str, Any], ...]:
        """Return what a table says, and the entries that it changes."""
        changes = self.faults.distinct(given, place.path, folded)
        flag = _spelt_as_in(changes, INHERIT)
        inherits = changes.pop(flag) if isinstance(changes.get(flag), bool) else True
        return changes, children(place.value) if inherits else {}

    def _block(self, given: Any, place: Place, new_name: str = "") -> Any:
        """Read a part or a custom shape. `new_name` is the key that adds it to a list."""
        types = self._types(place)
        if isinstance(given, str) and len(types) > 1 and self._find_type(given, place):
            given = {TYPE: given}
        if not isinstance(given, Mapping):
            names = [*(types if len(types) > 1 else ())]
            names += [schema.NONE] * schema.may_be_none(place.annotation)
            raise unexpected(place.path, listed(["a table", *map(repr, names)], "or"), given, names)
        type_ = self._type_of(given, place, new_name)
        if type_ not in schema.kinds(place.annotation) and place.annotation is not Deck:
            return self._custom(given, place, new_name if type_ == CUSTOM else type_)
        kind = schema.kinds(place.annotation).get(type_, Deck)
        names = [field.name for field in kind.__attrs_attrs__]
        changes = self.faults.known(
            given, [*names, *[TYPE] * (len(types) > 1), INHERIT], place.path
        )
        inherits = checked(bool, changes.get(INHERIT, True), joined(place.path, INHERIT), 0, 0)
        fields = schema.starting_fields(kind, place.value if inherits else None)
        if kind is Deck and type_ in NAMED_DECKS:
            named = NAMED_DECKS[type_]()
            fields |= {"ranks": named.ranks, "suits": named.suits}
        label = next((name for name in ("key", "name") if name in names), None)
        if new_name and not label:
            raise fault(place.path, "there is no such entry. Give the whole list to add one.")
        if label and new_name:
            fields[label] = type_ if keyword(new_name) == keyword(type_) else new_name
        elif label and place.value is not None:
            fields[label] = getattr(place.value, label)
        return self._part(kind, fields, changes, place.path)

    def _part(
        self, kind: type[Part], fields: dict[str, Any], changes: dict[str, Any], path: str
    ) -> Part:
        unread = []
        for field in kind.__attrs_attrs__:
            name = field.name
            if name in changes:
                unread.append(name)
                with self.faults.noting():
                    fields[name] = self.field(kind, name, changes[name], fields.get(name), path)
                    unread.pop()
            elif name not in fields:
                unread.append(name)
                self.faults.note(Fault(joined(path, name), f"is missing. {field.metadata['doc']}"))
        try:
            return built(kind, fields, path)  # type: ignore[no-any-return]
        except (DefinitionError, TypeError):
            if unread:
                raise DefinitionError from None  # The cause is already noted.
            raise

    def _custom(self, given: Mapping[Any, Any], place: Place, key: str) -> Shape:
        changes = self.faults.known(given, [TYPE, "key", "params"], place.path)
        start = [place.value] if isinstance(place.value, Shape) else []
        key = changes.get("key", key or next((shape.key for shape in start), None))
        key = self._plain(key, place._replace(path=f"{place.path}.key", annotation=Name))
        params = changes.get("params", {})
        if not isinstance(params, Mapping):
            raise unexpected(f"{place.path}.params", "a table", params)
        params = self.read(params, place._replace(path=f"{place.path}.params", annotation=Any))
        if start and folded(start[0].key) == folded(key):
            return find_shape(start, key, params, place.path)
        return find_shape(self._shapes, key, params, place.path)

    def _types(self, place: Place) -> list[str]:
        """List what `type` may be."""
        if place.annotation is Deck:
            return list(NAMED_DECKS)
        is_shape = Shape in alternatives(place.annotation)
        custom = [CUSTOM, *known_keys(self._shapes)] if is_shape else []
        return [*schema.kinds(place.annotation), *custom]

    def _find_type(self, text: object, place: Place) -> str | None:
        return next((each for each in self._types(place) if keyword(each) == keyword(text)), None)

    def _type_of(self, given: Mapping[Any, Any], place: Place, new_name: str) -> str:
        """Return the type that a table names, or else the one that its place implies."""
        types, path = self._types(place), joined(place.path, TYPE)
        expected = listed(map(repr, types), "or")
        if len(types) == 1:
            return types[0]
        for key, value in given.items():
            if keyword(key) == TYPE:
                if isinstance(value, str) and (found := self._find_type(value, place)):
                    return found
                raise unexpected(path, expected, value, types)
        if place.value is not None:
            return CUSTOM if isinstance(place.value, Shape) else schema.tag(type(place.value))
        if found := self._find_type(new_name, place):
            return found
        near = nearest(new_name, types) if new_name else f" Expected {expected}."
        raise fault(path, f"is missing.{near}")


def _spelt_as_in(names: Iterable[str], text: str) -> str:
    return next((name for name in names if folded(name) == folded(text)), text)


def _remove(items: dict[str, Any], name: str, path: str) -> None:
    if name not in items:
        raise fault(path, f"there is no such entry to remove.{nearest(name, items)}")
    del items[name]


def _data(given: Any, path: str, depth: int = DEEPEST_DATA) -> Any:
    """Read free-form data, leaving whatever is too deep for `checked` to refuse."""
    if isinstance(given, Mapping) and depth:
        return {key: _data(item, joined(path, key), depth - 1) for key, item in given.items()}
    if isinstance(given, list | tuple) and depth:
        return [_data(item, path, depth - 1) for item in given]
    if isinstance(given, float) and not math.isfinite(given):
        raise unexpected(path, "a finite number", given)
    return None if schema.is_none(given) else schema.unescaped(given)
