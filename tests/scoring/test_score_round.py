"""Rounds played with real cards. The conformance suite compares played ones with the engine."""

import pytest

import rummykit as rk
from rummykit.testing import check_variant

KNOCKER, DEFENDER = "AS 2S 3S 7H 7D 7C 9C 10C JC 2H", "4S 5H 5D 5C KH KD QS 8C 3D 2D"
DECLARED = "AS 2S 3S 4H 5H 6H 9C 9D 9S KC KD KS KH"
NO_PURE_RUN = "2C 2D 2H 10C 10D 10H 3C 4D 5S 6C 8D 4S 2S"
CLEAN = "3H 4H 5H 6H 7H 8H 9H"
ELEVEN = "3C 4C 5C 6C 7C 8C 9C 10C JC QC KC"
POT = "AS AD 4S 9S 9D JD QH KH 3S 3D 10S"
PACO_WIN, PACO_LOSS = "5c 5c 5c 6b 7b 10b 1e 2e 3e 4e 5e", "1o 2o 4o 6o 7c 11c 12c 1b 3b 12e"
CLOSERS = f"{CLEAN} | 8D 9D 10D JD QD | 5S 6S 7S 8S 9S | KC KD KD KH KS"
TWENTY = f"{ELEVEN} | 10H JH QH KH | 3S 4S 5S 6S 7S"
WITH_FIVES = "5H 5D 5S 5C 5H 5D 5S | KH KD KS KC KH KD | QH QD QS QC | JH JD JS JC"
HOARD = "4D 4D 4C 4C 4H 4S 6H 6H 6D 6D 6S 6S 6C 6C 7H 7H 7D 7D"
THIRTEEN = "5H 6H 7H 8H | 9C 9D 9S | JC JD JS | QC QD QS"
LOW_RUNS = "2C 3C 4C 5C 6C 7C | 2S 3S 4S 5S 6S"

GIN = ("gin-rummy", {"hands": [KNOCKER, DEFENDER], "went_out": 0})
OKLAHOMA = ("oklahoma-gin", GIN[1])
INDIAN = ("indian-rummy", {"hands": [DECLARED, NO_PURE_RUN], "went_out": 0, "wild_rank": "J"})
BURACO = ("buraco-closed", {"hands": ["", "AS 4D"], "melds": [CLOSERS, TWENTY]})
CANASTA = ("canasta", {"hands": ["", HOARD, "4H", "4S"], "melds": [WITH_FIVES, "AC AD AS"]})
RUMMY = ("rummy", {"hands": ["", "KS 2D"]})
RUMMY_500 = ("rummy-500", {"hands": ["", "KS 2D"], "melds": [THIRTEEN, LOW_RUNS]})
LAST_CONTRACT = ("contract-rummy", {"hands": ["", "KS 2D", "4C"], "round": 6})
TONK = ("tonk", {"hands": ["AS 2D 3C AH 2H", "KS QD 9C 4H 5H"], "ending": "call"})
RUMMIKUB = ("rummikub", {"hands": ["1r 2k", "9b"], "ending": "all-declined"})


def scored(round, **changes):
    name, facts = round
    return rk.get_variant(name).score_round(**facts | changes)


def test_a_defender_lays_off_on_a_knock():
    result = scored(GIN)
    assert (result.ending, result.points, result.winner) == ("knock", (35 - 2, 0), 0)
    assert set(map(str, result.hands[1].laid_off)) == {"4S", "8C"}


def test_nothing_is_laid_off_on_gin():
    result = scored(GIN, hands=[KNOCKER.replace("2H", "QC"), DEFENDER])
    assert (result.ending, result.points) == ("gin", (25 + 47, 0))


def test_a_knock_can_be_undercut():
    result = scored(GIN, hands=[KNOCKER, "4S 5H 5D 5C KH KD KS 8C QC AD"], ending="knock")
    assert (result.ending, result.points) == ("undercut", (0, 25 + 1))


@pytest.mark.parametrize("hand", ["AS 2S 3S 4S 7H 7D 7C 9C 10C JC", "4S"])
def test_a_knocker_may_choose_their_melds_and_leave_them_out_of_the_hand(hand):
    melds = ["AS 2S 3S | 7H 7D 7C | 9C 10C JC", ""]
    result = scored(GIN, hands=[hand, DEFENDER.replace("4S", "6D")], melds=melds)
    assert (result.ending, result.points) == ("knock", (41 - 4, 0))


def test_without_a_pure_run_an_indian_hand_pays_for_its_sets_too():
    indian = rk.get_variant("indian-rummy")
    assert indian.deadwood(NO_PURE_RUN) == 30
    assert scored(INDIAN).points == (68, -68)


