"""The answer to a screen: what the selected cards can do."""

from typing import Literal

import attrs

from rummykit.cards import Card
from rummykit.errors import Violation
from rummykit.frozen import json_types
from rummykit.melds import Meld
from rummykit.play.actions import Action, ActionKind

_PLACES: dict[ActionKind, Literal["stock", "pile"]] = {
    ActionKind.DRAW: "stock",
    ActionKind.TAKE: "pile",
    ActionKind.TAKE_MELD: "pile",
    ActionKind.TAKE_ADD: "pile",
    ActionKind.DISCARD: "pile",
}
_ADDITIONS = (ActionKind.ADD, ActionKind.TAKE_ADD)


@attrs.frozen(repr=False)
class Offer:
    """A move for a screen to offer. Its `action` begins with any steps that are staged.

    `cards` are those of the hand that its last step uses: the selected ones, or none. `meld` is
    what that step lays or makes of a meld. If anything is `owed`, it is only the start of a move:
    give it to `View.select` as `staged`.
    """

    action: Action
    cards: tuple[Card, ...] = ()
    meld: Meld | None = None
    owed: Violation | None = None

    @property
    def target(self) -> int | None:
        """The number of the meld that the cards are added to."""
        step = self.action.steps[-1]
        return step.target if step.kind in _ADDITIONS and self.meld else None

    @property
    def place(self) -> Literal["stock", "pile"] | None:
        """What a player would reach for to make the move. The centre card counts as the pile."""
        return None if self.action.then else _PLACES.get(self.action.kind)

    def __repr__(self) -> str:
        return f"<Offer {self.action}{'; ...' if self.owed else ''}>"

    def to_dict(self) -> "json_types.OfferDict":
        """Return the offer as JSON data."""
        return {
            "action": self.action.to_dict(),
            "cards": [str(card) for card in self.cards],
            "meld": self.meld.to_dict() if self.meld else None,
            "owed": self.owed.to_dict() if self.owed else None,
            "target": self.target,
            "place": self.place,
        }


@attrs.frozen(kw_only=True, repr=False)
class Selection:
    """What some `cards` of a hand can do, after any steps that are `staged`. See `View.select`.

    `offers` has the moves that use just those cards, and then those that use none. If the cards
    make no move, `violation` says why, and `meld_violations` says for each of `melds` why it
    does not take them. `next_cards` are the others that could join them in some offer; if the
    search for those was cut short, `is_exact` is false.

    `hand` and `melds`, those that the seat adds to, are as the staged steps would leave them,
    and `owed` is what those steps still owe.
    """

    cards: tuple[Card, ...]
    offers: tuple[Offer, ...]
    next_cards: tuple[Card, ...]
    violation: Violation | None
    meld_violations: tuple[Violation | None, ...]
    staged: Action | None
    owed: Violation | None
    hand: tuple[Card, ...]
    melds: tuple[Meld, ...]
    is_exact: bool

    @property
    def moves(self) -> tuple[Action, ...]:
        """The whole legal moves that use just the selected cards."""
        whole = (offer for offer in self.offers if not offer.owed)
        return tuple(offer.action for offer in whole if offer.cards == self.cards)

    @property
    def targets(self) -> tuple[int, ...]:
        """The numbers of the melds that take the selected cards."""
        targets = (offer.target for offer in self.offers if offer.cards == self.cards)
        return tuple(dict.fromkeys(target for target in targets if target is not None))

    def __repr__(self) -> str:
        cards = " ".join(map(str, self.cards)) or "no cards"
        return f"<Selection of {cards}: {self.violation or list(self.offers)}>"

    def to_dict(self) -> "json_types.SelectionDict":
        """Return the selection as JSON data."""
        return {
            "cards": [str(card) for card in self.cards],
            "offers": [offer.to_dict() for offer in self.offers],
            "targets": list(self.targets),
            "next_cards": [str(card) for card in self.next_cards],
            "violation": self.violation.to_dict() if self.violation else None,
            "meld_violations": [why.to_dict() if why else None for why in self.meld_violations],
            "staged": self.staged.to_dict() if self.staged else None,
            "owed": self.owed.to_dict() if self.owed else None,
            "hand": [str(card) for card in self.hand],
            "melds": [meld.to_dict() for meld in self.melds],
            "is_exact": self.is_exact,
        }
