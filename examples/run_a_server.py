"""Drive a match as a server would: it keeps the game, and each seat gets only its own JSON."""

import json
import random

import rummykit as rk


class Room:
    def __init__(self, game):
        self.game = game
        self.journal = list(game.journal())  # A real server has a file or a table.
        self.events_sent = [0] * game.players

    def update_for(self, seat):
        """What to send a seat: its view, and the events that it has not had yet."""
        events = self.game.events(seat, since=self.events_sent[seat])
        self.events_sent[seat] += len(events)
        view = self.game.view(seat)
        return json.dumps({"view": view.to_dict(), "events": [event.to_dict() for event in events]})

    def receive(self, seat, move):
        """Play what a client sent. The seat comes from the connection, never from the message."""
        try:
            after = self.game.play(seat, move)
        except rk.IllegalActionError as error:
            return json.dumps({"refused": error.violation.to_dict()})
        except (rk.ActionError, TypeError) as error:
            return json.dumps({"unreadable": str(error)})
        self.journal += after.journal(since=self.game)
        self.game = after
        return json.dumps({"ok": True})


def client(update, chance):
    """A client needs no rules: it picks one of the listed moves, a take if there is one."""
    moves = json.loads(update)["view"]["legal_moves"]
    return chance.choice([move for move in moves if move["kind"] == "take"] or moves)


# Leave the seed out on a real server, and the deals are secret.
room = Room(rk.Game.start(rk.get_variant("conquian"), seed=11))
print("out of turn:", room.receive(1, "decline"))
print("nonsense:   ", room.receive(0, "shuffle"))

chance = random.Random(1)
while not room.game.is_over:
    seat = room.game.to_act[0]
    room.receive(seat, client(room.update_for(seat), chance))
    if room.game.move_count == 50:
        room.game = rk.Game.from_json(room.journal)  # A restart loses nothing.

for result in room.game.results:
    print(result, result.points)
print(room.game.events()[-1], room.game.totals)
