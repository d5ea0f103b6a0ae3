"""Trying a move on what a seat can see, and telling a debt from a refusal."""

from typing import NamedTuple

from rummykit.cards import Ids
from rummykit.errors import IllegalActionError, Violation
from rummykit.play.actions import Action
from rummykit.play.round.draft import Draft
from rummykit.play.round.shuffler import NO_SHUFFLE
from rummykit.play.round.state import HIDDEN, Layouts, State
from rummykit.play.turns.model import Attempt, TurnModel

DEBTS = {
    "refusal.opening-short.points",
    "refusal.opening-short.melds",
    "refusal.opening-short.both",
    "refusal.not-opened",
    "refusal.condition.opening",
    "refusal.must-play.deepest",
    "refusal.must-play.freed",
    "refusal.only-going-out",
    "refusal.only-going-out.claimed",
    "refusal.only-going-out.waived",
    "refusal.wrong-opening.whole-hand",
    "refusal.wrong-opening.whole-hand.discard",
}
"""Refusals that more steps can answer, if they are said of a whole move and not of one step."""


class Ruling(NamedTuple):
    """A move is legal if it has neither a `refusal` nor anything `owed`."""

    refusal: Violation | None = None
    owed: Violation | None = None
    laid: Layouts = ()


class Spread(NamedTuple):
    """Where a seat's cards lie part of the way through a move."""

    hand: Ids
    melds: Layouts
    from_pile: Ids = ()


class Trial(NamedTuple):
    """One seat's tries at one position."""

    model: TurnModel
    state: State
    seat: int

    def judge(self, action: Action) -> Ruling:
        """Judge a move, or the first steps of one."""
        try:
            return Ruling(laid=self._whole(action).laid)
        except IllegalActionError as error:
            violation = error.violation
        if violation.id not in DEBTS:
            return Ruling(refusal=violation)
        try:
            return Ruling(owed=violation, laid=self._unsettled(action, ()).laid)
        except IllegalActionError:
            return Ruling(refusal=violation)

    def spread(self, steps: Action | None) -> Spread:
        """Move the cards as some steps do. Raises `IllegalActionError` if one is refused."""
        table_of = self.model.rules.table_of
        if steps is None:
            draft = Draft(self.state, self.seat, NO_SHUFFLE)
        elif (ruling := self.judge(steps)).refusal:
            raise IllegalActionError(ruling.refusal)
        else:
            draft = self._unsettled(steps, () if ruling.owed else self._whole(steps).readings)
        hand = tuple([card for card in draft.hands[self.seat] if card != HIDDEN])
        return Spread(hand, draft.tables[table_of[self.seat]] if table_of else (), draft.from_pile)

    def _whole(self, action: Action) -> Draft:
        return self.model.apply(self.state, Attempt(self.seat, action), NO_SHUFFLE)

    def _unsettled(self, action: Action, readings: Layouts) -> Draft:
        """Make the steps, but do not end the move."""
        draft = Draft(self.state, self.seat, NO_SHUFFLE)
        draft.readings = readings
        for step in action.steps:
            self.model.hooks.handlers[draft.phase][step.kind](draft, step)
        return draft
