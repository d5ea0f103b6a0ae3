"""Keeping each move on the disk as it is played, for a sitting that never gets to save."""

import os
from contextlib import suppress

import rummykit as rk
from rummykit.cli.output import CommandError
from rummykit.cli.terminal.saving import create_anywhere


class JournalFile:
    """A sitting's journal, from its first move. It changes only a file that is as it left it."""

    def __init__(self, game: rk.Game) -> None:
        self._game, self._has_failed = game, False
        self._path = ""
        self._stamp: tuple[int, ...] = ()

    def follow(self, game: rk.Game) -> None:
        """Bring the file up to this game. If that fails, the save at the end will say why."""
        if game is self._game or self._has_failed:
            return
        try:
            if not self._append(game):
                self._start_again(game)
        except (CommandError, OSError, rk.RecordError):
            self._has_failed = True
        self._game = game

    def remove(self) -> None:
        """Remove the file, once the game is kept in another or is finished."""
        with suppress(OSError):
            if self._owns_its_file():
                os.unlink(self._path)

    def _append(self, game: rk.Game) -> bool:
        """Return whether there is a file that the game goes on from, and it now has the moves."""
        if not self._owns_its_file():
            return False
        try:
            lines = game.journal(since=self._game)
        except rk.RecordError:  # As after an undo.
            return False
        try:
            with open(self._path, "ab") as file:
                file.write("".join(lines).encode())
                file.flush()
                os.fsync(file.fileno())
        finally:
            self._stamp = _stamp_of(self._path)
        return True

    def _start_again(self, game: rk.Game) -> None:
        path = create_anywhere(game.variant.name, ".jsonl", "".join(game.journal()).encode())
        self.remove()
        self._path, self._stamp = path, _stamp_of(path)

    def _owns_its_file(self) -> bool:
        with suppress(OSError):
            return _stamp_of(self._path) == self._stamp
        return False


def _stamp_of(path: str) -> tuple[int, ...]:
    """Return what changes when a file does, without the cost of reading it."""
    status = os.stat(path)
    return status.st_ino, status.st_size, status.st_mtime_ns
