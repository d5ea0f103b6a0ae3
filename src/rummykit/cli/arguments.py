"""The subcommands and their arguments."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import NoReturn

import rummykit as rk
from rummykit.cli.output import CommandError
from rummykit.text.grammar import capital
from rummykit.text.wording import quoted, suggestion

DEFAULT_LEVEL = "greedy"

_VARIANT = "a variant's name, or the path of a variant file"
_TABLE = "the melds on the table, in quotes, with | between them"
_CARDS = 'such as "5H 6H 2C"; the quotes may be left out'
_LANGUAGE = "such as pt, or the path of a catalogue, such as de.mo (default: $RUMMYKIT_LANGUAGE)"
_FOR_PROGRAMMERS = ("export", "lint", "blocks", "schema", "catalogue")
_OTHER_IMAGES = (
    *("apng", "avif", "bmp", "emf", "eps", "gif", "heic", "heif", "ico", "jpeg", "jpg", "jxl"),
    *("pdf", "png", "ppm", "ps", "psd", "svgz", "tga", "tif", "tiff", "webp", "wmf"),
)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message[:1].upper()}{message[1:300]}. See '{self.prog} --help'.")


class _Commands:
    """The top-level parser, and one for each subcommand."""

    def __init__(self) -> None:
        self.top = _Parser(
            prog="rummykit",
            description="Check melds, solve hands and play games of the rummy family.",
            epilog="Start with 'rummykit play', or see 'rummykit COMMAND --help'.",
            allow_abbrev=False,
        )
        self.top.add_argument("--version", action="version", version=f"rummykit {rk.__version__}")
        self._group = self.top.add_subparsers(title="commands", metavar="COMMAND")
        self.by_name: dict[str, ArgumentParser] = {}

    def add(
        self, handler: str, summary: str, *, json: bool = True, options: bool = True
    ) -> ArgumentParser:
        """Add the subcommand that ``module:function`` runs, under the function's name."""
        name = handler.partition(":")[2]
        parser = self.by_name[name] = self._group.add_parser(
            name, help=summary, description=f"{capital(summary)}.", allow_abbrev=False
        )
        parser.set_defaults(handler=handler)
        if json:
            parser.add_argument("--json", action="store_true", help="answer in JSON, errors too")
        if name not in _FOR_PROGRAMMERS:
            parser.add_argument("--language", metavar="CODE", help=_LANGUAGE)
        if options:
            parser.add_argument(
                "--set",
                action="append",
                default=[],
                metavar="OPTION=VALUE",
                help="change a house rule; may be repeated",
            )
        return parser


def parse_arguments(argv: list[str]) -> Namespace:
    """Read a command line. Raises `CommandError`, or `SystemExit` once help has been shown."""
    commands = _Commands()
    for add in (_add_play, _add_hands, _add_score, _add_definitions, _add_matches):
        add(commands)
    name, *rest = argv or ["--help"]
    if name in commands.by_name:
        # Only a parser with no subcommands lets options come between the cards.
        return commands.by_name[name].parse_intermixed_args(rest)
    if name.startswith("-"):
        commands.top.parse_known_args([name])
        commands.top.error(f"the command comes first, not {quoted(name)}")
    near = suggestion(name, commands.by_name) or " See 'rummykit --help'."
    raise CommandError(f"There is no command {quoted(name)}.{near}")


def choose_language(args: Namespace) -> "rk.Language":
    """Return the language that is asked for, or else English. The locale has no say."""
    if "language" not in args:
        return rk.get_language("en")
    name = args.language
    if name is None:
        name = os.environ.get("RUMMYKIT_LANGUAGE") or "en"
    if name.endswith((".mo", ".toml")):
        return rk.get_language(os.path.basename(name).rpartition(".")[0], catalogue=name)
    return rk.get_language(name)


def _number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"expected a whole number, not {quoted(text)}") from None


