"""Finding and reading suite files. The shipped ones are frozen under names such as `quick_v1`."""

import inspect
import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from dreadzoo.engine.content.files import StrPath, shipped
from dreadzoo.engine.content.toml_files import read_toml
from dreadzoo.engine.content.validation import index_of, validate, whole_number
from dreadzoo_training.benchmark.suite import MAX_SEEDS, Algorithm, Suite

T = TypeVar("T")


def shipped_suites() -> dict[str, Path]:
    """By name. A name without its version stands for the latest."""
    parts = {path: path.stem.rpartition("_v") for path in shipped("configs").glob("suites/*.toml")}
    ordered = sorted(parts, key=lambda path: (parts[path][0], int(parts[path][2])))
    return {parts[path][0]: path for path in ordered} | {path.stem: path for path in ordered}


def suite_path(suite: StrPath) -> Path:
    """The file that a path or a shipped suite's name stands for."""
    if isinstance(suite, os.PathLike) or suite.lower().endswith(".toml"):
        return Path(suite)
    if suite not in (known := shipped_suites()):
        raise ValueError(f"unknown suite {suite!r:.80}; give a .toml file or: {', '.join(known)}")
    return known[suite]


def reference_path(name: str) -> Path:
    """Where our results on a shipped suite are, if there are any."""
    return shipped("configs") / "suites" / "reference" / f"{name}.json"


def frozen_name(path: Path, suite: Suite) -> str | None:
    """The name of the shipped suite in this file, unless its budget has been changed."""
    if path in shipped_suites().values() and read_suite(path).rules() == suite.rules():
        return path.stem
    return None


def read_suite(
    path: Path,
    *,
    tasks: Sequence[str] = (),
    tracks: Sequence[str] = (),
    algorithms: Sequence[str | Callable[..., Any]] = (),
    seeds: int | None = None,
    **budget: int | None,
) -> Suite:
    """The suite in a file, cut down to some tasks and algorithms, and with another budget.

    An algorithm may also be a function, or an import path, that the file does not have.
    """
    whole = validate(Suite, read_toml(path), str(path)).in_current_format()
    named = [task for track in _listed(tracks) for task in _entry(whole.tracks, track, "track")]
    for task in (named := [*_listed(tasks), *named]):
        _entry(whole.tasks, task, "task")
    chosen: dict[str, Any] = {key: value for key, value in budget.items() if value is not None}
    if seeds is not None:
        chosen["seeds"] = list(range(whole_number(seeds, "seeds", 1, MAX_SEEDS + 1)))
    if algorithms:
        chosen["algorithms"] = {
            name.replace(":", "."): Algorithm(train=name)
            if ":" in name
            else _entry(whole.algorithms, name, "algorithm")
            for name in map(_name_of, _listed(algorithms))
        }
    suite = validate(Suite, dict(whole.with_tasks(named or whole.tasks)) | chosen, "the benchmark")
    if not suite.algorithms:
        raise ValueError(f"{path} has no algorithms; add one, or name one as module:function")
    return suite


def _listed(names: Any) -> Sequence[Any]:
    return [names] if isinstance(names, str) or callable(names) else list(names)


def _name_of(algorithm: Any) -> str:
    if isinstance(algorithm, str):
        return algorithm
    module, name = inspect.getmodule(algorithm), getattr(algorithm, "__name__", "")
    if module and hasattr(module, "__file__") and getattr(module, name, None) is algorithm:
        return f"{module.__name__}:{name}"
    raise ValueError(
        "an algorithm is a name, or a function at the top level of a file, which other processes "
        f"can import; not {algorithm!r:.80}"
    )


def _entry(entries: Mapping[str, T], name: str, what: str) -> T:
    index_of(name, entries, what)
    return entries[name]
