"""What a seat can work out from its own events, with no help from the engine's memory."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rummykit.cards import Ids
from rummykit.play import Event, EventCode, Game
from rummykit.play.game import moment_of


def name_of(seat: int | None) -> str:
    """Return what a failure calls a seat."""
    return "a spectator" if seat is None else f"seat {seat}"


def _still_true(events: Sequence[Event]) -> list[Event]:
    undone = {number for event in events for number in event.params.get("undone", ())}
    return [event for event in events if event.number not in undone]


class FaceDown(NamedTuple):
    """A card of the stock: known, or one of a reshuffle's, or neither."""

    card: int | None = None
    lot: int | None = None


class Lot:
    """The cards of one reshuffle, less those that the witness drew itself."""

    def __init__(self, cards: Iterable[int]) -> None:
        self.cards = Counter(cards)
        self.draws: Counter[int] = Counter()
        """How many of them each other seat drew."""
        self.shown: dict[int, Counter[int]] = {}
        """The cards that each such seat has shown since, and was not known to hold."""


class Witness:
    """Follows one match as one seat sees it, or a spectator. It knows of the current round."""

    def __init__(self, game: Game, seat: int | None) -> None:
        self.seat, self._players = seat, game.players
        self._next_event = 0
        self._start_round(game, 0)

    def _start_round(self, game: Game, stock_size: int) -> None:
        rules = moment_of(game).round.model.rules
        self._index, self._facts = rules.index, rules.facts
        self.hands: list[Counter[int]] = [Counter() for _ in range(self._players)]
        """The cards sure to be in each hand."""
        self.pile: list[int] = []
        self.stock = [FaceDown()] * stock_size
        """Its top card is last, as the pile's is."""
        self.lots: list[Lot] = []
        self.answered: list[int] = []
        """The seats that have answered the latest question."""
        self._passes: dict[int, list[int]] = {}
        self._centre_tables: list[Counter[int]] = [Counter() for _ in range(self._players)]

    def catch_up(self, game: Game) -> tuple[Event, ...]:
        """Take in the events since the last call, and return them."""
        events = game.events(self.seat, since=self._next_event)
        self._next_event += len(events)
        if any(event.code is EventCode.TOOK_BACK for event in events):
            self._see_all(game, _still_true(game.events(self.seat)))
        else:
            self._see_all(game, events)
        return events

    def _see_all(self, game: Game, events: Sequence[Event]) -> None:
        starts = [at for at, event in enumerate(events) if event.code is EventCode.ROUND_STARTED]
        if starts:
            # No event tells how many cards the deal left, but everyone sees that.
            dealt = moment_of(game).round.dealt
            assert dealt
            self._start_round(game, len(dealt.stock))
        for event in events[max(starts, default=0) :]:
            cards = self._index.read(event.cards)
            if event.seat is None:
                self._see_dealer(event, cards)
            else:
                self._see_player(event, event.seat, cards)
                if event.code is EventCode.KNOCKED:
                    self._see_hand(event.seat, moment_of(game).state.hands[event.seat])

    def _see_dealer(self, event: Event, cards: list[int]) -> None:
        match event.code:
            case EventCode.ROUND_STARTED if self.seat is not None:
                self.hands[self.seat].update(cards)
            case EventCode.RECEIVED if self.seat in self._passes:
                self._exchange(cards)
            case EventCode.TURNED_UP if self.pile:
                self.stock.pop()  # It covers the upcard, which the deal had taken off the stock.
                self.pile += cards
            case EventCode.TURNED_UP | EventCode.DIED:
                self.pile += cards
            case EventCode.RESTOCKED if event.params["source"] == "pile":
                self._refill()
            case EventCode.RESTOCKED if self._facts.pots:
                self.stock[:0] = [FaceDown()] * self._facts.pots.cards
            case EventCode.ASKED:
                self.answered = []

    def _see_player(self, event: Event, seat: int, cards: list[int]) -> None:
        match event.code:
            case EventCode.PASSED:
                self._passes[seat] = cards
            case EventCode.TURNED_UP:
                self.stock.pop()
            case EventCode.DREW:
                self._draw(seat, cards)
            case EventCode.TOOK | EventCode.BOUGHT | EventCode.CLAIMED:
                for _ in range(event.params.get("count", 1)):
                    self.hands[seat][self.pile.pop()] += 1
            case EventCode.TOOK_POT if seat == self.seat:
                self.hands[seat].update(cards)
            case EventCode.MELDED | EventCode.ADDED | EventCode.LAID_OUT | EventCode.REARRANGED:
                self._show(seat, cards)
                self.hands[seat].update(self._index.read(event.params.get("freed", ())))
            case EventCode.TOOK_CENTRE:
                table = Counter(self._index.read_pinned(" ".join(event.params["melds"]))[0])
                self._show(seat, (table - self._centre_tables[seat] - Counter(cards)).elements())
                self._centre_tables[seat] = table
            case EventCode.DISCARDED | EventCode.KNOCKED:
                self._show(seat, cards)
                if not self._facts.has_centre_card:
                    self.pile += cards
            case EventCode.ANSWERED:
                self.answered.append(seat)
            case EventCode.RESIGNED:
                self._passes.pop(seat, None)
                self.answered = [other for other in self.answered if other != seat]

    def _see_hand(self, seat: int, hand: Ids) -> None:
        """A knocker's hand lies face up while the others have a last turn."""
        self._show(seat, hand)
        self.hands[seat] = Counter(hand)

    def _exchange(self, received: list[int]) -> None:
        assert self.seat is not None
        seats, passed = sorted(self._passes), self._passes[self.seat]
        taker = seats[(seats.index(self.seat) + 1) % len(seats)]
        self._show(self.seat, passed)
        self.hands[self.seat].update(received)
        self.hands[taker].update(passed)

    def _refill(self) -> None:
        """The pile goes under what is left of the stock."""
        cards, self.pile = self.pile[:-1], self.pile[-1:]
        if self._facts.stock and self._facts.stock.refill == "shuffle":
            self.stock[:0] = [FaceDown(lot=len(self.lots))] * len(cards)
            self.lots.append(Lot(cards))
        else:
            self.stock[:0] = [FaceDown(card) for card in reversed(cards)]

    def _draw(self, seat: int, cards: list[int]) -> None:
        top = self.stock.pop()
        if seat == self.seat:
            self.hands[seat].update(cards)
            if top.lot is not None:
                self.lots[top.lot].cards -= Counter(cards)
        elif top.card is not None:
            self.hands[seat][top.card] += 1
        elif top.lot is not None:
            self.lots[top.lot].draws[seat] += 1
            self.lots[top.lot].shown.setdefault(seat, Counter())

    def _show(self, seat: int, cards: Iterable[int]) -> None:
        for card in cards:
            if self.hands[seat][card]:
                self.hands[seat][card] -= 1
                continue
            for lot in self.lots:
                if seat in lot.shown:
                    lot.shown[seat][card] += 1
