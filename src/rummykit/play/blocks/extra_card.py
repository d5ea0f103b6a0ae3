"""The starter's extra card, which takes the place of the round's first draw."""

from rummykit.errors import Violation, violation_of
from rummykit.play.actions import ActionKind
from rummykit.play.blocks.block import Block
from rummykit.play.hooks import Hooks
from rummykit.play.phases import Phase
from rummykit.play.round.draft import Draft, Readable


class ExtraCardBlock(Block):
    """The card came with the deal, so the round begins as if the starter had just drawn."""

    def bind(self, hooks: Hooks) -> None:
        """Skip the first draw, and say why to a starter who tries it."""
        hooks.beginning.append(self._skip_draw)
        hooks.reminders.insert(0, self._remind)

    def _skip_draw(self, draft: Draft) -> None:
        if draft.have_played:
            return  # A stated position in the middle of a round.
        if draft.seat != draft.starter:
            return  # The starter resigned during the pass, with the extra card.
        draft.phase = Phase.PLAY
        self.hooks.having_drawn.run(draft)
        if not draft.ending:
            draft.ask(Phase.PLAY)

    def _remind(self, state: Readable, kind: ActionKind) -> Violation | None:
        is_first_turn = state.phase is Phase.PLAY and not state.have_played
        is_starter = state.seat == state.starter
        if is_first_turn and is_starter and kind in (ActionKind.DRAW, ActionKind.TAKE):
            return violation_of("refusal.already-drawn.extra-card", has_extra_card=True)
        return None
