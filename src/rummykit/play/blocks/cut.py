"""The cut: a card set aside, which sets the round's wilds or its favoured suit."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rummykit.cards import Ids
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import Hooks
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft
from rummykit.play.round.state import State


class CutCard(NamedTuple):
    """The card that was cut. A stated position may have none."""

    card: int | None = None
    aside: Ids = ()
    """The same card, unless it is the upcard and so in play."""


class CutBlock(PublicKeeper[CutCard]):
    """Shows the card and holds it. `RoundRules` already has the rules that it set."""

    def bind(self, hooks: Hooks) -> None:
        """Announce the card."""
        hooks.announcing.append(self._announce)

    def first(self, start: Start) -> CutCard:
        """Note the card."""
        return CutCard(
            start.upcard if self.rules.play.deal.cut_is_upcard else start.cut, start.dealt.cut
        )

    def read(self, view: Datum, state: Datum) -> CutCard:
        """A view shows the card."""
        card = view["cut"].card_or_none()
        if card is None or self.rules.play.deal.cut_is_upcard:
            return CutCard(card)
        return CutCard(card, (card,))

    def cards(self, state: State) -> Ids:
        """Return the cut card, if it is set aside."""
        return self.own(state).aside

    def outcome(self, state: State) -> Mapping[str, Any]:
        """A score line may go by the card."""
        card = self.own(state).card
        return {"cut": None if card is None else self.rules.index.cards[card]}

    def _announce(self, draft: Draft) -> None:
        card, key = self.own(draft).card, self.rules.key
        if card is None:
            return
        if key.wild_rank is None:
            draft.tell("event.cut.suit", None, (card,), wild_rank=None)
        elif suits := self.rules.variant.melds.wilds.suits:
            draft.tell("event.cut.in-suits", None, (card,), wild_rank=key.wild_rank, suits=suits)
        else:
            draft.tell("event.cut", None, (card,), wild_rank=key.wild_rank)
