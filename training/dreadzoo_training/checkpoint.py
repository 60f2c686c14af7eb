"""The stored form of a run: one file, so that a crash can never leave half a checkpoint."""

import hashlib
import json
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from dreadzoo.bots.bot_file import write_bot
from dreadzoo.bots.loading import BOT_FILE
from dreadzoo.bots.tensor_file import Tensors, read_tensors, write_tensors
from dreadzoo.engine.content.files import write_atomically
from dreadzoo.engine.content.validation import Model, validate
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.registry import find_game
from dreadzoo_training.config import Config
from dreadzoo_training.learner import Learner

RUN_FILE = "run.safetensors"


class Counters(Model):
    steps: int = Field(default=0, ge=0)
    seconds: float = Field(default=0.0, ge=0)
    cpu_seconds: float = Field(default=0.0, ge=0)


class RunHeader(Model):
    format: Literal["dreadzoo-run"]
    format_version: Literal[1]
    game: str
    revision: int
    spaces: str
    """A digest of the names of the observed values and the actions."""
    config: dict[str, Any]
    counters: Counters


def _spaces(game: Game) -> str:
    names = json.dumps([game.observation_names, game.action_names])
    return hashlib.sha256(names.encode()).hexdigest()[:16]


def write_checkpoint(folder: Path, config: Config, counters: Counters, learner: Learner) -> None:
    """Store the run, then its bot and a readable copy of its config."""
    game, settings = find_game(config.game), config.model_dump(mode="json")
    policy = learner.policy()  # Refuses weights that are not finite, before any file is replaced.
    header = RunHeader(
        format="dreadzoo-run",
        format_version=1,
        game=game.versioned_name,
        revision=game.revision,
        spaces=_spaces(game),
        config=settings,
        counters=counters,
    )
    write_tensors(folder / RUN_FILE, header.model_dump(mode="json"), learner.state())
    write_bot(
        folder / BOT_FILE,
        game,
        policy,
        options=config.option_sets,
        temperature=config.temperature,
        training={"config": settings, **counters.model_dump()},
    )
    write_atomically(folder / "config.json", json.dumps(settings, indent=1).encode())


def read_checkpoint(folder: Path, game: Game) -> tuple[RunHeader, Tensors]:
    try:
        data, tensors = read_tensors(folder / RUN_FILE, "run", 1)
        header = validate(RunHeader, data, "its metadata")
        if header.game != game.versioned_name:
            raise ValueError(f"it is a run of {header.game}, not of {game.versioned_name}")
        if header.spaces != _spaces(game):
            raise ValueError("it was trained on other observations or actions than the game has")
    except ValueError as error:
        raise ValueError(f"cannot load the run {folder / RUN_FILE}: {error}") from None
    return header, tensors
