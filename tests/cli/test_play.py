"""What the screen shows and what the player may type, through pipes."""

import json
from pathlib import Path

import pytest

import rummykit as rk
from tests.cli.command import game_after, own_choices, own_moves, play_from, run, words
from tests.sizes import DISTINCT_GAMES

ODD = "<b>&[red]"


def position(name, hands, **parts):
    return rk.Game.from_position(rk.get_variant(name), hands=hands, seed=1, **parts)


BURACO = position(
    "buraco-closed",
    ["7H 8H 6C 9D 9S 9C KC QS", "4S JD 3D"],
    stock="2S 4D 5D JS",
    pile="QD 6H",
    melds=[["3C 4C 5C", "3H 4H 5H"], ["AD AS JK"]],
    had_pot=[True, True],
)
BURACO_TAKES = [str(move) for move in BURACO.legal_actions(0) if move.kind != "draw"]
GIN = position(
    "gin-rummy",
    ["AH 2H 3H 7C 7D 7S 9D 10D JD KC", "4S 5S 8H 9C QS QH 2C 3D 6H KD"],
    stock="2S 4D 5D 6D 6C 8C",
    pile="8S",
)
CONQUIAN = position(
    "conquian",
    ["5H 6H 4C 4D AS 2D JC QD KS 7C", "AH 2C 3D 5C 6D JH QC"],
    melds=[[], ["5S 6S 7S"]],
    stock="4H JS 2H 3H",
)
MEXICAN = position(
    "conquian-mexican",
    ["1o 3o 5o 7o 11o 1c 3c 5c 7c", "2o 4o 6o 2c 4c 6c"],
    melds=[[], ["1e 2e 3e"]],
    stock="4e 12b 11b",
)
PACO = position(
    "paco",
    ["5c 5c 5c 6b 7b 10b 1e 2e 4o 11o", "1o 1o 3o 5o 7o 11e 2c 4c 6c 10c"],
    stock="12b 4e 6e",
)


def test_with_no_arguments_it_is_paco_for_four_over_five_rounds():
    answer = run("play")
    game = game_after(answer)
    assert (answer.code, game.variant, game.players) == (0, rk.get_variant("paco"), 4)
    assert "paco: round 1 of 5" in answer.out and "o for oros" in answer.out


def test_flags_set_house_rules_whether_or_not_the_game_names_them():
    paco = game_after(run("play", "--rounds", 3, "--teams", "--players", 6, "--set", "packs=6"))
    assert paco.variant == rk.get_variant("paco").with_options(rounds=3, teams=True, packs=6)
    assert paco.sides == ((0, 2, 4), (1, 3, 5))
    buraco = run("play", "buraco-open", "--target", 3000, "--rounds", 2)
    assert "round 1 of 2, playing to 3000" in buraco.out
    assert len(game_after(run("play", "rummy", "--teams", "--players", 4)).sides) == 2


