"""Turning an algorithm's entry into a function from a job to a bot."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from dreadzoo.bots.lineup import role_of
from dreadzoo.engine.content.files import write_atomically
from dreadzoo.engine.runtime.variant import configure
from dreadzoo.evaluation.matches import Player
from dreadzoo_training.algorithms import ALGORITHMS
from dreadzoo_training.benchmark.job import Job
from dreadzoo_training.benchmark.suite import Spec
from dreadzoo_training.config import make_config
from dreadzoo_training.run import train
from dreadzoo_training.settings import LEARNER, PAST, NetworkConfig

_SET_BY_THE_SUITE = ("game", "options", "algo", "steps", "seed", "matches")
_SEATING = ("agent", "opponents")


def resolve(spec: Spec) -> Callable[[Job], Player]:
    """The algorithm's function. Raises ValueError if there is none."""
    if (bot := spec.algorithm.bot) is not None:
        return lambda job: bot
    if (name := str(spec.algorithm.train)) in ALGORITHMS:
        return partial(_train, _settings(spec))
    if ":" not in name:
        known = ", ".join(ALGORITHMS)
        raise ValueError(f"train must be {known} or module:function, not {name!r:.80}")
    function: Callable[[Job], Player] = imported(name)
    if not callable(function):
        raise ValueError(f"{name} is not a function")
    return function


def bots_used(spec: Spec) -> list[str]:
    """The fixed bot, or those that a built-in algorithm learns from. It checks the settings."""
    if spec.algorithm.bot is not None:
        return [spec.algorithm.bot]
    if spec.algorithm.train not in ALGORITHMS:
        return []
    config = make_config({"game": spec.task.game}, _settings(spec))
    if spec.facts_only and any(config.shaping):
        raise ValueError("the suite is facts_only, so there is no shaping; use milestone_reward")
    start = config.start_from if isinstance(config, NetworkConfig) else None
    return [*config.bots(0), *([start] if start else [])]


def imported(name: str) -> Any:
    """The module, or the object in a module, that a user named."""
    try:
        return resolve_name(name)
    except (ImportError, AttributeError, SyntaxError, ValueError) as error:
        raise ValueError(f"cannot import {name}: {error}") from None


def _settings(spec: Spec) -> dict[str, Any]:
    task, given = spec.task, spec.algorithm.settings
    sb3 = given.get("sb3", {})
    if not isinstance(sb3, dict):
        raise ValueError(f"settings.sb3 must be a table, not {sb3!r:.80}")
    fixed = (*_SET_BY_THE_SUITE, "observation") if spec.facts_only else _SET_BY_THE_SUITE
    taken = [key for key in fixed if key in given]
    if taken := taken + [f"sb3.{key}" for key in _SEATING if key in sb3]:
        raise ValueError(f"settings cannot have {', '.join(taken)}: the suite sets that")
    agents, learners = configure(task.game, task.options)[0].agents, task.learners()

    def seating(own: str) -> dict[str, str]:
        return {agent: own if agent in learners else task.opponents for agent in agents}

    settings = given | {
        "algo": spec.algorithm.train,
        "options": task.options,
        "steps": spec.steps,
        "seed": spec.seed,
    }
    if spec.algorithm.train != "sb3":
        return settings | {"matches": [{"name": "task", "bots": seating(LEARNER)}]}
    # MaskablePPO takes one seat a game: alone, any seat of its role; else beside earlier selves.
    if len(learners) == 1:
        return settings | {"sb3": sb3 | {"agent": role_of(*learners), "opponents": task.opponents}}
    return settings | {"sb3": sb3 | {"agent": list(learners), "opponents": seating(PAST)}}


def _train(settings: dict[str, Any], job: Job) -> Path:
    # A game's bare name would bring in its shipped config, which differs from game to game.
    config = job.folder / "game.toml"
    write_atomically(config, f"game = {json.dumps(job.game)}\n".encode())
    return train(config, out=job.folder, resume=True, quiet=True, on_update=job.report, **settings)
