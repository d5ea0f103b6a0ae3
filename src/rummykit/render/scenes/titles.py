"""What a screen calls a game."""

from rummykit.definition import Variant
from rummykit.languages import Language, language_of, translator_of
from rummykit.text import Message
from rummykit.text.catalogue import english


def game_title(variant: Variant, *, language: Language | str | None = None) -> str:
    """Return what players call a game. One of your own has its `name`, or your translation of it.

    >>> import rummykit as rk
    >>> game_title(rk.get_variant("buraco-closed"), language="es")
    'Buraco cerrado'
    """
    language = language_of(language).for_variant(variant)
    name = translator_of(language).game(variant.name)
    id = f"scene.game.{name}"
    return language.say(Message(id)) if english(id) else name
