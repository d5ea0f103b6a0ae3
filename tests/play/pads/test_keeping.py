import pickle
import random

import attrs
import pytest

import rummykit as rk
from tests.play.pads.pads import CHINCHON, DEFENDER, GIN, KNOCKER, LOBA, pad_of, refusal

CONTRACT, CANASTA, RUMMY = map(rk.get_variant, ("contract-rummy", "canasta", "rummy"))
KNOCK = GIN.score_round([KNOCKER, DEFENDER], went_out=0)


def test_a_pad_is_a_value():
    empty = rk.ScorePad(GIN, players=2)
    pad = empty.add(KNOCK)
    assert (empty.totals, pad.totals) == ((0, 0), (39, 0))
    assert {pad, empty.add(KNOCK), pickle.loads(pickle.dumps(pad))} == {pad} != {empty.add([39, 0])}
    assert repr(pad) == "<ScorePad gin-rummy: round 2, totals (39, 0)>"
    with pytest.raises(AttributeError):
        pad.names = ("a", "b")


def test_rows_have_running_totals_and_their_own_numbers():
    pad = rk.ScorePad(GIN).add([0, 12]).add(KNOCK)
    assert [(row.number, row.points, row.totals) for row in pad.rounds] == [
        (0, (0, 12), (0, 12)),
        (1, (39, 0), (39, 12)),
    ]
    assert [row.result for row in pad.rounds] == [None, attrs.evolve(KNOCK, number=1)]


@pytest.mark.parametrize(
    ("rounds", "totals"),
    [
        ([(60, 0), (0, 10), (45, 0)], (105 + 100 + 50, 10 + 25)),
        ([(60, 0), (0, 0), (45, 0)], (105 + 200 + 50, 0)),
    ],
    ids=["boxes", "shutout"],
)
def test_gin_ends_with_its_bonuses(rounds, totals):
    pad = pad_of(GIN, *rounds)
    assert (pad.is_over, pad.winners, pad.totals) == (True, (0,), totals)
    assert tuple(sheet.total for sheet in pad.final_sheet) == totals
    assert pad.rounds[-1].totals[0] == 105
    assert refusal(pad.add, [1, 0]) == refusal(pad.resign, 1) == "match-over"


def test_a_side_that_is_put_out_is_asked_before_the_next_round():
    pad = pad_of(LOBA, (0, 40, 101, 120))
    assert (pad.sides_in, pad.may_rejoin, pad.rejoin_total) == ((0, 1), (2, 3), 40)
    assert refusal(pad.add, [0, 1, 0, 0]) == "rejoin-first"
    assert refusal(pad.rejoin, 1) == "not-asked"
    pad = pad.rejoin(2).decline(3)
    assert (pad.sides_in, pad.totals, pad.reentries) == ((0, 1, 2), (0, 40, 40, 120), (2, 2, 1, 2))
    assert (pad.rounds[0].rejoined, pad.rounds[0].rejoin_total) == ((2,), 40)
    assert refusal(pad.add, [0, 5, 5, 5]) == refusal(pad.resign, 3) == "side-is-out"
    assert refusal(pad.add, [5, 5, 5, 0], went_out=3) == "side-is-out"
    assert pad.add([0, 70, 70, 0]).winners == (0,)


def test_a_side_that_resigns_loses_and_the_others_play_on():
    pad = pad_of(RUMMY, (90, 0, 0), (0, 0, 5)).resign(0)
    assert (pad.sides_in, pad.is_over) == ((1, 2), False)
    assert pad.resign(2).winners == (1,)


def test_undo_takes_off_the_last_entry_of_any_kind():
    pad = pad_of(LOBA, (0, 40, 101))
    assert pad.rejoin(2).undo() == pad.decline(2).undo() == pad.resign(0).undo() == pad
    assert refusal(pad.undo().undo) == "nothing-to-undo"


