"""What the solver proposes can be played: it obeys the table's rules and those of the last turn."""

from collections import Counter
from functools import cache
from itertools import product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import rummykit as rk
from rummykit.definition import compiled_of
from tests.sizes import sized
from tests.solver import brute_force as brute

ITALIAN = rk.get_variant("burraco-italian")
RUMMY = rk.get_variant("rummy")
ONE_SET_A_RANK = rk.EmptyHand(table=rk.Table(second_set=False))
LIMITS_ON_SETS = st.sampled_from(
    [ONE_SET_A_RANK, rk.EmptyHand(table=rk.Table(second_set="once-full"))]
)


def texts(cards):
    return " ".join(map(str, cards))


def played_with(variant, going_out):
    assume(len(variant.deck) > 5)
    two = rk.Players(counts=[2])
    return variant.evolve(
        play=rk.DrawDiscard(players=two, deal=rk.Deal(cards=1), going_out=going_out)
    )


def rank_of(meld):
    return meld.cards[meld.stands_for.index(None)].rank


def has_room(variant, meld):
    sets = [reader for reader in compiled_of(variant).judge.readers if reader.key == "set"]
    fills = variant.play.going_out.table.second_set == "once-full"
    return meld.kind == "set" and not (fills and len(meld) >= sets[0].most)


def has_second_set(variant, melds):
    ranks = [rank_of(meld) for meld in melds if has_room(variant, meld)]
    return len(set(ranks)) < len(ranks)


def follows_set_with_room(variant, laid, melds):
    ranks = [rank_of(meld) for meld in melds if meld.kind == "set"]
    return has_room(variant, laid) and rank_of(laid) in ranks


def outcomes_on_a_table(variant, hand):
    """Where two shapes take the same cards, a table reads them as the first."""
    keeps_kind = cache(lambda meld: variant.check_meld(meld.pinned).meld.kind == meld.kind)
    return [
        found
        for found in brute.outcomes(variant, hand)
        if not has_second_set(variant, found.melds) and all(map(keeps_kind, found.melds))
    ]


@st.composite
def hands_of_few_ranks(draw, variant, size):
    shuffler = draw(st.randoms(use_true_random=True))
    rank = shuffler.choice(variant.deck.ranks)
    cards = sorted(
        variant.deck.cards,
        key=lambda card: shuffler.random() - (0.8 if card.rank == rank or card.is_joker else 0),
    )
    return variant.deck.sort(cards[:size])


def test_four_kings_and_two_jokers_make_one_set_where_a_second_is_barred():
    hand = "KC KD KH KS JK JK"
    assert str(ITALIAN.arrange(hand)) == "KC KD KH KS JK=K | deadwood JK"
    assert ITALIAN.deadwood(hand) == 30
    assert len(ITALIAN.with_options(second_set=True).arrange(hand).melds) == 2


def test_a_set_on_the_table_bars_a_new_one_of_its_rank():
    best = ITALIAN.arrange("KH KS JK", table="KC KD 2C")
    assert str(best) == "add 0 KH KS | deadwood JK"


def test_a_declaration_may_not_hold_a_second_set():
    everything = rk.Requirement()
    assert (
        ITALIAN.check_declaration("KC KD KH KS JK JK", everything).violation.code == "loose-cards"
    )
    grouped = ITALIAN.check_declaration("KC KD JK | KH KS JK", everything)
    assert grouped.violation.code == "second-set"


def test_a_group_is_read_as_a_run_to_avoid_a_second_set():
    free = rk.Variant(
        name="free",
        deck=rk.Deck.french(jokers=2),
        play=rk.DrawDiscard(going_out=ONE_SET_A_RANK),
    )
    verdict = free.check_declaration("9C 9D 9H | 9S JK JK")
    assert [meld.kind for meld in verdict.melds] == ["set", "run"]


