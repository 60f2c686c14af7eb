"""The settings that algorithms share. Each adds its own; docs/training.md has them all."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from dreadzoo.bots.mlp import Activation
from dreadzoo.engine.content.validation import SEED_LIMIT, Model, Name, canonical, printable
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.core.selections import select
from dreadzoo.engine.runtime.machine import memory_limit

LEARNER = "learner"
"""In a match's `bots`: the network that is being trained."""
PAST = "past"
"""In a match's `bots`: earlier copies of that network."""
RUN_KEYS = "observation", "shaping", "milestone_reward"
"""Keywords of the environments that hold for a whole run, and so are keys of the config itself."""

Count = Annotated[int, Field(ge=1, lt=SEED_LIMIT, strict=True)]
Steps = Annotated[int, Field(ge=0, lt=SEED_LIMIT, strict=True)]
Width = Annotated[int, Field(ge=1, le=4096, strict=True)]
Weight = Annotated[float, Field(ge=0)]
Share = Annotated[float, Field(ge=0, le=1)]

_listed = BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value])
_any_case = BeforeValidator(canonical)
Schedule = Annotated[tuple[Weight, ...], Field(min_length=1), _listed]
"""A number, or evenly spaced points of a line: `[1, 0, 0]` reaches 0 halfway."""
ShareSchedule = Annotated[tuple[Share, ...], Field(min_length=1), _listed]
Pool = str | Annotated[tuple[str, ...], Field(min_length=1)]
"""A bot, or several to draw one from for each game."""


def _dotted(given: Any) -> Any:
    """TOML and `--set` read `card.sprint = 1` as a table, but it is one action's name."""
    if not isinstance(given, Mapping):
        return given
    flat: dict[str, Any] = {}
    for key, value in given.items():
        inner = value.items() if isinstance(value, Mapping) else None
        flat |= {f"{key}.{name}": each for name, each in inner} if inner else {key: value}
    return flat


def value_at(schedule: tuple[float, ...], progress: float) -> float:
    return float(np.interp(progress, np.linspace(0, 1, len(schedule)), schedule))


def pool_of(bots: Pool) -> tuple[str, ...]:
    return (bots,) if isinstance(bots, str) else bots


def refuse_unless_it_fits(what: str, needed: float) -> None:
    limit, whose = memory_limit()
    if needed > limit:
        raise ValueError(
            f"{what} needs about {needed / 2**30:,.1f} GiB, but {whose} has {limit / 2**30:.1f} GiB"
        )


class Layers(Model):
    hidden: tuple[Width, ...] = Field(default=(128, 128), min_length=1, max_length=64)
    value_hidden: tuple[Width, ...] = Field(default=(64,), max_length=64)
    """The critic's own layers."""
    activation: Annotated[Activation, _any_case] = "relu"


class NetworkSettings(Layers):
    layer_norm: bool = False
    memory: int = Field(default=0, ge=0, le=1024, strict=True)
    """The size of the recurrent state, or 0 for none."""
    entities: int = Field(default=0, ge=0, le=1024, strict=True)
    """The size of an entity's embedding, or 0 for no entity encoder."""
    critic_sees_secrets: bool = False
    pointers: dict[str, Annotated[tuple[str, ...], _listed]] = Field(default_factory=dict)
    """By block of actions, the observed arrays that describe its targets."""


class Match(Model):
    """One kind of game in the mix that is trained on."""

    name: Annotated[str, Field(min_length=1, max_length=100), AfterValidator(printable)] | None = (
        None
    )
    share: float = Field(default=1.0, gt=0)
    options: dict[str, Any] = Field(default_factory=dict)
    bots: dict[str, Pool] = Field(default_factory=dict)
    """Fixed bots by role or agent. The learner plays the other seats."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if any(isinstance(pool, tuple) and LEARNER in pool for pool in self.bots.values()):
            raise ValueError(f'a pool of bots cannot hold "{LEARNER}"; give it a match of its own')
        return self

    @property
    def opponents(self) -> list[str]:
        """The names and paths of its bots, each once."""
        names = (name for pool in self.bots.values() for name in pool_of(pool))
        return list(dict.fromkeys(name for name in names if name != LEARNER))


class LoopSettings(Model):
    """How an algorithm of ours plays and updates. They are keys of that algorithm's table."""

    num_envs: Count = 512
    batch: Count = 32_768
    minibatch: Count = 2048
    epochs: Count = 2
    unroll: Count = 16
    learning_rate: Schedule = (6e-4, 0.0)
    optimiser: Annotated[Literal["adam", "soap"], _any_case] = "adam"
    momentum: float = Field(default=0.9, ge=0, lt=1)
    gamma: Share = 1.0
    gae_lambda: Share = 0.9
    value_weight: Weight = 0.5
    max_grad_norm: float = Field(default=1.0, gt=0)
    truncation_penalty: Weight = 0.0
    average_steps: Steps = 0
    past_selves: Count = 4
    past_every: Count = 1_000_000

    @model_validator(mode="after")
    def _minibatches_fit(self) -> Self:
        if self.minibatch > self.batch:
            raise ValueError(f"minibatch ({self.minibatch}) is larger than batch ({self.batch})")
        return self


