"""All that a screen shows, as JSON data in the player's language."""

from rummykit.render.scenes.scene import scene

__all__ = ["scene"]