@pytest.mark.parametrize("command", ["play", "simulate"])
def test_a_variant_with_no_play_cannot_start(command):
    Path("melds.toml").write_text("name = 'melds'")
    answer = run(command, "melds.toml")
    assert answer.code == 2 and "cannot be played" in answer.err
    assert list(Path().iterdir()) == [Path("melds.toml")]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("--players 13", "not 13"),
        ("--level hard", "no bot 'hard'"),
        ("--resume missing.json", "no such file"),
        ("paco --resume game.json --seed 0", "leave out VARIANT and --seed"),
    ],
)
def test_a_game_that_cannot_start_leaves_no_file(line, reason):
    answer = run("play", *line.split())
    assert answer.code == 2 and reason in answer.err
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("game", "lines", "moves"),
    [
        (BURACO, ["D", "kc"], ["draw", "discard KC"]),
        (BURACO, ["draw", "d k♣"], ["draw", "discard KC"]),
        (BURACO, ["d", "m 9d 9s 9c", "a 0 6c"], ["draw", "meld 9D 9S 9C", "add 0 6C"]),
        (BURACO, ["d", "a 6c"], ["draw", "add 0 6C"]),
        (BURACO, ["d", "a 2s", "2"], ["draw", "add 1 2S"]),
        (BURACO, ["t 6h 7h 8h"], ["take meld 6H 7H 8H"]),
        (BURACO, ["t 1 6h 7h"], ["take add 1 6H 7H"]),
        (BURACO, ["take add 1 6H"], ["take add 1 6H"]),
        (BURACO, ["1"], [BURACO_TAKES[0]]),
        (BURACO, ["t", "2"], [BURACO_TAKES[1]]),
        (GIN, ["t", "kc"], ["take", "discard KC"]),
        (GIN, ["d", "k"], ["draw", "knock KC"]),
        (GIN, ["d", "k 2s"], ["draw", "knock 2S"]),
        (CONQUIAN, ["t 2"], [str(CONQUIAN.legal_actions(0)[1])]),
        (CONQUIAN, ["t 4h 5h 6h", "ks"], ["take 4H 5H 6H", "discard KS"]),
        (CONQUIAN, ["d"], ["decline"]),
        (MEXICAN, ["f"], ["force 1"]),
        (CONQUIAN.play(0, "decline").play(1, "decline").play(1, "decline"), ["a"], ["allow"]),
    ],
    ids=lambda value: "+".join(value) if isinstance(value, list) else "",
)
def test_short_moves(game, lines, moves):
    before = len(own_choices(play_from(game)))
    assert own_choices(play_from(game, *lines))[before:] == moves


def test_m_alone_offers_the_melds_of_the_hand_whole():
    game = position("rummy", ["3H 4H 5H 6H 7H KC", "4S JD"], stock="9S 4D", melds=[[]])
    assert own_moves(play_from(game, "d", "m", "1")) == ["draw", "meld 3H 4H 5H 6H 7H"]


@pytest.mark.parametrize("move", ["discard KC", "take meld 6H 9D 9S", "knock KC"])
def test_a_refusal_gives_the_library_s_reason_and_asks_again(move):
    answer = play_from(BURACO, move, "d")
    assert str(BURACO.check(0, move)) in words(answer)
    assert own_moves(answer) == ["draw"]


@pytest.mark.parametrize(
    ("game", "line", "reason"),
    [
        (BURACO, "hnit", "Did you mean 'hint'?"),
        (BURACO, "99", "The choices are 1 to"),
        (BURACO, "0", "no choice '0'"),
        (BURACO, "9" * 5000, "no choice"),
        (BURACO, "11h", "'11h' is no card"),
        (BURACO, "\x1b[2J[red]", "no card"),
        (BURACO, "m " + "9d " * 50_000, "at most"),
        (BURACO, "undo", "no move yet"),
        (BURACO, "y", "no card or move"),
        (BURACO, "m", str(BURACO.check(0, "meld 9C 9D 9S"))),
        (BURACO, "a", "nothing that you can add"),
        (PACO, "m", "Melds stay in your hand until all 11 cards fit"),
        (PACO.play(0, "draw"), "m 5c 5c 5c", "Melds stay in your hand until all 11 cards fit"),
        (PACO.play(0, "draw"), "a 0 5c", "Melds stay in your hand"),
        (GIN, "m", "Melds stay in your hand until you knock"),
        (CONQUIAN, "m", "only as you take the centre card"),
        (GIN, "5", "needs its suit"),
        (MEXICAN, "t", "No table that you can lay has 4e"),
    ],
    ids=lambda value: ascii(value[:12]) if isinstance(value, str) else "",
)
def test_what_is_no_move_changes_nothing(game, line, reason):
    answer = play_from(game, line)
    assert reason in words(answer) and "\x1b" not in answer.out
    assert game_after(answer) == game


