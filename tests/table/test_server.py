"""The table's server, through Flask's test client."""

import json
import random
import re

import numpy as np
import pytest

import dreadzoo
from dreadzoo.bots.bot_file import write_bot
from dreadzoo.bots.mlp import Mlp
from dreadzoo.engine.core.registry import find_game
from dreadzoo.replays.recording import Recorder
from dreadzoo.replays.replay import load_replay
from dreadzoo_app.table.lobby import Lobby
from dreadzoo_app.table.reference import explain
from dreadzoo_app.table.server import MAX_GAMES, make_app
from tests.contract.variants import GAMES, every_game
from tests.table.support import hostile_pack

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


def move(client, path, action):
    turn = client.get(path).json["turn"]
    response = client.post(f"{path}/move", json={"turn": turn, "action": action})
    assert response.status_code == 200, response.json
    return response.json


def sitting_at(client, path):
    with client.application.extensions["room"].use(path.rpartition("/")[2]) as sitting:
        return sitting


def refusal(response, status):
    assert response.status_code == status
    return response.json["error"]


@every_game
@pytest.mark.parametrize("seat", [0, -1])
def test_a_seat_is_sent_the_same_whatever_the_secrets_are(game, seat):
    client, rng = connect(game), random.Random(0)
    seats = len(wish(client, game)["players"])
    differed = 0
    for seed in range(3):
        path = start(client, game, people=[seat % seats], seed=seed)
        sitting = sitting_at(client, path)

        def responses(path=path):
            parts = [path, f"{path}/hint", f"{path}/reference", "/api/lobby"]
            answers = [client.get(part) for part in parts]
            answers.append(client.post(f"{path}/move", json={"turn": 0, "action": 999}))
            answers.append(client.get(path.replace("games", "replays") + "/file"))
            return [(answer.status_code, answer.data) for answer in answers]

        for step in range(40):
            if sitting.ended:
                break
            if step % 8 == 0:
                truth, honest = sitting.position, responses()
                sitting.position = truth.resample(sitting.viewer, seed=step)
                differed += sitting.position._memory.tobytes() != truth._memory.tobytes()
                assert responses() == honest
                sitting.position = truth
            move(client, path, rng.choice(list(sitting.choices())))
    assert differed >= 3


def test_whole_games_look_alike_until_a_card_is_shown():
    """The log is kept over time, so it is compared across deals and not by resampling."""
    seen = {}
    for seed in range(20):
        client = connect()
        path = start(client, people=[0, 1], seed=seed)
        move(client, path, PASS)
        page = move(client, path, BET)
        other_card = sitting_at(client, path).position.view("player_1").text()
        seen.setdefault(page["description"], []).append((json.dumps(page), other_card))
    assert len(seen) == 3
    for games in seen.values():
        pages, other_cards = map(set, zip(*games, strict=True))
        assert (len(pages), len(other_cards)) == (1, 2)


def test_a_spectator_sees_no_card_and_moves_the_bots_on():
    client = connect()
    first, second = (start(client, people=[], seed=seed) for seed in (1, 2))
    assert client.get(first).data == client.get(second).data
    page = move(client, first, 0)
    assert (page["turn"], [line["text"] for line in page["log"]]) == (1, ["player_0 passes."])


def test_the_replay_opens_only_once_the_game_has_ended(tmp_path):
    client = connect(MAZE, recorder=Recorder(tmp_path))
    path = start(client, MAZE)
    move(client, path, client.get(path).json["choices"][0]["action"])
    replay = path.replace("games", "replays")
    for part in ("file", "0", "0/position"):
        assert "end the game first" in refusal(client.get(f"{replay}/{part}"), 409)
    assert client.post(f"{path}/stop", json={}).json["ended"]
    (recorded,) = tmp_path.iterdir()
    assert client.get(f"{replay}/file").data == recorded.read_bytes()
    load_replay(recorded).verify()
    assert "moment must be" in refusal(client.get(f"{replay}/999"), 400)
    assert "point of view" in refusal(client.get(f"{replay}/0?viewer=nobody"), 400)


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ({"turn": 0, "action": PASS}, 409, "moved on"),
        ({"turn": 7, "action": PASS}, 409, "moved on"),
        ({"turn": 1, "action": 0}, 409, "not legal now; choose from: Check; Bet"),
        ({"turn": 1, "action": -1}, 409, "not legal"),
        ({"turn": 1, "action": True}, 400, "action"),
        ({"turn": 1}, 400, "action"),
        ([], 400, "the request"),
    ],
)
def test_a_stale_doubled_or_illegal_move_changes_nothing(body, status, words):
    client = connect()
    path = start(client, people=[0, 1])
    page = move(client, path, PASS)
    assert words in refusal(client.post(f"{path}/move", json=body), status)
    assert client.get(path).json == page
    assert move(client, path, PASS)["ended"]
    assert "over" in refusal(client.post(f"{path}/move", json={"turn": 2, "action": BET}), 409)


