"""The tests with every game, seed and example that `make test` only samples. Not for CI.

Its arguments are pytest's.
"""

import os
import sys

import pytest

if __name__ == "__main__":
    os.environ["RUMMYKIT_LONG_TESTS"] = "1"
    sys.exit(pytest.main(sys.argv[1:]))
