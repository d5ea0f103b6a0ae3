"""Print the usual benchmarks, or those named on the command line, such as fuzz and soak."""

import argparse
import importlib
import platform
import sys

USUAL = (
    *("melds", "solver", "engine", "beside_open_spiel", "beside_rummikub_solver"),
    *("serving", "learning", "memory", "bots"),
)
BESIDE_RELEASE = ("beside_release", "slow_positions")
"""These need the repository's history."""
CHECKS = {
    "environments": "VARIANTS",
    "fuzz": "SEED",
    "listed_moves": "POSITIONS",
    "mixed_rules": "VARIANTS",
    "quiet_moves": "VARIANTS",
    "remote_views": "POSITIONS",
    "schemas": "ROUNDS",
    "scores": "ROUNDS",
    "selections": "ROUNDS",
    "soak": "ROUNDS",
    "unlisted": "MOMENTS",
}
"""Each takes a number, and a fault that one finds fails the command."""


def requested(arguments):
    """Return each benchmark that is asked for, with its number if it is given one."""
    names = [*USUAL, *BESIDE_RELEASE, *(f"{name} [{number}]" for name, number in CHECKS.items())]
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("name", nargs="*", default=USUAL, help=", ".join(names))
    jobs = []
    for word in parser.parse_args(arguments).name:
        if word in (*USUAL, *BESIDE_RELEASE, *CHECKS):
            jobs.append([word])
        elif word.isdecimal() and jobs and jobs[-1][-1] in CHECKS:
            if int(word) == 0 and CHECKS[jobs[-1][0]] != "SEED":
                parser.error(f"{jobs[-1][0]} would check nothing: give a number above 0")
            jobs[-1].append(int(word))
        else:
            parser.error(f"cannot read {word!r}: choose from {', '.join(names)}")
    return jobs


def main(arguments):
    jobs, found_fault = requested(arguments), False
    print(f"Python {platform.python_version()} on {platform.machine()}")
    for name, *numbers in jobs:
        for row in importlib.import_module(f"benchmarks.{name}").run(*numbers):
            print(row, flush=True)
            if name in CHECKS and row.holds is False:
                found_fault = True
    return 1 if found_fault else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
