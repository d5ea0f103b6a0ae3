"""The ends of a turn that listed moves reach are exactly the legal ones, by brute force."""

from collections import Counter
from functools import cache, partial
from itertools import combinations, product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import rummykit as rk

RANKS = ["A", "2", "3", "4", "5", "6"]
DECK = rk.Deck(ranks=RANKS, suits=rk.Deck.french().suits[1:], packs=2, jokers=2)
POT = "6D 6D"


def small_buraco(pile, *, shapes=None, by_meld=True, wild_discard=True, **wilds):
    going_out = rk.EmptyHand(
        pots=rk.Pots(cards=2),
        needs=[rk.Need(least=5, clean=True)],
        by_meld=by_meld,
        wild_discard=wild_discard,
    )
    shapes = shapes or [rk.Run(ace="both"), rk.Set()]
    return rk.Variant(
        name="small",
        deck=DECK,
        melds=rk.MeldRules(shapes=shapes, wilds=rk.Wilds(**{"rank": "2", "most": 1, **wilds})),
        play=rk.DrawDiscard(
            players=rk.Players(counts=[2]),
            deal=rk.Deal(cards=4),
            drawing=rk.Drawing(pile=pile),
            going_out=going_out,
        ),
    )


VARIANTS = {
    "closed": small_buraco("closed"),
    "open": small_buraco("open"),
    "discard only": small_buraco("open", by_meld=False, wild_discard=False, end="low"),
    "2 stays home": small_buraco("closed", turn_wild_again=False),
    "one real ace": small_buraco("closed", shapes=[rk.Run(ace="either")]),
    "outnumbered": small_buraco("closed", most=None, outnumbered=True),
    "wilds return": small_buraco("closed", displaced="returns"),
    "many wilds": small_buraco("closed", most=None, rank=None),
    "wrap": small_buraco("closed", shapes=[rk.Run(ace="wrap"), rk.Set(suit_count=2)]),
}


def subsets(cards):
    return {c for size in range(1, len(cards) + 1) for c in combinations(sorted(cards), size)}


def minus(cards, removed):
    return tuple(sorted((Counter(cards) - Counter(removed)).elements()))


def pinnings(variant, cards):
    places = ["", *(f"={rank}{suit}" for rank in RANKS for suit in ("H", "S", ""))]
    choices = [[c + pin for pin in places] if variant.is_wild(c) else [c] for c in cards]
    return product(*choices)


@cache
def results_of(variant, base, cards):
    judge = (
        partial(variant.check_addition, variant.parse_meld(base)) if base else variant.check_meld
    )
    verdicts = map(judge, pinnings(variant, cards)) if judge(cards) else ()
    return {(str(verdict.meld), tuple(map(str, verdict.freed))) for verdict in verdicts if verdict}


def plays(variant, hand, table):
    """Yield every meld and addition, with any pins: its cards, those freed, the new table."""
    for cards in subsets(hand):
        for at, base in enumerate([*table, None]):
            for meld, freed in results_of(variant, base, cards):
                yield cards, freed, tuple(sorted([*table[:at], *table[at + 1 :], meld]))


def legal_endings(variant, hand, table, barred, pot_is_due, seen):
    """Follow the rules of Buraco's turn, knowing nothing of the engine."""
    if (hand, table, barred) in seen:
        return
    seen.add((hand, table, barred))
    rules = variant.play.going_out
    has_canasta = any(len(meld.split()) >= 5 and "=" not in meld for meld in table)
    if not hand and (pot_is_due or (has_canasta and rules.by_meld)):
        yield table, None
    for card in set(hand) - {barred}:
        closes = has_canasta and (rules.wild_discard or not variant.is_wild(card))
        if len(hand) > 1 or pot_is_due or closes:
            yield table, card
    for cards, freed, after in plays(variant, hand, table):
        yield from legal_endings(
            variant, minus(hand + freed, cards), after, barred, pot_is_due, seen
        )


def table_of(game):
    melds = game.results[0].melds if game.results else game.view().melds
    return tuple(sorted(map(str, melds[0])))


