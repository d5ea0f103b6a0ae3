"""Variants by name: the shipped ones, and those that other packages add."""

from contextvars import ContextVar
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from rummykit.definition import Variant
from rummykit.definition.paths import folded
from rummykit.errors import DefinitionError, Fault
from rummykit.exceptions import with_reason
from rummykit.spelling import meant_names, words_of
from rummykit.text import Message
from rummykit.text.wording import MOST_SUGGESTED, cut_short, listed, offered, quoted, shown
from rummykit.variants.other_names import games_called, other_names
from rummykit.variants.packages import entry_points

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

ENTRY_POINT_GROUP = "rummykit.variants"
_LONGEST_NAME = 200

_loading: ContextVar[tuple[str, ...]] = ContextVar("loading", default=())
"""The entry points being loaded, each of which asked for the next."""

_FAMILIES = {
    "paco": ("paco", "paco-traditional"),
    "conquian": ("conquian", "conquian-mexican"),
    "buraco": (
        *("buraco-open", "buraco-open-dirty", "buraco-closed", "buraco-closed-stbl"),
        *("buraco-closed-dirty", "burraco-italian"),
    ),
    "tranca": ("tranca",),
    "gin": ("gin-rummy", "oklahoma-gin"),
    "rummy": ("rummy", "indian-rummy", "indian-pool"),
    "chinchon": ("chinchon",),
    "canasta": ("canasta",),
    "cacheta": ("cacheta",),
    "loba": ("loba",),
    "rummy_500": ("rummy-500",),
    "contract": ("contract-rummy",),
    "scala": ("scala-40", "rami"),
    "three_thirteen": ("three-thirteen",),
    "tonk": ("tonk",),
    "rummikub": ("rummikub",),
}
"""Each module's games, so that asking for one game builds only its family."""
_MODULES = {name: module for module, names in _FAMILIES.items() for name in names}


@cache
def shipped(name: str) -> Variant:
    """Return a shipped variant by its exact name."""
    family: tuple[Variant, ...] = import_module(f"rummykit.variants.{_MODULES[name]}").VARIANTS
    return next(variant for variant in family if variant.name == name)


def shipped_names() -> tuple[str, ...]:
    """Return the names of the shipped variants alone."""
    return tuple(_MODULES)


def variant_names() -> tuple[str, ...]:
    """Return the names that `get_variant` knows: the shipped ones, then other packages'."""
    return (*_MODULES, *(points[0].name for points in _installed().values()))


def get_variant(name: str) -> Variant:
    """Return a variant by its name, in any letter case, with ``_`` or a space for ``-``.

    A shipped game also goes by what its players call it, such as ``"Buraco fermé"``, unless a
    package has added a variant of that name. Raises `DefinitionError`.
    """
    if not isinstance(name, str):
        raise TypeError(f"Expected the name of a variant, not {type(name).__name__}.")
    if _key(name) in _MODULES:
        return shipped(_key(name))
    points = _installed().get(_key(name))
    if not points:
        return _by_another_name(name)
    if len(points) > 1:
        sources = listed(point.value for point in points)
        raise _error(f"More than one package adds the variant {quoted(name)}: {sources}.")
    return _load(points[0])


def also_called() -> dict[str, list[str]]:
    """Return the other names of each shipped game, less any that a package has taken."""
    taken = _installed()
    return {
        name: [other for other in other_names(name) if _key(other) not in taken]
        for name in _MODULES
    }


def _by_another_name(name: str) -> Variant:
    games = games_called(name, tuple(_MODULES)) if len(name) <= _LONGEST_NAME else ()
    if len(games) == 1:
        return shipped(games[0])
    if games:
        raise _unknown(Message("answer.setup.several-games", text=cut_short(name), names=games))
    names = variant_names()
    others = [other for game in _MODULES for other in other_names(game)]
    for meant in (meant_names(name, names), meant_names(name, others)):
        if 1 <= len(meant) <= MOST_SUGGESTED:
            raise _unknown(Message("answer.setup.no-game.slip", text=cut_short(name), names=meant))
    error = _error(f"There is no variant {quoted(name)}. The variants are {offered(names)}.")
    raise with_reason(error, Message("answer.setup.no-game", text=cut_short(name), names=names))


def _unknown(reason: Message) -> DefinitionError:
    return with_reason(_error(reason.message), reason)


def _key(name: str) -> str:
    return "-".join(words_of(folded(name)))


def _installed() -> "dict[str, list[EntryPoint]]":
    """Find the entry points by name, without loading any. A package may come at any time."""
    found: dict[str, dict[str, EntryPoint]] = {}
    for point in entry_points(ENTRY_POINT_GROUP):
        if _key(point.name) not in _MODULES and point.name.isprintable():
            found.setdefault(_key(point.name), {}).setdefault(point.value, point)
    return {name: list(found[name].values()) for name in sorted(found)}


def _load(point: "EntryPoint") -> Variant:
    source = f"The variant {quoted(point.name)} cannot be loaded from {point.value}"
    chain = _loading.get()
    if point.name in chain:
        cycle = " needs ".join(map(quoted, (*chain[chain.index(point.name) :], point.name)))
        raise _error(f"The variants form a cycle: {cycle}.")
    token = _loading.set((*chain, point.name))
    try:
        found = point.load()
        variant = found() if callable(found) else found
    except (Exception, SystemExit) as error:
        raise _error(f"{source}. {type(error).__name__}: {error}") from error
    finally:
        _loading.reset(token)
    if not isinstance(variant, Variant):
        raise _error(f"{source}: expected a Variant, not {type(variant).__name__}.")
    return variant if variant.name == point.name else variant.evolve(name=point.name)


def _error(reason: str) -> DefinitionError:
    return DefinitionError(Fault("", shown(reason)))
