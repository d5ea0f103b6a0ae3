import json
from pathlib import Path

import pytest

import rummykit as rk
from tests.play.table import play, play_at_random, position

SAMPLES = Path(__file__).parent / "samples"
GAME = play_at_random(
    rk.Game.start(rk.get_variant("buraco-open").with_options(target=3000), seed=5), 520
)
TEXT = GAME.to_json()


def edited(change, text=TEXT):
    data = json.loads(text)
    change(data)
    return json.dumps(data)


def test_record_resumes_in_mid_turn_with_the_same_future():
    resumed = rk.Game.from_json(TEXT)
    assert GAME.results
    assert resumed == GAME
    assert resumed.variant.options["target"] == 3000
    assert play_at_random(resumed, 700) == play_at_random(GAME, 700)


def test_record_steps_to_any_move():
    record = rk.Record.from_json(TEXT)
    for moves in (0, 1, len(record.rounds[0].moves), 520):
        assert record.replay(moves) == GAME.at(moves)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_byte_order_mark_and_crlf_are_fine(encoding):
    text = json.dumps(json.loads(TEXT), indent=1).replace("\n", "\r\n")
    assert rk.Game.from_json(text.encode(encoding)) == GAME


def test_deals_come_from_the_record_and_not_from_the_seed():
    game = rk.Game.from_json(edited(lambda data: data.update(seed="6")))
    assert (game.results, game.view(0)) == (GAME.results, GAME.view(0))


def test_stored_layout_outlives_a_change_of_tie_break():
    game = position("buraco-closed", ["5H 6H JK KC QC", "4S"], stock="3C 4D")
    text = play(game, "draw", "meld 5H 6H JK").to_json()
    replayed = rk.Game.from_json(text.replace("5H 6H JK=7H", "JK=4H 5H 6H"))
    assert str(replayed.view().melds[0][0]) == "JK=4H 5H 6H"
    with pytest.raises(rk.RecordError, match="Move 1"):
        rk.Game.from_json(text.replace("5H 6H JK=7H", "5H 6H 7H"))


def test_stored_arrangement_is_kept_if_it_is_as_good():
    hands = ["5H 6H 7H 9C 9D 9S AS 2S 3S 4D", "JC JD JH JS QS KS 2C 4C 6C 8C"]
    game = play(position("gin-rummy", hands, stock="KC QC 8D"), "draw", "knock KC")

    def shown(melds, deadwood):
        change = {"melds": melds, "deadwood": deadwood.split()}
        text = edited(
            lambda d: d["rounds"][0]["result"]["details"]["hands"][1].update(change), game.to_json()
        )
        return rk.Game.from_json(text).results[0].hands[1]

    for melds in (["JC JD JH", "JS QS KS"], ["JS QS KS", "JC JD JH"]):
        assert list(map(str, shown(melds, "2C 4C 6C 8C").melds)) == melds
    with pytest.raises(rk.RecordError, match="hands shown"):
        shown(["JC JD JH JS"], "2C 4C 6C 8C QS KS")


