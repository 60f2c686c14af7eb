"""The bots in checkpoints/."""

import pytest

import dreadzoo
from benchmarks.leaderboard import DAYLIGHT, EVIL, FEAR, ROLES, ZOMBIES, Board, Seats, checkpoint
from dreadzoo.bots.bot_file import read_bot
from dreadzoo.engine.content.files import shipped
from dreadzoo.engine.core.registry import find_game
from dreadzoo_training.config import make_config, read_settings


@pytest.mark.parametrize("game", [FEAR, DAYLIGHT, ZOMBIES, EVIL])
def test_each_is_small_and_is_the_whole_run_of_its_shipped_config(game):
    made = read_bot(checkpoint(game), find_game(game))[0].training
    config = read_settings(shipped("configs") / "trained" / f"{game}.toml")
    assert make_config({"format": 1} | made["config"], {}) == make_config(config, {})
    assert made["steps"] >= config["steps"]
    assert checkpoint(game).stat().st_size <= 4_000_000


@pytest.mark.parametrize(
    "seats",
    [
        pytest.param(seats, marks=() if seats.game == FEAR else pytest.mark.extended, id=str(seats))
        for seats, _ in ROLES
    ],
)
def test_a_bot_beats_the_scripted_one_and_ends_its_games(tmp_path, seats):
    trained, scripted = (Board(tmp_path).score(seats, bot) for bot in ("trained", "scripted"))
    assert trained["wins"]["low"] > scripted["wins"]["high"]
    assert trained["truncations"]["rate"] < 0.01


def test_the_leaderboard_plays_a_line_up_once_and_tells_line_ups_apart(tmp_path, monkeypatch):
    board, easy = Board(tmp_path), Seats(FEAR, "player", {"difficulty": "easy"})
    first = board.wins(easy, "scripted", games=100)
    assert board.wins(Seats(FEAR, "player"), "scripted", games=100) != first
    assert board.wins(easy, "trained", games=100) != first
    monkeypatch.delattr(dreadzoo, "evaluate")
    assert Board(tmp_path).wins(easy, "scripted", games=100) == first
