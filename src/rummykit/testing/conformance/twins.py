"""A twin of a game: the same to one seat, and different in all that is hidden from it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random
from typing import Literal, NamedTuple

from rummykit.cards import Ids
from rummykit.play import Action, ActionKind, Event, EventCode, Game, Phase
from rummykit.play.blocks.claims import Asking
from rummykit.play.blocks.memory import Memory
from rummykit.play.blocks.passing import Passes
from rummykit.play.blocks.pots import PotsLeft
from rummykit.play.game import moment_of
from rummykit.play.round.lots import Mark
from rummykit.play.round.state import State, less, seat_after
from rummykit.play.turns.moment import Moment
from rummykit.testing.conformance.failures import ConformanceError
from rummykit.testing.conformance.witness import Witness, name_of


def restarted(game: Game, state: State, seed: int) -> Game:
    """Return a game with no history, whose first events announce the hands as they now are."""
    moment = moment_of(game)
    shuffler = moment.round.shuffler._replace(seed=seed)
    happenings = tuple(moment.round.model.announce(state, shuffler).happenings)
    current = moment.round._replace(shuffler=shuffler, dealt=None, first_happenings=happenings)
    return Game(Moment(moment.setup._replace(seed=seed), current, state))


class _Place(NamedTuple):
    """A hidden card. It may change places with the others of its reshuffle, or of none."""

    area: Literal["hand", "pot", "stock"]
    number: int
    lot: int | None
    card: int


class Twins:
    """Pins the cards whose place a witness knows, and shuffles all the rest."""

    def __init__(self, game: Game, witness: Witness, rng: Random) -> None:
        self._game, self._witness, self._rng = game, witness, rng
        self._seat, self._state = witness.seat, moment_of(game).state
        self._in_hands = [+cards for cards in witness.hands]
        self._in_stock: set[int] = set()
        self._pot_seen: list[int] = []
        self._passers = {witness.seat}
        self._shows_answers = False
        for holder, hand in enumerate(self._state.hands):
            if not self._in_hands[holder] <= Counter(hand):
                detail = (
                    f"{name_of(self._seat)} is told of a card that seat {holder} does not hold."
                )
                raise ConformanceError("sample-fits-view", detail)

    def before(self, actor: int, action: Action, events: tuple[Event, ...]) -> Game:
        """Return a twin that also leaves in place what a move with these events shows the seat."""
        state, read = self._state, moment_of(self._game).round.model.rules.read
        if state.phase is not Phase.PASS or seat_after(state.seats, actor) == self._seat:
            groups = [group for step in action.steps for group in (step.cards, *step.melds)]
            named = [card for group in groups for card in read(group)[0]]
            self._in_hands[actor] |= Counter(named) & Counter(state.hands[actor])
        # A knock shows the hand, and a condition on opening may go by it.
        conditions = moment_of(self._game).round.model.rules.play.conditions
        if action.kind is ActionKind.KNOCK or any(each.on == "opening" for each in conditions):
            self._in_hands[actor] = Counter(state.hands[actor])
        if state.phase is Phase.PASS:
            seats = less(state.seats, actor) if action.kind is ActionKind.RESIGN else state.seats
            for giver, card in enumerate(state.slice_of(Passes).cards):
                if card is not None and seat_after(seats, giver) == self._seat:
                    self._in_hands[giver] |= Counter([card])
                    self._passers.add(giver)
        top = len(state.stock)
        for event in events:
            if event.code in (EventCode.DREW, EventCode.TURNED_UP):
                top -= 1
                if event.code is EventCode.TURNED_UP or event.seat == self._seat:
                    self._in_stock.add(top)
            elif event.code is EventCode.TOOK_POT and event.seat == self._seat:
                self._pot_seen = sorted(read(event.cards)[0])
        self._shows_answers = self._game.to_act == (actor,)
        return self.now()

    def now(self) -> Game:
        """Return a twin with other hidden cards, other secret choices and another seed."""
        state, places = self._state, self._shuffled(list(self._hidden_places()))
        dealt: dict[tuple[str, int], Ids] = defaultdict(tuple)
        for place in places:
            dealt[place.area, place.number] += (place.card,)
        hands = [dealt["hand", holder] for holder in range(len(state.hands))]
        pots = state.slice_of(PotsLeft)
        pots_dealt = tuple(dealt.get(("pot", at), pot) for at, pot in enumerate(pots.pots))
        changed = {
            PotsLeft: pots._replace(pots=pots_dealt),
            Passes: self._passes(hands),
            Memory: self._memory(places),
            Asking: self._answers(),
        }
        twin = state._replace(
            hands=tuple(
                tuple(sorted((*pinned.elements(), *new)))
                for pinned, new in zip(self._in_hands, hands, strict=True)
            ),
            stock=tuple(dealt.get(("stock", at), [card])[0] for at, card in enumerate(state.stock)),
            slices=tuple(changed.get(type(each), each) for each in state.slices),
        )
        return restarted(self._game, twin, self._rng.getrandbits(32))

    def _hidden_places(self) -> Iterator[_Place]:
        state = self._state
        for holder, hand in enumerate(state.hands):
            hidden = Counter(hand) - self._in_hands[holder]
            for lot, card in self._drawn_by(holder):
                if hidden[card]:
                    hidden[card] -= 1
                    yield _Place("hand", holder, lot, card)
            for card in hidden.elements():
                yield _Place("hand", holder, None, card)
        for at, pot in enumerate(state.slice_of(PotsLeft).pots):
            if sorted(pot) != self._pot_seen:
                yield from (_Place("pot", at, None, card) for card in pot)
        for at, face_down in enumerate(self._witness.stock):
            if face_down.card is None and at not in self._in_stock:
                yield _Place("stock", at, face_down.lot, state.stock[at])

    def _drawn_by(self, holder: int) -> tuple[Mark, ...]:
        drawn = self._state.slice_of(Memory).drawn
        return drawn[holder] if drawn else ()

    def _shuffled(self, places: list[_Place]) -> list[_Place]:
        """A bonus card stays where it is, since everyone sees when one reaches a hand."""
        never_held = moment_of(self._game).round.model.hooks.never_held
        by_lot: dict[int | None, list[int]] = defaultdict(list)
        for place in places:
            if place.card not in never_held:
                by_lot[place.lot].append(place.card)
        for cards in by_lot.values():
            self._rng.shuffle(cards)
        return [
            place if place.card in never_held else place._replace(card=by_lot[place.lot].pop())
            for place in places
        ]

    def _passes(self, dealt: list[Ids]) -> Passes:
        """Make the card that another seat passed one of those now dealt to its holder."""
        passes = self._state.slice_of(Passes)
        cards = list(passes.cards)
        for giver, card in enumerate(cards):
            holder = passes.takers[giver] if passes.is_over else giver
            if card is not None and giver not in self._passers and dealt[holder]:
                cards[giver] = dealt[holder][0]
        return passes._replace(cards=tuple(cards))

    def _memory(self, places: list[_Place]) -> Memory:
        """Have the other seats remember drawing the reshuffled cards that they now hold."""
        memory = self._state.slice_of(Memory)
        drawn = [marks if at == self._seat else () for at, marks in enumerate(memory.drawn)]
        for area, holder, lot, card in places:
            if area == "hand" and lot is not None:
                drawn[holder] += (Mark(lot, card),)
        return memory._replace(drawn=tuple(drawn))

    def _answers(self) -> Asking:
        """Reverse the answers of the other seats, unless the last answer is about to show them."""
        asking = self._state.slice_of(Asking)
        if asking.to is None or self._shows_answers:
            return asking
        others = set(self._witness.answered) - {self._seat}
        return asking._replace(
            claimants=tuple(sorted(others ^ set(asking.claimants))),
            decliners=tuple(sorted(others ^ set(asking.decliners))),
        )