def test_no_draw_completes_a_hand_that_would_close_with_a_wild():
    hand = "3H 4H 5H 6H 7H 8H 2C"
    waits = {str(card) for card in ITALIAN.completions(hand)}
    lenient = {str(card) for card in ITALIAN.with_options(close_with_wild=True).completions(hand)}
    assert lenient - waits == {"JK", "2C", "2D", "2S"}


def test_the_best_discard_goes_out_with_a_natural_card_where_a_wild_may_not_close():
    hand = "3H 4H 5H 6H 7H 8H 9H JK"
    assert str(ITALIAN.with_options(close_with_wild=True).best_discard(hand, goal="points")) == "JK"
    assert not ITALIAN.is_wild(ITALIAN.best_discard(hand, goal="points"))


def test_one_meld_a_turn_limits_the_waits_and_not_the_arrangement():
    slow = RUMMY.with_options(one_meld_a_turn=True)
    assert texts(RUMMY.completions("3H 4H 5H 9C 9D")) == "9H 9S"
    assert slow.completions("3H 4H 5H 9C 9D") == ()
    assert texts(slow.completions("3H 4H 5H 7H 8H")) == "6H"
    assert len(slow.arrange("3H 4H 5H 9C 9D 9H").melds) == 2


def opening(**settings):
    table = rk.Table(opening=rk.Opening(**settings))
    return rk.Variant(
        name="opens",
        deck=rk.Deck.french(jokers=1),
        scoring=RUMMY.scoring.evolve(wild=0),
        play=rk.DrawDiscard(going_out=rk.EmptyHand(table=table)),
    )


def test_a_hand_that_goes_out_at_once_has_to_open():
    assert texts(opening(points=13).completions("4H 5H")) == "6H"


def test_a_clean_opening_may_take_a_wild_afterwards():
    needs_clean = opening(needs=[rk.Need(clean=True)])
    assert "JK" not in texts(needs_clean.completions("4H 5H"))
    assert "KS" in texts(needs_clean.completions("4H 5H 6H JK"))


@settings(max_examples=sized(40, 80))
@given(brute.variants(), st.sampled_from(list(brute.RANKINGS)), st.data())
def test_no_arrangement_without_a_second_set_beats_the_solver(variant, goal, data):
    variant, rank = played_with(variant, data.draw(LIMITS_ON_SETS)), brute.RANKINGS[goal]
    hand = data.draw(hands_of_few_ranks(variant, 7))
    wanted = data.draw(brute.requirements(variant))
    outcomes = outcomes_on_a_table(variant, hand)
    assert variant.deadwood(hand) == min(found.deadwood for found in outcomes)
    for requirement in (rk.Requirement(most_loose=None), wanted):
        allowed = [found for found in outcomes if brute.meets(found, requirement)]
        best = variant.arrange(hand, goal=goal, requirement=requirement)
        assert bool(variant.check_declaration(hand, requirement)) == bool(best) == bool(allowed)
        if best:
            assert not has_second_set(variant, best.melds)
            value = variant.value(best.deadwood)
            found = brute.Outcome(best.melds, len(best.deadwood), value, best.points)
            assert rank(found) == min(map(rank, allowed))
            assert variant.check_declaration([*best.melds, *best.deadwood], requirement)


@settings(max_examples=sized(20, 40))
@given(brute.variants(), st.data())
def test_additions_leave_the_least_without_a_second_set(variant, data):
    variant = played_with(variant, data.draw(LIMITS_ON_SETS))
    cards = data.draw(hands_of_few_ranks(variant, 9))
    sets = [meld for meld in variant.melds_in(cards, longest=3) if meld.kind == "set"]
    assume(sets)
    laid = data.draw(st.sampled_from(sets))
    hand = brute.less(cards, laid.cards)
    least = min(
        found.deadwood
        for added in brute.subsets(hand)
        if not added or variant.check_addition(laid, added)
        for found in brute.outcomes(variant, brute.less(hand, added))
        if not has_second_set(variant, found.melds)
        and not follows_set_with_room(variant, laid, found.melds)
    )
    best = variant.arrange(hand, goal="deadwood", table=[laid])
    grown = best.additions[0].meld if best.additions else laid
    assert not has_second_set(variant, best.melds)
    assert not follows_set_with_room(variant, grown, best.melds)
    if has_room(variant, grown) == has_room(variant, laid):
        assert variant.value(best.deadwood) == least
    else:  # Filling the table's set may have let a new one be laid.
        assert variant.value(best.deadwood) <= least


