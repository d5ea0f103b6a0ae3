"""Rummikub: one move a turn, on a table that anyone may rearrange."""

import pytest

import rummykit as rk
from rummykit.testing import check_variant, lint
from tests.games.positions import counts, dealt, holds, melds, outcome, refused
from tests.play.table import listed, play, position, text

RUMMIKUB = rk.get_variant("rummikub")


def at(rack, table="", *others, stock="1k 2k", **given):
    """Seat 0's turn. Everyone has opened if there is a table, unless `melds` says otherwise."""
    given.setdefault("melds", [table] if table else [])
    return position("rummikub", [rack, *(others or ["13k 12o"])], stock=stock, **given)


def unopened(rack, table="1b 2b 3b 4b"):
    return at(rack, melds=[[], table])


def test_two_to_four_get_fourteen_tiles_and_there_is_no_pile():
    view = dealt("rummikub", 4)
    assert (counts("rummikub"), view.hand_sizes) == ([2, 3, 4], (14,) * 4)
    assert (view.stock_size, view.pile, view.table_of) == (50, (), (0,) * 4)
    assert {refused(at("5r 9b"), move) for move in ("take", "discard 5r")} == {"not-in-this-game"}
    with pytest.raises(rk.SetupError, match="no pile"):
        at("5r 9b", pile="3o")


@pytest.mark.parametrize("move", ["draw", "meld 9k 9b 9o", "add 0 5r", "table 1r 2r 3r | 4r 4k 4b"])
def test_a_turn_is_one_move(move):
    game = play(at("5r 4k 4b 9k 9b 9o", "1r 2r 3r 4r"), move)
    assert (game.to_act, game.view().turns) == ((1,), 1)


def test_a_draw_brings_one_tile_and_may_be_made_by_a_player_who_could_play():
    assert holds(play(at("5r 9b", "2r 3r 4r"), "draw"), 0, "5r 9b 1k")


def test_steps_are_one_move_and_may_leave_a_single_tile():
    game = play(at("5r 9k 9b 9o 1o", "2r 3r 4r"), "meld 9k 9b 9o; add 0 5r")
    assert holds(game, 0, "1o") and game.to_act == (1,)


def test_decline_takes_the_place_of_draw_only_with_no_stock():
    assert (listed(at("5r")), refused(at("5r"), "decline")) == (["draw"], "not-now")
    empty = at("5r", stock="")
    assert (listed(empty), refused(empty, "draw")) == (["decline"], "stock-empty")


def test_an_opening_is_thirty_in_one_move():
    game = at("9k 9b 9o 1r 2r 3r 13o")
    verdict = game.check(0, "meld 9k 9b 9o")
    assert (verdict.violation.code, verdict.violation.params["owed"]) == ("opening-short", 3)
    assert play(game, "meld 9k 9b 9o; meld 1r 2r 3r").view().has_opened == (True, False)
    assert at("9k 9b 9o 1r", options={"opening": 27}).check(0, "meld 9k 9b 9o")


def test_a_joker_counts_as_its_tile_towards_the_opening():
    game = at("9r 10r JK 1o")
    assert game.check(0, "meld 9r 10r JK=11r")
    assert refused(game, "meld JK=8r 9r 10r") == "opening-short"


def test_the_opening_turn_has_nothing_but_new_melds_from_the_rack():
    game = unopened("10k 10b 10o 5b 4k 4o 1o")
    assert refused(game, "add 0 5b") == "not-opened"
    assert refused(game, "meld 10k 10b 10o; add 0 5b") == "after-opening"
    assert refused(game, "table 1b 2b 3b 4b 5b | 10k 10b 10o") == "not-opened"
    assert refused(game, "table 1b 2b 3b | 4b 4k 4o | 10k 10b 10o") == "not-opened"
    assert play(game, "meld 10k 10b 10o", "draw").check(
        0, "table 1b 2b 3b | 4b 4k 4o | 10k 10b 10o"
    )


