import random
from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import rummykit as rk
from tests.sizes import sized
from tests.solver import brute_force as brute

RUMMIKUB = rk.get_variant("rummikub")
GOALS = st.sampled_from(list(brute.RANKINGS))


@st.composite
def runs_and_sets(draw):
    """Small games of the sort that the sweep takes."""
    ranks = [str(number) for number in range(1, draw(st.integers(5, 8)))]
    run = rk.Run(
        least=draw(st.sampled_from([3, 3, 2, 4])),
        most=brute.rarely(draw, 4),
        ace=draw(st.sampled_from(["low", "high", "either", "both", "wrap"])),
        barred=brute.rarely(draw, ["3"], usually=[]),
        **brute.wild_limits(draw),
    )
    suits = [{"suits": suits} for suits in ("distinct", "distinct", "any", "identical")]
    group = rk.Set(
        least=draw(st.sampled_from([3, 3, 2])),
        barred=brute.rarely(draw, ["2C"], usually=[]),
        **draw(st.sampled_from([*suits, {"suit_count": 2}])),
    )
    wilds = rk.Wilds(
        most=brute.rarely(draw, 1),
        outnumbered=brute.rarely(draw, True, usually=False),
        cards=brute.rarely(draw, ["2C"], usually=[]),
        natural_in_place=draw(st.booleans()),
    )
    scoring = rk.Scoring(
        cards={rank: draw(st.integers(0, 9)) for rank in [*ranks, "JK"]},
        suits=draw(st.sampled_from([{}, {"clubs": 2}])),
        melded_wild=draw(st.sampled_from(["own", "replaced"])),
        low_ace=brute.rarely(draw, 1),
    )
    deck = rk.Deck(
        ranks=ranks,
        suits=rk.Deck.french().suits[: draw(st.integers(2, 4))],
        packs=draw(st.integers(1, 3)),
        jokers=draw(st.integers(0, 4)),
    )
    shapes = draw(st.sampled_from([[run, group], [run, group], [run, group], [run], [group]]))
    try:
        melds = rk.MeldRules(shapes=shapes, wilds=wilds)
        return rk.Variant(name="generated", deck=deck, melds=melds, scoring=scoring)
    except rk.DefinitionError:
        assume(False)


def position(variant, data):
    """Deal some cards, and lay a few melds of them on the table."""
    hand, table = data.draw(brute.hands(variant, most=12)), []
    for _ in range(data.draw(st.sampled_from([1, 2, 1, 0]))):
        if melds := variant.melds_in(hand, longest=4):
            readings = variant.readings(data.draw(st.sampled_from(melds)).cards)
            table.append(data.draw(st.sampled_from(readings)))
            hand = brute.less(hand, table[-1].cards)
    return hand[len(hand) - min(len(hand), 8 - sum(map(len, table))) :], table


def cards_of(melds):
    return [card for meld in melds for card in meld.cards]


def score(variant, melds):
    return sum(variant.score_meld(meld).total for meld in melds)


def card_points(variant, melds):
    return sum(variant.score_meld(meld).items[0].points for meld in melds)


def every_table(variant, hand, table):
    """Yield each outcome that keeps the table's cards: the table as it is, or one with more."""
    value, laid = variant.value(hand), Counter(cards_of(table))
    yield brute.Outcome(tuple(table), len(hand), value, score(variant, table) - value)
    for outcome in brute.outcomes(variant, [*hand, *cards_of(table)]):
        if outcome.loose < len(hand) and laid <= Counter(cards_of(outcome.melds)):
            yield outcome


RANKINGS = {
    "points": brute.RANKINGS["points"],
    "cards": lambda outcome: (outcome.loose, outcome.deadwood),
    "deadwood": lambda outcome: (outcome.deadwood, outcome.loose),
}


