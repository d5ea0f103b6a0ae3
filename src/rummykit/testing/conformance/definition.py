"""A definition survives being stored: its custom shapes, its files and its records."""

from collections.abc import Iterator
from random import Random

from rummykit.cards import Card
from rummykit.definition import Variant, compiled_of
from rummykit.files import export_variant, parse_variant
from rummykit.files.own_rules import own_rules
from rummykit.frozen import freeze, thaw
from rummykit.melds import Shape
from rummykit.melds.custom import CustomReader
from rummykit.melds.rules import every_shape
from rummykit.play import Game, Record
from rummykit.testing.conformance.failures import ConformanceError, raising_breaks
from rummykit.testing.specimens import likely_naturals
from rummykit.text.wording import spaced

_QUESTIONS = 300
_ASKINGS = 3


def check_shapes(variant: Variant, rng: Random) -> None:
    """Each custom shape keeps to its answers, and its params build one that gives the same."""
    for reader in _custom_readers(variant):
        shape = next(each for each in every_shape(variant.melds) if each.key == reader.key)
        assert isinstance(shape, Shape)
        with raising_breaks("shape-rebuilds", f"building a {shape.key} from its params"):
            rebuilt = type(shape)(**freeze(dict(shape.params)))
        if rebuilt != shape:
            params = thaw(freeze(dict(shape.params)))
            detail = f"the params {params} build {rebuilt!r}, which is not equal to {shape!r}."
            raise ConformanceError("shape-rebuilds", detail)
        for cards in _questions(reader, rng):
            text = spaced(cards)
            with raising_breaks("shape-is-steady", f"asking {shape.key} about {text}"):
                answers = {bool(shape.accepts(cards, variant.deck)) for _ in range(_ASKINGS)}
            if len(answers) > 1:
                detail = f"{shape.key} accepts {text} at one time and refuses it at another."
                raise ConformanceError("shape-is-steady", detail)
            if bool(rebuilt.accepts(cards, variant.deck)) not in answers:
                detail = f"the {shape.key} built from its params judges {text} differently."
                raise ConformanceError("shape-rebuilds", detail)


def check_export(variant: Variant) -> None:
    """The variant reads back equal from each kind of file."""
    for form in ("toml", "json"):
        with raising_breaks("export-reads-back", f"the round trip through {form.upper()}"):
            read = parse_variant(export_variant(variant, format=form), rules=_classes(variant))
        if read != variant:
            raise ConformanceError("export-reads-back", f"its {form.upper()} is another variant.")


def check_record(game: Game) -> None:
    """The game's record replays to an equal game."""
    with raising_breaks("record-replays", "replaying the record"):
        replayed = Game.from_json(game.to_json(), rules=_classes(game.variant))
    if replayed != game:
        raise ConformanceError("record-replays", "the record replays to another game.")


def check_journal(saved: Game, game: Game) -> None:
    """An earlier game's journal, with the lines that this one adds, is this one's record."""
    with raising_breaks("record-replays", "replaying the journal"):
        record = Record.from_json(saved.journal() + game.journal(since=saved))
        replayed = record.replay(rules=_classes(game.variant))
    if record != Record.of(game) or replayed != game:
        raise ConformanceError("record-replays", "the journal replays to another game.")


def _custom_readers(variant: Variant) -> list[CustomReader]:
    return [each for each in compiled_of(variant).judge.readers if isinstance(each, CustomReader)]


def _classes(variant: Variant) -> list[type]:
    """Give a reader only the classes, as a program that did not write the file would."""
    return [type(rule) for rule in own_rules(variant)]


def _questions(reader: CustomReader, rng: Random) -> Iterator[tuple[Card, ...]]:
    for _ in range(_QUESTIONS):
        size = rng.randint(reader.least, reader.most)
        yield reader.index.to_cards(sorted(likely_naturals(reader, size, rng)))
