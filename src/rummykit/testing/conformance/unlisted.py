"""Going on from some moment of a match with the unlisted moves: resigning and taking back."""

from copy import copy
from random import Random

from rummykit.play import Action, ActionKind, EventCode, Game
from rummykit.play.game import moment_of
from rummykit.play.turns.model import Attempt
from rummykit.testing.conformance.definition import check_journal
from rummykit.testing.conformance.failures import ConformanceError, raising_breaks
from rummykit.testing.conformance.match import MatchCheck
from rummykit.testing.conformance.moves import listed_moves, play_listed
from rummykit.testing.conformance.report import Tally
from rummykit.testing.conformance.results import check_result
from rummykit.testing.conformance.samples import check_sample
from rummykit.testing.conformance.secrecy import check_secrecy
from rummykit.testing.policies import Policy, eager

_RESIGN = Action(ActionKind.RESIGN)
_TAKE_BACK_SHARE = 0.3
"""The share of the take-backs that are allowed which are really made."""
_LATEST_START = 60
_MOVES_BEFORE, _MOVES_AFTER = 3, 3


def check_unlisted(played: Game, seed: int) -> None:
    """Go back to an early moment of a match, and interrupt it there."""
    start = played.at(Random(f"interrupt {seed}").randint(0, min(played.move_count, _LATEST_START)))
    UnlistedCheck(start, seed).interrupt(eager, _MOVES_BEFORE, _MOVES_AFTER)


class UnlistedCheck(MatchCheck):
    """Plays under all of a match's checks, with seats that resign and take moves back."""

    def __init__(self, game: Game, seed: int) -> None:
        """Take up a match at any moment that only listed moves have led to."""
        first, *later = map(Game, reversed(list(moment_of(game).history())))
        super().__init__(first, seed, Tally())
        for after in later:
            move = _last_move(after)
            self._pads.follow(self._game, move.seat, move.action.kind, after)
            self._game = after

    def interrupt(self, policy: Policy, moves_before: int, moves_after: int) -> Game:
        """Play some moves, have a seat resign, play some more, and return the game."""
        saved = self._game
        try:
            with raising_breaks("no-crash", "resigning and taking back"):
                self._play_with_take_backs(policy, moves_before)
                if not self._game.is_over:
                    self._resign()
                self._play_with_take_backs(policy, moves_after)
                self._proofreader.check(*self._witnesses[None].catch_up(self._game))
                check_journal(saved, self._game)
        except ConformanceError as error:
            error.game = self._game
            raise
        return self._game

    def _play_with_take_backs(self, policy: Policy, moves: int) -> None:
        for _ in range(moves):
            if self._game.is_over:
                return
            before, pads = self._game, copy(self._pads)
            self._play_move(policy)
            _check_resigned_seats(self._game)
            move = _last_move(self._game)
            _check_is_fair(before, move, self._game, self._samples)
            if self._game.can_take_back(move.seat) and self._choices.random() < _TAKE_BACK_SHARE:
                self._take_back(before, move.seat)
                self._pads = pads

    def _take_back(self, before: Game, seat: int) -> None:
        after = self._game
        first, count = len(before.events()), len(after.events())
        self._game = undone = after.take_back(seat)
        if any(undone.view(each) != before.view(each) for each in self._witnesses):
            raise ConformanceError("take-back-restores", f"seat {seat}'s take-back changes a view.")
        told = [(event.code, event.params.get("undone")) for event in undone.events(since=count)]
        if told != [(EventCode.TOOK_BACK, tuple(range(first, count)))]:
            detail = f"seat {seat}'s take-back is not one new event that names those undone."
            raise ConformanceError("take-back-restores", detail)

    def _resign(self) -> None:
        """Half of the time it is a seat to act, since a turn that is cut short is the hard case."""
        game, rng = self._game, self._samples
        seats = [seat for seat in range(game.players) if game.check(seat, _RESIGN)]
        seat = self._choices.choice(self._choices.choice([game.to_act, seats]))
        after = play_listed(game, seat, _RESIGN)
        witness = rng.choice(list(self._witnesses.values()))
        witness.catch_up(game)
        if not moment_of(game).state.ending:
            check_secrecy(game, seat, _RESIGN, witness, rng)
        if moment_of(after).ended_a_round:
            check_result(game, after, self._proofreader)
        if after.view().resigned != (*game.view().resigned, seat):
            raise ConformanceError("resigning-is-final", f"views do not say that {seat} resigned.")
        _check_resigned_seats(after)
        listed_moves(after)
        self._pads.follow(game, seat, ActionKind.RESIGN, after)
        self._game = after
        if not after.is_over:
            self._witnesses[seat].catch_up(after)
            check_sample(after, self._witnesses[seat], rng)


def _last_move(game: Game) -> Attempt:
    attempt = moment_of(game).attempt
    assert attempt
    return attempt


def _check_resigned_seats(game: Game) -> None:
    for seat in game.view().resigned:
        if game.view(seat).side in game.winners:
            raise ConformanceError("resigning-is-final", f"seat {seat} resigned, and won.")
        if seat in game.to_act or game.check(seat, _RESIGN) or game.can_take_back(seat):
            raise ConformanceError("resigning-is-final", f"seat {seat} resigned, and may move.")


def _check_is_fair(before: Game, attempt: Attempt, after: Game, rng: Random) -> None:
    """Play the last move in a sample too, which differs in all that its player could not see."""
    seat, move = attempt.seat, f"seat {attempt.seat}'s '{attempt.action}'"
    if any(after.can_take_back(other) for other in range(after.players) if other != seat):
        raise ConformanceError("take-back-is-fair", f"another seat may take back after {move}.")
    other = before.view(seat).sample(rng.getrandbits(32)).play(seat, attempt.action)
    if other.can_take_back(seat) != after.can_take_back(seat):
        detail = f"whether {move} may be taken back changes with what is hidden."
        raise ConformanceError("take-back-is-fair", detail)
    if after.can_take_back(seat) and other.view(seat) != after.view(seat):
        detail = f"{move} may be taken back, though it showed something."
        raise ConformanceError("take-back-is-fair", detail)
