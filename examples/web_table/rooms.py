"""Games in progress: kept in SQLite, and in memory while somebody is at the table."""

import asyncio
import secrets
import sqlite3
from contextlib import contextmanager

import rummykit as rk

TABLES = """
CREATE TABLE IF NOT EXISTS seats (room TEXT, seat INTEGER, name TEXT, secret TEXT UNIQUE);
CREATE TABLE IF NOT EXISTS journal (number INTEGER PRIMARY KEY, room TEXT, line TEXT);
CREATE INDEX IF NOT EXISTS journal_by_room ON journal (room);
"""


class House:
    """Every room. A seat with a secret is a person's, and one without is a bot's."""

    def __init__(self, path, pause, seed=None):
        self.database = sqlite3.connect(path, check_same_thread=False)
        self.database.executescript(TABLES)
        self.pause, self.seed = pause, seed
        self.bot = rk.get_bot("expert", seed=seed)
        self.open_rooms = {}

    def deal(self, variant, names):
        """Start a game, with a bot for each name that is None. Return each seat's secret."""
        game = rk.Game.start(variant, len(names), seed=self.seed)
        room = secrets.token_hex(8)
        keys = [secrets.token_urlsafe(16) if name else None for name in names]
        with self.database:
            for seat, name in enumerate(names):
                row = (room, seat, name or f"Bot {seat}", keys[seat])
                self.database.execute("INSERT INTO seats VALUES (?, ?, ?, ?)", row)
            self.append(room, game.journal())
        return keys

    def append(self, room, lines):
        rows = [(room, line) for line in lines]
        self.database.executemany("INSERT INTO journal (room, line) VALUES (?, ?)", rows)

    def find(self, secret):
        """Return the room and the seat that a secret opens, or None."""
        query = "SELECT room, seat FROM seats WHERE secret = ?"
        return self.database.execute(query, [secret]).fetchone()

    @contextmanager
    def visit(self, id):
        """Open a room for its first visitor, and put it away after the last."""
        if id not in self.open_rooms:
            self.open_rooms[id] = Room(self, id)
        room = self.open_rooms[id]
        room.visitors += 1
        try:
            yield room
        finally:
            room.visitors -= 1
            if not room.visitors:
                self.open_rooms.pop(id).bots.cancel()


class Room:
    """One game. Only the event loop changes it, and `play` never waits, so it needs no lock."""

    def __init__(self, house, id):
        self.house, self.id, self.visitors = house, id, 0
        query = "SELECT name, secret FROM seats WHERE room = ? ORDER BY seat"
        seats = house.database.execute(query, [id]).fetchall()
        self.names = [name for name, _ in seats]
        self.bot_seats = {seat for seat, (_, secret) in enumerate(seats) if secret is None}
        query = "SELECT line FROM journal WHERE room = ? ORDER BY number"
        self.game = rk.Game.from_json([line for (line,) in house.database.execute(query, [id])])
        self.moved = asyncio.Event()
        self.bots = asyncio.create_task(self.play_for_bots())

    def play(self, seat, action):
        """Make a move, or raise the library's refusal. Nobody hears of it until it is saved."""
        after = self.game.play(seat, action)
        with self.house.database:
            self.house.append(self.id, after.journal(since=self.game))
        self.game = after
        self.moved.set()
        self.moved = asyncio.Event()

    async def game_after(self, game):
        """Wait until this game is no longer the latest, and return the one that is."""
        while self.game is game:
            await self.moved.wait()
        return self.game

    async def play_for_bots(self):
        game = None
        while True:
            game = await self.game_after(game)
            if waiting := self.bot_seats.intersection(game.to_act):
                seat = min(waiting)
                thinking = asyncio.to_thread(self.house.bot.choose, game.view(seat))
                action, _ = await asyncio.gather(thinking, asyncio.sleep(self.house.pause))
                if self.game is game:  # A person may have resigned, or taken a move back.
                    self.play(seat, action)
