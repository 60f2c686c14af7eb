"""A benchmark's figures as Markdown, CSV and LaTeX."""

import csv
import io
from collections.abc import Iterator

from tabulate import tabulate

from dreadzoo.evaluation.scores import text_table
from dreadzoo_training.algorithms import ALGORITHMS
from dreadzoo_training.benchmark.runs import WINS, Metric, Runs
from dreadzoo_training.benchmark.statistics import Estimate
from dreadzoo_training.benchmark.summary import Summaries, Summary

Lines = list[list[str]]


def _cell(figure: Estimate, metric: Metric) -> str:
    value = f"{metric.scale * figure.value:.1f}{metric.unit}"
    if figure.low is None or figure.high is None:
        return value
    return f"{value} ({metric.scale * figure.low:.1f}-{metric.scale * figure.high:.1f})"


def _figures(summary: Summary) -> Iterator[tuple[str, Estimate]]:
    yield from summary.tasks.items()
    yield from ((f"{task}, as trained", each) for task, each in summary.as_trained.items())
    yield from ((f"track {track}", each) for track, each in summary.tracks.items())
    yield from (("interquartile mean", summary.iqm), ("mean", summary.mean))


def _aggregated(runs: Runs, metric: Metric) -> dict[str, bool]:
    """By task, whether the mean and the interquartile mean take it in."""
    return {task: task in runs.tasks_for(metric) for task in runs.suite.tasks}


def _by_task(runs: Runs, metric: Metric, summaries: dict[str, Summary]) -> Lines:
    columns = [dict(_figures(summary)) for summary in summaries.values()]
    lines = [[row, *(_cell(column[row], metric) for column in columns)] for row in columns[0]]
    for line, aggregated in zip(lines, _aggregated(runs, metric).values(), strict=False):
        line[0] += "" if aggregated else " (not aggregated)"
    return [[metric.title, *summaries], *lines]


def _improvements(metric: Metric, summaries: dict[str, Summary]) -> Lines:
    lines = [
        [
            name,
            *("" if other == name else _cell(own.improves_on[other], WINS) for other in summaries),
        ]
        for name, own in summaries.items()
    ]
    return [[f"row improves on column in {metric.title}", *summaries], *lines]


def _costs(runs: Runs, algorithm: str) -> tuple[int, float, bool]:
    """The most steps of a run, the mean of the CPU seconds, and whether all steps were counted."""
    counted = all(run.steps_counted for row in runs.of(algorithm) for run in row)
    counted |= runs.suite.algorithms[algorithm].train in ALGORITHMS  # Format 1 did not note it.
    seconds = float(runs.finals(algorithm, "cpu_seconds").mean())
    return int(runs.finals(algorithm, "steps").max()), seconds, counted


def _ranking(runs: Runs, summaries: Summaries) -> Lines:
    lines = [["rank", "algorithm", *(m.title for m in summaries), "seeds", "steps", "CPU seconds"]]
    for rank, name in enumerate(summaries[runs.metrics[0]], 1):
        steps, seconds, counted = _costs(runs, name)
        costs = [f"{steps:,}{'' if counted else ' (stated)'}", f"{seconds:,.1f}"]
        figures = [_cell(own[name].iqm, metric) for metric, own in summaries.items()]
        seeds = str(len(runs.seeds[name]))
        lines.append(
            [str(rank), name, *figures, seeds, *(costs if runs.learns(name) else ["", ""])]
        )
    return lines


def _heading(runs: Runs) -> str:
    suite = runs.suite
    tasks = f"{len(suite.tasks)} task{'s' * (len(suite.tasks) > 1)}"
    what = f"{tasks} of {runs.name}" if runs.name else tasks
    return f"{what}, {suite.steps:,} steps a run, {suite.games:,} games a score."


def _ranking_caption(runs: Runs) -> str:
    chosen = {metric.title: runs.tasks_for(metric) for metric in runs.metrics}
    if all(len(tasks) == len(runs.suite.tasks) for tasks in chosen.values()):
        return "Interquartile means over all runs:"
    parts = (f"of {title} over {', '.join(tasks)}" for title, tasks in chosen.items())
    return f"Interquartile means {', and '.join(parts)}:"


def markdown(runs: Runs, summaries: Summaries) -> str:
    """Tables that also line up in a terminal, where the last stays in sight."""
    tables = [_by_task(runs, metric, own) for metric, own in summaries.items()]
    if len(runs.suite.algorithms) > 1:
        tables.append(_improvements(runs.metrics[0], summaries[runs.metrics[0]]))
    return "\n\n".join(
        [
            " ".join([_heading(runs), "In brackets are 95% intervals.", *runs.notes]),
            *(text_table(lines, "github") for lines in tables),
            _ranking_caption(runs),
            text_table(_ranking(runs, summaries), "github"),
        ]
    )


def latex(runs: Runs, summaries: Summaries) -> str:
    tables = [_ranking(runs, summaries), *(_by_task(runs, *each) for each in summaries.items())]
    parts = [
        tabulate(lines, "firstrow", "latex_booktabs", disable_numparse=True) for lines in tables
    ]
    about = f"% Needs \\usepackage{{booktabs}}. {_heading(runs)} {_ranking_caption(runs)}"
    return "\n\n".join([about, *parts]) + "\n"


def comma_separated(runs: Runs, summaries: Summaries) -> str:
    """A row for each algorithm, metric and figure."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    heads = (
        "algorithm metric figure value low high seeds steps cpu_seconds steps_counted aggregated"
    )
    writer.writerow(heads.split())
    for metric, own in summaries.items():
        aggregated = _aggregated(runs, metric)
        for name, summary in own.items():
            costs = len(runs.seeds[name]), *_costs(runs, name)
            for figure, each in _figures(summary):
                row = [name, metric.name, figure, each.value, each.low, each.high, *costs]
                writer.writerow([*row, aggregated.get(figure)])
    return text.getvalue()