def outcome_of(variant, hand, table, best):
    """Check that a rearrangement is what it says, and describe it as brute force does."""
    assert Counter(best.played) + Counter(best.deadwood) == Counter(hand)
    assert Counter(cards_of(best.melds)) == Counter([*cards_of(table), *best.played])
    assert (*(table[number] for number in best.kept), *best.new_melds) == best.melds
    if best.played:
        assert variant.check_table(table, best.melds, hand=hand).melds == best.melds
    else:
        assert not best.new_melds
    value = variant.value(best.deadwood)
    points = score(variant, best.melds) - value
    assert best.points == points - score(variant, table)
    return brute.Outcome(best.melds, len(best.deadwood), value, points)


@settings(max_examples=sized(15, 30))
@given(st.one_of(runs_and_sets(), runs_and_sets(), brute.variants()), st.data())
def test_no_table_beats_the_solver(variant, data):
    hand, table = position(variant, data)
    outcomes = list(every_table(variant, hand, table))
    for goal, rank in RANKINGS.items():
        best = variant.arrange(hand, table=table, rearrange=True, goal=goal)
        assert best.is_exact
        assert rank(outcome_of(variant, hand, table, best)) == min(map(rank, outcomes))


@settings(max_examples=15)
@given(st.one_of(runs_and_sets(), brute.variants()), GOALS, st.data())
def test_a_new_table_meets_what_is_asked_whenever_it_can(variant, goal, data):
    hand, table = position(variant, data)
    wanted, least = data.draw(brute.requirements(variant)), data.draw(st.sampled_from([0, 5, 15]))
    allowed = [
        outcome
        for outcome in every_table(variant, hand, table)
        if brute.meets(outcome, wanted)
        and (
            not least or card_points(variant, outcome.melds) - card_points(variant, table) >= least
        )
    ]
    best = variant.arrange(
        hand, table=table, rearrange=True, goal=goal, requirement=wanted, least_points=least
    )
    assert bool(best) == bool(allowed)
    if best:
        outcome = outcome_of(variant, hand, table, best)
        assert brute.meets(outcome, wanted)
        assert RANKINGS[goal](outcome) == min(map(RANKINGS[goal], allowed))


@settings(max_examples=sized(10, 20))
@given(st.one_of(runs_and_sets(), brute.variants()), GOALS, st.integers(1, 40), st.data())
def test_no_opening_of_enough_points_beats_the_solver(variant, goal, least, data):
    hand, rank = data.draw(brute.hands(variant)), brute.RANKINGS[goal]
    allowed = [
        outcome
        for outcome in brute.outcomes(variant, hand)
        if card_points(variant, outcome.melds) >= least
    ]
    best = variant.arrange(hand, goal=goal, least_points=least)
    assert bool(best) == bool(allowed)
    if best:
        assert card_points(variant, best.melds) >= least
        outcome = brute.Outcome((), len(best.deadwood), variant.value(best.deadwood), best.points)
        assert rank(outcome) == min(map(rank, allowed))


@settings(max_examples=25)
@given(runs_and_sets(), st.data())
def test_a_bonus_of_nothing_changes_no_best_score(variant, data):
    """Any bonus rules the sweep out, so this sets it against the search, past brute force."""
    bonus = rk.Bonus("nothing", 0, least=4)
    searched = variant.evolve(scoring=variant.scoring.evolve(bonuses=[bonus]))
    hand = data.draw(brute.hands(variant, most=14))
    assert variant.arrange(hand, rearrange=True).points == searched.arrange(hand).points


def play(rack, table, variant=RUMMIKUB, **asked):
    return variant.arrange(rack, table=table, rearrange=True, **{"goal": "cards"} | asked)


def texts(things):
    return [str(thing) for thing in things]


def test_a_run_gives_up_a_tile_and_other_melds_are_left_alone():
    best = play("4k 4b 9o", "7k 7b 7r | 1r 2r 3r 4r | 11b 12b 13b")
    assert texts(best.melds) == ["7k 7b 7r", "11b 12b 13b", "1r 2r 3r", "4k 4b 4r"]
    assert (best.kept, texts(best.changed_melds)) == ((0, 2), ["1r 2r 3r 4r"])
    assert (texts(best.played), texts(best.deadwood), best.points) == (["4k", "4b"], ["9o"], -1)
    assert best.to_dict()["played"] == ["4k", "4b"]