def _count(text: str) -> int:
    if (number := _number(text)) < 1:
        raise ArgumentTypeError(f"expected 1 or more, not {quoted(number)}")
    return number


def _svg_path(text: str) -> str:
    _, dot, suffix = text.lower().rpartition(".")
    if dot and suffix in _OTHER_IMAGES:
        raise ArgumentTypeError(f"only SVG is drawn, so end the name in .svg, not .{suffix}")
    return text


def _add_match_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--rounds", type=_count, metavar="N", help="end the match after this many rounds")
    add("--target", type=_count, metavar="POINTS", help="end the match at this total")
    add("--teams", action="store_const", const=True, help="even seats play odd seats")


def _add_play(commands: _Commands) -> None:
    parser = commands.add("terminal.starting:play", "play against the computer", json=False)
    add = parser.add_argument
    add("variant", nargs="?", metavar="VARIANT", help=f"{_VARIANT} (default: paco)")
    add("--players", type=_number, metavar="N", help="the number of seats, yours included")
    add(
        "--level",
        default=DEFAULT_LEVEL,
        metavar="BOT",
        help="random, greedy or expert (default: %(default)s)",
    )
    add("--seed", type=_number, metavar="N", help="deal the same cards every time")
    _add_match_flags(parser)
    add("--resume", metavar="FILE", help="go on with a saved game")


def _add_hands(commands: _Commands) -> None:
    check = commands.add("hands:check", "judge and score a meld")
    arrange = commands.add("hands:arrange", "sort a hand into its best melds")
    for parser in (check, arrange):
        parser.add_argument("variant", metavar="VARIANT", help=_VARIANT)
        parser.add_argument("cards", nargs="+", metavar="CARDS", help=_CARDS)
        parser.add_argument(
            "--svg", type=_svg_path, metavar="FILE", help="also draw the answer in this file"
        )
        add = parser.add_argument
        add("--round", type=_count, metavar="N", help="use this round's rules (default: 1)")
        add("--players", type=_number, metavar="N", help="use the rules for this many players")
    check.add_argument(
        "--add", nargs="+", action="extend", metavar="CARDS", help="add these cards to the meld"
    )
    arrange.add_argument(
        "--goal",
        choices=["points", "cards", "deadwood"],
        type=str.lower,
        default="points",
        help="the most points (default), the fewest loose cards, or the least deadwood",
    )
    add = arrange.add_argument
    add("--table", nargs="+", action="extend", metavar="MELDS", help=_TABLE)
    add("--rearrange", action="store_true", help="let the table's melds be taken apart")
    add(
        "--least-points",
        type=_count,
        metavar="N",
        help="lay at least this many points; for an opening, give no table",
    )


