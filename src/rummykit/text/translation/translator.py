"""Wording a message, and all that its params hold, in one language."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from rummykit.text.catalogue import english
from rummykit.text.entry import names_in
from rummykit.text.message import filled
from rummykit.text.translation.entries import TYPED, Entries
from rummykit.text.translation.nouns import Noun, named, unchanging
from rummykit.text.translation.roles import Role, role_of
from rummykit.text.translation.templates import Filler, params_in
from rummykit.text.translation.typed import TypedWords
from rummykit.text.wording import shown

_CARD = re.compile(r"[^\s=|;]+")
_LONGEST_FIRST = sorted(TYPED.values(), key=len, reverse=True)
_VERB = re.compile(rf"(?:^|(?<=; ))(?:{'|'.join(_LONGEST_FIRST)})(?!\S)")


class Signs(NamedTuple):
    """How a language writes a deck, where that is not as it is stored."""

    cards: Mapping[str, str]
    """By the text of a card or a rank."""
    suits: Mapping[str, str]
    """What to type for a suit, by its name."""
    encoding: str = "utf-8"
    """What the suits' glyphs have to fit."""
    spelt_suits: Mapping[str, tuple[str, str]] = {}
    """The rank and suit of each card whose suit is shown in words, by the card's text."""


class Translator:
    """Words messages from some catalogues. If they only reword English, its grammar serves."""

    def __init__(self, entries: Entries, own: Entries, signs: Signs, *, is_english: bool) -> None:
        self._own = own
        self.entries, self.signs, self._is_english = entries, signs, is_english
        self._filler = Filler(entries)

    @cached_property
    def typed(self) -> TypedWords:
        """The language's words for moves and commands."""
        return TypedWords(self.entries)

    def say(self, id: str, params: Mapping[str, Any]) -> str:
        """Return a message's words. Text that is no id is looked up as a name."""
        return shown(str(self._message(id, params)))

    def name(self, name: str) -> Noun:
        """Return a name or a description, as it is given if it has no translation."""
        if entry := self.entries.get(name):
            return named(entry)
        # A sheet adds the full stop that a description lacks.
        if name.endswith(".") and (entry := self.entries.get(name[:-1])):
            return unchanging(f"{str(named(entry)).removesuffix('.')}.")
        return unchanging(name)

    def game(self, name: str) -> str:
        """Return a game's title. A shipped name may be a bonus's too, so those are not asked."""
        return str(named(self._own.get(name) or name))

    def cards(self, text: str) -> str:
        """Show the cards in a text."""
        return _CARD.sub(self._card, text)

    def _card(self, found: re.Match[str]) -> str:
        """Say a suit in words only once for cards that lie together: ``4 5 6 de oros``."""
        text, spelt = found[0], self.signs.spelt_suits
        if text in spelt and found.string.startswith(" ", found.end()):
            rank, suit = spelt[text]
            following = _CARD.match(found.string, found.end() + 1)
            if following and following[0] in spelt and spelt[following[0]][1] == suit:
                text = rank
        return self.signs.cards.get(text, text)

    def move(self, text: str) -> str:
        """Show an action's text."""
        return _VERB.sub(lambda verb: self.entries.spellings(verb[0])[0], self.cards(text))

    def _message(self, id: str, params: Mapping[str, Any]) -> Noun:
        original = english(id)
        if original is None:
            return self.name(id)
        entry = self.entries.get(id)
        if entry and not self._is_english:
            values = {name: self._param(id, name, params, _same) for name in params_in(entry)}
            return self._filler.noun(entry, values)
        template = entry or original
        texts = {name: self._param(id, name, params, str) for name in names_in(template)}
        return unchanging(filled(template, texts))

    def _param(
        self, id: str, name: str, params: Mapping[str, Any], keep: Callable[[Noun], object]
    ) -> Any:
        role = role_of(id, name)

        def worded(value: Any) -> Any:
            if isinstance(value, list | tuple):
                return list(map(worded, value))
            if isinstance(value, Mapping):
                return keep(self._message(value["id"], value["params"]))
            return keep(self._text(value, role)) if isinstance(value, str) else value

        if role is Role.SUIT_SIGN:
            return worded(self._suit_sign(params[name], params.get("suit", params.get("name"))))
        return worded(params[name])

    def _text(self, text: str, role: Role) -> Noun:
        match role:
            case Role.CARDS:
                return unchanging(self.cards(text))
            case Role.NAME:
                return self.name(text)
            case Role.GAME:
                return unchanging(self.game(text))
            case Role.UNIT:
                return self.name(text)._replace(is_plural=True)
            case Role.MOVE:
                return unchanging(self.move(text))
            case _:
                return unchanging(text)

    def _suit_sign(self, stored: str | list[str], suit: str) -> str | list[str]:
        """Replace a suit's letter, which may be another suit's here. Its glyphs may follow it."""
        if isinstance(stored, str):
            return self.signs.suits.get(suit, stored)
        letter, *glyphs = stored
        glyphs = [glyph for glyph in glyphs if fits(glyph, self.signs.encoding)]
        sign = self.signs.suits.get(suit, letter)
        return glyphs if sign in glyphs else [sign, *glyphs]


def fits(text: str, encoding: str) -> bool:
    """Whether a stream in this encoding can show a text."""
    return text.encode(encoding, "replace").decode(encoding) == text


def _same(noun: Noun) -> Noun:
    return noun
