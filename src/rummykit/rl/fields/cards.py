"""The fields that say where the cards are, but for those in melds."""

from collections.abc import Iterator

from rummykit.play.blocks.bonus_cards import LaidOut
from rummykit.play.blocks.centre import Centre
from rummykit.play.blocks.cut import CutCard
from rummykit.play.blocks.throw_back import Taken
from rummykit.play.blocks.upcard import Upcard
from rummykit.play.turns.sight import known_to
from rummykit.play.view import pile_in
from rummykit.rl.extent import Extent
from rummykit.rl.fields.sight import Sight, Writer
from rummykit.rl.layout import Layout, Numbers, count, put


def card_fields(layout: Layout, extent: Extent) -> Iterator[Writer]:
    """Add the fields of the hands, the stock, the pile, and what else a game lays out."""

    def single(
        name: str, description: str, kind: type[Centre | CutCard | Upcard | Taken]
    ) -> Writer:
        start = layout.add(name, description, labels=extent.card_names)

        def write(out: Numbers, sight: Sight) -> None:
            card = sight.state.slice_of(kind).card
            if card is not None:
                out[start + sight.place[card]] = 1

        return write

    yield _hands(layout, extent)
    if not all(facts.one_move for facts in extent.facts):
        yield _pile(layout, extent)
    if any(facts.drawing and facts.drawing.freeze for facts in extent.facts):
        yield _frozen(layout, extent)
    if any(facts.has_centre_card for facts in extent.facts):
        yield single("centre", "The centre card on offer", Centre)
    if any(play.deal.cuts for play in extent.plays):
        yield single("cut", "The card that was cut", CutCard)
    if any(facts.has_upcard for facts in extent.facts):
        yield single("upcard", "The card that started the pile", Upcard)
    if any(facts.drawing for facts in extent.facts):
        yield single("taken", "The single card taken from the pile this turn", Taken)
    if any(play.deal.passing for play in extent.plays):
        yield _passed(layout, extent)
    if any(facts.bonus_cards for facts in extent.facts):
        yield _bonus_cards(layout, extent)
    if any(facts.pots for facts in extent.facts):
        yield _pots(layout, extent)


def _hands(layout: Layout, extent: Extent) -> Writer:
    cards, seats, copies = extent.card_names, extent.players, extent.most_copies
    hand = layout.add("hand", "The copies of each card held", labels=cards, high=copies)
    description = "The cards seen going into each hand, and not seen leaving it"
    known = layout.add("known", description, seats, labels=cards, high=copies)
    most = extent.most_cards
    sizes = layout.add("hand_sizes", "How many cards each seat holds", seats, high=most)
    stock = layout.add("stock_size", "How many cards the stock has", high=most)

    def write(out: Numbers, sight: Sight) -> None:
        state, place = sight.state, sight.place
        for card in state.hands[sight.seat]:
            out[hand + place[card]] += 1.0
        for seat, seen in enumerate(known_to(state, sight.seat)):
            ahead = sight.ahead[seat]
            out[sizes + ahead] = len(state.hands[seat])
            row = known + ahead * len(cards)
            for card in seen:
                out[row + place[card]] += 1.0
        out[stock] = len(state.stock)

    return write


def _pile(layout: Layout, extent: Extent) -> Writer:
    cards, copies, most = extent.card_names, extent.most_copies, extent.most_cards
    description = "The copies of each card on show in the pile"
    pile = layout.add("pile", description, labels=cards, high=copies)
    top = layout.add("pile_top", "The pile's top card", labels=cards)
    description = "How deep each card's highest copy lies: 1 on top, 0 if not on show"
    depths = layout.add("pile_depths", description, labels=cards, high=most)
    size = layout.add("pile_size", "How many cards the pile has, buried ones too", high=most)

    def write(out: Numbers, sight: Sight) -> None:
        shown, place = pile_in(sight.view), sight.place
        depth = float(len(shown))
        for card in shown:
            out[pile + place[card]] += 1.0
            out[depths + place[card]] = depth
            depth -= 1.0
        if shown:
            out[top + place[shown[-1]]] = 1.0
        out[size] = len(sight.state.pile)

    return write


def _frozen(layout: Layout, extent: Extent) -> Writer:
    frozen = layout.add("pile_frozen", "The sides for which the pile is frozen", extent.sides)
    return lambda out, sight: put(out, frozen, sight.own_first(sight.view.pile_frozen))


def _passed(layout: Layout, extent: Extent) -> Writer:
    passed = layout.add("passed", "The card that the observer passed", labels=extent.card_names)

    def write(out: Numbers, sight: Sight) -> None:
        if card := sight.view.passed:
            count(out, passed, extent.places([card]))

    return write


def _bonus_cards(layout: Layout, extent: Extent) -> Writer:
    cards, seats, copies = extent.card_names, extent.players, extent.most_copies
    description = "The bonus cards that each seat has laid out"
    bonus = layout.add("bonus_cards", description, seats, labels=cards, high=copies)

    def write(out: Numbers, sight: Sight) -> None:
        for seat, laid in enumerate(sight.state.slice_of(LaidOut).cards):
            row = bonus + sight.ahead[seat] * len(cards)
            count(out, row, [sight.place[card] for card in laid])

    return write


def _pots(layout: Layout, extent: Extent) -> Writer:
    left = layout.add("pots", "How many pots are left", high=extent.most_cards)
    had_pot = layout.add("had_pot", "The sides that have taken a pot", extent.sides)

    def write(out: Numbers, sight: Sight) -> None:
        out[left] = len(sight.view.pot_sizes)
        put(out, had_pot, sight.own_first(sight.view.had_pot))

    return write
