from xml.etree import ElementTree

import pytest

import rummykit as rk

BURACO = rk.get_variant("buraco-closed")


@pytest.mark.parametrize(
    "value",
    [
        rk.JOKER,
        BURACO.parse_meld("5H 6H JK=7H"),
        BURACO.arrange("5H 6H 7H KC"),
        rk.Game.start(BURACO, seed=1).view(0),
    ],
    ids=lambda value: type(value).__name__,
)
def test_value_draws_itself(value):
    assert ElementTree.fromstring(value._repr_svg_()).tag == "{http://www.w3.org/2000/svg}svg"


def test_variant_shows_its_rules_with_its_name_as_text():
    assert "&lt;b&gt;&amp;[red]" in BURACO.evolve(name="<b>&[red]")._repr_html_()
