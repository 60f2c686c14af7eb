"""The stored record of one run: what it was asked to do, and what it has scored so far."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from dreadzoo.engine.content.files import write_atomically
from dreadzoo.engine.content.validation import Model, validate
from dreadzoo_training.benchmark.suite import Spec

RECORD_FILE = "job.json"


class Point(Model):
    """One scoring. The four rates are shares of the games, averaged over the learner's seats."""

    mark: int
    """How many of the curve's evenly spaced marks the run had passed."""
    steps: int
    cpu_seconds: float
    """Spent on training so far."""
    wins: float
    draws: float
    losses: float
    truncations: float


class Record(Model):
    format: Literal["dreadzoo-benchmark-job"] = "dreadzoo-benchmark-job"
    format_version: Literal[1] = 1
    spec: Spec
    curve: tuple[Point, ...] = ()
    """In a finished run, the last point is its score."""
    finished: bool = False
    wins_as_trained: float | None = None
    """In a task with `test_options`: the last bot's win rate without them."""


def write_record(folder: Path, record: Record) -> None:
    write_atomically(folder / RECORD_FILE, record.model_dump_json(indent=1).encode())


def read_record(folder: Path, spec: Spec) -> Record:
    """What the folder holds of this run. Raises ValueError if it holds another run."""
    path = folder / RECORD_FILE
    if not path.exists():
        return Record(spec=spec)
    try:
        record = validate(Record, json.loads(path.read_bytes()), "it is not a run's record")
    except (ValueError, RecursionError) as error:
        raise ValueError(f"cannot read {path}: {error}; delete its folder to run it anew") from None
    if changes := list(_changes(record.spec.model_dump(), spec.model_dump())):
        raise ValueError(
            f"{folder} holds a run with other settings ({'; '.join(changes)}); "
            "choose another output folder, or delete that one"
        )
    return record


def _changes(before: Any, after: Any, where: str = "") -> Iterator[str]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _changes(before.get(key), after.get(key), f"{where}.{key}".lstrip("."))
    elif before != after:
        yield f"{where} was {before!r} and is now {after!r}"
