"""Carrying out one run in a process of its own, on this machine or another."""

import os
import sys
import traceback
from dataclasses import dataclass
from pathlib import Path

import torch

from dreadzoo import evaluate
from dreadzoo.engine.core.registry import find_game
from dreadzoo_training.benchmark.algorithms import imported, resolve
from dreadzoo_training.benchmark.budget import Budget, BudgetSpentError
from dreadzoo_training.benchmark.job import Job
from dreadzoo_training.benchmark.provenance import changes, provenance_of, task_digests
from dreadzoo_training.benchmark.records import Record, read_record, write_record
from dreadzoo_training.benchmark.scoring import Scorer
from dreadzoo_training.benchmark.suite import Key

RETRIES = 2
"""How often a run starts again after its process has died."""
WORK_FOLDER = "work"
SPENT_FILE = "spent.bin"

# Torch imports its compiler with its first optimiser, which would count as seconds of training.
torch.optim.SGD([torch.zeros(1)])


@dataclass(frozen=True)
class Surroundings:
    """What a worker needs to understand a suite's names and relative paths."""

    directory: Path
    suite_folder: Path
    imports: tuple[str, ...]

    def enter(self) -> None:
        if self.directory.is_dir():
            os.chdir(self.directory)
        folders = dict.fromkeys(map(str, (self.suite_folder, self.directory)))
        sys.path.extend(folder for folder in folders if folder not in sys.path)
        for module in self.imports:
            imported(module)


@dataclass(frozen=True)
class Order:
    key: Key
    record: Record
    """As it is before the run begins."""
    folder: Path
    surroundings: Surroundings


@dataclass(frozen=True)
class Failure:
    cause: str
    details: str


def carry_out(order: Order) -> Record | Failure:
    """Train and score, going on from what the run's folder holds."""
    try:
        return _run(order)
    except (Exception, SystemExit) as error:
        return Failure(f"{type(error).__name__}: {error!s:.500}", traceback.format_exc())


def _run(order: Order) -> Record:
    order.surroundings.enter()
    spec, work = order.record.spec, order.folder / WORK_FOLDER
    algorithm = resolve(spec)
    _check_as_ordered(order)
    record = read_record(order.folder) or order.record
    if record.spec != spec or changes(record.provenance, order.record.provenance):
        raise ValueError(f"on this worker, {order.folder} holds another run")
    if record.finished:
        return record
    record = record.model_copy(update={"provenance": order.record.provenance})
    work.mkdir(parents=True, exist_ok=True)
    if not any(work.iterdir()):  # Nothing that an earlier attempt has learnt is left.
        record = order.record
        (order.folder / SPENT_FILE).unlink(missing_ok=True)
    write_record(order.folder, record)

    evaluate(spec.task.game, "scripted", games=1, **spec.task.options)  # It compiles the game.
    budget = Budget(spec.steps, order.folder / SPENT_FILE)
    scorer = Scorer(record, order.folder, budget)
    try:
        bot = algorithm(Job(spec, work, budget, scorer.report))
    except BudgetSpentError:
        if scorer.last_bot is None:
            raise
        bot = scorer.last_bot
    record = scorer.finish(bot)
    _check_as_ordered(order, ignore="module ")  # Those were read once, at the start.
    write_record(order.folder, record)
    return record


def _check_as_ordered(order: Order, ignore: str | tuple[()] = ()) -> None:
    """A file may be edited while the benchmark runs, or differ on another machine."""
    spec, wanted = order.record.spec, order.record.provenance
    if (revision := find_game(spec.task.game).revision) != spec.revision:
        raise ValueError(f"this worker has revision {revision} of the game, not {spec.revision}")
    now = provenance_of(spec, task_digests(spec.task, order.surroundings.imports))
    if now.dreadzoo != wanted.dreadzoo:
        raise ValueError(f"this worker has Dreadzoo {now.dreadzoo}, not {wanted.dreadzoo}")
    if names := [name for name in changes(wanted, now) if not name.startswith(ignore)]:
        raise ValueError(f"the {names[0]} is not the one that the benchmark began with")
