"""Variants by name."""

from functools import cache

from rummykit.definition import Variant
from rummykit.errors import DefinitionError, Fault
from rummykit.wording import quoted, suggestion


@cache
def shipped() -> dict[str, Variant]:
    """Build the shipped variants, which importing the package does not wait for."""
    from rummykit.variants import buraco, canasta, chinchon, conquian, gin, paco, rummikub, rummy

    families = (paco, conquian, buraco, gin, rummy, chinchon, canasta, rummikub)
    return {variant.name: variant for family in families for variant in family.VARIANTS}


def variant_names() -> tuple[str, ...]:
    """Return the names that `get_variant` knows."""
    return tuple(shipped())


def get_variant(name: str) -> Variant:
    """Return a variant by its name, in any letter case. Raises `DefinitionError`."""
    if not isinstance(name, str):
        raise TypeError(f"Expected the name of a variant, not {type(name).__name__}.")
    if variant := shipped().get(name.strip().casefold()):
        return variant
    reason = f"There is no variant {quoted(name)}.{suggestion(name, variant_names())}"
    raise DefinitionError(Fault("", reason))
