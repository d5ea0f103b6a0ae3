"""Closing shapes: melds that are laid only in going out, such as Canasta's black 3s."""

from typing import Any

from rummykit.cards import Ids
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import Hooks, LastMove
from rummykit.play.moves.additions import Step
from rummykit.play.moves.terms import MoveTerms
from rummykit.play.round.datum import Datum, card_texts
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft
from rummykit.play.round.state import State


class ClosingShapeBlock(PublicKeeper[Ids]):
    """Its slice is the cards laid in such a meld. Once there are any, the turn has to go out."""

    def bind(self, hooks: Hooks) -> None:
        """Watch each step."""
        hooks.on_lay.append(self._note)
        hooks.laying.last_moves.append(self._demand)
        hooks.laying.terms.append(self._add_terms)

    def first(self, start: Start) -> Ids:
        """None has been laid."""
        return ()

    def written(self, own: Ids) -> dict[str, Any]:
        """The cards are on the table."""
        return {"closing_meld": card_texts(self.rules.index, own)}

    def read(self, view: Datum, state: Datum) -> Ids:
        """Read them back."""
        return state["closing_meld"].cards()

    def _note(self, draft: Draft, step: Step) -> None:
        if self.rules.judge.is_closing(step.layout):
            self.keep(draft, step.layout.cards)

    def _demand(self, draft: Draft) -> LastMove | None:
        if not (cards := self.own(draft)):
            return None
        left = len(draft.hands[draft.seat])
        return LastMove(self.rules.violation("refusal.only-going-out", cards, left=left))

    def _add_terms(self, state: State, terms: MoveTerms) -> MoveTerms:
        return terms._replace(must_close=True) if self.own(state) else terms
