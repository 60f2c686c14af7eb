"""Every game is on disk after every move, and a later table goes on with it."""

import errno
import json
import random
import tempfile
from pathlib import Path

import pytest

import dreadzoo
from dreadzoo.replays.recording import Recorder
from dreadzoo_app.table import saves as saves_module
from dreadzoo_app.table.room import MAX_GAMES
from dreadzoo_app.table.saves import Saves
from tests.contract.variants import every_game
from tests.table.client import (
    BET,
    KUHN,
    MAZE,
    PASS,
    always_bets,
    connect,
    game_at,
    move,
    play_at_random,
    refusal,
    start,
)
from tests.table.support import MARKUP, hostile_pack


def table(folder, game=KUHN, **lobby):
    return connect(game, saves=Saves(folder), **lobby)


def reopen(folder, game=KUHN, **lobby):
    """A new table on a copy of the saves as they are now, as after a crash."""
    copy = Path(tempfile.mkdtemp(dir=folder.parent))
    for path in folder.glob("*.save.json"):
        (copy / path.name).write_bytes(path.read_bytes())
    return table(copy, game, **lobby)


def file_of(folder, path):
    return folder / f"{path.rpartition('/')[2]}.save.json"


def edit(file, change):
    data = json.loads(file.read_bytes())
    change(data)
    file.write_text(json.dumps(data))


def listing(client):
    return client.get("/api/lobby").json["open"]


@every_game
@pytest.mark.parametrize("people", [[0], [0, 1], []], ids=str)
def test_a_game_comes_back_with_its_log_and_goes_on_as_it_would_have(game, people, saves):
    client = table(saves, game)
    path = start(client, game, people, bot="Scripted bot" if game == KUHN else "Trained bot")
    page = play_at_random(client, path, random.Random(0), 1 if game == KUHN else 12)
    later = reopen(saves, game)
    assert [each["about"] for each in listing(later)] == [listing(client)[0]["about"]]
    assert later.get(path).json == page
    first, second = (play_at_random(each, path, random.Random(1), 6) for each in (client, later))
    assert first == second


def test_a_game_keeps_its_pack_its_limit_and_its_end(saves, tmp_path):
    client = table(saves, MAZE, options={"content": hostile_pack(tmp_path), "max_decisions": 3})
    cut, stopped = start(client, MAZE), start(client, MAZE)
    client.post(f"{stopped}/stop", json={})
    (tmp_path / "pack.toml").unlink()
    later = reopen(saves, MAZE)
    assert [each["ended"] for each in listing(later)].count(True) == 1
    assert later.get(stopped).json == client.get(stopped).json
    assert MARKUP in [each["name"] for each in later.get(f"{cut}/reference").json["entries"]]
    assert "limit of 3 decisions" in play_at_random(later, cut, random.Random(0), 3)["headline"]


def test_a_game_from_a_position_needs_no_file(saves):
    env = dreadzoo.env(KUHN)
    env.reset(seed=4)
    env.step(PASS)
    client = table(saves, position=env.position())
    page = move(client, path := start(client, people=[0, 1]), BET)
    later = reopen(saves)
    assert later.get(path).json["choices"] == page["choices"]
    assert later.get(path).json["notices"] == []
    move(later, path, BET)
    game_at(later, path).replay().verify()


def test_a_move_is_saved_before_the_bots_answer(saves, monkeypatch):
    client, seen = table(saves), []
    path = start(client)

    def look(view):
        seen.append(json.loads(file_of(saves, path).read_bytes())["actions"])
        return BET

    monkeypatch.setattr(game_at(client, path).bots["player_1"], "act", look)
    move(client, path, BET)
    assert seen == [["bet"]]


def test_moves_that_lead_elsewhere_give_way_to_the_last_position(saves):
    client = table(saves, MAZE)
    page = play_at_random(client, path := start(client, MAZE), random.Random(0), 10)
    edit(file_of(saves, path), lambda data: data.update(seed=2))
    again = reopen(saves, MAZE).get(path).json
    assert (again["description"], again["choices"]) == (page["description"], page["choices"])
    assert "goes on from its last position" in again["notices"][0]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda file: file.write_bytes(file.read_bytes()[:200]), "cut short"),
        (lambda file: file.write_bytes(b""), "not a Dreadzoo save"),
        (lambda file: edit(file, lambda data: data.update(format_version=9)), "newer Dreadzoo"),
        (lambda file: edit(file, lambda data: data.pop("summary")), "damaged"),
        (lambda file: edit(file, lambda data: data.update(seed="x")), "seed"),
        (lambda file: edit(file, lambda data: data["position"].update(game="go")), "game 'go'"),
        (lambda file: edit(file, lambda data: data["position"]["table"].update(turns=9)), "turns"),
        (lambda file: edit(file, lambda data: data["bots"].update(x={"title": ""})), "seat 'x'"),
    ],
)
def test_a_damaged_save_is_named_and_kept_while_the_others_go_on(saves, damage, cause):
    client = table(saves)
    broken, sound = start(client), start(client)
    damage(file := file_of(saves, broken))
    later = reopen(saves)
    assert len(listing(later)) == 2
    error = refusal(later.get(broken), 400)
    assert file.name in error and cause in error
    assert move(later, sound, BET)["ended"]
    assert len(listing(later)) == 2
    later.delete(broken)
    assert len(listing(later)) == 1


