"""All that a screen shows, as JSON data in the player's language."""

from rummykit.render.scenes.scene import scene
from rummykit.render.scenes.titles import game_title

__all__ = ["game_title", "scene"]
