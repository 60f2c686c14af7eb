"""Configs, the run's folder, stopping and resuming."""

import json
import os
import random
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from typer.testing import CliRunner

import dreadzoo
from dreadzoo.bots.bot_file import read_bot
from dreadzoo_app.cli import app
from dreadzoo_training import train
from dreadzoo_training.algorithms import ALGORITHMS, find_algorithm, make_learner
from dreadzoo_training.algorithms.ppo import PPO
from dreadzoo_training.checkpoint import read_checkpoint
from dreadzoo_training.config import make_config, read_settings
from dreadzoo_training.settings import Match
from kuhn_poker import GAME
from tests.training.learners import contents, logged, short_run, small

ROOT = Path(__file__).parents[2]
every_algorithm = pytest.mark.parametrize("algo", ALGORITHMS)


def weights(path):
    return read_bot(path, GAME)[1].tensors("layers")


def test_a_run_leaves_its_bot_logs_and_curve(tmp_path):
    path = short_run(tmp_path, seed=4)
    training = read_bot(path, GAME)[0].training
    assert path == tmp_path / "bot.safetensors"
    assert (training["steps"], training["config"]["seed"]) == (3072, 4)
    assert {"seconds", "cpu_seconds"} <= training.keys()
    assert json.loads((tmp_path / "config.json").read_text()) == training["config"]
    assert logged(tmp_path) == [1024, 2048, 3072]
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")
    board = EventAccumulator(str(tmp_path / "tensorboard")).Reload()
    assert [each.value for each in board.Scalars("win_rate/match_0/player")] == [0.5, 0.5]


def test_each_update_is_reported_with_the_bot_so_far(tmp_path):
    bots = {}
    path = short_run(tmp_path, on_update=bots.__setitem__)
    assert list(bots) == [1024, 2048, 3072]
    np.testing.assert_equal(bots[3072].policy.tensors("layers"), weights(path))
    assert not np.array_equal(bots[1024].policy.biases[0], bots[3072].policy.biases[0])


def test_a_damaged_run_is_refused_and_left_alone(tmp_path):
    short_run(tmp_path)
    stored = tmp_path / "run.safetensors"
    stored.write_bytes(stored.read_bytes()[:-9])
    before = contents(tmp_path)
    with pytest.raises(ValueError, match="truncated"):
        short_run(tmp_path, resume=True)
    assert contents(tmp_path) == before


@every_algorithm
def test_the_seed_repeats_a_run_and_global_generators_are_left_alone(tmp_path, algo):
    def generators():
        return random.getstate(), np.random.get_state(), torch.get_rng_state().numpy()

    before = generators()
    one, same, other = (
        short_run(tmp_path / str(n), 800, seed=n // 2, **small(algo)) for n in range(3)
    )
    np.testing.assert_equal(generators(), before)
    np.testing.assert_equal(weights(one), weights(same))
    assert not np.array_equal(weights(one)["layers.0.bias"], weights(other)["layers.0.bias"])


def test_resuming_keeps_the_config_weights_optimiser_and_counters(tmp_path):
    short_run(tmp_path, ppo={"epochs": 3})
    _, before = read_checkpoint(tmp_path, GAME)
    train("kuhn_poker", out=tmp_path, resume=True)
    np.testing.assert_equal(read_checkpoint(tmp_path, GAME)[1], before)

    short_run(tmp_path, steps=5120, resume=True)
    header, after = read_checkpoint(tmp_path, GAME)
    assert (header.counters.steps, header.config["ppo"]["epochs"]) == (5120, 3)
    assert after["optimiser.first.bias.step"] > before["optimiser.first.bias.step"] > 0
    assert logged(tmp_path) == [1024, 2048, 3072, 4096, 5120]


@pytest.mark.parametrize("source", ["", "bot.safetensors"])
def test_a_run_can_start_from_another(tmp_path, source):
    first = short_run(tmp_path / "first")
    frozen = {"seed": 1, "ppo": {"learning_rate": 0}}
    second = short_run(tmp_path / "second", start_from=first.parent / source, **frozen)
    if not source:
        stored = [read_checkpoint(path.parent, GAME)[1] for path in (first, second)]
        np.testing.assert_equal(*(tensors["network.critic.0.weight"] for tensors in stored))
    else:
        for name, array in weights(first).items():
            np.testing.assert_allclose(weights(second)[name], array, atol=1e-5)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({}, "already holds a run.safetensors; resume"),
        ({"resume": True, "network": {"hidden": [3]}}, "cannot change its network"),
        ({"resume": True, "observation": "assisted"}, "cannot change its observation"),
        ({"resume": True, "algo": "sb3"}, "cannot change its algo"),
        ({"resume": True, "options": {"colour": 1}}, "unknown key 'colour'"),
    ],
)
def test_a_refused_run_leaves_the_folder_as_it_was(tmp_path, settings, cause):
    short_run(tmp_path)
    before = contents(tmp_path)
    with pytest.raises(ValueError, match=cause):
        short_run(tmp_path, **settings)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"stpes": 1}, "unknown key 'stpes'; valid keys: format, game"),
        ({"ppo": {"lr": 1}}, "ppo: unknown key 'lr'"),
        ({"steps": 0}, "steps: Input should be greater"),
        ({"algo": "dqn"}, "unknown algo 'dqn'; choose from: ppo, mappo"),
        ({"device": "abacus"}, "the device 'abacus' cannot be used"),
        ({"shaping": [0, 1]}, "cannot rise again"),
        ({"matches": [{"options": {"shaping": 1}}]}, "shaping holds for the whole run"),
        ({"observation": "cooked"}, "unknown observation 'cooked'"),
        ({"milestone_reward": 1}, "kuhn_poker has no milestones"),
        ({"options": {"num_envs": 1}}, "unknown key 'num_envs'"),
        ({"ppo": {"minibatch": 5000}}, r"minibatch \(5000\) is larger"),
        ({"matches": [{"bots": {"player": "random"}}]}, "no seat for the learner"),
        ({"matches": [{"bots": {"killer": "random"}}]}, "unknown role or agent 'killer'"),
        ({"matches": [{"name": "a"}, {"name": "a"}]}, "same name"),
        ({"imitation": {"bot": "clever"}}, "unknown bot 'clever'"),
        ({"start_from": "nowhere"}, "unknown bot 'nowhere'"),
        ({"exploit": "random", "agents": ["player"]}, "would play every seat"),
        ({"agents": ["player_0"]}, "only together with a bot to exploit"),
    ],
)
def test_bad_settings_name_their_cause_and_write_nothing(tmp_path, settings, cause):
    with pytest.raises(ValueError, match=cause):
        short_run(tmp_path / "run", **settings)
    assert not any(tmp_path.iterdir())


