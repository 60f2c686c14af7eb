"""What format 2 of runs, bots and configs adds. test_stored.py opens and resumes them as any."""

import shutil

import numpy as np
import pytest

import dreadzoo
from dreadzoo_training import train
from tests.compatibility.test_stored import STORED, expected, tensors_of

RUNS = STORED / "0.2" / "runs"


def values(bot, game):
    """A critic's estimates along a short game."""
    env, found = dreadzoo.env(game), []
    env.reset(seed=0)
    for turn in range(8):
        found.append(round(float(bot.value(env.view())), 7))
        legal = env.view().legal_actions()
        env.step(legal[turn % len(legal)])
    return found


@pytest.mark.parametrize("name", ["league", "mmd"])
def test_a_bot_keeps_its_critic(name):
    path = RUNS / name / "bot.safetensors"
    header = tensors_of(path)[0]
    found = values(dreadzoo.load_bot(header["game"], path), header["game"])
    assert header["format_version"] == 2
    assert found == pytest.approx(expected(path)["values"], abs=1e-5)
    assert np.ptp(found) > 1e-3


@pytest.mark.parametrize(
    ("name", "array"), [("league", "league.0.a pool"), ("mmd", "magnet.first.weight")]
)
def test_a_run_resumes_from_its_edited_config_and_keeps_its_history(tmp_path, name, array):
    folder = shutil.copytree(RUNS / name, tmp_path / "run")
    text = (RUNS.with_name("configs") / f"{name}.toml").read_text("utf-8")
    (config := tmp_path / "longer.toml").write_text(text.replace("steps = 512", "steps = 640"))
    train(config, out=folder, resume=True, quiet=True)
    (before, old), (after, new) = (tensors_of(f / "run.safetensors") for f in (RUNS / name, folder))
    assert before["format_version"] == 2
    assert after["stages"][:-1] == before["stages"]
    assert after["stages"][-1]["first_step"] == 512
    assert after["config"]["steps"] == after["counters"]["steps"] == 640
    assert array in old and old.keys() <= new.keys()
