"""The named moments of a turn, at which blocks meet without knowing one another.

Each block adds its own functions to these lists when it is bound. So they are in the order of the
blocks, and a game pays nothing for a rule that it lacks.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from rummykit.cards import Ids
from rummykit.errors import IllegalActionError, Violation
from rummykit.play.actions import Action, ActionKind
from rummykit.play.hooks.handling import Handling
from rummykit.play.hooks.laying import LayingHooks
from rummykit.play.phases import Phase
from rummykit.play.round.draft import Draft, Readable
from rummykit.play.round.shuffler import NO_SHUFFLE
from rummykit.play.round.state import State

Handler: TypeAlias = Callable[[Draft, Action], None]
"""Makes one step of a move on the draft, or raises `IllegalActionError`."""
Lister: TypeAlias = Callable[[State, int], Sequence[Action]]
"""Lists some of a seat's legal moves."""
TurnStage: TypeAlias = Callable[[Draft], None]

_TAKES = (ActionKind.TAKE, ActionKind.TAKE_MELD, ActionKind.TAKE_ADD)


class TurnStages(list[TurnStage]):
    """Things that happen in order, until one ends the round or asks a question."""

    def run(self, draft: Draft) -> None:
        """Run every stage."""
        for stage in self:
            stage(draft)
            if draft.is_halted:
                return

    def resume(self, draft: Draft, after: TurnStage) -> None:
        """Go on from the stage whose question has now been answered."""
        TurnStages(self[self.index(after) + 1 :]).run(draft)


class Poll(NamedTuple):
    """A phase in which several seats are asked at once, whoever's turn it is."""

    waiting_for: Callable[[Readable], Ids]
    refusal: str
    """The message for a seat that has to wait for several."""
    sealed: Callable[[Readable], Ids] = lambda state: ()
    """The seats whose answers are in, and are secret until the last is given."""


class Take(NamedTuple):
    """A take from the pile that is legal only if its `card` is played in the same move."""

    card: int
    lead: Action | None = None
    """The step that takes, such as ``take 3``, or None if ``take meld`` or ``take add`` does."""
    helpers: Ids = ()
    """The cards that come with it, and may be played with it."""
    buried: int = 0
    """How many cards are sure to join the hand when the move ends."""
    naturals: int = 0
    """How many naturals of its rank, from the hand, must be in the step that plays it."""


