"""A run's figures: as CSV, for TensorBoard, and as a picture."""

import csv
import io
import json
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from torch.utils.tensorboard import SummaryWriter

from dreadzoo.engine.content.files import write_atomically
from dreadzoo.engine.core.state import Outcome
from dreadzoo_training.algorithms.base import Report
from dreadzoo_training.checkpoint import Counters
from dreadzoo_training.rollouts.results import Finished

Row = dict[str, float]

LOG_FILES = _TABLE, _SPARE_TABLE, _CONFIG, _CURVE = (
    "progress.csv",
    "progress.new.csv",
    "config.json",
    "curve.png",
)


class Logs:
    """Gathers reports, and writes a row that sums them up whenever it is told to."""

    def __init__(self, folder: Path, steps_done: int) -> None:
        """Rows past `steps_done` are dropped: they belong to work that a crash lost."""
        self._folder, self._held = folder, set[str]()
        self._reports: list[Report] = []
        table = folder / (_SPARE_TABLE if (folder / _SPARE_TABLE).exists() else _TABLE)
        self.rows = _read_rows(table, steps_done) if steps_done else []
        self._board = SummaryWriter(str(folder / "tensorboard"), purge_step=steps_done + 1)

    def add(self, report: Report) -> None:
        self._reports.append(report)

    @property
    def unwritten_steps(self) -> int:
        return sum(report.steps for report in self._reports)

    def write_row(self, counters: Counters) -> Row:
        figures = _summary(self._reports)
        self._reports.clear()
        for name, value in figures.items():
            self._board.add_scalar(name, value, counters.steps)
        self.rows.append(counters.model_dump() | figures)
        text = io.StringIO()
        writer = csv.DictWriter(text, self._columns(), lineterminator="\n")
        writer.writeheader()
        for row in self.rows:
            writer.writerow({name: _short(value) for name, value in row.items()})
        if self._write(_TABLE, text.getvalue().encode()):
            (self._folder / _SPARE_TABLE).unlink(missing_ok=True)
        else:
            self._write(_SPARE_TABLE, text.getvalue().encode())
        return self.rows[-1]

    def write_config(self, config: dict[str, Any]) -> None:
        self._write(_CONFIG, json.dumps(config, indent=1).encode())

    def _write(self, name: str, data: bytes) -> bool:
        """Windows cannot replace a file that another program has open. Training goes on."""
        try:
            write_atomically(self._folder / name, data)
        except PermissionError:
            if name not in self._held:
                spare = f"; meanwhile its rows go to {_SPARE_TABLE}" if name == _TABLE else ""
                print(f"{self._folder / name} is in use and stays as it is{spare}", file=sys.stderr)
            self._held.add(name)
            return False
        return True

    def _columns(self) -> list[str]:
        return list(dict.fromkeys(name for row in self.rows for name in row))

    def draw_curve(self, title: str, warm_start: int) -> None:
        figure = Figure(figsize=(8, 4.5), layout="constrained")
        axes = figure.subplots()
        drawn: dict[str, Any] = {}
        for name in self._columns():
            if name.startswith("win_rate/"):
                points = [(row["steps"], 100 * row[name]) for row in self.rows if name in row]
                label = name.removeprefix("win_rate/").replace("$", r"\$")
                (drawn[label],) = axes.plot(*zip(*points, strict=True), ".-")
        if warm_start:
            drawn["warm start"] = axes.axvspan(0, warm_start, color="0.92", zorder=0)
        axes.set(title=title, xlabel="steps", ylabel="training games won (%)", ylim=(0, 100))
        axes.set_xlim(left=0)
        if axes.lines:
            axes.legend(drawn.values(), drawn.keys(), fontsize="small")
        picture = io.BytesIO()
        figure.savefig(picture, format="png")
        self._write(_CURVE, picture.getvalue())

    def close(self) -> None:
        self._board.close()


def _short(value: float) -> str:
    return str(int(value)) if float(value).is_integer() else f"{value:.5g}"


def _summary(reports: list[Report]) -> Row:
    games: dict[str, list[Finished]] = defaultdict(list)
    metrics: dict[str, list[float]] = defaultdict(list)
    for report in reports:
        for finished in report.games:
            games[finished.name].append(finished)
        for name, value in report.metrics.items():
            metrics[name].append(value)
    row: Row = {}
    for name, parts in sorted(games.items()):
        outcomes = np.concatenate([part.outcomes for part in parts])
        row |= {
            f"win_rate/{name}": float(np.mean(outcomes == Outcome.WIN)),
            f"truncated/{name}": float(np.mean(outcomes == Outcome.NONE)),
            f"return/{name}": float(np.concatenate([part.returns for part in parts]).mean()),
            f"decisions/{name}": float(np.concatenate([part.decisions for part in parts]).mean()),
            f"games/{name}": len(outcomes),
        }
        if reached := [part.milestones for part in parts if part.milestones is not None]:
            row[f"milestones/{name}"] = float(np.concatenate(reached).mean())
    return row | {name: float(np.mean(values)) for name, values in metrics.items()}


def _read_rows(path: Path, last_step: int) -> list[Row]:
    if not path.is_file():
        return []
    try:
        with path.open(newline="", encoding="utf-8-sig") as file:
            rows = [{k: float(v) for k, v in row.items() if v} for row in csv.DictReader(file)]
        return [row for row in rows if row["steps"] <= last_step]
    except (ValueError, TypeError, KeyError, csv.Error):
        raise ValueError(f"{path} is not a run's log; move it away to resume without it") from None
