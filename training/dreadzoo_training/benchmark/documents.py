"""A benchmark's runs as JSON: our own format, which can be read again, and marl-eval's."""

import json
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any

from dreadzoo.engine.content.stored_json import read_stored
from dreadzoo.engine.content.validation import Model, Text, validate
from dreadzoo_training.benchmark.records import Outcome, Record, check_finished
from dreadzoo_training.benchmark.runs import WINS, Runs
from dreadzoo_training.benchmark.suite import Key, Label, Suite
from dreadzoo_training.benchmark.summary import Summaries, Summary

_MARL_EVAL_NAMES = {"wins": "win_rate"}


class _Run(Outcome):
    task: str
    algorithm: str
    seed: int
    revision: int
    wins: float


class _Document(Model):
    name: Label | None = None
    notes: tuple[Text, ...] = ()
    suite: Suite
    runs: tuple[_Run, ...]


def _figures(summary: Summary) -> dict[str, Any]:
    curve = [{"steps": steps} | asdict(iqm) for steps, iqm in summary.curve.items()]
    return asdict(summary) | {"curve": curve}


def results_json(runs: Runs, summaries: Summaries) -> str:
    figures = {
        name: _figures(wins)
        | {metric.name: _figures(own[name]) for metric, own in summaries.items() if metric != WINS}
        for name, wins in summaries[WINS].items()
    }
    document = {
        "format": "dreadzoo-benchmark",
        "format_version": 1,
        "dreadzoo": version("dreadzoo"),
        "name": runs.name,
        "notes": runs.notes,
        "suite": runs.suite.model_dump(mode="json"),
        "algorithms": figures,
    }
    lines = [
        key._asdict()
        | {"revision": record.spec.revision, "wins": record.curve[-1].wins}
        | record.model_dump(mode="json", include=set(Outcome.model_fields))
        for key in runs.suite.runs()
        if (record := runs.records.get(key))
    ]
    return json.dumps(document | {"runs": lines}, indent=1, ensure_ascii=False) + "\n"


def read_runs(path: Path) -> Runs:
    """Those of a `results.json`. No module or bot that it names is loaded."""
    try:
        data = read_stored(path, "benchmark")
        known = {key: data[key] for key in _Document.model_fields if key in data}
        document = validate(_Document, known, "it is damaged")
        suite = document.suite.in_current_format()
        records = dict(_record(suite, run) for run in document.runs)
        runs = Runs(suite, records, document.name, document.notes)
        _check_whole(runs)
    except (ValueError, OSError) as error:
        raise ValueError(f"cannot read {path}: {error}") from None
    return runs


def _record(suite: Suite, run: _Run) -> tuple[Key, Record]:
    key = Key(run.task, run.algorithm, run.seed)
    if run.task not in suite.tasks or run.algorithm not in suite.algorithms:
        raise ValueError(f"its suite does not have the run ({key!s:.200})")
    outcome = {name: getattr(run, name) for name in Outcome.model_fields}
    record = Record(spec=suite.spec(key, run.revision), finished=True, **outcome)
    check_finished(record)
    if record.spec.task.holds_out and (
        run.wins_as_trained is None
        or (run.milestone_score_as_trained is None) != (run.curve[-1].milestone_score is None)
    ):
        raise ValueError(f"the run ({key}) lacks a score as trained")
    return key, record


def _check_whole(runs: Runs) -> None:
    seeds, tasks = runs.seeds, runs.suite.tasks
    wanted = {(task, name, seed) for name in seeds for seed in seeds[name] for task in tasks}
    if not seeds or not all(seeds.values()) or wanted != runs.records.keys():
        raise ValueError("some of its runs are missing")


def marl_eval_json(runs: Runs) -> str:
    """marl-eval needs the same runs and marks of every algorithm, so it gets those all have."""
    count = min(map(len, runs.seeds.values()))
    curves = {
        _MARL_EVAL_NAMES.get(metric.name, metric.name): runs.common_curves(metric)
        for metric in runs.metrics
    }

    def run(algorithm: str, row: int, column: int) -> dict[str, Any]:
        def scores(mark: int) -> dict[str, list[float]]:
            return {name: [own[algorithm][mark, row, column]] for name, (_, own) in curves.items()}

        steps = enumerate(curves["win_rate"][0])
        marks = {f"step_{mark + 1}": {"step_count": at} | scores(mark) for mark, at in steps}
        return marks | {"absolute_metrics": scores(-1)}

    tasks = {
        task: {
            name: {f"run_{column}": run(name, row, column) for column in range(count)}
            for name in runs.suite.algorithms
        }
        for row, task in enumerate(runs.suite.tasks)
    }
    return json.dumps({"dreadzoo": tasks}, ensure_ascii=False) + "\n"
