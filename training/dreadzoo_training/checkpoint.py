"""The stored form of a run: one file, so that a crash can never leave half a checkpoint."""

import hashlib
import json
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field

from dreadzoo.bots.bot_file import write_bot
from dreadzoo.bots.loading import BOT_FILE
from dreadzoo.bots.mlp import Mlp
from dreadzoo.bots.tensor_file import Tensors, read_tensors, write_tensors
from dreadzoo.engine.content.validation import Model, validate
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.registry import find_game, is_named
from dreadzoo.engine.core.selections import select
from dreadzoo_training.algorithms import find_algorithm
from dreadzoo_training.algorithms.base import Spaces
from dreadzoo_training.config import used_part, with_bots_of_format_1

RUN_FILE = "run.safetensors"


@cache
def _release() -> str:
    return version("dreadzoo")


class Counters(Model):
    steps: int = Field(default=0, ge=0)
    seconds: float = Field(default=0.0, ge=0)
    cpu_seconds: float = Field(default=0.0, ge=0)


class Stage(Model):
    """A stretch of a run under one config, release and set of dependencies."""

    first_step: int = Field(ge=0)
    config: dict[str, Any]
    depends_on: dict[str, str]
    revision: int
    dreadzoo: str

    @property
    def option_sets(self) -> list[dict[str, Any]]:
        shared, matches = self.config.get("options", {}), self.config.get("matches", [{}])
        return [shared | match.get("options", {}) for match in matches]


class RunHeader(Model):
    format: Literal["dreadzoo-run"] = "dreadzoo-run"
    format_version: Literal[2] = 2
    game: str
    revision: int
    spaces: Spaces
    config: dict[str, Any]
    config_file: dict[str, Any] | None = None
    """What the config file held when it was last read, so that edits can be told from flags."""
    depends_on: dict[str, str] = Field(default_factory=dict)
    stages: tuple[Stage, ...] = ()
    """Those in which steps were really played."""
    counters: Counters = Counters()

    def after(self, counters: Counters) -> Self:
        """The header once training under its config has reached these counters."""
        stage = Stage(
            first_step=self.counters.steps,
            config=self.config,
            depends_on=self.depends_on,
            revision=self.revision,
            dreadzoo=_release(),
        )
        last = self.stages[-1] if self.stages else None
        goes_on = last and last.model_copy(update={"first_step": stage.first_step}) == stage
        stages = self.stages if goes_on else (*self.stages, stage)
        return self.model_copy(update={"stages": stages, "counters": counters})


def write_checkpoint(
    folder: Path, header: RunHeader, tensors: Tensors, policy: Mlp, shaping: float
) -> None:
    """Store the run, then its bot, which tells only of the stages that it was trained in."""
    write_tensors(folder / RUN_FILE, header.model_dump(mode="json"), tensors)
    options = {json.dumps(each): each for stage in header.stages for each in stage.option_sets}
    stages = [stage.model_dump(mode="json") for stage in header.stages]
    config = header.stages[-1].config if stages else header.config
    write_bot(
        folder / BOT_FILE,
        find_game(header.game),
        policy,
        options=list(options.values()),
        observation=header.spaces.observation_names,
        temperature=header.config["temperature"],
        shaping=shaping,
        training={"config": config, **header.counters.model_dump(), "stages": stages},
    )


def read_checkpoint(folder: Path, game: Game) -> tuple[RunHeader, Tensors]:
    try:
        data, tensors = read_tensors(folder / RUN_FILE, "run", 2)
        if not is_named(game, name := data.get("game", "")):
            raise ValueError(f"it is a run of {name!s:.80}, not of {game.versioned_name}")
        if data["format_version"] == 1:
            return _from_version_1(validate(_FirstHeader, data, "its metadata"), game), tensors
        header = validate(RunHeader, data, "its metadata")
        select(game, header.spaces.observation_names)
        if header.spaces.action_names != game.action_names:
            raise ValueError("it was trained on other actions than the game has")
    except ValueError as error:
        raise ValueError(f"cannot load the run {folder / RUN_FILE}: {error}") from None
    return header, tensors


class _FirstHeader(Model):
    format: str
    format_version: int
    game: str
    revision: int
    spaces: str
    """A digest of the names of the observed values and the actions."""
    config: dict[str, Any]
    counters: Counters


def _from_version_1(first: _FirstHeader, game: Game) -> RunHeader:
    """Such a run observed `v0`, and its config also holds the settings that it never used."""
    names = select(game, "v0").names
    spaces = json.dumps([names, game.action_names])
    if hashlib.sha256(spaces.encode()).hexdigest()[:16] != first.spaces:
        raise ValueError("it was trained on other observations or actions than the game has")
    config_type = find_algorithm(first.config.get("algo", "ppo")).config_type
    used = used_part(with_bots_of_format_1(first.config), config_type)
    used |= {"format": 2, "observation": "v0"}
    config = validate(config_type, used, "its config").model_dump(mode="json")
    stage = Stage(
        first_step=0, config=config, depends_on={}, revision=first.revision, dreadzoo="0.1.0"
    )
    return RunHeader(
        game=first.game,
        revision=first.revision,
        spaces=Spaces(observation_names=names, action_names=game.action_names),
        config=config,
        stages=(stage,) if first.counters.steps else (),
        counters=first.counters,
    )
