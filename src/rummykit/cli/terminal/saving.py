"""Choosing where a game is saved, so that no other file is lost."""

import os
import re
import tempfile
from contextlib import suppress
from itertools import count

import rummykit as rk
from rummykit.cli.arguments import DEFAULT_LEVEL
from rummykit.cli.disk import naming_file, read_file
from rummykit.cli.output import CommandError, printable
from rummykit.cli.system import shell_word
from rummykit.cli.writing import create_file, write_file
from rummykit.text import Message


class Saver:
    """Keeps one file for a sitting. It replaces only what it wrote there itself."""

    def __init__(
        self, level: str, resumed: tuple[str, rk.Game] | None, language: rk.Language
    ) -> None:
        self._level, self._resumed, self._language = level, resumed, language
        self._path, self._written = "", b""

    def save(self, game: rk.Game, name: str = "") -> str:
        """Save under a name or a free one, and say how to go on. Raises `CommandError`."""
        record, path = _record_of(game), os.path.expanduser(name)
        if path:
            write = write_file if path == self._path and self._owns_its_file() else create_file
            with naming_file("terminal.file.cannot-write", path):
                write(path, record)
        elif self._rewrite_its_file(record):
            path = self._path
        elif self._resumed and self._resumed[1] is game and os.path.isfile(self._resumed[0]):
            return self._notice(self._resumed[0], game)
        else:
            path = create_anywhere(game.variant.name, ".json", record)
        self._path, self._written = path, record
        return self._notice(path, game)

    def _rewrite_its_file(self, record: bytes) -> bool:
        """Return whether there is a file from an earlier save, and it now holds the record."""
        if not self._owns_its_file():
            return False
        try:
            if record != self._written:
                write_file(self._path, record)
        except OSError:
            return False
        return True

    def _owns_its_file(self) -> bool:
        with suppress(CommandError):
            is_writable = os.access(os.path.dirname(self._path) or ".", os.W_OK)
            return is_writable and read_file(self._path) == self._written
        return False

    def _notice(self, path: str, game: rk.Game) -> str:
        file = shell_word(os.path.join(".", path) if path.startswith("-") else path)
        if game.is_over:
            id, command = "terminal.saved.finished", f"rummykit replay {file}"
        else:
            id, command = "terminal.saved.unfinished", f"rummykit play --resume {file}"
            if self._level != DEFAULT_LEVEL:
                command += f" --level {shell_word(self._level)}"
        if self._language.name in rk.language_names()[1:]:
            command += f" --language {self._language.name}"
        return printable(self._language.say(Message(id, command=command)))


def _record_of(game: rk.Game) -> bytes:
    try:
        return game.to_json().encode()
    except rk.RummyError as error:
        raise CommandError(Message("terminal.not-saved.record", reason=error), "record") from None


def create_anywhere(name: str, suffix: str, record: bytes) -> str:
    """Use the first free name here, or failing that at home, or among temporary files."""
    stem, refusals = "-".join(re.findall(r"\w+", name))[:40] or "game", []
    for folder in ("", os.path.expanduser("~")):
        try:
            return _create_in(folder, stem, suffix, record)
        except CommandError as error:
            refusals.append(error.reason)
    try:
        # Python finds this folder by writing in it, so even to look for it can fail.
        return _create_in(tempfile.gettempdir(), stem, suffix, record)
    except (CommandError, OSError):
        refusal = Message("terminal.not-saved.anywhere", refusals=refusals)
        raise CommandError(refusal, "file") from None


def _create_in(folder: str, stem: str, suffix: str, record: bytes) -> str:
    numbers = count(1)
    with naming_file("terminal.file.cannot-write-in", folder or "."):
        while True:
            path = os.path.join(folder, f"{stem}-{next(numbers)}{suffix}")
            with suppress(FileExistsError):
                create_file(path, record)
                return path
