"""``replay``: verify a record against today's rules."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import rummykit as rk
from rummykit.cli.disk import naming_record, read_file
from rummykit.cli.output import Answer, Exit, in_lines, name_in
from rummykit.exceptions import reason_of
from rummykit.play.records.format import is_cut_short
from rummykit.text import Message


def replay(args: Namespace) -> Answer:
    """List a record's rounds, as far as the rules agree with it."""
    with naming_record(args.file):
        saved = read_file(args.file)
        record = rk.Record.from_json(saved)
        try:
            game = record.replay()
        except rk.RecordError as error:
            if error.move is None:
                raise
            return _broken(args.file, record, error, args.language)
    language = args.language.for_variant(game.variant)
    lines = [
        *_rounds(game, language),
        _ending(game),
        Message("answer.replay.verified", moves=game.move_count),
    ]
    if is_cut_short(saved):
        lines.append(Message("answer.replay.cut-short"))
    return Answer(in_lines(lines, language), {"legal": True, "fault": None, **_facts(game)})


def _broken(path: str, record: rk.Record, error: rk.RecordError, language: rk.Language) -> Answer:
    lines, data = [], {"legal": False, "fault": {"message": str(error), "move": error.move}}
    with suppress(rk.RecordError):  # If the first deal is wrong, there is no game to show.
        game = record.replay(error.move)
        language = language.for_variant(game.variant)
        lines, data = list(_rounds(game, language)), data | _facts(game)
    verdict = Message("answer.replay.illegal", path=path, reason=reason_of(error) or error)
    return Answer(in_lines([*lines, verdict], language), data, Exit.ILLEGAL)


def _rounds(game: rk.Game, language: rk.Language) -> Iterator[Message | str]:
    def row(label: str, cells: Sequence[object]) -> str:
        return f"  {label:<{margin}}" + "".join(f" {cell!s:>{width}}" for cell in cells)

    sides = ["+".join(map(str, seats)) for seats in game.sides]
    unit = name_in(language, game.variant.scoring.unit, plural=True)
    seats = language.say(Message("answer.replay.seats"))
    margin, width = max(6, len(unit), len(seats)), max(5, *map(len, sides))
    yield Message("answer.replay.title", variant=game.variant.name, players=game.players)
    yield row(seats, sides)
    for result in game.results:
        yield language.say(result)
        yield row(unit, result.points)
    yield Message("answer.replay.totals" if game.is_over else "answer.replay.totals-so-far")
    yield row(unit, game.totals)


def _ending(game: rk.Game) -> Message | rk.Event:
    if not game.is_over:
        return Message("answer.replay.not-over", round=len(game.results))
    return game.events()[-1]


def _facts(game: rk.Game) -> dict[str, Any]:
    return {
        "variant": game.variant.name,
        "sides": game.sides,
        "moves": game.move_count,
        "rounds": [result.to_dict() for result in game.results],
        "totals": game.totals,
        "is_over": game.is_over,
        "winners": game.winners,
    }
