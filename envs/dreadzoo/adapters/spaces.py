"""A game's spaces. Each call makes new ones, because a space holds its own random generator."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from dreadzoo.engine.core.game import Game
from dreadzoo.engine.runtime.position import Position
from dreadzoo.engine.runtime.variant import Variant


def action_space(game: Game) -> spaces.Discrete[np.int64]:
    return spaces.Discrete(len(game.action_names))


def vector_space(game: Game) -> spaces.Box:
    return spaces.Box(0.0, 1.0, (len(game.observation_names),), np.float32)


def masked_space(game: Game) -> spaces.Dict:
    mask = spaces.Box(0, 1, (len(game.action_names),), np.int8)
    parts: dict[str, spaces.Space[Any]] = {"observation": vector_space(game), "action_mask": mask}
    return spaces.Dict(parts)


def state_space(variant: Variant) -> spaces.Box:
    size = len(variant.agents) * len(variant.game.observation_names)
    return spaces.Box(0.0, 1.0, (size,), np.float32)


def joint_observation(position: Position) -> NDArray[np.float32]:
    """The member of `state_space`: each seat's observation, in seat order."""
    return np.concatenate([position.observe(agent)["observation"] for agent in position.agents])
