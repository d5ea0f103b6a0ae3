"""The picture at the top of the README. `python -m tests.render.readme_picture` redraws it."""

from pathlib import Path

import rummykit as rk
from rummykit.render import to_svg

FILE = Path(__file__).parents[2] / "docs" / "_static" / "readme.svg"
MELDS = {"buraco-closed": "QH 2S=KH AH", "paco": "7o 10o 11o", "rummikub": "8b 8r JK=8"}


def draw():
    return to_svg(rk.get_variant(name).parse_meld(meld) for name, meld in MELDS.items()) + "\n"


if __name__ == "__main__":
    FILE.write_text(draw(), encoding="utf-8")
