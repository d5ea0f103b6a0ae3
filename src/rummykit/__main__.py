"""``python -m rummykit``."""

import sys

from rummykit.cli import main

if __name__ == "__main__":
    sys.exit(main())