def test_a_hand_that_wins_the_match_can_be_given_with_bare_points():
    pad = rk.ScorePad(CHINCHON, 3).add([50, 0, 9]).add([0, 5, 5], went_out=0, ending="match-hand")
    assert pad.winners == (0,)


@pytest.mark.parametrize(
    ("points", "facts", "went_out", "winner"),
    [
        ((0, 9, 0), {}, None, 1),
        ((0, 0, 0), {}, None, None),
        ((9, 9, 0), {"went_out": 1}, 1, 1),
        ((9, 0, 0), {"went_out": 1}, 1, 0),
        ((9, 0, 0), {"ending": "stock-out"}, None, 0),
    ],
)
def test_who_went_out_and_who_won_a_round_of_bare_points(points, facts, went_out, winner):
    (row,) = rk.ScorePad(RUMMY, 3).add(points, **facts).rounds
    assert (row.went_out, row.winner) == (went_out, winner)


def test_the_rules_follow_the_round_and_each_sides_total():
    pad = pad_of(CONTRACT, *[(0, 5, 5)] * 4)
    assert pad.rules_for(0) == CONTRACT.as_played(round=4, players=3) != CONTRACT.as_played()
    pad = rk.ScorePad(CANASTA, 4).add([1600, -20])
    assert [pad.rules_for(side).play.going_out.table.opening.points for side in (0, 1)] == [90, 15]


def test_a_match_of_openings_needs_to_know_who_opened():
    table = rk.Table(opening=rk.Opening(points=20))
    play = RUMMY.play.evolve(going_out=rk.EmptyHand(table=table), match=rk.Match(openings=2))
    pad = rk.ScorePad(RUMMY.evolve(play=play), 2)
    assert refusal(pad.add, [5, 0]) == "opened-unknown"
    pad = pad.add([50, 0], opened=[0, 1]).add([0, 5], opened=[1])
    assert (pad.openings, pad.winners) == ((1, 2), (1,))


def test_cards_are_scored_with_the_pads_own_round_and_players():
    thirteen = rk.get_variant("three-thirteen")
    pad = pad_of(thirteen, (0, 5))
    hands = ["9H 10H 4C QH", "KS 2D 7C 9S"]  # The second round deals four cards, with 4s wild.
    assert pad.add(pad.score_round(hands, went_out=0)).totals == (0, 5 + 28)
    assert pad.score_round(" | ".join(hands), went_out=0).points == (0, 28)
    pad = pad_of(CHINCHON, (0, 5, 101))
    hands = ["1o 2o 3o 5c 5e 5b 1c", "7o 7c 7e 1e 2b 4c 6b", ""]
    assert pad.add(pad.score_round(hands, went_out=0)).totals == (1, 18, 101)
    assert refusal(pad.score_round, hands[:2], went_out=0) == "wrong-seats"


@pytest.mark.parametrize("name", ["totals", "openings", "draws_before", "out"])
def test_a_pad_is_not_told_how_its_own_match_stands(name):
    with pytest.raises(TypeError, match=f"so leave out {name}"):
        rk.ScorePad(GIN).score_round([KNOCKER, DEFENDER], went_out=0, **{name: [0, 0]})


def test_drawn_rounds_on_the_pad_raise_the_stake():
    conquian = rk.get_variant("conquian")
    melds = [["AH 2H 3H 4H 5H", "6C 6D 6S", "KC KD KS"], []]
    hands = ["", "AC 2D 3S 4C 5D 7S JC QD 7H JH"]
    drawn = pad_of(conquian, (0, 0), (0, 0))
    pads = [rk.ScorePad(conquian), drawn, drawn.add([-3, 3])]
    assert [pad.score_round(hands, melds=melds, went_out=0).points[0] for pad in pads] == [1, 3, 1]


