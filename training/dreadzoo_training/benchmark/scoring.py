"""Scoring a run's bot while it learns and at its end."""

import os
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

from dreadzoo import Score, TrainedBot, evaluate, load_bot
from dreadzoo.bots.base import is_bot
from dreadzoo.engine.content.validation import SEED_LIMIT
from dreadzoo.engine.runtime.variant import configure
from dreadzoo.evaluation.matches import Player
from dreadzoo_training.algorithms import ALGORITHMS
from dreadzoo_training.benchmark.budget import Budget
from dreadzoo_training.benchmark.records import Point, Record, write_record
from dreadzoo_training.benchmark.suite import Task

_RATES = ("wins", "draws", "losses", "truncations")


def scoring_seeds(seed: int) -> list[int]:
    """Of the deals and of the bot's draws. Training is given neither."""
    seeds: list[int] = np.random.default_rng([seed, 2]).integers(SEED_LIMIT, size=2).tolist()
    return seeds


class Scorer:
    """Keeps a run's record up to date."""

    def __init__(self, record: Record, folder: Path, budget: Budget) -> None:
        self._record, self._spec, self._folder, self._budget = record, record.spec, folder, budget
        self._curve = list(record.curve)
        self.last_bot: Player | None = None

    def report(self, bot: Player) -> None:
        spec, steps, self.last_bot = self._spec, self._budget.used, bot
        # Later points come from an interrupted attempt, whose work is now being done again.
        self._curve = [point for point in self._curve if point.steps <= steps]
        mark = steps * spec.points // spec.steps
        if (self._curve[-1].mark if self._curve else 0) < mark < spec.points:
            self._add_point(mark, steps, bot)
            write_record(self._folder, self._record_with())

    def finish(self, bot: Player) -> Record:
        spec, budget = self._spec, self._budget
        exact = spec.algorithm.train is None or budget.counted == budget.used > 0
        # A run that was stopped after its last update reports no step when it goes on.
        steps = budget.used if exact else max(budget.used, spec.steps)
        self._curve = [point for point in self._curve if point.steps <= steps]
        rates = defaultdict(list)
        for score in self._add_point(spec.points, steps, bot):
            for name, reached in score.milestones.items():
                rates[name].append(reached.rate)
        seen = self._score(bot, spec.task.as_trained()) if spec.task.holds_out else []
        return self._record_with(
            finished=True,
            steps_counted=exact or spec.algorithm.train in ALGORITHMS,
            milestones={name: round(fmean(each), 6) for name, each in rates.items()},
            wins_as_trained=fmean(score.wins.rate for score in seen) if seen else None,
            milestone_score_as_trained=_milestone_score(seen),
        )

    def _record_with(self, **changes: Any) -> Record:
        return self._record.model_copy(update={"curve": tuple(self._curve), **changes})

    def _add_point(self, mark: int, steps: int, bot: Player) -> list[Score]:
        with self._budget.paused() as spent:
            scores = self._score(bot, self._spec.task.as_scored())
        seconds = round(spent, 3)
        rates = {name: fmean(getattr(score, name).rate for score in scores) for name in _RATES}
        breadth = _milestone_score(scores)
        self._curve.append(
            Point(mark=mark, steps=steps, cpu_seconds=seconds, milestone_score=breadth, **rates)
        )
        return scores

    def _score(self, bot: Player, task: Task) -> list[Score]:
        """That of each of the algorithm's seats."""
        deals, draws = scoring_seeds(self._spec.seed)
        if isinstance(bot, str | os.PathLike):
            bot = load_bot(task.game, bot, draws)
        elif not is_bot(bot):
            raise ValueError(
                f"an algorithm must give an object with act(view) or a bot's path, not {bot!r:.80}"
            )
        if self._spec.facts_only and self._spec.algorithm.train and isinstance(bot, TrainedBot):
            _check_observation(bot, task)
        own = task.learners()
        settings: dict[str, Any] = task.options | {
            "opponents": task.opponents,
            "games": self._spec.games,
        }
        result = evaluate(task.game, dict.fromkeys(own, bot), seed=deals, **settings)
        return [result.score(agent) for agent in own]


def _milestone_score(scores: list[Score]) -> float | None:
    found = [score.milestone_score for score in scores if score.milestone_score is not None]
    return round(fmean(found), 6) if found else None


def _check_observation(bot: TrainedBot, task: Task) -> None:
    given = configure(task.game, task.options)[0].selection.names
    if others := set(bot.observation_names).difference(given):
        raise ValueError(
            f"the bot reads {len(others):,} values that the task does not observe, such as "
            f"{min(others)}, and the suite is facts_only"
        )
