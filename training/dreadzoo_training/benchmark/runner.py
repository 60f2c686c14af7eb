"""A benchmark from start to finish: check, run what is missing, sum up."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from dreadzoo.bots.loading import load_bot
from dreadzoo.engine.content.files import StrPath, write_atomically
from dreadzoo.engine.content.validation import whole_number
from dreadzoo.engine.core.registry import find_game
from dreadzoo_training.benchmark.algorithms import resolve
from dreadzoo_training.benchmark.curves import draw_curves
from dreadzoo_training.benchmark.job import Job, learner_agents
from dreadzoo_training.benchmark.local import run_locally
from dreadzoo_training.benchmark.records import Record, read_record, write_record
from dreadzoo_training.benchmark.results import Results
from dreadzoo_training.benchmark.suite import Spec, Suite, read_suite, suite_path
from dreadzoo_training.benchmark.worker import Failure, Order, Surroundings

ERROR_FILE = "error.txt"
_REPORTS = ("results.json", "results.md", "curves.png")


class RunsFailedError(RuntimeError):
    """Some runs of a benchmark failed. The others are stored."""


def run_benchmark(
    suite: StrPath,
    /,
    *,
    out: StrPath | None = None,
    tasks: Sequence[str] = (),
    algorithms: Sequence[str] = (),
    seeds: int | None = None,
    steps: int | None = None,
    games: int | None = None,
    workers: int | None = None,
    ray: str | None = None,
    quiet: bool = False,
) -> Results:
    """Run a suite, given as a TOML file or a shipped one's name, and write its results to `out`.

    Runs that `out` already holds are kept, so the same call carries on after any interruption.
    If runs fail, the rest are finished, and then a RuntimeError lists the causes.
    """
    if workers is not None and ray is not None:
        raise ValueError("workers is for local processes; a Ray cluster runs one job on each CPU")
    workers = _cores() if workers is None else whole_number(workers, "workers", 1)
    path = suite_path(suite)
    plan = read_suite(path, tasks, algorithms, seeds, steps=steps, games=games)
    folder = Path("runs", "benchmarks", path.stem) if out is None else Path(out)
    surroundings = Surroundings(Path.cwd(), path.resolve().parent, plan.imports)
    surroundings.enter()
    orders = _orders(plan, folder.resolve(), surroundings)

    with _claim(folder):
        records = {key: read_record(order.folder, order.spec) for key, order in orders.items()}
        missing = [orders[key] for key, record in records.items() if not record.finished]
        if not quiet:
            print(f"{len(missing)} of {len(orders)} runs to do, in {folder}", file=sys.stderr)
        if missing:
            _run(missing, workers, ray, quiet)
        records = {key: read_record(order.folder, order.spec) for key, order in orders.items()}
        results = Results(plan, records)
        reports = results.to_json().encode(), f"{results}\n".encode(), draw_curves(results)
        for name, report in zip(_REPORTS, reports, strict=True):
            write_atomically(folder / name, report)
    return results


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _orders(
    suite: Suite, folder: Path, surroundings: Surroundings
) -> dict[tuple[str, str, int], Order]:
    """An order for each run. A mistake in the last should not wait for hours to be found."""
    for name, task in suite.tasks.items():
        with _blaming(f"tasks.{name}"):
            for options in (task.options, task.options | task.test_options):
                if "shaping" in options:
                    raise ValueError("shaping is an algorithm's setting, not an option of a task")
                learner_agents(task, options)
            load_bot(task.game, task.opponents)
    orders = {}
    for name, algorithm, seed in suite.runs():
        spec = Spec(
            task=suite.tasks[name],
            algorithm=suite.algorithms[algorithm],
            seed=seed,
            steps=suite.steps,
            games=suite.games,
            points=suite.points,
            revision=find_game(suite.tasks[name].game).revision,
        )
        home = folder / "jobs" / name / algorithm / str(seed)
        orders[name, algorithm, seed] = Order(name, algorithm, spec, home, surroundings)
        if seed == suite.seeds[0]:
            with _blaming(f"algorithms.{algorithm}, on the task {name}"):
                resolve(spec.algorithm, Job(Record(spec=spec), home))
    return orders


@contextmanager
def _blaming(entry: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{entry}: {error}") from None


@contextmanager
def _claim(folder: Path) -> Iterator[None]:
    if not (folder / "jobs").is_dir():
        for name in _REPORTS:
            if (folder / name).exists():
                raise ValueError(f"{folder} already holds a {name}; choose another folder")
    (folder / "jobs").mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / "jobs" / ".lock").acquire(blocking=False)
    except Timeout:
        raise ValueError(f"another benchmark is running in {folder}") from None
    with lock:
        yield


def _run(orders: Sequence[Order], workers: int, ray: str | None, quiet: bool) -> None:
    if ray is None:
        outcomes = run_locally(orders, workers)
    else:
        from dreadzoo_training.benchmark.cluster import run_on_ray

        outcomes = run_on_ray(orders, ray)
    failures = []
    with closing(outcomes):
        for count, (order, outcome) in enumerate(outcomes, 1):
            # A worker on another machine may not share this folder.
            if isinstance(outcome, Failure):
                write_atomically(
                    order.folder / ERROR_FILE, outcome.details.encode(errors="replace")
                )
                failures.append(f"{order}: {outcome.cause} (see {order.folder / ERROR_FILE})")
                news = f"failed: {outcome.cause}"
            else:
                write_record(order.folder, outcome)
                (order.folder / ERROR_FILE).unlink(missing_ok=True)
                news = f"wins {outcome.curve[-1].wins:.1%}"
            if not quiet:
                print(f"[{count}/{len(orders)}] {order}: {news}", file=sys.stderr, flush=True)
    if failures:
        heading = f"{len(failures)} of {len(orders)} runs failed; the same command tries them again"
        raise RunsFailedError("\n".join([heading, *failures]))