def test_the_screen_shows_the_table_and_no_hidden_card():
    screen = play_from(BURACO).out
    assert "Hand    [9C 9D 9S]  6C KC  7H 8H  QS\n" in screen
    assert "Yours   0[3C 4C 5C]  1[3H 4H 5H]\n" in screen
    assert "Seat 1  [AD AS JK=A]\n" in screen
    assert (
        "Stock   4   Pots 0 left (you and seat 1 each took one)   Wild every 2 and JK\n" in screen
    )
    assert "Pile    6H  on top of 1 more\n" in screen
    assert not {"4S", "JD", "3D", "2S", "QD"} & set(screen.split())


@pytest.mark.parametrize(
    ("had_pot", "pots"),
    [
        ([False, False], "Pots 2 left   "),
        ([True, False], "Pots 1 left (your side took one)"),
        ([False, True], "Pots 1 left (the other side took one)"),
        ([True, True], "Pots 0 left (your side and the other side each took one)"),
    ],
)
def test_the_pots_that_are_left_are_told_apart_from_those_taken(had_pot, pots):
    left = ["3C 4C", "3D 4D"][: had_pot.count(False)]
    hands = ["7H 8H", "4S JD", "9C KC", "QS QD"]
    game = position("buraco-closed", hands, stock="5D JS", pots=left, had_pot=had_pot)
    assert pots in play_from(game).out


def test_the_prompt_says_that_a_closed_pile_is_taken_whole():
    assert "play 6H and take the whole pile (2 cards)" in play_from(BURACO).out
    assert "pile (" not in play_from(CONQUIAN).out


def test_paco_shows_which_cards_pay_and_what_the_hand_is_worth():
    before, after = play_from(PACO, "d").out.split("> d")
    assert "paco: round 1 of 5, scored in pesos -" in before
    assert "Pays    1 3 5 7 10 12: 1 in oros, 2 in copas, 3 in espadas, 4 in bastos\n" in before
    assert "Worth   17 pesos: 5c 5c 5c 1e 7b 10b\n" in before
    assert "Worth   21 pesos: 5c 5c 5c 1e 7b 10b 12b\n" in after
    assert not {"Pays", "Worth", "scored"} & set(play_from(GIN).out.split())


def test_melds_on_the_table_count_towards_the_hand_s_worth():
    hands = ["2o 4o 6o 2c 4c 6c 2b", "2e 4e 6e 11e 11o 11c 11b 4b 6b 2b"]
    game = position("paco-traditional", hands, melds=[["1o 2o 3o"], []], stock="4o 4e")
    assert "Worth   2 pesos: 1o 3o\n" in play_from(game).out


def test_pay_cards_come_from_the_definition():
    scoring = rk.Scoring(cards={"1": 1, "11": 5, "12": 5, "7b": 9}, other=0, unit="beans")
    ours = PACO.variant.evolve(name="ours", scoring=scoring)
    hands = ["1o 2o 2c 2e 2b 4o 4c 4e 4b 6o", PACO.view(1).hand]
    game = rk.Game.from_position(ours, hands=hands, stock="5b 6b", seed=1)
    screen = play_from(game).out
    assert "Pays    1: 1; 7: 9 in bastos; 11 12: 5\n" in screen
    assert "Worth   1 bean: 1o\n" in screen


def test_the_screen_tells_what_the_opponent_just_did():
    answer = play_from(GIN, "t", "9d", "d")
    *_, discard = (move for move in game_after(answer).moves if move.action.kind == "discard")
    assert discard.seat == 1
    last_screen = answer.out.rpartition("gin-rummy: round")[2]
    assert f", discarded {discard.action.cards[0]}\n" in last_screen
    assert "Knock limit 10" in last_screen


def test_a_round_ends_with_the_hands_and_every_line_of_the_score():
    answer = play_from(GIN, "d", "k")
    (result,) = game_after(answer).results
    assert str(result) in answer.out and "You drew 2S, discarded KC and knocked." in answer.out
    assert all(f"[{meld}]" in answer.out for meld in result.hands[0].melds)
    assert all(str(card) in answer.out for card in result.hands[1].deadwood)
    assert str(result.scores[0].items[0]) in answer.out


