"""The table's server, through Flask's test client."""

import json
import mimetypes
import random
import re
from types import SimpleNamespace

import pytest

import dreadzoo
from dreadzoo.engine.runtime.variant import make_variant
from dreadzoo.replays.recording import Recorder
from dreadzoo.replays.replay import load_replay
from dreadzoo_app.table.reference import plain_labels, terms_in
from dreadzoo_app.table.room import MAX_GAMES
from tests.contract.variants import GAMES, every_game
from tests.table.client import (
    BET,
    KUHN,
    MAZE,
    PASS,
    always_bets,
    connect,
    game_at,
    lines,
    move,
    refusal,
    start,
    wish,
)
from tests.table.support import hostile_pack


@every_game
@pytest.mark.parametrize("seat", [0, -1])
def test_a_seat_is_sent_the_same_whatever_the_secrets_are(game, seat):
    client, rng = connect(game), random.Random(0)
    seats = len(wish(client, game)["players"])
    differed = 0
    for seed in range(3):
        path = start(client, game, people=[seat % seats], seed=seed)
        table = game_at(client, path)

        def responses(path=path):
            parts = [path, f"{path}/hint", f"{path}/reference", "/api/lobby"]
            answers = [client.get(part) for part in parts]
            answers.append(client.post(f"{path}/move", json={"turn": 0, "action": 999}))
            answers.append(client.get(path.replace("games", "replays") + "/file"))
            return [(answer.status_code, answer.data) for answer in answers]

        for step in range(40):
            if table.ended:
                break
            if step % 8 == 0:
                truth, honest = table.position, responses()
                table.position = truth.resample(table.viewer, seed=step)
                differed += table.position._memory.tobytes() != truth._memory.tobytes()
                assert responses() == honest
                table.position = truth
            move(client, path, rng.choice(list(table.choices())))
    assert differed >= 3


def test_whole_games_look_alike_until_a_card_is_shown():
    """The log is kept over time, so it is compared across deals and not by resampling."""
    seen = {}
    for seed in range(20):
        client = connect()
        path = start(client, people=[0, 1], seed=seed)
        move(client, path, PASS)
        page = move(client, path, BET)
        other_card = game_at(client, path).position.view("player_1").text()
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
    assert (page["turn"], lines(page)) == (1, ["player_0 passes."])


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
        patch.setattr(game_at(client, path).bots["player_1"], "act", lambda view: 0)
        response = client.post(f"{path}/move", json={"turn": 0, "action": BET})
    assert "illegal for player_1" in refusal(response, 400)
    assert [choice["label"] for choice in client.get(path).json["choices"]] == ["Play on"]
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
    assert "no such game" in refusal(client.get(paths[0]), 404)
    start(client)


def test_a_request_cannot_name_a_file(tmp_path):
    client, pack = connect(MAZE), str(hostile_pack(tmp_path))
    response = client.post("/api/games", json=wish(client, MAZE, content=pack))
    assert "unknown option 'content'" in refusal(response, 400)
    client = connect()
    response = client.post("/api/games", json=wish(client, bot=always_bets(tmp_path / "bot")))
    assert "unknown player" in refusal(response, 400)
    for path in ("/static/../server.py", "/static/..%2fserver.py", "/api/replays/opened/file"):
        assert client.get(path).status_code == 404


