"""Write the JSON Schemas of `rummykit.json_types` into the package. Run it after changing one."""

import inspect
import json
from pathlib import Path

from pydantic import ConfigDict, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import is_typeddict

import rummykit as rk
from rummykit import json_types
from rummykit.parts import tag
from rummykit.schemas.by_name import GENERATED


class Readable(GenerateJsonSchema):
    """Writes schemas from which a code generator makes one named type for each of ours."""

    def sort(self, value, parent_key=None):
        return value  # The keys stay in the order of their class.

    def field_title_should_be_set(self, schema):
        return False


def generated():
    """Return every type's schema under "$defs", and under "names" those that users ask for."""
    kinds = [getattr(json_types, name) for name in json_types.__all__]
    whole = [kind for kind in kinds if kind.__name__.endswith("Dict")]
    types = definitions_of(whole)
    for kind in kinds:
        types[kind.__name__]["properties"] |= inherited_keys(kind)
    codes = {}
    types = tidied(types, codes) | codes
    names = {tag(each).removesuffix("-dict"): each.__name__ for each in whole}
    return {"names": names, "$defs": dict(sorted(types.items()))}


def definitions_of(kinds):
    adapter = TypeAdapter(tuple[*kinds], config=ConfigDict(use_attribute_docstrings=True))
    return adapter.json_schema(schema_generator=Readable)["$defs"]


def inherited_keys(kind):
    """Pydantic reads the docstrings of a class's own keys, and not those of its bases'."""
    keys = {}
    for base in filter(is_typeddict, kind.__orig_bases__):
        keys |= definitions_of([base])[base.__name__]["properties"] | inherited_keys(base)
    return keys


def tidied(node, codes):
    """Give each enum of codes one definition, in `codes`, and put what a reader wants first."""
    if isinstance(node, list):
        return [tidied(each, codes) for each in node]
    if not isinstance(node, dict):
        return node
    node = {key: tidied(each, codes) for key, each in node.items()}
    if node.get("type") == "string" and "title" in node:
        title = node.pop("title")
        codes[title] = code_schema(getattr(rk, title))
        node["$ref"] = f"#/$defs/{title}"
        del node["type"]
    if "$ref" in node and "description" in node:
        # Beside a description, a reference is read by some generators as a second type.
        node["allOf"] = [{"$ref": node.pop("$ref")}]
    leading = {key: node[key] for key in ("title", "description") if isinstance(node.get(key), str)}
    return leading | node


def code_schema(enum):
    return {
        "title": enum.__name__,
        "description": inspect.getdoc(enum),
        "type": "string",
        "enum": [member.value for member in enum],
    }


def as_text(schemas):
    return json.dumps(schemas, indent=1) + "\n"


if __name__ == "__main__":
    Path(GENERATED).write_text(as_text(generated()), encoding="utf-8")