class Hooks(Handling):
    """All that the blocks of one turn model have added."""

    def __init__(self) -> None:
        super().__init__()

        # Moves.
        self.handlers: dict[Phase, dict[ActionKind, Handler]] = {phase: {} for phase in Phase}
        self.listers: dict[Phase, list[Lister]] = {phase: [] for phase in Phase}
        self.fallbacks: dict[Phase, Action] = {}
        """The answer that is always open in a phase, such as ``decline``."""
        self._takes: list[Lister] = []
        self.polls: dict[Phase, Poll] = {}
        self.reminders: list[Callable[[Readable, ActionKind], Violation | None]] = []
        """Better reasons than "not now" for a move that is not due."""

        self.laying = LayingHooks()

        # Stages.
        self.announcing = TurnStages()
        """The deal is shown."""
        self.beginning = TurnStages()
        """Play starts."""
        self.drawing = TurnStages()
        """A seat has chosen the stock."""
        self.drawing_with_take = TurnStages()
        """A seat's take comes with cards from the stock."""
        self.having_drawn = TurnStages()
        """A seat has its card, from the stock or the pile."""
        self.receiving = TurnStages()
        """A hand has been given cards in the middle of a turn, such as a pot."""
        self.settling = TurnStages()
        """A move that laid cards has had its last step, and must owe nothing."""
        self.ending_turn = TurnStages()
        """A seat has discarded."""
        self.checking_stock = TurnStages()
        """A turn is about to start, and needs a stock."""
        self.running_out = TurnStages()
        """There is no stock to be had, and the round is about to end."""
        self.ending_round = TurnStages()
        """A move has ended the round."""
        self.declining = TurnStages()
        """A seat has declined a centre card."""
        self.offering = TurnStages()
        """A seat's discard has become the centre card."""
        self.abandoning = TurnStages()
        """A resignation has cut the turn short, and what was kept about it must be forgotten."""
        self.leaving: dict[Phase, TurnStage] = {}
        """Goes on without `Draft.actor`, in a phase where passing the turn on is not enough."""

        # Cards.
        self.never_held: frozenset[int] = frozenset()
        """They leave a hand as soon as they reach it."""
        self.crosswise: frozenset[int] = frozenset()
        """They can be seen wherever they lie in the pile."""

        # Questions.
        self.freezes: list[Callable[[Readable], int]] = []
        """How many naturals a take needs, or 0 if the pile is not frozen for the seat."""
        self.restocks: list[Callable[[Draft], bool]] = []
        """Each makes a new stock if it can, and says whether it did."""
        self.new_hands: list[Callable[[Readable], bool]] = []
        """Whether the seat would get more cards if its hand emptied."""
        self.ways_out: list[Callable[[State], bool]] = []
        """Whether the seat can go out with the hand that it holds."""
        self.plays_using: list[Callable[[State, Take], list[Action]]] = []
        """The legal moves that make this take, and pay for it."""
        self.unopened: list[Callable[[Readable], bool]] = []
        """Whether the side whose turn it is has yet to make its opening."""
        self.additions_of: list[Callable[[Readable, int], bool]] = []
        """Whether the seat could add this card, alone, to a meld, whatever that left it with."""
        self.cards_on_offer: list[Callable[[Readable], int]] = []
        """The card that a take would bring, where that is not the pile's."""

    def has(self, kind: ActionKind) -> bool:
        """Whether the game has such a move at all."""
        return any(kind in kinds for kinds in self.handlers.values())

    def add_takes(self, lister: Lister) -> None:
        """List some takes at the start of a turn, and wherever else takes are allowed."""
        self.listers[Phase.DRAW].append(lister)
        self._takes.append(lister)

    def allow_takes(self, phase: Phase) -> None:
        """Let the takes that have been bound so far be made in another phase too."""
        ordinary = self.handlers[Phase.DRAW]
        self.handlers[phase] |= {kind: ordinary[kind] for kind in _TAKES if kind in ordinary}
        self.listers[phase] += self._takes

    def listed(self, state: State, seat: int) -> list[Action]:
        """List the moves of a seat that is being asked."""
        actions: list[Action] = []
        for lister in self.listers[state.phase]:
            actions += lister(state, seat)
        if state.phase in self.fallbacks:
            actions.append(self.fallbacks[state.phase])
        return actions

    def accepts(self, state: State, action: Action) -> bool:
        """Whether the blocks let the seat whose turn it is lay these cards."""
        draft = Draft(state, state.seat, NO_SHUFFLE)
        try:
            for step in action.steps:
                self.handlers[draft.phase][step.kind](draft, step)
            self.settling.run(draft)
        except IllegalActionError:
            return False
        return True

    def naturals_owed(self, state: Readable) -> int:
        """Return how many naturals from the hand must be played with the pile's top card."""
        return max([freeze(state) for freeze in self.freezes]) if self.freezes else 0

    def plays_for(self, state: State, take: Take) -> list[Action]:
        """List the moves that make a take and pay for it."""
        moves: list[Action] = []
        for plays in self.plays_using:
            moves += plays(state, take)
        return moves

    def restock(self, draft: Draft) -> bool:
        """Make a new stock in the first way that the game has, and say whether there was one."""
        return any(restock(draft) for restock in self.restocks)

    def has_opened(self, state: Readable) -> bool:
        """Whether the side whose turn it is has opened. All have, in a game with no opening."""
        return not any(is_unopened(state) for is_unopened in self.unopened)

    def goes_out_with_top(self, state: State, seat: int) -> bool:
        """Whether a seat could go out if it took the pile's top card."""
        draft = Draft(state, seat, NO_SHUFFLE)
        draft.seat = seat
        self.take(draft, seat, 1)
        return any(goes_out(draft.to_state()) for goes_out in self.ways_out)