def test_a_table_opens_if_it_only_gains_melds_that_are_enough():
    game = unopened("10k 10b 10o 2r 3r 4r 1o", "JK=4b 5b 6b")
    assert refused(game, "table JK 5b 6b | 2r 3r 4r") == "opening-short"
    assert melds(play(game, "table 10k 10b 10o | JK 5b 6b")) == ["JK=4b 5b 6b", "10k 10b 10o"]


def test_the_table_is_rebuilt_as_named_and_everyone_is_told():
    game = play(at("4k 4b 9o", "1r 2r 3r 4r | 7k 8k 9k"), "table 4r 4k 4b | 7k 8k 9k | 1r 2r 3r")
    assert melds(game) == ["4k 4b 4r", "7k 8k 9k", "1r 2r 3r"] and holds(game, 0, "9o")
    event = game.events(1)[-1]
    assert (event.code, text(event.cards)) == ("rearranged", "4k 4b")
    assert event.params["changed"] == ("4k 4b 4r", "1r 2r 3r")


@pytest.mark.parametrize(
    ("table", "code", "tiles"),
    [
        ("4r 4k 4b", "table-card-missing", "1r 2r 3r 5r 6r"),
        ("1r 2r 3r 4r 5r 6r 7r", "not-in-hand", "7r"),
        ("1r 2r 3r | 4r 5r 6r | 4r 4k 4b", "not-in-hand", "4r"),
        ("1r 2r 3r | 4r 4k 4b | 5r 6r", "too-short", "5r 6r"),
        ("1r 2r 3r | 4r 5r 6r", "nothing-played", "4k 4b"),
    ],
)
def test_a_bad_table_is_refused_and_its_tiles_are_named(table, code, tiles):
    violation = at("4k 4b", "1r 2r 3r 4r 5r 6r").check(0, f"table {table}").violation
    assert (violation.code, text(violation.cards)) == (code, tiles)


@pytest.mark.parametrize("typed", ["table", "table 1r 2r 3r |", "table 1r 2r 3r; meld 4k 4b 4o"])
def test_a_table_names_melds_and_is_no_step(typed):
    with pytest.raises(rk.ActionError):
        rk.Action.parse(typed, RUMMIKUB.deck)


def test_a_joker_may_move_anywhere_but_never_to_the_rack():
    game = at("5r 9k 9b 1o", "4r JK 6r")
    assert melds(play(game, "table 4r 5r 6r | 9k 9b JK")) == ["4r 5r 6r", "9k 9b JK=9"]
    assert refused(game, "table 4r 5r 6r") == "table-card-missing"


def test_a_freed_joker_is_replayed_in_the_same_move():
    game = at("5r 9k 9b 1o", "4r JK 6r")
    assert refused(game, "add 0 5r") == "must-play"
    assert holds(play(game, "add 0 5r; meld 9k 9b JK"), 0, "1o")


def test_a_group_frees_its_joker_only_with_all_four_colours():
    game = at("3k 3o 9k 9b 1o", "3r 3b JK")
    assert refused(game, "add 0 3k; meld 9k 9b JK") == "not-in-hand"
    assert refused(game, "add 0 3k 3o") == "must-play"
    assert holds(play(game, "add 0 3k 3o; meld 9k 9b JK"), 0, "1o")


@pytest.mark.parametrize("move", ["add 0 5r 6r", "table 1r 2r 3r | 4r 5r 6r"])
def test_an_empty_rack_wins_the_value_of_the_others(move):
    game = play(at("5r 6r", "1r 2r 3r 4r", "JK 2b", "13o"), move)
    assert outcome(game) == ("melded-out", (45, -32, -13))


