"""The people on court cards and jokers, drawn round the origin in a space of 40 by 60."""

from rummykit.render.pictures.suits import PURPLE, RED, disc, shape
from rummykit.render.pictures.svg import GOLD, INK, PAPER

_SKIN = "#fbe0c3"
_HAIR = "#8a5426"


def _part(outline: str, fill: str) -> str:
    return shape(outline, fill, INK, 0.7)


_HEAD = _part("M-7.5-12H7.5V-5C7.5 5-7.5 5-7.5-5z", _SKIN)
_FEATURES = shape(disc(-3, -6.5, 0.9) + disc(3, -6.5, 0.9), INK) + shape(
    "M-2.2-1.8Q0 0 2.2-1.8", "none", INK, 0.7
)


def _robe(colour: str) -> str:
    return _part("M-18 30V17Q-18 6-5 3.5V0H5V3.5Q18 6 18 17V30z", colour)


def king(colour: str) -> str:
    """Draw a bearded man in a crown."""
    return (
        _robe(colour)
        + _part("M-15 8.5Q-12 5-5 3.5H5Q12 5 15 8.5Q0 17-15 8.5z", PAPER)
        + _part("M-8-13Q-12-4-10 1H10Q12-4 8-13z", "#d9d9d9")
        + _HEAD
        + _part("M-7.5-5Q-8 5 0 9Q8 5 7.5-5Q5-1.5 0-4Q-5-1.5-7.5-5z", "#ececec")
        + _FEATURES
        + _part("M-8.5-11-11.5-24-5.5-18.5 0-27 5.5-18.5 11.5-24 8.5-11z", GOLD)
        + shape(disc(0, -15, 1.7), RED)
    )


def queen(colour: str) -> str:
    """Draw a long-haired woman in a coronet."""
    pearls = disc(-7.5, -21.5, 1.4) + disc(0, -24.5, 1.6) + disc(7.5, -21.5, 1.4)
    return (
        _part("M-10-10C-10-19 10-19 10-10Q11-2 14.5 7H-14.5Q-11-2-10-10z", _HAIR)
        + _robe(colour)
        + _part("M-3 0V3.5L-9 5Q0 16 9 5L3 3.5V0z", _SKIN)
        + _HEAD
        + _part("M-8-7Q-9-15 0-15T8-7Q3-9 0-12Q-3-9-8-7z", _HAIR)
        + _FEATURES
        + _part("M-6.5-14-7.5-21-3.3-17.5 0-24 3.3-17.5 7.5-21 6.5-14Q0-16-6.5-14z", GOLD)
        + _part(pearls, PAPER)
    )


def page(colour: str) -> str:
    """Draw a youth in a feathered cap: the jack, and the sota."""
    return (
        _robe(colour)
        + _part("M-5 2.5-10 5-5 10 0 5.5 5 10 10 5 5 2.5z", PAPER)
        + _part("M-8-13Q-12-5-9.5-1H9.5Q12-5 8-13z", _HAIR)
        + _HEAD
        + _FEATURES
        + _part("M2-17Q4-27 15-27Q13-18 2-17z", GOLD)
        + _part("M-9-11Q-15-14-9-18.5Q2-22 10-16.5Q12-13 9-11z", colour)
        + _part("M-9-13H9V-10.5H-9z", GOLD)
    )


def horse(colour: str) -> str:
    """Draw the head of the caballo's horse, over a saddle cloth."""
    return (
        _part("M1-22Q19-19 17 12H5z", _HAIR)
        + _part(
            "M-11 12Q-10 3-2-4L-8-3Q-11 2-15 0T-16-7L-6-19-6-26-1-21Q14-17 12 12z",
            "#f1e3cd",
        )
        + shape(disc(-5.5, -14, 1.1) + disc(-14, -4.5, 0.7), INK)
        + shape("M-12.5-11-8-3.5M-10-7.5Q2-6 1-19M-8-3.5Q0 6 11 4", "none", colour, 1.1)
        + _part("M-18 30V19Q-18 11-11 9Q0 13 13 9Q18 11 18 19V30z", colour)
    )


def jester() -> str:
    """Draw a fool in cap and bells."""
    bells = disc(-17, -12, 2.2) + disc(0, -27, 2.2) + disc(17, -12, 2.2)
    return (
        _part("M-5 1-15 8-7 8.5-8 16-2 11 0 18 2 11 8 16 7 8.5 15 8 5 1z", PURPLE)
        + _HEAD
        + _FEATURES
        + _part("M-5-11Q-5-20 0-26Q5-20 5-11z", GOLD)
        + _part("M0-11Q-6-29-17-14Q-10-17-8-11z", PURPLE)
        + _part("M0-11Q6-29 17-14Q10-17 8-11z", RED)
        + _part("M-8.5-12.5H8.5V-10H-8.5z" + bells, GOLD)
    )
