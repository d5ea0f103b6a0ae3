"""The players' languages. A language is a value that is passed about, and never global state."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from operator import attrgetter
from typing import Any, Protocol, runtime_checkable

import attrs

from rummykit.cards import Card, Cards, Deck
from rummykit.cards.own_words import with_own_words
from rummykit.cards.signs import signs_of, with_names
from rummykit.cards.speech import LONGEST_MOVE, canonical_action, canonical_cards, read_cards
from rummykit.cards.violation import RuleError
from rummykit.cards.vocabulary import CardWords, card_words
from rummykit.exceptions import ReadingError, RummyError, reason_of
from rummykit.saying import said
from rummykit.text import Message
from rummykit.text.pad_sheet import pad_sheet
from rummykit.text.translation import catalogues
from rummykit.text.translation.entries import Entries, Source
from rummykit.text.translation.translator import Signs, Translator
from rummykit.text.wording import listed, quoted, spaced

__all__ = ["Language", "get_language", "language_names"]

_ENGLISH = "en"
_LOCALE = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]+)*(?:\.[\w-]+)?(?:@\w+)?", re.ASCII)
_USUAL_DECK = Deck.french()


class _Game(Protocol):
    """What a language needs of a `Variant`."""

    @property
    def deck(self) -> Deck: ...

    @property
    def translations(self) -> Mapping[str, Mapping[str, str]]: ...


@runtime_checkable
class _Arranged(Protocol):
    """What a language needs of an `Arrangement`."""

    melds: tuple[object, ...]
    additions: tuple[object, ...]
    deadwood: tuple[Card, ...]


@attrs.frozen(repr=False)
class Language:
    """A language in which to tell players things. `get_language` returns one.

    `name` is its code, such as ``"pt"``.
    """

    name: str
    _sources: tuple[Source, ...] = ()
    _deck: Deck = _USUAL_DECK
    _encoding: str = "utf-8"
    _always_glyphs: bool = False
    _spelt_out: tuple[tuple[Card, str], ...] = ()

    def __repr__(self) -> str:
        return f"<Language {self.name}>"

    @cached_property
    def _own(self) -> Entries:
        """The user's and the variant's entries. A shipped catalogue comes after them."""
        is_shipped = bool(self._sources) and self.name in catalogues.shipped_names()
        return Entries(self._sources[:-1] if is_shipped else self._sources)

    @cached_property
    def _words(self) -> CardWords | None:
        return with_own_words(card_words(self.name), self._own, self._deck)

    @cached_property
    def _translator(self) -> Translator:
        is_english = self.name == _ENGLISH
        if is_english and self._words is None and not self._always_glyphs:
            signs = Signs({}, {}, self._encoding)
        else:
            signs = signs_of(self._deck, self._words, self._encoding)
        if self._spelt_out:
            signs = with_names(signs, dict(self._spelt_out))
        return Translator(Entries(self._sources), self._own, signs, is_english=is_english)

    def for_variant(self, variant: _Game) -> "Language":
        """Return the language for one game: it knows that game's deck and its `translations`."""
        deck, own = _deck_of(variant), variant.translations.get(self.name)
        if own is None or own in self._sources:
            return attrs.evolve(self, deck=deck)
        return attrs.evolve(self, sources=(own, *self._sources), deck=deck)

    def read_cards(self, variant: _Game, cards: Cards) -> tuple[Card, ...]:
        """Read cards as this language's players write them. Raises `CardError`."""
        return read_cards(_deck_of(variant), cards, words_of(self.for_variant(variant)))

    def read_meld(self, variant: _Game, cards: Cards) -> str:
        """Turn typed cards, pins too, into the text that `check_meld` takes. Raises `CardError`."""
        return canonical_cards(_deck_of(variant), cards, words_of(self.for_variant(variant)))

    def read_action(self, variant: _Game, text: str) -> str:
        """Turn a move that is typed in this language into the text that `Game.play` takes.

        Words that it does not know stay as they are, for the game to refuse. Raises `CardError`
        for what could be either of two cards.
        """
        if not isinstance(text, str):
            raise TypeError(f"Expected the text of a move, not {type(text).__name__}.")
        language = self.for_variant(variant)
        if len(text) <= LONGEST_MOVE:
            # Most variants leave the words of moves alone, and these are worked out already.
            speaker = language if self.name in variant.translations else self
            text = translator_of(speaker).typed.move_in_english(text)
        return canonical_action(variant.deck, text, words_of(language))

    def say(self, told: object) -> str:
        """Word whatever a player is told, or its `to_dict()`.

        That is a violation, verdict, event, hint, score, score line, round's result or score pad,
        or an error that a player can cause. Any other of the library's errors stays English.
        """
        if isinstance(told, Message):
            return self._translator.say(told.id, told.params)
        if isinstance(told, RuleError):
            return self.say(told.violation)
        if isinstance(told, RummyError) and not isinstance(told, ReadingError):
            reason = reason_of(told)
            return self.say(reason) if reason and self._sources else str(told)
        data = told.to_dict() if hasattr(told, "to_dict") else told
        if not isinstance(data, Mapping):
            raise TypeError(f"Expected a message or its to_dict(), not {type(told).__name__}.")
        return self._said(data)

    def _said(self, data: Mapping[str, Any]) -> str:
        match data:
            case {"id": _}:
                return said(data, self._translator.say)
            case {"total": int(total), "items": [*items]} if all(map(_has_points, items)):
                lines = [(item["points"], self._said(item)) for item in items]
                lines.append((total, self.say(Message("phrase.total"))))
                return "\n".join(f"{points:>6}  {words}" for points, words in lines)
            case {"rounds": [*_], "may_rejoin": [*_]}:
                try:
                    return pad_sheet(data, self.say)
                except (LookupError, TypeError, ValueError) as error:
                    raise RummyError("This is not the whole of a pad's to_dict().") from error
            case {"summary": {"id": _} as told} | {"violation": {"id": _} as told}:
                return self._said(told)
            case {"legal": True, "melds": [*melds]}:
                texts = " | ".join(meld["text"] for meld in melds)
                return self.show(texts) or self.say(Message("phrase.legal"))
        return said(data, self._translator.say)

    def show(self, thing: object) -> str:
        """Write cards, a meld, an action or an arrangement, or stored text, as players do."""
        if isinstance(thing, _Arranged):
            groups = [self.show(group) for group in (*thing.melds, *thing.additions)]
            if thing.deadwood:
                groups.append(self.say(Message("phrase.deadwood", cards=thing.deadwood)))
            return " | ".join(groups) or self.say(Message("phrase.no-cards"))
        if isinstance(thing, list | tuple):
            thing = spaced(thing)
        return self._translator.move(str(thing))


