"""Dreadzoo as users install it: outside the checkout, and beside other versions."""

import shutil
import sys

import pytest

from tests.packaging.environments import ROOT, TORCH, create, install, kept, run

pytestmark = pytest.mark.extended

WITHOUT_TORCH = """
import importlib.util, sys, dreadzoo
assert importlib.util.find_spec("torch") is None
assert dreadzoo.__file__.startswith(sys.prefix)
for game in dreadzoo.list_games():
    dreadzoo.gym_env(game)  # Reads the game's pack.
env, bot = dreadzoo.gym_env("fear_of_the_dark"), dreadzoo.load_bot("fear_of_the_dark", "trained")
env.reset(seed=0)
while not any(env.step(bot.act(env.view()))[2:4]):
    pass
"""
MISSING_EXTRA = """
import subprocess, sys
command = [sys.executable, "-m", "dreadzoo_app", "train", "fear_of_the_dark"]
print(subprocess.run(command, capture_output=True, text=True).stderr)
"""


def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("dreadzoo-*.whl")).as_uri()


def git_url(folder):
    """What is committed, whatever the work tree holds."""
    return f"git+{ROOT.as_uri()}".replace("://", "://localhost", 1)  # Older pips need a host.


@pytest.fixture
def python(tmp_path):
    yield create(tmp_path / "venv")
    shutil.rmtree(tmp_path / "venv")


@pytest.mark.parametrize("source", [wheel, git_url])
def test_a_fresh_install_plays_without_torch_and_trains_with_it(source, python, tmp_path):
    url = source(tmp_path)

    def dreadzoo(*arguments):
        return run(python.with_name("dreadzoo"), *arguments, cwd=tmp_path)

    install(python, f"dreadzoo @ {url}")
    run(python, "-c", WITHOUT_TORCH, cwd=tmp_path)
    assert "'train' extra" in run(python, "-c", MISSING_EXTRA, cwd=tmp_path)
    dreadzoo("content", "export", "fear_of_the_dark", "pack")
    assert "is valid" in dreadzoo("content", "check", "pack", "--games", 2)

    install(python, TORCH)
    install(python, TORCH, f"dreadzoo[train] @ {url}")
    for algo in ("ppo", "sb3"):
        dreadzoo("train", "fear_of_the_dark", "--algo", algo, "--steps", 5000, "--out", algo)
    table = dreadzoo("evaluate", "fear_of_the_dark", "ppo", "sb3", "--games", 20)
    assert [line.split()[0] for line in table.splitlines()[-2:]] == ["ppo", "sb3"]


def test_the_oldest_versions_that_we_declare_work(tmp_path):
    python = kept("oldest")
    installed = run(python, "-m", "pip", "freeze").lower()
    assert "gymnasium==1.2.2" in installed
    assert "tf-" not in installed.replace("_", "-"), "an old tensorboard brings TensorFlow"
    for command in ([], ["train"], ["evaluate"], ["play"], ["benchmark"], ["content", "check"]):
        assert "Usage" in run(python.with_name("dreadzoo"), *command, "--help")
    train = "train", "fear_of_the_dark", "--steps", 3000, "--out", tmp_path / "run"
    run(python.with_name("dreadzoo"), *train)
    tests = "tests/adapters", "tests/table/test_server.py", "tests/drawing/test_canvas.py"
    assert " passed" in run(python, "-m", "pytest", "-q", "-p", "no:cacheprovider", *tests)
