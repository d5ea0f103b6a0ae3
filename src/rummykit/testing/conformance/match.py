"""Playing one match under the checks."""

from collections import Counter
from random import Random

from rummykit.play import Action, Game, Phase
from rummykit.play.blocks.pots import PotsLeft
from rummykit.play.game import moment_of
from rummykit.testing.conformance.arrangements import check_arrangement
from rummykit.testing.conformance.cards import check_cards
from rummykit.testing.conformance.completions import check_completions
from rummykit.testing.conformance.definition import check_record
from rummykit.testing.conformance.failures import ConformanceError, raising_breaks
from rummykit.testing.conformance.listing import check_listing, check_view_moves
from rummykit.testing.conformance.messages import Proofreader
from rummykit.testing.conformance.moves import check_moves, listed_moves, play_listed
from rummykit.testing.conformance.pads import PadCheck
from rummykit.testing.conformance.report import Tally
from rummykit.testing.conformance.results import check_result
from rummykit.testing.conformance.samples import check_sample
from rummykit.testing.conformance.scorekeeping import check_score_round
from rummykit.testing.conformance.secrecy import check_secrecy
from rummykit.testing.conformance.view_data import check_view_data
from rummykit.testing.conformance.witness import Witness
from rummykit.testing.policies import POLICIES, Policy

_THOROUGH_SHARE = 0.04
"""The share of moves that get the costly checks, besides the first of each sort in a match."""
_EARLY_MOVES = 40
"""A second record stops within this many moves, which is often in mid-turn."""


class MatchCheck:
    """Checks the cards and the progress at every move, and everything else at some."""

    def __init__(self, game: Game, seed: int, tally: Tally) -> None:
        self._game, self._seed, self._tally = game, seed, tally
        # Several streams, so that adding a check does not change the games that are played.
        self._choices, self._samples = Random(f"play {seed}"), Random(f"check {seed}")
        self._readers = Random(f"read {seed}")
        self._sorts: set[object] = set()
        self._proofreader, self._pads = Proofreader(), PadCheck(game)
        self._witnesses = {seat: Witness(game, seat) for seat in (None, *range(game.players))}

    def run(self, rounds: int) -> Game:
        """Play until the match is over or has this many rounds, and return it."""
        try:
            with raising_breaks("no-crash", "playing"):
                first = moment_of(self._game)
                check_cards(first.round.model, first.state)
                check_score_round(self._game)
                while not self._game.is_over and (played := len(self._game.results)) < rounds:
                    self._play_round(POLICIES[(self._seed + played) % len(POLICIES)])
                self._proofreader.check(*self._witnesses[None].catch_up(self._game))
                check_view_data(self._game, None, self._readers)
                check_record(self._game)
                self._pads.check_stored()
                if early := min(self._game.move_count, _EARLY_MOVES):
                    check_record(self._game.at(self._samples.randrange(early)))
        except ConformanceError as error:
            error.game = self._game
            raise
        self._tally.count_endings(self._game)
        return self._game

    def _play_round(self, policy: Policy) -> None:
        number = len(self._game.results)
        moves_at: Counter[object] = Counter()
        while len(self._game.results) == number and not self._game.is_over:
            moves_at[stage := _stage(self._game)] += 1
            if moves_at[stage] > (patience := _patience(self._game)):
                detail = f"{patience} moves went by with no change to the stock or the table."
                raise ConformanceError("play-ends", detail)
            self._play_move(policy)

    def _play_move(self, policy: Policy) -> None:
        game = self._game
        options = listed_moves(game)
        seat = self._choices.choice(list(options))
        action = policy(game, seat, options[seat], self._choices)
        after = play_listed(game, seat, action)
        sort = _sort_of(game, action, after)
        if self._samples.random() < _THOROUGH_SHARE or sort not in self._sorts:
            self._check_thoroughly(seat, action)
            self._sorts.add(sort)
        if moment_of(after).ended_a_round:
            check_result(game, after, self._proofreader)
            model, last = moment_of(game).round.model, moment_of(after).outcome
            assert last
            check_completions(model, last, after.results[len(game.results)], self._samples)
        check_score_round(after)
        self._pads.follow(game, seat, action.kind, after)
        self._tally.count(game, after)
        self._game = after

    def _check_thoroughly(self, actor: int, action: Action) -> None:
        """Check the moves, and what the actor knows, and one other seat or a spectator."""
        game, rng = self._game, self._samples
        check_moves(game, actor, action, self._proofreader, rng)
        check_listing(game, actor)
        for seat in (actor, rng.choice([seat for seat in self._witnesses if seat != actor])):
            witness = self._witnesses[seat]
            events = witness.catch_up(game)
            if not moment_of(game).state.ending:  # Between rounds, every hand has been shown.
                check_secrecy(game, actor, action, witness, rng)
            check_sample(game, witness, rng)
            self._proofreader.check(*events)
        check_view_moves(game, actor)
        check_view_data(game, self._readers.choice([actor, *self._witnesses]), self._readers)
        if moment_of(game).state.phase is Phase.PLAY:
            view = game.view(actor)
            table = view.melds[view.table_of[actor]] if view.table_of else ()
            # After a closing meld only the last discard is left, so there is nothing to arrange.
            closing = {shape.key for shape in view.rules.melds.closing_shapes}
            if not any(meld.kind in closing for meld in table):
                check_arrangement(view.rules, view.hand, table, rng)


def _sort_of(before: Game, action: Action, after: Game) -> tuple[object, ...]:
    """Return what a move has in common with others that take the same path through the rules."""
    old, new = moment_of(before).state, moment_of(after).state
    pots_gone = len(old.slice_of(PotsLeft).pots) - len(new.slice_of(PotsLeft).pots)
    return old.phase, action.kind, bool(action.then), new.phase, pots_gone


def _stage(game: Game) -> tuple[int, ...]:
    """Sum up how far a round has got. There are only so many stages, so a loop revisits one."""
    state = moment_of(game).state
    melds = [meld for table in state.tables for meld in table]
    laid, wilds = sum([len(meld.cards) for meld in melds]), sum([meld.wilds for meld in melds])
    return len(state.stock), len(state.slice_of(PotsLeft).pots), laid, wilds


def _patience(game: Game) -> int:
    """Return the most moves that the rules allow at one stage."""
    facts, offers = moment_of(game).round.model.rules.facts, game.players * (game.players + 4)
    if facts.stock is None:
        return offers
    stocks = 1 if facts.stock.refill == "never" else 1 + facts.stock.most_refills
    # A draw and a discard, and an answer from each other seat to each of two questions.
    turn = 2 * game.players if facts.claims else 2
    return stocks * (offers + turn * facts.stock.idle_turns)
