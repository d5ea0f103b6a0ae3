"""The shipped games, one short module of data for each family, and the registry."""

from rummykit.variants.registry import get_variant, variant_names

__all__ = ["get_variant", "variant_names"]
