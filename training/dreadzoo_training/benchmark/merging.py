"""Putting the runs of several benchmarks side by side."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from dreadzoo.engine.content.validation import validate
from dreadzoo_training.benchmark.documents import read_runs
from dreadzoo_training.benchmark.provenance import changes, check_comparable
from dreadzoo_training.benchmark.records import Record
from dreadzoo_training.benchmark.runs import Runs
from dreadzoo_training.benchmark.suite import Algorithm, Key, Suite, Task, differences
from dreadzoo_training.benchmark.suite_files import reference_path, shipped_suites


def merge(parts: Sequence[Runs]) -> Runs:
    """Those runs of all parts that can be compared. Of a run that several have, the first stands.

    A name that stands for another algorithm than in an earlier part gets its part's number.
    """
    first = parts[0]
    tasks: dict[str, Task] = {}
    tracks: dict[str, tuple[str, ...]] = {}
    algorithms: dict[str, Algorithm] = {}
    records: dict[Key, Record] = {}
    for number, part in enumerate(parts, 1):
        wanted = first.suite.rules()
        found = [
            f"{key} is {wanted[key]} in one and {value} in the other"
            for key, value in part.suite.rules().items()
            if value != wanted[key]
        ]
        for name, task in part.suite.tasks.items():
            known = tasks.setdefault(name, task)
            found += differences(known.model_dump(), task.model_dump(), f"tasks.{name}")
        if found:
            raise ValueError(f"these results cannot be compared: {'; '.join(found[:10])}")
        for name, own in part.suite.tracks.items():
            tracks[name] = tuple(dict.fromkeys([*tracks.get(name, ()), *own]))
        for name, algorithm in part.suite.algorithms.items():
            runs = {key: run for key, run in part.records.items() if key.algorithm == name}
            while name in algorithms and not _is_same(runs, name, records):
                name = f"{name}.{number}"
            algorithms[name] = algorithm
            records = {key._replace(algorithm=name): run for key, run in runs.items()} | records
    check_comparable(records)

    ran = {key[:2] for key in records}
    common = [task for task in tasks if all((task, name) in ran for name in algorithms)]
    if not common:
        raise ValueError("these results have no task that all their algorithms were run on")
    kept = {
        key: run
        for key, run in records.items()
        if key.task in common and all(key._replace(task=task) in records for task in common)
    }
    if without := algorithms.keys() - {key.algorithm for key in kept}:
        raise ValueError(f"{min(without)} has no seed that was run on all the tasks")
    notes = [note for part in parts for note in part.notes]
    if len(kept) < len(records):
        notes.append(
            f"Left out: {len(records) - len(kept):,} runs, of tasks that another algorithm lacks "
            "or seeds that another task lacks."
        )
    whole = {"tasks": tasks, "tracks": tracks, "algorithms": algorithms}
    whole_suite = dict(first.suite) | whole | {"seeds": sorted({key.seed for key in kept})}
    suite = validate(Suite, whole_suite, "the merged results").with_tasks(common)
    frozen = first.name if all(part.name == first.name for part in parts) else None
    return Runs(suite, kept, frozen, tuple(dict.fromkeys(notes)))


def _is_same(runs: dict[Key, Record], name: str, earlier: dict[Key, Record]) -> bool:
    """Whether these runs are of the algorithm that `name` stands for in the earlier ones."""
    own = {key.task: run for key, run in runs.items()}
    entry = next(iter(own.values())).spec.algorithm
    for key, run in earlier.items():
        if key.algorithm != name:
            continue
        other = own.get(key.task, run).provenance.model_copy(update={"task": {}})
        if run.spec.algorithm != entry or changes(run.provenance, other):
            return False
        if len({other.dreadzoo, run.provenance.dreadzoo} - {None}) > 1 and entry.train:
            return False
    return True


def beside_reference(runs: Runs, suite_file: Path) -> Runs:
    """With the algorithms of the shipped reference results that these runs do not have."""
    if suite_file not in shipped_suites().values():
        return runs
    if not (path := reference_path(suite_file.stem)).is_file():
        return replace(runs, notes=(f"No reference results ship for {suite_file.stem}.",))
    ours = read_runs(path)
    taken = {name.casefold() for name in runs.suite.algorithms}
    others = {n: each for n, each in ours.suite.algorithms.items() if n.casefold() not in taken}
    if not others:
        return runs
    suite = ours.suite.with_tasks(runs.suite.tasks).model_copy(update={"algorithms": others})
    records = {
        k: r for k, r in ours.records.items() if k.algorithm in others and k.task in suite.tasks
    }
    note = f"From the reference results: {', '.join(others)}."
    try:
        return merge([runs, replace(ours, suite=suite, records=records, notes=(note,))])
    except ValueError as error:
        return replace(runs, notes=(f"The reference results are left out: {error}.",))