def test_a_faulty_config_file_is_named(tmp_path):
    with pytest.raises(ValueError, match=r"my\.toml"):
        train(tmp_path / "my.toml")
    (tmp_path / "my.toml").write_text("game = 'kuhn_poker'\nsteps = = 3")
    with pytest.raises(ValueError, match=r"my\.toml.*line 2"):
        train(tmp_path / "my.toml")


def test_names_in_a_config_file_may_have_any_letter_case(tmp_path):
    path = tmp_path / "my.toml"
    path.write_text("Game = ' Kuhn Poker'\nalgo = 'MMD'\n[[Matches]]\nBots = {Player-0 = 'My Bot'}")
    config = make_config(read_settings(path), {})
    assert (config.game, config.algo) == ("kuhn_poker", "mmd")
    assert config.matches[0].bots == {"player_0": "My Bot"}
    path.write_text("steps = 1\nSteps = 2")
    with pytest.raises(ValueError, match="steps is given twice"):
        read_settings(path)


def test_schedules_begin_where_imitation_ends():
    config = make_config({"game": "kuhn_poker", "steps": 500, "imitation": {"steps": 100}}, {})
    values = [config.at((1, 0, 0), steps) for steps in (0, 100, 200, 300, 900)]
    assert values == [1, 1, 0.5, 0, 0]


def test_the_callers_game_options_hold_in_every_match():
    settings = {"game": "fear_of_the_dark", "matches": [{"options": {"difficulty": "easy"}}, {}]}
    config = make_config(settings, {"options": {"difficulty": "hard"}})
    assert config.option_sets == [{"difficulty": "hard"}] * 2


@every_algorithm
@pytest.mark.parametrize("game", dreadzoo.list_games())
def test_each_game_has_a_config_for_each_algorithm(game, algo):
    config = make_config(read_settings(game, algo), {})
    assert (config.game, config.algo, config.observation) == (game, algo, "raw")
    assert "ppo" in algo or getattr(config, algo) != type(getattr(config, algo))() or algo == "sb3"


@pytest.mark.extended
@every_algorithm
@pytest.mark.parametrize("game", dreadzoo.list_games())
def test_each_shipped_config_trains(game, algo):
    config = make_config(read_settings(game, algo), {"steps": 5000})
    learner = make_learner(config, seed=0)
    # In a batch of one step for each game, no decision has its successor yet.
    updates = (learner.advance(0).metrics for _ in range(2))
    assert np.isfinite(next(each["value_loss"] for each in updates if "value_loss" in each))


@every_algorithm
def test_the_manual_lists_every_key(algo):
    rows = re.findall(r"^(?:\| |### )(`[^|\n]*)", (ROOT / "docs/training.md").read_text(), re.M)
    config = find_algorithm(algo).config_type
    tables = [config, Match, *(field.annotation for field in config.model_fields.values())]
    keys = {key for table in tables for key in getattr(table, "model_fields", ())}
    assert keys | {algo} <= set(re.findall(r"\w+", " ".join(rows)))


