"""The routes, and a seat's WebSocket.

A page sends                                          and is answered
{"look": [CARD, ...], "staged": STEPS, "sort": BY}    {"scene": SCENE, "at": MOVE_COUNT, ...}
{"play": MOVE, "at": MOVE_COUNT}                      {"played": MOVE}
what cannot be done                                   {"error": CODE, "text": WHY}

After any move, every page in the room gets {"moved": MOVE_COUNT}, and looks again.
"""

import asyncio
import json
from contextlib import suppress
from pathlib import Path

from starlette.applications import Starlette
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocketDisconnect, WebSocketDisconnected

import rummykit as rk
from rummykit.render import card_back, game_title, rule_sheet, scene, to_svg

FAMILIES = ("paco", "buraco", "burraco", "tranca", "canasta")
GAMES = {name: rk.get_variant(name) for name in rk.variant_names() if name.startswith(FAMILIES)}
LONGEST_MESSAGE = 4_000
LONGEST_NAME = 20
NO_SUCH_SEAT = 4404
"""The code with which a socket closes, to tell its page not to try again."""


def make_app(house):
    routes = [
        Route("/games", list_games),
        Route("/games/{game}/rules", show_rules),
        Route("/games/{game}/cards/{card}", draw_card),
        Route("/games/{game}/rooms", open_room, methods=["POST"]),
        WebSocketRoute("/seats/{secret}", sit_down),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True)),
    ]
    handlers = {rk.RummyError: bad_request, BadMessageError: bad_request}
    app = Starlette(routes=routes, exception_handlers=handlers, max_body_size=LONGEST_MESSAGE)
    app.state.house = house
    return app


class BadMessageError(Exception):
    """What no page of ours would send."""


def bad_request(request, error):
    return Response(json.dumps({"error": "malformed", "text": str(error)}), 400)


def read_json(text):
    if len(text) > LONGEST_MESSAGE:
        raise BadMessageError(f"A message has at most {LONGEST_MESSAGE} characters.")
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise BadMessageError("A message is JSON.") from None


def variant_of(request):
    if request.path_params["game"] not in GAMES:
        raise BadMessageError("That game is not played here.")
    return GAMES[request.path_params["game"]]


def language_of(request):
    name = request.query_params.get("language")
    return rk.get_language(name if name in rk.language_names() else "en")


def list_games(request):
    games = []
    for name, game in GAMES.items():
        players, title = game.play.players, game_title(game, language=language_of(request))
        sides = {count: players.sides(count)[0] for count in players.allowed}
        games.append({"name": name, "title": title, "usual": players.usual, "own_sides": sides})
    return JSONResponse(games)


def show_rules(request):
    return HTMLResponse(rule_sheet(variant_of(request), language=language_of(request)).to_html())


def draw_card(request):
    card, variant, language = request.path_params["card"], variant_of(request), language_of(request)
    svg = card_back() if card == "back" else to_svg(card, variant=variant, language=language)
    return Response(svg, media_type="image/svg+xml", headers={"Cache-Control": "max-age=86400"})


def is_name(name):
    return (
        isinstance(name, str) and name.strip() and len(name) <= LONGEST_NAME and name.isprintable()
    )


async def open_room(request):
    names = read_json(await request.body())
    if not isinstance(names, list) or not all(name is None or is_name(name) for name in names):
        raise BadMessageError(f"A seat has a name of up to {LONGEST_NAME} characters, or null.")
    if not any(names):
        raise BadMessageError("A game needs a person.")
    return JSONResponse(request.app.state.house.deal(variant_of(request), names))


async def sit_down(socket):
    """The seat comes from the secret in the address, and never from a message."""
    house = socket.app.state.house
    await socket.accept()
    if not (found := house.find(socket.path_params["secret"])):
        return await socket.close(NO_SUCH_SEAT)
    id, seat = found
    with house.visit(id) as room, suppress(WebSocketDisconnect, WebSocketDisconnected):
        player = Player(room, seat, language_of(socket))
        news = asyncio.create_task(tell_of_moves(socket, room, room.game))
        try:
            while (frame := await socket.receive())["type"] == "websocket.receive":
                await socket.send_text(json.dumps(await player.answer(frame.get("text") or "")))
        finally:
            news.cancel()


async def tell_of_moves(socket, room, game):
    with suppress(WebSocketDisconnect, WebSocketDisconnected):
        while True:
            game = await room.game_after(game)
            await socket.send_json({"moved": game.move_count})


class Player:
    """A person at one open page."""

    def __init__(self, room, seat, language):
        self.room, self.seat, self.events = room, seat, []
        self.language = language.for_variant(room.game.variant)

    async def answer(self, text):
        game = self.room.game
        try:
            match read_json(text):
                case {"play": str(action), "at": int(at)}:
                    if at != game.move_count and action != "resign":
                        return {"error": "stale", "text": "Somebody has moved since you looked."}
                    self.room.play(self.seat, action)
                    return {"played": action}
                case {"look": [*cards], "staged": str() | None as staged, "sort": str(sort)}:
                    if sort in ("suit", "rank") and all(isinstance(card, str) for card in cards):
                        return await asyncio.to_thread(self.look, game, cards, staged, sort)
            raise BadMessageError("A message is a look or a play.")
        except BadMessageError as error:
            return {"error": "malformed", "text": str(error)}
        except rk.RummyError as error:
            return {"error": "refused", "text": self.language.say(error)}

    def look(self, game, cards, staged, sort):
        view, names = game.view(self.seat), self.room.names
        selection = view.select(cards, staged=staged)
        self.events += game.events(self.seat, since=len(self.events))
        return {
            "scene": scene(
                view, selection, events=self.events, names=names, sort=sort, language=self.language
            ),
            "game": game.variant.name,
            "at": game.move_count,
            "can_take_back": game.can_take_back(self.seat),
            "is_playing": bool(game.check(self.seat, "resign")),
        }
