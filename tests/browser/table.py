"""Running the web table, and playing at it by clicks."""

import socket
import sqlite3
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

import rummykit as rk

ROOT = Path(__file__).parents[2]
PATIENCE = 30
"""Seconds, for a busy machine."""
expect.set_options(timeout=1000 * PATIENCE)


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


class Server:
    def __init__(self, database, seed):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.database, self.seed, self.url = database, seed, f"http://127.0.0.1:{self.port}/"

    def start(self, pause=0):
        options = {"port": self.port, "database": self.database, "seed": self.seed, "pause": pause}
        flags = [f"--{name}={value}" for name, value in options.items()]
        command = [sys.executable, "-m", "examples.web_table", *flags]
        self.process = subprocess.Popen(command, cwd=ROOT)
        wait_for(self.is_listening)

    def is_listening(self):
        assert self.process.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def kill(self):
        self.process.kill()
        self.process.wait()

    def game(self):
        """Return the one game that has been saved."""
        with closing(sqlite3.connect(self.database)) as database:
            rows = database.execute("SELECT line FROM journal ORDER BY number")
            return rk.Game.from_json([line for (line,) in rows])


class Person:
    """Plays seat 0 as a bot advises, but only through the page."""

    def __init__(self, page, server, game, players, friend=""):
        self.page, self.server, self.adviser = page, server, rk.get_bot("greedy", seed=1)
        page.goto(server.url)
        page.locator("#game").select_option(game)
        page.locator("#players").select_option(str(players))
        page.locator("#name").fill("Ana")
        page.get_by_placeholder("Bot 1").fill(friend)
        page.locator("#lobby button").click()
        self.settle()

    def settle(self):
        self.page.locator("#dock[aria-busy=false]").wait_for()

    def click(self, selector):
        self.page.locator(selector).first.click(position={"x": 10, "y": 20})
        self.settle()

    def select(self, cards):
        for card in cards:
            self.click(f'#hand [id^="{card} "][aria-pressed=false]')

    def hand(self):
        ids = self.page.locator("#hand button").evaluate_all("all => all.map(each => each.id)")
        return sorted(id.split()[0] for id in ids)

    def wait_for_turn(self):
        """Return the game once the bots have moved, and the page shows it."""

        def rested():
            game = self.server.game()
            return game if game.to_act in ((), (0,)) else None

        game = wait_for(rested)
        self.page.locator(f'#dock[aria-busy=false][data-at="{game.move_count}"]').wait_for()
        assert self.hand() == sorted(map(str, game.view(0).hand))
        return game

    def move(self, game):
        """Make the advised move as far as its first step that can be played."""
        view, staged = game.view(0), None
        for step in self.adviser.choose(view).steps:
            cards = Counter(getattr(card, "card", card) for card in step.cards)
            if step.kind in (rk.ActionKind.TAKE_MELD, rk.ActionKind.TAKE_ADD):
                cards.subtract(view.pile[-1:])
            self.select(cards.elements())
            offers = view.select(list(cards.elements()), staged=staged).offers
            offer = next(each for each in offers if _is_like(each.action.steps[-1], step))
            self.click(_control_for(offer, offers))
            if not offer.owed:
                return
            staged = offer.action

    def play_until(self, is_enough):
        while not is_enough(game := self.wait_for_turn()):
            self.move(game)
        return game


def _is_like(step, other):
    return (step.kind, step.target) == (other.kind, other.target)


def _control_for(offer, offers):
    """Tap the meld or the stack where that makes only this offer, and else its button."""
    if offer.target is not None and [each.target for each in offers].count(offer.target) == 1:
        return f"#meld-{offer.target}"
    if offer.place and [each.place for each in offers].count(offer.place) == 1:
        return f"#{offer.place}"
    return f'#offers [value="{offer.action}"]'
