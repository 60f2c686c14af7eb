"""A folder notices that a pack, a bot or a module behind its runs has changed."""

import sys

import pytest

from dreadzoo.bots.bot_file import write_bot
from dreadzoo.bots.mlp import Mlp
from dreadzoo.engine.core.registry import find_game
from dreadzoo_training.benchmark import run_benchmark
from tests.benchmark.plugins import attempts
from tests.benchmark.support import FIRST, plugin, results_in, write_suite
from tests.bots.networks import random_layers

RANDOM = '[algorithms.random]\nbot = "random"\n'
PACK = 'format = 1\ngame = "fear_of_the_dark"\n[difficulties.normal]\nmatches = {}\n'
MODULE = "from tests.benchmark.plugins import Always\ndef train(job): return Always({})\n"


def run(suite, seeds):
    out = suite.parent / "out"
    return run_benchmark(suite, out=out, seeds=seeds, games=5, workers=1, quiet=True)


def write_pack(folder, version):
    (path := folder / "pack.toml").write_text(PACK.format(3 + version))
    return f"[tasks.a]\ngame = 'fear_of_the_dark'\noptions.content = '{path}'", RANDOM


def write_opponent(folder, version):
    path, policy = folder / "bot.safetensors", Mlp(random_layers([7, 3], version), "tanh")
    write_bot(path, find_game("kuhn_poker"), policy)
    return FIRST, f"opponents = '{path}'", RANDOM


def write_algorithm(folder, version):
    (folder / "edited.py").write_text(MODULE.format(1 + version))
    return FIRST, '[algorithms.mine]\ntrain = "edited:train"'


@pytest.fixture(autouse=True)
def own_modules(monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("edited", None)


@pytest.mark.parametrize(
    ("write", "name"),
    [
        (write_pack, r"pack \S*pack\.toml"),
        (write_opponent, r"bot \S*bot\.safetensors"),
        (write_algorithm, "module edited"),
    ],
)
def test_no_run_is_added_after_an_edit_until_it_is_undone(tmp_path, write, name):
    suite = write_suite(tmp_path, *write(tmp_path, 0))
    run(suite, seeds=1)
    stored = results_in(tmp_path / "out")
    write(tmp_path, 1)
    with pytest.raises(ValueError, match=f"the {name} has changed since the run in"):
        run(suite, seeds=2)
    assert results_in(tmp_path / "out") == stored
    write(tmp_path, 0)
    assert run(suite, seeds=2).seeds == (0, 1)
    assert results_in(tmp_path / "out")["runs"][0] == stored["runs"][0]


def test_a_comment_is_no_change(tmp_path):
    suite = write_suite(tmp_path, *write_algorithm(tmp_path, 0))
    before = run(suite, seeds=1).to_json()
    (tmp_path / "edited.py").write_text(f"# It always passes.\n{MODULE.format(1)}")
    assert run(suite, seeds=1).to_json() == before


def test_an_unfinished_run_starts_anew_after_an_edit_and_its_files_are_kept(tmp_path):
    task, opponent, _ = write_opponent(tmp_path, 0)
    suite = write_suite(tmp_path, task, opponent, plugin("notes_and_fails"))
    for version in (0, 0, 1):
        write_opponent(tmp_path, version)
        with pytest.raises(RuntimeError, match="1 of 1 runs failed"):
            run(suite, seeds=1)
    folders = (tmp_path / "out/jobs/first/notes_and_fails").iterdir()
    found = {folder.name: len(attempts(folder / "work")) for folder in folders}
    assert found == {"0": 1, "0.outdated-1": 2}
