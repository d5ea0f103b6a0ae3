"""Lists the public surface, one promise a line. Run it to record additions in public_api.txt."""

import enum
import importlib
import inspect
from pathlib import Path

import attrs
from typing_extensions import is_typeddict

import rummykit as rk

RECORDED = Path(__file__).with_suffix(".txt")
MODULES = (
    "rummykit",
    "rummykit.json_types",
    "rummykit.render",
    "rummykit.rl",
    "rummykit.testing",
    "rummykit.testing.strategies",
)
BUILT_BY_USERS = (rk.Action, rk.Card, rk.Pin)


def arguments(name, function):
    """One line for each argument, so that a new optional one changes no old line."""
    yield f"{name}()"
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for at, parameter in enumerate(parameters):
        place = {"KEYWORD_ONLY": "keyword", "VAR_KEYWORD": "any keyword"}.get(
            parameter.kind.name, at
        )
        default = "" if parameter.default is parameter.empty else f" = {parameter.default!r}"
        yield f"{name}({place}: {parameter.name}{default})"


def is_pettingzoos(cls, member):
    """What the environment only inherits is for PettingZoo to promise."""
    owner = next(base for base in cls.__mro__ if member in vars(base))
    return owner.__module__.startswith("pettingzoo")


def members(name, cls):
    yield f"{name}: class"
    if issubclass(cls, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in cls)
        return
    if is_typeddict(cls):
        yield from (f"{name}[{key!r}]" for key in cls.__annotations__)
        return
    if issubclass(cls, Exception):
        bases = (
            base for base in (rk.RummyError, ValueError, AssertionError) if issubclass(cls, base)
        )
        yield from (f"{name}: is a {base.__name__}" for base in bases)
        return
    if cls in BUILT_BY_USERS or (attrs.has(cls) and hasattr(cls, "evolve")):
        yield from arguments(name, cls)
    for member in dir(cls):
        if not member.startswith("_") and not is_pettingzoos(cls, member):
            value = getattr(cls, member)
            yield from (
                arguments(f"{name}.{member}", value) if callable(value) else [f"{name}.{member}"]
            )


def surface():
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            if isinstance(value, type):
                yield from members(path, value)
            else:
                yield from arguments(path, value) if callable(value) else [path]
    for name in rk.variant_names():
        yield f"variant {name}"
        yield from (f"variant {name}: option {option}" for option in rk.get_variant(name).options)


if __name__ == "__main__":
    RECORDED.write_text("".join(f"{line}\n" for line in surface()), encoding="utf-8")
