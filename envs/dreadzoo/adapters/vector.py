"""The Gymnasium vector view: `gym_env` for many games at once."""

from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from dreadzoo.adapters.learner_batch import LearnerBatch
from dreadzoo.adapters.spaces import action_space, vector_space
from dreadzoo.engine.content.validation import check_seed, index_of
from dreadzoo.engine.core.actions import WAIT
from dreadzoo.engine.core.state import Outcome

Info = dict[str, Any]
_MODES = (AutoresetMode.NEXT_STEP.value, AutoresetMode.SAME_STEP.value)


class VectorGame(VectorEnv[NDArray[np.float32], Any, NDArray[Any]]):
    """A `gymnasium.vector.VectorEnv` with the keywords of `gym_env`, and `threads`."""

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
        rules = self._games.variant.game
        self.num_envs = self._games.num_envs
        self.metadata = {"autoreset_mode": AutoresetMode(mode), "render_modes": []}
        self.single_observation_space = vector_space(rules)
        self.single_action_space = action_space(rules)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_names = rules.observation_names
        self.action_names = rules.action_names
        self._resting = np.zeros(self.num_envs, np.bool_)
        """Under NEXT_STEP, the games whose end was shown last and whose next action is void."""

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], Info]:
        if unsupported := {"position", "reset_mask"}.intersection(options or {}):
            raise ValueError(f"a vector environment cannot reset with {min(unsupported)!r}")
        seed = None if seed is None else check_seed(seed)
        super().reset(seed=seed)
        self._games.reset(seed)
        self._resting[:] = False
        return self._games.observation, self._info()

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
            info = self._info() | self._ending_info(ended)
        else:
            info = self._info()
            if ended.any():
                finals = np.full(self.num_envs, None, object)
                for row, last in games.final_observations.items():
                    finals[row] = last
                info |= _present(ended, final_obs=finals, final_info=self._ending_info(ended))
        return observation, games.rewards, games.terminated, games.truncated, info

    def _info(self) -> Info:
        everywhere = np.ones(self.num_envs, np.bool_)
        return _present(
            everywhere, action_mask=self.action_masks(), illegal_action=self._games.illegal
        )

    def _ending_info(self, ended: NDArray[np.bool_]) -> Info:
        outcomes = self._games.results["outcome"].copy()
        if not ended.any():
            return {}
        return _present(ended, outcome=outcomes, is_success=outcomes == Outcome.WIN)

    def action_masks(self) -> NDArray[np.int8]:
        """`[num_envs, actions]`: 1 for each legal action."""
        masks = self._games.action_mask.copy()
        masks[self._resting] = 0
        masks[self._resting, WAIT] = 1
        return masks


def _present(rows: NDArray[np.bool_], **values: Any) -> Info:
    """Gymnasium pairs each key of a vector info with `_key`, the rows that have it."""
    return values | {f"_{key}": rows.copy() for key in values}
