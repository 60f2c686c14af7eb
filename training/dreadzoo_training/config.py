"""The settings of a training run. docs/training.md describes each."""

import os
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import BeforeValidator, Field, model_validator

from dreadzoo.bots.lineup import assign
from dreadzoo.bots.mlp import Activation
from dreadzoo.bots.pointers import Targets
from dreadzoo.engine.content.files import StrPath, shipped
from dreadzoo.engine.content.tables import merged, respell_keys
from dreadzoo.engine.content.toml_files import read_toml
from dreadzoo.engine.content.validation import SEED_LIMIT, Model, Name, canonical, validate
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.runtime.variant import configure

LEARNER = "learner"
"""In a match's `bots`: the network that is being trained."""
PAST = "past"
"""In a match's `bots`: earlier copies of that network."""

Count = Annotated[int, Field(ge=1, lt=SEED_LIMIT, strict=True)]
Width = Annotated[int, Field(ge=1, le=4096, strict=True)]
Weight = Annotated[float, Field(ge=0)]
Share = Annotated[float, Field(ge=0, le=1)]

_points = BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value])
Schedule = Annotated[tuple[Weight, ...], Field(min_length=1), _points]
"""A number, or evenly spaced points of a line: `[1, 0, 0]` reaches 0 halfway."""
ShareSchedule = Annotated[tuple[Share, ...], Field(min_length=1), _points]


def value_at(schedule: tuple[float, ...], progress: float) -> float:
    return float(np.interp(progress, np.linspace(0, 1, len(schedule)), schedule))


class NetworkSettings(Model):
    hidden: tuple[Width, ...] = Field(default=(128, 128), min_length=1)
    value_hidden: tuple[Width, ...] = (64,)
    """The critic's own layers. It shares the first of `hidden`."""
    activation: Annotated[Activation, BeforeValidator(canonical)] = "relu"
    memory: int = Field(default=0, ge=0, le=1024, strict=True)
    """The size of the recurrent state, or 0 for none."""
    critic_sees_secrets: bool = False
    pointers: dict[str, Annotated[tuple[str, ...], _points]] = Field(default_factory=dict)
    """By block of actions, the observed arrays that describe its targets."""


class ImitationSettings(Model):
    steps: int = Field(default=0, ge=0, strict=True)
    bot: str = "scripted"
    control: ShareSchedule = (1.0, 0.0, 0.0, 0.0)
    """The share of the learner's moves that the teacher plays in its place."""
    learning_rate: Schedule = (2e-3, 2e-3, 3e-4)
    epochs: Count = 1
    minibatch: Count = 512
    gae_lambda: Share = 0.99
    """High, so that the critic knows how games end by the time that PPO relies on it."""


class PPOSettings(Model):
    num_envs: Count = 512
    batch: Count = 32_768
    minibatch: Count = 2048
    epochs: Count = 2
    keep: float = Field(default=1.0, gt=0, le=1)
    unroll: Count = 16
    learning_rate: Schedule = (6e-4, 0.0)
    optimiser: Annotated[Literal["adam", "soap"], BeforeValidator(canonical)] = "adam"
    momentum: float = Field(default=0.9, ge=0, lt=1)
    entropy: Schedule | None = None
    """By default 0.01 in a solo game and 0.05 in any other."""
    imitation: Schedule = (0.0,)
    gamma: Share = 1.0
    gae_lambda: Share = 0.9
    clip: float = Field(default=0.2, gt=0)
    value_weight: Weight = 0.5
    max_grad_norm: float = Field(default=1.0, gt=0)
    normalise_advantages: bool = True
    truncation_penalty: Weight = 0.0
    average_steps: int = Field(default=0, ge=0, strict=True)
    past_selves: Count = 4
    past_every: Count = 1_000_000


class Match(Model):
    """One kind of game in the mix that is trained on."""

    name: str | None = Field(default=None, pattern=r"^[\w-]+$")
    share: float = Field(default=1.0, gt=0)
    options: dict[str, Any] = Field(default_factory=dict)
    bots: dict[str, str] = Field(default_factory=dict)
    """Fixed bots by role or agent. The learner plays the other seats."""


