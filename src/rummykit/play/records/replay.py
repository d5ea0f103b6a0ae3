"""Playing a record through the rules, and naming the first place where they disagree."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any

from more_itertools import collapse

from rummykit.arguments import checked_seat
from rummykit.cards import DeckIndex
from rummykit.definition import Variant
from rummykit.errors import DefinitionError, ReadingError, RecordError, RuleError
from rummykit.exceptions import reason_of, with_reason
from rummykit.melds import MeldJudge
from rummykit.play.actions import Action
from rummykit.play.records.format import RecordedMove, RecordedResult, RecordedRound, StoredMatch
from rummykit.play.records.stored import at_place
from rummykit.play.records.stored_variant import read_variant
from rummykit.play.records.writer import write_move, write_result
from rummykit.play.results import RoundResult
from rummykit.play.round.deal import Dealt
from rummykit.play.round.rules import RoundRules
from rummykit.play.round.rules_key import play_of
from rummykit.play.round.shuffler import checked_seed
from rummykit.play.turns.model import Attempt
from rummykit.play.turns.moment import Moment
from rummykit.play.turns.position import set_up
from rummykit.play.turns.rounds import Script, Setup, first_arrival
from rummykit.scoring import ShownHand
from rummykit.text import Message
from rummykit.text.wording import quoted

_GOES_ON = "it ends the round, which in the record goes on."


@contextmanager
def _at_move(move: int, round: int, action: str) -> Iterator[None]:
    """Do the same for a move, whose refusal a player can be told."""
    try:
        with at_place(f"Move {move} (round {round + 1}, {quoted(action)})", move):
            yield
    except RecordError as error:
        cause = error.__cause__
        if isinstance(cause, RuleError | ReadingError):
            why = cause.violation if isinstance(cause, RuleError) else reason_of(cause)
            place = {"move": move, "round": round, "action": action}
            with_reason(error, Message("answer.replay.move", reason=why, **place))
        raise


def replay(
    record: StoredMatch, stop: int | None, shapes: Iterable[Any], rules: Iterable[Any]
) -> Moment:
    """Return the game after all the record's moves, or that many."""
    total = sum(len(played.moves) for played in record.rounds)
    if stop is not None and not 0 <= stop <= total:
        raise RecordError(f"There is no move {quoted(stop)} in {total} moves.")
    first = record.position.get("round", 0) if record.position else 0
    for at, played in enumerate(record.rounds):
        if played.number - at != first:
            raise RecordError(f"record.rounds[{at}]: a round is missing or out of order.")
    try:
        variant = read_variant(record.variant, shapes, rules)
    except DefinitionError as error:
        raise RecordError(f"record.variant: {error}") from error
    script = _Recorded(record)
    moment = _first_moment(record, variant, script)
    for played in record.rounds:
        for at, move in enumerate(played.moves):
            if moment.move_count == stop:
                return moment
            with _at_move(moment.move_count, played.number, move.action):
                if moment.round.shuffler.round != played.number:
                    raise RecordError("the round has ended before it.")
                moment = _play(moment, move, script, is_last=at == len(played.moves) - 1)
        if moment.move_count == stop:
            return moment
        with at_place(f"Round {played.number + 1}", moment.move_count):
            _check_progress(moment, played, is_last=played is record.rounds[-1])
    return moment


class _Recorded(Script):
    """Supplies a record's deals and shown hands, and holds the results to it."""

    def __init__(self, record: StoredMatch) -> None:
        self._rounds = {played.number: played for played in record.rounds}

    def dealt(self, number: int, own: Dealt, index: DeckIndex) -> Dealt:
        if number not in self._rounds:
            return own
        with at_place("the next deal") if number else nullcontext():
            return _read_deal(self._rounds[number].deal, own, index)

    def shown(self, number: int, rules: RoundRules) -> Sequence[ShownHand]:
        result = self._rounds[number].result if number in self._rounds else None
        hands = result.details["hands"] if result else ()
        return [_read_hand(hand, rules.judge.for_kinds()) for hand in hands]

    def check(self, result: RoundResult) -> None:
        if played := self._rounds.get(result.number):
            if played.result is None:
                raise RecordError(_GOES_ON)
            _compare(played.result, write_result(result))