def test_the_wild_rank_may_be_named_or_cut():
    named, cut = scored(INDIAN, wild_rank="8"), scored(INDIAN, wild_rank=None, cut="8S")
    assert named.points == cut.points == (60, -60)


def test_the_last_player_left_collects_the_drops():
    dropped = {0: "first-turn", 2: "later"}
    result = scored(INDIAN, hands=["", DECLARED, ""], went_out=None, dropped=dropped)
    assert (result.ending, result.went_out, result.points) == ("last-player", 1, (-20, 60, -40))


@pytest.mark.parametrize(
    ("round", "changes", "points"),
    [
        (GIN, {"went_out": None, "ending": "stock-out"}, (0, 0)),
        (OKLAHOMA, {"upcard": "6S"}, (66, 0)),
        (BURACO, {}, (480, 330)),
        (BURACO, {"had_pot": [True, False]}, (480, 230)),
        (BURACO, {"hands": ["", POT], "melds": [CLOSERS, ""]}, (480, -205)),
        (BURACO, {"hands": ["KS", "AS 4D"], "ending": "stock-out"}, (370, 330)),
        (CANASTA, {}, (770, -35)),
        (CANASTA, {"concealed": True}, (870, -35)),
        (CANASTA, {"bonus_cards": ["3H", ""]}, (870, -35)),
        (CANASTA, {"melds": [f"{WITH_FIVES} | 3C 3S 3S", "AC AD AS"]}, (785, -35)),
        (RUMMY, {}, (12, 0)),
        (RUMMY, {"all_at_once": True}, (24, 0)),
        (RUMMY_500, {"added": ["", "8H"]}, (105, 43)),
        (RUMMY_500, {"added": [{}, {0: "8H"}]}, (105, 43)),
    ],
)
def test_what_the_cards_do_not_show_changes_the_score(round, changes, points):
    assert scored(round, **changes).points == points


def test_a_side_that_melded_less_than_a_hand_took_no_pot():
    ten = {"hands": ["", f"{POT} 4D"], "melds": [CLOSERS, ELEVEN.removesuffix(" KC")]}
    assert scored(BURACO, **ten).points[1] == 75 + 200 - 110 - 100
    assert scored(BURACO, **ten, had_pot=[True, True]).points[1] == 75 + 200 - 110


def test_a_side_with_fewer_cards_than_a_hand_and_a_pot_took_no_pot():
    assert scored(BURACO, hands=["", "AS"]).points[1] == 150 + 200 - 15 - 100


@pytest.mark.parametrize(
    ("round", "changes", "seats", "count"),
    [
        (BURACO, {"melds": [CLOSERS.removesuffix(" KS"), TWENTY]}, (0,), 1),
        (BURACO, {"melds": [CLOSERS, ""]}, (1,), 9),
        (BURACO, {"hands": ["", "AS"], "had_pot": [True, True]}, (1,), 1),
        (CANASTA, {"hands": ["", HOARD.removesuffix(" 7D"), "4H", "4S"]}, (1, 3), 1),
        (RUMMY_500, {"hands": ["", "KS"]}, (0, 1), 1),
    ],
)
def test_a_table_that_is_short_of_the_deal_is_refused(round, changes, seats, count):
    with pytest.raises(rk.IllegalMeldError, match="short of the deal") as caught:
        scored(round, **changes)
    params = caught.value.violation.params
    assert (tuple(params["seats"]), params["count"]) == (seats, count)


def two_packs(first, second, added):
    """Five play Rummy 500. Seats 0 and 1 started melds, seat 2 added to them, and it went out."""
    hands = ["2C 2D 2H 2S 3C 3H", "4C 4D 4H 6C 6D 6H", "", POT, "QC QD QS KC KD JC JS"]
    facts = {"hands": hands, "melds": [first, second, "", "", ""]}
    base = scored(RUMMY_500, **facts).points
    points = scored(RUMMY_500, **facts, added=["", "", added, "", ""]).points
    return [after - before for before, after in zip(base, points, strict=True)][:3]


def test_a_card_in_melds_of_two_seats_is_credited_as_it_is_stated():
    melds = "8C 8D 8H 8S", "8H 9H 10H JH"
    with pytest.raises(rk.SetupError, match="8H is in melds 0 and 1"):
        two_packs(*melds, "8H")
    assert two_packs(*melds, {0: "8H"}) == [-8, 0, 8]
    assert two_packs(*melds, {1: "8H"}) == [0, -8, 8]


@pytest.mark.parametrize(
    ("first", "added", "changes"),
    [("8C 8D 8H", "8H", [0, -8, 8]), ("8C 8D 8H 8S", "8H 8S", [-8, -8, 16])],
)
def test_a_card_was_not_added_to_a_meld_whose_starter_needed_it(first, added, changes):
    assert two_packs(first, "8H 9H 10H JH", added) == changes


