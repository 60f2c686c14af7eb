"""Carrying out one run in a process of its own, on this machine or another."""

import os
import sys
import traceback
from dataclasses import dataclass
from pathlib import Path

from dreadzoo.engine.core.registry import find_game
from dreadzoo.evaluation.matches import evaluate
from dreadzoo_training.benchmark.algorithms import imported, resolve
from dreadzoo_training.benchmark.job import Job
from dreadzoo_training.benchmark.records import Record, read_record, write_record
from dreadzoo_training.benchmark.suite import Spec

RETRIES = 2
"""How often a run starts again after its process has died."""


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
    task: str
    algorithm: str
    spec: Spec
    folder: Path
    surroundings: Surroundings

    def __str__(self) -> str:
        return f"{self.task}, {self.algorithm}, seed {self.spec.seed}"


@dataclass(frozen=True)
class Failure:
    cause: str
    details: str


def carry_out(order: Order) -> Record | Failure:
    """Train and score, going on from what the run's folder holds."""
    try:
        return _run(order)
    except (Exception, SystemExit) as error:
        return Failure(f"{type(error).__name__}: {error}", traceback.format_exc())


def _run(order: Order) -> Record:
    order.surroundings.enter()
    spec, task = order.spec, order.spec.task
    if (revision := find_game(task.game).revision) != spec.revision:
        raise ValueError(f"this worker has revision {revision} of the game, not {spec.revision}")
    record = read_record(order.folder, spec)
    if record.finished:
        return record
    write_record(order.folder, record)

    # Imports and compilation come before the job, whose clock is for training alone.
    algorithm = resolve(spec.algorithm, Job(record, order.folder))
    evaluate(task.game, "scripted", games=1, **task.options)
    job = Job(record, order.folder)
    job.folder.mkdir(exist_ok=True)
    record = job._finish(algorithm(job))
    write_record(order.folder, record)
    return record
