"""Variants to and from TOML and JSON."""

from rummykit.files.loading import load_variant, parse_variant, variant_from_dict
from rummykit.files.writing import export_variant, variant_to_dict

__all__ = [
    "export_variant",
    "load_variant",
    "parse_variant",
    "variant_from_dict",
    "variant_to_dict",
]
