"""Playing with a centre card, which is melded at once or let go."""

from rummykit.bots.concealed import GreedyHand
from rummykit.bots.situation import Hint, Situation
from rummykit.play import Action, ActionKind


def size_of(take: Action) -> int:
    """Count the cards on the table after a take."""
    return sum(map(len, take.melds))


class GreedyCentre:
    """Takes every card that it can, lays all that it can, and forces what is declined."""

    def __init__(self, at: Situation) -> None:
        self.at = at
        self.tabled = tuple(sorted(card for meld in at.table for card in meld.cards))

    def decide(self) -> Hint:
        """Choose the move."""
        at = self.at
        if at.seen.centre is None:
            return self.discard()
        name, takes = at.name(at.seen.centre), at.moves(ActionKind.TAKE)
        for take in takes:
            if size_of(take) > len(self.tabled) + len(at.hand):
                return Hint(take, f"{name} lets you meld every card.")
        if takes and (chosen := self.take(takes)):
            if at.moves(ActionKind.DECLINE):
                return Hint(chosen, f"{name} goes into a meld.")
            return Hint(chosen, f"{name} was forced on you.")
        for force in at.moves(ActionKind.FORCE):
            if force.target is not None and self.forces(force.target):
                return Hint(force, f"Seat {force.target} must take {name} and give up a card.")
        if allow := at.moves(ActionKind.ALLOW):
            return Hint(allow[0], f"Forcing {name} could help the player who gets it.")
        (decline,) = at.moves(ActionKind.DECLINE)
        if takes:
            return Hint(decline, f"Your hand has better chances without {name}.")
        return Hint(decline, f"You cannot meld {name}.")

    def discard(self) -> Hint:
        """Pass or discard a card."""
        return GreedyHand(self.at).decide()

    def take(self, takes: list[Action]) -> Action | None:
        """Choose a take that does not go out, or None to let the card go if that is allowed."""
        return max(takes, key=size_of)

    def forces(self, seat: int) -> bool:
        """Whether to force the card on a seat: only on an opponent who did not want it."""
        view = self.at.view
        is_opponent = seat % len(view.sides) != view.side
        return is_opponent and seat == self.at.seen.decliner and view.hand_sizes[seat] > 0
