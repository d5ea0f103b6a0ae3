"""Checking the form of an action's JSON data, which may come from anyone."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rummykit.cards.speech import LONGEST_MOVE
from rummykit.errors import ActionError
from rummykit.text import Message
from rummykit.text.wording import cut_short

MOST_TARGET_DIGITS = 6
_STEP_KEYS = ("kind", "cards", "target", "melds", "then", "text")
_CARD_KEYS = ("card", "stands_for")


class StepData(NamedTuple):
    """One step, with the text of each card or pin. No word of it has been looked up yet."""

    kind: str
    cards: list[str]
    target: int | None
    melds: list[list[str]]
    prefix: str
    """What its keys' places begin with, such as ``then[0].``."""


def steps_in(data: object) -> list[StepData]:
    """Return the steps of a move, or raise `ActionError` naming the place that is wrong."""
    if not isinstance(data, Mapping):
        raise ActionError(Message("error.action-data.no-object"))
    reader = _StepReader()
    steps = [reader.step(data, "")]
    for place, later in _entries(data.get("then"), "then"):
        if not isinstance(later, Mapping):
            raise wrong_at(place)
        if _entries(later.get("then"), f"{place}.then"):
            raise wrong_at(f"{place}.then")
        steps.append(reader.step(later, f"{place}."))
    return steps


class _StepReader:
    """Counts the words as it goes, and so stops where the move's text would be too long."""

    def __init__(self) -> None:
        self._length = 0

    def step(self, data: Mapping[Any, Any], prefix: str) -> StepData:
        _check_keys(data, _STEP_KEYS, prefix)
        kind, target = self._word(data.get("kind"), f"{prefix}kind"), data.get("target")
        is_number = type(target) is int and 0 <= target < 10**MOST_TARGET_DIGITS
        if target is not None and not is_number:
            raise wrong_at(f"{prefix}target")
        cards = self._cards(data.get("cards"), f"{prefix}cards")
        melds = []
        for place, meld in _entries(data.get("melds"), f"{prefix}melds"):
            melds.append(self._cards(meld, place))
            if not melds[-1]:
                raise wrong_at(place)
        return StepData(kind, cards, target, melds, prefix)

    def _cards(self, data: object, place: str) -> list[str]:
        return [self._card(card, at) for at, card in _entries(data, place)]

    def _card(self, data: object, place: str) -> str:
        if not isinstance(data, Mapping):
            return self._word(data, place)
        _check_keys(data, _CARD_KEYS, f"{place}.")
        card, face = self._word(data.get("card"), f"{place}.card"), data.get("stands_for")
        return card if face is None else f"{card}={self._word(face, f'{place}.stands_for')}"

    def _word(self, data: object, place: str) -> str:
        if not isinstance(data, str):
            raise wrong_at(place)
        self._length += len(data)
        if self._length > LONGEST_MOVE:
            raise _too_long(place)
        self._length += len(" ")
        return data


def _entries(data: object, place: str) -> Sequence[tuple[str, object]]:
    """Return each entry of a list with its place. A list that is left out is empty."""
    if data is None:
        return ()
    if not isinstance(data, list | tuple):
        raise wrong_at(place)
    if len(data) > LONGEST_MOVE:
        raise _too_long(place)
    return [(f"{place}[{at}]", entry) for at, entry in enumerate(data)]


def _check_keys(data: Mapping[Any, Any], keys: tuple[str, ...], prefix: str) -> None:
    for key in data:
        if key not in keys:
            text = prefix + cut_short(key if isinstance(key, str) else type(key).__name__)
            raise ActionError(Message("error.action-data.unknown-key", text=text, keys=keys))


def wrong_at(place: str) -> ActionError:
    """Return the error for a value that is missing or wrong."""
    return ActionError(Message("error.action-data", text=place))


def _too_long(place: str) -> ActionError:
    return ActionError(Message("error.action-too-long", text=place, most=LONGEST_MOVE))
