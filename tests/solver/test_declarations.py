import itertools

import pytest

import rummykit as rk

GIN = rk.get_variant("gin-rummy")
PACO = rk.get_variant("paco")
INDIAN = rk.get_variant("indian-rummy").with_options(wild_rank="7")
RUMMIKUB = rk.get_variant("rummikub")

WINNING = "5c 5c 5c 6b 7b 10b 1e 2e 3e 4e 5e"


@pytest.mark.parametrize(
    "hand",
    [
        "2H 3H 4H 9S 10S JK QC QD QS KC KD KH KS",
        "6H 7H 8H 9S 10S JK QC QD QS KC KD KH KS",
        "2H 3H 4H 5H 6H 7H QC QD QS KC KD KH KS",
        "2H 3H 4H | 5S JK 7C | QC QD QS | KC KD KH KS",
    ],
)
def test_indian_rummy_is_declared_with_two_runs_one_pure(hand):
    verdict = INDIAN.check_declaration(hand)
    assert [meld.kind for meld in verdict.melds] == ["run", "run", "set", "set"]


@pytest.mark.parametrize(
    ("hand", "missing"),
    [
        ("2H 3H 7C 9S 10S JK QC QD QS KC KD KH KS", "Missing: 1 clean run."),
        ("2H 3H 4H 9S 9C 9D 5C 5D 5S KC KD KH KS", "Missing: 1 run."),
        ("2H 3H 4H 5H 6H 7H | QC QD QS | KC KD KH KS", "Missing: 1 run."),
    ],
)
def test_a_refusal_names_the_missing_meld(hand, missing):
    violation = INDIAN.check_declaration(hand).violation
    assert violation.code == "missing-meld"
    assert violation.message.endswith(missing)


def test_a_refusal_names_the_fewest_cards_that_must_stay_loose():
    violation = PACO.check_declaration("5c 5c 5c 6b 7b 10b 1e 2e 3e 4e 12o").violation
    assert (violation.code, violation.cards) == ("loose-cards", PACO.parse_cards("12o"))


def test_a_knock_is_refused_for_the_least_deadwood_that_the_hand_has():
    assert GIN.check_declaration("2H 3H 4H 9C 9D 9S JS QS KS 10D")
    violation = GIN.check_declaration("2H 3H 4H 5H 6H 9C 9D 9S AC 10D").violation
    assert (violation.code, violation.params["deadwood"]) == ("too-much-deadwood", 11)


def test_a_contract_reads_wilds_as_it_needs_them():
    contract = rk.Requirement(needs=[rk.Need(kind="set", count=2), rk.Need(kind="run")])
    verdict = RUMMIKUB.check_declaration(["5r JK JK", "9k 9b 9r", "1o 2o 3o"], contract)
    assert [str(meld) for meld in verdict.melds] == ["5r JK=5 JK=5", "9k 9b 9r", "1o 2o 3o"]
    pinned = RUMMIKUB.check_declaration(["5r JK=6r JK=7r", "9k 9b 9r", "1o 2o 3o"], contract)
    assert pinned.violation.code == "missing-meld"


def test_a_group_that_is_no_meld_is_loose_where_that_is_allowed():
    assert len(GIN.check_declaration("2H 3H 4H 5H | 9C 9D 9S | AC 2D 4S").melds) == 2
    refusal = PACO.check_declaration("5c 5o 5e | 6b 7b 10b | 1e 2e 3e 4e 5e")
    assert refusal.violation.code == "not-identical"


def test_a_hand_is_read_in_any_form():
    verdict = PACO.check_declaration(WINNING)
    forms = [WINNING.split(), iter(PACO.parse_cards(WINNING)), verdict.melds, str(verdict)]
    forms.append([meld.cards for meld in verdict.melds])
    assert verdict
    assert [PACO.check_declaration(form) for form in forms] == [verdict] * len(forms)


@pytest.mark.parametrize(
    ("name", "sizes"),
    [("paco", (11,)), ("gin-rummy", (10,)), ("indian-rummy", (13,)), ("conquian-mexican", (9, 10))],
)
def test_the_deal_fixes_the_size_of_a_declared_hand(name, sizes):
    variant = rk.get_variant(name)
    run = list(dict.fromkeys(variant.deck.cards))[:3]
    violation = variant.check_declaration(run).violation
    assert (violation.code, violation.params["sizes"]) == ("hand-size", sizes)
    assert variant.check_declaration(run, rk.Requirement())


def test_a_game_with_a_table_is_declared_with_any_number_of_cards():
    assert rk.get_variant("rummy").check_declaration("2H 3H 4H")


@pytest.mark.parametrize(
    ("hand", "code"),
    [
        ("", "no-cards"),
        (" | ", "no-cards"),
        ("2H 3H 4H | 4H 4C 4D", "too-many-copies"),
        (itertools.repeat("2H"), "too-many-cards"),
        (itertools.repeat(["2H", "3H"]), "too-many-cards"),
    ],
)
def test_an_impossible_hand_is_refused(hand, code):
    assert GIN.check_declaration(hand).violation.code == code


@pytest.mark.parametrize("hand", [None, 7, b"2H", [7], {"2H": 1}])
def test_a_declaration_of_the_wrong_type_raises(hand):
    with pytest.raises(TypeError):
        GIN.check_declaration(hand)


def test_each_opponent_pays_the_value_of_a_paco_hand():
    assert [score.total for score in PACO.score_payment(WINNING)] == [69, -23, -23, -23]
    scores = PACO.score_payment("5c 5c 5c | 6b 7b 10b | 1e 2e 3e 4e 5e", players=2, winner=1)
    assert [score.total for score in scores] == [-23, 23]


def test_nobody_pays_for_a_hand_that_does_not_win():
    with pytest.raises(rk.IllegalMeldError, match="leaves 12o"):
        PACO.score_payment("5c 5c 5c 6b 7b 10b 1e 2e 3e 4e 12o")


def test_only_a_game_of_payments_scores_one():
    with pytest.raises(rk.DefinitionError, match="HandPayment"):
        GIN.score_payment("2H 3H 4H")
