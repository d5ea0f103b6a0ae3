"""Messages, refusals and errors."""

from typing import Any

from typing_extensions import TypedDict

from rummykit.json_types.codes import ViolationCode


class Wording(TypedDict):
    """A sentence as data, from which it can be made in any language."""

    id: str
    """Which sentence it is."""
    params: dict[str, Any]
    """Every fact in the sentence. The keys depend on the id. Cards and melds are text."""


class MessageDict(Wording):
    """A sentence, as data and in English."""

    message: str
    """The English, which may change between releases."""


class ViolationDict(MessageDict):
    """A broken rule: why a meld or a move was refused."""

    code: ViolationCode
    """The reason, for programs."""
    cards: list[str]
    """The cards at fault."""


class ErrorDict(MessageDict):
    """Why cards or a move could not be read: a `CardError` or an `ActionError`."""

    code: str
    """What was wrong, such as "no-such-card"."""
    text: str | None
    """The text at fault, cut short if it is long. Null if no one text is."""
