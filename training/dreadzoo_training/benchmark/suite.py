"""A suite, and the runs that it asks for."""

import json
from collections.abc import Iterable, Mapping
from itertools import product
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from dreadzoo.bots.lineup import assign
from dreadzoo.engine.content.validation import Model, index_of
from dreadzoo.engine.core.registry import find_game, list_games
from dreadzoo.engine.runtime.variant import configure
from dreadzoo.evaluation.matches import MAX_GAMES
from dreadzoo_training.algorithms import ALGORITHMS
from dreadzoo_training.config import bots_of_format_1, from_format_1

MAX_SEEDS = 1000
MAX_RUNS = 100_000


def _storable(table: dict[str, Any]) -> dict[str, Any]:
    try:
        json.dumps(table, allow_nan=False)
    except (TypeError, ValueError):
        raise ValueError("dates, times, inf and nan cannot be stored; use a string") from None
    return table


Seed = Annotated[int, Field(ge=0, lt=2**32, strict=True)]
Label = Annotated[str, Field(pattern=r"^\w[\w.-]*$", max_length=100)]
"""The name of a task, a track or an algorithm. It may also name a folder."""
Table = Annotated[dict[str, Any], AfterValidator(_storable)]


class Task(Model):
    game: str
    options: Table = Field(default_factory=dict)
    agents: tuple[str, ...] = ()
    """The roles or agents that the algorithm plays. By default all."""
    opponents: str = "scripted"
    test_options: Table = Field(default_factory=dict)
    """Laid over `options` for scoring. Like the next two, never shown to the algorithm."""
    test_agents: tuple[str, ...] | None = None
    test_opponents: str | None = None
    counts_for: Literal["milestone_score", "wins"] | None = None
    """The one metric whose aggregates take this task in. By default both do."""

    def as_trained(self) -> "Task":
        return Task(**self.model_dump(include={"game", "options", "agents", "opponents"}))

    def as_scored(self) -> "Task":
        return Task(
            game=self.game,
            options=self.options | self.test_options,
            agents=self.agents if self.test_agents is None else self.test_agents,
            opponents=self.test_opponents or self.opponents,
        )

    @property
    def holds_out(self) -> bool:
        return self.as_scored() != self.as_trained()

    def learners(self) -> tuple[str, ...]:
        """The names of the agents that the algorithm plays."""
        agents = configure(self.game, self.options)[0].agents
        chosen = assign(agents, dict.fromkeys(self.agents, True), not self.agents)
        return tuple(agent for agent, own in zip(agents, chosen, strict=True) if own)

    def from_format_1(self) -> Self:
        """The first format observed `v0`."""
        if self.game.removesuffix("_v0") in list_games() and find_game(self.game).v0:
            options = {"observation": "v0"} | self.options
            opponents = bots_of_format_1(self.opponents)
            return self.model_copy(update={"options": options, "opponents": opponents})
        return self


class Algorithm(Model):
    train: str | None = None
    """A built-in algorithm, or an import path as `module:function`."""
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

    def from_format_1(self) -> Self:
        if self.train is None or self.train not in ALGORITHMS:
            return self.model_copy(update={"bot": bots_of_format_1(self.bot)})
        kept = from_format_1(self.settings, self.train).items()
        settings = {key: value for key, value in kept if key in self.settings}
        return self.model_copy(update={"settings": settings})


class Rules(Model):
    """What holds for every run of a suite."""

    steps: int = Field(default=1_000_000, ge=1, le=10**12, strict=True)
    games: int = Field(default=1000, ge=1, le=MAX_GAMES, strict=True)
    points: int = Field(default=5, ge=1, le=1000, strict=True)
    facts_only: bool = Field(default=False, strict=True)
    """Whether shaping, and any observation but the task's, are refused."""

    def rules(self) -> dict[str, Any]:
        return self.model_dump(include=set(Rules.model_fields))


class Spec(Rules):
    """What one run is asked to do."""

    task: Task
    algorithm: Algorithm
    seed: int
    revision: int


class Key(NamedTuple):
    """Names a run."""

    task: str
    algorithm: str
    seed: int

    def __str__(self) -> str:
        return f"{self.task}, {self.algorithm}, seed {self.seed}"


class Suite(Rules):
    format: Literal[1, 2]
    imports: tuple[str, ...] = ()
    """Modules that register games."""
    seeds: tuple[Seed, ...] = Field(default=(0, 1, 2), min_length=1, max_length=MAX_SEEDS)
    tasks: dict[Label, Task] = Field(min_length=1, max_length=200)
    tracks: dict[Label, tuple[str, ...]] = Field(default_factory=dict, max_length=50)
    algorithms: dict[Label, Algorithm] = Field(default_factory=dict, max_length=100)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if len(set(self.seeds)) < len(self.seeds):
            raise ValueError(f"seeds has a number twice: {list(self.seeds)}")
        for names in (self.tasks, self.algorithms):
            if len({name.casefold() for name in names}) < len(names):
                raise ValueError(f"two names differ only in letter case: {', '.join(names)}")
        for track, tasks in self.tracks.items():
            if not 0 < len(set(tasks)) == len(tasks):
                raise ValueError(f"tracks.{track} needs at least one task, and none twice")
            for task in tasks:
                index_of(task, self.tasks, f"task of tracks.{track}")
        if (runs := len(self.seeds) * len(self.tasks) * len(self.algorithms)) > MAX_RUNS:
            raise ValueError(f"that is {runs:,} runs, and the limit is {MAX_RUNS:,}")
        return self

    def runs(self) -> list[Key]:
        """A whole seed comes before the next."""
        every = product(self.seeds, self.tasks, self.algorithms)
        return [Key(task, algorithm, seed) for seed, task, algorithm in every]

    def spec(self, key: Key, revision: int) -> Spec:
        task, algorithm = self.tasks[key.task], self.algorithms[key.algorithm]
        return Spec(
            task=task, algorithm=algorithm, seed=key.seed, revision=revision, **self.rules()
        )

    def with_tasks(self, names: Iterable[str]) -> Self:
        tasks = {name: self.tasks[name] for name in names}
        tracks = {track: tuple(t for t in own if t in tasks) for track, own in self.tracks.items()}
        left = {track: own for track, own in tracks.items() if own}
        return self.model_copy(update={"tasks": tasks, "tracks": left})

    def in_current_format(self) -> Self:
        if self.format == 2:
            return self
        tasks = {name: task.from_format_1() for name, task in self.tasks.items()}
        algorithms = {name: each.from_format_1() for name, each in self.algorithms.items()}
        return self.model_copy(update={"format": 2, "tasks": tasks, "algorithms": algorithms})


def differences(before: Any, after: Any, where: str = "") -> list[str]:
    """Between two dumps of a model, in words."""
    if not (isinstance(before, Mapping) and isinstance(after, Mapping)):
        return [] if before == after else [f"{where} was {before!r:.80} and is now {after!r:.80}"]
    return [
        found
        for key in {**before, **after}
        for found in differences(before.get(key), after.get(key), f"{where}.{key}".lstrip("."))
    ][:10]
