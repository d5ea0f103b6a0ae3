"""The shipped games play as they did in the first release. `dump.py` shows where they differ."""

import pytest

from tests.released.digests import SEED, digests_of, load
from tests.released.games import PLAYERS, play
from tests.sizes import sized

DIGESTS, KEYS = load()
EVERY_TABLE = [(name, players) for name in PLAYERS for players in PLAYERS[name]]
# Alike games are listed together, so neighbours take the smaller and the larger table in turn.
ONE_TABLE_EACH = [
    (name, counts[at % len(counts)]) for at, (name, counts) in enumerate(PLAYERS.items())
]


@pytest.mark.parametrize(("name", "players"), sized(ONE_TABLE_EACH, EVERY_TABLE))
def test_a_seeded_game_goes_as_it_did_in_the_release(name, players):
    assert digests_of(play(name, players, SEED), KEYS) == DIGESTS[f"{name} for {players}"]
