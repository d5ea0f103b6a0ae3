"""The opening: what a side's first melds must come to, all in one move."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rummykit.caches import remembered
from rummykit.definition import Opening
from rummykit.definition.rulings import check_opening
from rummykit.errors import IllegalActionError, Violation
from rummykit.melds import Layout
from rummykit.play.blocks.block import PublicKeeper
from rummykit.play.hooks import Hooks, LastMove
from rummykit.play.moves.additions import Step
from rummykit.play.moves.terms import MoveTerms
from rummykit.play.phases import Phase
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft, Readable
from rummykit.play.round.state import State

_RECENT_OPENINGS = 256
"""The moves of one list mostly begin with the same few melds."""


class Opened(NamedTuple):
    """The sides that have opened, or None in a game with no opening."""

    sides: frozenset[int] | None = None
    took_on_turn: int | None = None
    """The last turn in which a take from the pile cost a player the waiver."""
    is_waived: bool = False
    """The player has opened without paying, and so has to go out."""

    def includes(self, side: int) -> bool:
        """Whether a side may lay cards freely."""
        return self.sides is None or side in self.sides


class OpeningBlock(PublicKeeper[Opened]):
    """A side opens at the step that pays in full, and later steps of that move may add."""

    def bind(self, hooks: Hooks) -> None:
        """Watch each step, and refuse a move that ends short."""
        self._openings = [self.rules.facts_of(seat).opening for seat in range(self.rules.players)]
        asked = [opening for opening in self._openings if opening]
        self._check_melds = remembered(self._find_shortfall, _RECENT_OPENINGS)
        hooks.on_lay.append(self._count)
        hooks.settling.append(self._demand)
        hooks.unopened.append(self._is_unopened)
        hooks.laying.terms.append(self._add_terms)
        if any(opening.waived == "going-out-from-stock" for opening in asked):
            hooks.on_take.append(lambda draft, cards: self._note_take(draft))
        if any(opening.waived != "never" for opening in asked):
            hooks.laying.last_moves.append(self._price_of_waiver)
            hooks.abandoning.append(self._forget_waiver)
        if any(opening.whole_hand for opening in asked):
            hooks.laying.last_moves.append(self._whole_hand)

    def first(self, start: Start) -> Opened:
        """A side with melds in a stated position has opened, as has one of which none is asked."""
        free = [seat for seat, opening in enumerate(self._openings) if not opening]
        return Opened(frozenset(self.rules.side_of[seat] for seat in (*start.have_laid, *free)))

    def written(self, own: Opened) -> dict[str, Any]:
        """Say how the waiver stands."""
        return {"waiver_lost_on_turn": own.took_on_turn, "opening_waived": own.is_waived}

    def read(self, view: Datum, state: Datum) -> Opened:
        """A view says who has opened."""
        lost = state["waiver_lost_on_turn"]
        turn = None if lost.is_null else lost.number()
        return Opened(view["has_opened"].sides_flagged(), turn, state["opening_waived"].flag())

    def outcome(self, state: State) -> Mapping[str, Any]:
        """A side that never opened may score differently."""
        return {"sides_unopened": frozenset(self.rules.side_of).difference(self._sides(state))}

    def _sides(self, state: Readable) -> frozenset[int]:
        return self.own(state).sides or frozenset()

    def _is_unopened(self, state: Readable) -> bool:
        return not self.own(state).includes(self.rules.side_of[state.seat])

    def _opening(self, state: Readable) -> Opening:
        opening = self._openings[state.seat]
        assert opening
        return opening

    def _is_waivable(self, state: Readable) -> bool:
        waived = self._opening(state).waived
        if waived == "going-out-from-stock":
            # Before the draw, the only moves that lay cards are takes.
            return state.phase is Phase.PLAY and self.own(state).took_on_turn != state.turns
        return waived == "going-out"

    def _note_take(self, draft: Draft) -> None:
        if self._is_unopened(draft):
            self.keep(draft, self.own(draft)._replace(took_on_turn=draft.turns))

    def _add_terms(self, state: State, terms: MoveTerms) -> MoveTerms:
        if self._is_unopened(state):
            return terms._replace(
                opening=self._opening(state),
                has_conditions=bool(self.hooks.opening_bans),
                is_waivable=self._is_waivable(state),
            )
        return terms._replace(must_close=True) if self.own(state).is_waived else terms

    def _shortfall(self, draft: Draft) -> Violation | None:
        return self._check_melds(draft.seat, draft.new_melds)

    def _find_shortfall(self, seat: int, melds: tuple[Layout, ...]) -> Violation | None:
        opening = self._openings[seat]
        assert opening
        return check_opening(opening, self.rules.scorer, melds)

    def _ban(self, draft: Draft) -> Violation | None:
        return self.hooks.check_opening(draft, draft.new_melds)

    def _not_opened(self, short: Violation) -> Violation:
        if short.code != "opening-short":
            return short
        return self.rules.violation("refusal.not-opened", why=short, **short.params)

    def _open(self, draft: Draft, *, is_waived: bool) -> None:
        side = self.rules.side_of[draft.seat]
        sides = self._sides(draft) | {side}
        self.keep(draft, self.own(draft)._replace(sides=sides, is_waived=is_waived))
        draft.tell("event.opened", draft.seat, side=side)

    def _count(self, draft: Draft, step: Step) -> None:
        """A condition may read the hand, so it has no say in which step is seen to open."""
        if not self._is_unopened(draft.before):
            return
        is_addition = step.action.target is not None
        if self._is_unopened(draft):
            short = self._shortfall(draft)
            if not short:
                self._open(draft, is_waived=False)
            elif is_addition and draft.new_melds and self._is_waivable(draft):
                self._open(draft, is_waived=True)
            elif is_addition:
                raise IllegalActionError(self._not_opened(short))
        is_first_addition = is_addition and len(draft.laid) == len(draft.new_melds) + 1
        if is_first_addition and (ban := self._ban(draft)):
            raise IllegalActionError(ban)

    def _demand(self, draft: Draft) -> None:
        """Judge all the move's new melds, since one laid after it had paid may spoil it."""
        if not self._is_unopened(draft.before):
            return
        short = self._shortfall(draft)
        if short and not self._is_waivable(draft):
            raise IllegalActionError(short)
        if ban := self._ban(draft):
            raise IllegalActionError(ban)
        if self._is_unopened(draft):
            self._open(draft, is_waived=True)
        elif short:
            self.keep(draft, self.own(draft)._replace(is_waived=True))

    def _forget_waiver(self, draft: Draft) -> None:
        self.keep(draft, self.own(draft)._replace(is_waived=False))

    def _price_of_waiver(self, draft: Draft) -> LastMove | None:
        if not self.own(draft).is_waived:
            return None
        short = self._shortfall(draft) if self._is_unopened(draft.before) else None
        if not short:
            left = len(draft.hands[draft.seat])
            return LastMove(self.rules.violation("refusal.only-going-out.waived", left=left))
        has_added = len(draft.laid) > len(draft.new_melds)
        return LastMove(self._not_opened(short) if has_added else short)

    def _whole_hand(self, draft: Draft) -> LastMove | None:
        if not self._is_unopened(draft.before) or not self._opening(draft).whole_hand:
            return None
        id, params = "refusal.wrong-opening.whole-hand", {"left": len(draft.hands[draft.seat])}
        if self.rules.facts.closes_by_discard:
            id, params["discards"] = "refusal.wrong-opening.whole-hand.discard", 1
        return LastMove(self.rules.violation(id, **params), pot_will_do=True)