@settings(max_examples=25)
@given(brute.variants(), st.integers(1, 2_000), st.data())
def test_a_hurried_arrangement_has_no_second_set(variant, budget, data):
    variant = played_with(variant, data.draw(LIMITS_ON_SETS))
    hand = data.draw(hands_of_few_ranks(variant, 14))
    assert not has_second_set(variant, variant.arrange(hand, budget=budget).melds)


def closing_moves(game):
    """Return the last move of each way in which seat 0 can go out in this turn."""
    found, seen, waiting = set(), set(), [game]
    while waiting:
        game = waiting.pop()
        for action in game.legal_actions(0):
            after = game.play(0, action)
            if after.results:
                if after.results[0].went_out == 0:
                    found.add(str(action))
            elif after.to_act == (0,):
                view = after.view(0)
                position = view.hand, tuple(sorted(map(str, view.melds[0])))
                if position not in seen:
                    seen.add(position)
                    waiting.append(after)
    return found


OPENINGS = [rk.Opening(), rk.Opening(points=10), rk.Opening(needs=[rk.Need(clean=True, most=3)])]


@pytest.mark.parametrize(
    ("by_meld", "melds_per_turn", "opening"), [*product([True, False], [None, 1], OPENINGS)]
)
@settings(max_examples=sized(3, 6))
@given(st.randoms(use_true_random=True))
def test_waits_and_closing_discards_are_the_engines(by_meld, melds_per_turn, opening, shuffler):
    table = rk.Table(second_set=False, melds_per_turn=melds_per_turn, opening=opening)
    variant = rk.Variant(
        name="small",
        deck=rk.Deck(ranks=list("12345"), suits=rk.Deck.french().suits[:2], packs=3, jokers=3),
        melds=rk.MeldRules(wilds=rk.Wilds(most=1)),
        scoring=rk.Scoring(cards={"1": 1, "2": 2, "3": 3, "4": 4, "5": 5, "JK": 0}),
        play=rk.DrawDiscard(
            players=rk.Players(counts=[2]),
            deal=rk.Deal(cards=5),
            going_out=rk.EmptyHand(table=table, by_meld=by_meld, wild_discard=False),
        ),
    )
    ranks = [*shuffler.sample("12345", shuffler.choice([1, 2, 3])), "JK"]
    hand = shuffler.sample([card for card in variant.deck.cards if card.rank in ranks], 6)
    hand = hand[: shuffler.choice([3, 5, 6])]
    left, waits = Counter(variant.deck.cards) - Counter(hand), variant.completions(hand)
    for card in left:
        other, *stock = (left - Counter([card])).elements()
        game = rk.Game.from_position(variant, hands=[hand, [other]], stock=[card, *stock])
        moves = closing_moves(game.play(0, "draw"))
        assert (card in waits) == bool(moves)
        if discards := {move for move in moves if move.startswith("discard")}:
            assert f"discard {variant.best_discard([*hand, card], goal='points')}" in discards


def test_second_set_is_not_slipped_in_as_another_shape_that_takes_the_same_cards():
    variant = rk.Variant(
        name="twins",
        deck=rk.Deck.french(packs=3),
        melds=rk.MeldRules(shapes=[rk.Set(most=3), rk.Set(key="group", suits="identical")]),
        play=rk.DrawDiscard(going_out=rk.EmptyHand(table=rk.Table(second_set=False))),
    )
    assert len(variant.arrange("5H 5H 5H 5C 5D 5S").melds) == 1
