"""House rules that offer a value which the rest of the definition refuses."""

from collections.abc import Iterator
from typing import Any, Literal

from rummykit.definition import Option, Variant
from rummykit.definition.paths import alternatives, arguments_of, follow
from rummykit.errors import DefinitionError, Fault


def house_rule_faults(variant: Variant) -> Iterator[Fault]:
    """Apply each value of each option, alone, to the variant as it stands."""
    for option in variant.house_rules:
        for value in _offered(variant, option):
            try:
                variant.with_options(**{option.name: value})
            except DefinitionError as error:
                reason = f"the value {value!r} cannot be applied. {error.faults[0]}"
                yield Fault(f"house_rules.{option.name}", reason)


def _offered(variant: Variant, option: Option) -> list[Any]:
    """Return an option's choices or keywords, or else the bounds that it states."""
    if option.field is None:
        return [choice.value for choice in option.choices]
    annotation = follow(variant, option.field).annotation
    if annotation is bool:
        return [False, True]
    bounds = (option.least, option.most) if int in alternatives(annotation) else ()
    return [*arguments_of(Literal, annotation), *(bound for bound in bounds if bound is not None)]
