"""``score``: one finished round, from the cards as they lie."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from typing import Any

import rummykit as rk
from rummykit.arguments import checked_seat
from rummykit.cards.speech import canonical_rank
from rummykit.cli.choosing import choose_match
from rummykit.cli.hands import in_round, stored
from rummykit.cli.output import Answer, CommandError, Exit, in_lines
from rummykit.definition.facts import facts_of
from rummykit.definition.stated.statement import misstated
from rummykit.exceptions import reason_of
from rummykit.languages import words_of
from rummykit.text import Message

_NO_CARDS = "-"
_AS_TYPED = (
    *("went_out", "ending", "all_at_once", "concealed", "unplayed_pots"),
    *("totals", "openings", "draws_before", "out"),
)


def score(args: Namespace) -> Answer:
    """Give how the round ended and each side's sheet, or the reason that it is refused."""
    variant, _ = choose_match(args.variant, args)
    language = args.language.for_variant(variant)
    try:
        flags = _Flags(args, variant, language)
        result = variant.score_round(**flags.arguments())
    except rk.IllegalMeldError as error:
        why = error.violation
        refusal = Message("answer.check.illegal", code=why.code, reason=why)
        data = {"variant": variant.name, "legal": False, "violation": why.to_dict()}
        return Answer(language.say(refusal), data, Exit.ILLEGAL)
    except rk.SetupError as error:
        raise _with_flags(error, args) from None
    data = {"variant": variant.name, "legal": True, "violation": None, "sides": flags.sides}
    text = in_lines(_sheets(result, flags.sides, language), language)
    return Answer(text, {**data, "points": result.points, **result.to_dict()})


class _Flags:
    """The command line, which goes by seats and may be in another language."""

    def __init__(self, args: Namespace, variant: rk.Variant, language: rk.Language) -> None:
        self._args, self._variant, self._language = args, variant, language
        self._players = len(args.hands)
        play = in_round(variant, args.round, self._players).play
        if play is None:
            raise misstated("answer.stated.no-play", name=variant.name)
        self.sides, self._facts = play.players.sides(self._players), facts_of(play)

    def arguments(self) -> dict[str, Any]:
        """Return what to give `score_round`."""
        args = self._args
        given = {name: getattr(args, name) for name in _AS_TYPED}
        for name in ("discard", "cut", "upcard"):
            if (text := getattr(args, name)) is not None:
                given[name] = self._cards(text)
        if args.discard == _NO_CARDS:
            given["discard"] = False
        if args.wild_rank is not None:
            words = words_of(self._language)
            given["wild_rank"] = canonical_rank(self._variant.deck, args.wild_rank, words)
        if args.pots:
            given["pots"] = [self._cards(pot) for pot in args.pots if pot != _NO_CARDS]
        if args.had_pot or args.no_pot:
            given["had_pot"] = self._had_pot()
        if args.opened:
            given["opened"] = [self._seat(seat) % len(self.sides) for seat in args.opened]
        return {
            "hands": [self._cards(hand) for hand in args.hands],
            "melds": self._by_seat(args.melds, " | "),
            "bonus_cards": self._by_seat(args.bonus_cards, " "),
            "added": self._added(),
            "dropped": self._dropped(),
            "round": args.round - 1,
            **{name: value for name, value in given.items() if value is not None},
        }

    def _cards(self, text: str) -> str:
        return "" if text == _NO_CARDS else stored(text, self._variant, self._language)

    def _seat(self, seat: int) -> int:
        return checked_seat(seat, self._players, "a seat", rk.SetupError)

    def _by_seat(self, pairs: list[list[str]], joiner: str) -> list[str]:
        """Gather the cards of a flag that is given with a seat, as often as need be."""
        if not pairs:
            return []
        texts: list[list[str]] = [[] for _ in range(self._players)]
        for seat, text in pairs:
            texts[self._seat(_number(seat))].append(self._cards(text))
        return [joiner.join(filter(None, own)) for own in texts]

    def _added(self) -> Sequence[str | dict[int, str]]:
        args = self._args
        if not args.added_to:
            return self._by_seat(args.added, " ")
        if args.added:
            raise misstated("answer.stated.at-odds", argument="added", other="added_to")
        added: list[dict[int, str]] = [{} for _ in range(self._players)]
        for seat, meld, text in args.added_to:
            own, number = added[self._seat(_number(seat))], _number(meld)
            own[number] = f"{own.get(number, '')} {self._cards(text)}"
        return added

    def _dropped(self) -> dict[int, str]:
        first, later = self._args.dropped or [], self._args.dropped_later or []
        if not set(first).isdisjoint(later):
            raise misstated("answer.stated.at-odds", argument="dropped", other="dropped_later")
        return dict.fromkeys(first, "first-turn") | dict.fromkeys(later, "later")

    def _had_pot(self) -> list[bool]:
        args, takers = self._args, self._facts.pot_takers(self._players, len(self.sides))
        took = {self._seat(seat) % takers for seat in args.had_pot or []}
        without = {self._seat(seat) % takers for seat in (args.no_pot or []) + (args.out or [])}
        if took & without:
            other = "no_pot" if args.no_pot else "out"
            raise misstated("answer.stated.at-odds", argument="had_pot", other=other)
        return [taker in took if took else taker not in without for taker in range(takers)]


def _number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise CommandError(Message("answer.stated.no-number", text=text[:40])) from None


def _with_flags(error: rk.SetupError, args: Namespace) -> Exception:
    """Name the flags that were typed, in place of the library's arguments."""
    reason = reason_of(error)
    if reason is None or "argument" not in reason.params:
        return error
    params = dict(reason.params)
    for key in params.keys() & {"argument", "other"}:
        params[key] = "--" + _as_typed(params[key], args).replace("_", "-")
    return CommandError(Message(reason.id, **params), "setup")


def _as_typed(argument: str, args: Namespace) -> str:
    """Return the flag that gave an argument, which some have under another name."""
    other = {"dropped": "dropped_later", "added": "added_to", "had_pot": "no_pot"}.get(argument)
    return other if other and getattr(args, other) and not getattr(args, argument) else argument


def _sheets(
    result: rk.RoundResult, sides: Sequence[Sequence[int]], language: rk.Language
) -> Iterator[object]:
    yield language.say(result)
    for seats, sheet in zip(sides, result.scores, strict=True):
        yield ""
        yield Message("terminal.seats", seats=seats)
        for hand in result.hands:
            if hand.seat in seats and (hand.melds or hand.laid_off):
                yield _shown(hand, language)
        yield sheet


def _shown(hand: rk.ShownHand, language: rk.Language) -> str:
    """Write how a concealed hand was arranged, which is what its sheet goes by."""
    pieces = [language.show(meld) for meld in hand.melds]
    if hand.deadwood:
        pieces.append(language.say(Message("phrase.deadwood", cards=hand.deadwood)))
    text = "  " + " | ".join(pieces)
    if hand.laid_off:
        text += " " + language.say(Message("terminal.shown.laid-off", cards=hand.laid_off))
    return text