def test_a_full_disk_is_named_and_the_game_goes_on(saves, monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    client = table(saves)
    path = start(client, people=[0, 1])
    with monkeypatch.context() as patch:
        patch.setattr(saves_module, "write_atomically", full)
        (notice,) = move(client, path, PASS)["notices"]
    assert str(file_of(saves, path)) in notice and "No space left" in notice
    assert listing(client)[0]["fault"] == notice
    assert reopen(saves).get(path).json["turn"] == 0
    assert move(client, path, BET)["notices"] == []
    assert reopen(saves).get(path).json["turn"] == 2


def test_folders_that_cannot_be_written_stop_no_game(tmp_path):
    recorder = Recorder(tmp_path / "replays")
    (tmp_path / "replays").rmdir()
    for name in ("saves", "replays"):
        (tmp_path / name).write_text("a file")
    client = table(tmp_path / "saves", recorder=recorder)
    page = move(client, path := start(client), BET)
    assert page["ended"] and len(page["notices"]) == 2
    assert client.get(path.replace("games", "replays") + "/file").status_code == 200
    assert client.delete(path).status_code == 200


def test_two_tables_never_play_one_game(saves):
    first, second = table(saves), table(saves)
    path = start(first)
    for response in (second.get(path), second.delete(path)):
        assert "open at another table" in refusal(response, 409)
    first.application.extensions["room"].close()
    assert move(second, path, BET)["ended"]
    second.delete(path)
    assert list(saves.iterdir()) == []


def test_saved_games_make_way_for_new_ones(saves):
    client = table(saves)
    paths = [start(client, seed=seed) for seed in range(MAX_GAMES + 2)]
    assert len(listing(client)) == len(paths)
    assert all(move(client, path, BET)["ended"] for path in paths)


def test_a_bot_file_comes_back_from_another_folder_and_is_named_if_gone(
    saves, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    client = table(saves, bots=[always_bets(Path("mine.safetensors"))])
    path = start(client, bot="Bot mine.safetensors")
    monkeypatch.chdir(saves)
    assert reopen(saves).get(path).status_code == 200
    (tmp_path / "mine.safetensors").unlink()
    assert "mine.safetensors is gone" in refusal(reopen(saves).get(path), 400)


@pytest.mark.parametrize("key", ["name", "file"])
def test_a_save_cannot_run_code(saves, tmp_path, monkeypatch, key):
    (tmp_path / "planted.py").write_text("open(__file__ + '.ran', 'w').close()\nbot = None\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    path = start(table(saves))
    bot = {"title": "Scripted bot", key: "planted:bot"}
    edit(file_of(saves, path), lambda data: data["bots"].update(player_1=bot))
    assert "planted:bot" in refusal(reopen(saves).get(path), 400)
    assert not (tmp_path / "planted.py.ran").exists()


def test_a_bot_that_is_code_must_be_given_again(saves, tmp_path, monkeypatch):
    code = "class Bettor:\n    def act(self, view):\n        return 2\nbot = Bettor()\n"
    (tmp_path / "own_bettor.py").write_text(code)
    monkeypatch.syspath_prepend(tmp_path)
    path = start(table(saves, bots=["own_bettor:bot"]), bot="Bot own_bettor:bot")
    assert "add --bot own_bettor:bot" in refusal(reopen(saves).get(path), 400)
    page = move(reopen(saves, bots=["own_bettor:bot"]), path, PASS)
    assert [choice["label"] for choice in page["choices"]] == ["Fold", "Call"]


def test_a_request_reaches_only_saves(saves):
    client = table(saves / "games")
    outside = file_of(saves / "games", start(client)).rename(saves / "outside.save.json")
    (mine := saves / "games" / "mine.json").write_text("{}")
    for key in ("..%2foutside", "..%5coutside", "mine", "mine.json"):
        assert client.delete(f"/api/games/{key}").status_code == 404
    assert outside.exists() and mine.exists()
