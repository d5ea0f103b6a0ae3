"""The web table's server, with no browser: secrets, bad messages and restarts."""

import json
import re
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

import rummykit as rk
from examples.web_table import server
from examples.web_table.rooms import House

GAME, SEED = "buraco-closed", 1
DEALT = rk.Game.start(rk.get_variant(GAME), 2, seed=SEED)
LOOK = {"look": [], "staged": None, "sort": "suit"}
EXAMPLE = Path(server.__file__).parent


@contextmanager
def serving(path, pause=0, bot=None):
    house = House(path, pause, SEED)
    house.bot = bot or house.bot
    with TestClient(server.make_app(house)) as client:
        yield client
    house.database.close()


@pytest.fixture
def client():
    with serving(":memory:") as client:
        yield client


def deal(client, *names):
    return client.post(f"/games/{GAME}/rooms", json=names).json()


def seat(client, secret, language="en"):
    return client.websocket_connect(f"/seats/{secret}?language={language}")


def answer(socket):
    while "moved" in (reply := socket.receive_json()):
        pass
    return reply


def ask(socket, message=LOOK):
    socket.send_json(message)
    return answer(socket)


def end_turn(socket):
    ask(socket, {"play": "draw", "at": 0})
    assert "played" in ask(socket, {"play": f"discard {DEALT.view(0).hand[0]}", "at": 1})


def cards_in(reply):
    return sorted(re.findall(r'"card": "(\w+)"', json.dumps(reply)))


def test_each_seat_gets_its_own_cards_and_no_others(client):
    secrets = deal(client, "Ana", "Bo")
    with seat(client, secrets[0]) as ana, seat(client, secrets[1]) as bo:
        assert cards_in(ask(ana)) == sorted(map(str, DEALT.view(0).hand))
        ask(ana, {"play": "draw", "at": 0})
        assert bo.receive_json() == {"moved": 1}
        seen = ask(bo, LOOK | {"seat": 0})
    assert cards_in(seen) == sorted(map(str, DEALT.view(1).hand))
    assert seen["scene"]["log"][-1]["text"] == "drew a card"
    assert not any(secret in json.dumps(seen) for secret in secrets)


def test_a_seat_cannot_move_for_another_and_is_told_so_in_its_language(client):
    with seat(client, deal(client, "Ana", "Bo")[1], "pt") as bo:
        refusal = ask(bo, {"play": "draw", "at": 0, "seat": 0})
    assert refusal == {
        "error": "refused",
        "text": rk.get_language("pt").say(DEALT.check(1, "draw")),
    }


@pytest.mark.parametrize("secret", ["guess", "None", "null"])
def test_a_bot_has_no_link_and_a_wrong_link_no_seat(client, secret):
    assert deal(client, "Ana", None)[1] is None
    with seat(client, secret) as socket, pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    assert closed.value.code == server.NO_SUCH_SEAT


BAD_MESSAGES = {
    "malformed": [
        *("", "draw", "null", "[" * 3_000, b"\xff", "9" * 3_999, {}, {"play": "draw"}),
        *({"play": ["draw"], "at": 0}, {"play": "draw", "at": "0"}),
        {"play": "draw", "at": 0, "padding": " " * server.LONGEST_MESSAGE},
        *(LOOK | wrong for wrong in ({"look": "5H"}, {"look": [5]}, {"sort": "x"}, {"staged": 1})),
    ],
    "stale": [{"play": "draw", "at": 1}, {"play": "take-back", "at": -1}],
    "refused": [
        *({"play": move, "at": 0} for move in ("", "dance", "\ud800", "discard 5H", "take-back")),
        *(LOOK | {"look": cards} for cards in (["5X"], ["5H"] * 9, ["\ud800"])),
        *(LOOK | {"staged": steps} for steps in ("", "draw", "add 99 5H")),
    ],
}


