"""Writing a game down."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from more_itertools import collapse

from rummykit.cards import Deck, DeckIndex, index_of
from rummykit.definition import Variant
from rummykit.errors import RecordError, RummyError
from rummykit.files import variant_to_dict
from rummykit.files.own_rules import own_rules
from rummykit.play.actions import Action
from rummykit.play.records.format import (
    RecordedMove,
    RecordedResult,
    RecordedRound,
    StoredMatch,
    format_for,
)
from rummykit.play.records.stored_variant import read_variant
from rummykit.play.results import RoundResult
from rummykit.play.round.deal import Dealt
from rummykit.play.turns.moment import Moment
from rummykit.play.turns.rounds import Round


def write_match(last: Moment) -> StoredMatch:
    """Write a match up to this moment."""
    setup = last.setup
    if setup.is_sample:
        raise RecordError("A game sampled from a view has no history, so it has no record.")
    # Answers about rejoining go with the round that has just ended.
    played: list[tuple[Round, list[RecordedMove]]] = []
    for moment in reversed(list(last.history())):
        if moment.previous:
            played[-1][1].append(write_move(moment))
        played += [(round, []) for round in _rounds_begun(moment)]
    rounds = [_write_round(round, moves, last) for round, moves in played]
    return StoredMatch(
        format=format_for(rounds),
        variant=variant_to_dict(setup.variant),
        players=setup.players,
        seed=str(setup.seed),
        position=setup.position,
        rounds=tuple(rounds),
    )


def write_rounds_begun(moment: Moment) -> list[RecordedRound]:
    """Write the rounds dealt since the last move. Only those that ended at once have a result."""
    return [_write_round(round, [], moment) for round in _rounds_begun(moment)]


def write_ending(moment: Moment) -> RecordedResult | None:
    """Write the result of the round in which the last move was made, if that move ended it."""
    assert moment.previous
    round = moment.previous.round
    had_ended = round.standing.round > round.shuffler.round
    return None if had_ended else _write_result_of(round, moment)


def _rounds_begun(moment: Moment) -> tuple[Round, ...]:
    return (*moment.unplayed, moment.round) if moment.began_a_round else moment.unplayed


def _write_round(round: Round, moves: list[RecordedMove], now: Moment) -> RecordedRound:
    return RecordedRound(
        number=round.shuffler.round,
        deal=_write_deal(round.dealt, round.model.rules.index),
        moves=tuple(moves),
        result=_write_result_of(round, now),
    )


def _write_result_of(round: Round, now: Moment) -> RecordedResult | None:
    standing, number = now.round.standing, round.shuffler.round
    if number >= standing.round:
        return None
    return write_result(standing.results[number - standing.first_round])


def check_readable(record: StoredMatch, variant: Variant) -> None:
    """Raise `RecordError` if the variant, or some text of the match, is past a reader's limits."""
    with _reading_back():
        read_variant(record.variant, (), own_rules(variant))
        for played in record.rounds:
            deck = variant.as_played(round=played.number, players=record.players).deck
            _read_cards(played.deal or record.position or {}, deck)
            _read_longest(played.moves, deck)


def check_move_readable(moment: Moment) -> None:
    """Do the same for one move, and for the deals that it led to."""
    assert moment.previous
    with _reading_back():
        _read_longest([write_move(moment)], moment.previous.round.model.rules.variant.deck)
        for round in _rounds_begun(moment):
            rules = round.model.rules
            _read_cards(_write_deal(round.dealt, rules.index) or {}, rules.variant.deck)


@contextmanager
def _reading_back() -> Iterator[None]:
    try:
        yield
    except RummyError as error:
        raise RecordError(f"This match's record could not be read back: {error}") from error


def _read_cards(start: Mapping[str, Any], deck: Deck) -> None:
    for text in collapse([start[key] for key in ("hands", "stock", "pile", "pots")]):
        index_of(deck).read(text)


def _read_longest(moves: Sequence[RecordedMove], deck: Deck) -> None:
    if moves:
        Action.parse(max((move.action for move in moves), key=len), deck)
    if melds := [meld for move in moves for meld in move.laid]:
        index_of(deck).read_pinned(max(melds, key=len))


def _write_deal(dealt: Dealt | None, index: DeckIndex) -> dict[str, Any] | None:
    """Write a deal, with the stock's top card first. A stated position has none."""
    if dealt is None:
        return None
    return {
        "hands": [index.write(hand) for hand in dealt.hands],
        "pots": [index.write(pot) for pot in dealt.pots],
        "cut": index.write(dealt.cut),
        "pile": index.write(dealt.pile),
        "stock": index.write(dealt.stock[::-1]),
    }


def write_move(moment: Moment) -> RecordedMove:
    """Write the move that led to a moment."""
    assert moment.attempt
    seat, action, _ = moment.attempt
    return RecordedMove(seat=seat, action=str(action), laid=tuple(map(str, moment.melds_laid())))


def write_result(result: RoundResult) -> RecordedResult:
    """Write a round's result."""
    details: dict[str, Any] = dict(result.to_dict())
    ending, went_out = details.pop("ending"), details.pop("went_out")
    # A record has its melds as text alone. Every release compares the stored hands whole.
    for holder in (details, *details["hands"]):
        del holder["meld_details"]
    return RecordedResult(ending=ending, went_out=went_out, points=result.points, details=details)
