"""`dreadzoo play` and `dreadzoo replay`."""

import json
import re
import signal
import subprocess
import sys
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from PIL import Image
from typer.testing import CliRunner

from dreadzoo.engine import StandingAnswer
from dreadzoo.replays.replay import load_replay
from dreadzoo_app.cli import app
from dreadzoo_app.table import saves as saves_module
from dreadzoo_app.table.lobby import Lobby
from dreadzoo_app.table.room import Room
from dreadzoo_app.table.saves import Saves
from tests.table.client import PASS, teach


def run(*arguments, typed=""):
    return CliRunner().invoke(app, list(map(str, arguments)), input=typed, catch_exceptions=False)


@pytest.fixture
def recorded(tmp_path):
    run("play", "kuhn_poker", "--terminal", "--seed", 1, "--record", tmp_path, typed="2\n")
    (path,) = tmp_path.iterdir()
    return path


def test_a_game_in_the_terminal(tmp_path):
    taken, path = tmp_path / "taken.json", tmp_path / "game.json"
    taken.write_text("mine")
    typed = f"7\nh\n2\n{taken}\n{path}\n"
    output = run("play", "kuhn_poker", "--terminal", "--seed", 1, typed=typed).output
    for words in (
        "How to lose\n- You fold.",
        "Take the pot.\nBets 0 of 2.",
        "  2. Bet\n     The other player must call or fold. Costs 1 chip.",
        "'7' is not a number from 1 to 2",
        "Hint: Scripted bot would play\n  1. Check (100%)",
        "You win.",
    ):
        assert words in output
    assert "player_1 is dealt" not in output
    assert taken.read_text() == "mine"
    assert load_replay(path).moves[0] == ("player_0", "bet")


def test_the_terminal_warns_first_folds_and_looks_words_up():
    arguments = "play", "kuhn_poker", "--terminal", "--seed", 1
    output = run(
        *arguments, "--seat", "player_0", "--seat", "player_1", typed="2\nf\n? chip\n"
    ).output
    assert "  1. Fold\n     Warning: This loses the game. The other player takes" in output
    assert output.index("Player 1\n  - player_0 bets.") < output.index("Player 1 (1 folded)")
    assert "Pot (Words): The chips" in output


def test_the_terminal_takes_and_withdraws_a_standing_answer(monkeypatch):
    answer = StandingAnswer("Check", PASS)
    teach(monkeypatch, "kuhn_poker", standing_answer=lambda known, legal: answer)
    seats = "--seat", "player_0", "--seat", "player_1"
    output = run("play", "kuhn_poker", "--terminal", *seats, typed="g\n2\nw\n").output
    assert "  g. Check: all game" in output and "  r. " not in output
    assert "  w. Withdraw your standing answers (Check: all game)" in output
    assert "You will be asked again." in output


def headlines(output):
    return re.findall(r"(?s)== Fear.*?Your choice", output)


def test_the_terminal_offers_a_game_that_was_left(saves):
    left = run("play", "fear_of_the_dark", "--terminal", typed="1\n1\nq\n").output
    assert "The game is saved" in left
    (saves / "torn.save.json").write_text('{"format": "dreadzoo-save", ')
    again = run("play", "--terminal", typed="7\n1\nend\n").output
    assert "torn.save.json: it is cut short" in again
    assert "  1. Fear of the Dark" in again and "'7' is not one of these games" in again
    assert headlines(again)[0] == headlines(left)[-1]
    assert "stopped before its end" in again
    assert "Saved games" not in run("play", "fear_of_the_dark", "--terminal").output
    run("play", "--terminal", "fear_of_the_dark", "--no-save")
    assert len(list(saves.glob("fear*.save.json"))) == 2
    with pytest.raises(ValueError, match="name the game"):
        run("play", "--terminal", typed="d 1\n")
    assert len(list(saves.glob("fear*.save.json"))) == 1


def test_games_are_kept_in_the_users_data_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("DREADZOO_SAVES")
    monkeypatch.setattr(saves_module, "user_data_path", lambda name, appauthor: tmp_path / name)
    run("play", "kuhn_poker", "--terminal")
    assert len(list((tmp_path / "dreadzoo" / "games").glob("kuhn_poker-*.save.json"))) == 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "name the game"),
        (["-o", "players=3"], "name the game"),
        (["chess"], "unknown game 'chess'"),
        (["kuhn_poker", "--seat", "dealer"], "choose from: player_0, player_1, spectator"),
        (["kuhn_poker", "--bot", "missing.safetensors"], "unknown bot"),
        (["kuhn_poker", "--seed", "-1"], "seed must be"),
    ],
)
def test_play_explains_bad_arguments(arguments, words):
    with pytest.raises(ValueError, match=words):
        run("play", "--terminal", *arguments)


def test_replay_verifies_and_exports(recorded):
    gif = recorded.with_suffix(".gif")
    assert "All 2 decisions" in run("replay", recorded, "--verify", "--gif", gif).output
    with Image.open(gif) as image:
        assert (image.n_frames, image.size) == (3, (1088, 768))


def test_the_gif_never_replaces_the_replay(recorded):
    with pytest.raises(ValueError, match=r"must end in \.gif"):
        run("replay", recorded, "--gif", recorded)
    load_replay(recorded)


@pytest.mark.extended
def test_the_command_serves_on_loopback_and_records_open_games_on_ctrl_c(tmp_path, saves):
    command = ["play", "fear_of_the_dark", "--no-browser", "--record", tmp_path]
    with subprocess.Popen(
        [sys.executable, "-m", "dreadzoo_app", *command],
        stdout=subprocess.PIPE,
        text=True,
    ) as table:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", table.stdout.readline())[0]

            def post(path, **body):
                headers = {"Content-Type": "application/json"}
                request = Request(f"{address}api/{path}", json.dumps(body).encode(), headers)
                with build_opener(ProxyHandler({})).open(request) as response:
                    return json.load(response)

            players = {"player_0": "Random bot"}
            key = post("games", game="fear_of_the_dark", options={}, players=players)["key"]
            turn = post(f"games/{key}/move", turn=0, action=0)["turn"]
        finally:
            table.send_signal(signal.SIGINT)
    assert table.returncode == 0
    (path,) = tmp_path.iterdir()
    assert len(load_replay(path).moves) == turn
    (listed,) = Room(Lobby(saves=Saves(saves))).listing()
    assert not listed.summary.ended
