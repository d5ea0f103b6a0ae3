"""How much the heavy tests try: a sample in `make test`, and all in `benchmarks.long_tests`."""

import os

import rummykit as rk

IS_LONG = bool(os.environ.get("RUMMYKIT_LONG_TESTS"))

NEAR_TWINS = ("buraco-closed-dirty", "buraco-closed-stbl", "buraco-open-dirty")
"""Slow games that have the blocks of another, and differ from it in a setting or two."""


def sized(quick, long):
    return long if IS_LONG else quick


DISTINCT_GAMES = [
    name
    for name in rk.variant_names()
    if rk.get_variant(name).play and name not in sized(NEAR_TWINS, ())
]
