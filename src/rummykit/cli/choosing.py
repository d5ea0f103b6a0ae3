"""The variant that a command line names, with its house rules."""

import os
import re
from collections.abc import Iterable, Mapping
from typing import Any

import rummykit as rk
from rummykit.cli.output import CommandError
from rummykit.wording import quoted

_WORDS = {
    **dict.fromkeys(["true", "yes", "on"], True),
    **dict.fromkeys(["false", "no", "off"], False),
    "none": None,
}


def choose_variant(name: str, settings: Iterable[str] = ()) -> rk.Variant:
    """Return a variant by its name or path, with each ``option=value`` applied."""
    return with_settings(_find(name), settings)


def with_settings(variant: rk.Variant, settings: Iterable[str]) -> rk.Variant:
    """Apply each ``option=value``. The last value for an option is the one that counts."""
    options = {}
    for setting in settings:
        name, equals, text = (part.strip() for part in setting.partition("="))
        if not (name and equals):
            raise CommandError(f"Write --set as option=value, not {quoted(setting)}.")
        name = name.lower().replace("-", "_")
        options[name] = _value(variant, name, text)
    return variant.with_options(**options) if options else variant


def plain(value: Any) -> Any:
    """Return an option's value as JSON data."""
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return list(map(plain, value))
    return value if isinstance(value, str | int | None) else repr(value)


def spelt(value: Any) -> str:
    """Write an option's value the way that ``--set`` reads it."""
    import json

    if value is None:
        return "none"
    return value if isinstance(value, str) else json.dumps(plain(value), ensure_ascii=False)


def _find(name: str) -> rk.Variant:
    if name.lower().endswith((".toml", ".json")) or os.path.dirname(name):
        return rk.load_variant(name)
    try:
        return rk.get_variant(name)
    except rk.DefinitionError:
        if not os.path.exists(name):
            raise
    return rk.load_variant(name)


def _value(variant: rk.Variant, name: str, text: str) -> Any:
    """Read a value as what it looks like, unless the option takes only text, as a rank does."""
    value = _looks_like(text)
    is_text = not _has_its_type(variant, name, value) and _has_its_type(variant, name, text)
    return text if is_text else value


def _looks_like(text: str) -> Any:
    if re.fullmatch(r"[-+]?[0-9]{1,100}", text):
        return int(text)
    if text.startswith(("[", "{")):
        import json

        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            return text
    return _WORDS.get(text.lower(), text)


def _has_its_type(variant: rk.Variant, name: str, value: Any) -> bool:
    try:
        variant.with_options(**{name: value})
    except rk.DefinitionError as error:
        return not isinstance(error, TypeError)
    return True
