"""The suites and the reference results that ship."""

import hashlib
import json
import re
import sys
from itertools import product
from pathlib import Path

import pytest

import dreadzoo
from dreadzoo_training.algorithms import ALGORITHMS
from dreadzoo_training.benchmark import load_results, run_benchmark
from dreadzoo_training.benchmark.documents import read_runs
from dreadzoo_training.benchmark.runner import _new_records
from dreadzoo_training.benchmark.suite_files import (
    read_suite,
    reference_path,
    shipped_suites,
    suite_path,
)
from tests.benchmark.support import results_in

QUICK, STANDARD, LONG = (read_suite(suite_path(name)) for name in ("quick", "standard", "long"))
GAMES = {"dead_by_daylight", "fear_of_the_dark", "touch_of_evil", "zombie_country"}
PAGE = (Path(__file__).parents[2] / "docs" / "benchmark.md").read_text("utf-8")
FROZEN = {
    "long_v1": "cbd35519",
    "milestones_v1": "54426447",
    "quick_v1": "663bfa34",
    "standard_v0": "d03c9e08",
    "standard_v1": "db46193d",
}
"""A digest of each one's tasks, tracks, seeds and budget. To change those, add a version."""


def test_the_suites_are_frozen():
    def digest(path):
        frozen = read_suite(path).model_dump(exclude={"algorithms"}, exclude_defaults=True)
        return hashlib.sha256(json.dumps(frozen, sort_keys=True).encode()).hexdigest()[:8]

    assert {path.stem: digest(path) for path in shipped_suites().values()} == FROZEN


@pytest.mark.parametrize("name", FROZEN)
def test_every_run_of_a_suite_passes_the_checks(name):
    suite = read_suite(suite_path(name), seeds=1)
    assert len(_new_records(suite)) == len(suite.tasks) * len(suite.algorithms)


@pytest.mark.parametrize("suite", [QUICK, STANDARD, LONG], ids=["quick", "standard", "long"])
def test_a_tier_has_every_algorithm_and_each_game_s_easy_rung_on_facts_alone(suite):
    assert {each.train for each in suite.algorithms.values()} == {None, *ALGORITHMS}
    assert {task.game for name, task in suite.tasks.items() if name.startswith("easy")} == GAMES
    assert suite.facts_only
    memory = suite.tracks.get("memory", ())
    for name, task in suite.tasks.items():
        assert task.options.get("observation") == ("memoryless" if name in memory else None)


def test_the_tracks_cover_the_tasks_and_hold_out_what_they_name():
    tasks, tracks = STANDARD.tasks, STANDARD.tracks
    assert (LONG.tasks, LONG.tracks) == (tasks, tracks)
    assert sorted(name for track in tracks.values() for name in track) == sorted(tasks)
    assert {tasks[name].game for name in tracks["scratch"]} == GAMES
    unseen = [tasks[name] for name in tracks["unseen"]]
    assert [[*task.test_options] for task in unseen] == [["killer"], ["map"], ["villain"]]
    for task in unseen:
        ((key, new),) = task.test_options.items()
        seen, new = ({x} if isinstance(x, str) else set(x) for x in (task.options[key], new))
        assert not seen & new
    for task in (tasks[name] for name in tracks["partners"]):
        assert task.learners() == tuple(dreadzoo.env(task.game, **task.options).possible_agents)
        assert len(task.as_scored().learners()) == 1


def test_the_reference_results_hold_every_run_of_the_quick_suite_under_today_s_rules():
    results = load_results("quick")
    assert "No reference results" not in str(results)
    runs = json.loads(results.to_json())["runs"]
    assert {(run["task"], run["algorithm"], run["seed"]) for run in runs} == set(
        product(QUICK.tasks, QUICK.algorithms, QUICK.seeds)
    )
    stored, today = read_runs(reference_path("quick_v1")).records, _new_records(QUICK)
    assert {key: run.spec for key, run in stored.items()} == {
        key: run.spec for key, run in today.items()
    }


def test_the_docs_give_the_reference_results():
    for name, figures in load_results("quick").summary().items():
        assert f"| `{name}` | {figures.iqm.value:.1f} (" in PAGE


@pytest.mark.extended
@pytest.mark.parametrize("task", STANDARD.tasks)
def test_each_standard_task_runs_with_each_algorithm(tmp_path, task):
    run_benchmark("standard", out=tmp_path, tasks=[task], seeds=1, steps=1, games=20, workers=1)
    runs = {run["algorithm"]: run["curve"][-1] for run in results_in(tmp_path)["runs"]}
    assert {name for name, point in runs.items() if not point["steps"]} == {"random", "scripted"}
    for point in runs.values():
        ends = point["wins"] + point["draws"] + point["losses"] + point["truncations"]
        assert ends == pytest.approx(1)


def test_the_algorithm_in_the_docs_is_ranked(tmp_path, monkeypatch):
    code = re.findall(r"(?s)```python\n(.*?)```", PAGE)[0]
    assert len(code.splitlines()) < 30
    (tmp_path / "my_agent.py").write_text(code)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    results = run_benchmark(
        "quick", tasks=["easy_race"], algorithms=["my_agent:train", "random"], seeds=1, quiet=True
    )
    ranked = list(results.summary())
    assert set(ranked) == {"my_agent.train", *QUICK.algorithms}
    assert ranked.index("my_agent.train") < ranked.index("random")
    assert "1 task of quick_v1" in str(results) and "(stated)" not in str(results)
