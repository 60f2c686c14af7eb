"""A benchmark's figures as PNG pictures."""

import io
import math
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter

from dreadzoo_training.benchmark.runs import Metric, Runs
from dreadzoo_training.benchmark.statistics import score_profile
from dreadzoo_training.benchmark.summary import Summaries

_COLUMNS = 4
_BAND: dict[str, Any] = {"alpha": 0.2, "linewidth": 0}


def _colours(runs: Runs) -> dict[str, Any]:
    palette = colormaps["tab20"]([*range(0, 20, 2), *range(1, 20, 2)])
    return dict(zip(runs.suite.algorithms, cycle(palette), strict=False))


def _label(metric: Metric) -> str:
    return f"{metric.title} ({metric.unit})" if metric.unit else metric.title


def _panels(titles: list[str], width: float, height: float) -> tuple[Figure, list[Axes]]:
    columns, rows = min(len(titles), _COLUMNS), math.ceil(len(titles) / _COLUMNS)
    figure = Figure(figsize=(max(width * columns, 7), height * rows + 0.6), layout="constrained")
    panels = [figure.add_subplot(rows, columns, 1 + place) for place in range(len(titles))]
    for axes, title in zip(panels, titles, strict=True):
        axes.set_title(title, fontsize="medium")
    return figure, panels


def _png(figure: Figure) -> bytes:
    handles, labels = figure.axes[0].get_legend_handles_labels()
    if labels:
        columns = min(len(labels), int(figure.get_figwidth() / 1.6))
        figure.legend(handles, labels, loc="outside upper center", ncols=columns)
    picture = io.BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()


def draw_curves(runs: Runs, summaries: Summaries) -> bytes:
    """Each metric's interquartile mean with its interval, then each task's mean and range."""
    colours = _colours(runs)
    shown = {
        task: next((m for m in runs.metrics if task in runs.tasks_for(m)), runs.metrics[0])
        for task in runs.suite.tasks
    }
    titles = ["interquartile mean"] * len(summaries) + list(runs.suite.tasks)
    figure, panels = _panels(titles, 3.6, 2.8)
    for name, colour in colours.items():
        style: dict[str, Any] = {"color": colour, "label": name}
        lines = []
        for metric, own in summaries.items():
            curve = own[name].curve or {runs.suite.steps: own[name].iqm}
            figures = np.array(
                [[each.value, each.low, each.high] for each in curve.values()], float
            )
            lines.append((list(curve), *(metric.scale * figures.T)))
        for task, metric in shown.items():
            curves = runs.curves(name, metric, [task])
            seeds = metric.scale * np.concatenate(list(curves.values()))
            lines.append((list(curves), seeds.mean(axis=1), seeds.min(axis=1), seeds.max(axis=1)))
        for axes, (steps, value, low, high) in zip(panels, lines, strict=True):
            if runs.learns(name):
                axes.plot(steps, value, ".-", clip_on=False, **style)
                axes.fill_between(steps, low, high, color=colour, **_BAND)
            else:
                axes.axhline(value[-1], linestyle="--", **style)
    for axes, metric in zip(panels, [*summaries, *shown.values()], strict=True):
        axes.set(xlim=(0, runs.suite.steps), ylim=(0, None), ylabel=_label(metric))
        axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    figure.supxlabel("steps", fontsize="medium")
    return _png(figure)


def draw_profiles(runs: Runs) -> bytes:
    """For each threshold, the share of all runs that score above it."""
    figure, panels = _panels([""] * len(runs.metrics), 5.5, 4)
    shown = np.linspace(0, 100, 401)
    for axes, metric in zip(panels, runs.metrics, strict=True):
        for name, colour in _colours(runs).items():
            share, low, high = score_profile(runs.scores(name, metric), shown / metric.scale)
            axes.plot(shown, share, "-" if runs.learns(name) else "--", color=colour, label=name)
            axes.fill_between(shown, low, high, color=colour, alpha=0.08, linewidth=0)
        axes.set(xlim=(0, 100), ylim=(0, 1.02), xlabel=f"{_label(metric)}, $\\tau$")
        axes.set_ylabel("share of runs above $\\tau$")
    return _png(figure)


def draw_milestones(runs: Runs) -> bytes:
    """For each task, how often each algorithm reaches each milestone. Most rates are tiny at first,
    so the scale is logarithmic above 1%."""
    figure, panels = _panels(list(runs.suite.tasks), 5, 5)
    for axes, task in zip(panels, runs.suite.tasks, strict=True):
        rows = {name: runs.of(name, [task])[0] for name in runs.suite.algorithms}
        names = list({each: 0 for row in rows.values() for each in row[0].milestones})
        for place, (name, colour) in enumerate(_colours(runs).items()):
            rates = [np.mean([run.milestones.get(n, np.nan) for run in rows[name]]) for n in names]
            heights = np.arange(len(names)) + 0.6 * ((place + 0.5) / len(rows) - 0.5)
            marker = "o" if runs.learns(name) else "D"
            style: dict[str, Any] = {"color": colour, "label": name, "markersize": 4}
            axes.plot(100 * np.array(rates), heights, marker, clip_on=False, **style)
        axes.set_xscale("symlog", linthresh=1, linscale=0.3)
        axes.set_xticks([0, 1, 10, 100], ["0", "1", "10", "100"])
        axes.set_yticks(range(len(names)), names, fontsize="small", parse_math=False)
        axes.set(xlim=(0, 100), ylim=(len(names) - 0.4, -0.6))
        axes.grid(alpha=0.3)
    figure.supxlabel("games in which it was reached (%)", fontsize="medium")
    return _png(figure)