def _first_moment(record: StoredMatch, variant: Variant, script: Script) -> Moment:
    if not re.fullmatch(r"-?[0-9]{1,160}", record.seed):
        raise RecordError(f"record.seed: expected a whole number, not {quoted(record.seed)}.")
    if not record.rounds or (record.position is None) == (record.rounds[0].deal is None):
        raise RecordError("record.rounds: the first round needs either a deal or a position.")
    if record.position is not None:
        with at_place("record.position"):
            moment = set_up(variant, checked_seed(int(record.seed)), script, **record.position)
            if (hands := moment.setup.players) != record.players:
                raise RecordError(f"it has {hands} hands, for {record.players} players.")
            return moment
    with at_place("record.players"):
        play_of(variant).players.sides(record.players)
        setup = Setup(variant, record.players, checked_seed(int(record.seed)))
    with at_place("record.rounds[0].deal", 0):
        return Moment(setup, *first_arrival(setup, script))


def _play(moment: Moment, move: RecordedMove, script: Script, *, is_last: bool) -> Moment:
    rules = moment.round.model.rules
    laid = tuple(rules.judge.for_kinds().to_layout(meld, as_laid=True) for meld in move.laid)
    action = Action.parse(move.action, rules.variant.deck)
    seat = checked_seat(move.seat, rules.players, "the number of a seat", RecordError)
    after = moment.after(Attempt(seat, action, laid), script)
    now = write_move(after).laid
    if sorted(now) != sorted(str(rules.judge.to_meld(meld)) for meld in laid):
        raise RecordError(f"it lays {' | '.join(now) or 'nothing'}, not what the record has.")
    if after.standing and not after.standing.rejoining and not is_last:
        raise RecordError(_GOES_ON)
    return after


def _check_progress(moment: Moment, played: RecordedRound, *, is_last: bool) -> None:
    """Check that a round's moves have taken the match as far as the record says."""
    is_finished = moment.round.standing.round > played.number
    if bool(played.result) != is_finished or not (is_last or is_finished):
        raise RecordError("the record has it finished, and its moves do not finish it.")
    has_next = moment.round.shuffler.round > played.number
    if is_last and has_next:
        raise RecordError("the next is missing.")
    if not is_last and not has_next:
        is_over = bool(moment.round.standing.winners)
        raise RecordError("the match is over." if is_over else "an answer on rejoining is missing.")


def _compare(recorded: RecordedResult, now: RecordedResult) -> None:
    """Compare the facts of a result. Its English may change between releases."""

    def facts(result: RecordedResult) -> dict[str, object]:
        return {
            "ending": result.ending,
            "seat that went out": result.went_out,
            "points": result.points,
            "totals of the sheets": tuple(score["total"] for score in result.details["scores"]),
            "hands shown": result.details["hands"],
        }

    for name, value in facts(now).items():
        if (stored := facts(recorded)[name]) != value:
            message = f"the record has {quoted(stored)} as the {name}"
            raise RecordError(f"{message}, and the rules give {quoted(value)}.")


def _read_hand(hand: Mapping[str, Any], judge: MeldJudge) -> ShownHand:
    melds = tuple(judge.to_meld(judge.to_layout(meld, as_laid=True)) for meld in hand["melds"])
    deadwood, laid_off = (judge.deck.parse_cards(hand[key]) for key in ("deadwood", "laid_off"))
    return ShownHand(hand["seat"], melds, deadwood, laid_off)


def _read_deal(deal: Mapping[str, Any] | None, own: Dealt, index: DeckIndex) -> Dealt:
    """Read a deal, which may differ from the game's own only in the order of the cards."""
    if deal is None or set(deal) != set(Dealt._fields):
        raise RecordError(f"expected a deal with {', '.join(Dealt._fields)}.")
    dealt = Dealt(
        hands=tuple(tuple(sorted(index.read(hand))) for hand in deal["hands"]),
        pots=tuple(tuple(index.read(pot)) for pot in deal["pots"]),
        cut=tuple(index.read(deal["cut"])),
        pile=tuple(index.read(deal["pile"])),
        stock=tuple(index.read(deal["stock"]))[::-1],
    )
    if _sizes(dealt) != _sizes(own) or tuple(sorted(collapse(dealt))) != index.whole_deck:
        raise RecordError("these are not the deck's cards, dealt as the variant deals them.")
    return dealt


def _sizes(dealt: Dealt) -> list[list[int]]:
    return [list(map(len, groups)) for groups in (dealt.hands, dealt.pots, dealt[2:])]
