"""PQN (Gallici et al., 2024): Q(λ) on many games at once, over the legal actions.

Layer normalisation takes the place of a replay buffer and a target network. The network is a
duelling one: `Q(s, a) = V(s) + A(s, a) - max A(s, ·)`, with the policy's logits as `A`. So the
critic is the best action's value, its λ-returns are Peng's Q(λ), and a bot takes the largest logit.
"""

from typing import Literal

import numpy as np
from pydantic import Field
from torch import Tensor

from dreadzoo.engine.runtime.rows import Numbers
from dreadzoo_training.algorithms.base import Report
from dreadzoo_training.algorithms.network_learner import NetworkLearner, Terms
from dreadzoo_training.devices import download
from dreadzoo_training.networks.legal import LegalActions
from dreadzoo_training.rollouts.minibatches import Minibatch
from dreadzoo_training.settings import (
    Count,
    LoopSettings,
    NetworkConfig,
    NetworkSettings,
    Share,
    ShareSchedule,
    Weight,
)


class PQNSettings(LoopSettings):
    batch: Count = 8192
    minibatch: Count = 512
    gae_lambda: Share = 0.65
    """The λ of Q(λ)."""
    epsilon: ShareSchedule = (1.0, 0.1, 0.05, 0.03, 0.02, 0.01)
    """The share of moves that are drawn at random from the legal ones."""


class QNetworkSettings(NetworkSettings):
    layer_norm: bool = True


class PQNConfig(NetworkConfig):
    algo: Literal["pqn"] = "pqn"
    temperature: Weight = 0.0
    network: QNetworkSettings = Field(default=QNetworkSettings())
    pqn: PQNSettings = PQNSettings()


class PQN(NetworkLearner[PQNConfig]):
    config_type = PQNConfig

    def iterate(self, steps_done: int) -> Report:
        config, settings = self.config, self.config.pqn
        epsilon = config.at(settings.epsilon, steps_done)

        def epsilon_greedy(legal: LegalActions, logits: Tensor) -> Numbers:
            any_legal = self.random.integers(legal.starts[:-1], legal.starts[1:])
            explores = self.random.random(len(legal)) < epsilon
            return np.where(explores, any_legal, download(legal.argmax(logits)))

        def loss(batch: Minibatch) -> tuple[Tensor, Terms]:
            logits, values, *_ = self.network(batch.inputs)
            q = values + logits[batch.actions] - logits[batch.inputs.legal.argmax(logits)]
            error = batch.mean((q - batch.returns).square())
            return settings.value_weight * error, {"value_loss": error, "q": batch.mean(q)}

        rollout = self.collect(steps_done, settings.gae_lambda, choose=epsilon_greedy)
        metrics = self.optimise(
            rollout,
            loss,
            learning_rate=config.at(settings.learning_rate, steps_done),
            epochs=settings.epochs,
            minibatch=settings.minibatch,
        )
        return self.finish(steps_done, rollout, metrics | {"epsilon": epsilon})
