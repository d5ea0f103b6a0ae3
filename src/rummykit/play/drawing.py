"""The start of a turn: the stock, the pile, the first upcard, and dropping."""

from typing import TYPE_CHECKING

from rummykit.cards import Ids
from rummykit.errors import IllegalActionError, Violation
from rummykit.errors import ViolationCode as Code
from rummykit.play.actions import DECLINE, DRAW, DROP, TAKE, Action, ActionKind
from rummykit.play.going_out import Handlers
from rummykit.play.model import Attempt
from rummykit.play.state import Ending, Phase, State, joined, less

if TYPE_CHECKING:
    from rummykit.play.draw_discard import DrawDiscardModel

_PILE_EMPTY = Violation(Code.PILE_EMPTY, "The pile is empty.")
_PILE_CLOSED = Violation(
    Code.PILE_CLOSED,
    "The pile is closed: take it by playing its top card at once, with 'take meld' or 'take add'.",
)
_NO_KNOCK = Violation(Code.CANNOT_FINISH, "The last discard may be taken only in order to knock.")


class Drawer:
    """Judges and lists the moves that open a turn."""

    def __init__(self, model: "DrawDiscardModel") -> None:
        self.model, self.rules = model, model.play.drawing

    def handlers(self) -> Handlers:
        """Return the moves of each phase that this game has."""
        play = self.model.play
        handlers: Handlers = {
            Phase.DRAW: {ActionKind.DRAW: self._draw, ActionKind.TAKE: self._take}
        }
        if play.drop:
            handlers[Phase.DRAW][ActionKind.DROP] = self._drop
        if self.rules.offer_upcard:
            handlers[Phase.OFFER] = {ActionKind.TAKE: self._take, ActionKind.DECLINE: self._decline}
            handlers[Phase.STOCK_ONLY] = {ActionKind.DRAW: self._draw}
        if play.stock.last_take:
            handlers[Phase.LAST_TAKE] = {
                ActionKind.TAKE: self._take,
                ActionKind.DECLINE: lambda state, _: state.ended(Ending.STOCK_OUT),
            }
        return handlers

    def actions(self, state: State) -> list[Action]:
        """List the moves of any phase before the draw."""
        if state.phase is Phase.STOCK_ONLY:
            return [DRAW]
        takes = [] if self._check_take(state) else [TAKE]
        if state.phase is not Phase.DRAW:
            return [*takes, DECLINE]
        if self.rules.pile == "closed" and not self.check_pile(state):
            takes = self.model.going_out.closed_takes(state)
        actions = [DRAW, *takes] if state.stock else takes
        return [*actions, DROP] if self.model.play.drop else actions

    def check_pile(self, state: State) -> Violation | None:
        """Refuse any kind of take from this pile."""
        if not state.pile:
            return _PILE_EMPTY
        if self.rules.take_wilds or not state.have_played:
            return None
        if self.model.judge.wilds.is_wild[state.pile[-1]]:
            cards = self.model.index.to_cards(state.pile[-1:])
            message = f"{cards[0]} is wild, and a discarded wild may not be taken."
            return Violation(Code.WILD_ON_PILE, message, cards)
        return None

    def _check_take(self, state: State) -> Violation | None:
        if violation := self.check_pile(state):
            return violation
        if self.rules.pile == "closed":
            return _PILE_CLOSED
        if state.phase is Phase.LAST_TAKE and not self.model.going_out.actions(self._taken(state)):
            return _NO_KNOCK
        return None

    def _draw(self, state: State, attempt: Attempt) -> State:
        if not state.stock:
            raise self.model.refusal(Code.STOCK_EMPTY, "The stock is empty.")
        state = state._replace(
            phase=Phase.PLAY, hands=state.gaining(state.stock[-1:]), stock=state.stock[:-1], idle=-1
        )
        return self.model.going_out.after_draw(state)

    def _take(self, state: State, attempt: Attempt) -> State:
        if attempt.action.melds:
            if self.rules.pile == "closed":
                raise IllegalActionError(_PILE_CLOSED)
            raise self.model.refusal(Code.NOT_IN_THIS_GAME, "A take names no cards in this game.")
        if violation := self._check_take(state):
            raise IllegalActionError(violation)
        return self.model.going_out.after_draw(self._taken(state))

    def _taken(self, state: State) -> State:
        cards: Ids = state.pile if self.rules.pile == "open" else state.pile[-1:]
        return state._replace(
            phase=Phase.KNOCK if state.phase is Phase.LAST_TAKE else Phase.PLAY,
            hands=state.gaining(cards),
            known=joined(state.known, state.seat, cards),
            pile=state.pile[: -len(cards)],
            taken=cards[0] if len(cards) == 1 else None,
        )

    def _decline(self, state: State, attempt: Attempt) -> State:
        seat = state.after(state.seat)
        phase = Phase.STOCK_ONLY if seat == state.starter else Phase.OFFER
        return state._replace(phase=phase, seat=seat)

    def _drop(self, state: State, attempt: Attempt) -> State:
        seat, drop = state.seat, self.model.play.drop
        assert drop
        payment = drop.later if seat in state.have_played else drop.first_turn
        # A card passed to this seat is out of play, and must not be credited to the next.
        passed = tuple(
            None if seat in (giver, state.after(giver)) else card
            for giver, card in enumerate(state.passed)
        )
        state = state._replace(
            seat=state.after(seat),
            seats=less(state.seats, seat),
            passed=passed,
            drop_payments=(*state.drop_payments, (seat, payment)),
        )
        return state.ended(Ending.LAST_PLAYER, state.seat) if len(state.seats) == 1 else state