def test_melds_that_do_not_score_are_not_counted():
    assert scored(RUMMY, melds=["5H 6H 7H"]).points == (12, 0)


@pytest.mark.parametrize(
    ("name", "hands", "facts", "points"),
    [
        ("paco", ["", PACO_WIN, PACO_LOSS], {"went_out": 1}, (-23, 46, -23)),
        ("indian-rummy", ["", ""], {"dropped": {1: "later"}}, (40, -40)),
        ("indian-pool", ["", ""], {"dropped": {1: "later"}}, (0, 40)),
        ("gin-rummy", ["", ""], {"ending": "stock-out"}, (0, 0)),
        ("conquian", ["", ""], {"ending": "stock-out"}, (0, 0)),
    ],
)
def test_a_concealed_hand_that_does_not_count_may_be_left_empty(name, hands, facts, points):
    assert rk.get_variant(name).score_round(hands, **facts).points == points


@pytest.mark.parametrize(
    ("line", "opponent_and_partner"),
    [
        (rk.Line("a", per="deadwood", who="closer", paid_by="others"), [True, False]),
        (rk.Line("a", per="card-left", each="player"), [True, True]),
        (rk.Line("a", per="melds", who="closer"), [False, True]),
        (rk.Line("a", per="melds", who="closer", each="player"), [False, False]),
        (rk.Line("a", when=rk.When(count="not-lowest")), [True, True]),
        (rk.Line("a", per="deadwood", on=["stock-out"]), [False, False]),
    ],
)
def test_a_hand_opponent_and_partner_just_if_a_line_reads_it(line, opponent_and_partner):
    paco = rk.get_variant("paco").with_options(teams=True)
    play = paco.play.evolve(settlement=rk.Lines([rk.Line("win", who="closer"), line]))
    variant = paco.evolve(play=play, house_rules=())
    hands = [PACO_WIN, *[PACO_LOSS] * 3]
    points = variant.score_round(hands, went_out=0).points
    for seat, needed in zip((1, 2), opponent_and_partner, strict=True):
        unseen = [*hands[:seat], "", *hands[seat + 1 :]]
        if needed:
            with pytest.raises(rk.IllegalMeldError, match=f"Seat {seat} should have 10"):
                variant.score_round(unseen, went_out=0)
        else:
            assert variant.score_round(unseen, went_out=0).points == points


def test_when_all_decline_the_lowest_rack_wins():
    assert scored(RUMMIKUB).went_out == 0


def test_the_round_sets_the_hand_size_and_the_wilds():
    hands = ["5H 6H 4C 8H", "KS 9D 2C 7H"]
    result = rk.get_variant("three-thirteen").score_round(hands, went_out=0, round=1)
    assert (result.number, result.points) == (1, (0, 28))


