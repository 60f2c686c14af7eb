"""What a finished benchmark says: as arrays, tables, documents and pictures."""

from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from dreadzoo.engine.content.files import StrPath, write_atomically
from dreadzoo_training.benchmark import charts, documents, tables
from dreadzoo_training.benchmark.folder import RESULTS_FILE
from dreadzoo_training.benchmark.merging import merge
from dreadzoo_training.benchmark.runs import MILESTONE_SCORE, Runs
from dreadzoo_training.benchmark.statistics import Scores, score_profile
from dreadzoo_training.benchmark.suite_files import reference_path, shipped_suites
from dreadzoo_training.benchmark.summary import Summaries, Summary, summarise


class Results:
    """The scores of every task, algorithm and seed of a suite.

    A `metric` is "milestone_score", from 0 to 100, or "wins", from 0 to 1. The default is the one
    that ranks: the first, unless a run has none or no task counts for it.
    """

    def __init__(self, runs: Runs) -> None:
        self._runs, self.name = runs, runs.name
        self.tasks, self.seeds = tuple(runs.suite.tasks), runs.suite.seeds
        self.algorithms = tuple(runs.suite.algorithms)
        self.scores = {name: runs.finals(name, "wins") for name in self.algorithms}
        """Each algorithm's final win rates, as `[tasks, seeds]`."""

    @cached_property
    def _summaries(self) -> Summaries:
        return summarise(self._runs)

    def summary(self, metric: str | None = None) -> dict[str, Summary]:
        """Each algorithm's figures with their intervals, in the order of the ranking."""
        return dict(self._summaries[self._runs.metric(metric)])

    def tasks_for(self, metric: str | None = None) -> tuple[str, ...]:
        """The tasks of a metric's aggregates, and so of the next three methods."""
        return self._runs.tasks_for(self._runs.metric(metric))

    def rliable_scores(self, metric: str | None = None) -> dict[str, Scores]:
        """Each algorithm's final scores as `[seeds, tasks]`."""
        chosen = self._runs.metric(metric)
        return {name: self._runs.scores(name, chosen).T for name in self.algorithms}

    def rliable_curves(self, metric: str | None = None) -> tuple[list[int], dict[str, Scores]]:
        """The steps at which all were scored, and each algorithm's `[seeds, tasks, marks]`."""
        steps, curves = self._runs.common_curves(self._runs.metric(metric), self.tasks_for(metric))
        return steps, {name: curve.T for name, curve in curves.items()}

    def profiles(self, thresholds: ArrayLike, metric: str | None = None) -> dict[str, Scores]:
        """Each algorithm's share of runs that score above each threshold."""
        levels, scores = np.asarray(thresholds, float), self.rliable_scores(metric)
        return {name: score_profile(own, levels)[0] for name, own in scores.items()}

    def to_json(self) -> str:
        """The versioned document that `results.json` holds."""
        return documents.results_json(self._runs, self._summaries)

    def __str__(self) -> str:
        return tables.markdown(self._runs, self._summaries)

    def save(self, folder: StrPath) -> None:
        """Write the tables, documents and pictures."""
        runs, summaries = self._runs, self._summaries
        files = {
            RESULTS_FILE: self.to_json().encode(),
            "results.md": f"{self}\n".encode(),
            "results.csv": tables.comma_separated(runs, summaries).encode(),
            "results.tex": tables.latex(runs, summaries).encode(),
            "marl_eval.json": documents.marl_eval_json(runs).encode(),
            "curves.png": charts.draw_curves(runs, summaries),
            "profiles.png": charts.draw_profiles(runs),
        }
        if MILESTONE_SCORE in runs.metrics:
            files["milestones.png"] = charts.draw_milestones(runs)
        else:
            Path(folder, "milestones.png").unlink(missing_ok=True)
        for name, data in files.items():
            write_atomically(Path(folder, name), data)


def load_results(source: StrPath, /, *others: StrPath) -> Results:
    """The results in benchmarks' folders or `results.json` files, merged. The name of a shipped
    suite stands for our reference results on it."""
    parts = [documents.read_runs(_results_path(each)) for each in (source, *others)]
    return Results(merge(parts) if others else parts[0])


def _results_path(source: StrPath) -> Path:
    path = Path(source)
    if isinstance(source, str) and not path.exists() and (suite := shipped_suites().get(source)):
        if not (path := reference_path(suite.stem)).is_file():
            raise ValueError(f"no reference results ship for {suite.stem}")
    elif path.is_dir() and not (path := path / RESULTS_FILE).exists():
        raise ValueError(f"{source} holds no {RESULTS_FILE}: no benchmark has finished there")
    return path