def test_the_command_takes_a_config_flags_and_settings(tmp_path):
    (tmp_path / "my.toml").write_text("game = 'kuhn_poker'\nseed = 1\n[ppo]\nclip = 0.3")
    words = ["train", str(tmp_path / "my.toml"), "--out", str(tmp_path / "run"), "--steps", "2000"]
    words += ["--set", "ppo.entropy=[0.2, 0]", "-o", "max_decisions=9", "--exploit", "scripted"]
    result = CliRunner().invoke(app, [*words, "--agent", "player_1"], catch_exceptions=False)
    config = json.loads((tmp_path / "run" / "config.json").read_text())
    assert result.stdout == f"saved {tmp_path / 'run' / 'bot.safetensors'}\n"
    assert (config["seed"], config["steps"], config["options"]) == (1, 2000, {"max_decisions": 9})
    assert (config["ppo"]["clip"], config["ppo"]["entropy"]) == (0.3, [0.2, 0])
    assert config["matches"][0]["bots"] == {"player_0": "scripted", "player_1": "learner"}


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_saves_the_run(tmp_path, monkeypatch, number):
    iterate, handler = PPO.iterate, signal.getsignal(number)

    def interrupted(self, steps_done):
        if steps_done == 1024:
            signal.raise_signal(number)
        return iterate(self, steps_done)

    monkeypatch.setattr(PPO, "iterate", interrupted)
    with pytest.raises(KeyboardInterrupt, match="saved"):
        short_run(tmp_path, steps=10**9)
    assert read_checkpoint(tmp_path, GAME)[0].counters.steps == 2048
    assert signal.getsignal(number) is handler


class PowerCutError(Exception):
    pass


def crash_and_resume(folder, monkeypatch, writes, **settings):
    fsync, left = os.fsync, iter(range(writes))

    def failing(handle):
        if next(left, None) is None:
            raise PowerCutError
        fsync(handle)

    with monkeypatch.context() as patch, pytest.raises(PowerCutError):
        patch.setattr(os, "fsync", failing)
        short_run(folder, checkpoint_seconds=0, **settings)
    path = short_run(folder, resume=True, checkpoint_seconds=60, **settings)
    return dreadzoo.load_bot("kuhn_poker", path)


@pytest.mark.parametrize("writes", range(13))
def test_a_crash_at_any_write_leaves_a_run_that_resumes(tmp_path, monkeypatch, writes):
    crash_and_resume(tmp_path, monkeypatch, writes)
    assert logged(tmp_path) == [1024, 2048, 3072]


@every_algorithm
def test_every_algorithm_resumes_after_a_crash_with_all_that_it_had(tmp_path, monkeypatch, algo):
    more = {"mmd": small("mmd")["mmd"] | {"magnet_every": 300}} if algo == "mmd" else {}
    crash_and_resume(tmp_path, monkeypatch, 8, steps=1024, **small(algo) | more)
    header, before = read_checkpoint(tmp_path, GAME)
    assert logged(tmp_path) == sorted(set(logged(tmp_path)))
    assert logged(tmp_path)[-1] == header.counters.steps >= 1024
    train("kuhn_poker", out=tmp_path, resume=True)
    np.testing.assert_equal(read_checkpoint(tmp_path, GAME)[1], before)


@pytest.mark.extended
@every_algorithm
def test_a_killed_process_leaves_a_run_that_resumes(tmp_path, algo):
    script = (
        "import sys, kuhn_poker, dreadzoo_training; dreadzoo_training.train('kuhn_poker', "
        f"out=sys.argv[1], resume=True, steps=10**9, checkpoint_seconds=0, **{small(algo)})"
    )
    steps = 0
    for delay in np.random.default_rng(0).random(2) / 2:
        words = [sys.executable, "-c", script, tmp_path]
        with subprocess.Popen(words, cwd=ROOT / "examples") as process:
            try:
                while not (tmp_path / "run.safetensors").exists() or (
                    read_checkpoint(tmp_path, GAME)[0].counters.steps <= steps
                ):
                    assert process.poll() is None
                    time.sleep(0.05)
                time.sleep(delay)
            finally:
                process.kill()
        steps = read_checkpoint(tmp_path, GAME)[0].counters.steps
        dreadzoo.load_bot("kuhn_poker", tmp_path)
    (tmp_path / ".run.safetensors.00000000.tmp").touch()
    update = int(logged(tmp_path)[0])
    short_run(tmp_path, steps=steps + update, resume=True)
    assert not list(tmp_path.glob(".*.tmp"))
    assert logged(tmp_path) == list(range(update, steps + 2 * update, update))
