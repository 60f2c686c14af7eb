"""What is made of finished runs: arrays, tables, documents, and several results merged."""

import csv
import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from scipy import stats
from typer.testing import CliRunner

from dreadzoo_app.cli import app
from dreadzoo_training.benchmark import Results, load_results
from dreadzoo_training.benchmark.folder import REPORTS
from dreadzoo_training.benchmark.records import Point, Provenance, Record
from dreadzoo_training.benchmark.runs import Runs
from dreadzoo_training.benchmark.suite import Suite

LEVELS = {"weak": 10, "strong_one": 40, "random": 2, "mine": 25}
TASKS = {"a": 0, "b": 5, "c": 20}


def made_up(algorithms=("weak", "strong_one", "random"), tasks="ab", seeds=(0, 1, 2), **changes):
    """A run scores its algorithm's level, plus its task's, plus its seed; halfway, half that."""
    pack, train = changes.pop("pack", "first"), changes.pop("train", "module:train")
    counts_for = changes.pop("counts_for", {})
    suite = Suite(
        **{"format": 2, "steps": 1000, "games": 100, "points": 2, "seeds": seeds} | changes,
        tasks={name: {"game": "any", "counts_for": counts_for.get(name)} for name in tasks},
        tracks={"early": ["a"]} if "a" in tasks else {},
        algorithms={n: {"bot": n} if n == "random" else {"train": train} for n in algorithms},
    )

    def point(key, mark):
        score = (LEVELS[key.algorithm] + TASKS[key.task] + key.seed) * mark / 2
        rates = {"wins": score / 200, "draws": 0, "losses": 1 - score / 200, "truncations": 0}
        return Point(mark=mark, steps=500 * mark, cpu_seconds=mark, milestone_score=score, **rates)

    records = {
        key: Record(
            spec=suite.spec(key, 0),
            finished=True,
            steps_counted=key.algorithm != "weak",
            curve=[point(key, mark) for mark in ((2,) if key.algorithm == "random" else (1, 2))],
            milestones={"door": 0.5, "$way_out": 0},
            provenance=Provenance(task={"pack mine.toml": pack}),
        )
        for key in suite.runs()
    }
    return Results(Runs(suite, records))


def stored(folder, name, results):
    (path := folder / f"{name}.json").write_text(results.to_json())
    return path


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    made_up().save(folder := tmp_path_factory.mktemp("results"))
    return folder


def test_the_ranking_is_by_milestone_score_with_the_wins_beside_it():
    results = made_up()
    summary = results.summary()
    assert list(summary) == ["strong_one", "weak", "random"]
    assert summary["weak"].iqm.value == np.mean([11, 12, 15, 16])
    assert summary["weak"].tracks["early"].value == 11
    assert results.summary("wins")["weak"].tasks["b"].value == pytest.approx(0.08)
    first, second, _ = str(results).splitlines()[-3:]
    assert all(cell in first for cell in ("| 1 ", "strong_one", "43.5 (", "21.8% (", "1,000 "))
    assert "(stated)" in second and "(stated)" not in first
    with pytest.raises(ValueError, match="unknown metric 'return'; choose from: milestone_score"):
        results.summary("return")


def test_a_task_is_shown_in_both_metrics_and_aggregated_in_its_own():
    counts_for = {"a": "wins", "b": "milestone_score"}
    results = made_up(counts_for=counts_for)
    milestones, wins = (results.summary(metric)["weak"] for metric in (None, "wins"))
    assert (milestones.iqm.value, milestones.curve[500].value) == (16, 8)
    assert (wins.mean.value, wins.tasks["b"].value) == pytest.approx((0.055, 0.08))
    assert results.rliable_scores()["weak"].tolist() == [[15], [16], [17]]
    assert results.rliable_curves("wins")[1]["weak"].shape == (3, 1, 2)
    assert "of milestone score over b, and of wins over a:" in str(results)
    rows = [line.split("|")[1].strip() for line in str(results).splitlines() if "|" in line]
    assert [row for row in rows if "aggregated" in row] == [
        "a (not aggregated)",
        "b (not aggregated)",
    ]
    easy = made_up(tasks="a", counts_for=counts_for)
    assert easy.summary() == easy.summary("wins")


def test_rliable_gets_runs_by_tasks():
    results = made_up()
    scores = results.rliable_scores()
    assert scores["weak"].tolist() == [[10, 15], [11, 16], [12, 17]]
    assert stats.trim_mean(scores["weak"], 0.25, axis=None) == results.summary()["weak"].iqm.value
    assert np.array_equal(results.rliable_scores("wins")["weak"], results.scores["weak"].T)
    steps, curves = results.rliable_curves()
    assert steps == [500, 1000]
    assert curves["weak"][2, 1].tolist() == [8.5, 17]
    assert curves["random"][2, 1].tolist() == [9, 9]
    assert results.profiles([0, 12, 17])["weak"].tolist() == [1, 0.5, 0]


def test_every_report_is_written_and_the_results_open_again(saved):
    assert {path.name for path in saved.iterdir()} == set(REPORTS)
    assert all(path.read_bytes().startswith(b"\x89PNG") for path in saved.glob("*.png"))
    assert load_results(saved).to_json() == made_up().to_json()


