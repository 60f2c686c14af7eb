"""Many games as one learning seat meets them: the core of the vector environments."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dreadzoo.adapters.batch import BatchEnv
from dreadzoo.adapters.illegal import OnIllegal
from dreadzoo.adapters.seating import Agents
from dreadzoo.bots.lineup import Opponents
from dreadzoo.engine.core.actions import WAIT
from dreadzoo.engine.runtime.copies import OwnsArrays
from dreadzoo.engine.runtime.rows import Floats, Numbers

RESULT = np.dtype([("seat", "i1"), ("outcome", "i1"), ("decisions", "i8"), ("return", "f8")])
"""How a game that has just ended went for the learner. The return is unshaped."""

_NOT_TAKEN = "seed", "agents", "solo", "rotate", "sparse", "reuse"


class LearnerBatch(OwnsArrays):
    """Between calls every game waits for the learner. A finished game restarts at once.

    The arrays have a row for each game, and are new each time.
    """

    def __init__(
        self,
        game: str,
        num_envs: int,
        *,
        agent: Agents = None,
        opponents: Opponents = "scripted",
        on_illegal: OnIllegal = "forfeit",
        **options: Any,
    ) -> None:
        if "seed" in options:
            raise ValueError("a vector environment takes its seed when it is reset, not as seed=")
        if others := options.keys() & _NOT_TAKEN:
            raise ValueError(f"{min(others)}= belongs to batch_env, not to a vector environment")
        self.batch = BatchEnv(
            game,
            num_envs,
            agents=agent,
            opponents=opponents,
            solo=True,
            on_illegal=on_illegal,
            **options,
        )
        self.variant, self.num_envs = self.batch.variant, self.batch.num_envs
        self.shows_milestones = bool(options.get("milestones"))
        self._all = np.arange(self.num_envs)

    def _clear(self) -> None:
        self.rewards = np.zeros(self.num_envs, np.float32)
        self.terminated, self.truncated, self.illegal = np.zeros((3, self.num_envs), np.bool_)
        self.results = np.zeros(self.num_envs, RESULT)
        self.final_observations: dict[int, Floats] = {}
        self.final_masks: dict[int, NDArray[np.int8]] = {}
        """By row, the learner's last sight of each game that has just ended."""

    @property
    def action_mask(self) -> NDArray[np.int8]:
        return self.batch.views().action_mask

    def reset(self, seed: ArrayLike | None) -> None:
        step = self.batch.reset(seed)
        assert isinstance(step.observation, np.ndarray)
        self.observation, self._seats, self._last_seats = step.observation, step.seat, step.seat
        self._clear()

    def step(self, actions: ArrayLike, rows: Numbers | None = None) -> None:
        """Play an action in each game, or only in `rows`, and let the opponents answer."""
        batch, given = self.batch, np.asarray(actions)
        if rows is None or given.shape != self._all.shape:
            rows = self._all
        step = batch.step(given if rows is self._all else given[rows], rows, observe=False)
        self._clear()
        self._last_seats, self._seats = self._seats, self._seats.copy()
        self._seats[rows], self.rewards[rows] = step.seat, step.reward
        self.terminated[rows], self.truncated[rows] = step.terminated, step.truncated
        self.illegal[rows], self.observation = step.illegal_action, batch.views().observation
        if len(ended := rows[step.terminated | step.truncated]):
            self._finish(ended)

    def _finish(self, rows: Numbers) -> None:
        batch, seats, results = self.batch, self._last_seats[rows], self.results
        own = np.arange(len(rows)), seats
        results["seat"][rows], results["decisions"][rows] = seats, batch.final_lengths(rows)
        results["outcome"][rows] = batch.final_outcomes(rows)[own]
        results["return"][rows] = batch.final_returns(rows)[own]
        views = batch.final_positions(rows).views(seats=seats)
        masks = views.action_mask
        masks[self.terminated[rows]] = np.arange(masks.shape[1]) == WAIT
        self.final_observations.update(zip(rows.tolist(), views.observation, strict=True))
        self.final_masks.update(zip(rows.tolist(), masks, strict=True))

    def milestones(self, final: bool) -> NDArray[np.int8]:
        """The learner's. With `final`, games that have just ended stand for their rows."""
        found = self.batch.milestones()[self._all, self._seats]
        if final and len(rows := np.flatnonzero(self.terminated | self.truncated)):
            own = np.arange(len(rows)), self._last_seats[rows]
            found[rows] = self.batch.final_milestones(rows)[own]
        return found.astype(np.int8)
