"""Pictures drawn by the library as the manual is built."""

from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.util.docutils import SphinxDirective

import rummykit as rk
from rummykit.render import to_svg


class Picture(SphinxDirective):
    """``{picture} KIND VARIANT``, with cards as its content.

    The kinds are ``cards``; ``melds``, one to a line and exactly as laid; ``arrange``; ``check``,
    with ``:onto: MELD`` for an addition; and ``view``, of the first turn of the game with that
    ``:seed:``. A check must be legal, or be ``:refused:`` with the code given, so an example that
    stops being true fails the build.
    """

    required_arguments = 2
    has_content = True
    option_spec: ClassVar = {"onto": str, "refused": str, "seed": directives.nonnegative_int}

    def run(self):
        kind, name = self.arguments
        draw = getattr(self, f"draw_{kind}", None)
        if draw is None:
            raise self.error(f"There is no kind of picture called {kind!r}.")
        try:
            svg = draw(rk.get_variant(name), [line for line in self.content if line.strip()])
        except rk.RummyError as error:
            raise self.error(str(error)) from error
        return [nodes.raw("", f'<div class="picture">{svg}</div>', format="html")]

    def draw_cards(self, variant, lines):
        return to_svg(lines, variant=variant)

    def draw_melds(self, variant, lines):
        return to_svg(map(variant.parse_meld, lines), variant=variant)

    def draw_arrange(self, variant, lines):
        return to_svg(variant.arrange(lines), variant=variant)

    def draw_check(self, variant, lines):
        onto = self.options.get("onto")
        verdict = variant.check_addition(onto, lines) if onto else variant.check_meld(lines)
        if (verdict.violation and verdict.violation.code) != self.options.get("refused"):
            raise self.error(f"The example is out of date: the library says {verdict!r}.")
        return to_svg(verdict, variant=variant, cards=[onto or "", *lines])

    def draw_view(self, variant, lines):
        game = rk.Game.start(variant, seed=self.options.get("seed", 0))
        return to_svg(game.view(game.to_act[0]))