class Config(Model):
    """What every run has."""

    format: Literal[2] = 2
    game: Name
    options: dict[str, Any] = Field(default_factory=dict)
    observation: Name | tuple[str, ...] = "raw"
    algo: str
    steps: Count = 5_000_000
    seed: int = Field(default=0, ge=0, lt=SEED_LIMIT, strict=True)
    device: str = "cpu"
    threads: int = Field(default=1, ge=1, le=1024, strict=True)
    shaping: Schedule = (0.0,)
    milestone_reward: Schedule = (0.0,)
    temperature: Weight = 1.0
    checkpoint_seconds: Weight = 60.0
    network: Layers = Layers()

    @model_validator(mode="after")
    def _check_game(self) -> Self:
        select(find_game(self.game), self.observation)
        if any(after and not before for before, after in pairwise(self.shaping)):
            raise ValueError("shaping cannot rise again from 0")
        for key in RUN_KEYS:
            if any(key in options for options in self.option_sets):
                raise ValueError(f"{key} holds for the whole run, so a match cannot have its own")
        return self

    @property
    def option_sets(self) -> list[dict[str, Any]]:
        """The game's options in each match."""
        return [self.options]

    @property
    def first_step(self) -> int:
        """Where the algorithm itself begins, after any warm start."""
        return 0

    def at(self, schedule: tuple[float, ...], steps: int) -> float:
        """A schedule's value after `steps`. It runs from `first_step` to the run's end."""
        return value_at(schedule, (steps - self.first_step) / max(self.steps - self.first_step, 1))

    def bots(self, steps: int) -> Iterator[str]:
        """The names and paths of the bots that the run needs after `steps`."""
        raise NotImplementedError

    def fixed_for_the_run(self) -> dict[str, Any]:
        """What stored weights depend on, by the name of its key."""
        return {"observation": self.observation, "network": self.network}

    def reward_figures(self, steps: int) -> dict[str, float]:
        """The schedules' values, for the logs."""
        paid = self.milestone_reward
        figures = {"shaping": self.at(self.shaping, steps)}
        return figures | ({"milestone_reward": self.at(paid, steps)} if any(paid) else {})

    def rewards(self) -> dict[str, Any]:
        """The keywords for an environment whose rewards can follow the schedules."""
        paid = max(self.milestone_reward)
        return {"shaping": max(self.shaping), "milestone_reward": paid}


class NetworkConfig(Config):
    """A run of an algorithm that trains our own networks."""

    precision: Annotated[Literal["bfloat16", "float32"], _any_case] = "bfloat16"
    start_from: str | None = None
    start_temperature: float = Field(default=1.0, gt=0)
    """Divides the first weights' logits, so that a sure bot considers other moves again."""
    manners: Schedule = (0.0,)
    """The weight of the game's own rewards for being good company."""
    action_rewards: Annotated[dict[str, float], BeforeValidator(_dotted)] = Field(
        default_factory=dict
    )
    """By action or block of actions, what the learner is paid for playing it."""
    network: NetworkSettings = NetworkSettings()
    matches: tuple[Match, ...] = Field(default=(Match(),), min_length=1)

    @model_validator(mode="after")
    def _check_matches(self) -> Self:
        if len(set(self.match_names)) < len(self.matches):
            raise ValueError(f"two matches have the same name: {', '.join(self.match_names)}")
        return self

    @property
    def table(self) -> str:
        """The name of the algorithm's table."""
        return self.algo

    @property
    def loop(self) -> LoopSettings:
        settings: LoopSettings = getattr(self, self.table)
        return settings

    @property
    def option_sets(self) -> list[dict[str, Any]]:
        return [self.options | match.options for match in self.matches]

    @property
    def match_names(self) -> list[str]:
        return [match.name or f"match_{index}" for index, match in enumerate(self.matches)]

    def bots(self, steps: int) -> Iterator[str]:
        for match in self.matches:
            yield from (name for name in match.opponents if name != PAST)

    def fixed_for_the_run(self) -> dict[str, Any]:
        return super().fixed_for_the_run() | {f"{self.table}.optimiser": self.loop.optimiser}
