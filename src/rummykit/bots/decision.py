"""A view in card ids, as the shipped bots read it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from rummykit.cards import NATURAL, Card, Ids
from rummykit.definition import compiled_of
from rummykit.errors import ActionError, BudgetError
from rummykit.melds import Layout, MeldPattern
from rummykit.melds.card_names import named_cards
from rummykit.melds.reader import split_pins
from rummykit.play import Action, ActionKind, View
from rummykit.play.blocks.centre import Centre
from rummykit.play.blocks.forcing import Challenged
from rummykit.play.moves.additions import Step
from rummykit.play.round.shuffler import Shuffler
from rummykit.play.view import seen_in
from rummykit.solver import Solver, Split
from rummykit.solver.budget import Budget
from rummykit.solver.goals import Goal
from rummykit.solver.search import Terms
from rummykit.text import Message

T = TypeVar("T")

_SOLVER_STEPS = 100_000


class Decision:
    """One decision. `actions` are in an order that the seed and the view fix, to break ties."""

    def __init__(self, view: View, seed: int) -> None:
        if not isinstance(view, View):
            raise TypeError(f"Expected a view, from game.view(seat), not {type(view).__name__}.")
        if view.seat is None or not view.legal_actions():
            raise ActionError(_why_no_move(view))
        self.view, self.seat = view, view.seat
        self.compiled = compiled = compiled_of(view.rules)
        self.facts, self.index, self.judge = compiled.facts, compiled.index, compiled.judge
        self.scorer, self.solver = compiled.scorer, compiled.solver
        self.values, self.is_wild = self.scorer.values, self.judge.wilds.is_wild

        # All that the bots read of a view beyond its public members.
        seen = seen_in(view)
        self._tables: tuple[tuple[Layout, ...], ...] = seen.tables
        self.decliner: int | None = seen.slice_of(Challenged).seat
        """The seat that has just declined the centre card."""
        self.is_offered_on: bool = bool(seen.slice_of(Centre).offers_left)
        """Whether another seat gets the centre card, if this one declines it."""
        self.has_played: bool = self.seat in seen.have_played

        self.hand, self.table = self._ids(view.hand), self.table_of(self.seat)
        moment = f"bot/{self.seat}/{view.turns}/{view.phase}/{view.stock_size}/{self.hand}"
        self.actions = Shuffler(seed, view.rounds_played).shuffled(view.legal_actions(), moment)

    def _ids(self, cards: Sequence[Card]) -> Ids:
        return tuple(self.index.read(cards))

    @cached_property
    def pile(self) -> Ids:
        """The discards that show, top card last."""
        return self._ids(self.view.pile)

    @cached_property
    def take_size(self) -> int:
        """How many cards an ordinary take brings."""
        drawing = self.facts.drawing
        return drawing.cards_taken(self.view.pile_size) if drawing else 0

    @property
    def offered(self) -> Ids:
        """The cards that an ordinary take brings, as far as they show."""
        return self.pile[-self.take_size :]

    @cached_property
    def centre(self) -> int | None:
        """The centre card on offer."""
        return None if self.view.centre is None else self.index.read_one(self.view.centre)

    @cached_property
    def unseen(self) -> Counter[int]:
        """How many copies of each card are in places that this seat cannot see."""
        return Counter(self._ids(self.view.unseen))

    @cached_property
    def blockers(self) -> frozenset[int]:
        """The cards under which the pile cannot be taken."""
        drawing = self.facts.drawing
        if not drawing:
            return frozenset()
        wilds = () if drawing.take_wilds else self.judge.wilds.cards
        return named_cards(self.judge, drawing.blocked_by).union(wilds)

    @cached_property
    def skips(self) -> frozenset[int]:
        """The discards that make the next player miss a turn."""
        discarding = self.facts.discarding
        return named_cards(self.judge, discarding.skips if discarding else ())

    @property
    def next_seat(self) -> int:
        """The seat after this one that is still in the round."""
        seats = self.view.seats_in
        return next((seat for seat in seats if seat > self.seat), seats[0])

    @property
    def opponents(self) -> list[int]:
        """The seats of the other sides that are still in the round."""
        return [seat for seat in self.view.seats_in if self.side_of(seat) != self.view.side]

    @cached_property
    def progress(self) -> int:
        """The turns that the leading opponent has had, where a take from the pile counts twice."""
        takes = max([len(self.view.known[seat]) for seat in self.opponents], default=0)
        return self.view.turns // len(self.view.seats_in) + takes

    @property
    def may_meld(self) -> bool:
        """Whether the side may still lay new melds."""
        opening = self.facts.opening
        return not opening or opening.more_melds or not self.has_opened(self.seat)

    def known_of(self, seat: int) -> Ids:
        """Return the cards that a seat is known to hold."""
        return self._ids(self.view.known[seat])

    def side_of(self, seat: int) -> int:
        """Return a seat's side."""
        return seat % len(self.view.sides)

    def has_opened(self, seat: int) -> bool:
        """Whether a seat's side owes no opening."""
        return not self.facts.opening or self.view.has_opened[self.side_of(seat)]

    def table_of(self, seat: int) -> tuple[Layout, ...]:
        """Return the melds that a seat plays to."""
        return self._tables[self.view.table_of[seat]] if self.facts.has_table else ()

    def moves(self, *kinds: ActionKind) -> list[Action]:
        """List the legal actions of these kinds."""
        return [action for action in self.actions if action.kind in kinds]

    def by_card(self, *kinds: ActionKind) -> dict[int, Action]:
        """Return the passes, discards or knocks by the card that each lets go."""
        read = self.index.read_pinned
        return {read(move.cards)[0][0]: move for move in self.moves(*kinds) if move.cards}

    def step_of(self, action: Action, table: Sequence[Layout]) -> Step:
        """Return a legal meld or addition, with the meld that it makes on this table."""
        cards, faces = self.index.read_pinned(action.cards)
        free, pins = split_pins(cards, faces)
        if action.target is None:
            layouts = self.judge.read(free, pins) or self.judge.for_kinds().read(free, pins)
        else:
            layouts = self.judge.add(table[action.target], free, pins)
        return Step(action, tuple(cards), layouts[0])

    def name(self, card: int) -> Card:
        """Return the card as players know it."""
        return self.index.cards[card]

    def value(self, cards: Ids) -> int:
        """Return what cards are worth outside a meld."""
        return sum([self.values[card] for card in cards])

    def count(self, hand: Ids) -> int:
        """Return what a hand would count if it were shown now: less any melds that are spared."""
        if self.facts.spares_held_melds:
            return self.value(self.solver.cheapest(hand).loose)
        if self.facts.has_table:
            return self.value(hand)
        return self.value(self.solver.cheapest(hand, self.facts.requirement.needs).loose)

    def has_cards_for(self, pattern: MeldPattern, naturals: Ids) -> bool:
        """Whether a meld of these cards would be of a description's ranks and suits."""
        if not pattern.ranks and not pattern.suits:
            return True
        meld = Layout(0, naturals, (NATURAL,) * len(naturals), wilds=0, anchor=0)
        return self.scorer.matcher.has_cards_for(pattern, meld)

    def has_wild(self, cards: Ids) -> bool:
        """Whether any of these cards is wild."""
        return any(self.is_wild[card] for card in cards)

    def count_wilds(self, cards: Ids) -> int:
        """Count the wilds among these cards."""
        return len([card for card in cards if self.is_wild[card]])

    def copies_left(self, card: int, copy: int) -> float:
        """Return the factor by which wanting an nth copy of a card multiplies the ways to draw."""
        return max(0, self.unseen[card] - copy + 1) / copy

    @cached_property
    def mean_value(self) -> float:
        """The value of an average card, as a yardstick for points. It is never zero."""
        deck = self.index.whole_deck
        total = self.value(deck)
        return total / len(deck) if total else 1

    @property
    def draws_left(self) -> int:
        """How many cards the stock and the pots have yet to bring into play."""
        return self.view.stock_size + sum(self.view.pot_sizes)

    def arrange(
        self,
        hand: Ids,
        goal: Goal,
        terms: Terms,
        table: Sequence[Layout] = (),
        solver: Solver | None = None,
    ) -> Split | None:
        """Return the best arrangement that a short search finds, if any meets the terms."""
        try:
            return (solver or self.solver).arrange(hand, goal, terms, table, Budget(_SOLVER_STEPS))
        except BudgetError:
            return None

    def split(self, hand: Ids, goal: Goal = "cards", table: Sequence[Layout] = ()) -> Split:
        """Return the best arrangement found, which at worst melds nothing."""
        nothing = Split((), hand, tuple(table), ((),) * len(table))
        terms = Terms(most_melds=None if self.may_meld else 0)
        return self.arrange(hand, goal, terms, table) or nothing


def _why_no_move(view: View) -> Message:
    is_over = not view.to_act
    if view.seat is None:
        id = "error.no-move.spectator-after-match" if is_over else "error.no-move.spectator"
        return Message(id, is_over=is_over)
    id = "error.no-move.seat-after-match" if is_over else "error.no-move.seat"
    return Message(id, seat=view.seat, is_over=is_over)


def best(ratings: Mapping[T, float]) -> T:
    """Return the first choice with the top rating. Rounding hides how platforms differ."""
    return max(ratings, key=lambda choice: round(ratings[choice], 6))


def adding(hand: Ids, *cards: int) -> Ids:
    """Return the sorted hand with more cards."""
    return tuple(sorted(hand + cards))
