"""What stored JSON formats share: limits, a format number, and errors that name the place."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from rummykit.errors import RecordError, RummyError
from rummykit.frozen import thaw
from rummykit.text.wording import quoted

if TYPE_CHECKING:
    from cattrs import Converter

_MOST_FAULTS_SHOWN = 5
_Stored = TypeVar("_Stored")


class StoredFormat(NamedTuple):
    """Reads and writes attrs classes as one kind of file. Whatever is wrong is a `RecordError`."""

    noun: str
    """What errors call such a file."""
    key: str
    """A key that tells it from other kinds."""
    newest: int
    largest: int
    deepest: int

    def decode(self, text: str | bytes) -> str:
        """Return plain text, from any encoding that an editor may have saved it in."""
        from rummykit.files.text import decode

        if not isinstance(text, str | bytes):
            raise TypeError(f"Expected a {self.noun}'s text or bytes, not {type(text).__name__}.")
        self.check_size(text)
        try:
            return decode(text)
        except RummyError as error:
            raise self._unreadable(error) from None

    def parse(self, text: str | bytes) -> object:
        """Return the data in a text."""
        from rummykit.files.text import parse_json

        text = self.decode(text)
        try:
            return parse_json(text, deepest=self.deepest)
        except RummyError as error:
            raise self._unreadable(error) from None

    def structure(self, data: object, kind: type[_Stored]) -> _Stored:
        """Build the class from data of a format that this release reads."""
        from cattrs import BaseValidationError, transform_error

        noun, newest = self.noun, self.newest
        is_of_this_kind = isinstance(data, dict) and self.key in data
        number = data.get("format") if isinstance(data, dict) else None
        if not is_of_this_kind or type(number) is not int:
            needs = f"it needs {self.key!r}, and a whole number as 'format'"
            raise RecordError(f"This is no {noun}: {needs}.")
        if not 1 <= number <= newest:
            known = "1" if newest == 1 else f"1 to {newest}"
            advice = " Upgrade rummykit to read it." if number > newest else ""
            raise RecordError(
                f"The {noun} has format {quoted(number)}, not format {known}.{advice}"
            )
        try:
            return converter().structure(data, kind)
        except BaseValidationError as error:
            faults = transform_error(error, path=noun, format_exception=_describe)
            pairs = (fault.rpartition(" @ ") for fault in faults[:_MOST_FAULTS_SHOWN])
            raise RecordError("\n".join(f"{place}: {why}." for why, _, place in pairs)) from None

    def write(self, stored: object, advice: str = "") -> str:
        """Return the text, unless it is too large to read back."""
        text = json.dumps(converter().unstructure(stored), separators=(",", ":"))
        self.check_size(text, advice)
        return text

    def check_size(self, text: str | bytes, advice: str = "") -> None:
        """Raise if a text is past the limit."""
        if len(text) > self.largest:
            raise RecordError(f"A {self.noun} is at most {self.largest // 2**20} MB.{advice}")

    def _unreadable(self, error: RummyError) -> RecordError:
        return RecordError(f"The {self.noun} cannot be read: {error}")


@contextmanager
def at_place(place: str, move: int | None = None) -> Iterator[None]:
    """Turn whatever is wrong with a piece of a file into an error that names it."""
    try:
        yield
    except (RummyError, TypeError) as error:
        raise RecordError(f"{place}: {error}", move) from error
    except KeyError as error:
        raise RecordError(f"{place}: {error} is missing.", move) from error


@cache
def converter() -> "Converter":
    """Return the converter, which takes no value of a wrong type and no unknown key."""
    from cattrs import Converter

    def exactly(value: Any, kind: Any) -> Any:
        if type(value) is not kind:
            raise TypeError(f"expected {kind.__name__}, not {quoted(value)}")
        return value

    def is_data(kind: Any) -> bool:
        return bool(kind == Mapping[str, Any])

    def list_hook(kind: Any, converter: Converter) -> Any:
        items = converter.get_structure_hook(list[kind.__args__[0]])
        return lambda value, _: tuple(items(exactly(value, list), list))

    strict = Converter(forbid_extra_keys=True, omit_if_default=True)
    strict.register_structure_hook(int, exactly)
    strict.register_structure_hook(str, exactly)
    strict.register_structure_hook_func(is_data, lambda value, _: exactly(value, dict))
    strict.register_unstructure_hook_func(is_data, thaw)
    strict.register_structure_hook_factory(
        lambda kind: getattr(kind, "__origin__", None) is tuple, list_hook
    )
    return strict


def _describe(error: BaseException, kind: type | None) -> str:
    from cattrs.v import format_exception

    if isinstance(error, KeyError):
        return "is missing"
    is_own = isinstance(error, TypeError) and str(error).startswith("expected")
    return str(error) if is_own else format_exception(error, kind)
