"""A benchmark from start to finish: check, run what is missing, sum up."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from dreadzoo.engine.content.files import StrPath, write_atomically
from dreadzoo.engine.content.validation import printable, whole_number
from dreadzoo.engine.core.registry import find_game
from dreadzoo.evaluation.matches import Player
from dreadzoo_training.benchmark.algorithms import resolve
from dreadzoo_training.benchmark.folder import claim, run_folder, set_aside, stored_or_new
from dreadzoo_training.benchmark.job import Job
from dreadzoo_training.benchmark.local import run_locally
from dreadzoo_training.benchmark.merging import beside_reference
from dreadzoo_training.benchmark.provenance import check_comparable, provenance_of, task_digests
from dreadzoo_training.benchmark.records import Record, write_record
from dreadzoo_training.benchmark.results import Results
from dreadzoo_training.benchmark.runs import Runs
from dreadzoo_training.benchmark.suite import Key, Suite, Task
from dreadzoo_training.benchmark.suite_files import frozen_name, read_suite, suite_path
from dreadzoo_training.benchmark.worker import Failure, Order, Surroundings

ERROR_FILE = "error.txt"
MAX_WORKERS = 4096
_FAILURES_SHOWN = 10


class RunsFailedError(RuntimeError):
    """Some runs of a benchmark failed. The others are stored."""


def run_benchmark(
    suite: StrPath,
    /,
    *,
    out: StrPath | None = None,
    tasks: Sequence[str] = (),
    tracks: Sequence[str] = (),
    algorithms: Sequence[str | Callable[[Job], Player]] = (),
    seeds: int | None = None,
    steps: int | None = None,
    games: int | None = None,
    workers: int | None = None,
    ray: str | None = None,
    reference: bool = True,
    quiet: bool = False,
) -> Results:
    """Run a suite, given as a TOML file or a shipped one's name, and write its results to `out`.

    Runs that `out` already holds are kept, so the same call carries on after any interruption.
    If runs fail, the rest are finished, and then a RuntimeError lists the causes.
    With `reference`, the results include our own on a shipped suite, if there are any.
    """
    if workers is not None and ray is not None:
        raise ValueError("workers is for local processes; a Ray cluster runs one job on each CPU")
    workers = _cores() if workers is None else whole_number(workers, "workers", 1, MAX_WORKERS + 1)
    path = suite_path(suite)
    plan = read_suite(
        path,
        tasks=tasks,
        tracks=tracks,
        algorithms=algorithms,
        seeds=seeds,
        steps=steps,
        games=games,
    )
    folder = Path("runs", "benchmarks", path.stem) if out is None else Path(out)
    surroundings = Surroundings(Path.cwd(), path.resolve().parent, plan.imports)
    surroundings.enter()
    wanted, home = _new_records(plan), folder.resolve()

    def say(news: str) -> None:
        if not quiet:
            print(printable(news), file=sys.stderr, flush=True)

    with claim(folder):
        records = _go_on_from(home, wanted, say)
        missing = [
            Order(key, record, run_folder(home, key), surroundings)
            for key, record in records.items()
            if not record.finished
        ]
        say(f"{len(missing)} of {len(records)} runs to do, in {folder}")
        if missing:
            records |= _run(missing, workers, ray, say)
        runs = Runs(plan, records, frozen_name(path, plan))
        results = Results(beside_reference(runs, path) if reference else runs)
        results.save(folder)
    return results


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _new_records(suite: Suite) -> dict[Key, Record]:
    """One for each run. A mistake in the last should not wait for hours to be found."""
    digests, made, records = {}, {}, {}
    for name, task in suite.tasks.items():
        with _blaming(f"tasks.{name}"):
            _check(task)
            digests[name] = task_digests(task, suite.imports)
    for key in suite.runs():
        spec = suite.spec(key, find_game(suite.tasks[key.task].game).revision)
        if key[:2] not in made:
            with _blaming(f"algorithms.{key.algorithm}, on the task {key.task}"):
                resolve(spec)
                made[key[:2]] = provenance_of(spec, digests[key.task])
        records[key] = Record(spec=spec, provenance=made[key[:2]])
    return records


def _check(task: Task) -> None:
    for each in (task.as_trained(), task.as_scored()):
        if rewards := each.options.keys() & {"shaping", "milestone_reward"}:
            raise ValueError(f"{min(rewards)} is an algorithm's setting, not an option of a task")
        each.learners()


@contextmanager
def _blaming(entry: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{entry}: {error}") from None


def _go_on_from(
    folder: Path, wanted: dict[Key, Record], say: Callable[[str], None]
) -> dict[Key, Record]:
    """The finished runs that the folder holds, and new records for the others."""
    found = {key: stored_or_new(run_folder(folder, key), new) for key, new in wanted.items()}
    records = {key: record for key, (record, _) in found.items()}
    with _blaming(f"{folder} can take no further runs of this kind; choose another output folder"):
        check_comparable(records)
    for key in (key for key, (_, outdated) in found.items() if outdated):
        kept = set_aside(run_folder(folder, key))
        say(f"{key}: starts anew, since its files have changed; the last attempt is in {kept}")
    return records


def _run(
    orders: Sequence[Order], workers: int, ray: str | None, say: Callable[[str], None]
) -> dict[Key, Record]:
    if ray is None:
        outcomes = run_locally(orders, workers)
    else:
        from dreadzoo_training.benchmark.cluster import run_on_ray

        outcomes = run_on_ray(orders, ray)
    records, failures = {}, []
    with closing(outcomes):
        for count, (order, outcome) in enumerate(outcomes, 1):
            # A worker on another machine may not share this folder.
            error_file = order.folder / ERROR_FILE
            if isinstance(outcome, Failure):
                write_atomically(error_file, outcome.details.encode(errors="replace"))
                failures.append(f"{order.key}: {outcome.cause} (see {error_file})")
                news = f"failed: {outcome.cause}"
            else:
                write_record(order.folder, outcome)
                error_file.unlink(missing_ok=True)
                records[order.key], last = outcome, outcome.curve[-1]
                news = f"wins {last.wins:.1%}"
                if last.milestone_score is not None:
                    news += f", milestone score {last.milestone_score:.1f}"
            say(f"[{count}/{len(orders)}] {order.key}: {news}")
    if failures:
        heading = f"{len(failures)} of {len(orders)} runs failed; the same command tries them again"
        raise RunsFailedError("\n".join([heading, *failures[:_FAILURES_SHOWN]]))
    return records
