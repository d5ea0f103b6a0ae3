import rummykit as rk
from tests.play.table import listed, play, position, refusal, text

JUNK = "AD 3D 5D 7D QD 2H 4H 6H JH KH"
THREE = ["1o 3o 5o 7o 11o", "2e 4e 6e 10e 12e 1b 3b 5b", "2o 4o 6o 10o 12o 1e 3e 5e"]


def conquian(hand, table, stock, **given):
    return position("conquian", [hand, JUNK], melds=[table, []], stock=stock, **given)


def mexican(to_act, stock, **given):
    melds = [["4c 5c 6c"], [], []]
    return position("conquian-mexican", THREE, melds=melds, stock=stock, to_act=to_act, **given)


def state(game):
    view = game.view()
    return view.phase, game.to_act, str(view.centre)


def test_fresh_card_is_offered_on_once_and_then_dies():
    game = conquian("AC 3C 5C 7C QC 2S 4S 6S JS KS", [], "KD AH 3H")
    assert (state(game), listed(game)) == (("offer", (0,), "KD"), ["decline"])
    assert refusal(game, "draw") == "not-in-this-game"
    assert state(play(game, "decline")) == ("offer", (1,), "KD")
    game = play(game, "decline", "decline")
    assert (state(game), text(game.view().pile)) == (("offer", (1,), "AH"), "KD")


def test_take_may_rearrange_the_table_and_is_followed_by_a_discard():
    game = conquian("7S AC QC 2S JS KS", ["4C 5C 6C 7C"], "7H AH 3H")
    assert listed(game) == ["take 4C 5C 6C | 7C 7H 7S", "decline"]
    assert refusal(game, "take 7C 7H 7S") == "table-card-missing"
    assert refusal(game, "take 4C 5C 6C 7C") == "card-not-used"
    assert refusal(game, "take 4C 5C 6C 7C | 7D 7H 7S") == "not-in-hand"
    assert refusal(game, "take 4C 5C 6C 7C | 7H 7S") == "too-short"
    assert refusal(game, "discard AC") == "not-now"
    game = play(game, "take 7s 7h 7c | 6c 5c 4c", "discard KS")
    assert state(game) == ("offer", (1,), "KS")
    assert state(play(game, "decline")) == ("offer", (1,), "AH")


def test_empty_hand_plays_on_until_a_centre_card_fits():
    table = ["AC 2C 3C 4C", "AS 2S 3S", "JS QS KS"]
    game = conquian("", table, "KD AH 5C 3H")
    game = play(game, "decline", "decline", "decline", "decline")
    game = play(game, "take AC 2C 3C 4C 5C | AS 2S 3S | JS QS KS")
    assert (game.results[0].ending, game.totals) == ("melded-out", (1, -1))


def test_declined_card_that_fits_may_be_forced_by_challenge():
    game = play(conquian("AC QC 2S 4S 6S JS KS", ["4C 5C 6C"], "7C AH"), "decline")
    assert (state(game), listed(game)) == (("challenge", (1,), "7C"), ["force 0", "allow"])
    assert refusal(game, "force 1") == "cannot-force"
    assert state(play(game, "allow")) == ("offer", (1,), "7C")
    game = play(game, "force 0")
    assert (refusal(game, "decline"), listed(game)) == ("must-take", ["take 4C 5C 6C 7C"])


def test_challenge_asks_the_others_in_turn():
    game = play(mexican(0, "7c 1c"), "decline")
    assert state(game) == ("challenge", (1,), "7c")
    assert state(play(game, "allow")) == ("challenge", (2,), "7c")
    assert state(play(game, "allow", "allow")) == ("offer", (1,), "7c")


def test_conquian_has_no_direct_forcing():
    game = conquian("AC QC 2S 4S 6S JS KS", ["4C 5C 6C"], "7C AH", to_act=1)
    assert refusal(game, "force 0") == "not-now"


def test_offered_card_may_be_forced_directly_and_play_goes_on_from_there():
    game = mexican(1, "7c 1c")
    assert listed(game) == ["force 0", "decline"]
    assert refusal(game, "force 2") == "cannot-force"
    game = play(game, "force 0", "take 4c 5c 6c 7c", "discard 11o")
    assert state(game) == ("offer", (1,), "11o")


def test_discard_that_fits_an_opponent_may_be_forced():
    hands = [THREE[0], "2e 4e 6e 10e 12e 1b 3b 7c", THREE[2]]
    melds = [["4c 5c 6c"], [], []]
    game = position("conquian-mexican", hands, melds=melds, stock="2b 1c", to_act=1)
    game = play(game, "take 1b 2b 3b", "discard 7c")
    assert (state(game), listed(game)) == (("force", (1,), "7c"), ["force 0", "allow"])
    assert state(play(game, "allow")) == ("offer", (2,), "7c")
    assert state(play(game, "force 0")) == ("forced", (0,), "7c")


def test_first_card_goes_round_the_table():
    game = play(mexican(0, "12b 11b 7b", opening=True), "decline", "decline")
    assert state(game) == ("offer", (2,), "12b")
    assert state(play(game, "decline")) == ("offer", (2,), "11b")


def test_hand_size_follows_the_number_of_players():
    variant = rk.get_variant("conquian-mexican")
    assert rk.Game.start(variant, 2).view().hand_sizes == (9, 9)
    assert rk.Game.start(variant, 3).view().hand_sizes == (8, 8, 8)


def test_each_drawn_round_raises_the_next_stake():
    raised = 0
    for seed in range(6):
        game = rk.Game.start(rk.get_variant("conquian"), seed=seed)
        while not game.is_over:
            actions = game.legal_actions(game.to_act[0])
            game = play(game, actions[-1 if len(game.results) in (0, 1) else 0])
        draws = 0
        for result in game.results:
            if result.went_out is not None:
                assert result.points[result.went_out] == 1 + draws
                raised += draws > 0
            draws = draws + 1 if result.went_out is None else 0
    assert raised


def test_traditional_paco_pays_pesos_for_the_winner_alone_not_the_partner():
    hands = ["1e 2e 3e 4e", *["1o 3o 6o 11o 2c 7c 12c"] * 3]
    melds = [["5c 5c 5c", "6b 7b 10b"], ["1b 2b 3b"], ["1b 2b 3b"], ["1b 2b 3b"]]
    game = position("paco-traditional", hands, melds=melds, stock="5e", options={"teams": True})
    assert play(game, listed(game)[0]).totals == (46, -46)


def test_takes_are_cut_short_where_wilds_make_too_many_but_keep_a_win_and_a_fit():
    variant = rk.Variant(
        name="wild",
        deck=rk.Deck.french(packs=2, jokers=4),
        melds=rk.MeldRules(wilds=rk.Wilds(rank="2")),
        play=rk.CentreCard(),
    )
    hands = ["JK JK 2C 2D 2S 9S 9C", "AD 3D 5D 7D QD 3H 4H 6H JH KH"]
    game = position(variant, hands, melds=[["5S 6S 7S"], []], stock="8S KD")
    takes = listed(game)
    assert len(takes) < 2_100
    assert "take 5S 6S 7S 8S" in takes
    assert play(game, takes[0]).results[0].went_out == 0
