"""One run, as its algorithm sees it."""

import copy
import os
import time
from pathlib import Path
from typing import Any

import numpy as np

from dreadzoo.bots.base import Bot
from dreadzoo.bots.lineup import assign
from dreadzoo.bots.loading import load_bot
from dreadzoo.engine.content.validation import SEED_LIMIT, whole_number
from dreadzoo.engine.runtime.variant import configure
from dreadzoo.evaluation.matches import Player, evaluate
from dreadzoo_training.benchmark.records import Point, Record, write_record
from dreadzoo_training.benchmark.suite import Task

_RATES = ("wins", "draws", "losses", "truncations")


def learner_agents(task: Task, options: dict[str, Any]) -> tuple[str, ...]:
    """The agents that the algorithm plays in a game with these options."""
    agents = configure(task.game, options)[0].agents
    chosen = assign(agents, dict.fromkeys(task.agents, True), not task.agents)
    return tuple(agent for agent, own in zip(agents, chosen, strict=True) if own)


class Job:
    """What an algorithm is to learn. The algorithm is a function from this to a bot."""

    def __init__(self, record: Record, folder: Path) -> None:
        spec = record.spec
        self.game: str = spec.task.game
        self.options: dict[str, Any] = copy.deepcopy(spec.task.options)
        self.agents: tuple[str, ...] = learner_agents(spec.task, self.options)
        self.opponents: str = spec.task.opponents
        self.steps: int = spec.steps
        self.seed: int = spec.seed
        self.settings: dict[str, Any] = copy.deepcopy(spec.algorithm.settings)
        self.folder: Path = folder / "work"

        self._spec, self._home, self._curve = spec, folder, list(record.curve)
        self._reported = 0
        self._clock = time.process_time()
        """The CPU time at which training last went on: at the start, or after a scoring."""

    def report(self, steps: int, bot: Player) -> None:
        """Show the bot after so many steps. It is scored if a point of the curve is due."""
        self._reported = steps = whole_number(steps, "the steps reported", 0)
        # Later points come from an interrupted attempt, whose work is now being done again.
        self._curve = [point for point in self._curve if point.steps < steps]
        mark = steps * self._spec.points // self._spec.steps
        if (self._curve[-1].mark if self._curve else 0) < mark < self._spec.points:
            self._add_point(mark, steps, bot)
            write_record(self._home, Record(spec=self._spec, curve=tuple(self._curve)))

    def _finish(self, bot: Player) -> Record:
        spec, trained = self._spec, self._spec.algorithm.train is not None
        self._add_point(spec.points, max(self._reported, spec.steps) if trained else 0, bot)
        seen = self._score(bot, spec.task.options)["wins"] if spec.task.test_options else None
        return Record(spec=spec, curve=tuple(self._curve), finished=True, wins_as_trained=seen)

    def _add_point(self, mark: int, steps: int, bot: Player) -> None:
        earlier = self._curve[-1].cpu_seconds if self._curve else 0.0
        seconds = round(earlier + time.process_time() - self._clock, 3)
        rates = self._score(bot, self._spec.task.options | self._spec.task.test_options)
        self._curve.append(Point(mark=mark, steps=steps, cpu_seconds=seconds, **rates))
        self._clock = time.process_time()

    def _score(self, bot: Player, options: dict[str, Any]) -> dict[str, float]:
        spec, task = self._spec, self._spec.task
        # Derived, so that an algorithm which deals from its own seed never meets these games.
        deals, draws = np.random.default_rng([spec.seed, 2]).integers(SEED_LIMIT, size=2).tolist()
        if isinstance(bot, str | os.PathLike):
            bot = load_bot(task.game, bot, draws)
        elif not isinstance(bot, Bot):
            raise ValueError(
                f"an algorithm must give an object with act(view) or a bot's path, not {bot!r}"
            )
        own = learner_agents(task, options)
        lineup = dict.fromkeys(own, bot)
        result = evaluate(
            task.game, lineup, opponents=task.opponents, games=spec.games, seed=deals, **options
        )
        scores = [result.score(agent) for agent in own]
        return {
            name: float(np.mean([getattr(score, name).rate for score in scores])) for name in _RATES
        }