def test_a_failing_bot_loses_no_move(monkeypatch):
    client = connect()
    path = start(client)
    with monkeypatch.context() as patch:
        patch.setattr(sitting_at(client, path)._bots["player_1"], "act", lambda view: 0)
        response = client.post(f"{path}/move", json={"turn": 0, "action": BET})
    assert "illegal for player_1" in refusal(response, 400)
    assert client.get(path).json["choices"] == [{"action": 0, "label": "Play on", "about": ""}]
    assert move(client, path, 0)["turn"] == 2


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "127.0.0.1:8123", "Origin": "http://127.0.0.1:8123"}, 200),
        ({"Host": "[::1]:8123"}, 200),
        ({"Host": "desk.test:8123"}, 200),
        ({"Host": "other.test"}, 403),
        ({"Host": "localhost.other.test"}, 403),
        ({"Host": "other.test@localhost"}, 403),
        ({"Origin": "http://other.test"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_foreign_hosts_and_origins_are_refused(headers, status):
    client = connect(hosts=["desk.test"])
    assert client.get("/api/lobby", headers=headers).status_code == status
    assert client.post("/api/games", json=wish(client), headers=headers).status_code == status
    assert len(client.get("/api/lobby").json["open"]) == (status == 200)


def test_requests_must_be_small_json():
    client = connect()
    body = json.dumps(wish(client))
    assert client.post("/api/games", data=body, content_type="text/plain").status_code == 415
    for data, status in ((body + " " * 20_000, 413), (body[:-5], 400), ("[" * 16_000, 400)):
        assert refusal(client.post("/api/games", data=data, mimetype="application/json"), status)


def test_open_games_are_bounded_and_none_is_dropped():
    client = connect()
    paths = [start(client) for _ in range(MAX_GAMES)]
    assert "discard one" in refusal(client.post("/api/games", json=wish(client)), 409)
    assert all(client.get(path).status_code == 200 for path in paths)
    client.delete(paths[0])
    assert "not open" in refusal(client.get(paths[0]), 404)
    start(client)


def always_bets(path):
    game = find_game(KUHN)
    weights = np.zeros((3, len(game.observation_names)), np.float32)
    write_bot(path, game, Mlp([(weights, np.log([1, 1, 9], dtype=np.float32))], "relu"))
    return str(path)


def test_a_request_cannot_name_a_file(tmp_path):
    client, pack = connect(MAZE), str(hostile_pack(tmp_path))
    response = client.post("/api/games", json=wish(client, MAZE, content=pack))
    assert "unknown option 'content'" in refusal(response, 400)
    client = connect()
    response = client.post("/api/games", json=wish(client, bot=always_bets(tmp_path / "bot")))
    assert "unknown player" in refusal(response, 400)
    for path in ("/static/../server.py", "/static/..%2fserver.py", "/api/replays/opened/file"):
        assert client.get(path).status_code == 404


def test_a_checkpoint_from_the_command_line_plays_and_hints(tmp_path):
    bot = always_bets(tmp_path / "run" / "bot.safetensors")
    client = connect(bots=[bot])
    title = client.get("/api/lobby").json["games"][0]["bots"][0]
    assert "bot.safetensors" in title
    hint = client.get(f"{start(client, bot=title)}/hint").json
    assert (hint["bot"], hint["odds"]) == (title, pytest.approx({"1": 0.1, "2": 0.9}))
    with pytest.raises(ValueError, match="kuhn_poker"):
        connect(MAZE, bots=[bot])


def test_a_game_goes_on_from_a_saved_position(tmp_path):
    env = dreadzoo.env(KUHN)
    env.reset(seed=4)
    env.step(BET)
    env.position().save(tmp_path / "position.json")
    client = connect(position=dreadzoo.load_position(tmp_path / "position.json"))
    path = start(client, people=[1])
    page = client.get(path).json
    assert page["description"] in env.view().text()
    assert [choice["label"] for choice in page["choices"]] == ["Fold", "Call"]
    move(client, path, BET)
    sitting_at(client, path).replay().verify()


@pytest.mark.parametrize("game", [name for name in GAMES if name != KUHN])
def test_the_card_list_is_in_words_and_explains_choices(game):
    client = connect(game)
    path = start(client, game)
    entries = client.get(f"{path}/reference").json["entries"]
    assert len(entries) >= 20
    assert not re.findall(r"\w+_\w+", " ".join(" ".join(entry.values()) for entry in entries))
    name, text = entries[-1]["name"], entries[-1]["text"]
    label, about = explain(f"Use {name} ({text.rstrip('.')})", sitting_at(client, path).variant)
    assert (label, f"{name}: {text}" in about) == (f"Use {name}", True)


def test_the_form_offers_each_option_as_a_menu():
    (offer,) = connect(MAZE, options={"difficulty": "hard"}).get("/api/lobby").json["games"]
    difficulty = next(option for option in offer["options"] if option["key"] == "difficulty")
    assert difficulty["value"] == "hard"
    assert [choice["title"] for choice in difficulty["choices"]] == ["Easy", "Normal", "Hard"]
