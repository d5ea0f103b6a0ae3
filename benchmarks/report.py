"""What every benchmark shares: the games, a timer, and a row of the table."""

import time
from typing import NamedTuple

import rummykit as rk


class Row(NamedTuple):
    work: str
    measured: str
    target: str = ""
    holds: bool | None = None

    def __str__(self):
        verdict = {True: "holds", False: "MISSED", None: ""}[self.holds]
        target = f"  [{self.target}: {verdict}]" if self.target else ""
        return f"{self.work:<45} {self.measured}{target}"


def playable_variants():
    return [variant for variant in map(rk.get_variant, rk.variant_names()) if variant.play]


def seconds(work, repeats=3):
    """Return the least CPU time that a few calls of `work` take."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)
