"""The Gymnasium vector view: `gym_env` for many games at once."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from dreadzoo.adapters.learner_batch import LearnerBatch
from dreadzoo.adapters.spaces import Described, action_space, vector_space
from dreadzoo.bots.lineup import Opponents
from dreadzoo.engine.content.validation import index_of, whole_number
from dreadzoo.engine.core.state import Outcome
from dreadzoo.engine.runtime.copies import OwnsArrays

Info = dict[str, Any]
_MODES = (AutoresetMode.NEXT_STEP.value, AutoresetMode.SAME_STEP.value)


class VectorGame(Described, OwnsArrays, VectorEnv[NDArray[np.float32], Any, NDArray[Any]]):
    """A `gymnasium.vector.VectorEnv` with the keywords of `gym_env`, `threads` and
    `max_episode_steps`."""

    def __init__(
        self,
        game: str,
        num_envs: int = 256,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: None = None,
        **options: Any,
    ) -> None:
        mode = autoreset_mode.value if isinstance(autoreset_mode, AutoresetMode) else autoreset_mode
        index_of(mode, _MODES, "autoreset_mode")
        if render_mode is not None:
            raise ValueError("a vector environment does not render; use gym_env to watch a game")
        self._games = LearnerBatch(game, num_envs, **options)
        self._opponents: Opponents = options.get("opponents", "scripted")
        self.variant, self.num_envs = self._games.variant, self._games.num_envs
        self.metadata = {"autoreset_mode": AutoresetMode(mode), "render_modes": []}
        self.single_observation_space = vector_space(self.variant)
        self.single_action_space = action_space(self.variant)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._resting = np.zeros(self.num_envs, np.bool_)
        """Under NEXT_STEP, the games whose end was shown last and whose next action is void."""

    @property
    def opponents(self) -> Opponents:
        """Setting it changes them from each row's next game on."""
        return self._opponents

    @opponents.setter
    def opponents(self, opponents: Opponents) -> None:
        self._games.batch.configure(opponents=opponents)
        self._opponents = opponents

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], Info]:
        if unsupported := {"position", "reset_mask"}.intersection(options or {}):
            raise ValueError(f"a vector environment cannot reset with {min(unsupported)!r}")
        self._games.reset(seed)
        super().reset(seed=None if seed is None else whole_number(np.ravel(seed)[0], "seed", 0))
        self._resting[:] = False
        return self._games.observation, self._info(final=False)

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.float32], NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        games = self._games
        games.step(actions, np.flatnonzero(~self._resting))
        ended, observation = games.terminated | games.truncated, games.observation
        if self.metadata["autoreset_mode"] == AutoresetMode.NEXT_STEP:
            self._resting = ended
            for row, last in games.final_observations.items():
                observation[row] = last
            info = self._info(final=True) | self._ending_info(ended)
        else:
            info = self._info(final=False)
            if ended.any():
                finals = np.full(self.num_envs, None, object)
                for row, last in games.final_observations.items():
                    finals[row] = last
                last_info = self._info(final=True, rows=ended) | self._ending_info(ended)
                info |= _present(ended, final_obs=finals, final_info=last_info)
        return observation, games.rewards, games.terminated, games.truncated, info

    def _info(self, final: bool, rows: NDArray[np.bool_] | None = None) -> Info:
        """With `final`, the games that have just ended stand for their rows."""
        games = self._games
        info = {"action_mask": self._masks(final), "illegal_action": games.illegal.copy()}
        if games.shows_milestones:
            info["milestones"] = games.milestones(final)
        return _present(np.ones(self.num_envs, np.bool_) if rows is None else rows, **info)

    def _ending_info(self, ended: NDArray[np.bool_]) -> Info:
        outcomes = self._games.results["outcome"].copy()
        if not ended.any():
            return {}
        return _present(ended, outcome=outcomes, is_success=outcomes == Outcome.WIN)

    def _masks(self, final: bool) -> NDArray[np.int8]:
        masks = self._games.action_mask
        for row, last in self._games.final_masks.items() if final else ():
            masks[row] = last
        return masks

    def action_masks(self) -> NDArray[np.int8]:
        """`[num_envs, actions]`: 1 for each legal action."""
        return self._masks(final=bool(self._resting.any()))


def _present(rows: NDArray[np.bool_], **values: Any) -> Info:
    """Gymnasium pairs each key of a vector info with `_key`, the rows that have it."""
    return values | {f"_{key}": rows.copy() for key in values}
