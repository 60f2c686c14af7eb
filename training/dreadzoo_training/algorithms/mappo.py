"""MAPPO (Yu et al., 2022): PPO whose advantages come from a centralised critic.

That critic reads `state()`, whose seat it judges, and that seat's own features. A second critic,
which sees only what the seat does, learns alongside, and is the one that the bot keeps.
"""

from typing import Literal, Self

import numpy as np
from pydantic import model_validator
from torch import Tensor

from dreadzoo import SparseRows
from dreadzoo.bots.sparse import compress
from dreadzoo.engine.core.state import MAX_SEATS
from dreadzoo.engine.runtime.rows import Numbers
from dreadzoo_training.algorithms.network_learner import Terms
from dreadzoo_training.algorithms.ppo import PPO, PPOConfig
from dreadzoo_training.networks.network import Outputs
from dreadzoo_training.rollouts.collector import Games, HiddenState
from dreadzoo_training.rollouts.minibatches import Minibatch


class MAPPOConfig(PPOConfig):
    algo: Literal["mappo"] = "mappo"  # type: ignore[assignment]

    @property
    def table(self) -> str:
        return "ppo"

    @model_validator(mode="after")
    def _one_view_of_the_secrets(self) -> Self:
        if self.network.critic_sees_secrets:
            raise ValueError(
                "mappo does not use network.critic_sees_secrets: its critic has state()"
            )
        return self


class _SeatAndState:
    def __init__(self, values: int) -> None:
        self.width = MAX_SEATS + values

    def __call__(self, games: Games, seats: Numbers) -> SparseRows:
        flags = np.eye(MAX_SEATS, dtype=np.float32)[seats]
        return compress(np.concatenate([flags, games.state()], axis=1))


class MAPPO(PPO):
    config_type = MAPPOConfig

    def global_state(self) -> HiddenState:
        return _SeatAndState(max(m.batch.state_space.shape[0] for m in self.matches))

    def value_loss(self, batch: Minibatch, outputs: Outputs) -> tuple[Tensor, Terms]:
        central, terms = super().value_loss(batch, outputs)
        assert outputs.view_values is not None
        error = batch.mean((outputs.view_values - batch.returns).square())
        return central + self.config.ppo.value_weight * error, terms | {"view_value_loss": error}
