"""One sitting: show, ask, answer, and again."""

from collections.abc import Iterable
from functools import lru_cache

from more_itertools import chunked, intersperse
from rich.text import Text

import rummykit as rk
from rummykit.cli.output import CommandError
from rummykit.cli.terminal import prompts
from rummykit.cli.terminal.bench import Bench
from rummykit.cli.terminal.display import Display
from rummykit.cli.terminal.help import CANCEL, COMMANDS, help_page, welcome
from rummykit.cli.terminal.host import Host
from rummykit.cli.terminal.journal_file import JournalFile
from rummykit.cli.terminal.moves import MoveReader
from rummykit.cli.terminal.news import News
from rummykit.cli.terminal.offers import TAKES
from rummykit.cli.terminal.one_move import BenchReader
from rummykit.cli.terminal.painting import Painter
from rummykit.cli.terminal.preview import preview
from rummykit.cli.terminal.saving import Saver
from rummykit.cli.terminal.screen import Screen
from rummykit.cli.terminal.sheets import final_sheet, round_sheet
from rummykit.cli.terminal.speech import own_words, read_command, read_move
from rummykit.cli.terminal.staging import StagedMove
from rummykit.definition import compiled_of
from rummykit.play.actions import LATER_STEPS
from rummykit.render import rule_sheet
from rummykit.text import Message

_CHOICES_ON_REQUEST = 40

_painter_for = lru_cache(maxsize=4)(Painter)


