"""Many games behind Stable-Baselines3's `VecEnv`."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices, VecEnvStepReturn

from dreadzoo.adapters.gym import ending_info
from dreadzoo.adapters.learner_batch import LearnerBatch
from dreadzoo.adapters.spaces import action_space, vector_space
from dreadzoo.engine.content.validation import check_seed


class MaskedVecEnv(VecEnv):
    """A `VecEnv` for MaskablePPO, with the keywords of `dreadzoo.gym_env`, and `threads`."""

    def __init__(
        self,
        game: str,
        num_envs: int = 256,
        *,
        seed: int | None = None,
        render_mode: None = None,
        **options: Any,
    ) -> None:
        if render_mode is not None:
            raise ValueError("a vector environment does not render; use gym_env for that")
        self._games = LearnerBatch(game, num_envs, **options)
        variant = self._games.variant
        self.render_mode = None
        self.observation_names = variant.selection.names
        self.action_names = variant.game.action_names
        self._actions: Any = None
        super().__init__(self._games.num_envs, vector_space(variant), action_space(variant))
        if seed is not None:
            self.seed(seed)

    def seed(self, seed: int | None = None) -> list[int]:
        """Seed the next reset. One seed serves all games, each with a stream of its own."""
        chosen = check_seed(seed)
        self._seeds = [chosen] * self.num_envs
        return [chosen] * self.num_envs

    def reset(self) -> NDArray[np.float32]:
        if any("position" in options for options in self._options):
            self._reset_options()
            raise ValueError("a vector environment cannot reset with 'position'")
        self._games.reset(self._seeds[0])
        self._reset_seeds()
        return self._games.observation

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        games = self._games
        games.step(self._actions)
        infos: list[dict[str, Any]] = [{"illegal_action": flag} for flag in games.illegal.tolist()]
        for row, last in games.final_observations.items():
            infos[row] |= ending_info(int(games.results["outcome"][row]))
            infos[row]["terminal_observation"] = last
            infos[row]["TimeLimit.truncated"] = bool(games.truncated[row])
        if games.shows_milestones:
            for info, reached in zip(infos, games.milestones(final=True), strict=True):
                info["milestones"] = reached
        return games.observation, games.rewards, games.terminated | games.truncated, infos

    def action_masks(self) -> NDArray[np.int8]:
        """`[num_envs, actions]`: 1 for each legal action."""
        return self._games.action_mask.copy()

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **keywords: Any
    ) -> list[Any]:
        if method_name != "action_masks":
            raise AttributeError(f"the games have only action_masks(), not {method_name}()")
        masks = self.action_masks()
        return list(masks if indices is None else masks[list(self._get_indices(indices))])

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        raise AttributeError(f"cannot set {attr_name}: the games are not separate environments")

    def env_is_wrapped(
        self,
        wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]],
        indices: VecEnvIndices = None,
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def close(self) -> None:
        """There is nothing to release."""
