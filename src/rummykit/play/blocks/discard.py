"""The discard, which ends a turn."""

from collections.abc import Iterable

from rummykit.play.actions import Action, ActionKind
from rummykit.play.blocks.block import Block
from rummykit.play.hooks import Hooks
from rummykit.play.phases import Phase
from rummykit.play.round.draft import Draft, Happening
from rummykit.play.round.state import State


class DiscardBlock(Block):
    """Any card of the hand will do, unless another rule bans it."""

    def bind(self, hooks: Hooks) -> None:
        """Add the discard."""
        self._actions = self.rules.one_card_actions(ActionKind.DISCARD)
        self._has_twins = max(self.rules.index.copies) > 1
        hooks.handlers[Phase.PLAY][ActionKind.DISCARD] = self._discard
        hooks.listers[Phase.PLAY].append(self._list)
        hooks.leaving[Phase.PLAY] = hooks.leaving[Phase.KNOCK] = self._end_turn_without

    def _list(self, state: State, seat: int) -> list[Action]:
        cards: Iterable[int] = state.hands[seat]
        if self._has_twins:
            cards = dict.fromkeys(cards)
        banned, actions = self.hooks.banned_discards(state), self._actions
        if banned:
            return [actions[card] for card in cards if card not in banned]
        return [actions[card] for card in cards]

    def _discard(self, draft: Draft, action: Action) -> None:
        card = self.rules.held_card(draft.hands[draft.seat], action)
        draft.happenings.append(Happening("event.discarded", draft.seat, (card,)))
        self.hooks.discard(draft, card)
        self.hooks.ending_turn.run(draft)

    def _end_turn_without(self, draft: Draft) -> None:
        """A player who resigns in mid-turn makes no discard."""
        if draft.seat == draft.actor:
            self.hooks.abandoning.run(draft)
            self.hooks.pass_turn(draft)
            self.hooks.checking_stock.run(draft)