class Sitting:
    """Runs a match until it `is_finished`, or the player leaves."""

    def __init__(
        self,
        host: Host,
        display: Display,
        saver: Saver,
        journal: JournalFile,
        language: rk.Language,
    ) -> None:
        self._language = language.for_variant(host.game.variant)
        self._host, self._display, self._saver, self._journal = host, display, saver, journal
        self.is_finished = False
        # A new match may have rounds that ended as they were dealt.
        is_new = host.game.move_count == 0
        self._rounds_shown = 0 if is_new else len(host.game.results)
        if host.game.is_over and not is_new:  # It is resumed at its last round's sheet.
            self._rounds_shown -= 1
        # Of the round being shown: by its score sheet, the next may have another wild rank.
        self._seen = host.view()
        # A round's sheet has to be paged through. The rules or the help lie over it until closed.
        self._sheet: list[list[Text]] = []
        self._reading: list[list[Text]] = []
        self._notice = self._painter.prose(welcome(self._rules, self._language)) if is_new else []
        self._is_stale = True
        self._choices: list[rk.Action] = []
        self._hinted: rk.Action | None = None
        # The steps of a move that still owes something.
        self._staged: tuple[rk.Action, ...] = ()
        # Where a turn is one move, the cards that have been moved about for it.
        self._bench: Bench | None = None

    @property
    def _rules(self) -> rk.Variant:
        return self._seen.rules

    @property
    def _painter(self) -> Painter:
        return _painter_for(
            self._rules, self._language, self._display.width, self._display.encoding
        )

    def run(self) -> None:
        """Play. Raises `EOFError` when the player quits or input ends."""
        host = self._host
        while not self.is_finished:
            self._journal.follow(host.game)
            if self._reading or self._sheet:
                self._turn_page()
            elif len(host.game.results) > self._rounds_shown:
                self._show_round()
            elif host.game.is_over:
                self._finish()
            elif host.awaits_player:
                self._ask()
            else:
                self._seen = host.view()
                host.play_on()

    def _show_round(self) -> None:
        host, display, rules = self._host, self._display, self._rules
        result = host.game.results[self._rounds_shown]
        if result.number != self._seen.round:  # It ended as it was dealt.
            rules = host.game.variant.as_played(round=result.number, players=host.game.players)
        painter = _painter_for(rules, self._language, display.width, display.encoding)
        events = host.events(self._rounds_shown)
        self._sheet = self._paged(round_sheet(host.view(), result, events, painter))
        self._rounds_shown += 1

    def _finish(self) -> None:
        host, display = self._host, self._display
        display.clear()
        display.show(final_sheet(host.view(), self._painter))
        self.is_finished, self._is_stale = True, False
        if not display.has_keyboard:
            return
        display.show([Text(), *prompts.last_prompt(self._painter)])
        while line := display.read():
            if read_command(line, self._language)[0] in ("save", "quit", "exit") and self._obey(
                line
            ):
                continue
            self._say(Message("terminal.match-over"))

    def _ask(self) -> None:
        view = self._host.view()
        if self._is_stale:
            self._draw(view)
        line = self._display.read()
        if not line:
            self._is_stale = True
        elif not self._obey(line):
            self._try_move(line, view)

    def _try_move(self, line: str, view: rk.View) -> None:
        try:
            self._move(line, view)
        except rk.RummyError as error:
            self._say(error, "red")

    def _draw(self, view: rk.View) -> None:
        self._seen, self._is_stale = view, False
        host, painter, stage = self._host, self._painter, self._stage(view)
        news = News(host.events(len(view.results)), host.decided_at)
        cards = self._bench.preview() if self._bench else preview(stage)
        blocks = Screen(view, cards, news, painter).blocks()
        if self._notice:
            blocks.append(self._notice)
        if self._bench:
            self._choices = []
            blocks.append(prompts.bench_prompt(self._bench, host.check, painter))
        elif stage.steps:
            self._choices = stage.ways_to_finish()
            blocks.append(prompts.staging_prompt(stage, self._choices, painter))
        else:
            self._choices = prompts.takes_to_choose_from(view)
            blocks.append(prompts.prompt(view, self._choices, painter))
        if sum(len(block) + 1 for block in blocks) - 1 <= self._display.height:
            blocks = list(intersperse([Text()], blocks))
        self._display.clear()
        self._display.show(line for block in blocks for line in block)
        self._notice = []

    def _stage(self, view: rk.View) -> StagedMove:
        return StagedMove(view, self._host.check, self._staged)

    def _move(self, line: str, view: rk.View) -> None:
        line = read_move(line, view.rules, self._language)
        if line.casefold() == "y" and self._hinted:
            self._play(self._hinted)
            return
        stage = self._stage(view)
        known = [*COMMANDS, CANCEL, *own_words(self._language)]
        reader: MoveReader | BenchReader = MoveReader(stage, known)
        if compiled_of(view.rules).facts.one_move and view.phase is rk.Phase.PLAY:
            reader = BenchReader(self._bench or Bench.of(view), self._host.check)
        meaning = reader.read(line, self._choices)
        if isinstance(meaning, Bench):
            self._bench, self._is_stale, self._hinted = meaning, True, None
        elif isinstance(meaning, list):
            self._choices, more = meaning, "terminal.choices.more-to-type"
            self._display.show(prompts.choices(meaning, _CHOICES_ON_REQUEST, more, self._painter))
        elif isinstance(meaning, str):
            self._play_or_stage(stage, rk.Action.parse(meaning, view.rules.deck))
        else:
            self._play_or_stage(stage, meaning)

    def _play_or_stage(self, stage: StagedMove, typed: rk.Action) -> None:
        move = stage.continued(typed)
        if stage.owes(move) and not compiled_of(stage.view.rules).facts.one_move:
            self._staged, self._is_stale, self._hinted = move.steps, True, None
        elif stage.steps and typed.kind not in (*LATER_STEPS, *TAKES) and not stage.check(move):
            self._say(Message("terminal.staged.waits", debt=stage.debt()), "red")
        else:
            self._play(move)
            if stage.steps and not move.then:
                self._say(Message("terminal.cancelled", steps=stage.move))

    def _play(self, move: rk.Action) -> None:
        self._host.play(move)
        self._is_stale, self._hinted, self._staged, self._bench = True, None, (), None

    def _say(self, message: Message | Exception, style: str = "") -> None:
        """Answer under the prompt, or on the screen that is about to be drawn."""
        lines = self._painter.prose(self._painter.paint(message, style))
        if self._is_stale:
            self._notice = lines
        else:
            self._display.show(lines)

    def _paged(self, lines: Iterable[Text]) -> list[list[Text]]:
        """Return pages to turn. In a pipe there are none, and the lines are shown at once."""
        self._is_stale = True
        if self._display.is_live:
            return list(chunked(lines, self._display.height - 2))
        self._display.clear()
        self._display.show(lines)
        return []

    def _turn_page(self) -> None:
        pages = self._reading or self._sheet
        if self._is_stale:
            keys = prompts.pause(len(pages) > 1, self._painter, closes=bool(self._reading))
            self._display.clear()
            self._display.show([*pages[0], Text(), *keys])
            self._is_stale = False
        line = self._display.read()
        if not line:
            del pages[0]
            self._is_stale = True
        elif self._reading and line.casefold() == "q":
            self._reading, self._is_stale = [], True
        elif not self._obey(line):
            self._move_from_page(line)

    def _move_from_page(self, line: str) -> None:
        if self._sheet:  # The player has yet to see the next hand.
            self._say(Message("terminal.sheet-waits"))
            return
        self._reading, view = [], self._host.view()
        self._draw(view)
        self._try_move(line, view)

    def _obey(self, line: str) -> bool:
        """Carry out a command, if the line is one."""
        word, rest = read_command(line, self._language)
        match word, rest:
            case "hint", []:
                self._hint()
            case "undo", []:
                self._undo()
            case "cancel", []:
                self._cancel()
            case "rules", []:
                text = str(rule_sheet(self._host.game.variant, language=self._language))
                self._reading = self._paged(self._painter.page(text))
            case "help", []:
                self._reading = self._paged(help_page(self._rules, self._painter))
            case "save", _:
                self._save(*rest)
            case "quit" | "exit", []:
                raise EOFError
            case _:
                return False
        return True

    def _hint(self) -> None:
        host = self._host
        if not host.awaits_player:
            self._say(Message("terminal.hint.too-soon"))
            return
        hint = rk.hint(host.view())
        self._hinted = hint.action
        if self._reading or self._sheet:
            self._reading, self._sheet, self._is_stale = [], [], True
        self._say(Message("terminal.hint", action=hint.action, reason=hint))

    def _undo(self) -> None:
        action: rk.Action | None
        if bench := self._bench:
            self._bench, action = bench.before, bench.steps[-1]
        elif self._staged:
            self._staged, action = self._stage(self._seen).step_back()
        else:
            action = self._host.undo()
        if action is None:
            self._say(Message("terminal.undo.too-soon"))
            return
        self._rounds_shown = len(self._host.game.results)
        self._reading, self._sheet, self._is_stale, self._hinted = [], [], True, None
        self._say(Message("terminal.undo", action=action))

    def _cancel(self) -> None:
        if self._bench:
            self._bench, self._reading, self._is_stale = None, [], True
            self._say(Message("terminal.bench.cancelled"))
            return
        if not self._staged:
            self._say(Message("terminal.cancel.nothing"))
            return
        steps, self._staged = self._stage(self._seen).move, ()
        self._reading, self._is_stale = [], True
        self._say(Message("terminal.cancelled", steps=steps))

    def _save(self, name: str = "") -> None:
        try:
            # Not painted or wrapped, since it holds a command to copy.
            self._display.show([Text(self._saver.save(self._host.game, name))])
        except CommandError as error:
            self._say(error, "red")