@pytest.mark.parametrize(
    ("round", "changes", "id"),
    [
        (GIN, {"hands": [KNOCKER, KNOCKER]}, "too-many-copies"),
        (GIN, {"discard": "KH"}, "too-many-copies"),
        (GIN, {"went_out": 1}, "too-much-deadwood"),
        (GIN, {"hands": [KNOCKER, "KH KD"]}, "hand-size.seat"),
        (GIN, {"hands": [KNOCKER, ""]}, "hand-size.seat"),
        (GIN, {"hands": ["", DEFENDER]}, "hand-size.seat"),
        (LAST_CONTRACT, {}, "hand-size.least"),  # Its opening takes the whole hand.
        (GIN, {"ending": "gin"}, "cannot-end.otherwise"),
        (OKLAHOMA, {"upcard": "AD"}, "too-much-deadwood"),
        (INDIAN, {"went_out": 1}, "missing-meld"),
        (BURACO, {"melds": [[CLEAN], ["5C 6C 8C"]]}, "illegal-meld"),
        (BURACO, {"melds": [["3H 4H 5H"], []]}, "missing-meld"),
        (BURACO, {"went_out": 1}, "cannot-end.cards-left"),
        (BURACO, {"ending": "stock-out"}, "cannot-end.empty-hand"),
        (BURACO, {"had_pot": [False, True]}, "pot-first.stated-or-stock"),
        (BURACO, {"melds": ["", TWENTY]}, "missing-meld"),
        (BURACO, {"hands": ["", ""], "went_out": 0, "unplayed_pots": [1]}, "hand-size.least"),
        (BURACO, {"hands": ["", "AS"], "had_pot": [True, True]}, "cannot-end.missing-with-pot"),
        (BURACO, {"pots": ["KS"]}, "cannot-end.pots"),
        (BURACO, {"unplayed_pots": [1]}, "hand-size.least"),
        (CANASTA, {"melds": [WITH_FIVES, "AC AD AS | 3C 3S 3S"]}, "only-going-out.stated"),
        (CANASTA, {"hands": ["", "3H", "4H", "4S"]}, "cannot-end.bonus-held"),
        (CANASTA, {"bonus_cards": ["4H", ""]}, "cannot-end.no-bonus"),
        (CANASTA, {"totals": [0, 1500]}, "opening-short.stated-points"),
        (CANASTA, {"hands": ["", "4D"]}, "missing-meld"),  # Two players need two canastas.
        (CANASTA, {"opened": [0]}, "cannot-end.opened"),
        (RUMMY, {"hands": ["", KNOCKER + " KS"]}, "hand-size.most"),
        (RUMMY_500, {"added": ["", "9H"]}, "cannot-end.not-added"),
        (TONK, {"ending": "dealt-win"}, "cannot-end.dealt-win"),
        (RUMMIKUB, {"went_out": 1}, "cannot-end.not-lowest"),
    ],
)
def test_cards_that_could_not_have_ended_a_round_are_refused(round, changes, id):
    with pytest.raises(rk.IllegalMeldError) as caught:
        scored(round, **changes)
    assert caught.value.violation.id.startswith(f"refusal.{id}")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("added", ["", "8H"]),
        ("opened", [0]),
        ("all_at_once", True),
        ("concealed", True),
        ("wild_rank", "7"),
        ("cut", "6S"),
        ("upcard", "6S"),
        ("had_pot", [False, False]),
        ("unplayed_pots", [0]),
        ("pots", ["6S"]),
        ("bonus_cards", ["3H", ""]),
        ("dropped", {1: "later"}),
    ],
)
def test_an_argument_that_means_nothing_in_gin_is_refused(name, value):
    with pytest.raises(rk.SetupError, match=f"'{name}' means nothing"):
        scored(GIN, **{name: value})


@pytest.mark.parametrize(
    ("round", "changes", "words"),
    [
        (GIN, {"went_out": None}, "say who went out"),
        (GIN, {"went_out": 2}, "no seat 2"),
        (GIN, {"ending": "call"}, "no ending 'call'"),
        (GIN, {"ending": "stock-out"}, "leave out 'went_out'"),
        (GIN, {"hands": [KNOCKER]}, "for 2 players"),
        (GIN, {"totals": [0]}, "should have 2 entries"),
        (GIN, {"melds": ["", "5H 5D 5C"]}, "Only a seat that knocked"),
        (INDIAN, {"cut": "8S"}, "contradict"),
        (INDIAN, {"dropped": {0: "later"}}, "contradict"),
        (INDIAN, {"wild_rank": "Z"}, "no rank 'Z'"),
        (INDIAN, {"hands": [DECLARED, NO_PURE_RUN, "QS"], "out": [2]}, "out of the match"),
        (BURACO, {"melds": []}, "without 'melds'"),
        (BURACO, {"hands": ["", POT, "KS", POT], "unplayed_pots": [1, 3]}, "contradict"),
        (RUMMY_500, {"added": ["", "7H 8H"]}, "'added' and 'melds' contradict"),
        (RUMMY_500, {"added": [{}, {6: "8H"}]}, "no meld 6"),
        (TONK, {}, "without 'went_out'"),
    ],
)
def test_facts_that_are_missing_or_at_odds_are_refused(round, changes, words):
    with pytest.raises(rk.SetupError, match=words):
        scored(round, **changes)


@pytest.mark.parametrize(
    "changes",
    [
        {"hands": 5},
        {"hands": {DECLARED, NO_PURE_RUN}},
        {"hands": {"Ana": DECLARED, "Ben": NO_PURE_RUN}},
        {"went_out": True},
        {"concealed": 1},
        {"dropped": [1]},
        {"wild_rank": 7},
    ],
)
def test_a_wrong_type_is_not_scored(changes):
    with pytest.raises(TypeError, match="Expected"):
        scored(INDIAN, **changes)


def test_a_variant_with_no_play_has_no_round_to_score():
    with pytest.raises(rk.SetupError, match="has no rounds"):
        rk.Variant(name="melds-only").score_round(["", "KS"])


def test_rounds_that_end_as_they_are_dealt_agree_with_the_engine():
    tonk = rk.get_variant("tonk")
    play = tonk.play.evolve(dealt_win=rk.DealtWin(counts=list(range(36, 51))))
    report = check_variant(tonk.evolve(play=play, house_rules=()), rounds=8, players=3)
    assert {"dealt-win", "dealt-tie"} <= set(report.endings)
