"""A suite file, and the runs that it asks for."""

import json
import os
from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from dreadzoo.engine.content.files import StrPath, shipped
from dreadzoo.engine.content.toml_files import read_toml
from dreadzoo.engine.content.validation import SEED_LIMIT, Model, index_of, validate, whole_number

MAX_SEEDS = 1000


def _storable(table: dict[str, Any]) -> dict[str, Any]:
    try:
        json.dumps(table, allow_nan=False)
    except (TypeError, ValueError):
        raise ValueError("dates, times, inf and nan cannot be stored; use a string") from None
    return table


Count = Annotated[int, Field(ge=1, lt=SEED_LIMIT, strict=True)]
Seed = Annotated[int, Field(ge=0, lt=2**32, strict=True)]
Label = Annotated[str, Field(pattern=r"^\w[\w.-]*$", max_length=100)]
"""The name of a task or an algorithm. It also names a folder."""
Table = Annotated[dict[str, Any], AfterValidator(_storable)]


class Task(Model):
    game: str
    options: Table = Field(default_factory=dict)
    test_options: Table = Field(default_factory=dict)
    """Laid over `options` for scoring, and never shown to the algorithm."""
    agents: tuple[str, ...] = ()
    """The roles or agents that the algorithm plays. By default all."""
    opponents: str = "scripted"


class Algorithm(Model):
    train: str | None = None
    """A built-in trainer, or an import path as `module:function`."""
    bot: str | None = None
    """A bot that is scored as it is."""
    settings: Table = Field(default_factory=dict)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.train is None) == (self.bot is None):
            raise ValueError("give either train or bot")
        if self.bot is not None and self.settings:
            raise ValueError("a fixed bot takes no settings")
        return self


class Spec(Model):
    """All that decides the result of one run."""

    task: Task
    algorithm: Algorithm
    seed: int
    steps: int
    games: int
    points: int
    revision: int


class Suite(Model):
    format: Literal[1]
    imports: tuple[str, ...] = ()
    """Modules that register games."""
    seeds: tuple[Seed, ...] = Field((0, 1, 2), min_length=1, max_length=MAX_SEEDS)
    steps: Count = 1_000_000
    games: Count = 1000
    points: int = Field(5, ge=1, le=1000, strict=True)
    tasks: dict[Label, Task] = Field(min_length=1)
    algorithms: dict[Label, Algorithm] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _nothing_twice(self) -> Self:
        if len(set(self.seeds)) < len(self.seeds):
            raise ValueError(f"seeds has a number twice: {list(self.seeds)}")
        for names in (self.tasks, self.algorithms):
            if len({name.casefold() for name in names}) < len(names):
                raise ValueError(f"two names differ only in letter case: {', '.join(names)}")
        return self

    def runs(self) -> list[tuple[str, str, int]]:
        """Each task, algorithm and seed. A whole seed comes before the next."""
        every = product(self.seeds, self.tasks, self.algorithms)
        return [(task, algorithm, seed) for seed, task, algorithm in every]


def suite_path(suite: StrPath) -> Path:
    """The file that a path or a shipped suite's name stands for."""
    if isinstance(suite, os.PathLike) or suite.lower().endswith(".toml"):
        return Path(suite)
    known = {path.stem: path for path in sorted((shipped("configs") / "suites").glob("*.toml"))}
    if suite not in known:
        raise ValueError(f"unknown suite {suite!r}; give a .toml file or: {', '.join(known)}")
    return known[suite]


def read_suite(
    path: Path,
    tasks: Sequence[str] = (),
    algorithms: Sequence[str] = (),
    seeds: int | None = None,
    **budget: int | None,
) -> Suite:
    """The suite in a file, cut down to some tasks and algorithms, and with another budget.

    An algorithm may also be an import path that the file does not have.
    """
    whole = validate(Suite, read_toml(path), str(path))
    chosen: dict[str, Any] = {key: value for key, value in budget.items() if value is not None}
    if seeds is not None:
        chosen["seeds"] = list(range(whole_number(seeds, "seeds", 1, MAX_SEEDS + 1)))
    if tasks:
        chosen["tasks"] = {name: _entry(whole.tasks, name, "task") for name in _listed(tasks)}
    if algorithms:
        chosen["algorithms"] = {
            name.replace(":", "."): Algorithm(train=name)
            if ":" in name
            else _entry(whole.algorithms, name, "algorithm")
            for name in _listed(algorithms)
        }
    suite = validate(Suite, dict(whole) | chosen, "the benchmark")
    if not suite.algorithms:
        raise ValueError(f"{path} has no algorithms; add one, or name one as module:function")
    return suite


def _listed(names: Sequence[str]) -> Sequence[str]:
    return [names] if isinstance(names, str) else names


def _entry(entries: Mapping[str, Model], name: str, what: str) -> Model:
    index_of(name, entries, what)
    return entries[name]
