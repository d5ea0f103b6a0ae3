"""Claims out of turn: taking a discard to go out, and buying it."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from rummykit.cards import Ids
from rummykit.definition import Claims
from rummykit.errors import IllegalActionError
from rummykit.play.actions import (
    CLAIM,
    DECLINE,
    Action,
    ActionKind,
)
from rummykit.play.blocks.block import Keeper
from rummykit.play.hooks import Hooks, Poll
from rummykit.play.phases import Phase
from rummykit.play.round.datum import Datum
from rummykit.play.round.deal import Start
from rummykit.play.round.draft import Draft, Readable
from rummykit.play.round.state import State, less, seat_after


class Asking(NamedTuple):
    """The question that is open, if any, and whether the pile's top card may still be bought."""

    to: Literal["go-out", "buy"] | None = None
    waiting_for: Ids = ()
    claimants: Ids = ()
    decliners: Ids = ()
    untold: Ids = ()
    """Those who have answered, in a view that may not know how."""
    discarder: int | None = None
    is_fresh: bool = False
    """The top card is the first upcard, or the discard just made."""
    buyers: Ids = ()
    """The seat that made each buy of the round."""

    def answer_of(self, seat: int | None) -> Literal["claim", "decline"] | None:
        """Return what a seat has answered, if that is known."""
        if seat in self.claimants:
            return "claim"
        return "decline" if seat in self.decliners else None


