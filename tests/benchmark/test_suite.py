"""Mistakes are found before anything runs."""

import re
import socket

import pytest

from dreadzoo_training.benchmark import run_benchmark
from tests.benchmark.support import BOTH, FIRST, PLUGINS, write_suite

RANDOM = '[algorithms.random]\nbot = "random"\n'
FACTS = "facts_only = true"
MINE = "[algorithms.mine]\n"


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ([RANDOM], "tasks: Field required"),
        ([FIRST], "has no algorithms"),
        (["step = 3", FIRST, RANDOM], "unknown key 'step'; valid keys: steps, games"),
        (["[tasks", RANDOM], "at line 9"),
        (['[tasks."../up"]\ngame = "kuhn_poker"', RANDOM], "should match pattern"),
        ([FIRST, FIRST.replace("first", "First"), RANDOM], "differ only in letter case"),
        (['[tasks.a]\ngame = "chess"', RANDOM], "tasks.a: unknown game 'chess'"),
        ([BOTH, 'agents = ["dealer"]', RANDOM], "tasks.both: unknown role or agent 'dealer'"),
        ([BOTH, 'opponents = "clever"', RANDOM], "tasks.both: unknown bot 'clever'"),
        ([BOTH, "test_options = { decks = 2 }", RANDOM], "unknown key 'decks'"),
        ([BOTH, "options = { shaping = 1 }", RANDOM], "shaping is an algorithm's setting"),
        ([BOTH, MINE], "algorithms.mine: give either train or bot"),
        ([BOTH, RANDOM, "settings = { a = 1 }"], "a fixed bot takes no settings"),
        ([BOTH, MINE, 'bot = "clever"'], "algorithms.mine, on the task both: unknown bot"),
        ([BOTH, MINE, 'train = "dqn"'], "imitation, sb3 or module:function, not 'dqn'"),
        ([BOTH, MINE, 'train = "no_such_module:f"'], "No module named 'no_such_module'"),
        ([BOTH, MINE, f'train = "{PLUGINS}:missing"'], "has no attribute 'missing'"),
        ([BOTH, MINE, f'train = "{PLUGINS}:os"'], "is not a function"),
        ([BOTH, MINE, 'train = "ppo"\nsettings.steps = 5'], "settings cannot have steps"),
        ([BOTH, MINE, 'train = "ppo"\nsettings.ppo.epoch = 5'], "unknown key 'epoch'"),
        ([BOTH, MINE, 'train = "sb3"\nsettings.sb3.n_step = 5'], "unknown key 'n_step'"),
        ([BOTH, MINE, 'train = "sb3"\nsettings.sb3.agent = "a"'], "cannot have sb3.agent"),
        ([BOTH, MINE, 'train = "pqn"\nsettings.ppo.epochs = 5'], "pqn does not use ppo.epochs"),
        ([FACTS, BOTH, MINE, 'train = "ppo"\nsettings.shaping = 1'], "so there is no shaping"),
        ([FACTS, BOTH, MINE, 'train = "ppo"\nsettings.observation = "raw"'], "cannot have observ"),
        (["tracks.all = ['last']", BOTH, RANDOM], "unknown task of tracks.all 'last'"),
        ([BOTH, 'test_agents = ["dealer"]', RANDOM], "unknown role or agent 'dealer'"),
        ([BOTH, 'test_opponents = "clever"', RANDOM], "tasks.both: unknown bot 'clever'"),
        ([BOTH, MINE, 'train = "a:b"\nsettings.when = 2020-01-01'], "dates, times, inf and nan"),
    ],
)
def test_a_faulty_suite_is_refused_with_the_cause(tmp_path, parts, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        run_benchmark(write_suite(tmp_path, *parts), out=tmp_path / "out")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"tasks": ["last"]}, "unknown task 'last'; choose from: first"),
        ({"algorithms": ["ppo"]}, "unknown algorithm 'ppo'; choose from: random"),
        ({"tracks": ["memory"]}, "unknown track 'memory'"),
        ({"seeds": 0}, "seeds must be an integer from 1 to 1000"),
        ({"steps": -1}, "steps: Input should be greater than or equal to 1"),
        ({"workers": 0}, "workers must be an integer"),
        ({"workers": 2, "ray": "auto"}, "workers is for local processes"),
    ],
)
def test_faulty_arguments_are_refused_with_the_cause(tmp_path, keywords, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        run_benchmark(write_suite(tmp_path, FIRST, RANDOM), out=tmp_path / "out", **keywords)


def test_an_unknown_or_missing_suite_is_named():
    with pytest.raises(ValueError, match=r"unknown suite 'usual'; give a \.toml file or: .*quick"):
        run_benchmark("usual")
    with pytest.raises(ValueError, match=r"usual\.toml: there is no such file"):
        run_benchmark("usual.toml")


def test_someone_else_s_results_are_not_overwritten(tmp_path):
    (tmp_path / "results.md").write_text("mine")
    with pytest.raises(ValueError, match=r"already holds a results\.md"):
        run_benchmark(write_suite(tmp_path, FIRST, RANDOM), out=tmp_path)
    assert (tmp_path / "results.md").read_text() == "mine"


def test_only_a_running_cluster_is_an_address(monkeypatch):
    pytest.importorskip("ray")
    from dreadzoo_training.benchmark.cluster import check_address

    for address in ("local", "", "127.0.0.1", "127.0.0.1:port", "http://127.0.0.1:1"):
        with pytest.raises(ValueError, match="the address of a running Ray cluster is HOST:PORT"):
            check_address(address)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(ValueError, match="no Ray cluster answers at"):
            check_address(f"127.0.0.1:{ours.getsockname()[1]}")
    monkeypatch.setenv("RAY_ADDRESS", "local")
    with pytest.raises(ValueError, match="names no running Ray cluster"):
        check_address("auto")
