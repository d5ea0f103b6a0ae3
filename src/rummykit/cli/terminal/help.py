"""Explaining the terminal to a newcomer: the welcome, and the help page."""

from collections.abc import Iterator

from rich.text import Text

import rummykit as rk
from rummykit.cli.output import name_in
from rummykit.cli.terminal.host import SEAT
from rummykit.cli.terminal.painting import KEY, Painter
from rummykit.cli.terminal.speech import own_words
from rummykit.definition import Facts, Play, compiled_of
from rummykit.render import rule_sheet
from rummykit.text import Message

Key = tuple[Message | str, Message]
"""What to type, and what that does."""

CANCEL = "cancel"
"""Gives up the steps that are set aside."""

DONE = "done"
"""Plays the cards that have been moved about."""

COMMANDS = {
    "hint": Message("terminal.command.hint"),
    "undo": Message("terminal.command.undo"),
    "rules": Message("terminal.command.rules"),
    "save": Message("terminal.command.save"),
    "help": Message("terminal.command.help"),
    "quit": Message("terminal.command.quit"),
}


def welcome(rules: rk.Variant, language: rk.Language) -> str:
    """Say enough for a newcomer to make a first move."""
    sections = rule_sheet(rules).sections
    melds = [rule.example for section in sections for rule in section.rules if rule.example]
    melds = [meld for meld in melds if rules.check_meld(meld)]  # Some are only for going out.
    sentences = [name_in(language, rules.description)]
    if melds:
        sentences.append(language.say(Message("terminal.welcome.melds", melds=melds[:2])))
    return " ".join([*sentences, language.say(_spelling(rules))]).strip()


def _spelling(rules: rk.Variant) -> Message:
    suits = [
        Message("terminal.spelling.suit", letter=suit.letter.lower(), suit=suit.name)
        for suit in rules.deck.suits
    ]
    return Message("terminal.spelling", suits=suits)


def help_page(rules: rk.Variant, painter: Painter) -> Iterator[Text]:
    """List the moves of this game, and the commands."""
    yield from painter.heading(Message("terminal.help"))
    yield from painter.prose(Message("terminal.help.seat", seat=SEAT, spelling=_spelling(rules)))
    if own_words(painter.language):
        yield from painter.prose(Message("terminal.help.in-words", action=_usual_moves(rules)))
    moves = [*_moves_of(rules), ("resign", Message("terminal.help.resign"))]
    width = max(16, *(len(painter.key(key)) + 1 for key, _ in moves))
    for keys in (moves, COMMANDS.items()):
        yield Text()
        for key, meaning in keys:
            yield from painter.prose(meaning, painter.label(f"  {painter.key(key):<{width}}", KEY))


def _usual_moves(rules: rk.Variant) -> list[str]:
    facts = compiled_of(rules).facts
    if facts.one_move:
        return ["draw", "meld", "add"]
    if facts.has_centre_card:
        return ["take", "decline", "discard"]
    return ["draw", "take", *(["meld", "add"] if facts.table else []), "discard"]


def _moves_of(rules: rk.Variant) -> Iterator[Key]:
    assert rules.play
    facts = compiled_of(rules).facts
    if facts.one_move:
        yield from _one_moves(rules.play, facts)
        return
    if rules.play.deal.passing:
        yield Message("terminal.key.card"), Message("terminal.help.discard-or-pass")
    else:
        yield Message("terminal.key.card"), Message("terminal.help.discard")
    if facts.has_centre_card:
        yield from _centre_moves()
    else:
        yield from _drawing_moves(facts)
    if facts.table:
        yield Message("terminal.key.meld"), Message("terminal.help.meld")
        yield Message("terminal.key.add"), Message("terminal.help.add")
    if facts.opening:
        yield Message("terminal.key.steps"), Message("terminal.help.open")
    elif _has_steps(facts):
        yield Message("terminal.key.any-steps"), Message("terminal.help.steps")
    if facts.opening or _has_steps(facts):
        yield CANCEL, Message("terminal.help.cancel")
    if facts.claims and facts.claims.to_go_out:
        yield "c", Message("terminal.help.claim")
    if facts.claims and facts.claims.to_buy:
        yield "b", Message("terminal.help.buy")
    if facts.knock:
        yield _knocking(facts)
    if facts.call:
        yield "call", Message("terminal.help.call")
    if facts.drop:
        yield "drop", Message("terminal.help.drop")
    if rules.play.match.reentries:
        yield "y, n", Message("terminal.help.rejoin")


def _one_moves(play: Play, facts: Facts) -> Iterator[Key]:
    if play.deal.passing:
        yield Message("terminal.key.card"), Message("terminal.prompt.pass")
    yield "d", Message("terminal.help.one-draw")
    yield Message("terminal.key.meld"), Message("terminal.help.bench-meld")
    yield Message("terminal.key.add"), Message("terminal.help.bench-add")
    if facts.may_rearrange:
        yield Message("terminal.key.card-of-row"), Message("terminal.help.card-of-row")
    yield DONE, Message("terminal.help.done")
    yield CANCEL, Message("terminal.help.bench-cancel")
    if facts.may_rearrange:
        yield Message("terminal.key.table"), Message("terminal.help.table")
    if play.match.reentries:
        yield "y, n", Message("terminal.help.rejoin")


def _has_steps(facts: Facts) -> bool:
    is_spread = facts.drawing is not None and facts.drawing.pile == "spread"
    return facts.table is not None and (is_spread or facts.table.replay_freed)


def _knocking(facts: Facts) -> Key:
    if not facts.closes_by_discard:
        return "k", Message("terminal.help.knock-whole")
    if facts.closes_by_meld:
        return Message("terminal.key.knock"), Message("terminal.help.knock-either")
    return Message("terminal.key.knock"), Message("terminal.help.knock")


def _centre_moves() -> Iterator[Key]:
    yield "1, 2, 3", Message("terminal.help.centre-choice")
    yield "t", Message("terminal.help.centre-take")
    yield Message("terminal.key.take-melds"), Message("terminal.help.centre-melds")
    yield "d", Message("terminal.help.centre-decline")
    yield Message("terminal.key.force"), Message("terminal.help.force")
    yield "a", Message("terminal.help.allow")


def _drawing_moves(facts: Facts) -> Iterator[Key]:
    assert facts.drawing and facts.stock
    if facts.drawing.offer_upcard or facts.stock.last_take or facts.stock.play_on:
        yield "d", Message("terminal.help.draw-or-decline")
    else:
        yield "d", Message("terminal.help.draw")
    if facts.pile_is_closed:
        yield "1, 2, 3", Message("terminal.help.take-choice")
        yield Message("terminal.key.take-meld"), Message("terminal.help.take-meld")
        yield Message("terminal.key.take-add"), Message("terminal.help.take-add")
        return
    if facts.takes_whole_pile:
        yield "t", Message("terminal.help.take-pile")
    elif not facts.drawing.to_play:
        yield "t", Message("terminal.help.take-top")
    if facts.drawing.pile == "spread":
        yield Message("terminal.key.take-depth"), Message("terminal.help.take-depth")
    if facts.drawing.may_take_to_play:
        yield "1, 2, 3", Message("terminal.help.play-choice")
        yield Message("terminal.key.take-meld"), Message("terminal.help.play-meld")
    if facts.drawing.may_take_to_play and facts.drawing.pile != "spread":
        yield Message("terminal.key.take-add"), Message("terminal.help.play-add")
