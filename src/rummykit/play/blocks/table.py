"""The table: laying new melds, and adding to those that are there."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from rummykit.cards import Ids, Pins
from rummykit.definition import Table
from rummykit.definition.rulings import check_second_set
from rummykit.errors import IllegalActionError, Violation
from rummykit.melds import Layout
from rummykit.melds.patterns import unmet_needs
from rummykit.play.actions import Action, ActionKind
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import Hooks
from rummykit.play.moves.additions import Step
from rummykit.play.moves.steps import freed_by, less_any
from rummykit.play.moves.terms import MoveTerms
from rummykit.play.phases import Phase
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft, Readable
from rummykit.play.round.state import State, joined, swapped
from rummykit.text.wording import quoted


class LaidThisTurn(NamedTuple):
    """Whether the seat has laid any card this turn, and how many new melds."""

    has_laid: bool = False
    new_melds: int = 0
    has_added: bool = False
    """It has added to a meld from an earlier turn."""


class TableBlock(PublicKeeper[LaidThisTurn]):
    """Judges each step alone. What a whole move must come to is left to the settling stages."""

    def __init__(self, table: Table) -> None:
        self._table = table

    def bind(self, hooks: Hooks) -> None:
        """Add melds and additions."""
        self._judge = self.rules.judge.for_kinds()
        hooks.handlers[Phase.PLAY][ActionKind.MELD] = self._lay
        hooks.handlers[Phase.PLAY][ActionKind.ADD] = self._lay
        hooks.ending_turn.append(self._close_turn)
        hooks.ending_round.append(self._close_cut_short_turn)
        hooks.abandoning.append(self._close_abandoned_turn)
        hooks.laying.on_rebuild.append(self._note_rebuild)
        if self._table.melds_per_turn:
            hooks.lay_bans.append(self._check_limit)
            hooks.laying.terms.append(self._add_terms)
        if not self.rules.facts.allows_second_set:
            hooks.lay_bans.append(self._check_second_set)

    def first(self, start: Start) -> LaidThisTurn:
        """Nothing has been laid."""
        return LaidThisTurn()

    def written(self, own: LaidThisTurn) -> dict[str, Any]:
        """Everyone saw what was laid."""
        return {"has_laid": own.has_laid, "new_melds": own.new_melds, "has_added": own.has_added}

    def read(self, view: Datum, state: Datum) -> LaidThisTurn:
        """Read that back."""
        return LaidThisTurn(
            state["has_laid"].flag(), state["new_melds"].number(), state["has_added"].flag()
        )

    def outcome(self, state: State) -> Mapping[str, Any]:
        """Say whether the player went out concealed."""
        seat, own, rules = state.went_out, self.own(state), self.rules
        if seat is None or seat in state.have_laid or own.has_added or not own.new_melds:
            return {}
        melds = [*map(rules.judge.to_meld, state.tables[rules.table_of[seat]][-own.new_melds :])]
        needs = rules.facts_of(seat).requirement.needs
        return {"concealed": not unmet_needs(needs, melds, rules.scorer.matches)}

    def _melds(self, state: Readable) -> tuple[Layout, ...]:
        return state.tables[self.rules.table_of[state.seat]]

    def _add_terms(self, state: State, terms: MoveTerms) -> MoveTerms:
        if terms.most_melds is not None or not (most := self._table.melds_per_turn):
            return terms
        return terms._replace(most_melds=most - self.own(state).new_melds)

    def _check_limit(self, state: Readable, step: Step) -> Violation | None:
        most = self._table.melds_per_turn
        if most and step.action.target is None and self.own(state).new_melds >= most:
            return self.rules.violation("refusal.meld-limit", step.layout.cards, most=most)
        return None

    def _check_second_set(self, state: Readable, step: Step) -> Violation | None:
        if step.action.target is not None:
            return None
        melds = (*self._melds(state), step.layout)
        return check_second_set(self.rules.facts, self._judge, melds)

    def _lay(self, draft: Draft, action: Action) -> None:
        rules = self.rules
        cards, free, pins = rules.read(action.cards)
        # Counting earlier steps' cards lets a refusal say "another".
        rules.rest_of(draft.hands[draft.seat] + draft.played, draft.played + cards)
        base = None if action.target is None else self._base(draft, action.target)
        if draft.readings and base is None:
            step = Step(action, cards, draft.readings[len(draft.new_melds)])
        else:
            step = Step(action, cards, self._read(free, pins, base, draft.recorded))
        if violation := self.hooks.check_lay(draft, step):
            raise IllegalActionError(violation)
        self.hooks.show(draft, cards)
        if draft.freed:
            draft.freed = less_any(draft.freed, cards)
        if action.target is None:
            self._put_new_meld(draft, step.layout)
        else:
            self._put_addition(draft, step, action.target)
        draft.laid += (step.layout,)
        draft.played += cards
        for listener in self.hooks.on_lay:
            listener(draft, step)

    def _read(
        self, free: Ids, pins: Pins, base: Layout | None, recorded: tuple[Layout, ...] | None
    ) -> Layout:
        """Read cards as any shape, but explain a refusal by the ordinary ones."""
        judge = None
        if self._judge is not self.rules.judge and not base and self._judge.read(free, pins):
            judge = self._judge
        return self.rules.layouts(free, pins, base, recorded, judge)[0]

    def _base(self, draft: Draft, target: int) -> Layout:
        melds = self._melds(draft)
        if 0 <= target < len(melds):
            return melds[target]
        if not melds:
            raise self.rules.refusal("refusal.no-such-meld.none", melds=0)
        named = {"target": quoted(target), "melds": len(melds)}
        if len(melds) == 1:
            raise self.rules.refusal("refusal.no-such-meld.one", **named)
        raise self.rules.refusal("refusal.no-such-meld", **named, last=len(melds) - 1)

    def _put_new_meld(self, draft: Draft, meld: Layout) -> None:
        melds = self._melds(draft)
        self._replace_melds(draft, (*melds, meld))
        own = self.own(draft)
        self.keep(draft, LaidThisTurn(True, own.new_melds + 1, own.has_added))
        draft.new_melds += (meld,)
        draft.tell("event.melded", draft.seat, meld.cards, number=len(melds), meld=meld)

    def _put_addition(self, draft: Draft, step: Step, target: int) -> None:
        melds, seat = self._melds(draft), draft.seat
        self._replace_melds(draft, swapped(melds, target, step.layout))
        own = self.own(draft)
        is_earlier = target < len(melds) - own.new_melds
        self.keep(draft, LaidThisTurn(True, own.new_melds, own.has_added or is_earlier))
        for listener in self.hooks.laying.on_add:
            listener(draft, target, melds[target])
        if freed := freed_by(step, melds):
            draft.freed += freed
            draft.hands = joined(draft.hands, seat, freed)
            draft.known = joined(draft.known, seat, freed)
        cards = self.rules.index.to_cards(freed)
        draft.tell("event.added", seat, step.cards, number=target, meld=step.layout, freed=cards)

    def _note_rebuild(self, draft: Draft, old: tuple[Layout, ...]) -> None:
        melds = self._melds(draft)
        has_changed_one = bool(Counter(old) - Counter(melds))
        self.keep(draft, LaidThisTurn(True, max(0, len(melds) - len(old)), has_changed_one))

    def _replace_melds(self, draft: Draft, melds: tuple[Layout, ...]) -> None:
        draft.tables = swapped(draft.tables, self.rules.table_of[draft.seat], melds)

    def _close_turn(self, draft: Draft) -> None:
        """A turn that empties the hand is the last, so it never becomes an earlier one."""
        if self.own(draft).has_laid and draft.hands[draft.actor]:
            self.keep(draft, LaidThisTurn())
            draft.have_laid |= {draft.actor}

    def _close_abandoned_turn(self, draft: Draft) -> None:
        if self.own(draft).has_laid:
            self.keep(draft, LaidThisTurn())
            draft.have_laid |= {draft.seat}

    def _close_cut_short_turn(self, draft: Draft) -> None:
        """A bonus card in a pot can end the round in mid-turn, and the melds laid still count."""
        if self.own(draft).has_laid and draft.went_out is None:
            self.keep(draft, LaidThisTurn())
            draft.have_laid |= {draft.actor}
