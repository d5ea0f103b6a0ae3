"""The ``rummykit`` command. It is a client of the public API, like any other."""

from rummykit.cli.running import main

__all__ = ["main"]
