"""``schema``: the JSON Schemas of the library's data and of variant files."""

import json
from argparse import Namespace

from rummykit.cli.output import Answer
from rummykit.schemas import json_schema, schema_names


def schema(args: Namespace) -> Answer:
    """Give one schema, or list them all."""
    if args.name is not None:
        found = json_schema(args.name)
        return Answer(json.dumps(found, indent=2), found)
    names = schema_names()
    return Answer("\n".join(names), {"schemas": list(names)})