def test_rejected_record_can_be_read_up_to_the_first_move_that_differs():
    text = edited(lambda data: data["rounds"][0]["moves"][40].update(action="drop"))
    with pytest.raises(rk.RecordError, match=r"Move 40 \(round 1, 'drop'\)") as caught:
        rk.Game.from_json(text)
    record = rk.Record.from_json(text)
    assert record.replay(caught.value.move) == GAME.at(40)
    assert record.rounds[0].result.points == GAME.results[0].points


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda d: d.update(format=4), "Upgrade"),
        (lambda d: d.pop("format"), "no record"),
        (lambda d: d.pop("seed"), r"record\.seed: is missing"),
        (lambda d: d["variant"].update(name="♥".encode().decode("latin-1")), "another encoding"),
        (lambda d: d.update(extra=1), "extra"),
        (lambda d: d.update(players="4"), "record.players"),
        (lambda d: d.update(players=3), "record.players"),
        (lambda d: d.update(seed="x"), "record.seed"),
        (lambda d: d.update(rounds=[]), "record.rounds"),
        (lambda d: d.update(variant={"extends": "os.system"}), "record.variant"),
        (lambda d: d["rounds"].pop(), "next is missing"),
        (lambda d: d["rounds"].pop(0), "round is missing"),
        (lambda d: d["rounds"][0]["moves"].pop(), "Round 1"),
        (lambda d: d["rounds"][0]["moves"][3].update(seat=True), r"moves\[3\].seat"),
        (lambda d: d["rounds"][0]["moves"][3].update(seat=9), "Move 3"),
        (lambda d: d["rounds"][0]["deal"].update(stock="KC"), "deal"),
        (lambda d: d["rounds"][1]["deal"].update(hands=7), "next deal"),
        (lambda d: d["rounds"][0].update(result=None), "goes on"),
        (lambda d: d["rounds"][0]["result"].update(points=[9999, 0]), "9999"),
        (lambda d: d["rounds"][0]["result"].update(details={}), "missing"),
    ],
)
def test_damaged_record_is_refused_naming_the_place(change, words):
    with pytest.raises(rk.RecordError, match=words):
        rk.Game.from_json(edited(change))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (TEXT[:900], "line 1"),
        ("", "line 1"),
        ("[" * 100_000, "deep"),
        (bytes(2**28 + 1), "256 MB"),
    ],
    ids=["truncated", "empty", "nested", "huge"],
)
def test_unreadable_record_is_refused(text, words):
    with pytest.raises(rk.RecordError, match=words):
        rk.Game.from_json(text)


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.stem)
def test_sample_of_each_format_version_still_replays(path):
    stored = json.loads(path.read_text(encoding="utf-8"))
    game = rk.Game.from_json(path.read_bytes())
    assert game.move_count == sum(len(played["moves"]) for played in stored["rounds"])
    assert [list(result.points) for result in game.results] == [
        played["result"]["points"] for played in stored["rounds"] if played["result"]
    ]
    fresh = rk.Game.start(game.variant, game.players, seed=int(stored["seed"]))
    assert fresh.view(0).hand == game.at(0).view(0).hand


def test_only_a_resignation_or_a_take_back_needs_format_3():
    taken = play(position("rummy", ["2C 9D", "4S 9S"], stock="KD QH", pile="5C"), "take")
    for game, number in ((taken, 2), (taken.take_back(0), 3), (taken.play(1, "resign"), 3)):
        assert json.loads(game.to_json())["format"] == number
        assert rk.Record.from_json(game.journal()).format == number


def test_sample_journal_is_the_match_of_the_sample_record_and_can_be_added_to():
    lines = (SAMPLES / "journal-1-with-a-write-cut-short.jsonl").read_text().splitlines()
    game = rk.Game.from_json((SAMPLES / "format-3-resigning-and-taking-back.json").read_text())
    assert (game.view().resigned, game.winners, game.totals) == ((1, 0), (2,), (0, 0, 35))
    assert rk.Game.from_json(lines) == game
    assert rk.Game.from_json([*lines[:-1], *game.journal(since=game.at(-1))]) == game


def test_knock_replays_where_two_shapes_take_the_same_cards():
    variant = rk.Variant(
        name="twins",
        deck=rk.Deck.french(packs=3),
        melds=rk.MeldRules(shapes=[rk.Set(), rk.Set(key="group", suits="identical")]),
        play=rk.DrawDiscard(
            deal=rk.Deal(cards=3), going_out=rk.Knock(needs=[rk.Need(kind="group")])
        ),
    )
    drawn = play(position(variant, ["5H 5H 5H", "2C 7D 9S"], stock="KC QC JC"), "draw")
    for knock in ("knock KC", "knock KC | 5H 5H 5H"):
        game = play(drawn, knock)
        assert rk.Game.from_json(game.to_json()) == game


def test_wrong_shapes_are_the_callers_fault_and_not_the_records():
    with pytest.raises(TypeError, match="shapes"):
        rk.Game.from_json(TEXT, shapes=7)


def test_a_record_is_not_taken_for_one_just_read_that_differs_in_a_type():
    text = rk.Game.start(rk.get_variant("gin-rummy"), seed=1).to_json()
    assert rk.Game.from_json(text).variant.deck.packs == 1
    with pytest.raises(rk.RecordError, match=r"deck\.packs"):
        rk.Game.from_json(edited(lambda data: data["variant"]["deck"].update(packs=True), text))


def test_records_of_games_with_one_name_each_keep_their_own_rules():
    for target in (2000, 3000, 2000):
        variant = rk.get_variant("buraco-open").with_options(target=target)
        assert rk.Game.from_json(rk.Game.start(variant).to_json()).variant == variant