def test_a_request_cannot_run_code(tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text("open(__file__ + '.ran', 'w').close()\nbot = None\n")
    monkeypatch.syspath_prepend(tmp_path)
    client = connect()
    for name in ("planted:bot", "Bot planted:bot", "scripted"):
        response = client.post("/api/games", json=wish(client, bot=name))
        assert "unknown player" in refusal(response, 400)
    assert not (tmp_path / "planted.py.ran").exists()


def test_scripts_are_served_as_scripts_whatever_the_system_says(monkeypatch):
    mimetypes.init()
    for suffix in (".js", ".css", ".html", ".svg"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type("main.js")[0] == "text/plain"
    client, paths = connect(), ("/", "/static/main.js", "/static/table.css", "/static/icon.svg")
    served = [client.get(path).mimetype for path in paths]
    assert served == ["text/html", "text/javascript", "text/css", "image/svg+xml"]


def test_the_bots_are_a_ladder_in_plain_words():
    (offer,) = connect(MAZE).get("/api/lobby").json["games"]
    titles = [bot["title"] for bot in offer["bots"]]
    rungs = [titles.index(f"{name} bot") for name in ("Random", "Scripted", "Trained")]
    assert rungs == sorted(rungs)
    assert offer["bot"] == "Trained bot"
    assert all(re.fullmatch(r"[A-Z][\w ,.]+\.", bot["about"]) for bot in offer["bots"])


def test_a_page_gives_the_goal_and_what_each_choice_does():
    client = connect()
    path = start(client, people=[0, 1])
    primer = client.get(f"{path}/reference").json["primer"]
    assert [title for title, _ in primer["sections"]] == ["How to win", "How to lose", "One round"]
    page = move(client, path, BET)
    assert (page["goal"], page["tracks"][0]["value"]) == ("Take the pot.", 1)
    assert [(each["label"], each["warning"], each["about"]) for each in page["choices"]] == [
        ("Fold", "This loses the game.", "The other player takes the pot."),
        ("Call", "", "Both cards are shown. Costs 1 chip."),
    ]
    assert move(client, path, PASS)["headline"].startswith("Game over. A bet was not called. You")


def test_the_headline_names_the_limit_on_decisions():
    client = connect(options={"max_decisions": 1})
    path = start(client)
    headline = "Game over. It reached the limit of 1 decision, so nobody wins."
    assert move(client, path, PASS)["headline"] == headline
    assert client.get(path.replace("games", "replays") + "/1").json["headline"] == headline
    assert "stopped" in client.post(f"{start(client)}/stop", json={}).json["headline"]


def test_a_checkpoint_from_the_command_line_plays_and_hints(tmp_path):
    bot = always_bets(tmp_path / "run" / "bot.safetensors")
    client = connect(bots=[bot])
    title = client.get("/api/lobby").json["games"][0]["bot"]
    assert "bot.safetensors" in title
    hint = client.get(f"{start(client, bot=title)}/hint").json
    assert (hint["bot"], hint["probabilities"]) == (title, pytest.approx({"1": 0.1, "2": 0.9}))
    with pytest.raises(ValueError, match="kuhn_poker"):
        connect(MAZE, bots=[bot])


def test_a_game_goes_on_from_a_saved_position(tmp_path):
    env = dreadzoo.env(KUHN)
    env.reset(seed=4)
    env.step(BET)
    env.position().save(tmp_path / "position.json")
    client = connect(position=dreadzoo.load_position(tmp_path / "position.json"))
    seats = client.post("/api/seats", json={"game": KUHN, "options": {}}).json["seats"]
    assert [seat["player"] for seat in seats] == ["Scripted bot", "person"]
    path = start(client, people=[1])
    page = client.get(path).json
    assert page["description"] in env.view().text()
    assert [choice["label"] for choice in page["choices"]] == ["Fold", "Call"]
    move(client, path, BET)
    game_at(client, path).replay().verify()


@pytest.mark.parametrize("game", [name for name in GAMES if name != KUHN])
def test_the_card_list_is_in_words_and_explains_choices(game):
    client = connect(game)
    path = start(client, game)
    entries = client.get(f"{path}/reference").json["entries"]
    assert len(entries) >= 20
    assert not re.findall(r"\w+_\w+", json.dumps(entries))
    name, text = entries[-1]["name"], entries[-1]["text"]
    assert text in [term.text for term in terms_in(f"Use {name}", game_at(client, path).variant)]


@pytest.mark.parametrize(
    ("labels", "shown"),
    [
        (["Show King (Beats both other cards)", "Wait (2)"], ["Show King", "Wait (2)"]),
        (["Bet (costs 1 chip)", "Bet (nobody says this)"], ["Bet", "Bet (nobody says this)"]),
        (["King (Beats both other cards)", "King"], ["King (Beats both other cards)", "King"]),
    ],
)
def test_a_label_drops_what_the_page_says_anyway_and_stays_its_own(labels, shown):
    sight = SimpleNamespace(
        legal=(0, 1), label=labels.__getitem__, explain=lambda _: "Costs 1 chip."
    )
    assert list(plain_labels(sight, make_variant(KUHN, {})).values()) == shown


def test_the_form_offers_each_option_as_a_menu():
    (offer,) = connect(MAZE, options={"difficulty": "hard"}).get("/api/lobby").json["games"]
    difficulty = next(option for option in offer["options"] if option["key"] == "difficulty")
    assert difficulty["value"] == "hard"
    assert [choice["title"] for choice in difficulty["choices"]] == ["Easy", "Normal", "Hard"]
