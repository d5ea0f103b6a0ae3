"""A result as a score pad stores it: whole, so that it is read back without being scored again."""

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from rummykit.cards import JOKER, Card, DeckIndex
from rummykit.errors import RecordError
from rummykit.frozen import freeze
from rummykit.melds import Meld
from rummykit.play.pads.entries import WrittenRound
from rummykit.saying import say
from rummykit.scoring import Score, ScoreCode, ScoreItem, ShownHand
from rummykit.scoring.results import RoundResult
from rummykit.text.wording import quoted


@attrs.frozen
class _Meld:
    kind: str
    cards: tuple[str, ...]
    stands_for: tuple[str | None, ...]


@attrs.frozen
class _Hand:
    seat: int
    melds: tuple[_Meld, ...]
    deadwood: tuple[str, ...]
    laid_off: tuple[str, ...]


@attrs.frozen
class _Line:
    code: str
    points: int
    id: str
    cards: tuple[str, ...]
    params: Mapping[str, Any] = attrs.field(converter=freeze)


@attrs.frozen
class StoredResult:
    """What a result has besides the facts of its entry. `number` is the round it was scored as."""

    number: int
    scores: tuple[tuple[_Line, ...], ...]
    hands: tuple[_Hand, ...]
    melds: tuple[tuple[_Meld, ...], ...]
    turns: int


def write_result(result: RoundResult) -> StoredResult:
    """Write the sheets and the cards of a result."""
    return StoredResult(
        result.number,
        tuple(tuple(map(_write_line, score.items)) for score in result.scores),
        tuple(map(_write_hand, result.hands)),
        tuple(tuple(map(_write_meld, table)) for table in result.melds),
        result.turns,
    )


def _write_line(item: ScoreItem) -> _Line:
    return _Line(item.code.value, item.points, item.id, _texts(item.cards), item.params)


def _write_hand(hand: ShownHand) -> _Hand:
    melds = tuple(map(_write_meld, hand.melds))
    return _Hand(hand.seat, melds, _texts(hand.deadwood), _texts(hand.laid_off))


def _write_meld(meld: Meld) -> _Meld:
    faces = tuple(None if face is None else str(face) for face in meld.stands_for)
    return _Meld(meld.kind, _texts(meld.cards), faces)


def _texts(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(map(str, cards))


def read_result(stored: StoredResult, entry: WrittenRound, index: DeckIndex) -> RoundResult:
    """Put a result together from its entry and its stored form."""
    if entry.ending is None:
        raise RecordError("a round with a result needs an ending.")
    scores = (Score(tuple(_read_line(line, index) for line in lines)) for lines in stored.scores)
    result = RoundResult(
        number=stored.number,
        ending=entry.ending,
        went_out=entry.went_out,
        winner=entry.winner,
        opened=entry.opened,
        resigned=entry.resigned,
        scores=tuple(scores),
        hands=tuple(_read_hand(hand, index) for hand in stored.hands),
        melds=tuple(tuple(_read_meld(meld, index) for meld in table) for table in stored.melds),
        turns=stored.turns,
    )
    if result.points != entry.points:
        sums = quoted(result.points)
        raise RecordError(f"its sheets add up to {sums}, not to {quoted(entry.points)}.")
    return result


def _read_line(line: _Line, index: DeckIndex) -> ScoreItem:
    if line.code not in list(ScoreCode):
        raise RecordError(f"there is no score code {quoted(line.code)}.")
    say({"id": line.id, "params": line.params, "message": line.id})  # Raises for wrong params.
    cards = _cards(line.cards, index)
    return ScoreItem(ScoreCode(line.code), line.points, line.id, cards, line.params)


def _read_hand(hand: _Hand, index: DeckIndex) -> ShownHand:
    melds = tuple(_read_meld(meld, index) for meld in hand.melds)
    return ShownHand(hand.seat, melds, _cards(hand.deadwood, index), _cards(hand.laid_off, index))


def _read_meld(meld: _Meld, index: DeckIndex) -> Meld:
    if len(meld.stands_for) != len(meld.cards):
        raise RecordError("a meld needs an entry in stands_for for each of its cards.")
    faces = tuple(_face(text, index) for text in meld.stands_for)
    return Meld(meld.kind, _cards(meld.cards, index), faces)


def _face(text: str | None, index: DeckIndex) -> Card | str | None:
    if text is None or text in index.ranks:
        return text
    # Wilds that stand for no card have the joker here, even in a deck that has none.
    return JOKER if text == str(JOKER) else index.cards[index.read_one(text)]


def _cards(texts: Iterable[str], index: DeckIndex) -> tuple[Card, ...]:
    return index.to_cards(map(index.read_one, texts))
