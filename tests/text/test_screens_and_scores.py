"""Players' names, and the names that are typed, fit into each language's sentences."""

import pytest

import rummykit as rk
from rummykit.render import scene

GIN = rk.get_variant("gin-rummy")
TEAMS = rk.Game.start(rk.get_variant("buraco-closed"), 4, seed=1)
NAMES = ["Ana", "Bo", "Isabel", "Cy"]


@pytest.mark.parametrize(
    ("language", "turn"),
    [
        ("en", "resigned"),
        ("pt", "abandonou a partida"),
        ("es", "se rindió"),
        ("fr", "a déclaré forfait"),
        ("it", "ha abbandonato la partita"),
    ],
)
def test_a_turn_reads_on_from_its_players_name(language, turn):
    game = TEAMS.play(1, "resign")
    log = scene(game.view(0), events=game.events(0), names=NAMES, language=language)["log"]
    assert {"seat": 1, "text": turn} in log


def test_a_verb_and_a_conjunction_agree_with_the_winners():
    view = TEAMS.play(1, "resign").view(0)
    assert scene(view, names=NAMES, language="es")["prompt"] == "Ana e Isabel ganaron la partida."


@pytest.mark.parametrize("name", rk.language_names())
def test_resigning_and_dropping_are_typed_differently(name):
    language = rk.get_language(name)
    for move in ("resign", "drop", "take-back"):
        assert language.read_action(GIN, language.show(move)) == move