def _add_score(commands: _Commands) -> None:
    parser = commands.add("scoring:score", "score a round that was played with real cards")
    parser.set_defaults(rounds=None, target=None)
    add = parser.add_argument
    add("variant", metavar="VARIANT", help=_VARIANT)
    add("hands", nargs="+", metavar="HAND", help="each seat's cards in quotes, or - for none")
    add("--teams", action="store_const", const=True, help="even seats play odd seats")

    add = parser.add_argument_group("how it ended (seats count from 0)").add_argument
    add("--went-out", type=_number, metavar="SEAT", help="who went out, knocked or called")
    add("--ending", metavar="NAME", help="if nobody went out, such as stock-out or call")
    add("--discard", metavar="CARD", help="the closing discard, or - for none")
    add("--all-at-once", action="store_true", help="they had laid nothing before that turn")
    add("--concealed", action="store_true", help="they went out concealed")

    add = parser.add_argument_group("the table (repeat a flag for each seat)").add_argument
    for flag, values, text in (
        ("--melds", ("SEAT", "MELDS"), "the melds that it started, with | between them"),
        ("--added", ("SEAT", "CARDS"), "what it added to the melds of others"),
        ("--added-to", ("SEAT", "MELD", "CARDS"), "the same, naming the meld, from 0 by seat"),
        ("--bonus-cards", ("SEAT", "CARDS"), "what it laid out, such as red 3s"),
    ):
        add(flag, nargs=len(values), action="append", default=[], metavar=values, help=text)

    add = parser.add_argument_group("what the cards do not show").add_argument
    add("--wild-rank", metavar="RANK", help="the rank that was wild")
    add("--cut", metavar="CARD", help="the card that was cut")
    add("--upcard", metavar="CARD", help="the first card turned up")
    add("--pots", nargs="+", action="extend", metavar="CARDS", help="the pots left, or - for none")
    for flag, text in (
        ("--had-pot", "who took a pot, when nobody else did"),
        ("--no-pot", "who took no pot, when all the others did"),
        ("--unplayed-pots", "whose hand is a pot that was never played"),
        ("--dropped", "who dropped on their first turn"),
        ("--dropped-later", "who dropped after it"),
        ("--opened", "everyone who opened"),
        ("--out", "who is out of the match"),
    ):
        add(flag, nargs="+", action="extend", type=_number, metavar="SEAT", help=text)

    add = parser.add_argument_group("the match so far").add_argument
    add("--round", type=_count, default=1, metavar="N", help="(default: %(default)s)")
    add("--totals", nargs="+", type=_number, metavar="N", help="each side's, before this round")
    add("--openings", nargs="+", type=_number, metavar="N", help="the rounds each side opened in")
    add("--draws-before", type=_count, metavar="N", help="the drawn rounds since the last win")


def _add_definitions(commands: _Commands) -> None:
    add = commands.add("definitions:variants", "list the games, or one's house rules").add_argument
    add("variant", nargs="?", metavar="VARIANT", help=_VARIANT)

    add = commands.add("definitions:rules", "explain a game, or how two differ").add_argument
    add("variant", metavar="VARIANT", help=_VARIANT)
    add("other", nargs="?", metavar="OTHER", help="one to compare it with, which --set leaves be")

    add = commands.add("definitions:export", "write a variant out as a file").add_argument
    add("variant", metavar="VARIANT", help=_VARIANT)
    add("--format", choices=["toml", "json"], type=str.lower, help="(default: toml)")

    add = commands.add("definitions:lint", "find what would spoil a variant").add_argument
    add("variant", metavar="FILE", help="a variant file, or a variant's name")

    add = commands.add("blocks:blocks", "look up a building block", options=False).add_argument
    add("name", nargs="?", metavar="NAME", help="a block, a field, or a path such as play.deal")
    add("--markdown", action="store_true", help="write the whole reference as one page")

    add = commands.add("schemas:schema", "write a JSON Schema", options=False).add_argument
    add("name", nargs="?", metavar="NAME", help="such as view or variant (default: list the names)")

    commands.add(
        "translating:catalogue", "write a catalogue to translate", json=False, options=False
    )


def _add_matches(commands: _Commands) -> None:
    parser = commands.add("simulating:simulate", "play many matches between bots")
    add = parser.add_argument
    add("variant", metavar="VARIANT", help=_VARIANT)
    add(
        "--bots",
        nargs="+",
        default=["greedy", "random"],
        metavar="BOT",
        help="random, greedy or expert for each side (default: greedy random)",
    )
    add("--matches", type=_count, default=100, metavar="N", help="(default: %(default)s)")
    add("--players", type=_number, metavar="N", help="the number of seats")
    add("--seed", type=_number, default=0, metavar="N", help="(default: %(default)s)")
    _add_match_flags(parser)
    add("--jobs", type=_count, default=1, metavar="N", help="processes to use (default: 1)")

    replay = commands.add("replaying:replay", "verify a record and list its rounds", options=False)
    replay.add_argument("file", metavar="FILE", help="a saved game, or what Game.to_json wrote")
