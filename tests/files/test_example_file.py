from pathlib import Path

import rummykit as rk
from rummykit.testing import check_variant, lint

PATH = Path(__file__).parents[2] / "examples" / "cacheta.toml"


def test_cacheta_is_one_short_file_that_bots_play_to_the_end():
    cacheta = rk.load_variant(PATH)
    assert len(PATH.read_text(encoding="utf-8").splitlines()) < 40
    assert cacheta.check_meld("9C 9D 9S 9S") and not cacheta.check_meld("9C 9D 9S 9H")
    assert lint(cacheta) == ()
    assert "melded-out" in check_variant(cacheta, rounds=2, players=3).endings
    assert rk.simulate(cacheta, ["greedy", "random"], matches=1).bots[0].wins.count == 1