class Config(Model):
    format: Literal[1] = 1
    game: Name
    options: dict[str, Any] = Field(default_factory=dict)
    algo: Annotated[Literal["ppo", "sb3"], BeforeValidator(canonical)] = "ppo"
    steps: Count = 5_000_000
    seed: int = Field(default=0, ge=0, lt=SEED_LIMIT, strict=True)
    device: str = "cpu"
    threads: int = Field(default=1, ge=1, le=1024, strict=True)
    shaping: Schedule = (0.0,)
    temperature: Weight = 1.0
    start_from: str | None = None
    checkpoint_seconds: Weight = 60.0
    network: NetworkSettings = NetworkSettings()
    imitation: ImitationSettings = ImitationSettings()
    ppo: PPOSettings = PPOSettings()
    matches: tuple[Match, ...] = Field(default=(Match(),), min_length=1)
    sb3: dict[str, Any] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _check(self) -> Self:
        game = find_game(self.game)
        if self.network.pointers:
            Targets(game, self.network.pointers)
        if any(after and not before for before, after in pairwise(self.shaping)):
            raise ValueError("shaping cannot rise again from 0")
        if any("shaping" in options for options in self.option_sets):
            raise ValueError("shaping is a key of the config itself, not one of its options")
        if len(set(self.match_names)) < len(self.matches):
            raise ValueError(f"two matches have the same name: {', '.join(self.match_names)}")
        if self.ppo.minibatch > self.ppo.batch:
            raise ValueError(
                f"ppo.minibatch ({self.ppo.minibatch}) is larger than ppo.batch ({self.ppo.batch})"
            )
        if self.network.memory and self.ppo.keep < 1:
            raise ValueError("a network with memory learns from whole sequences: set ppo.keep = 1")
        if self.algo == "sb3" and (self.network.memory or self.network.critic_sees_secrets):
            raise ValueError('network.memory and critic_sees_secrets work only with algo="ppo"')
        return self

    @property
    def option_sets(self) -> list[dict[str, Any]]:
        """The game's options in each match."""
        return [self.options | match.options for match in self.matches]

    @property
    def match_names(self) -> list[str]:
        return [match.name or f"match_{index}" for index, match in enumerate(self.matches)]

    def at(self, schedule: tuple[float, ...], steps: int) -> float:
        """A schedule's value after `steps`. It runs from the end of imitation to the run's end."""
        start = self.imitation.steps if self.algo == "ppo" else 0
        return value_at(schedule, (steps - start) / max(self.steps - start, 1))


def is_config_file(target: StrPath) -> bool:
    return isinstance(target, os.PathLike) or str(target).lower().endswith(".toml")


def read_settings(target: StrPath) -> dict[str, Any]:
    """The settings in a TOML file, or for a game's name its shipped ones, if it has any."""
    if is_config_file(target):
        path = Path(target)
    else:
        name = find_game(str(target)).versioned_name.removesuffix("_v0")
        if not (path := shipped("configs") / f"{name}.toml").is_file():
            return {"game": target}
    settings: dict[str, Any] = respell_keys(read_toml(path), path)
    return settings


def make_config(settings: Mapping[str, Any], overrides: Mapping[str, Any]) -> Config:
    """Lay `overrides` over `settings`, table by table. None leaves a setting as it is."""
    config = validate(Config, merged(settings, overrides), "the training config")
    if "matches" in overrides or not (chosen := overrides.get("options")):
        return config
    # The caller's game options hold in every match, also in those that set their own.
    matches = [m.model_copy(update={"options": m.options | dict(chosen)}) for m in config.matches]
    return config.model_copy(update={"matches": tuple(matches)})


def best_response(config: Config, bot: StrPath, agents: Sequence[str]) -> Config:
    """`config` with one match: the learner as `agents`, and a frozen bot in all other seats."""
    if config.algo != "ppo":
        raise ValueError('exploiting a bot works only with algo="ppo"')
    seats = configure(config.game, config.options)[0].agents
    own = [agents] if isinstance(agents, str) else agents or seats[:1]
    players = assign(seats, dict.fromkeys(own, LEARNER), os.fspath(bot))
    if set(players) == {LEARNER}:
        raise ValueError(f"the learner would play every seat, which leaves none for {bot}")
    match = Match(name="exploit", bots=dict(zip(seats, players, strict=True)))
    return config.model_copy(update={"matches": (match,)})
