"""The JSON Schema of a whole variant file, for editors."""

from rummykit.definition import Option, Variant
from rummykit.definition.options import place_of
from rummykit.files.schema import FORMAT, SCHEMA_KEY
from rummykit.schemas.fields import Fields, Schema
from rummykit.variants.registry import shipped, shipped_names


def variant_file_schema() -> Schema:
    """Describe a variant file as people write it. It is draft-07, which every editor reads."""
    fields = Fields()
    parts = fields.of_part(Variant)
    games = [shipped(name) for name in shipped_names()]
    option_names = sorted({rule.name for game in games for rule in game.house_rules})
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "VariantFile",
        "description": "A game of the rummy family: a whole definition, or changes to another.",
        "type": "object",
        "properties": {
            SCHEMA_KEY: {"description": "Where an editor finds this schema.", "type": "string"},
            "format": {
                "description": "The version of the format. It may be left out.",
                "type": "integer",
                "minimum": 1,
                "maximum": FORMAT,
            },
            "extends": {
                "description": "A variant's name, or the relative path of a .toml or .json file.",
                "anyOf": [{"type": "string"}, {"enum": list(shipped_names())}],
            },
            **parts,
            "options": {
                "description": "Values for the game's house rules, which are applied last.",
                "type": "object",
                # Some editors complete no key that is only under an "if".
                "properties": {name: {} for name in option_names},
            },
            "keep_case": {
                "description": "If true, ranks, cards, suits and paths keep their letter case.",
                "type": "boolean",
            },
        },
        "additionalProperties": False,
        "if": {"required": ["extends"]},
        "else": {"required": ["name"]},
        "allOf": [_options_of(game, fields) for game in games],
        "definitions": fields.definitions,
    }


def _options_of(game: Variant, fields: Fields) -> Schema:
    """Hold a file that extends a shipped game, and has no house rules of its own, to the game's."""
    options = {
        rule.name: {"description": rule.description, **_values_of(rule, game, fields)}
        for rule in game.house_rules
    }
    return {
        "if": {
            "required": ["extends"],
            "properties": {"extends": {"const": game.name}},
            "not": {"required": ["house_rules"]},
        },
        "then": {"properties": {"options": {"properties": options, "additionalProperties": False}}},
    }


def _values_of(rule: Option, game: Variant, fields: Fields) -> Schema:
    if rule.field:
        return fields.at(place_of(game, rule, rule.field))
    return {"enum": [choice.value for choice in rule.choices]}
