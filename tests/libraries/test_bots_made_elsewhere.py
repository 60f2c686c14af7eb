"""An ONNX file and `module:attribute` serve wherever a bot is named."""

import pytest
from typer.testing import CliRunner

import dreadzoo
from dreadzoo.engine.core.registry import find_game
from dreadzoo_app.cli import app
from dreadzoo_training import train
from dreadzoo_training.benchmark import run_benchmark
from tests.bots.networks import constant_policy

GAME, PASS, BET = "kuhn_poker", 1, 2


def bets(observation, action_mask):
    return BET


class Folds:
    def act(self, view):
        return PASS


@pytest.fixture(params=["module", pytest.param("onnx", marks=pytest.mark.extended)])
def folding(request, tmp_path):
    """The name of a bot that always checks or folds."""
    if request.param == "module":
        return f"{__name__}:Folds"
    bot = dreadzoo.TrainedBot(find_game(GAME), constant_policy([0, 100, 0]), 0)
    dreadzoo.export_onnx(GAME, bot, tmp_path / "folds.onnx")
    return str(tmp_path / "folds.onnx")


def test_play(folding):
    for seed in range(6):
        words = ["play", GAME, "--terminal", "--no-save", "--seed", str(seed), "--bot", folding]
        output = CliRunner().invoke(app, words, input="2\n", catch_exceptions=False).output
        assert "A bet was not called. You win." in output


def test_a_config(folding, tmp_path):
    config = tmp_path / "config.toml"
    config.write_text(
        f"format = 2\ngame = '{GAME}'\n[network]\nhidden = [16]\n"
        "[ppo]\nnum_envs = 64\nbatch = 256\nminibatch = 128\nlearning_rate = 0.01\n"
        f"[[matches]]\nbots = {{ player_1 = '{folding}' }}\n"
    )
    bot = train(config, out=tmp_path / "run", steps=8000, quiet=True)
    result = dreadzoo.evaluate(GAME, {"player_0": bot}, opponents=folding, games=200, rotate=False)
    assert result.score("player_0").wins.rate > 0.9


def test_a_suite(folding, tmp_path):
    suite = tmp_path / "suite.toml"
    suite.write_text(
        "format = 1\nimports = ['kuhn_poker']\nseeds = [0]\nsteps = 1\ngames = 50\npoints = 1\n"
        f"[tasks.first]\ngame = '{GAME}'\nagents = ['player_0']\nopponents = '{__name__}:bets'\n"
        f"[algorithms.folds]\nbot = '{folding}'\n[algorithms.random]\nbot = 'random'\n"
    )
    scores = run_benchmark(suite, out=tmp_path / "out", workers=1, quiet=True).scores
    assert scores["folds"].item() == 0 < scores["random"].item()
