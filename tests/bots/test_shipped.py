"""The bots in checkpoints/."""

import hashlib
from itertools import pairwise

import numpy as np
import pytest

import dreadzoo
from benchmarks import conduct
from benchmarks.board import DAYLIGHT, EVIL, FEAR, ROLES, ZOMBIES, Board, Seats
from benchmarks.leaderboard import HELD_OUT, TELLTALES, lead
from dreadzoo.bots.bot_file import read_bot
from dreadzoo.bots.shipped import shipped_bots
from dreadzoo.engine.content.files import shipped
from dreadzoo.engine.core.registry import find_game
from dreadzoo_training.config import make_config, read_settings

GAMES = [FEAR, DAYLIGHT, ZOMBIES, EVIL]
LADDER = ["random", "novice", "casual", "scripted", "trained"]
every_game = pytest.mark.parametrize("game", GAMES)


def slow_unless_solo(games):
    return [
        pytest.param(each, marks=() if FEAR in repr(each) else pytest.mark.extended, id=str(each))
        for each in games
    ]


@every_game
def test_each_is_the_whole_run_of_its_shipped_config(game):
    for name, bot in shipped_bots(find_game(game)).items():
        made = read_bot(bot.path, find_game(game))[0].training
        config = read_settings(shipped("configs") / bot.config)
        inherited = {"observation", "network"} - config.keys() if "start_from" in config else set()
        stored, given = (make_config(c, {}) for c in ({"format": 1} | made["config"], config))
        assert stored.model_dump(exclude=inherited) == given.model_dump(exclude=inherited), name
        assert made["steps"] >= config["steps"], name
        for earlier, later in pairwise(bot.stages):
            start = read_settings(shipped("configs") / later)["start_from"]
            assert start == f"runs/{earlier.removesuffix('.toml')}"
            make_config(read_settings(shipped("configs") / earlier), {})


def test_all_files_are_listed_and_leave_room_in_a_wheel_of_25_mb():
    files = set(shipped("checkpoints").rglob("*.safetensors"))
    assert files == {bot.path for game in GAMES for bot in shipped_bots(find_game(game)).values()}
    assert sum(file.stat().st_size for file in files) < 20_000_000


@pytest.mark.parametrize(
    ("game", "digest"),
    [
        (FEAR, "1d28d1cc68ba6261"),
        (DAYLIGHT, "8a4e741d5a660964"),
        (ZOMBIES, "e3276ca222b61ba3"),
        (EVIL, "bd96c1be8e3fccc1"),
    ],
)
def test_the_first_releases_bot_never_changes(game, digest):
    path = shipped_bots(find_game(game))["trained:v0"].path
    assert hashlib.sha256(path.read_bytes()).hexdigest().startswith(digest)


def test_no_config_or_suite_names_a_held_out_bot_or_plays_against_the_first_releases():
    for path in shipped("configs").rglob("*.toml"):
        lines = [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]
        assert not [line for line in lines if "held_out" in line], path
        assert all(line.startswith("start_from") for line in lines if "trained:v0" in line), path


@every_game
def test_the_list_begins_with_the_ladder_and_every_bot_in_it_plays(game):
    names = list(dreadzoo.list_bots(game))
    assert names[:8] == [*LADDER[:4], "search", "trained", "trained:assisted", "expert"]
    assert set(names[8:]) == {"trained:raw", "trained:v0", *HELD_OUT}
    batch = dreadzoo.batch_env(game, 1, seed=0)
    batch.reset()
    for name in names:
        batch.step(dreadzoo.load_bot(game, name, seed=0).act_many(batch.views()))


@every_game
def test_the_raw_bot_takes_the_default_arrays(game):
    bot, batch = dreadzoo.load_bot(game, "trained:raw", seed=0), dreadzoo.batch_env(game, 8, seed=0)
    step = batch.reset()
    assert bot.observation_names == batch.observation_names
    actions = bot.reseeded(1).act_batch(step.observation, step.action_mask)
    assert actions.tolist() == bot.reseeded(1).act_many(batch.views()).tolist()


def test_sparse_arrays_are_refused_by_name():
    step = dreadzoo.batch_env(FEAR, 2, seed=0, sparse=True).reset()
    with pytest.raises(ValueError, match="dense observations"):
        dreadzoo.load_bot(FEAR, "trained").act_batch(step.observation, step.action_mask)


@pytest.mark.parametrize("seats", slow_unless_solo(ROLES))
def test_each_rung_beats_the_one_below_and_ends_its_games(tmp_path, seats):
    scores = [Board(tmp_path).score(seats, bot) for bot in LADDER]
    assert all(a["wins"]["high"] < b["wins"]["low"] for a, b in pairwise(scores))
    assert all(score["truncations"]["rate"] < 0.01 for score in scores[1:])


@every_game
def test_the_novices_mistakes_are_its_own_and_not_thrown_in(game):
    """Where it parts from the scripted bot, it mostly does so the same way each time."""
    novice, scripted = (dreadzoo.load_bot(game, name, seed=0) for name in ("novice", "scripted"))
    batch, chances = dreadzoo.batch_env(game, 32, seed=0, skip_forced=True), []
    batch.reset()
    for _ in range(100):
        views = batch.views()
        actions = novice.act_many(views)
        own = novice.probabilities(views)[np.arange(32), actions]
        chances += own[actions != scripted.act_many(views)].tolist()
        batch.step(actions)
    assert len(chances) > 100
    assert np.median(chances) > 0.5


@pytest.mark.parametrize("game", slow_unless_solo(GAMES))
def test_each_held_out_bot_stands_out_by_its_habit(game):
    habits = [conduct.habits(game, bot, 100, seed=1) for bot in HELD_OUT]
    for own, action in enumerate(TELLTALES[game]):
        counts = [each.get(action, 0) for each in habits]
        mine = counts.pop(own)
        assert mine > 1.3 * max(counts) or mine < min(counts) / 1.3, action


@pytest.mark.parametrize("bot", ["trained:raw", "trained:assisted"])
def test_a_trained_team_announces_plans_and_keeps_them(bot):
    said, kept = conduct.promises(bot, 20, seed=1)
    assert kept >= 0.9 * said > 20


def test_the_count_of_promises_notices_broken_ones():
    said, kept = conduct.promises("random", 10, seed=1)
    assert 0 < kept < 0.5 * said


@pytest.mark.parametrize("bot", ["trained:raw", "trained:assisted"])
def test_eight_trained_heroes_seldom_trade(bot):
    assert conduct.trades_a_turn(bot, 6, seed=1) <= 0.25


def test_the_count_of_trades_notices_many():
    assert conduct.trades_a_turn("trained:v0", 2, seed=1) > 0.5


def test_the_leaderboard_plays_a_line_up_once_and_tells_line_ups_apart(tmp_path, monkeypatch):
    board, easy = Board(tmp_path), Seats(FEAR, "player", {"difficulty": "easy"})
    first = board.wins(easy, "scripted", games=100)
    assert board.wins(Seats(FEAR, "player"), "scripted", games=100) != first
    assert board.wins(easy, "trained", games=100) != first
    monkeypatch.delattr(dreadzoo, "evaluate")
    assert Board(tmp_path).wins(easy, "scripted", games=100) == first


def test_a_leads_interval_is_that_of_newcombes_first_example():
    before, after = dreadzoo.Rate(0.6, 0.4905, 0.7004), dreadzoo.Rate(0.8, 0.6918, 0.8770)
    assert lead(before, after) == "+20.0 (5.2 to 33.4)"
