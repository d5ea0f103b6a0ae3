"""The upcard: the card that starts the pile, and any that cover it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rummykit.definition import Drawing
from rummykit.melds.card_names import named_cards
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import Hooks
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft
from rummykit.play.round.state import State


class Upcard(NamedTuple):
    """The card that started the pile. It lies there, or wherever play has taken it since."""

    card: int | None = None


class UpcardBlock(PublicKeeper[Upcard]):
    """A card that no hand may hold is always covered, so that it is never taken alone."""

    def __init__(self, drawing: Drawing) -> None:
        self._names = drawing.cover_upcard

    def bind(self, hooks: Hooks) -> None:
        """Show the card, and cover it before play starts."""
        self._covered = named_cards(self.rules.judge, self._names)
        hooks.announcing.append(self._announce)
        hooks.beginning.append(self._cover)

    def first(self, start: Start) -> Upcard:
        """Note the card."""
        return Upcard(start.upcard)

    def read(self, view: Datum, state: Datum) -> Upcard:
        """A view shows the card."""
        return Upcard(view["upcard"].card_or_none())

    def outcome(self, state: State) -> Mapping[str, Any]:
        """Its suit may double the score."""
        card = self.own(state).card
        return {"upcard": None if card is None else self.rules.index.cards[card]}

    def _announce(self, draft: Draft) -> None:
        card = self.own(draft).card
        if card is not None:
            draft.tell("event.turned-up", None, (card,))

    def _cover(self, draft: Draft) -> None:
        if draft.have_played or not draft.pile:
            return
        covered = self._covered | self.hooks.never_held
        while draft.stock and draft.pile[-1] in covered:
            draft.pile, draft.stock = draft.pile + draft.stock[-1:], draft.stock[:-1]
            draft.tell("event.turned-up", None, draft.pile[-1:])