def listed_endings(game, seen):
    actions = game.legal_actions(0)
    assert actions, "a dead end"
    for action in actions:
        if action.kind == "draw":
            continue
        after = game.play(0, str(action))
        if action.kind == "discard":
            yield table_of(after), str(action.cards[0])
        elif after.results or after.view().had_pot != game.view().had_pot:
            yield table_of(after), None
        elif (key := (table_of(after), after.view(0).hand)) not in seen:
            seen.add(key)
            yield from listed_endings(after, seen)


CARDS = st.sampled_from([*(rank + "H" for rank in RANKS * 3), "2S", "4S", "4S", "3S", "JK", "JK"])


@pytest.mark.parametrize("name", VARIANTS)
@settings(max_examples=20)
@given(data=st.data(), pot_is_due=st.booleans())
def test_listed_moves_reach_exactly_the_legal_ends_of_a_turn(name, data, pot_is_due):
    variant = VARIANTS[name]
    start = data.draw(st.integers(0, 3))
    laid = [rank + "H" for rank in RANKS[start : start + data.draw(st.integers(3, 4))]]
    laid[data.draw(st.integers(0, 2))] = data.draw(st.sampled_from(["JK", "2H", "2S", *laid]))
    readings = variant.readings(laid) or variant.readings("3H 4H 5H")
    table = (str(data.draw(st.sampled_from(readings))),)
    hand = data.draw(st.lists(CARDS, min_size=1, max_size=4))
    pile = data.draw(st.lists(CARDS, min_size=1, max_size=2 if len(hand) < 4 else 1))
    everything = Counter([*hand, *pile, *map(str, variant.parse_meld(table[0]))])
    assume(max(everything.values()) <= 2 and sum(map(variant.is_wild, hand + pile)) <= 2)
    game = rk.Game.from_position(
        variant,
        hands=[hand, "5D"],
        stock="AD 3D",
        pile=pile,
        melds=[table, []],
        pots=[POT] * pot_is_due,
    )

    if variant.play.drawing.pile == "open":
        barred = pile[0] if len(pile) == 1 and pile[0] not in hand else None
        starts = [(minus(hand + pile, []), table, barred)]
    else:
        takes = plays(variant, [*hand, pile[-1]], table)
        starts = [
            (minus([*hand, *pile, *freed], cards), new, None)
            for cards, freed, new in takes
            if pile[-1] in cards
        ]
    seen = set()
    legal = {end for start in starts for end in legal_endings(variant, *start, pot_is_due, seen)}
    assert set(listed_endings(game, set())) == legal


def partitions(variant, cards):
    if not cards:
        yield ()
    for rest in subsets(cards[1:]):
        if verdict := variant.check_meld((cards[0], *rest)):
            for others in partitions(variant, minus(cards[1:], rest)):
                yield tuple(sorted([str(verdict.meld), *others]))


@pytest.mark.parametrize(
    ("name", "pool"),
    [
        ("conquian-mexican", [f"{rank}{suit}" for rank in range(1, 6) for suit in "oce"]),
        ("paco-traditional", [f"{rank}o" for rank in range(1, 6)] * 4),
    ],
)
@settings(max_examples=15)
@given(data=st.data())
def test_takes_of_a_centre_card_list_every_table_once(name, pool, data):
    variant = rk.get_variant(name)
    variant = variant.evolve(play=variant.play.evolve(deal=rk.Deal(cards=8)))
    table = ["2o", "3o", "4o"]
    centre, *hand = data.draw(st.permutations(minus(pool, table)))[:6]
    hands = [hand, "1b 2b 3b 4b 5b 6b 7b 10b"]
    game = rk.Game.from_position(variant, hands=hands, melds=[[table], []], stock=[centre])

    takes = [action for action in game.legal_actions(0) if action.kind == "take"]
    tables = [table_of(game.play(0, take)) for take in takes]
    extras = {(), *subsets(hand)}
    legal = {
        t for extra in extras for t in partitions(variant, minus([*table, centre, *extra], []))
    }
    assert sorted(tables) == sorted(legal)
