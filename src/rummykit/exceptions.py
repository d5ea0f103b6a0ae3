"""The errors that need to know nothing of cards, so that every layer can raise them."""

from collections.abc import Mapping
from typing import Any, TypeVar

import attrs

from rummykit.frozen import json_types
from rummykit.text import Message, Told
from rummykit.text.catalogue import code_of, english
from rummykit.text.wording import shown


class RummyError(ValueError):
    """The base of every error that rummykit raises for a wrong value."""

    def __str__(self) -> str:
        return shown(super().__str__())


_Error = TypeVar("_Error", bound=RummyError)


def with_reason(error: _Error, reason: Message) -> _Error:
    """Give an error that is mostly a programmer's the message that tells a player of it."""
    vars(error)["_reason"] = reason
    return error


def reason_of(error: Exception) -> Message | None:
    """Return the message that tells a player of an error, if it has one."""
    return vars(error).get("_reason")


class ReadingError(RummyError):
    """An error that a player can cause, so its reason is a message with a code and params."""

    def __init__(self, reason: Told | str) -> None:
        if isinstance(reason, str):
            self._reason = Message(reason)
        else:
            self._reason = Message(reason.id, **reason.params)
        super().__init__(self._reason.message)

    @property
    def id(self) -> str:
        """The id of its message."""
        return self._reason.id

    @property
    def code(self) -> str:
        """What was wrong, such as ``"no-such-card"``. The values never change."""
        is_in_own_words = english(self.id) is None
        return "other" if is_in_own_words else code_of(self.id)

    @property
    def params(self) -> Mapping[str, Any]:
        """The facts that its message is made from."""
        return self._reason.params

    @property
    def text(self) -> str | None:
        """The text at fault, cut short if it is long, or None if no one text is."""
        return self.params.get("text")

    def to_dict(self) -> "json_types.ErrorDict":
        """Return the error as JSON data."""
        return {"code": self.code, "text": self.text, **self._reason.to_dict()}


class CardError(ReadingError):
    """Text or a card that is no card of the deck, or more cards than the deck has."""


@attrs.frozen
class Fault:
    """One thing wrong with a definition: the path of the field, and the reason."""

    field: str
    reason: str

    def __str__(self) -> str:
        return shown(f"{self.field}: {self.reason}" if self.field else self.reason)


class DefinitionError(RummyError):
    """A wrong definition, or an unknown variant or option. `faults` lists all that was found."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class DefinitionTypeError(DefinitionError, TypeError):
    """A definition with a value of the wrong type, which either base class catches."""
