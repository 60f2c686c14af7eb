"""The table's web server. Importing this module loads Flask."""

import logging
import secrets
import tempfile
import threading
import webbrowser
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from flask import Flask, Response, request
from pydantic import StrictInt
from waitress.server import create_server
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge

from dreadzoo.engine.content.validation import Model, validate
from dreadzoo.engine.drawing.sight import SPECTATOR
from dreadzoo.replays.replay import Replay
from dreadzoo.replays.stored import encode
from dreadzoo_app.table.guard import MAX_REQUEST_BYTES, guard
from dreadzoo_app.table.lobby import Lobby
from dreadzoo_app.table.pages import game_page, replay_page
from dreadzoo_app.table.reference import reference
from dreadzoo_app.table.sitting import ConflictError, Sitting

MAX_GAMES = 32
OPENED = "opened"
"""The key of the replay that the command line named."""

Json = dict[str, Any]
M = TypeVar("M", bound=Model)


class _Choice(Model):
    game: str
    options: dict[str, Any]


class _NewGame(_Choice):
    players: dict[str, str]
    seed: int | None = None


class _Move(Model):
    turn: StrictInt
    action: StrictInt


def _body(model: type[M]) -> M:
    try:
        return validate(model, request.get_json(), "the request")
    except RecursionError:
        raise ValueError("the request is nested too deeply") from None


def _download(data: bytes, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}.json"'}
    return Response(data, mimetype="application/json", headers=headers)


class _Room:
    """The open games, each used by one request at a time. None is dropped unasked."""

    def __init__(self) -> None:
        self._games: dict[str, tuple[Sitting, threading.Lock]] = {}
        self._lock = threading.Lock()

    def check_space(self) -> None:
        if len(self._games) >= MAX_GAMES:
            raise ConflictError(f"{MAX_GAMES} games are open already; discard one of them first")

    def add(self, sitting: Sitting) -> str:
        key = secrets.token_hex(8)
        with self._lock:
            self.check_space()
            self._games[key] = sitting, threading.Lock()
        return key

    @contextmanager
    def use(self, key: str) -> Iterator[Sitting]:
        if (found := self._games.get(key)) is None:
            raise NotFound("that game is not open: it was discarded, or the table was restarted")
        with found[1]:
            yield found[0]

    def discard(self, key: str) -> None:
        with self.use(key) as sitting, self._lock:
            sitting.stop()
            self._games.pop(key, None)

    def listing(self) -> list[Json]:
        with self._lock:
            games = [(key, sitting) for key, (sitting, _) in self._games.items()]
        return [
            {"key": key, "title": each.variant.game.title, "turn": each.turn, "ended": each.ended}
            for key, each in reversed(games)
        ]


def _lobby_routes(app: Flask, lobby: Lobby, room: _Room) -> None:
    @app.get("/api/lobby")
    def show_lobby() -> Json:
        return {
            "games": [lobby.offer(game) for game in lobby.games],
            "chosen": lobby.game,
            "seed": "" if lobby.seed is None else str(lobby.seed),
            "open": room.listing(),
        }

    @app.post("/api/seats")
    def list_seats() -> Json:
        choice = _body(_Choice)
        return {"seats": lobby.seating(choice.game, choice.options)}

    @app.post("/api/games")
    def start_game() -> Json:
        wish = _body(_NewGame)
        room.check_space()
        return {"key": room.add(lobby.sit_down(wish.game, wish.options, wish.players, wish.seed))}