def test_the_tables_hold_the_summary(saved):
    with (saved / "results.csv").open() as file:
        rows = {(r["algorithm"], r["metric"], r["figure"]): r for r in csv.DictReader(file)}
    row, iqm = rows["weak", "wins", "interquartile mean"], made_up().summary("wins")["weak"].iqm
    assert [float(row[key]) for key in ("value", "low", "high")] == [iqm.value, iqm.low, iqm.high]
    assert (row["seeds"], row["steps"], row["cpu_seconds"]) == ("3", "1000", "2.0")
    assert (row["aggregated"], rows["weak", "wins", "a"]["aggregated"]) == ("", "True")
    latex = (saved / "results.tex").read_text()
    assert all(part in latex for part in (r"strong\_one", r"21.8\% (", r"\toprule"))


def test_marl_eval_gets_the_same_runs_and_marks_of_every_algorithm(saved):
    (tasks,) = json.loads((saved / "marl_eval.json").read_text()).values()
    assert tasks["b"]["weak"]["run_1"] == {
        "step_1": {"step_count": 500, "milestone_score": [8], "win_rate": [0.04]},
        "step_2": {"step_count": 1000, "milestone_score": [16], "win_rate": [0.08]},
        "absolute_metrics": {"milestone_score": [16], "win_rate": [0.08]},
    }
    assert tasks["a"]["random"]["run_2"].keys() == tasks["b"]["weak"]["run_1"].keys()


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and named pipes")
def test_a_report_goes_through_a_link_and_into_a_pipe(tmp_path):
    (tmp_path / "results.json").symlink_to(paper := tmp_path / "paper.json")
    os.mkfifo(pipe := tmp_path / "results.md")
    results = made_up(["weak"], "a")
    with ThreadPoolExecutor() as pool:
        piped = pool.submit(pipe.read_text)
        results.save(tmp_path)
    assert (tmp_path / "results.json").is_symlink() and paper.read_text() == results.to_json()
    assert pipe.is_fifo() and piped.result() == f"{results}\n"


@pytest.mark.parametrize(
    "parts",
    [
        [{"algorithms": ["weak"]}, {"algorithms": ["strong_one", "random"]}],
        [{"seeds": (0, 1)}, {"seeds": (1, 2)}],
        [{"tasks": "a"}, {"tasks": "b"}],
    ],
)
def test_a_benchmark_that_was_split_merges_into_the_whole(tmp_path, parts):
    paths = [stored(tmp_path, index, made_up(**part)) for index, part in enumerate(parts)]
    assert load_results(*paths).to_json() == made_up().to_json()


def test_merging_keeps_the_common_tasks_and_each_algorithm_s_seeds(tmp_path, saved):
    merged = load_results(saved, stored(tmp_path, "mine", made_up(["mine"], "bc", seeds=(7, 8))))
    assert merged.tasks == ("b",)
    assert (merged.scores["mine"].shape, merged.scores["weak"].shape) == ((1, 2), (1, 3))
    assert "Left out: 11 runs" in str(merged)


def test_two_algorithms_of_one_name_stay_apart(tmp_path, saved):
    other = stored(tmp_path, "other", made_up(["weak", "random"], train="other:train"))
    assert load_results(saved, other).algorithms == ("weak", "strong_one", "random", "weak.2")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"games": 50}, "games is 100 in one and 50 in the other"),
        ({"pack": "edited"}, "the pack mine.toml is edited in one and first in the other"),
        ({"tasks": "c"}, "no task that all their algorithms were run on"),
    ],
)
def test_results_that_do_not_compare_are_refused(tmp_path, saved, changes, cause):
    with pytest.raises(ValueError, match=cause):
        load_results(saved, stored(tmp_path, "other", made_up(["mine"], **changes)))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data["runs"].pop(), "some of its runs are missing"),
        (lambda data: data["runs"][0]["curve"].pop(), "marks must rise to 2"),
        (lambda data: data["runs"][0].update(task="z"), "its suite does not have the run"),
        (lambda data: data["runs"][0]["curve"][0].update(wins=2), "it is damaged"),
        (lambda data: data.update(format_version=9), "a newer Dreadzoo may open it"),
    ],
)
def test_damaged_results_are_refused(tmp_path, damage, cause):
    damage(data := json.loads(made_up().to_json()))
    (path := tmp_path / "results.json").write_text(json.dumps(data))
    with pytest.raises(ValueError, match=f"cannot read .*{cause}"):
        load_results(path)


def test_the_compare_command_ranks_several_results_and_overwrites_none(tmp_path, saved):
    line = ["compare", str(saved), str(stored(tmp_path, "mine", made_up(["mine"])))]
    result = CliRunner().invoke(app, [*line, "--out", str(tmp_path / "both")])
    assert "mine" in result.stdout.splitlines()[-3]
    assert (tmp_path / "both" / "results.md").read_text() == result.stdout
    assert CliRunner().invoke(app, [*line, "--out", str(saved)]).exit_code != 0
    assert "mine" not in load_results(saved).algorithms
