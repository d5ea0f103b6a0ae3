"""One sitting at the table: show, ask, answer, and again."""

from collections.abc import Iterable
from functools import lru_cache

from more_itertools import chunked, intersperse
from rich.text import Text

import rummykit as rk
from rummykit.cli.output import CommandError
from rummykit.cli.terminal import prompts
from rummykit.cli.terminal.display import Display
from rummykit.cli.terminal.match import SEAT, Match
from rummykit.cli.terminal.moves import MoveReader
from rummykit.cli.terminal.painting import Painter
from rummykit.cli.terminal.saving import Saver
from rummykit.cli.terminal.screen import Screen
from rummykit.cli.terminal.sheets import final_sheet, round_sheet
from rummykit.render import rule_sheet

_SHORT_COMMANDS = {"h": "hint", "u": "undo", "r": "rules", "s": "save", "?": "help", "q": "quit"}
_CHOICES_ON_SCREEN = 4
_CHOICES_ON_REQUEST = 40

_painter_for = lru_cache(maxsize=4)(Painter)


class Sitting:
    """Runs a match until it `is_finished`, or the player leaves."""

    def __init__(self, match: Match, display: Display, saver: Saver) -> None:
        self._match, self._display, self._saver = match, display, saver
        self.is_finished = False
        self._rounds_shown = len(match.game.results) - match.game.is_over
        # Those of the round being shown: by its score sheet, the next may have another wild rank.
        self._rules = match.view().rules
        self._pages: list[list[Text]] = []
        is_new = match.game.move_count == 0
        self._notice = self._painter.prose(prompts.welcome(self._rules)) if is_new else []
        self._is_stale = True
        self._choices: list[rk.Action] = []
        self._hinted: rk.Action | None = None

    @property
    def _painter(self) -> Painter:
        return _painter_for(self._rules, self._display.width, self._display.encoding)

    def run(self) -> None:
        """Play. Raises `EOFError` when the player quits or input ends."""
        match = self._match
        while not self.is_finished:
            if self._pages:
                self._turn_page()
            elif len(match.game.results) > self._rounds_shown:
                events = match.events(self._rounds_shown)
                self._open(round_sheet(match.view(), events, self._painter))
                self._rounds_shown += 1
            elif match.game.is_over:
                self._display.clear()
                self._display.show(final_sheet(match.view(), match.game.final_sheet, self._painter))
                self.is_finished = True
            elif SEAT in match.game.to_act:
                self._ask()
            else:
                self._rules = match.view().rules
                match.play_bot()

    def _ask(self) -> None:
        view = self._match.view()
        if self._is_stale:
            self._draw(view)
        line = self._display.read()
        if not line:
            self._is_stale = True
        elif not self._obey(line):
            try:
                self._move(line, view)
            except rk.RummyError as error:
                self._say(str(error), "red")

    def _draw(self, view: rk.View) -> None:
        self._rules, self._is_stale = view.rules, False
        self._choices, painter = prompts.takes_to_choose_from(view), self._painter
        blocks = Screen(view, self._match.events(len(view.results)), painter).blocks()
        blocks += [self._notice] if self._notice else []
        menu = prompts.choices(self._choices, _CHOICES_ON_SCREEN, "t lists them", painter)
        blocks.append(menu + prompts.prompt(view, painter))
        if sum(len(block) + 1 for block in blocks) - 1 <= self._display.height:
            blocks = list(intersperse([Text()], blocks))
        self._display.clear()
        self._display.show(line for block in blocks for line in block)
        self._notice = []

    def _move(self, line: str, view: rk.View) -> None:
        if line.casefold() == "y" and self._hinted:
            line = str(self._hinted)
        meaning = MoveReader(view, self._match.allows, prompts.COMMANDS).read(line, self._choices)
        if isinstance(meaning, list):
            self._choices, more = meaning, "type the move"
            self._display.show(prompts.choices(meaning, _CHOICES_ON_REQUEST, more, self._painter))
        else:
            self._match.play(meaning)
            self._is_stale, self._hinted = True, None

    def _say(self, message: str, style: str = "") -> None:
        """Answer under the prompt, or on the screen that is about to be drawn."""
        lines = self._painter.prose(self._painter.paint(message, style))
        if self._is_stale:
            self._notice = lines
        else:
            self._display.show(lines)

    def _open(self, lines: Iterable[Text]) -> None:
        """Put something to read ahead of whatever is waiting."""
        if self._display.is_live:
            self._pages[:0] = chunked(lines, self._display.height - 2)
        else:
            self._display.clear()
            self._display.show(lines)
        self._is_stale = True

    def _turn_page(self) -> None:
        if self._is_stale:
            what = "more" if self._pages[1:] else "go on"
            self._display.clear()
            self._display.show([*self._pages[0], Text(), *prompts.pause(what, self._painter)])
            self._is_stale = False
        line = self._display.read()
        if not line:
            del self._pages[0]
            self._is_stale = True
        elif not self._obey(line):
            self._say("Press Enter to go on.")

    def _obey(self, line: str) -> bool:
        """Carry out a command, if the line is one."""
        word, *rest = line.split(maxsplit=1)
        match _SHORT_COMMANDS.get(word.casefold(), word.casefold()), rest:
            case "hint", []:
                self._hint()
            case "undo", []:
                self._undo()
            case "rules", []:
                self._open(self._painter.page(str(rule_sheet(self._match.game.variant))))
            case "help", []:
                self._open(prompts.help_page(self._rules, self._painter))
            case "save", _:
                self._save(*rest)
            case "quit" | "exit", []:
                raise EOFError
            case _:
                return False
        return True

    def _hint(self) -> None:
        match = self._match
        if SEAT not in match.game.to_act:
            self._say("You have no move to make yet. Press Enter to go on.")
            return
        hint = rk.hint(match.view())
        self._hinted = hint.action
        if self._pages:
            self._pages, self._is_stale = [], True
        self._say(f"Hint: {hint.action}. {hint.reason} Type y to play it.")

    def _undo(self) -> None:
        if (action := self._match.undo()) is None:
            self._say("You have made no move yet.")
            return
        self._rounds_shown = len(self._match.game.results)
        self._pages, self._is_stale, self._hinted = [], True, None
        self._say(f"Took back: {action}.")

    def _save(self, name: str = "") -> None:
        try:
            # Not painted or wrapped, since it holds a command to copy.
            self._display.show([Text(self._saver.save(self._match.game, name))])
        except CommandError as error:
            self._say(str(error), "red")
