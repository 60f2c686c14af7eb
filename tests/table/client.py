"""Playing at the table through Flask's test client."""

from dataclasses import replace

import numpy as np

from dreadzoo.bots.bot_file import write_bot
from dreadzoo.bots.mlp import Mlp
from dreadzoo.engine.core.registry import find_game
from dreadzoo_app.table.lobby import Lobby
from dreadzoo_app.table.server import make_app

KUHN, MAZE = "kuhn_poker", "fear_of_the_dark"
PASS, BET = 1, 2


def connect(game=KUHN, hosts=(), **lobby):
    return make_app(Lobby(game=game, games=[game], **lobby), hosts=hosts).test_client()


def wish(client, game=KUHN, people=(0,), seed=1, bot="Scripted bot", **options):
    seats = client.post("/api/seats", json={"game": game, "options": {}}).json["seats"]
    players = {seat["agent"]: "person" if n in people else bot for n, seat in enumerate(seats)}
    return {"game": game, "options": options, "players": players, "seed": seed}


def start(client, *details, **named):
    response = client.post("/api/games", json=wish(client, *details, **named))
    assert response.status_code == 200, response.json
    return f"/api/games/{response.json['key']}"


def move(client, path, action, **more):
    turn = client.get(path).json["turn"]
    response = client.post(f"{path}/move", json={"turn": turn, "action": action, **more})
    assert response.status_code == 200, response.json
    return response.json


def game_at(client, path):
    with client.application.extensions["room"].use(path.rpartition("/")[2]) as table:
        return table


def refusal(response, status):
    assert response.status_code == status
    return response.json["error"]


def always_bets(path):
    game = find_game(KUHN)
    weights = np.zeros((3, len(game.observation_names)), np.float32)
    write_bot(path, game, Mlp([(weights, np.log([1, 1, 9], dtype=np.float32))], "relu"))
    return str(path)


def play_at_random(client, path, rng, moves):
    page = client.get(path).json
    for _ in range(moves):
        if not page["ended"]:
            page = move(client, path, rng.choice(page["choices"])["action"])
    return page


def lines(page, kind=None):
    every = (line for section in page["log"] for line in section["lines"])
    return [line["text"] for line in every if kind in (None, line["kind"])]


def teach(monkeypatch, game, **parts):
    rules = find_game(game)
    monkeypatch.setitem(vars(rules), "teaching", replace(rules.teaching, **parts))
