"""Play in a browser, against bots or friends: `make table`, or `python -m examples.web_table`."""

import argparse
import sqlite3

import uvicorn

from .rooms import House
from .server import LONGEST_MESSAGE, make_app

parser = argparse.ArgumentParser(prog="python -m examples.web_table", description=__doc__)
parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in")
parser.add_argument("--port", type=int, default=8000)
parser.add_argument("--database", default="table.sqlite", help="where the games are kept")
parser.add_argument("--pause", type=float, default=0.7, help="seconds before a bot's move")
parser.add_argument("--seed", type=int, help="for tests: whoever knows it knows every card")
options = parser.parse_args()

try:
    app = make_app(House(options.database, options.pause, options.seed))
except sqlite3.Error as error:
    parser.error(f"cannot keep games in {options.database}: {error}")
print(f"The table is at http://{options.host}:{options.port}/ until you press Ctrl+C.", flush=True)
uvicorn.run(
    app,
    host=options.host,
    port=options.port,
    ws_max_size=16 * LONGEST_MESSAGE,  # Past this, a message is not even read.
    log_level="warning",  # A log of requests would hold the secret links.
)
