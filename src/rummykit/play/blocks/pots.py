"""Pots: face-down reserve hands, of which each side, or each player, takes one."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from rummykit.cards import Ids
from rummykit.definition import Pots
from rummykit.definition.rounds.showdown import pot_details
from rummykit.definition.table import has_pot_each
from rummykit.errors import Violation
from rummykit.melds.patterns import describe, unmet_needs
from rummykit.play.blocks.block import Keeper
from rummykit.play.hooks import Hooks
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft, Happening, Readable
from rummykit.play.round.state import State, face_down, joined
from rummykit.text import Message


class PotsLeft(NamedTuple):
    """The pots not yet taken, the sides that have had one, and the seats yet to play theirs."""

    pots: tuple[Ids, ...] = ()
    had_pot: frozenset[int] = frozenset()
    unplayed: frozenset[int] = frozenset()
    served: frozenset[int] = frozenset()
    """The seats that will get no other. A side has had its pot once all of its are here."""


class PotBlock(Keeper[PotsLeft]):
    """Fills an emptied hand before anything can count it as going out."""

    def __init__(self, pots: Pots) -> None:
        self._pots = pots

    def bind(self, hooks: Hooks) -> None:
        """Watch for an empty hand, and for an empty stock."""
        hooks.new_hands.append(lambda state: self._is_due(state, state.seat))
        hooks.having_drawn.append(self._count_as_played)
        hooks.settling.append(self._take_directly)
        hooks.ending_turn.append(self._take_after_discard)
        if self._pots.needs:
            hooks.closing_bans.append(self._check_own_pot)
        if has_pot_each(self._pots):
            hooks.closing_bans.append(self._check_partners)
        if self._pots.become_stock:
            hooks.restocks.append(self._become_stock)

    def first(self, start: Start) -> PotsLeft:
        """Hold the pots that were dealt."""
        return PotsLeft(start.dealt.pots, start.had_pot, served=start.served)

    def written(self, own: PotsLeft) -> dict[str, Any]:
        """Say what is known of each seat's pot."""
        return {"pot_unplayed": sorted(own.unplayed), "pot_served": sorted(own.served)}

    def read(self, view: Datum, state: Datum) -> PotsLeft:
        """The pots are face down."""
        sizes = view["pot_sizes"].each()
        if len(sizes) > self._pots.dealt(self.rules.players):
            raise view["pot_sizes"].wrong("has more pots than the game")
        return PotsLeft(
            tuple(size.hidden_cards() for size in sizes),
            view["had_pot"].sides_flagged(),
            frozenset(state["pot_unplayed"].some_seats()),
            frozenset(state["pot_served"].some_seats()),
        )

    def seen_by(self, state: State, seat: int | None) -> PotsLeft:
        """Show only the size of each pot."""
        own = self.own(state)
        return PotsLeft(tuple(map(face_down, own.pots)), own.had_pot, own.unplayed, own.served)

    def guessed(self, state: State, deal: Callable[[int], Ids]) -> PotsLeft:
        """Deal each pot again."""
        own = self.own(state)
        return own._replace(pots=tuple(deal(len(pot)) for pot in own.pots))

    def cards(self, state: State) -> Ids:
        """Return the cards of the pots that are left."""
        return tuple(card for pot in self.own(state).pots for card in pot)

    def outcome(self, state: State) -> Mapping[str, Any]:
        """A pot not taken, or not played, may cost points."""
        own = self.own(state)
        return pot_details(self.rules, state.seats, own.pots, own.served, own.unplayed)

    def _is_owed(self, state: Readable, seat: int) -> bool:
        own = self.own(state)
        return bool(own.pots) and seat not in own.served

    def _is_due(self, state: Readable, seat: int) -> bool:
        return self._is_owed(state, seat) and not self._missing(state, seat)

    def _missing(self, state: Readable, seat: int) -> list[Message]:
        """Describe the melds that the seat's side still needs for a pot."""
        if not self._pots.needs:
            return []
        rules = self.rules
        melds = [*map(rules.judge.to_meld, self.hooks.laying.melds_of_side(rules, state, seat))]
        unmet = unmet_needs(self._pots.needs, melds, rules.scorer.matches)
        return [describe(need, count) for need, count in unmet]

    def _check_own_pot(self, state: Readable, discard: Ids) -> Violation | None:
        if self._is_owed(state, state.seat) and (missing := self._missing(state, state.seat)):
            return self.rules.violation("refusal.pot-first", missing=missing)
        return None

    def _check_partners(self, state: Readable, discard: Ids) -> Violation | None:
        """A partner who has dropped can take no pot, and is not waited for."""
        partners = [seat for seat in self.rules.team_of(state.seat) if seat != state.seat]
        waiting = [seat for seat in partners if seat in state.seats and self._is_owed(state, seat)]
        return self.rules.violation("refusal.pot-first.partner", seats=waiting) if waiting else None

    def _take_directly(self, draft: Draft) -> None:
        if not draft.hands[draft.seat] and self._is_due(draft, draft.seat):
            if not self._pots.direct:
                raise self.rules.refusal("refusal.must-discard.pot", draft.played, goal="pot")
            self._give(draft, direct=True)

    def _take_after_discard(self, draft: Draft) -> None:
        if not draft.hands[draft.actor] and self._is_due(draft, draft.actor):
            self._give(draft, direct=False)

    def _give(self, draft: Draft, *, direct: bool) -> None:
        own, seat = self.own(draft), draft.actor
        side = self.rules.side_of[seat]
        partners = self.rules.sides[side]
        served = own.served.union([seat] if has_pot_each(self._pots) else partners)
        had_pot = own.had_pot | {side} if served.issuperset(partners) else own.had_pot
        draft.hands = joined(draft.hands, seat, own.pots[0])
        unplayed = own.unplayed if direct else own.unplayed | {seat}
        self.keep(draft, PotsLeft(own.pots[1:], had_pot, unplayed, served))
        secrets = {seat: draft.hands[seat]}
        draft.happenings.append(Happening("event.took-pot", seat, (), {"direct": direct}, secrets))
        self.hooks.receiving.run(draft)

    def _count_as_played(self, draft: Draft) -> None:
        own = self.own(draft)
        if draft.seat in own.unplayed:
            self.keep(draft, own._replace(unplayed=own.unplayed - {draft.seat}))

    def _become_stock(self, draft: Draft) -> bool:
        own = self.own(draft)
        if not own.pots:
            return False
        draft.stock = own.pots[0][::-1] + draft.stock
        self.keep(draft, own._replace(pots=own.pots[1:]))
        draft.tell("event.restocked.pot", source="pot")
        return True
