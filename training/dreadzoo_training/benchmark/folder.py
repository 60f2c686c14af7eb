"""A benchmark's folder: who may write in it, and which of its runs still stand."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from dreadzoo_training.benchmark.provenance import changes
from dreadzoo_training.benchmark.records import Record, read_record
from dreadzoo_training.benchmark.suite import Key, differences

JOBS = "jobs"
RESULTS_FILE = "results.json"
REPORTS = (
    *(RESULTS_FILE, "results.md", "results.csv", "results.tex", "marl_eval.json"),
    *("curves.png", "profiles.png", "milestones.png"),
)


def run_folder(folder: Path, key: Key) -> Path:
    return folder / JOBS / key.task / key.algorithm / str(key.seed)


def check_no_reports(folder: Path) -> None:
    for name in REPORTS:
        if (folder / name).exists():
            raise ValueError(f"{folder} already holds a {name}; choose another folder")


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    if not (folder / JOBS).is_dir():
        check_no_reports(folder)
    (folder / JOBS).mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / JOBS / ".lock").acquire(blocking=False)
    except Timeout:
        raise ValueError(f"another benchmark is running in {folder}") from None
    with lock:
        yield


def stored_or_new(folder: Path, wanted: Record) -> tuple[Record, bool]:
    """The record to go on with, and whether the folder holds an outdated attempt at it.

    Raises ValueError if the folder holds another run.
    """
    if (stored := read_record(folder)) is None:
        return wanted, False
    advice = "choose another output folder, or delete that one"
    before, now = (each.spec.model_dump(exclude={"revision"}) for each in (stored, wanted))
    if found := differences(before, now):
        raise ValueError(f"{folder} holds a run with other settings ({'; '.join(found)}); {advice}")
    names = changes(stored.provenance, wanted.provenance)
    if not stored.finished:
        return wanted, bool(names) or stored.spec.revision != wanted.spec.revision
    if names:
        raise ValueError(
            f"the {names[0]} has changed since the run in {folder}; put it back, {advice}"
        )
    return stored, False


def set_aside(folder: Path) -> Path:
    """Free a run's folder for a fresh start, and keep what it held."""
    names = (folder.with_name(f"{folder.name}.outdated-{number}") for number in count(1))
    return folder.rename(next(name for name in names if not name.exists()))
