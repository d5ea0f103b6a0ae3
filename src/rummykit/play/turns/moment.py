"""A match at one moment, linked to the moment before: what a `Game` is inside."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rummykit.melds import Meld
from rummykit.play.actions import UNLISTED, ActionKind
from rummykit.play.phases import Phase
from rummykit.play.round.draft import Draft
from rummykit.play.round.standing import Standing
from rummykit.play.round.state import Layouts, State
from rummykit.play.turns.model import Attempt
from rummykit.play.turns.resigning import resignation
from rummykit.play.turns.rounds import LIVE, Round, Script, Setup, onward, scored
from rummykit.play.turns.sight import shows_something_hidden


class Seal(NamedTuple):
    """Where a moment's line stands in the journal, and the journal's size up to its end."""

    entry: int
    check: str
    size: int


class Moment:
    """It never changes once built, but for a count and a seal, filled in when first needed."""

    __slots__ = (
        *("setup", "round", "state", "unplayed", "previous", "attempt", "outcome", "laid"),
        *("standing", "move_count", "event_count", "seal"),
    )

    def __init__(
        self,
        setup: Setup,
        round: Round,
        state: State,
        unplayed: tuple[Round, ...] = (),
        previous: "Moment | None" = None,
        attempt: Attempt | None = None,
        outcome: State | None = None,
        laid: Layouts = (),
        standing: Standing | None = None,
    ) -> None:
        self.setup, self.round, self.state = setup, round, state
        self.unplayed = unplayed
        """The rounds that ended as they began, since the last move."""
        self.previous, self.attempt, self.laid = previous, attempt, laid
        self.outcome = outcome
        """The state that the last move led to. It is not `state` if a new round was dealt."""
        self.standing = standing
        """The match as a move that ended a round left it, before any later round was dealt."""
        self.move_count: int = previous.move_count + 1 if previous else 0
        self.event_count: int | None = None
        self.seal: Seal | None = None

    @property
    def ended_a_round(self) -> bool:
        """Whether the last move did. An answer about rejoining comes after the end."""
        if self.previous is None or self.previous.state.ending:
            return False
        return self.outcome is not None and self.outcome.ending is not None

    @property
    def began_a_round(self) -> bool:
        """Whether `round` has just begun, and is there to be played."""
        return self.state.ending is None and (self.outcome is None or bool(self.outcome.ending))

    def tried(self, attempt: Attempt) -> Draft:
        """Return what a move would come to. Raises `IllegalActionError`."""
        if attempt.action.kind is ActionKind.RESIGN:
            return resignation(self.round, self.state, attempt.seat)[1]
        if attempt.action.kind is ActionKind.TAKE_BACK:
            restored = self._move_to_take_back(attempt.seat).previous
            assert restored
            return Draft(restored.state, attempt.seat, restored.round.shuffler)
        return self.round.model.apply(self.state, attempt, self.round.shuffler)

    def after(self, attempt: Attempt, script: Script = LIVE) -> "Moment":
        """Play a move, and go on until someone has to make the next."""
        if attempt.action.kind in UNLISTED:
            return self._after_unlisted(attempt, script)
        current = self.round
        draft = current.model.apply(self.state, attempt, current.shuffler)
        outcome = draft.to_state()
        if not outcome.ending:
            return Moment(self.setup, current, outcome, (), self, attempt, outcome, draft.laid)
        if self.state.phase is Phase.REJOIN:
            rules, rejoins = current.model.rules, attempt.action.kind is ActionKind.REJOIN
            side = rules.side_of[attempt.seat]
            standing = current.standing.answered(side, rules, rejoins=rejoins)
            current = current._replace(standing=standing)
        else:
            current = scored(current, draft, script)
        return self._onward(current, attempt, draft, script)

    def _onward(self, current: Round, attempt: Attempt, draft: Draft, script: Script) -> "Moment":
        outcome = draft.to_state()
        arrival = onward(self.setup, current, outcome, script)
        return Moment(self.setup, *arrival, self, attempt, outcome, draft.laid, current.standing)

    def _after_unlisted(self, attempt: Attempt, script: Script) -> "Moment":
        if attempt.action.kind is ActionKind.TAKE_BACK:
            return TakeBack(self, attempt, self._move_to_take_back(attempt.seat))
        standing, draft = resignation(self.round, self.state, attempt.seat)
        current = self.round._replace(standing=standing)
        if not draft.ending:
            outcome = draft.to_state()
            return Moment(self.setup, current, outcome, (), self, attempt, outcome)
        if not self.state.ending:
            current = scored(current, draft, script)
        return self._onward(current, attempt, draft, script)

    def open_move(self, seat: int) -> "Moment | None":
        """Return the moment after a seat's last move that stands, if nobody has moved since."""
        return self if self.attempt and self.attempt.seat == seat else None

    def _move_to_take_back(self, seat: int) -> "Moment":
        refusal, move = self.round.model.rules.refusal, self.open_move(seat)
        if self.round.standing.winners:
            raise refusal("refusal.game-over")
        if move is None and self._has_a_move_standing(seat):
            raise refusal("refusal.cannot-take-back.moved-since", seat=seat, case="moved-since")
        if move is None:
            raise refusal("refusal.cannot-take-back", seat=seat, case="no-move")
        assert move.attempt
        assert move.previous
        if move.attempt.action.kind is ActionKind.RESIGN:
            raise refusal("refusal.cannot-take-back.resigned", seat=seat, case="resigned")
        if shows_something_hidden(move.previous.round.model, move.previous.tried(move.attempt)):
            raise refusal("refusal.cannot-take-back.shown", seat=seat, case="shown")
        return move

    def _has_a_move_standing(self, seat: int) -> bool:
        """Whether the seat has made a move in this round, and not taken it back."""
        moment = self
        while (previous := moment.previous) and previous.round.shuffler == self.round.shuffler:
            if isinstance(moment, TakeBack):
                moment = moment.restored
            elif moment.open_move(seat):
                return True
            else:
                moment = previous
        return False

    def melds_laid(self) -> tuple[Meld, ...]:
        """Return what the last move laid out, under the rules of its own round."""
        assert self.previous
        return tuple(map(self.previous.round.model.rules.judge.to_meld, self.laid))

    def history(self) -> Iterator["Moment"]:
        """Yield this moment, and then each before it."""
        moment: Moment | None = self
        while moment is not None:
            yield moment
            moment = moment.previous

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Moment):
            return NotImplemented
        if (self.move_count, self.setup) != (other.move_count, other.setup):
            return False
        for own, theirs in zip(self.history(), other.history(), strict=True):
            if own is theirs:
                break
            if (own.state, own.outcome, own.laid) != (theirs.state, theirs.outcome, theirs.laid):
                return False
        return self.round.standing == other.round.standing

    def __hash__(self) -> int:
        return hash((self.move_count, self.state))

    def __reduce__(self) -> tuple[Any, ...]:
        # A flat list, since pickle would recurse down a chain.
        links = [
            ((m.round, m.state, m.unplayed), (m.attempt, m.outcome, m.laid, m.standing))
            for m in self.history()
        ]
        return _relinked, (self.setup, links[::-1])


class TakeBack(Moment):
    """The history only grows: this is one more entry, with the position of an earlier one."""

    __slots__ = ("_earlier_move", "restored", "undone")

    def __init__(self, previous: Moment, attempt: Attempt, undone: Moment) -> None:
        restored = undone.previous
        assert restored
        state = restored.state
        super().__init__(previous.setup, restored.round, state, (), previous, attempt, state)
        self.undone, self.restored = undone, restored
        self._earlier_move = restored.open_move(attempt.seat)

    def open_move(self, seat: int) -> Moment | None:
        """Another seat's move counts even if it was taken back, since everyone saw it."""
        return self._earlier_move if super().open_move(seat) else None


def _relinked(setup: Setup, links: list[Any]) -> Moment | None:
    moment = None
    for (current, state, unplayed), move in links:
        attempt = move[0]
        if moment and attempt.action.kind is ActionKind.TAKE_BACK:
            moment = moment.after(attempt)
        else:
            moment = Moment(setup, current, state, unplayed, moment, *move)
    return moment
