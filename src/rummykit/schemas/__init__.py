"""JSON Schemas: of every `to_dict()`, and of variant files."""

from rummykit.schemas.by_name import json_schema, schema_names

__all__ = ["json_schema", "schema_names"]
