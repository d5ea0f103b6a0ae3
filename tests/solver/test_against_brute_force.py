import random
from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import rummykit as rk
from tests.sizes import sized
from tests.solver import brute_force as brute

SHIPPED = [rk.get_variant(name) for name in rk.variant_names()]
ANY_VARIANT = st.one_of(brute.variants(), brute.variants(), st.sampled_from(SHIPPED))
GOALS = st.sampled_from(list(brute.RANKINGS))


def outcome_of(variant, hand, best):
    """Check that an arrangement is what it says, and describe it as brute force does."""
    assert best.is_exact
    assert all(variant.parse_meld(str(meld)) for meld in best.melds)
    used = [card for part in (*best.melds, *best.additions) for card in part.cards]
    assert Counter([*used, *best.deadwood]) == Counter(hand)
    value = variant.value(best.deadwood)
    if not best.additions:
        assert best.points == sum(variant.score_meld(meld).total for meld in best.melds) - value
    return brute.Outcome(best.melds, len(best.deadwood), value, best.points)


@settings(max_examples=sized(50, 100))
@given(ANY_VARIANT, st.data())
def test_no_arrangement_beats_the_solver(variant, data):
    hand = data.draw(brute.hands(variant))
    outcomes = brute.outcomes(variant, hand)
    assert variant.deadwood(hand) == min(outcome.deadwood for outcome in outcomes)
    for goal, rank in brute.RANKINGS.items():
        best = outcome_of(variant, hand, variant.arrange(hand, goal=goal))
        assert rank(best) == min(map(rank, outcomes))


@settings(max_examples=sized(50, 100))
@given(ANY_VARIANT, GOALS, st.data())
def test_a_requirement_is_met_whenever_it_can_be(variant, goal, data):
    hand, rank = data.draw(brute.hands(variant)), brute.RANKINGS[goal]
    wanted = data.draw(brute.requirements(variant))
    allowed = [found for found in brute.outcomes(variant, hand) if brute.meets(found, wanted)]
    best = variant.arrange(hand, goal=goal, requirement=wanted)
    assert bool(variant.check_declaration(hand, wanted)) == bool(best) == bool(allowed)
    if best:
        outcome = outcome_of(variant, hand, best)
        assert brute.meets(outcome, wanted)
        assert rank(outcome) == min(map(rank, allowed))
        assert variant.check_declaration([*best.melds, *best.deadwood], wanted)


@settings(max_examples=sized(30, 60))
@given(ANY_VARIANT, st.data())
def test_every_meld_is_listed_once(variant, data):
    hand = data.draw(brute.hands(variant))
    melds = [variant.check_meld(cards).meld for cards in brute.subsets(hand)]
    assert Counter(variant.melds_in(hand)) == Counter(filter(None, melds))


@settings(max_examples=sized(40, 80))
@given(ANY_VARIANT, st.data())
def test_lay_offs_leave_the_least(variant, data):
    hand, table = data.draw(brute.hands(variant, most=11)), []
    for _ in range(2):
        if melds := variant.melds_in(hand, longest=4):
            reading = data.draw(
                st.sampled_from(melds).map(lambda meld: variant.readings(meld.cards))
            )
            table.append(data.draw(st.sampled_from(reading)))
            hand = brute.less(hand, table[-1].cards)
    assume(table)
    hand = hand[-5:]
    best = outcome_of(variant, hand, variant.arrange(hand, goal="deadwood", table=table))
    assert (best.deadwood, best.loose) == brute.least_after_lay_offs(variant, hand, table)


@settings(max_examples=sized(25, 50))
@given(brute.variants(), GOALS, st.data())
def test_no_discard_beats_the_best_one(variant, goal, data):
    hand, rank = data.draw(brute.hands(variant, most=7)), brute.RANKINGS[goal]
    left = {card: brute.outcomes(variant, brute.less(hand, [card])) for card in hand}
    out = [card for card in left if any(not outcome.loose for outcome in left[card])]
    best = {card: min(map(rank, left[card])) for card in out or left}
    ranks = {card: (first, variant.is_wild(card), *ties) for card, (first, *ties) in best.items()}
    assert ranks[variant.best_discard(hand, goal=goal)] == min(ranks.values())