@pytest.mark.parametrize("code", BAD_MESSAGES)
def test_a_bad_message_gets_an_error_and_changes_nothing(client, code):
    with seat(client, deal(client, "Ana", None)[0]) as ana:
        before = ask(ana)
        for message in BAD_MESSAGES[code]:
            if isinstance(message, bytes):
                ana.send_bytes(message)
            else:
                ana.send_text(message if isinstance(message, str) else json.dumps(message))
            assert ana.receive_json()["error"] == code, message
        assert ask(ana) == before


@pytest.mark.parametrize(
    "names",
    [
        {},
        ["Ana"],
        ["Ana", ""],
        ["Ana", " "],
        ["Ana", 5],
        ["Ana", "B" * 21],
        ["Ana", "B\no"],
        [None] * 2,
    ],
)
def test_a_bad_list_of_names_starts_no_game(client, names):
    assert client.post(f"/games/{GAME}/rooms", json=names).status_code == 400
    assert client.app.state.house.database.execute("SELECT * FROM journal").fetchall() == []


def test_an_oversized_request_is_refused(client):
    assert client.post(f"/games/{GAME}/rooms", json=[None] * 9_999).status_code == 413


def test_names_arrive_as_they_were_typed(client):
    names = ["<b>{seat}'); --", "5H"]
    with seat(client, deal(client, *names)[0], "pt") as ana:
        assert [side["name"] for side in ask(ana)["scene"]["sides"]] == names


def test_a_game_and_its_bots_go_on_after_a_restart(tmp_path):
    with serving(tmp_path / "table.sqlite", pause=600) as client:
        secret, _ = deal(client, "Ana", None)
        with seat(client, secret) as ana:
            end_turn(ana)
            before = ask(ana)["scene"]
    with serving(tmp_path / "table.sqlite") as client, seat(client, secret) as ana:
        while not (after := ask(ana)["scene"])["seats"][0]["is_to_act"]:
            pass
    assert before["prompt"] == "Waiting for Bot 1."
    assert cards_in(after["hand"]) == cards_in(before["hand"])
    assert after["log"][:-1] == before["log"]


def test_a_person_is_answered_while_a_bot_thinks_and_may_resign():
    class Ponderer:
        began, may_end = threading.Event(), threading.Event()

        def choose(self, view):
            self.began.set()
            self.may_end.wait(60)
            return "draw"

    with (
        serving(":memory:", bot=Ponderer()) as client,
        seat(client, deal(client, "Ana", None)[0]) as ana,
    ):
        end_turn(ana)
        assert Ponderer.began.wait(60)
        assert ask(ana, {"play": "resign", "at": 2}) == {"played": "resign"}
        Ponderer.may_end.set()
        assert ask(ana)["scene"]["prompt"] == "Bot 1 won the match."


def test_a_person_may_resign_whoever_has_just_moved_and_the_others_play_on(client):
    secrets = client.post("/games/paco/rooms", json=["Ana", "Bo", "Cy"]).json()
    with seat(client, secrets[0]) as ana, seat(client, secrets[1]) as bo:
        card = ask(bo)["scene"]["hand"][0]["card"]
        assert "played" in ask(bo, {"play": f"pass {card}", "at": 0})
        assert ask(ana, {"play": "resign", "at": 0}) == {"played": "resign"}
        assert (ask(ana)["is_playing"], ask(bo)["is_playing"]) == (False, True)


def test_the_page_its_pictures_and_the_rules_are_served(client):
    assert "<title>rummykit" in client.get("/").text
    games = {game.pop("name"): game for game in client.get("/games?language=es").json()}
    assert games[GAME] == {
        "title": "Buraco cerrado",
        "usual": 4,
        "own_sides": {"2": [0], "4": [0, 2]},
    }
    assert "5 de copas" in client.get(f"/games/{GAME}/cards/5H?language=pt").text
    assert "<h2>paco</h2>" in client.get("/games/paco/rules").text
    for wrong in ("/games/paco/cards/KH", "/games/chess/rules"):
        assert client.get(wrong).status_code == 400


def test_the_page_has_its_words_in_every_language():
    words = json.loads((EXAMPLE / "page" / "words.json").read_text("utf-8"))
    assert sorted(words["languages"]) == sorted(rk.language_names())
    assert {len(row) for row in words.values()} == {len(rk.language_names())}