def test_twenty_tiles_go_down_where_adding_alone_would_place_thirteen():
    rack = "5k 6k 6k 9k 10k 12k 1b 2b 2b 4b 8b 12b 13b 8o 10o 12o 1r 3r 3r 9r 11r JK"
    table = (
        "1k 2k 3k 4k | 3b 4b 5b | 1o 2o 3o 4o | 10o 11o JK=12o 13o | 5r 6r 7r 8r | 10r 11r 12r | "
        "2k 2o 2r | 4k 4o 4r | 7k 7b 7o 7r | 9k 9b 9o | 12k 12b 12r"
    )
    best = play(rack, table)
    assert len(best.played) == 20
    assert RUMMIKUB.check_table(table, best.melds, hand=rack)
    assert len(RUMMIKUB.arrange(rack, table=table, goal="cards").deadwood) == 22 - 13


def test_melds_that_could_be_laid_another_way_stay_as_they_are():
    table = (
        "1k 1b 1r | 2k 2b 2r | 3k 3b 3r | 7o 8o 9o | 10o 11o 12o | 6k 7k 8k | 6b 7b 8b | 6r 7r 8r"
    )
    assert play("13o", table).kept == (0, 1, 2, 3, 5, 6, 7)


def test_a_joker_may_move_but_not_to_the_rack():
    assert texts(play("5r 9k 9b", "4r JK 6r").melds) == ["4r 5r 6r", "9k 9b JK=9"]
    assert not play("5o", "5k 5b 5r JK").played


def test_a_joker_is_not_moved_for_points_unless_a_tile_is_played():
    table = "1r 2r 3r JK | 13k 13b 13r"
    assert play("7o", table, goal="points").kept == (0, 1)
    assert play("11o", f"{table} | 8o 9o 10o", goal="cards").kept == (0, 1)
    assert "13k 13b 13r JK=13" in texts(play("11o", f"{table} | 8o 9o 10o", goal="points").melds)


def test_a_tile_is_played_even_where_moving_the_joker_alone_would_score_more():
    best = play("1r", "2r 3r 4r 5r 6r | 1k 1b JK | 1o 2o 3o 4o | 13k 13b 13r", goal="points")
    assert texts(best.played) == ["1r"]


def test_a_run_may_turn_the_corner_where_the_rules_let_it():
    melds = rk.MeldRules(shapes=[rk.Run(ace="wrap"), rk.Set(suits="distinct")])
    variant = rk.Variant(name="round", deck=rk.Deck.french(packs=2), melds=melds)
    best = play("KH 2H", "AC AD AH AS", variant)
    assert texts(best.melds) == ["KH AH 2H", "AC AD AS"]


@pytest.mark.parametrize("size", [40, 70, 100])
def test_a_large_table_is_rearranged_exactly(size):
    tiles = random.Random(size).sample(RUMMIKUB.deck.cards, 106)
    first = RUMMIKUB.arrange(tiles[:size], goal="cards")
    rack = [*first.deadwood, *tiles[size : size + 6]]
    best, afresh = play(rack, first.melds), RUMMIKUB.arrange(tiles[: size + 6], goal="cards")
    assert first.is_exact and best.is_exact and afresh.is_exact
    assert RUMMIKUB.check_table(first.melds, best.melds, hand=rack)
    least = RUMMIKUB.arrange(tiles[:size], goal="deadwood").deadwood
    assert RUMMIKUB.deadwood(tiles[:size]) == RUMMIKUB.value(least)
    assert len(afresh.deadwood) <= len(best.deadwood) < len(rack)


