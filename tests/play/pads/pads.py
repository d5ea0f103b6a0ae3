"""Pads to start a test from."""

import pytest

import rummykit as rk

GIN, LOBA, CHINCHON = map(rk.get_variant, ("gin-rummy", "loba", "chinchon"))
KNOCKER, DEFENDER = "AS 2S 3S 7H 7D 7C 9D 10D JD 4C", "4S 5H 6H 8C 8S 8D KC KD 2H QH"


def pad_of(variant, *rounds):
    pad = rk.ScorePad(variant, len(rounds[0]))
    for points in rounds:
        pad = pad.add(points)
    return pad


def refusal(call, *arguments, **keywords):
    """Return the code of the error that a call raises."""
    with pytest.raises(rk.ScorePadError) as caught:
        call(*arguments, **keywords)
    return caught.value.code


def notes(pad):
    return [str(note) for row in pad.rounds for note in row.notes]
