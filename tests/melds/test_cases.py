"""Melds and additions with known answers, model-labelled by a brute-force reading of the rules."""

import json
from pathlib import Path

import pytest

import rummykit as rk

CASES = [
    case
    for path in sorted((Path(__file__).parent / "cases").glob("*.json"))
    for case in json.loads(path.read_text(encoding="utf-8"))
]


def name(case):
    return f"{case['variant']}: {case.get('cards') or case['meld'] + ' + ' + case['add']}"


@pytest.mark.parametrize("case", CASES, ids=name)
def test_case_has_its_known_answer(case):
    variant = rk.get_variant(case["variant"])
    if "wild_rank" in case:
        variant = variant.with_options(wild_rank=case["wild_rank"])
    if "add" in case:
        verdict = variant.check_addition(variant.parse_meld(case["meld"]), case["add"])
    else:
        verdict = variant.check_meld(case["cards"])

    assert bool(verdict) == case["valid"]
    if not verdict:
        assert verdict.violation.cards
        return
    found = {
        "clean": verdict.meld.is_clean,
        "reads": str(verdict.meld),
        "points": variant.score_meld(verdict.meld).total,
    }
    assert {**case, **found} == {**found, **case}
    assert variant.parse_meld(str(verdict.meld)) == verdict.meld