class ClaimBlock(Keeper[Asking]):
    """Everyone who may answer is asked, whatever their cards, so that asking shows nothing."""

    def __init__(self, claims: Claims) -> None:
        self._claims = claims

    def bind(self, hooks: Hooks) -> None:
        """Interrupt the end of a turn, or the draw that starts one."""
        hooks.polls[Phase.CLAIM] = Poll(
            self._waiting_for, "refusal.not-your-turn.claim", self._sealed
        )
        hooks.leaving[Phase.CLAIM] = self._ask_without
        hooks.abandoning.append(self._forget_question)
        hooks.handlers[Phase.CLAIM][ActionKind.CLAIM] = self._answer
        hooks.handlers[Phase.CLAIM][ActionKind.DECLINE] = self._answer
        hooks.listers[Phase.CLAIM].append(self._list)
        hooks.fallbacks[Phase.CLAIM] = DECLINE
        hooks.on_discard.append(self._note_discard)
        if self._claims.to_go_out:
            hooks.ending_turn.append(self._ask_to_go_out)
        if self._claims.to_buy:
            hooks.drawing.insert(0, self._ask_to_buy)

    def first(self, start: Start) -> Asking:
        """Once play has begun, a stated pile's top card is the last player's discard."""
        discarder = (start.starter - 1) % self.rules.players if start.have_played else None
        return Asking(discarder=discarder, is_fresh=True)

    def written(self, own: Asking) -> dict[str, Any]:
        """Say who else has answered, but not how."""
        return {
            "others_answered": list(own.untold),
            "discarder": own.discarder,
            "top_is_fresh": own.is_fresh,
            "buyers": list(own.buyers),
        }

    def read(self, view: Datum, state: Datum) -> Asking:
        """Only this seat's answer is known."""
        own = Asking(
            untold=state["others_answered"].some_seats(),
            discarder=state["discarder"].seat_or_none(),
            is_fresh=state["top_is_fresh"].flag(),
            buyers=tuple(map(Datum.seat, state["buyers"].many())),
        )
        if not view["claim_to"].is_null or view["phase"].value == Phase.CLAIM:
            to: Literal["go-out", "buy"] = view["claim_to"].one_of(("go-out", "buy"))
            own = own._replace(to=to, waiting_for=view["to_act"].some_seats())
        if answer := view["answer"].one_of((None, "claim", "decline")):
            own = _with_answer(own, view["seat"].seat(), claims=answer == "claim")
        return own

    def seen_by(self, state: State, seat: int | None) -> Asking:
        """Show who has answered, but only this seat's answer."""
        own = self.own(state)
        return own._replace(
            claimants=tuple(each for each in own.claimants if each == seat),
            decliners=tuple(each for each in own.decliners if each == seat),
            untold=tuple(sorted({*own.claimants, *own.decliners} - {seat})),
        )

    def guessed(self, state: State, deal: Callable[[int], Ids]) -> Asking:
        """Whoever can go out has claimed, and so have half of those who may buy."""
        own = self.own(state)
        for seat in own.untold:
            # The hand was dealt at random, so its sum is as good as a coin.
            is_keen = own.to == "go-out" or sum(state.hands[seat]) % 2 == 0
            own = _with_answer(own, seat, claims=is_keen and self._may_claim(state, seat))
        return own._replace(untold=())

    def _waiting_for(self, state: Readable) -> Ids:
        return self.own(state).waiting_for

    def _sealed(self, state: Readable) -> Ids:
        own = self.own(state)
        return tuple(sorted(own.claimants + own.decliners))

    def _forget_question(self, draft: Draft) -> None:
        """No discard was made, so the pile's top card is not for sale."""
        self.keep(draft, Asking(buyers=self.own(draft).buyers))

    def _note_discard(self, draft: Draft, card: int) -> None:
        self.keep(draft, Asking(discarder=draft.seat, is_fresh=True, buyers=self.own(draft).buyers))

    def _ask_to_go_out(self, draft: Draft) -> None:
        if draft.went_out is None:
            self._ask(draft, "go-out", but={draft.actor})

    def _ask_to_buy(self, draft: Draft) -> None:
        own = self.own(draft)
        if own.is_fresh and len(draft.stock) > self._claims.extra_cards:
            spent = {
                seat for seat in own.buyers if own.buyers.count(seat) == self._claims.most_buys
            }
            self._ask(draft, "buy", but={draft.seat, own.discarder, draft.went_out, *spent})

    def _ask(self, draft: Draft, to: Literal["go-out", "buy"], but: set[int | None]) -> None:
        seats = tuple(seat for seat in draft.seats if seat not in but)
        if seats and not self.hooks.check_pile(draft):
            self.keep(draft, self.own(draft)._replace(to=to, waiting_for=seats))
            id = "event.asked.buy" if to == "buy" else "event.asked.go-out"
            draft.tell(id, None, draft.pile[-1:], to=to, seats=seats)
            draft.ask(Phase.CLAIM)

    def _may_claim(self, state: State, seat: int) -> bool:
        if self.hooks.check_taker(state, seat):
            return False
        return self.own(state).to == "buy" or self.hooks.goes_out_with_top(state, seat)

    def _list(self, state: State, seat: int) -> list[Action]:
        return [CLAIM] if self._may_claim(state, seat) else []

    def _answer(self, draft: Draft, action: Action) -> None:
        own, seat = self.own(draft), draft.actor
        claims = action.kind is ActionKind.CLAIM
        if claims and (violation := self.hooks.check_taker(draft, seat)):
            raise IllegalActionError(violation)
        if claims and not self._may_claim(draft.to_state(), seat):
            raise self.rules.refusal("refusal.cannot-claim", draft.pile[-1:])
        own = _with_answer(own, seat, claims=claims)
        own = own._replace(waiting_for=less(own.waiting_for, seat))
        draft.tell("event.answered", seat)
        self._close_if_all_have_answered(draft, own)

    def _ask_without(self, draft: Draft) -> None:
        """The seat's answer is withdrawn. If it was about to draw, the question goes with it."""
        own, seat = self.own(draft), draft.actor
        if draft.seat == seat:
            draft.seat = seat_after(draft.seats, seat)
            if own.to == "buy":
                self.keep(draft, Asking(discarder=own.discarder, is_fresh=True, buyers=own.buyers))
                draft.phase = Phase.DRAW
                return
        own = own._replace(
            waiting_for=tuple(each for each in own.waiting_for if each != seat),
            claimants=tuple(each for each in own.claimants if each != seat),
            decliners=tuple(each for each in own.decliners if each != seat),
        )
        self._close_if_all_have_answered(draft, own)

    def _close_if_all_have_answered(self, draft: Draft, own: Asking) -> None:
        if own.waiting_for:
            self.keep(draft, own)
            return
        self.keep(
            draft, Asking(discarder=own.discarder, is_fresh=not own.claimants, buyers=own.buyers)
        )
        draft.phase = Phase.DRAW
        if own.to == "buy":
            self._sell(draft, own.claimants)
        else:
            self._hand_to_winner(draft, own.claimants)

    def _nearest(self, draft: Draft, claimants: Ids) -> int:
        return min(claimants, key=lambda seat: (seat - draft.seat) % self.rules.players)

    def _sell(self, draft: Draft, claimants: Ids) -> None:
        if claimants:
            buyer = self._nearest(draft, claimants)
            own = self.own(draft)
            self.keep(draft, own._replace(buyers=(*own.buyers, buyer)))
            cards = self.hooks.take(draft, buyer, 1)
            draft.tell("event.bought", buyer, cards, claimants=claimants)
            self.hooks.draw(draft, buyer, self._claims.extra_cards)
        self.hooks.drawing.resume(draft, self._ask_to_buy)

    def _hand_to_winner(self, draft: Draft, claimants: Ids) -> None:
        if not claimants:
            self.hooks.ending_turn.resume(draft, self._ask_to_go_out)
            return
        draft.seat, draft.phase = self._nearest(draft, claimants), Phase.KNOCK
        cards = self.hooks.take(draft, draft.seat, 1)
        draft.tell("event.claimed", draft.seat, cards, claimants=claimants)
        self.hooks.having_drawn.run(draft)


def _with_answer(asking: Asking, seat: int, *, claims: bool) -> Asking:
    if claims:
        return asking._replace(claimants=tuple(sorted((*asking.claimants, seat))))
    return asking._replace(decliners=tuple(sorted((*asking.decliners, seat))))
