"""The look of each suit. An emblem is drawn round the origin, about 20 units high."""

from typing import Literal, NamedTuple
from zlib import crc32

from rummykit.cards import Suit
from rummykit.render.pictures.svg import GOLD, INK, PAPER, fitted, tag

RED = "#c5222f"
BLUE = "#1d5aa8"
GREEN = "#2c7535"
PURPLE = "#6b3aa0"
AMBER = "#94620a"
_BARK = "#573414"
_ORANGE = "#c25a00"


class Look(NamedTuple):
    """How a suit is drawn. Its emblem tells it from the others without its colour."""

    family: Literal["french", "spanish", "tile", "plain"]
    colour: str
    emblem: str
    breaks: int = 0
    """The gaps in the frame of a Spanish card, which by tradition give its suit."""


def shape(outline: str, fill: str, stroke: str | None = None, width: float = 0.7) -> str:
    """Draw a path, with an edge if it is given a colour for one."""
    if stroke is None:
        return tag("path", d=outline, fill=fill)
    rounded = {"stroke_linejoin": "round", "stroke_linecap": "round"}
    return tag("path", d=outline, fill=fill, stroke=stroke, stroke_width=width, **rounded)


def disc(x: float, y: float, radius: float) -> str:
    """Return the outline of a circle."""
    arc = f"a{radius:g} {radius:g} 0 1 1"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z"


STAR = "M0-10 2.7-3.5 9.7-2.9 4.3 1.7 6 8.5 0 4.8-6 8.5-4.3 1.7-9.7-2.9-2.7-3.5z"

_STEM = "M-.8 1H.8Q1 7.5 4 10H-4Q-1 7.5-.8 1z"
_HEART = (
    "M0 9.5C-2.5 5-9.5 1-9.5-4.2C-9.5-10.5-1.5-11 0-4.8C1.5-11 9.5-10.5 9.5-4.2C9.5 1 2.5 5 0 9.5z"
)
_SPADE = "M0-10C2.5-5.5 9-2.5 9 2.3C9 7.5 2 8 0 3C-2 8-9 7.5-9 2.3C-9-2.5-2.5-5.5 0-10z"
_DIAMOND = "M0-10.5Q3.3-4.7 8 0Q3.3 4.7 0 10.5Q-3.3 4.7-8 0Q-3.3-4.7 0-10.5z"
_CLUB = disc(0, -5.3, 4.5) + disc(-5, 2.2, 4.5) + disc(5, 2.2, 4.5) + disc(0, 0, 2.5)

_COIN = (
    shape(disc(0, 0, 9), GOLD, AMBER, 1)
    + shape(disc(0, 0, 6.3), "#fbe49b", AMBER, 0.5)
    + shape("M0-5 1.3-1.3 5 0 1.3 1.3 0 5-1.3 1.3-5 0-1.3-1.3z", _ORANGE)
)
_CUP = (
    shape("M-1 1V3Q-3 4-1 5.4Q-1.5 8-5.5 9V10H5.5V9Q1.5 8 1 5.4Q3 4 1 3V1z", GOLD, AMBER)
    + shape("M-7.5-8H7.5C7.5-1 4 1.8 0 1.8S-7.5-1-7.5-8z", RED, "#7d1219")
    + shape("M-8-10H8V-7.4H-8zM-6.6-4H6.6L6-2.6H-6z", GOLD, AMBER, 0.5)
)
_SWORD = (
    shape("M0-12 2.3-8.5V4H-2.3V-8.5z", "#8fbbe8", BLUE)
    + shape("M0-9V4", "none", BLUE, 0.5)
    + shape("M-1.2 5H1.2V10H-1.2z", RED)
    + shape("M-6 2.5Q0 5 6 2.5V4.8Q0 7-6 4.8z" + disc(0, 10.5, 1.7), GOLD, AMBER, 0.6)
)
_CUDGEL = (
    shape("M1.3 3Q2-2.5 6.5-3.5Q6.5 2 1.3 3z", "#6cb552", "#1f5426", 0.6)
    + shape("M-1.3 11Q0 12 1.3 11Q1 1 4-7C5.5-13.5-5.5-13.5-4-7Q-1 1-1.3 11z", "#a9713a", _BARK)
    + shape(disc(0.8, -8, 1) + disc(-0.8, -4, 0.7) + disc(0.3, 0.5, 0.5), _BARK)
    + shape("M-1.7 6H1.7V8H-1.7z", GREEN)
)

_LOOKS = {
    "clubs": Look("french", INK, shape(_CLUB + _STEM, INK)),
    "diamonds": Look("french", RED, shape(_DIAMOND, RED)),
    "hearts": Look("french", RED, shape(_HEART, RED)),
    "spades": Look("french", INK, shape(_SPADE, INK) + shape(_STEM, INK)),
    "oros": Look("spanish", AMBER, _COIN),
    "copas": Look("spanish", RED, _CUP, breaks=1),
    "espadas": Look("spanish", BLUE, _SWORD, breaks=2),
    "bastos": Look("spanish", GREEN, _CUDGEL, breaks=3),
    "black": Look("tile", INK, shape("M-8-8H8V8H-8z", INK)),
    "blue": Look("tile", BLUE, shape(disc(0, 0, 9), BLUE)),
    "orange": Look("tile", _ORANGE, shape("M0-9 10 8H-10z", _ORANGE)),
    "red": Look("tile", RED, shape("M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3z", RED)),
}
_PLAIN_COLOURS = (PURPLE, BLUE, GREEN, _ORANGE, RED, "#0d6f78")


def look_of(suit: Suit) -> Look:
    """Choose by the suit's name. Any other suit gets a badge with its first glyph, or letter."""
    if look := _LOOKS.get(suit.name.casefold()):
        return look
    colour = _PLAIN_COLOURS[crc32(suit.name.encode()) % len(_PLAIN_COLOURS)]
    mark = fitted((*suit.glyphs, suit.letter)[0], 0, 4.3, 12, 15, PAPER)
    return Look("plain", colour, shape("M0-11 9.5-5.5V5.5L0 11-9.5 5.5V-5.5z", colour) + mark)
