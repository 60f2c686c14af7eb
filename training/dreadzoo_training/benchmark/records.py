"""The stored record of one run: what it was asked to do, on what, and what it has scored so far."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from dreadzoo.engine.content.files import write_atomically
from dreadzoo.engine.content.stored_json import read_stored
from dreadzoo.engine.content.validation import Model, Text, validate
from dreadzoo_training.benchmark.suite import Spec

RECORD_FILE = "job.json"
Share = Annotated[float, Field(ge=0, le=1)]
MilestoneScore = Annotated[float, Field(ge=0, le=100)]


class Point(Model):
    """One scoring. The four rates are shares of the games, averaged over the learner's seats."""

    mark: int = Field(ge=1)
    """How many of the curve's evenly spaced marks the run had passed."""
    steps: int = Field(ge=0, lt=2**63)
    cpu_seconds: float
    """Spent on training so far."""
    wins: Share
    draws: Share
    losses: Share
    truncations: Share
    milestone_score: MilestoneScore | None = None


class Provenance(Model):
    """What a spec's names stood for. The tables hold digests, by what they are of."""

    dreadzoo: Text | None = None
    task: dict[Text, Text] = Field(default_factory=dict)
    algorithm: dict[Text, Text] = Field(default_factory=dict)


class Outcome(Model):
    """All that a run adds to its spec."""

    provenance: Provenance = Provenance()
    curve: tuple[Point, ...] = ()
    """In a finished run, the last point is its score."""
    steps_counted: bool = False
    """False if the steps are only those that the algorithm stated."""
    milestones: dict[Text, Share] = Field(default_factory=dict)
    """The last bot's rates."""
    wins_as_trained: Share | None = None
    milestone_score_as_trained: MilestoneScore | None = None
    """In a task that holds something out: the last bot's scores in the games that it trained on."""


class Record(Outcome):
    format: Literal["dreadzoo-benchmark-job"] = "dreadzoo-benchmark-job"
    format_version: Literal[2] = 2
    spec: Spec
    finished: bool = False


def write_record(folder: Path, record: Record) -> None:
    write_atomically(folder / RECORD_FILE, record.model_dump_json(indent=1).encode())


def read_record(folder: Path) -> Record | None:
    path = folder / RECORD_FILE
    if not path.exists():
        return None
    try:
        data = read_stored(path, "benchmark-job", 2)
        record = validate(Record, data | {"format_version": 2}, "it is not a run's record")
        if record.finished:
            check_finished(record)
    except ValueError as error:
        raise ValueError(f"cannot read {path}: {error}; delete its folder to run it anew") from None
    if data["format_version"] == 2:
        return record
    task, algorithm = record.spec.task.from_format_1(), record.spec.algorithm.from_format_1()
    spec = record.spec.model_copy(update={"task": task, "algorithm": algorithm})
    return record.model_copy(update={"spec": spec})


def check_finished(record: Record) -> None:
    marks = [point.mark for point in record.curve]
    if marks != sorted(set(marks)) or marks[-1:] != [record.spec.points]:
        raise ValueError(f"a finished run's marks must rise to {record.spec.points}")
