"""The turn of a draw, perhaps some melds, and a discard, put together from its parts."""

from collections.abc import Sequence

from rummykit.definition import DrawDiscard, EmptyHand, Knock, Variant
from rummykit.errors import IllegalActionError, Violation
from rummykit.errors import ViolationCode as Code
from rummykit.play.actions import Action, ActionKind
from rummykit.play.concealed import Knocking, MeldingAll
from rummykit.play.drawing import Drawer
from rummykit.play.going_out import GoingOut
from rummykit.play.laying import Laying
from rummykit.play.model import Attempt, TurnModel
from rummykit.play.running_out import restock
from rummykit.play.state import Ending, Phase, State, less, swapped

_DRAWS = (ActionKind.DRAW, ActionKind.TAKE, ActionKind.TAKE_MELD, ActionKind.TAKE_ADD)


class DrawDiscardModel(TurnModel):
    """Owns the discard and the end of the turn. `drawer` and `going_out` own the rest."""

    play: DrawDiscard

    def __init__(self, rules: Variant, play: DrawDiscard, players: int) -> None:
        super().__init__(rules, play, players)
        self.going_out: GoingOut
        if isinstance(play.going_out, EmptyHand):
            self.table_of = (0,) * players if play.going_out.table.shared else self.side_of
            self.going_out = Laying(self, play.going_out)
        elif isinstance(play.going_out, Knock):
            self.going_out = Knocking(self, play.going_out)
        else:
            self.going_out = MeldingAll(self)
        self.drawer = Drawer(self)
        handlers = self.drawer.handlers()
        for phase, more in self.going_out.handlers().items():
            handlers.setdefault(phase, {}).update(more)
        handlers.setdefault(Phase.PLAY, {})[ActionKind.DISCARD] = self._discard
        self.handlers = handlers

    def begin(self, state: State, *, opening: bool) -> State:
        """Offer the upcard, or ask for a draw."""
        is_offered = opening and self.play.drawing.offer_upcard and state.pile
        return state._replace(phase=Phase.OFFER if is_offered else Phase.DRAW)

    def turn_actions(self, state: State) -> Sequence[Action]:
        """List the draws, or else the melds, knocks and discards."""
        if state.phase is Phase.KNOCK:
            return self.going_out.actions(state)
        if state.phase is not Phase.PLAY:
            return self.drawer.actions(state)
        hand, barred, discards = state.hands[state.seat], self.barred(state), self.discards
        actions = [discards[card] for card in dict.fromkeys(hand) if card != barred]
        if len(hand) == 1 and self.going_out.check_last_discard(state, hand[0]):
            actions = []
        return self.going_out.actions(state) + actions

    def out_of_order(self, state: State, kind: ActionKind) -> Violation | None:
        """Tell a player who has not drawn from one who has."""
        has_drawn = state.phase in (Phase.PLAY, Phase.KNOCK)
        if has_drawn and kind in _DRAWS:
            return Violation(Code.ALREADY_DRAWN, "You have already drawn this turn.")
        if state.phase in (Phase.DRAW, Phase.STOCK_ONLY) and kind in self.handlers[Phase.PLAY]:
            return Violation(Code.DRAW_FIRST, "Draw first: a turn starts with a draw or a take.")
        return None

    def barred(self, state: State) -> int | None:
        """Return the card that may not be thrown back. Holding its twin lifts the bar."""
        if state.taken is None or self.play.drawing.throw_back:
            return None
        return state.taken if state.hands[state.seat].count(state.taken) == 1 else None

    def check_discard(self, state: State, card: int) -> Violation | None:
        """Refuse to let a card of the hand go to the pile."""
        if card == self.barred(state):
            cards = self.index.to_cards([card])
            message = f"You took {cards[0]} from the pile this turn, so you cannot discard it."
            return Violation(Code.JUST_TAKEN, message, cards)
        if len(state.hands[state.seat]) == 1:
            return self.going_out.check_last_discard(state, card)
        return None

    def discarded(self, state: State, card: int) -> State:
        """Move a card of the hand to the pile, and close the books on the turn."""
        if violation := self.check_discard(state, card):
            raise IllegalActionError(violation)
        seat, played = state.seat, state.have_played
        return state.having_shown((card,))._replace(
            phase=Phase.DRAW,
            seat=state.after(seat),
            hands=swapped(state.hands, seat, less(state.hands[seat], card)),
            pile=(*state.pile, card),
            turns=state.turns + 1,
            taken=None,
            threw_back=card == state.taken,
            idle=state.idle + 1,
            have_played=played if seat in played else played | {seat},
        )

    def _discard(self, before: State, attempt: Attempt) -> State:
        state = self.discarded(before, self.held_card(before.hands[before.seat], attempt.action))
        state = self.going_out.after_discard(state, before.seat)
        if state.ending:
            return state
        if state.threw_back and before.threw_back and self.play.drawing.throw_backs_draw:
            return state.ended(Ending.THROWN_BACK)
        if len(state.stock) <= self.play.stock.reserve:
            state = restock(state, self.play, attempt.shuffler)
        if state.idle >= self.play.stock.idle_turns and state.phase is Phase.DRAW:
            return state.ended(Ending.STALLED)
        return state
