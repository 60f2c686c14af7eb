"""The table's web server. Importing this module loads Flask."""

import logging
import threading
import webbrowser
from collections.abc import Collection
from pathlib import Path
from typing import Any, TypeVar

from flask import Flask, Response, request, send_from_directory
from pydantic import StrictInt
from waitress.server import create_server
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from dreadzoo.engine.content.validation import Model, validate
from dreadzoo.engine.drawing.sight import SPECTATOR
from dreadzoo.engine.runtime import position_file
from dreadzoo.engine.runtime.position import game_of
from dreadzoo.replays.replay import Replay
from dreadzoo.replays.stored import encode
from dreadzoo_app.table.game import ConflictError, Span
from dreadzoo_app.table.guard import MAX_REQUEST_BYTES, guard
from dreadzoo_app.table.lobby import Lobby
from dreadzoo_app.table.pages import game_page, hint_page, primer_page, reference_page, replay_page
from dreadzoo_app.table.room import Room, UnknownGameError

OPENED = "opened"
"""The key of the replay that the command line named."""

_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
"""Flask would ask the system, and on Windows any program can register `.js` as plain text."""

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
    standing: Span | None = None


class _Withdrawal(Model):
    title: str


def _body(model: type[M]) -> M:
    try:
        return validate(model, request.get_json(), "the request")
    except RecursionError:
        raise ValueError("the request is nested too deeply") from None


def _download(data: bytes, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}.json"'}
    return Response(data, mimetype="application/json", headers=headers)


def _lobby_routes(app: Flask, lobby: Lobby, room: Room) -> None:
    @app.get("/api/lobby")
    def show_lobby() -> Json:
        return {
            "games": [lobby.offer(game) for game in lobby.games],
            "chosen": lobby.game,
            "seed": "" if lobby.seed is None else str(lobby.seed),
            "open": [
                {"key": key, "played": played, "fault": fault, **dict(summary or {})}
                for key, played, summary, fault in room.listing()
            ],
        }

    @app.post("/api/seats")
    def list_seats() -> Json:
        choice = _body(_Choice)
        setup = lobby.setup(choice.game, choice.options)
        return {"seats": lobby.seating(choice.game, setup), "primer": primer_page(setup.variant)}

    @app.post("/api/games")
    def start_game() -> Json:
        wish = _body(_NewGame)
        return {"key": room.add(lobby.deal(wish.game, wish.options, wish.players, wish.seed))}


def _game_routes(app: Flask, room: Room) -> None:
    @app.get("/api/games/<key>")
    def show_game(key: str) -> Json:
        with room.use(key) as game:
            return game_page(game)

    @app.post("/api/games/<key>/move")
    def move(key: str) -> Json:
        chosen = _body(_Move)
        with room.use(key) as game:
            game.move(chosen.turn, chosen.action, chosen.standing)
            return game_page(game)

    @app.post("/api/games/<key>/withdraw")
    def withdraw(key: str) -> Json:
        title = _body(_Withdrawal).title
        with room.use(key) as game:
            game.withdraw(title)
            return game_page(game)

    @app.get("/api/games/<key>/hint")
    def hint(key: str) -> Json:
        with room.use(key) as game:
            return hint_page(game)

    @app.get("/api/games/<key>/reference")
    def game_reference(key: str) -> Json:
        with room.use(key) as game:
            return reference_page(game.variant)

    @app.post("/api/games/<key>/stop")
    def stop(key: str) -> Json:
        with room.use(key) as game:
            game.stop()
            return game_page(game)

    @app.delete("/api/games/<key>")
    def discard(key: str) -> Json:
        room.discard(key)
        return {}


def _replay_routes(app: Flask, room: Room, opened: Replay | None) -> None:
    def find(key: str) -> Replay:
        if key == OPENED and opened is not None:
            return opened
        with room.use(key) as game:
            return game.replay()

    @app.get("/api/replays/<key>/<int:moment>")
    def show_moment(key: str, moment: int) -> Json:
        replay, limit = find(key), None
        if key != OPENED:
            with room.use(key) as game:
                limit = game.setup.max_decisions
        return replay_page(replay, moment, request.args.get("viewer", SPECTATOR), limit)

    @app.get("/api/replays/<key>/reference")
    def replay_reference(key: str) -> Json:
        return reference_page(find(key).variant)

    @app.get("/api/replays/<key>/file")
    def download_replay(key: str) -> Response:
        replay = find(key)
        return _download(encode(replay.data), f"{replay.variant.game.name}-replay")

    @app.get("/api/replays/<key>/<int:moment>/position")
    def download_position(key: str, moment: int) -> Response:
        replay = find(key)
        data = position_file.encode(game_of(replay.position(moment)))
        return _download(data, f"{replay.variant.game.name}-position")


def make_app(lobby: Lobby, replay: Replay | None = None, hosts: Collection[str] = ()) -> Flask:
    app, room = Flask(__name__, static_folder=None), Room(lobby)
    app.extensions["room"] = room
    guard(app, hosts)
    _lobby_routes(app, lobby, room)
    _game_routes(app, room)
    _replay_routes(app, room, replay)

    @app.get("/")
    @app.get("/static/<name>")
    def static(name: str = "index.html") -> Response:
        return send_from_directory("static", name, mimetype=_MEDIA_TYPES.get(Path(name).suffix))

    @app.errorhandler(HTTPException)
    def explain_refusal(error: HTTPException) -> tuple[Json, int]:
        if isinstance(error, RequestEntityTooLarge):
            return {"error": f"a request may have at most {MAX_REQUEST_BYTES} bytes"}, 413
        return {"error": error.description}, error.code or 500

    @app.errorhandler(ValueError)
    def explain_fault(error: ValueError) -> tuple[Json, int]:
        return {"error": str(error)}, {ConflictError: 409, UnknownGameError: 404}.get(
            type(error), 400
        )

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
    """Serve until Ctrl-C."""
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
    app.extensions["room"].close()
