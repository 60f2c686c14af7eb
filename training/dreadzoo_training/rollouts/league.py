"""The learner's opponents: fixed bots, and earlier copies of itself drawn by how hard they are."""

from collections import deque
from dataclasses import dataclass, field
from functools import partial
from itertools import count, takewhile

import numpy as np
from numpy.typing import NDArray

from dreadzoo import Bot, TrainedBot, View, ViewBatch
from dreadzoo.bots.base import BatchBot, act_many
from dreadzoo.bots.mlp import Floats, Mlp
from dreadzoo.bots.tensor_file import Tensors
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.runtime.rows import Numbers

_RECENT_GAMES = 500
"""A copy is judged by about so many of the latest games against it."""
_LEAST_WEIGHT = 0.02
"""So that a copy that is always beaten is still met, and cannot be forgotten."""


class Opponent:
    """A bot in one match, which counts its moves."""

    def __init__(self, bot: Bot) -> None:
        self._bot, self.moves = bot, 0
        self._choose = bot.choose if isinstance(bot, BatchBot) else partial(act_many, bot)

    def act(self, view: View) -> int:
        return self._bot.act(view)

    def act_many(self, views: ViewBatch) -> Numbers:
        self.moves += len(views)
        return self._choose(views)


@dataclass(eq=False)
class Snapshot:
    policy: Mlp
    records: dict[str, Floats] = field(default_factory=dict)
    """By match: the learner's recent points against it, and the number of those games."""

    def add_results(self, match: str, points: NDArray[np.float64]) -> None:
        """A win is 1 point, a loss 0, and any other ending a half."""
        record = self.records.setdefault(match, np.zeros(2, np.float32))
        record += points.sum(), len(points)
        record *= _RECENT_GAMES / max(record[1], _RECENT_GAMES)

    def weight(self, match: str) -> float:
        """Prioritised fictitious self-play: the square of the points that the learner drops."""
        points, games = self.records.get(match, (0.0, 0.0))
        return max(float(1 - (points + 1) / (games + 2)) ** 2, _LEAST_WEIGHT)


class PastOpponent(Opponent):
    """A snapshot in one match, which knows the games that it has moved in."""

    def __init__(self, snapshot: Snapshot, bot: Bot, rows: int) -> None:
        super().__init__(bot)
        self.snapshot = snapshot
        self._latest, self._earlier = np.full((2, rows), -1)
        """Two for each row, since a step that ends one game also begins the next."""

    def act_many(self, views: ViewBatch) -> Numbers:
        rows, ids = views.rows, views.game_id
        new = rows[self._latest[rows] != ids]
        self._earlier[new], self._latest[rows] = self._latest[new], ids
        return super().act_many(views)

    def took_part(self, rows: Numbers, ids: Numbers) -> NDArray[np.bool_]:
        found: NDArray[np.bool_] = (self._latest[rows] == ids) | (self._earlier[rows] == ids)
        return found


class League:
    """The latest few copies of the learner."""

    def __init__(self, game: Game, observation: tuple[str, ...], capacity: int) -> None:
        self._game, self._observation = game, observation
        self.snapshots: deque[Snapshot] = deque(maxlen=capacity)

    def add(self, policy: Mlp) -> None:
        self.snapshots.append(Snapshot(policy))

    def opponent(self, snapshot: Snapshot, rows: int, seed: int) -> PastOpponent:
        bot = TrainedBot(self._game, snapshot.policy, seed, observation=self._observation)
        return PastOpponent(snapshot, bot, rows)

    def probabilities(self, match: str) -> NDArray[np.float64]:
        weights = np.array([snapshot.weight(match) for snapshot in self.snapshots])
        found: NDArray[np.float64] = weights / weights.sum()
        return found

    def state(self) -> Tensors:
        tensors: Tensors = {}
        for index, snapshot in enumerate(self.snapshots):
            tensors |= snapshot.policy.tensors(f"past.{index}")
            tensors |= {f"league.{index}.{k}": v.copy() for k, v in snapshot.records.items()}
        return tensors

    def restore(self, tensors: Tensors, like: Mlp) -> None:
        self.snapshots.clear()
        for index in takewhile(lambda index: f"past.{index}.0.weight" in tensors, count()):
            prefix = f"league.{index}."
            records = {
                name.removeprefix(prefix): np.array(array, np.float32).reshape(2)
                for name, array in tensors.items()
                if name.startswith(prefix)
            }
            self.snapshots.append(Snapshot(like.with_tensors(tensors, f"past.{index}"), records))