def test_a_search_that_is_cut_short_still_gives_a_legal_table():
    table, rack = "1r 2r 3r 4r | 7k 7b 7r | 5b JK 7b", "4k 4b 7o 6b 9o"
    for budget in (1, 300, 1_000):
        best = play(rack, table, budget=budget)
        assert not best.played or RUMMIKUB.check_table(table, best.melds, hand=rack)
        assert not best.is_exact or len(best.played) == len(play(rack, table).played)
    assert not play(rack, table, budget=1).is_exact


def test_an_opening_gives_up_tiles_to_reach_its_points():
    rack = "1r 2r 4r 5r 13k 13b JK"
    assert len(RUMMIKUB.arrange(rack, goal="cards").deadwood) == 2
    assert texts(RUMMIKUB.arrange(rack, goal="cards", least_points=30).melds) == ["13k 13b JK=13"]
    assert RUMMIKUB.arrange(rack, least_points=40) is None


@pytest.mark.parametrize(
    ("after", "code", "cards"),
    [
        ("1r 2r 3r | 4k 4b 4o", "table-card-missing", "4r"),
        ("1r 2r 3r 4r 5r", "not-in-hand", "5r"),
        ("1r 2r 3r 4r | 4r 4k 4b", "not-in-hand", "4r"),
        ("4r 3r 2r 1r", "nothing-played", "4k 4b 9o"),
        ("1r 2r 3r | 4r 4k", "too-short", "4k 4r"),
    ],
)
def test_a_bad_table_is_refused_for_its_tiles(after, code, cards):
    violation = RUMMIKUB.check_table("1r 2r 3r 4r", after, hand="4k 4b 9o").violation
    assert (violation.code, texts(violation.cards)) == (code, cards.split())
    assert violation.message


def test_a_meld_that_is_named_again_keeps_its_joker_in_place():
    verdict = RUMMIKUB.check_table("JK=4r 5r 6r", "5r 6r JK | 1k 2k 3k", hand="1k 2k 3k")
    assert str(verdict) == "JK=4r 5r 6r | 1k 2k 3k"


def test_a_new_table_obeys_the_rule_against_a_second_set():
    italian, table = rk.get_variant("burraco-italian"), "KC KD KH"
    verdict = italian.check_table(table, "KC KD KH | KC KD KS", hand="KC KD KS")
    assert verdict.violation.code == "second-set"
    assert texts(play("KC KD KS", table, italian).melds) == ["KC KC KD KD KH KS"]


def test_a_position_that_no_deck_could_deal_is_an_error():
    with pytest.raises(rk.CardError):
        RUMMIKUB.check_table("1r 2r 3r", "1r 2r 3r", hand="1r 1r")
    with pytest.raises(rk.IllegalMeldError):
        RUMMIKUB.check_table("1r 2r", "1r 2r 3r", hand="3r")


def test_an_illegal_meld_of_the_old_table_is_named():
    table = "1r 2r 3r | 5k 6k"
    with pytest.raises(rk.IllegalMeldError, match="Meld 1 is illegal"):
        RUMMIKUB.arrange("4r", table=table, rearrange=True)
    with pytest.raises(rk.IllegalMeldError, match="Meld 1 is illegal"):
        RUMMIKUB.check_table(table, table, hand="4r")


def test_rearrange_is_true_or_false():
    with pytest.raises(TypeError, match="as rearrange"):
        RUMMIKUB.arrange("4r", rearrange="no")


def test_a_meld_that_was_laid_in_going_out_stays_where_it_is():
    best = play("KS 9H", "3C 3C 3S | KC KD KH", rk.get_variant("canasta"))
    assert (texts(best.melds), best.kept) == (["3C 3C 3S", "KC KD KH KS"], (0,))


def test_a_table_is_made_again_in_the_only_kinds_that_are_allowed():
    sets = rk.Requirement(kinds=["set"], most_loose=None)
    assert play("9o", "1k 2k 3k", requirement=sets) is None
    assert len(play("1o", "1k 2k 3k | 1b 2b 3b | 1r 2r 3r", requirement=sets).new_melds) == 3
