from pathlib import Path

import attrs
import pytest

import rummykit as rk

SAMPLES = Path(__file__).parent / "samples"


@attrs.frozen
class Flush:
    """A custom shape with a parameter."""

    size: int = 5
    key = "flush"
    description = "cards of one suit"
    least = most = property(lambda self: self.size)
    params = property(lambda self: {"size": self.size})

    def accepts(self, cards, deck):
        return len({card.suit for card in cards}) == 1


def over(name, text, **arguments):
    return rk.parse_variant(f'extends = "{name}"\n{text}', **arguments)


def refusal(read, *arguments, **keywords):
    with pytest.raises(rk.DefinitionError) as caught:
        read(*arguments, **keywords)
    return caught.value
