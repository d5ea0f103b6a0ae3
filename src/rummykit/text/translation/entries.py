"""What a language's catalogue holds, and looking an entry up in one.

An entry has a key, which is an id or else a name as English has it. In gettext's terms, the
context is the id, or ``name``, and the msgid is the English.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from gettext import GNUTranslations
from io import BytesIO
from typing import NamedTuple, TypeAlias

from rummykit.text.catalogue import english
from rummykit.text.grammar import NUMBERS
from rummykit.text.translation.contractions import NO_RULES

NAME = "name"
"""The context of the names that definitions coin, and of their descriptions."""

GRAMMAR = {
    "grammar.a": "a {noun}",
    "grammar.the": "the {noun}",
    "grammar.of": "of {noun}",
    "grammar.to": "to {noun}",
    "grammar.and": "{first} and {last}",
    "grammar.or": "{first} or {last}",
    "grammar.semicolon": "{first}; {last}",
    "grammar.colon": ":",
    "grammar.quoted": "'{text}'",
    "grammar.numbers": ", ".join(NUMBERS),
    "grammar.contractions": NO_RULES,
}

_TYPED_WORDS = (
    *("pass", "draw", "take", "take meld", "take add", "meld", "add", "discard", "knock"),
    *("decline", "force", "allow", "drop", "claim", "call", "rejoin", "table", "buy"),
    *("resign", "take-back"),
    *("hint", "undo", "rules", "save", "help", "quit", "cancel", "done", "y", "n"),
)
TYPED = {f"typed.{word.replace(' ', '-')}": word for word in _TYPED_WORDS}
"""What a player types. A translation lists its spellings with commas, and the first is shown."""

Source: TypeAlias = bytes | Mapping[str, str]
"""A compiled gettext catalogue, or translations by key."""


def english_of(id: str) -> str | None:
    """Return the English of any entry that has an id."""
    return english(id) or GRAMMAR.get(id) or TYPED.get(id)


class _Compiled(NamedTuple):
    entries: Mapping[str, str]
    plural_form: Callable[[int], int] | None


@lru_cache(16)
def _parsed(compiled: bytes) -> _Compiled:
    """Key each entry by its id alone, so that it outlives a rewording of the English."""
    translations = GNUTranslations(BytesIO(compiled))
    found: dict[str, str] = {}
    for key, entry in vars(translations)["_catalog"].items():
        # An entry with gettext's own plurals has a key for each form.
        context, _, original = (key if isinstance(key, str) else key[0]).rpartition("\x04")
        if original:
            found.setdefault(original if context in (NAME, "") else context, entry)
    has_plurals = "plural-forms" in translations.info()
    return _Compiled(found, vars(translations)["plural"] if has_plurals else None)


def entries_in(source: Source) -> Mapping[str, str]:
    """Return one catalogue's translations by key."""
    return _parsed(source).entries if isinstance(source, bytes) else source


class Entries:
    """Catalogues, of which the first that has an entry gives it."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = list(map(entries_in, sources))
        self.plural_form: Callable[[int], int] = lambda count: 0 if count == 1 else 1
        for source in reversed(sources):
            if isinstance(source, bytes):
                self.plural_form = _parsed(source).plural_form or self.plural_form

    def get(self, key: str) -> str:
        """Return a translation, or nothing."""
        for source in self._sources:
            if found := source.get(key):
                return found
        return ""

    def grammar(self, id: str) -> str:
        """Return an entry of the grammar, in English if it is missing."""
        return self.get(id) or GRAMMAR[id]

    def spellings(self, word: str) -> list[str]:
        """Return the ways to type an English move or command, the usual one first."""
        entry = self.get(f"typed.{word.replace(' ', '-')}") or word
        return [spelling.strip() for spelling in entry.split(",")]
