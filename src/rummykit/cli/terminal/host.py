"""The game behind the screen: the bots' moves, and taking the player's back."""

import rummykit as rk
from rummykit.render.deeds import not_taken_back

SEAT = 0
"""Where the player sits."""


class Host:
    """The only holder of the `game` and its secrets."""

    def __init__(self, game: rk.Game, level: str) -> None:
        self.game = game
        # With the game's own seed, the bots reply alike after an undo or a resume.
        self._bot = rk.get_bot(level, seed=int(rk.Record.of(game).seed))
        self._events: list[rk.Event] = []
        self.decided_at = len(self._all_events()) if game.move_count else 0
        """How many events there had been once the player's last decision was played."""

    def view(self) -> rk.View:
        """Return what the player may know."""
        return self.game.view(SEAT)

    def events(self, results_before: int) -> list[rk.Event]:
        """Return what the player saw happen in one round, from who rejoined for it."""
        events, starts = self._all_events(), [0]
        for event in events:
            if event.code is rk.EventCode.ROUND_ENDED:
                starts.append(event.number + 1)
            elif event.code is rk.EventCode.PUT_OUT:
                starts[-1] = event.number + 1
        ends = [*starts[1:], len(events)]
        return not_taken_back(events[starts[results_before] : ends[results_before]])

    def _all_events(self) -> list[rk.Event]:
        self._events += self.game.events(SEAT, since=len(self._events))
        return self._events

    @property
    def awaits_player(self) -> bool:
        """Whether the player has something to decide."""
        return SEAT in self.game.to_act and not _can_only_decline(self.game)

    def check(self, action: rk.Action) -> rk.Verdict:
        """Judge a move of the player's, listed or not."""
        return self.game.check(SEAT, action)

    def play(self, action: rk.Action) -> None:
        """Play the player's move. Raises `RummyError` with the library's reason."""
        self.game = self.game.play(SEAT, action)
        self.decided_at = len(self._all_events())

    def play_on(self) -> None:
        """Play one move that is not the player's to decide: a bot's, or their only answer."""
        seat = self.game.to_act[0]
        if seat == SEAT:
            self.game = self.game.play(SEAT, rk.Action(rk.ActionKind.DECLINE))
        else:
            self.game = self.game.play(seat, self._bot.choose(self.game.view(seat)))

    def undo(self) -> rk.Action | None:
        """Go back to before the player's last decision, and return it if there was one."""
        before, taken_back = self.game, 0
        for move in reversed(self.game.moves):
            before = before.at(-1)
            if move.action.kind is rk.ActionKind.TAKE_BACK:
                taken_back += 1
            elif taken_back:
                taken_back -= 1
            elif move.seat == SEAT and not _can_only_decline(before):
                self.game, self._events = before, []
                self.decided_at = len(self._all_events())
                return move.action
        return None


def _can_only_decline(game: rk.Game) -> bool:
    """The library asks a seat whatever its cards, so that being asked shows nothing."""
    if game.view(SEAT).phase is rk.Phase.PLAY:
        return False  # This is a whole turn, and looking for a play is the game.
    return all(action.kind is rk.ActionKind.DECLINE for action in game.legal_actions(SEAT))