translator_of: Callable[[Language], Translator] = attrgetter("_translator")
"""Return what words a language's messages."""

words_of: Callable[[Language], CardWords | None] = attrgetter("_words")
"""Return what a language calls its deck's cards, or None if it reads them as English does."""


def for_encoding(language: Language, encoding: str) -> Language:
    """Return the language for a stream: it shows a suit by its letter if its glyph does not fit."""
    return attrs.evolve(language, encoding=encoding)


def for_screen(language: Language, spelt_out: Mapping[Card, str]) -> Language:
    """Return the language for a screen: it shows a card as `spelt_out` has it, or by its glyph."""
    return attrs.evolve(language, always_glyphs=True, spelt_out=tuple(spelt_out.items()))


def language_names() -> tuple[str, ...]:
    """Return the names of the shipped languages, English first."""
    return (_ENGLISH, *catalogues.shipped_names())


def get_language(name: str, *, catalogue: catalogues.OwnCatalogue | None = None) -> Language:
    """Return a language by its code, or a locale's name. Raises `RummyError`.

    A `catalogue` of your own rewords a language, or adds one. It is the path of a TOML file or a
    compiled gettext catalogue, or a mapping from ids and names to their words.

    >>> get_language("pt_BR.UTF-8")
    <Language pt>
    """
    if not isinstance(name, str):
        raise TypeError(f"Expected the name of a language, not {type(name).__name__}.")
    if name == _ENGLISH and catalogue is None:
        return Language(name)
    locale = _LOCALE.fullmatch(name[:100].strip().lower())
    if locale is None or (locale[1] not in language_names() and catalogue is None):
        known = listed(language_names())
        raise RummyError(f"There is no language {quoted(name)}. The languages are {known}.")
    code = locale[1]
    sources = [catalogues.shipped(code)] if code in catalogues.shipped_names() else []
    if catalogue is None:
        return Language(code, tuple(sources))
    try:
        return Language(code, (catalogues.own(catalogue), *sources))
    except ValueError as error:
        raise RummyError(str(error)) from None


def language_of(language: Language | str | None) -> Language:
    """Return the language that a `language` argument stands for."""
    if isinstance(language, Language):
        return language
    return get_language(_ENGLISH if language is None else language)


def _deck_of(variant: _Game) -> Deck:
    if not isinstance(getattr(variant, "deck", None), Deck):
        raise TypeError(f"Expected a Variant, not {type(variant).__name__}.")
    return variant.deck


def _has_points(item: object) -> bool:
    return isinstance(item, Mapping) and isinstance(item.get("points"), int)