def test_a_result_that_does_not_fit_is_refused():
    assert refusal(rk.ScorePad(RUMMY, 3).add, KNOCK) == "wrong-sides"
    assert refusal(rk.ScorePad(CANASTA, 4).add, KNOCK) == "other-players"
    assert refusal(rk.ScorePad(GIN).add, attrs.evolve(KNOCK, number=3)) == "other-round"
    with pytest.raises(rk.CardError, match="another deck"):
        rk.ScorePad(CHINCHON, 2).add(KNOCK)
    thirteen = rk.get_variant("three-thirteen")
    first = thirteen.score_round(["9H 10H JH", "KS 2D 7C"], went_out=0)
    assert refusal(rk.ScorePad(thirteen, 2).add(first).add, first) == "other-round"


@pytest.mark.parametrize(
    ("points", "facts", "error", "words"),
    [
        ([1], {}, rk.ScorePadError, "each of 2 sides, not for 1"),
        ([10**13, 0], {}, rk.ScorePadError, "within 1000000000000 of zero"),
        ([1.5, 0], {}, TypeError, "whole number of points"),
        ("10", {}, TypeError, "list of each side's points"),
        ({0: 5, 1: 0}, {}, TypeError, "list of each side's points"),
        (frozenset([5, 0]), {}, TypeError, "list of each side's points"),
        ([1, 0], {"went_out": 2}, rk.ScorePadError, "no seat 2"),
        ([1, 0], {"opened": [2]}, rk.ScorePadError, "no side 2"),
        ([1, 0], {"ending": "knok"}, rk.ScorePadError, "Did you mean 'knock'"),
        ([1, 0], {"ending": "knock"}, rk.ScorePadError, "needs went_out"),
        ([1, 0], {"ending": "stock-out", "went_out": 0}, rk.ScorePadError, "has no went_out"),
        (KNOCK, {"went_out": 0}, TypeError, "go with bare points"),
    ],
)
def test_wrong_arguments_are_named(points, facts, error, words):
    with pytest.raises(error, match=words):
        rk.ScorePad(GIN).add(points, **facts)


def test_names_are_plain_text_and_give_the_number_of_players():
    names = ("Zoë", "<b>{0}</b>", "")
    pad = rk.ScorePad(RUMMY, names=names).add([5, 0, 0])
    assert (pad.players, pad.names) == (3, names)
    assert pad.with_names([]) == pad_of(RUMMY, (5, 0, 0))
    assert refusal(pad.with_names, ["a", "b", "c" * 101]) == "name-too-long"
    with pytest.raises(rk.ScorePadError, match="Expected 2 names"):
        rk.ScorePad(RUMMY, 2, names=names)
    for no_list in ("Al", {"Al", "Bo"}):
        with pytest.raises(TypeError, match="list of names"):
            rk.ScorePad(RUMMY, names=no_list)
    with pytest.raises(rk.SetupError):
        rk.ScorePad(GIN, names=names)


def test_a_pad_follows_games_in_which_seats_resign_during_rounds_and_between_them():
    tonk, rng, phases = rk.get_variant("tonk"), random.Random(0), set()
    variant = tonk.evolve(play=tonk.play.evolve(match=rk.Match(out_above=2, reentries=1)))
    for seed in range(12):
        game, pad = rk.Game.start(variant, 4, seed=seed), rk.ScorePad(variant, 4)
        while True:
            for result in game.results[len(pad.rounds) :]:
                pad = pad.add(result)
            if game.is_over:
                break
            seat = game.to_act[0]
            move, phase = str(rng.choice(game.legal_actions(seat))), game.view(seat).phase
            if rng.random() < 0.1:
                move = "resign"
                phases.add(phase)
            if phase is rk.Phase.REJOIN:
                pad = getattr(pad, move)(seat)
            game = game.play(seat, move)
        assert (pad.winners, pad.final_sheet) == (game.winners, game.final_sheet)
    assert {rk.Phase.REJOIN, rk.Phase.PLAY} <= phases
