"""The round as the player sees it. The hand comes last, so a short terminal always shows it."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rich.text import Text

import rummykit as rk
from rummykit.cli.terminal import payment
from rummykit.cli.terminal.host import SEAT
from rummykit.cli.terminal.news import News
from rummykit.cli.terminal.painting import KEY, QUIET, Painter
from rummykit.cli.terminal.preview import Preview, sorted_hand
from rummykit.cli.terminal.tables import face_up, side_names
from rummykit.definition import compiled_of
from rummykit.render.names import progress, wild_cards
from rummykit.text import Message

_DISCARDS_SHOWN = 10
_HEADS = (
    Message("terminal.column.seat"),
    Message("terminal.column.score"),
    Message("terminal.column.cards"),
    Message("terminal.column.rejoins"),
)


def title(rules: rk.Variant, *facts: Message) -> Message:
    """Head a page with the game's name, some facts, and the unit if it is not plain points."""
    if rules.scoring.unit != rk.Scoring().unit:
        facts += (Message("terminal.title.unit", unit=rules.scoring.unit),)
    return Message("terminal.title", name=rules.name, facts=facts)


class Screen:
    """Draws one view, with the cards where any waiting steps would put them."""

    def __init__(self, view: rk.View, cards: Preview, news: News, painter: Painter) -> None:
        assert view.rules.play
        self._view, self._play, self._painter = view, view.rules.play, painter
        self._facts = compiled_of(view.rules).facts
        self._cards, self._news = cards, news

    def blocks(self) -> list[list[Text]]:
        """Return the groups of lines, from the top down. Between rounds there are no cards."""
        if self._view.phase is rk.Phase.REJOIN:
            return [list(self._seats())]
        tables = face_up(self._view, self._cards.melds, self._painter)
        parts = (self._seats(), tables, self._middle(), self._hand())
        return [block for part in parts if (block := list(part))]

    def _seats(self) -> Iterator[Text]:
        view, painter, told = self._view, self._painter, self._news.by_seat()
        yield from painter.heading(title(view.rules, *progress(self._view)))
        head = self._columns(*_HEADS)
        yield from painter.prose(
            self._painter.label(Message("terminal.column.last-turn"), QUIET), head
        )
        for seat in range(len(view.hand_sizes)):
            yield from painter.prose(told.get(seat, ""), self._seat(seat))
        if happened := self._news.by_no_seat():
            yield from painter.prose(painter.paint(happened))

    def _seat(self, seat: int) -> Text:
        view = self._view
        side = next(side for side, seats in enumerate(view.sides) if seat in seats)
        who = f"{seat:>2}"
        if side == view.side:
            id = "terminal.seat.you" if seat == SEAT else "terminal.seat.partner"
            who += f" {self._painter.words(Message(id))}"
        held: object = (
            view.hand_sizes[seat] if seat in view.seats_in else Message("terminal.seat.out")
        )
        if view.phase is rk.Phase.REJOIN:
            held = ""
        columns = self._columns(who, view.totals[side], held, view.reentries[side])
        return Text(columns, "bold" if seat == SEAT else "")

    def _columns(self, seat: object, score: object, cards: object, rejoins: object) -> str:
        words = self._painter.words
        for_seat, for_score, for_cards, for_rejoins = (len(words(head)) for head in _HEADS)
        for_seat = max(for_seat, len(words(Message("terminal.seat.partner"))) + 3)
        for_cards = max(for_cards, len(words(Message("terminal.seat.out"))))
        columns = f"{words(seat):<{for_seat}} {words(score):>{max(for_score, 6)}} "
        columns += f"{words(cards):>{for_cards}}  "
        if self._play.match.reentries:
            columns += f"{words(rejoins):>{for_rejoins}}  "
        return columns

    def _middle(self) -> Iterator[Text]:
        view = self._view
        stock = [Text(str(view.stock_size)), *self._reminders()]
        yield from self._row(Message("terminal.stock"), stock, gap=3)
        if self._facts.has_centre_card:
            yield from self._centre()
        elif self._facts.drawing:
            yield from self._row(Message("terminal.pile"), self._pile())
        if self._facts.winning_hand_pays:
            pays = payment.pay_cards(view.rules)
            yield from self._painter.prose(pays, self._painter.margin(Message("terminal.pays")))

    def _centre(self) -> Iterator[Text]:
        view = self._view
        if view.pile_size:
            dead = Message("terminal.dead.count", count=view.pile_size)
            yield from self._row(Message("terminal.dead"), [self._painter.label(dead)])
        if view.centre:
            yield from self._row(Message("terminal.centre"), [self._painter.paint(view.centre)])

    def _pile(self) -> Iterator[Text]:
        view, paint, drawing = self._view, self._painter.paint, self._facts.drawing
        cards = view.pile
        if cards and drawing and drawing.pile == "spread":
            if self._cards.taken == len(cards):
                yield self._painter.label(Message("terminal.pile.empty"), QUIET)
            for depth, card in enumerate(reversed(cards), 1):
                if depth > self._cards.taken:
                    yield Text.assemble((f"{depth}:", KEY), paint(card))
        else:
            yield paint(self._stacked_pile(), QUIET)
        assert view.side is not None
        if cards and all(view.pile_frozen):
            yield self._painter.label(Message("terminal.pile.frozen"), "bold")
        elif cards and view.pile_frozen[view.side]:
            yield self._painter.label(Message("terminal.pile.frozen-for-you"), "bold")

    def _stacked_pile(self) -> Message | rk.Card:
        view = self._view
        if not view.pile:
            return Message("terminal.pile.empty")
        top, *under = reversed(view.pile)
        shown = under if self._facts.takes_whole_pile else under[:_DISCARDS_SHOWN]
        hidden = view.pile_size - 1 - len(shown)
        if shown and hidden:
            return Message("terminal.pile.partly-shown", top=top, cards=shown, hidden=hidden)
        if shown:
            return Message("terminal.pile.shown", top=top, cards=shown)
        return Message("terminal.pile.hidden", top=top, hidden=hidden) if hidden else top

    def _reminders(self) -> Iterator[Text]:
        def reminder(name: Message, value: object) -> Text:
            return Text.assemble(self._painter.label([name, ""], QUIET), self._painter.paint(value))

        if self._facts.pots:
            yield reminder(Message("terminal.pots"), _pots(self._view))
        if wilds := _wilds(self._view.rules):
            yield reminder(Message("terminal.wild"), wilds)
        if self._play.deal.cut_suit and self._view.cut:
            yield reminder(Message("terminal.cut"), self._view.cut)
        if (limit := self._facts.requirement.most_deadwood) is not None:
            yield reminder(Message("terminal.knock-limit"), limit)

    def _hand(self) -> Iterator[Text]:
        view, painter = self._view, self._painter
        best = sorted_hand(view.rules, self._cards.hand)
        loose = groupby(view.rules.deck.sort(best.deadwood), lambda card: card.suit)
        groups = [*map(painter.meld, best.melds), *(painter.paint(list(c)) for _, c in loose)]
        gained = self._news.just_gained()
        if len(gained) <= (self._facts.drawing.cards if self._facts.drawing else 1):
            for card in gained:
                _underline(painter.paint(card).plain, groups)
        if self._facts.requirement.most_deadwood is not None or view.went_out is not None:
            deadwood = Message("terminal.hand.deadwood", points=view.rules.value(best.deadwood))
            groups.append(self._painter.label(deadwood, QUIET))
        elif self._facts.call:
            counted = self._cards.hand if self._facts.has_table else best.deadwood
            count = Message("terminal.hand.count", points=view.rules.value(counted))
            groups.append(self._painter.label(count, QUIET))
        empty = self._painter.label(Message("terminal.hand.empty"), QUIET)
        yield from self._row(Message("terminal.hand"), groups or [empty])
        if self._facts.winning_hand_pays:
            yield from painter.prose(
                payment.worth(view, best), self._painter.margin(Message("terminal.worth"))
            )

    def _row(self, name: Message, pieces: Iterable[Text], gap: int = 2) -> list[Text]:
        return self._painter.row(self._painter.margin(name), pieces, gap)


def _wilds(rules: rk.Variant) -> Message | None:
    """Name a rank that is wild in every suit, and then the other wilds one by one."""
    rank = None if rules.melds.wilds.suits else rules.melds.wilds.rank
    wilds: list[Message | rk.Card] = [Message("terminal.wild.rank", rank=rank)] if rank else []
    wilds += [card for card in wild_cards(rules) if card.rank != rank]
    if rules.deck.jokers:
        wilds.append(rk.JOKER)
    return Message("terminal.wild.all", wilds=wilds) if wilds else None


def _pots(view: rk.View) -> Message:
    """Say how many are left and, apart from that, which sides have had theirs."""
    takers = side_names(view, view.had_pot)
    if not takers:
        return Message("terminal.pots.left", count=len(view.pot_sizes))
    return Message("terminal.pots.taken", count=len(view.pot_sizes), takers=takers)


def _underline(card: str, groups: list[Text]) -> None:
    """Mark the last copy of a card, which is a loose one if any is."""
    for group in reversed(groups):
        for span in group.spans:
            if group.plain[span.start : span.end] == card and group.plain[span.start - 1] != "=":
                group.stylize("underline", span.start, span.end)
                return
