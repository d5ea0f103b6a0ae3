"""What the fields of an observation should hold, worked out from a view's public attributes."""

from collections import Counter

import numpy as np


def check_fields(env, agent):
    """Return the names of the fields that were checked."""
    array = env.observe(agent)["observation"]
    expected = expected_fields(env, env.view(agent))
    for name in expected.keys() & env.layout.keys():
        found = env.layout[name].of(array)
        places = {tuple(place.tolist()): found[tuple(place)] for place in np.argwhere(found)}
        wanted = {place: np.float32(value) for place, value in expected[name].items() if value}
        assert places == wanted, name
    return expected.keys() & env.layout.keys()


def expected_fields(env, view):
    """Return each field as a mapping from a place in it to the number there."""
    seats, sides = len(view.hand_sizes), len(view.sides)

    def place(card):
        return env.layout["hand"].labels.index(str(card))

    def cards(some):
        return Counter((place(card),) for card in some if card)

    def ahead(seat, count=seats):
        return (seat - view.seat) % count

    def numbers(values):
        return {(ahead(at, len(values)),): value for at, value in enumerate(values)}

    def rows(held):
        return Counter((ahead(seat), place(card)) for seat, own in enumerate(held) for card in own)

    melds = [
        (ahead(at, len(view.melds)), row, meld)
        for at, table in enumerate(view.melds if view.table_of else ())
        for row, meld in enumerate(table)
    ]
    winners = [result.winner for result in view.results if result.winner is not None]
    return {
        **{name: cards(getattr(view, name)) for name in ("hand", "pile")},
        **{name: rows(getattr(view, name)) for name in ("known", "bonus_cards")},
        **{
            name: cards([getattr(view, name)])
            for name in ("centre", "cut", "upcard", "taken", "passed")
        },
        **{
            name: {(0,): getattr(view, name)}
            for name in ("stock_size", "pile_size", "turns", "declines", "round")
        },
        **{
            name: numbers(getattr(view, name))
            for name in (
                *("hand_sizes", "had_pot", "has_opened", "pile_frozen"),
                *("buys", "openings", "reentries"),
            )
        },
        "deck": cards(view.rules.deck.cards),
        "wilds": cards({card for card in view.rules.deck.cards if view.rules.is_wild(card)}),
        "pile_top": cards(view.pile[-1:]),
        "pile_depths": {(place(card),): view.pile[::-1].index(card) + 1 for card in view.pile},
        "pots": {(0,): len(view.pot_sizes)},
        "phase": {(env.layout["phase"].labels.index(view.phase),): 1},
        "seats_in": {(ahead(seat),): 1 for seat in view.seats_in},
        "totals": numbers([np.clip(total / env.point_unit, -100, 100) for total in view.totals]),
        "rounds_won": Counter((ahead(side, sides),) for side in winners),
        "melds": Counter((at, row, place(card)) for at, row, meld in melds for card in meld.cards),
        "meld_owners": {(row, ahead(seat)): 1 for row, seat in enumerate(view.meld_owners)},
    }
