"""Starting or resuming a match, and keeping it however the sitting ends."""

import signal
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

import rummykit as rk
from rummykit.cli.choosing import MATCH_FLAGS, choose_match
from rummykit.cli.disk import naming_record, read_file
from rummykit.cli.output import CommandError, Exit, printable, warn, words
from rummykit.cli.terminal.display import Display
from rummykit.cli.terminal.host import Host
from rummykit.cli.terminal.journal_file import JournalFile
from rummykit.cli.terminal.saving import Saver
from rummykit.cli.terminal.sitting import Sitting
from rummykit.text import Message
from rummykit.text.wording import listed

_SETUP = ("variant", "players", "seed", "set", *MATCH_FLAGS)
_STOPS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


def play(args: Namespace) -> Exit:
    """Play until the match ends or the player leaves."""
    host = Host(_new_game(args) if args.resume is None else _saved_game(args), args.level)
    resumed = None if args.resume is None else (args.resume, host.game)
    saver, language = Saver(args.level, resumed, args.language), args.language
    journal = JournalFile(host.game)
    sitting, code = Sitting(host, Display(language), saver, journal, language), Exit.OK
    with _stops_as_interrupts():
        try:
            try:
                sitting.run()
            finally:
                _ignore_stops()
        except KeyboardInterrupt:
            code = Exit.INTERRUPTED
        except EOFError:
            pass
        finally:
            # Also when the terminal has gone, so the file is written before anything is said.
            if sitting.is_finished:
                journal.remove()
            elif not _keep(host.game, saver, journal, language):
                code = Exit.UNREADABLE
    return code


def _new_game(args: Namespace) -> rk.Game:
    variant, _ = choose_match("paco" if args.variant is None else args.variant, args)
    return rk.Game.start(variant, args.players, seed=args.seed)


def _saved_game(args: Namespace) -> rk.Game:
    if given := [name for name in _SETUP if getattr(args, name) not in (None, [])]:
        flags = listed("VARIANT" if name == "variant" else f"--{name}" for name in given)
        raise CommandError(f"A saved game has its own rules and deals, so leave out {flags}.")
    with naming_record(args.resume):
        return rk.Game.from_json(read_file(args.resume))


def _keep(game: rk.Game, saver: Saver, journal: JournalFile, language: rk.Language) -> bool:
    """Save the game or else print it, and return whether it is in a file."""
    try:
        notice = saver.save(game)
    except CommandError as error:
        rescue = f"\n{words(error, language)}"
        if error.kind == "file":
            advice = Message("terminal.not-saved.rescue", reason=error.reason)
            rescue = f"\n{language.say(advice)}\n{game.to_json()}"
        if not warn(rescue):
            print(printable(rescue), flush=True)
        return False
    journal.remove()
    try:
        print(f"\n{notice}", flush=True)
    except OSError:
        warn(notice)
        raise
    return True


@contextmanager
def _stops_as_interrupts() -> Iterator[None]:
    """Treat a closed terminal and a kill like Ctrl-C, and let only the first of them through."""

    def interrupt(number: int, frame: object) -> None:
        _ignore_stops()
        raise KeyboardInterrupt

    before = {stop: signal.signal(stop, interrupt) for stop in _STOPS}
    try:
        yield
    finally:
        for stop, handler in before.items():
            signal.signal(stop, handler)


def _ignore_stops() -> None:
    for stop in _STOPS:
        signal.signal(stop, signal.SIG_IGN)
