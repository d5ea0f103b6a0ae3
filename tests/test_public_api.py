import subprocess
import sys
from pathlib import Path

import rummykit as rk
from tests.public_api import RECORDED, surface

PROMISED = set(RECORDED.read_text(encoding="utf-8").splitlines())


def test_every_promised_name_and_signature_is_still_there():
    assert sorted(PROMISED - set(surface())) == []


def test_nothing_is_public_by_accident():
    assert sorted(set(surface()) - PROMISED) == [], "If meant, run: python -m tests.public_api"


def test_every_public_name_is_in_the_reference():
    pages = Path(__file__).parent.parent.glob("docs/reference/*.md")
    words = " ".join(page.read_text(encoding="utf-8") for page in pages).replace("(", " ").split()
    generated = {name for name in rk.__all__ if hasattr(getattr(rk, name), "evolve")}
    assert set(rk.__all__) - generated - set(words) == set()


def test_checking_a_meld_loads_nothing_heavy():
    code = "import sys, rummykit as r; r.get_variant('paco').check_meld('1o'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"rich", "cattrs", "rummykit.play", "rummykit.solver"} & set(loaded) == set()
