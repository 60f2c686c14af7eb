"""One run, as its algorithm sees it."""

import copy
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from dreadzoo import BatchEnv
from dreadzoo.adapters.gym import GymGame
from dreadzoo.adapters.vector import VectorGame
from dreadzoo.bots.lineup import role_of
from dreadzoo.engine.content.validation import whole_number
from dreadzoo.evaluation.matches import Player
from dreadzoo_training.benchmark.budget import (
    Budget,
    CountedBatch,
    CountedGym,
    CountedVecEnv,
    CountedVector,
)
from dreadzoo_training.benchmark.suite import Spec
from dreadzoo_training.sb3.vector import MaskedVecEnv

_FREE = (
    *("opponents", "milestone_reward", "milestones", "on_illegal", "record", "record_games"),
    *("seed", "threads", "sparse", "reuse", "solo", "autoreset_mode", "max_episode_steps"),
)
"""The environments' keywords that leave the task as it is."""


class Job:
    """What an algorithm is to learn. The algorithm is a function from this to a bot."""

    def __init__(
        self, spec: Spec, folder: Path, budget: Budget, on_report: Callable[[Player], None]
    ) -> None:
        self.game: str = spec.task.game
        self.options: dict[str, Any] = copy.deepcopy(spec.task.options)
        self.agents: tuple[str, ...] = spec.task.learners()
        self.opponents: str = spec.task.opponents
        self.steps: int = spec.steps
        self.seed: int = spec.seed
        self.settings: dict[str, Any] = copy.deepcopy(spec.algorithm.settings)
        self.folder: Path = folder

        self._spec, self._budget, self._on_report = spec, budget, on_report
        self._seeds = np.random.default_rng([spec.seed, 3])

    @property
    def steps_used(self) -> int:
        """Those taken in this job's environments in all attempts, or those reported if more."""
        return self._budget.used

    def report(self, steps: int, bot: Player) -> None:
        """Show the bot after so many steps. It is scored if a point of the curve is due."""
        self._budget.state(whole_number(steps, "the steps reported", 0))
        self._on_report(bot)

    def batch_env(self, num_envs: int = 256, **keywords: Any) -> BatchEnv:
        """The task's `dreadzoo.batch_env`, in which the algorithm plays all its seats."""
        keywords = self._keywords({"seed": self._next_seed()} | keywords)
        seats = self._one_seat() if keywords.get("solo") else self._spec.task.learners()
        env = CountedBatch(self.game, num_envs, agents=seats, rotate=True, **keywords)
        env.budget = self._budget
        return env

    def gym_env(self, **keywords: Any) -> GymGame:
        """The task's `dreadzoo.gym_env`. Like the next two, it gives the algorithm one of its
        seats in each game, and `opponents` the others."""
        env = CountedGym(self.game, agent=self._one_seat(), **self._keywords(keywords))
        env.budget, env.first_seed = self._budget, self._next_seed()
        return env

    def vector_env(self, num_envs: int = 256, **keywords: Any) -> VectorGame:
        env = CountedVector(self.game, num_envs, agent=self._one_seat(), **self._keywords(keywords))
        env.budget, env.first_seed = self._budget, self._next_seed()
        return env

    def vec_env(self, num_envs: int = 256, **keywords: Any) -> MaskedVecEnv:
        """For Stable-Baselines3."""
        keywords = self._keywords({"seed": self._next_seed()} | keywords)
        env = CountedVecEnv(self.game, num_envs, agent=self._one_seat(), **keywords)
        env.budget = self._budget
        return env

    def _one_seat(self) -> list[str]:
        """Seats rotate within a role in scoring, so any of the role's is drawn."""
        return list(dict.fromkeys(map(role_of, self._spec.task.learners())))

    def _next_seed(self) -> int:
        return int(self._seeds.integers(2**32))

    def _keywords(self, given: dict[str, Any]) -> dict[str, Any]:
        spec = self._spec
        allowed = _FREE if spec.facts_only else (*_FREE, "shaping", "observation")
        if refused := given.keys() - allowed:
            raise ValueError(
                f"this job's environments do not take {min(refused)}=; they take: "
                f"{', '.join(allowed)}"
            )
        return spec.task.options | {"opponents": spec.task.opponents, "skip_forced": True} | given
