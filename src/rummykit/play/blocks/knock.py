"""The knock: showing a concealed hand that is good enough, usually after a discard."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rummykit.cards import Ids
from rummykit.definition.rounds.declaring import Declarer, ending_of_knock
from rummykit.errors import IllegalActionError, Violation
from rummykit.play.actions import KNOCK, Action, ActionKind
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import Hooks
from rummykit.play.phases import Phase
from rummykit.play.round.datum import Datum, card_text
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft, Readable
from rummykit.play.round.state import State


class Knocked(NamedTuple):
    """The knock's discard, and the name of its winning hand, where it had either."""

    discard: int | None = None
    hand: str | None = None


class KnockBlock(PublicKeeper[Knocked]):
    """The player may choose the melds. Otherwise the best that permit the knock are shown."""

    def bind(self, hooks: Hooks) -> None:
        """Add the knock, which is the only move after a take that was made for it."""
        self._actions = self.rules.one_card_actions(ActionKind.KNOCK)
        seats = range(self.rules.players)
        self._after_discard = [Declarer(self.rules, seat, all_melded=False) for seat in seats]
        if self.rules.facts.closes_by_meld:
            self._whole = [Declarer(self.rules, seat, all_melded=True) for seat in seats]
        for phase in (Phase.PLAY, Phase.KNOCK):
            hooks.handlers[phase][ActionKind.KNOCK] = self._knock
            hooks.listers[phase].append(self._list)
        hooks.ways_out.append(lambda state: bool(self._list(state, state.seat)))

    def first(self, start: Start) -> Knocked:
        """Nobody has knocked."""
        return Knocked()

    def written(self, own: Knocked) -> dict[str, Any]:
        """Everyone saw both."""
        discard = card_text(self.rules.index, own.discard)
        return {"knock_discard": discard, "winning_hand": own.hand}

    def read(self, view: Datum, state: Datum) -> Knocked:
        """Read them back."""
        hand = state["winning_hand"]
        return Knocked(state["knock_discard"].card_or_none(), None if hand.is_null else hand.text())

    def outcome(self, state: State) -> Mapping[str, Any]:
        """Either may change the score."""
        card, hand = self.own(state)
        discard = None if card is None else self.rules.index.cards[card]
        return {"closing_discard": discard, "winning_hand": hand}

    def _check_time(self, state: Readable) -> Violation | None:
        if not self.rules.facts.closes_on_first_turn and state.seat not in state.have_played:
            return self.rules.violation("refusal.too-early")
        return self.hooks.check_nobody_out(state)

    def _list(self, state: State, seat: int) -> list[Action]:
        if self._check_time(state):
            return []
        facts, hooks, hand, knocks = self.rules.facts, self.hooks, state.hands[seat], []
        if facts.closes_by_discard and (cards := self._after_discard[seat].discards(hand)):
            banned = hooks.banned_discards(state)
            for card in cards:
                if card not in banned and not hooks.check_going_out(state, (card,)):
                    knocks.append(self._actions[card])
        is_whole = facts.closes_by_meld and self._whole[seat].can_show(hand)
        if is_whole and not hooks.check_going_out(state):
            knocks.append(KNOCK)
        return knocks

    def _knock(self, draft: Draft, action: Action) -> None:
        seat, hooks = draft.seat, self.hooks
        discard = self._named_discard(draft, action)
        if violation := hooks.check_going_out(draft, discard):
            raise IllegalActionError(violation)
        if discard:
            hooks.discard(draft, discard[0])
        else:
            hooks.pass_turn(draft)
        declarer = self._after_discard[seat] if discard else self._whole[seat]
        shown = declarer.show(draft.hands[seat], action.melds, draft.recorded)
        draft.laid = draft.shown = shown.melds
        self.keep(draft, Knocked(discard[0] if discard else None, shown.name))
        id = "event.knocked" if discard else "event.knocked.no-discard"
        draft.tell(id, seat, discard, melds=shown.melds)
        draft.end(ending_of_knock(self.rules, draft.hands[seat], shown), seat)

    def _named_discard(self, draft: Draft, action: Action) -> Ids:
        rules, kind = self.rules, action.kind
        if not action.cards and not rules.facts.closes_by_meld:
            raise rules.refusal("refusal.not-in-this-game.bare-knock", kind=kind, needs_card=True)
        if violation := self._check_time(draft):
            raise IllegalActionError(violation)
        if not action.cards:
            return ()
        discard = (rules.held_card(draft.hands[draft.seat], action),)
        if not rules.facts.closes_by_discard:
            raise rules.refusal("refusal.not-in-this-game.knock-discard", discard, kind=kind)
        return discard
