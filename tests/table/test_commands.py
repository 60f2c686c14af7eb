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

from dreadzoo.replays.replay import load_replay
from dreadzoo_app.cli import app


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
    for words in ("  1. Check", "'7' is not a number from 1 to 2", "Check (100%)", "You win."):
        assert words in output
    assert "player_1 is dealt" not in output
    assert taken.read_text() == "mine"
    assert load_replay(path).moves[0] == ("player_0", "bet")


def test_the_terminal_looks_up_cards_and_ends_with_its_input():
    output = run("play", "fear_of_the_dark", "--terminal", typed="? tipt\n1\n").output
    assert "Tiptoe (Mind): Walk up to 2 cells" in output
    assert "stopped before its end" in output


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
def test_the_command_serves_on_loopback_and_keeps_open_games_on_ctrl_c(tmp_path):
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