@settings(max_examples=sized(20, 40))
@given(brute.variants(), st.booleans(), st.data())
def test_completions_are_the_draws_that_go_out(variant, knocks, data):
    if knocks:
        assume(len(variant.deck) > 5)
        two = rk.Players(counts=[2])
        play = rk.DrawDiscard(players=two, deal=rk.Deal(cards=1), going_out=rk.Knock())
        variant = variant.evolve(play=play)
    hand, wanted = data.draw(brute.hands(variant, most=5)), data.draw(brute.requirements(variant))

    def goes_out(drawn):
        shown = [brute.less(drawn, [card]) for card in drawn] if knocks else [drawn]
        return any(variant.arrange(cards, requirement=wanted) for cards in shown)

    draws = dict.fromkeys(brute.less(variant.deck.cards, hand))
    assert variant.completions(hand, wanted) == tuple(c for c in draws if goes_out((*hand, c)))


@settings(max_examples=sized(30, 60))
@given(ANY_VARIANT, st.integers(1, 3_000), st.data())
def test_a_small_budget_never_claims_too_much(variant, budget, data):
    hand = data.draw(brute.hands(variant, most=14))
    best, hurried = variant.arrange(hand), variant.arrange(hand, budget=budget)
    assume(best.is_exact)
    assert Counter(
        card for cards in (*hurried.melds, hurried.deadwood) for card in cards
    ) == Counter(hand)
    assert hurried.points <= best.points
    if hurried.is_exact:
        assert (hurried.points, len(hurried.deadwood)) == (best.points, len(best.deadwood))


@pytest.mark.parametrize("name", ["buraco-closed", "burraco-italian", "canasta", "rummikub"])
def test_large_hands_score_as_much_as_any_choice_of_their_melds(name):
    variant, shuffler = rk.get_variant(name), random.Random(name)
    ranks, suits = variant.deck.ranks, variant.deck.suits
    if name == "canasta":
        close = [c for c in variant.deck.cards if c.is_joker or c.rank in ranks[:2] + ranks[-2:]]
    else:
        close = [c for c in variant.deck.cards if c.suit in (*suits[:2], None)]
    for _ in range(4):
        hand = variant.deck.sort(shuffler.sample(close, 14 if name == "canasta" else 18))
        assert variant.arrange(hand).points == brute.most_points(variant, hand)


MANY_JOKERS = rk.parse_variant("""
    extends = "indian-rummy"
    deck.packs = 3
    deck.jokers = 24
    play.deal.cards = 30
    play.players.counts = [2]
""")


def test_a_large_hand_with_ten_wilds_has_five_knocks():
    game = rk.Game.start(MANY_JOKERS, seed=7)
    (seat,) = game.to_act
    game = game.play(seat, "draw")
    knocks = {str(move) for move in game.legal_actions(seat) if move.kind == "knock"}
    assert knocks == {f"knock {card}" for card in ("3C", "2D", "6D", "5H", "4S")}
    assert game.play(seat, "knock 6D").results[0].went_out == seat


@pytest.mark.parametrize("seed", range(4))
def test_hands_with_several_jokers_leave_as_little_as_any_choice_of_their_melds(seed):
    variant, shuffler = MANY_JOKERS, random.Random(seed)
    plain = [card for card in variant.deck.cards if not card.is_joker]
    hand = variant.deck.sort([*shuffler.sample(plain, 20), *[rk.JOKER] * 3])
    # Jokers are worth nothing, so the points are the hand's value less twice its deadwood.
    least = (variant.value(hand) - brute.most_points(variant, hand)) // 2
    assert variant.deadwood(hand) == least
    for most, is_enough in ((least, True), (least - 1, False)):
        if most >= 0:
            wanted = rk.Requirement(most_loose=None, most_deadwood=most)
            assert bool(variant.arrange(hand, requirement=wanted)) == is_enough