@pytest.mark.parametrize(
    ("racks", "starter", "winner", "points"),
    [
        (["9r", "2b 3o", "JK"], 0, 1, (-4, 29, -25)),
        (["2b 3o", "5r", "9k"], 0, 1, (0, 4, -4)),
        (["5r", "9k", "5b"], 0, 0, (4, -4, 0)),
        (["5r", "9k", "5b"], 1, 2, (0, -4, 4)),
        (["5r", "5k", "5b"], 1, 1, (0, 0, 0)),
    ],
)
def test_when_all_decline_the_lowest_rack_wins_the_differences(racks, starter, winner, points):
    game = play(position("rummikub", racks, to_act=starter), "decline", "decline", "decline")
    assert (outcome(game), game.results[0].winner) == (("all-declined", points), winner)


def test_a_play_starts_the_count_of_declines_again():
    game = play(at("9k 1o", "2r 3r 4r", "5r 13o", stock=""), "decline", "add 0 5r", "decline")
    assert (game.results, game.view().declines) == ((), 1)
    assert outcome(play(game, "decline")) == ("all-declined", (3, -3))


def test_the_match_is_four_rounds_and_the_highest_total_wins():
    assert not play(at("5r", "2r 3r 4r", round=2), "add 0 5r").is_over
    assert play(at("5r", "2r 3r 4r", round=3, totals=[-30, 30]), "add 0 5r").winners == (1,)
    assert play(at("5r", "2r 3r 4r", options={"rounds": 1}), "add 0 5r").winners == (0,)


def test_the_list_has_the_draw_the_simple_plays_and_the_best():
    game = at("4k 4b 5r 9o", "1r 2r 3r 4r | 6r 7r 8r")
    *simple, best, draw = listed(game)
    assert (simple, draw) == (["add 0 5r", "add 1 5r"], "draw")
    assert holds(play(game, best), 0, "9o")


def test_the_largest_opening_is_listed():
    game = at("10k 10b 10o 1r 2r 3r 4r 7b")
    assert any(holds(play(game, move), 0, "7b") for move in listed(game))


def test_a_record_keeps_a_rebuilt_table():
    game = play(at("4k 4b 9o", "JK=5b 6b 7b | 1r 2r 3r 4r"), "table 1r 2r 3r | 6b 7b JK | 4r 4k 4b")
    assert "JK=5b 6b 7b" in melds(game)
    assert rk.Game.from_json(game.to_json()) == game


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_a_bot_rearranges_to_go_out(bot):
    game = at("4k 4b", "1r 2r 3r 4r")
    assert game.play(0, rk.get_bot(bot, seed=1).choose(game.view(0))).results[0].went_out == 0


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (at("4k 4b 9o", "1r 2r 3r 4r"), "This rearranges the table to play 4k 4b."),
        (at("10k 10b 10o 1r"), "This opens with 10k 10b 10o."),
        (at("9k 9b 9o 1r"), "Your hand has no opening yet."),
        (at("9o", "1r 2r 3r", stock=""), "There is nothing to play."),
    ],
)
def test_a_hint_says_why(game, reason):
    assert rk.hint(game.view(0)).reason == reason


def test_it_conforms_for_two():
    assert check_variant(RUMMIKUB, players=2, rounds=1).rounds == 1


def test_what_worked_before_it_had_play_still_does():
    assert RUMMIKUB.score_side(["1r 2r 3r"], hands=["JK", "5b"]).total == -29
    assert text(RUMMIKUB.completions("1r 2r")) == "3r JK"
    assert RUMMIKUB.evolve(play=rk.DrawDiscard()).play == rk.DrawDiscard()


def test_an_older_file_that_gives_its_own_play_starts_from_that_turns_defaults():
    variant = rk.parse_variant("extends = 'rummikub'\nplay.type = 'draw-discard'")
    assert (variant.play, variant.options) == (rk.DrawDiscard(), {})


def test_an_older_file_inherits_the_play_unless_it_conflicts():
    assert rk.parse_variant("extends = 'rummikub'\ndeck.jokers = 4").play == RUMMIKUB.play
    small = rk.parse_variant("extends = 'rummikub'\ndeck.packs = 1")
    assert small.play is None
    assert "the play of rummikub is left out" in str(lint(small)[0])
