"""What a screen calls a game."""

from rummykit.definition import Variant
from rummykit.languages import Language, language_of, translator_of
from rummykit.text import Message
from rummykit.variants import variant_names

_TITLES = {
    "paco-traditional": "scene.game.paco-traditional",
    "conquian-mexican": "scene.game.conquian-mexican",
    "buraco-open": "scene.game.buraco-open",
    "buraco-open-dirty": "scene.game.buraco-open-dirty",
    "buraco-closed": "scene.game.buraco-closed",
    "buraco-closed-stbl": "scene.game.buraco-closed-stbl",
    "buraco-closed-dirty": "scene.game.buraco-closed-dirty",
    "burraco-italian": "scene.game.burraco-italian",
}
"""The shipped names that have an adjective to translate. The rest are proper names."""


def game_title(variant: Variant, *, language: Language | str | None = None) -> str:
    """Return what players call a game. One of your own has its `name`, or your translation of it.

    >>> import rummykit as rk
    >>> game_title(rk.get_variant("buraco-closed"), language="es")
    'Buraco cerrado'
    """
    language = language_of(language).for_variant(variant)
    name = translator_of(language).game(variant.name)
    if name in _TITLES:
        return language.say(Message(_TITLES[name]))
    return name.replace("-", " ").title() if name in variant_names() else name
