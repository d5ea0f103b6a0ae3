"""What a variant file may give for a field, as JSON Schema, led by the field's annotation.

This follows `files.changes`, which does the reading. Where a field takes several things, their
keywords stand side by side rather than under ``anyOf``. Each keyword judges only its own type of
value, so an editor marks the one key at fault, and not the whole table around it.
"""

from collections.abc import Mapping, Sequence
from types import NoneType
from typing import Any, Literal, TypeAlias, get_args, get_origin

import attrs

from rummykit.cards import Deck
from rummykit.definition.paths import Place, alternatives
from rummykit.definition.plain_data import field_place, kinds, protocol_in, takes_blocks
from rummykit.files.entries import takes_lines
from rummykit.files.reference import blocks
from rummykit.files.schema import CUSTOM, INHERIT, NAMED_DECKS, NONE, escaped, may_be_none
from rummykit.parts import TYPE, Name, Part, Rank

Schema: TypeAlias = dict[str, Any]


class Fields:
    """Describes fields, and gathers the `definitions` of the tables that they refer to."""

    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}
        self._titles: dict[tuple[Any, ...], str] = {}

    def of_part(self, kind: type[Part]) -> dict[str, Schema]:
        """Describe each field of a part."""
        described = {}
        for field in attrs.fields(kind):
            takes = self.at(field_place(kind, field.name, field.name))
            described[field.name] = {"description": field.metadata["doc"], **takes}
            if isinstance(field.default, int | str):
                described[field.name]["default"] = field.default
        return described

    def at(self, place: Place) -> Schema:
        """Describe what a place takes."""
        annotation = place.annotation
        if annotation is Any:
            return {}
        if takes_blocks(annotation):
            forms = self._block(place)
        else:
            options = [each for each in alternatives(annotation) if each is not NoneType]
            forms = [self._form(option, place) for option in options]
        if may_be_none(annotation):
            forms.append(_none())
        return _either(*forms)

    def _form(self, option: Any, place: Place) -> Schema:
        origin, args = get_origin(option), get_args(option)
        if origin is Literal:
            words = map(escaped, args) if may_be_none(place.annotation) else args
            return {"enum": list(words)}
        if origin is Sequence:
            return self._list(place._replace(annotation=args[0]))
        if origin is Mapping:
            return self._table(place._replace(annotation=args[1]), has_number_keys=args[0] is int)
        plain: dict[Any, Schema] = {
            bool: {"type": "boolean"},
            int: {"type": "integer", "minimum": place.least, "maximum": place.most},
            str: {"type": "string"},
            Name: {"type": "string", "minLength": 1},
            Rank: {"type": ["string", "integer"], "minLength": 1},
        }
        return plain[option]

    def _list(self, item: Place) -> Schema:
        """A list is given whole. One of blocks may instead be changed, entry by entry."""
        whole: Schema = {"type": "array", "items": self.at(item)}
        if not takes_blocks(item.annotation):
            return whole
        if required := _required_when_new(item.annotation):
            whole["items"]["required"] = required
        return _either(whole, self._table(item))

    def _table(self, entry: Place, *, has_number_keys: bool = False) -> Schema:
        """A table changes, adds or removes entries by their names."""
        table: Schema = {"type": "object"}
        if entry.annotation is not Any:
            table["properties"] = {INHERIT: _inherit()}
            table["additionalProperties"] = _either(self.at(entry), _none())
        if has_number_keys:
            table["propertyNames"] = {"pattern": f"^(-?[0-9]+|{INHERIT})$"}
        return table

    def _block(self, place: Place) -> list[Schema]:
        """A block is a table, or its type alone."""
        annotation = place.annotation
        key = (*kinds(annotation), protocol_in(annotation))
        if key not in self._titles:
            title = self._titles[key] = _title(place)
            self.definitions[title] = {"title": title, **self._keys(annotation)}
        reference = {"$ref": f"#/definitions/{self._titles[key]}"}
        forms: list[Schema] = [{"type": "object", "allOf": [reference]}]
        if _types(annotation):
            forms.append(_type_words(annotation))
        return forms

    def _keys(self, annotation: Any) -> Schema:
        """Describe a block's table. Its type may be inherited, so any type's keys will do."""
        by_type = {
            word: {**self.of_part(kind), INHERIT: _inherit()}
            for word, kind in kinds(annotation).items()
        }
        if protocol_in(annotation):
            by_type[CUSTOM] = _custom_keys()
        names = dict.fromkeys(name for keys in by_type.values() for name in keys)
        properties = {name: _of_any_type(name, by_type) for name in names}
        table: Schema = {"properties": properties, "additionalProperties": False}
        if _types(annotation):
            table["properties"] = {TYPE: _type_key(annotation), **properties}
        if len(by_type) > 1:
            table["allOf"] = [
                {"if": _has_type(word, by_type), "then": _only(keys, properties)}
                for word, keys in by_type.items()
            ]
        return table


