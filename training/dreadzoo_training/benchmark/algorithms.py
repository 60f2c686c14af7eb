"""Turning an algorithm's entry into a function from a job to a bot."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from dreadzoo.bots.lineup import role_of
from dreadzoo.bots.loading import load_bot
from dreadzoo.engine.content.files import write_atomically
from dreadzoo.engine.runtime.variant import configure
from dreadzoo.evaluation.matches import Player
from dreadzoo_training.algorithms import ALGORITHMS
from dreadzoo_training.benchmark.job import Job
from dreadzoo_training.benchmark.suite import Algorithm
from dreadzoo_training.checkpoint import RUN_FILE
from dreadzoo_training.config import make_config
from dreadzoo_training.run import train
from dreadzoo_training.settings import LEARNER, PAST

_SET_BY_THE_SUITE = ("game", "options", "algo", "steps", "seed", "matches")
_SEATING = ("agent", "opponents")


def resolve(algorithm: Algorithm, job: Job) -> Callable[[Job], Player]:
    """The algorithm's function. Raises ValueError if it is plain that the job could not run."""
    if (bot := algorithm.bot) is not None:
        load_bot(job.game, bot)
        return lambda job: bot
    name = str(algorithm.train)
    if name in ALGORITHMS:
        make_config({"game": job.game}, _settings(name, job))
        return partial(_train, name)
    if ":" not in name:
        raise ValueError(f"train must be {', '.join(ALGORITHMS)} or module:function, not {name!r}")
    function: Callable[[Job], Player] = imported(name)
    if not callable(function):
        raise ValueError(f"{name} is not a function")
    return function


def imported(name: str) -> Any:
    """The module, or the object in a module, that a user named."""
    try:
        return resolve_name(name)
    except (ImportError, AttributeError, SyntaxError, ValueError) as error:
        raise ValueError(f"cannot import {name}: {error}") from None


def _settings(trainer: str, job: Job) -> dict[str, Any]:
    sb3 = job.settings.get("sb3", {})
    if not isinstance(sb3, dict):
        raise ValueError(f"settings.sb3 must be a table, not {sb3!r}")
    taken = [key for key in _SET_BY_THE_SUITE if key in job.settings]
    if taken := taken + [f"sb3.{key}" for key in _SEATING if key in sb3]:
        raise ValueError(f"settings cannot have {', '.join(taken)}: the suite sets that")

    def seating(own: str) -> dict[str, str]:
        agents = configure(job.game, job.options)[0].agents
        return {agent: own if agent in job.agents else job.opponents for agent in agents}

    settings = job.settings | {
        "algo": trainer,
        "options": job.options,
        "steps": job.steps,
        "seed": job.seed,
    }
    if trainer != "sb3":
        return settings | {"matches": [{"name": "task", "bots": seating(LEARNER)}]}
    # MaskablePPO takes one seat a game: alone, any seat of its role; else beside earlier selves.
    if len(job.agents) == 1:
        return settings | {"sb3": sb3 | {"agent": role_of(*job.agents), "opponents": job.opponents}}
    return settings | {"sb3": sb3 | {"agent": list(job.agents), "opponents": seating(PAST)}}


def _train(trainer: str, job: Job) -> Path:
    # A game's bare name would bring in its shipped config, which differs from game to game.
    config = job.folder / "game.toml"
    write_atomically(config, f"game = {json.dumps(job.game)}\n".encode())
    return train(
        config,
        out=job.folder,
        resume=(job.folder / RUN_FILE).exists(),
        quiet=True,
        on_update=job.report,
        **_settings(trainer, job),
    )