def _game_routes(app: Flask, room: _Room) -> None:
    @app.get("/api/games/<key>")
    def show_game(key: str) -> Json:
        with room.use(key) as sitting:
            return game_page(sitting)

    @app.post("/api/games/<key>/move")
    def move(key: str) -> Json:
        chosen = _body(_Move)
        with room.use(key) as sitting:
            sitting.move(chosen.turn, chosen.action)
            return game_page(sitting)

    @app.get("/api/games/<key>/hint")
    def hint(key: str) -> Json:
        with room.use(key) as sitting:
            bot, odds = sitting.hint()
            return {"turn": sitting.turn, "bot": bot, "odds": odds}

    @app.get("/api/games/<key>/reference")
    def game_reference(key: str) -> Json:
        with room.use(key) as sitting:
            return {"entries": reference(sitting.variant)}

    @app.post("/api/games/<key>/stop")
    def stop(key: str) -> Json:
        with room.use(key) as sitting:
            sitting.stop()
            return game_page(sitting)

    @app.delete("/api/games/<key>")
    def discard(key: str) -> Json:
        room.discard(key)
        return {}


def _replay_routes(app: Flask, room: _Room, opened: Replay | None) -> None:
    def find(key: str) -> Replay:
        if key == OPENED and opened is not None:
            return opened
        with room.use(key) as sitting:
            return sitting.replay()

    @app.get("/api/replays/<key>/<int:moment>")
    def show_moment(key: str, moment: int) -> Json:
        return replay_page(find(key), moment, request.args.get("viewer", SPECTATOR))

    @app.get("/api/replays/<key>/reference")
    def replay_reference(key: str) -> Json:
        return {"entries": reference(find(key)._variant)}

    @app.get("/api/replays/<key>/file")
    def download_replay(key: str) -> Response:
        replay = find(key)
        return _download(encode(replay._data), f"{replay._variant.game.name}-replay")

    @app.get("/api/replays/<key>/<int:moment>/position")
    def download_position(key: str, moment: int) -> Response:
        replay = find(key)
        with tempfile.TemporaryDirectory() as folder:
            replay.position(moment).save(path := Path(folder, "position.json"))
            return _download(path.read_bytes(), f"{replay._variant.game.name}-position")


def make_app(lobby: Lobby, replay: Replay | None = None, hosts: Collection[str] = ()) -> Flask:
    app, room = Flask(__name__), _Room()
    app.extensions["room"] = room
    guard(app, hosts)
    _lobby_routes(app, lobby, room)
    _game_routes(app, room)
    _replay_routes(app, room, replay)

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.errorhandler(HTTPException)
    def explain_refusal(error: HTTPException) -> tuple[Json, int]:
        if isinstance(error, RequestEntityTooLarge):
            return {"error": f"a request may have at most {MAX_REQUEST_BYTES} bytes"}, 413
        return {"error": error.description}, error.code or 500

    @app.errorhandler(ValueError)
    def explain_fault(error: ValueError) -> tuple[Json, int]:
        return {"error": str(error)}, 409 if isinstance(error, ConflictError) else 400

    @app.errorhandler(OSError)
    def explain_disk(error: OSError) -> tuple[Json, int]:
        return {"error": f"a file could not be written or read: {error}"}, 500

    return app


def listen(app: Flask, host: str, port: int) -> Any:
    """A server that is bound and ready to `run()`. Port 0 takes any free port."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # It warns of every short wait.
    try:
        return create_server(app, host=host, port=port, max_request_body_size=4 * MAX_REQUEST_BYTES)
    except (OSError, ValueError) as error:
        raise OSError(f"cannot listen on {host} port {port}: {error}") from None


def serve(app: Flask, host: str, port: int, browser: bool, fragment: str = "") -> None:
    """Serve until Ctrl-C, and then end the open games, so that a recorder keeps them."""
    server = listen(app, host, port)
    port = (
        server.effective_port
        if hasattr(server, "effective_port")
        else server.effective_listen[0][1]
    )
    name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    address = f"http://{f'[{name}]' if ':' in name else name}:{port}/{fragment}"
    print(f"The table is at {address} (Ctrl-C closes it)", flush=True)
    if browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.run()
    room: _Room = app.extensions["room"]
    for game in room.listing():
        room.discard(game["key"])