def test_undo_takes_back_the_replies_too_and_even_a_finished_round():
    assert game_after(play_from(GIN, "d", "kc", "undo")) == GIN.play(0, "draw")
    answer = play_from(GIN, "d", "k", "u", "k")
    assert answer.out.count("seat 0 knocked") == 2


def test_a_hint_is_the_library_s_and_y_plays_it():
    hint = rk.hint(BURACO.view(0))
    answer = play_from(BURACO, "hint", "y")
    assert f"Hint: {hint.action}. {hint.reason}" in words(answer)
    assert own_moves(answer) == [str(hint.action)]


@pytest.mark.parametrize("name", DISTINCT_GAMES)
def test_every_game_can_be_played_at_its_largest_table_in_80_ascii_columns(name):
    players = rk.get_variant(name).play.players.allowed[-1]
    lines = "help\nrules\n" + "hint\ny\n" * 4
    answer = run("play", name, "--players", players, "--seed", 1, stdin=lines, encoding="ascii")
    assert "the final sheet" in answer.out or len(own_choices(answer)) == 4
    assert "How to play" in answer.out and "Kinds of meld" in answer.out
    assert max(map(len, answer.out.splitlines())) < 80


def test_a_hand_of_25_cards_wraps_between_melds():
    cards = rk.get_variant("buraco-open").deck.cards
    game = position("buraco-open", [cards[4:104:4], "AC"], stock="2C", pile=cards[5:104:4])
    screen = play_from(game).out
    hand = screen.partition("Hand")[2].partition("\n\n")[0]
    assert sum(word[-1] in "CDHS]" for word in hand.split()) == 25 and "\n" in hand
    assert all(line.count("[") == line.count("]") for line in hand.splitlines())
    assert max(map(len, screen.splitlines())) < 80


def test_names_that_look_like_markup_are_shown_as_they_are():
    gin = rk.get_variant("gin-rummy")
    suits = [rk.Suit(ODD, "x"), *gin.deck.suits[1:]]
    odd = gin.evolve(name=ODD, description="長" * 70, deck=gin.deck.evolve(suits=suits))
    Path("odd.toml").write_text(rk.export_variant(odd), encoding="utf-8")
    answer = run("play", "odd.toml", stdin="rules\n")
    assert f"{ODD}: round 1" in answer.out and f"x for {ODD}" in words(answer)
    assert answer.out.count("長") == 140
    assert max(len(line) + line.count("長") for line in answer.out.splitlines()) < 80
    assert json.loads(Path("b-red-1.json").read_text())["variant"]["name"] == ODD


@pytest.mark.parametrize("word", ["pass", "p"])
@pytest.mark.parametrize("game", [rk.Game.start(GIN.variant, seed=1), CONQUIAN])
def test_pass_declines_a_card_that_is_offered(game, word):
    assert own_choices(play_from(game, word)) == ["decline"]


@pytest.mark.parametrize(
    ("game", "line", "move"),
    [
        (GIN, "10 d", "discard 10D"),
        (GIN, "k c", "discard KC"),
        (GIN, "k k c", "knock KC"),
        (BURACO, "q s", "discard QS"),
        (BURACO, "a 0 6 c", "add 0 6C"),
    ],
)
def test_a_space_may_come_between_rank_and_suit(game, line, move):
    assert own_moves(play_from(game, "d", line)) == ["draw", move]


def test_dead_cards_are_counted_and_not_shown():
    hands = ["5H 6H 4C 4D AS 2D JC QD KS 7C", "AH 2C 3D 5C 6D JH QC 2S 4S 6S"]
    out = play_from(position("conquian", hands, stock="4H JS", pile="KD 7S")).out
    assert "Dead    2 face down\n" in out and "KD" not in out
