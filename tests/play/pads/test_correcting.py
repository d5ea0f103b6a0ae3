import attrs
from hypothesis import given, settings
from hypothesis import strategies as st

import rummykit as rk
from tests.play.pads.pads import CHINCHON, DEFENDER, GIN, KNOCKER, LOBA, notes, pad_of, refusal

THIRTEEN = rk.get_variant("three-thirteen")


def test_a_corrected_pad_is_the_one_that_was_written_right():
    pad = pad_of(GIN, (10, 0), (0, 20), (30, 0))
    assert pad.correct(1, [25, 0]) == pad_of(GIN, (10, 0), (25, 0), (30, 0))
    assert pad.remove(0) == pad_of(GIN, (0, 20), (30, 0))
    assert refusal(pad.remove, 3) == refusal(pad.correct, -1, [1, 0]) == "no-such-round"


def test_a_correction_can_reopen_a_match():
    pad = pad_of(GIN, (90, 0), (30, 0)).correct(0, [9, 0])
    assert (pad.is_over, pad.totals, pad.final_sheet) == (False, (39, 0), ())


def test_rounds_after_the_true_end_stay_on_the_pad_and_do_not_count():
    pad = pad_of(GIN, (11, 0), (0, 20), (0, 90))
    ended = pad.correct(0, [110, 0])
    assert (pad.winners, ended.winners, ended.totals) == ((1,), (0,), (335, 0))
    assert [(row.points, row.counted) for row in ended.rounds[1:]] == [((0, 20), ()), ((0, 90), ())]
    assert notes(ended)[0] == "Round 2 does not count, since the match was already over."
    assert rk.ScorePad.from_json(ended.to_json()).correct(0, [11, 0]) == pad


def test_a_side_that_should_have_been_out_is_out_and_the_others_keep_their_points():
    pad = pad_of(CHINCHON, (0, 5, 11), (7, 8, -10)).correct(0, [0, 5, 101])
    assert (pad.totals, pad.sides_in, pad.rounds[1].counted) == ((7, 13, 101), (0, 1), (0, 1))
    assert notes(pad) == ["Round 2 does not count for seat 2, who was already out."]


def test_nor_does_it_win_the_match_with_one_hand():
    pad = pad_of(CHINCHON, (0, 5, 11)).add([7, 8, 0], went_out=2, ending="match-hand")
    assert (pad.winners, pad.correct(0, [0, 5, 101]).winners) == ((2,), ())


def test_where_it_could_have_rejoined_playing_on_counts_as_that():
    pad = pad_of(LOBA, (0, 5, 11), (7, 0, 3)).correct(0, [0, 5, 101])
    assert (pad.totals, pad.reentries) == ((7, 5, 8), (2, 2, 1))
    assert notes(pad) == ["Seat 2 played round 2 after being put out, which counts as rejoining."]


def test_a_side_wrongly_put_out_is_back_unless_it_has_missed_a_round():
    pad = pad_of(LOBA, (0, 5, 101)).decline(2)
    assert pad.correct(0, [0, 5, 11]).sides_in == (0, 1, 2)
    later = pad.add([3, 0, 0]).correct(0, [0, 5, 11])
    assert later.sides_in == (0, 1)
    assert notes(later) == ["Seat 2 missed round 2, which counts as resigning."]


def test_a_needless_reentry_is_given_back():
    pad = pad_of(LOBA, (0, 5, 101)).rejoin(2).add([0, 1, 1])
    fixed = pad.correct(0, [0, 5, 11])
    assert (fixed.totals, fixed.reentries) == ((0, 6, 12), (2, 2, 2))
    assert fixed.correct(0, [0, 5, 101]) == pad


def test_a_removed_round_takes_its_answers_along_but_no_resignation():
    pad = pad_of(LOBA, (0, 5, 101, 0)).rejoin(2).resign(3).add([0, 1, 1, 0])
    assert pad.remove(0) == rk.ScorePad(LOBA, 4).resign(3).add([0, 1, 1, 0])


def test_a_resignation_during_a_round_outlasts_its_correction():
    result = attrs.evolve(GIN.score_round([KNOCKER, DEFENDER], went_out=0), resigned=(0,))
    pad = rk.ScorePad(GIN).add(result)
    assert pad.winners == pad.correct(0, [5, 0]).winners == pad.remove(0).winners == (1,)


def test_an_earlier_round_is_scored_again_by_its_own_rules():
    pad = pad_of(THIRTEEN, (0, 5), (0, 6))
    result = pad.score_round(["9H 10H 3C", "KS 2D 7C"], went_out=0, round=0)
    assert pad.correct(0, result).totals == (0, 25)
    assert refusal(pad.correct, 1, result) == "other-round"


def test_a_round_that_moves_up_to_other_rules_keeps_its_points():
    pad = pad_of(THIRTEEN, (0, 5))
    pad = pad.add(pad.score_round(["9H 10H 4C QH", "KS 2D 7C 9S"], went_out=0)).remove(0)
    assert (pad.totals, pad.rounds[0].result.number) == ((0, 28), 0)
    assert notes(pad) == ["Round 1 keeps the points that it scored by the rules of round 2."]


POINTS = st.tuples(*[st.sampled_from([0, 10, 45, 101])] * 4)


@settings(max_examples=20)
@given(st.lists(POINTS, min_size=1, max_size=6), POINTS, st.randoms())
def test_any_correction_can_be_stored_and_corrected_back(rounds, points, rng):
    def of(sides, points):
        return [each if side in sides else 0 for side, each in enumerate(points)]

    pad = rk.ScorePad(LOBA, 4)
    for each in rounds:
        if not pad.is_over:
            pad = pad.add(of(pad.sides_in, each))
        for side in pad.may_rejoin:
            pad = rng.choice([pad.rejoin, pad.decline])(side)
    row = rng.choice(pad.rounds)
    changed = pad.correct(row.number, of(row.counted, points))
    for before, after in zip(pad.rounds, changed.rounds, strict=True):
        assert after.counted == before.counted or after.notes
    assert rk.ScorePad.from_json(changed.to_json()).correct(row.number, row.points) == pad
