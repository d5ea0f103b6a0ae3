"""The arguments that every part of the kit takes."""

from rummykit.definition import Variant


def check_is_variant(variant: Variant) -> None:
    """Raise `TypeError` for anything else, with a hint for a name or a path."""
    if not isinstance(variant, Variant):
        hint = " Use get_variant or load_variant." if isinstance(variant, str) else ""
        raise TypeError(f"Expected a Variant, not {type(variant).__name__}.{hint}")
