"""The figures that sum a benchmark's runs up."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from dreadzoo_training.benchmark.runs import WINS, Metric, Runs
from dreadzoo_training.benchmark.statistics import (
    Estimate,
    Scores,
    binomial_variance,
    interquartile_mean,
    mean,
    probability_of_improvement,
)


@dataclass(frozen=True)
class Summary:
    """One algorithm's figures in one metric."""

    iqm: Estimate
    mean: Estimate
    tracks: dict[str, Estimate]
    """The mean over each one's tasks."""
    tasks: dict[str, Estimate]
    as_trained: dict[str, Estimate]
    curve: dict[int, Estimate]
    """The interquartile mean by steps. Empty for a fixed bot."""
    improves_on: dict[str, Estimate]


Summaries = dict[Metric, dict[str, Summary]]
"""By metric and algorithm. The algorithms are ranked by the first metric, the best first."""


def summarise(runs: Runs) -> Summaries:
    found = {metric: _summaries(runs, metric) for metric in runs.metrics}
    first = found[runs.metrics[0]]
    ranked = sorted(first, key=lambda name: (-first[name].iqm.value, -first[name].mean.value))
    return {metric: {name: own[name] for name in ranked} for metric, own in found.items()}


def _summaries(runs: Runs, metric: Metric) -> dict[str, Summary]:
    suite = runs.suite

    def estimate(statistic: Callable[..., Estimate], scores: Scores) -> Estimate:
        least = binomial_variance(scores, suite.games) if metric == WINS else 0.0
        return statistic(scores, least).within(0.0, metric.top)

    def mean_of(name: str, *tasks: str) -> Estimate:
        return estimate(mean, runs.finals(name, metric.name, tasks))

    def as_trained(name: str, task: str) -> Estimate:
        (row,) = runs.of(name, [task])
        return estimate(mean, np.array([[getattr(r, f"{metric.name}_as_trained") for r in row]]))

    finals = {name: runs.scores(name, metric) for name in suite.algorithms}
    improvements: dict[str, dict[str, Estimate]] = {name: {} for name in finals}
    for one, other in combinations(finals, 2):
        chance = probability_of_improvement(finals[one], finals[other])
        improvements[one][other], improvements[other][one] = chance, _complement(chance)
    held_out = [name for name, task in suite.tasks.items() if task.holds_out]
    return {
        name: Summary(
            iqm=estimate(interquartile_mean, scores),
            mean=estimate(mean, scores),
            tracks={track: mean_of(name, *tasks) for track, tasks in suite.tracks.items()},
            tasks={task: mean_of(name, task) for task in suite.tasks},
            as_trained={task: as_trained(name, task) for task in held_out},
            curve={
                steps: estimate(interquartile_mean, each)
                for steps, each in runs.curves(name, metric, runs.tasks_for(metric)).items()
                if runs.learns(name)
            },
            improves_on=improvements[name],
        )
        for name, scores in finals.items()
    }


def _complement(chance: Estimate) -> Estimate:
    if chance.low is None or chance.high is None:
        return Estimate(1 - chance.value)
    return Estimate(1 - chance.value, 1 - chance.high, 1 - chance.low)
