"""A run's budget of steps, its CPU time, and environments that draw on it."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dreadzoo import BatchEnv, BatchStep
from dreadzoo.adapters.gym import GymGame
from dreadzoo.adapters.vector import VectorGame
from dreadzoo.engine.runtime.batches import Rows
from dreadzoo_training.sb3.vector import MaskedVecEnv


class BudgetSpentError(RuntimeError):
    """An environment of a job was stepped after the job's last step."""


def _cpu_time() -> float:
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


class Budget:
    """One for all of a job's environments and their copies. Its clock starts when it is made.

    The steps counted and the CPU seconds are kept in a mapped file, which outlasts a killed
    process, and a budget goes on from what that file holds.
    """

    def __init__(self, steps: int, file: Path) -> None:
        self._spent = np.memmap(file, "<f8", "r+" if file.exists() else "w+", shape=2)
        self.steps, self._process = steps, os.getpid()
        self.used = self.counted = int(self._spent[0])
        self._origin = _cpu_time() - float(self._spent[1])

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def check(self) -> None:
        """Before a step. The last may pass the budget, by less than one step for each game."""
        if os.getpid() != self._process:
            raise RuntimeError(
                "a job's environments count their steps, so they stay in its process; "
                "job.batch_env and job.vec_env run many games there"
            )
        if self.used >= self.steps:
            raise BudgetSpentError(
                f"the budget of {self.steps:,} steps is spent; stop when job.steps_used reaches "
                "job.steps, or show the bot to job.report as it learns"
            )

    def spend(self, steps: int) -> None:
        self.used, self.counted = self.used + steps, self.counted + steps
        self._store()

    def state(self, steps: int) -> None:
        """Take the algorithm's word for it that it has used so many steps."""
        self.used = max(self.used, steps)
        self._store()

    def _store(self) -> None:
        self._spent[0], self._spent[1] = self.counted, _cpu_time() - self._origin

    @contextmanager
    def paused(self) -> Iterator[float]:
        """Stop the clock, and give the CPU seconds so far."""
        seconds = _cpu_time() - self._origin
        yield seconds
        self._origin = _cpu_time() - seconds


class CountedBatch(BatchEnv):
    budget: Budget

    def step(self, actions: ArrayLike, rows: Rows = None, *, observe: bool = True) -> BatchStep:
        self.budget.check()
        step = super().step(actions, rows, observe=observe)
        self.budget.spend(len(step.seat))
        return step

    def configure(self, *, opponents: Any = None, **options: Any) -> None:
        if options:
            raise ValueError(f"{min(options)} cannot be changed: the task sets the game's options")
        super().configure(opponents=opponents)


class CountedGym(GymGame):
    budget: Budget
    first_seed: int | None
    """For the first reset, unless that is given one."""

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> Any:
        seed, self.first_seed = self.first_seed if seed is None else seed, None
        return super().reset(seed=seed, options=options)

    def step(self, action: Any) -> Any:
        self.budget.check()
        step = super().step(action)
        self.budget.spend(1)
        return step


class CountedVector(VectorGame):
    budget: Budget
    first_seed: int | None

    def reset(self, *, seed: Any = None, options: dict[str, Any] | None = None) -> Any:
        seed, self.first_seed = self.first_seed if seed is None else seed, None
        return super().reset(seed=seed, options=options)

    def step(self, actions: ArrayLike) -> Any:
        self.budget.check()
        playing = int(np.count_nonzero(~self._resting))
        step = super().step(actions)
        self.budget.spend(playing)
        return step


class CountedVecEnv(MaskedVecEnv):
    budget: Budget

    def step_async(self, actions: NDArray[Any]) -> None:
        self.budget.check()
        super().step_async(actions)

    def step_wait(self) -> Any:
        step = super().step_wait()
        self.budget.spend(self.num_envs)
        return step
