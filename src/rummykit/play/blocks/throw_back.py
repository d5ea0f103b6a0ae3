"""Throwing back: discarding the single card just taken from the pile."""

from typing import Any, NamedTuple

from rummykit.cards import Ids
from rummykit.definition import Drawing
from rummykit.errors import Violation
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import DiscardBan, Hooks
from rummykit.play.moves.additions import Step
from rummykit.play.phases import Ending
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft, Readable


class Taken(NamedTuple):
    """The single card taken this turn, until a copy is melded, and the throw-backs in a row."""

    card: int | None = None
    throw_backs: int = 0


_NOTHING_TAKEN = Taken()


class ThrowBackBlock(PublicKeeper[Taken]):
    """It is barred, or it is allowed; and two in a row may draw the round."""

    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing

    def bind(self, hooks: Hooks) -> None:
        """Follow the card from the pile to the table or back."""
        hooks.on_take.append(self._note_take)
        hooks.on_lay.append(self._note_lay)
        hooks.on_discard.append(self._note_discard)
        hooks.abandoning.append(lambda draft: self.keep(draft, _NOTHING_TAKEN))
        if not self._drawing.throw_back:
            hooks.discard_bans.append(DiscardBan(self._barred, self._why_barred))
        if self._drawing.throw_backs_draw:
            hooks.ending_turn.append(self._end_if_twice)

    def first(self, start: Start) -> Taken:
        """Nothing has been taken."""
        return _NOTHING_TAKEN

    def written(self, own: Taken) -> dict[str, Any]:
        """Count the throw-backs."""
        return {"throw_backs": own.throw_backs}

    def read(self, view: Datum, state: Datum) -> Taken:
        """A view shows the card."""
        return Taken(view["taken"].card_or_none(), state["throw_backs"].number())

    def _note_take(self, draft: Draft, cards: Ids) -> None:
        if len(cards) == 1:
            self.keep(draft, Taken(cards[0], self.own(draft).throw_backs))

    def _note_lay(self, draft: Draft, step: Step) -> None:
        if self.own(draft).card in step.cards:
            self.keep(draft, _NOTHING_TAKEN)

    def _note_discard(self, draft: Draft, card: int) -> None:
        own = self.own(draft)
        if card == own.card:
            self.keep(draft, Taken(None, own.throw_backs + 1))
        elif own != _NOTHING_TAKEN:
            self.keep(draft, _NOTHING_TAKEN)

    def _barred(self, state: Readable) -> Ids:
        """Holding the card's twin lifts the bar."""
        card = self.own(state).card
        if card is not None and state.hands[state.seat].count(card) == 1:
            return (card,)
        return ()

    def _why_barred(self, state: Readable, card: int) -> Violation:
        return self.rules.violation("refusal.just-taken", [card])

    def _end_if_twice(self, draft: Draft) -> None:
        if self.own(draft).throw_backs >= 2:
            draft.end(Ending.THROWN_BACK)
