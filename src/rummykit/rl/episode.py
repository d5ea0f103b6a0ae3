"""One episode: a game that goes on by itself until an agent has something to choose."""

from collections.abc import Mapping
from typing import Literal

import attrs

from rummykit.errors import ActionError
from rummykit.play import Action, Game, RoundResult
from rummykit.rl import rewards
from rummykit.rl.choices import Spelling
from rummykit.rl.observations import Observer
from rummykit.rl.players import Player, bot_for, seed_for

MOST_MOVES = 10_000


@attrs.frozen(kw_only=True)
class Terms:
    """What all of an environment's episodes have in common."""

    observer: Observer
    bots: Mapping[int, Player]
    length: Literal["round", "match"]
    reward: Literal["win", "points"]
    most_moves: int


class Episode:
    """`spelling` is the move that an agent is making, or None once the episode has stopped."""

    def __init__(self, terms: Terms, game: Game, seed: int, rounds_before: int) -> None:
        """Play up to the first choice. That many of the game's results are not the episode's."""
        self.game, self._terms = game, terms
        self.spelling: Spelling | None = None
        self.is_over = False
        """Whether the round or the match has been played to its end."""
        self.rewards: list[Mapping[int, float]] = []
        """What has been earned and not yet handed out, each by side."""
        self._bots = {
            seat: bot_for(player, seed_for(seed, f"seat {seat}"))
            for seat, player in terms.bots.items()
        }
        self._rounds_paid = rounds_before
        self._note_endings()
        # The agents' allowance of moves begins at their first choice.
        self._moves_left = MOST_MOVES
        self._play_on()
        self._moves_left = terms.most_moves

    def live_spelling(self) -> Spelling:
        """Return the move that an agent is making, or raise `ActionError`."""
        if self.spelling is None:
            raise ActionError("The episode has stopped, so no agent has a choice. Call reset.")
        return self.spelling

    def choose(self, choice: object) -> None:
        """Make a choice, and play the move if that completes it. Raises `ActionError`."""
        spelling = self.live_spelling()
        spelling.choose(spelling.checked(choice))
        if not spelling.open:
            self._play(spelling.seat, spelling.move)
            self._play_on()

    def _play_on(self) -> None:
        self.spelling = None
        while self._moves_left and not self.is_over:
            # Seats that are asked at once answer in order, so that who is left gives nothing away.
            seat = self.game.to_act[0]
            if seat in self._bots:
                self._let_bot_move(seat)
                continue
            spelling = Spelling(self._terms.observer.choices, self.game.view(seat))
            if spelling.open:
                self.spelling = spelling
                return
            self._play(seat, spelling.move)

    def _let_bot_move(self, seat: int) -> None:
        try:
            self._play(seat, self._bots[seat].choose(self.game.view(seat)))
        except Exception as error:
            error.add_note(f"The bot in seat {seat} was to move. Call reset to go on.")
            raise

    def _play(self, seat: int, move: Action | str) -> None:
        self.game = self.game.play(seat, move)
        self._moves_left -= 1
        self._note_endings()

    def _note_endings(self) -> None:
        game = self.game
        results = game.results[self._rounds_paid :]
        if results and self._terms.length == "round":
            self.is_over = True
            self.rewards.append(self._for_the_round(results[0]))
            return
        if results and self._terms.reward == "points":
            self.rewards += [rewards.for_round(result, self._worth) for result in results]
        self._rounds_paid += len(results)
        if game.is_over:
            self.is_over = True
            self.rewards.append(self._for_the_match())

    def _for_the_round(self, result: RoundResult) -> Mapping[int, float]:
        if self._terms.reward == "points":
            return rewards.for_round(result, self._worth)
        winners = () if result.winner is None else (result.winner,)
        return rewards.for_winning(winners, len(self.game.sides))

    def _for_the_match(self) -> Mapping[int, float]:
        if self._terms.reward == "points":
            return rewards.for_final_bonuses(self.game, self._worth)
        return rewards.for_winning(self.game.winners, len(self.game.sides))

    @property
    def _worth(self) -> float:
        """What one point is worth as a reward."""
        extent = self._terms.observer.extent
        sign = -1 if extent.facts[0].lower_is_better else 1
        return sign / extent.point_unit
