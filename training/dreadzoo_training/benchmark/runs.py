"""The finished runs of a benchmark, as arrays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from dreadzoo.engine.content.validation import index_of
from dreadzoo_training.benchmark.records import Record
from dreadzoo_training.benchmark.statistics import Scores
from dreadzoo_training.benchmark.suite import Key, Suite


@dataclass(frozen=True)
class Metric:
    name: str
    """That of its field in a point of a curve."""
    title: str
    top: float
    unit: str

    @property
    def scale(self) -> float:
        """People are shown figures from 0 to 100."""
        return 100 / self.top


WINS = Metric("wins", "wins", 1.0, "%")
MILESTONE_SCORE = Metric("milestone_score", "milestone score", 100.0, "")


@dataclass(frozen=True)
class Runs:
    """Each algorithm has a run on every task for each of its own seeds."""

    suite: Suite
    records: Mapping[Key, Record]
    name: str | None = None
    """That of the frozen suite whose tasks and rules these are."""
    notes: tuple[str, ...] = ()
    """What a reader of the tables should know of where they come from."""

    @cached_property
    def seeds(self) -> dict[str, list[int]]:
        task = next(iter(self.suite.tasks))
        return {
            name: [seed for seed in self.suite.seeds if (task, name, seed) in self.records]
            for name in self.suite.algorithms
        }

    @cached_property
    def metrics(self) -> tuple[Metric, ...]:
        """The first ranks the algorithms. A game of a user's may have no milestones."""
        points = (point for record in self.records.values() for point in record.curve)
        if any(point.milestone_score is None for point in points):
            return (WINS,)
        by_wins = all(task.counts_for == WINS.name for task in self.suite.tasks.values())
        return (WINS, MILESTONE_SCORE) if by_wins else (MILESTONE_SCORE, WINS)

    def tasks_for(self, metric: Metric) -> tuple[str, ...]:
        """Those that its aggregates are taken over: all, if none counts for it."""
        tasks = self.suite.tasks
        own = (name for name, task in tasks.items() if task.counts_for in (None, metric.name))
        return tuple(own) or tuple(tasks)

    def metric(self, name: str | None) -> Metric:
        names = [metric.name for metric in self.metrics]
        return self.metrics[0 if name is None else index_of(name, names, "metric")]

    def learns(self, algorithm: str) -> bool:
        return self.suite.algorithms[algorithm].train is not None

    def of(self, algorithm: str, tasks: Sequence[str] | None = None) -> list[list[Record]]:
        """By task and seed."""
        seeds, chosen = self.seeds[algorithm], tasks or self.suite.tasks
        return [[self.records[Key(task, algorithm, seed)] for seed in seeds] for task in chosen]

    def finals(self, algorithm: str, field: str, tasks: Sequence[str] | None = None) -> Scores:
        """`[tasks, seeds]`: a field of the last point."""
        rows = self.of(algorithm, tasks)
        return np.array([[getattr(run.curve[-1], field) for run in row] for row in rows], float)

    def scores(self, algorithm: str, metric: Metric) -> Scores:
        """`[tasks, seeds]`: the final scores that are aggregated."""
        return self.finals(algorithm, metric.name, self.tasks_for(metric))

    def curves(
        self, algorithm: str, metric: Metric, tasks: Sequence[str] | None = None
    ) -> dict[int, Scores]:
        """`[tasks, seeds]` by steps, at each mark at which all its runs were scored. A fixed bot
        has its one score at every mark."""
        suite, finals = self.suite, self.finals(algorithm, metric.name, tasks)
        found = np.full((suite.points + 1, *finals.shape), np.nan)
        if not self.learns(algorithm):
            found[1:] = finals
        for row, runs in enumerate(self.of(algorithm, tasks)):
            for column, run in enumerate(runs):
                for point in run.curve:
                    found[point.mark, row, column] = getattr(point, metric.name)
        whole = np.flatnonzero(~np.isnan(found).any(axis=(1, 2))).tolist()
        return {suite.steps * mark // suite.points: found[mark] for mark in whole}

    def common_curves(
        self, metric: Metric, tasks: Sequence[str] | None = None
    ) -> tuple[list[int], dict[str, Scores]]:
        """The steps at which all algorithms were scored, and each one's `[marks, tasks, seeds]`."""
        curves = {name: self.curves(name, metric, tasks) for name in self.suite.algorithms}
        steps = sorted(set.intersection(*map(set, curves.values())))
        return steps, {name: np.array([own[at] for at in steps]) for name, own in curves.items()}