def _either(*forms: Schema) -> Schema:
    """Join forms that are each for other types of value, or that are lists of words."""
    joined: Schema = {}
    types: list[str] = []
    words: list[str | None] = []
    for form in forms:
        for each in [form, *form.get("anyOf", [])]:
            words += each.get("enum", [])
            named = each.get("type", [])
            types += [named] if isinstance(named, str) else named
        joined |= {key: each for key, each in form.items() if key not in ("type", "enum", "anyOf")}
    by_type = {"type": types[0] if len(types) == 1 else list(dict.fromkeys(types))}
    by_word = {"enum": list(dict.fromkeys(words))}
    if types and words:
        return {"anyOf": [by_type, by_word], **joined}
    return {**by_type, **joined} if types else by_word


def _none() -> Schema:
    return {"enum": [NONE, None]}


def _inherit() -> Schema:
    return {"description": "If false, this table starts afresh.", "type": "boolean"}


def _custom_keys() -> dict[str, Schema]:
    return {
        "key": {"description": "Which rule in Python it is.", "type": "string", "minLength": 1},
        "params": {"description": "The arguments that build that rule.", "type": "object"},
    }


def _title(place: Place) -> str:
    """Name a table for its one kind of block, or else for the first field that takes it."""
    parts = list(kinds(place.annotation).values())
    if len(parts) == 1:
        return parts[0].__name__
    return f"{place.path.title().replace('_', '')}Block"


def _types(annotation: Any) -> list[str]:
    """Return the words that `type` may be, or none where there is no choice."""
    if annotation is Deck:
        return list(NAMED_DECKS)
    words = list(kinds(annotation))
    if protocol_in(annotation):
        return [*words, CUSTOM]
    return words if len(words) > 1 else []


def _type_words(annotation: Any) -> Schema:
    words = {"enum": _types(annotation)}
    if protocol_in(annotation):
        return _either(words, {"type": "string"})  # A rule in Python may go by its key.
    return words


def _type_key(annotation: Any) -> Schema:
    if annotation is Deck:
        return {"description": "A deck whose ranks and suits to take.", **_type_words(annotation)}
    lines = ["Which building block this is. Left out, it stays what it was."]
    lines += [
        f"{word}: {blocks()[kind.__name__].about[0]}" for word, kind in kinds(annotation).items()
    ]
    if protocol_in(annotation):
        lines.append(f"{CUSTOM}: A rule in Python. Its key may stand here instead.")
    return {"description": "\n\n".join(lines), **_type_words(annotation)}


def _required_when_new(annotation: Any) -> list[str]:
    """Return the keys that an entry of a whole list must have, as it inherits nothing."""
    parts = kinds(annotation).values()
    if not parts or takes_lines(annotation):
        return []
    if _types(annotation):
        return [TYPE]
    return [f.name for kind in parts for f in attrs.fields(kind) if f.default is attrs.NOTHING]


def _has_type(word: str, by_type: Mapping[str, object]) -> Schema:
    """Test a table's type. Any word that is no block's may be the key of a rule in Python."""
    others = [each for each in by_type if each != word]
    test = {"not": {"enum": others}} if word == CUSTOM else {"const": word}
    return {"required": [TYPE], "properties": {TYPE: test}}


def _only(keys: dict[str, Schema], of_any_type: dict[str, Schema]) -> Schema:
    """Hold a table to one type's keys, and to that type's values where the types differ."""
    narrower = {
        name: field
        for name, field in keys.items()
        if _constraints(field) != _constraints(of_any_type[name])
    }
    return {"propertyNames": {"enum": [TYPE, *keys]}, "properties": narrower}


def _of_any_type(name: str, by_type: dict[str, dict[str, Schema]]) -> Schema:
    """Describe a key that several types of block may have, each in its own way."""
    fields = {word: keys[name] for word, keys in by_type.items() if name in keys}
    first, *others = fields.values()
    if len(fields) == len(by_type) and all(field == first for field in others):
        return first
    meanings: dict[str, list[str]] = {}
    forms: list[Schema] = []
    for word, field in fields.items():
        meanings.setdefault(field["description"], []).append(word)
        if _constraints(field) not in forms:
            forms.append(_constraints(field))
    lines = [f"{', '.join(words)}: {meaning}" for meaning, words in meanings.items()]
    takes = forms[0] if len(forms) == 1 else {"anyOf": forms}
    return {"description": "\n\n".join(lines), **takes}


def _constraints(field: Schema) -> Schema:
    return {key: each for key, each in field.items() if key not in ("description", "default")}
