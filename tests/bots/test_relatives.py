"""Positions in the newer games in which the sensible move is plain."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rummykit as rk
from rummykit.testing.strategies import variants
from tests.bots.test_positions import advice, both, choices, full, turn
from tests.play.table import play, position
from tests.sizes import sized

JUNK = "2D 5D 8D JD 3C 6C QC 4S 7S 10S"
OTHER_JUNK = "AD 4D 7D 10D 2C 5C JC 3S 6S QS"


def contract(hand, **given):
    return full("contract-rummy", [hand, JUNK, OTHER_JUNK], **given)


@both
def test_a_contract_is_laid_as_soon_as_it_is_held(name):
    game = play(contract("KH KD KS 9H 9S 9C 2H 5H 7C JS", top="AH"), "draw")
    assert {str(meld) for meld in turn(name, game).view().melds[0]} == {"9C 9H 9S", "KD KH KS"}


@both
def test_a_contract_of_runs_breaks_a_set_and_keeps_its_starts(name):
    game = contract("4H 5H 6H 9S JS QS KC KD KH 7H", top="10S", round=2)
    assert advice(play(game, "draw")).endswith("This opens, so that you may add to melds.")
    game = contract("4H 5H 6H 9S JS QS 2C 2D 2S 8H", top="KS", round=2)
    assert choices(name, play(game, "draw")) <= {"discard 2C", "discard 2D", "discard 2S"}


@both
def test_the_third_card_of_a_run_of_four_is_taken(name):
    hand = "4H 5H 9S JS KC KD 2C 8C AD 7D"
    assert choices(name, contract(hand, pile="6H", round=2)) == {"take"}
    assert choices(name, contract(hand, pile="KH", round=2)) == {"draw"}


@both
@pytest.mark.parametrize(("top", "answer"), [("KS", "claim"), ("4C", "decline")])
def test_a_card_is_bought_only_for_the_contract(name, top, answer):
    hands = [JUNK, "KH KD 9H 9S 2H 5H 6H 7C JS AS", OTHER_JUNK]
    game = play(full("contract-rummy", hands, pile=top, opening=True), "draw")
    assert str(rk.get_bot(name, seed=1).choose(game.view(1))) == answer


@both
def test_a_joker_is_freed_and_played_again(name):
    melds = [["4H JK 6H 7H", "KC KD KS"], [], []]
    game = play(contract("5H 9C 2S", melds=melds, top="QD"), "draw")
    assert advice(game).endswith("Adding 5H frees JK for you to use.")
    assert len(turn(name, game).view(0).hand) == 2


@both
def test_the_pile_is_dug_into_for_a_meld(name):
    game = full("rummy-500", ["KH KD 2H 7C 9S", JUNK], pile="5H KS 3D 9H")
    assert choices(name, game) == {"take 3; meld KD KH KS"}
    assert advice(game).endswith("You can play KS at once, which wins the 2 cards above it too.")


def test_a_discard_that_must_be_played_is_taken_when_it_can_be():
    game = full("loba", ["5H 6H KC 9D 2S", JUNK], pile="7H")
    assert choices("greedy", game) == choices("expert", game) == {"take meld 5H 6H 7H"}
    assert advice(game).endswith("You can take 7H and play it at once.")


@both
def test_a_frozen_pile_is_taken_with_a_natural_pair(name):
    melds = [["AC AD AS"], []]
    game = full("canasta", ["KH KD 5C 9S", "4D 8D"], melds=melds, pile="2C 6H 7H QD 4H KS")
    assert choices(name, game) == {"take meld KD KH KS"}


def test_the_expert_blocks_a_pile_that_the_other_side_could_take():
    melds = [["AC AD AS"], ["KC KD KS", "9C 9D 9H", "5D 5H 5S"]]
    hands, pile = ["3S KH 9S 5C", "4D 8D 7C JC"], "6H 7H QD 4H 8S 10C"
    game = play(full("canasta", hands, melds=melds, pile=pile, top="KH 9S"), "draw")
    assert advice(game) == "discard 3S: With 3S on top, the next player cannot take the pile."


@both
def test_a_low_hand_calls_and_a_high_one_does_not(name):
    other = "5D 8D JD 6C QC"
    low, high = (full("tonk", [hand, other]) for hand in ("AH 2S 3D AC 4H", "KH 9S 7D 3C 4H"))
    assert choices(name, low) == {"call"}
    assert advice(low) == "call: Your count of 11 is likely to be the lowest."
    assert choices(name, high) == {"draw"}


@both
def test_a_low_hand_does_not_call_against_a_last_card(name):
    game = full("tonk", ["AH 2S 3D AC 4H", "5D"], melds=[[], ["9C 9D 9H 9S"]])
    assert choices(name, game) == {"draw"}


@both
def test_ten_melded_cards_go_out_with_no_discard(name):
    hands = ["4H 5H 6H 9C 9D 9S JC QC KC", JUNK[3:]]
    game = play(position("cacheta", hands, stock="7H 2C 8S"), "draw")
    assert choices(name, game) == {"knock"}
    assert advice(game) == "knock: Every card is melded, so you can go out with no discard."


@both
def test_a_last_turn_sheds_deadwood_though_that_breaks_a_pair(name):
    game = full("three-thirteen", ["5H 6H 7H", "KC KD 2S"], top="AC 9D")
    game = play(game, "draw", "knock AC")
    assert choices(name, game) == {"take"}
    assert choices(name, play(game, "take")) <= {"discard KC", "discard KD"}
    assert advice(play(game, "take")).endswith("leaves the least deadwood: 13.")


@both
def test_a_player_who_is_out_rejoins(name):
    hands = ["5H 6H 7H", "KC QD 9S", "2C 3D"]
    game = full("loba", hands, top="AS", totals=[10, 95, 40])
    game = play(game, "draw", "meld 5H 6H 7H", "discard AS")
    assert choices(name, game) == {"rejoin"}
    assert advice(game) == "rejoin: Rejoining with a total of 45 keeps you in the match."


def test_the_expert_drops_in_a_pool_unless_that_puts_it_out():
    hands = ["AH 5H 9H KH 3S 7S JS 4D 8D QD 2C 6C 10C", "2H 6H 10H 4S 8S QS 5D 9D KD 3C 7C JC AC"]
    for total, drops in [(0, True), (90, False)]:
        game = full("indian-pool", hands, pile="KS", opening=True, totals=[total, 0])
        assert (choices("expert", game) == {"drop"}) == drops


def test_the_expert_holds_its_melds_until_the_opponent_is_near_going_out():
    hand = "5H 6H 7H KC KD 2S 9D AC"
    early = play(full("rummy", [hand, JUNK], top="QS"), "draw")
    late = play(full("rummy", [hand, "2D 5D"], top="QS"), "draw")
    assert rk.hint(early.view(0)).id == "hint.spare-card.holding"
    assert choices("expert", late) == choices("greedy", early) == {"meld 5H 6H 7H"}


def test_a_first_turn_that_may_not_knock_is_not_told_that_it_can():
    hands = ["1c 2c 3c 5o 5e 5b 12e", "4o 7o 12o 11e 12b 7e 11b"]
    game = full("chinchon", hands, pile="4c", opening=True)
    assert advice(game) == "take: 4c goes into a meld."


@both
def test_another_winning_hand_is_played_for_when_it_is_nearer(name):
    pairs = rk.WinningHand("three pairs", kinds=["pair"])
    variant = rk.Variant(
        name="pairs",
        melds=rk.MeldRules(closing_shapes=[rk.Set(key="pair", least=2, most=2)]),
        play=rk.DrawDiscard(deal=rk.Deal(cards=5), going_out=rk.MeldAll(other_hands=[pairs])),
    )
    game = position(variant, ["2H 2C 7S 7D KH", "3D 5D 9C JS AC"], pile="KS", stock="4C 8H")
    assert choices(name, game) == {"take"}
    assert turn(name, game).results[0].went_out == 0


def test_a_turn_of_one_move_may_follow_a_pass():
    rummikub = rk.get_variant("rummikub")
    deal = rummikub.play.deal.evolve(passing=True)
    view = rk.Game.start(rummikub.evolve(play=rummikub.play.evolve(deal=deal)), seed=1).view(0)
    assert rk.hint(view).action.kind == rk.get_bot("greedy").choose(view).kind == "pass"


@settings(max_examples=sized(8, 15))
@given(variants(), st.integers(0, 99))
def test_bots_and_hints_choose_listed_moves_under_any_mix_of_rules(variant, seed):
    game, greedy = rk.Game.start(variant, seed=seed), rk.get_bot("greedy", seed=seed)
    while not game.is_over and game.move_count < 20:
        view = game.view(game.to_act[0])
        hint = rk.hint(view)
        assert hint.reason and {hint.action, greedy.choose(view)} <= set(view.legal_actions())
        game = game.play(view.seat, hint.action)
