"""A PettingZoo environment for any playable variant. It needs the ``rl`` extra."""

try:
    import pettingzoo  # noqa: F401 - only to explain its absence
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "rummykit.rl needs PettingZoo. Install rummykit with its rl extra, "
        "or run: pip install pettingzoo",
        name=error.name,
    ) from error

from rummykit.rl.environment import Env, env
from rummykit.rl.layout import Field

__all__ = ["Env", "Field", "env"]
