"""What the text in a param is. Params keep their English values, and are put into words here."""

from enum import Enum, auto

from rummykit.text.catalogue import code_of


class Role(Enum):
    """How a param's text is shown in another language."""

    CARDS = auto()
    """Cards, melds and ranks, as the language shows them."""
    NAME = auto()
    """A name or a description, to be looked up."""
    GAME = auto()
    """A variant's name, which only that variant or a user's catalogue translates."""
    UNIT = auto()
    """A name that is given in the plural."""
    MOVE = auto()
    """An action's text, or its first words."""
    SUIT_SIGN = auto()
    """What is typed for the suit that the message names."""
    AS_IT_IS = auto()
    """What a user typed, or has to type exactly."""


_NAMES = (
    *("kind", "kinds", "run", "sets", "suit", "suits", "colour", "name", "names", "hand"),
    *("description", "reason"),
)
_AS_THEY_ARE = ("text", "path", "command", "value", "values", "code", "others", "argument", "keys")
_BY_NAME = {
    **dict.fromkeys(_NAMES, Role.NAME),
    **dict.fromkeys(_AS_THEY_ARE, Role.AS_IT_IS),
    **dict.fromkeys(("action", "steps", "due", "near"), Role.MOVE),
    **dict.fromkeys(("letter", "signs"), Role.SUIT_SIGN),
    "unit": Role.UNIT,
    "variant": Role.GAME,
}
_ABOUT_MOVES = ("no-such-action", "malformed-action", "not-in-this-game", "not-now")
_EXCEPTIONS = {
    ("answer.stated.at-odds", "other"): Role.AS_IT_IS,
    ("answer.stated.no-such-ending", "endings"): Role.AS_IT_IS,
    ("answer.stated.no-play", "name"): Role.GAME,
    ("error.no-such-seat", "text"): Role.NAME,
    ("error.no-such-move", "text"): Role.NAME,
    ("sheet.own-words", "text"): Role.NAME,
    ("sheet.custom.setting", "name"): Role.AS_IT_IS,
    ("sheet.differences.first", "name"): Role.GAME,
    ("sheet.differences.second", "name"): Role.GAME,
    ("terminal.title", "name"): Role.GAME,
}


def role_of(id: str, param: str) -> Role:
    """Return the role of any text in one of a message's params."""
    if param in ("kind", "kinds", "meant") and code_of(id) in _ABOUT_MOVES:
        return Role.MOVE
    return _EXCEPTIONS.get((id, param)) or _BY_NAME.get(param, Role.CARDS)
