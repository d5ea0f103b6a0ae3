"""Saving a game so that no file is lost, and none is ever half written."""

import os
import re
import shlex
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count

import rummykit as rk
from rummykit.cli.arguments import DEFAULT_LEVEL
from rummykit.cli.disk import naming_file, read_file
from rummykit.cli.output import CommandError, printable


class Saver:
    """Keeps one file for a sitting. It replaces only what it wrote there itself."""

    def __init__(self, level: str, resumed: tuple[str, rk.Game] | None) -> None:
        self._level, self._resumed = level, resumed
        self._path, self._written = "", b""

    def save(self, game: rk.Game, name: str = "") -> str:
        """Save under a name or a free one, and say how to go on. Raises `CommandError`."""
        record, path = game.to_json().encode(), os.path.expanduser(name)
        if path in ("", self._path) and self._still_owns_its_file():
            with naming_file("write", self._path), _draft(self._path, record) as draft:
                os.replace(draft, self._path)
            path = self._path
        elif path:
            with naming_file("write", path):
                _create(path, record)
        elif self._resumed and self._resumed[1] is game and os.path.isfile(self._resumed[0]):
            return self._notice(self._resumed[0], game)
        else:
            path = _create_anywhere(game.variant.name, record)
        self._path, self._written = path, record
        return self._notice(path, game)

    def _still_owns_its_file(self) -> bool:
        with suppress(CommandError):
            is_writable = os.access(os.path.dirname(self._path) or ".", os.W_OK)
            return is_writable and read_file(self._path) == self._written
        return False

    def _notice(self, path: str, game: rk.Game) -> str:
        level = [] if self._level == DEFAULT_LEVEL else ["--level", self._level]
        safe = os.path.join(".", path) if path.startswith("-") else path
        if game.is_over:
            return printable(f"Saved. To list its rounds: rummykit replay {shlex.quote(safe)}")
        command = shlex.join(["rummykit", "play", "--resume", safe, *level])
        return printable(f"Saved. To go on: {command}")


def _create_anywhere(name: str, record: bytes) -> str:
    """Use the first free name here, or failing that at home, or among temporary files."""
    stem, refusals = "-".join(re.findall(r"\w+", name))[:40] or "game", []
    for folder in ("", os.path.expanduser("~"), tempfile.gettempdir()):
        try:
            with naming_file("write in", folder or "."):
                for number in count(1):
                    path = os.path.join(folder, f"{stem}-{number}.json")
                    with suppress(FileExistsError):
                        _create(path, record)
                        return path
        except CommandError as error:
            refusals.append(str(error))
    raise CommandError(" ".join(refusals), "file")


def _create(path: str, record: bytes) -> None:
    """Make a whole new file appear at once. Raises `FileExistsError` if the name is taken."""
    if os.path.lexists(path):
        raise FileExistsError("it exists already")
    with _draft(path, record) as draft:
        try:
            os.link(draft, path)
        except OSError:  # Some file systems have no links: claim the name, and then fill it.
            open(path, "xb").close()
            os.replace(draft, path)


@contextmanager
def _draft(path: str, record: bytes) -> Iterator[str]:
    """Yield a temporary file beside the path, with the record safely on the disk."""
    handle, draft = tempfile.mkstemp(".tmp", ".rummykit-", os.path.dirname(path) or ".")
    try:
        with open(handle, "wb") as file:
            file.write(record)
            file.flush()
            os.fsync(handle)
        yield draft
    finally:
        with suppress(FileNotFoundError):
            os.unlink(draft)
