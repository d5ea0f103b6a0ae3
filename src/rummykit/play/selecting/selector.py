"""Working out a `Selection`. It holds no rule: it finds moves to try, and asks the judge."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from rummykit.cards import Card, Cards, Ids, Pin, without
from rummykit.errors import Violation
from rummykit.play.actions import LAYS, WITH_ONE_CARD, Action, ActionKind, check_may_lead, in_steps
from rummykit.play.moves.additions import MOST_LISTED
from rummykit.play.phases import Phase
from rummykit.play.selecting.lays import LayFinder
from rummykit.play.selecting.selection import Offer, Selection
from rummykit.play.selecting.trial import Trial

_MOST_GROUPS = 2_000
"""The most choices of cards that are put to the judge, in looking for the next card."""


class Selector:
    """Answers for one seat at one position, after any staged steps."""

    def __init__(
        self, trial: Trial, staged: Action | None, legal_actions: Callable[[], Sequence[Action]]
    ) -> None:
        if staged:
            check_may_lead(staged)
        self._trial, self._staged, self._rules = trial, staged, trial.model.rules
        self._hand, self._melds, _ = trial.spread(staged)
        self._legal_actions = legal_actions
        is_asked = trial.seat in trial.model.to_act(trial.state)
        phase = Phase.PLAY if staged else trial.state.phase
        self._due = trial.model.hooks.handlers[phase] if is_asked else {}
        self._lays: LayFinder | None = None
        if ActionKind.MELD in self._due:
            self._lays = LayFinder(self._rules.judge, self._melds, ())
        elif ActionKind.TAKE_MELD in self._due and trial.state.pile:
            self._lays = LayFinder(self._rules.judge, self._melds, trial.state.pile[-1:])

    def select(self, cards: Cards) -> Selection:
        """Raises `CardError`, or `IllegalActionError` for cards that are not in the hand."""
        index = self._rules.index
        selected = tuple(sorted(index.read(cards)))
        self._rules.rest_of(self._hand, selected)  # It refuses a card that is not held.
        offers = list(self._offers(selected)) if selected else []
        next_cards, is_exact = self._next_cards(selected)
        return Selection(
            cards=index.to_cards(selected),
            offers=(*offers, *self._offers(())),
            next_cards=index.to_cards(next_cards),
            violation=self._why_no_move(selected) if selected and not offers else None,
            meld_violations=tuple(self._why_no_addition(selected, offers)),
            staged=self._staged,
            owed=self._trial.judge(self._staged).owed if self._staged else None,
            hand=index.to_cards(self._hand),
            melds=tuple(map(self._rules.judge.to_meld, self._melds)),
            is_exact=is_exact,
        )

    @cached_property
    def _listed(self) -> dict[Ids, list[Action]]:
        """The listed moves that lay no step, by the cards of the hand that they use."""
        by_cards: dict[Ids, list[Action]] = {}
        if not self._staged:
            for first in dict.fromkeys(move.steps[0] for move in self._legal_actions()):
                if first.kind not in LAYS:
                    by_cards.setdefault(self._from_hand(first), []).append(first)
        return by_cards

    def _from_hand(self, action: Action) -> Ids:
        if not action.melds:
            return self._ids(action.cards)
        table = self._ids(card for meld in action.melds for card in meld)
        old = [card for meld in self._melds for card in meld.cards]
        return without(table, old + self._centre())

    def _centre(self) -> list[int]:
        return [card_of(self._trial.state) for card_of in self._trial.model.hooks.cards_on_offer]

    def _ids(self, cards: Iterable[Card | Pin]) -> Ids:
        ids, *_ = self._rules.read(tuple(cards))
        return tuple(sorted(ids))

    def _after_staged(self, step: Action) -> Action:
        return in_steps([*self._staged.steps, step]) if self._staged else step

    def _offers(self, selected: Ids) -> Iterator[Offer]:
        cards, judge = self._rules.index.to_cards(selected), self._trial.judge
        lays = list(self._lay_offers(selected))
        yield from lays
        others = self._listed.get(selected, [])
        if not others and all(offer.owed for offer in lays):
            others = self._rearranged(selected)
        for action in others:
            is_deep_take = action.kind is ActionKind.TAKE and action.target is not None
            yield Offer(action, cards, owed=judge(action).owed if is_deep_take else None)
        if self._staged and not selected and not judge(self._staged).owed:
            yield Offer(self._staged)

    def _lay_offers(self, selected: Ids) -> Iterator[Offer]:
        if self._lays is None:
            return
        cards = self._rules.index.to_cards(selected)
        for step in self._lays.steps(selected):
            action = self._after_staged(step)
            refusal, owed, laid = self._trial.judge(action)
            if not refusal:
                yield Offer(action, cards, self._rules.judge.to_meld(laid[-1]), owed)

    def _rearranged(self, selected: Ids) -> list[Action]:
        """Return one new table with just these cards of the hand, if the solver finds one."""
        if ActionKind.TABLE not in self._due or self._staged or not selected:
            return []
        variant, cards = self._rules.variant, self._rules.index.to_cards(selected)
        old = [*map(self._rules.judge.to_meld, self._melds)]
        may_rearrange = self._trial.model.hooks.has_opened(self._trial.state)
        best = variant.arrange(cards, goal="cards", table=old, rearrange=may_rearrange)
        if best.deadwood or best.additions:
            return []
        melds = best.melds if may_rearrange else (*old, *best.melds)
        action = Action(ActionKind.TABLE, melds=tuple(meld.pinned for meld in melds))
        ruling = self._trial.judge(action)
        return [] if ruling.refusal or ruling.owed else [action]

    def _next_cards(self, selected: Ids) -> tuple[list[int], bool]:
        """Return the cards that some larger offer has, and whether that is all of them."""
        chosen, found = Counter(selected), set[int]()
        for group in map(Counter, self._listed):
            if group >= chosen:
                found.update(group - chosen)
        is_exact = sum(map(len, self._listed.values())) < MOST_LISTED
        if ActionKind.TABLE in self._due and not self._staged:
            is_exact = False  # The tables that could be made are far too many to try.
        if self._lays is None:
            return sorted(found), is_exact
        tries_left = _MOST_GROUPS
        for cards in self._lays.groups_in(self._hand, selected):
            more = set(without(cards, selected))
            if more <= found:
                continue
            if not tries_left:
                return sorted(found), False
            tries_left -= 1
            if any(self._lay_offers(cards)):
                found |= more
        return sorted(found), is_exact and not self._lays.is_spent

    def _why_no_move(self, selected: Ids) -> Violation:
        """Give the judge's reason against the move that the player most likely means."""
        for action in self._likely_moves(selected):
            refusal, owed, _ = self._trial.judge(action)
            if violation := refusal or owed:
                return violation
        return self._rules.violation("refusal.not-now.one-card", selected, due=self._one_card_due())

    def _one_card_due(self) -> list[ActionKind]:
        return [kind for kind in WITH_ONE_CARD if kind in self._due]

    def _likely_moves(self, selected: Ids) -> Iterator[Action]:
        hooks, state = self._trial.model.hooks, self._trial.state
        to_cards = self._rules.index.to_cards
        one_card = [] if self._staged else self._one_card_due()
        if one_card and len(selected) == 1:
            yield Action(one_card[0], to_cards(selected))
        if self._lays:
            yield from map(self._after_staged, self._lays.steps(selected))
            if ActionKind.MELD in self._due or hooks.check_plain_take(state):
                yield self._after_staged(self._lays.as_typed(selected, None))
        if self._rules.facts.has_centre_card and ActionKind.TAKE in self._due:
            old = [self._rules.judge.to_meld(meld).pinned for meld in self._melds]
            yield Action(ActionKind.TAKE, melds=(*old, to_cards([*selected, *self._centre()])))
        if not one_card:
            yield Action(ActionKind.DISCARD, to_cards(selected[:1]))

    def _why_no_addition(self, selected: Ids, offers: list[Offer]) -> Iterator[Violation | None]:
        targets = {offer.target for offer in offers}
        for target in range(len(self._melds)):
            if self._lays is None or not selected or target in targets:
                yield None
            else:
                step = self._lays.as_typed(selected, target)
                yield self._trial.judge(self._after_staged(step)).refusal
