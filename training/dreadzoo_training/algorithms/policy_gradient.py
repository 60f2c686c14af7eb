"""What the policy-gradient methods share: their settings, their warm start and the clipped gain."""

import math
from abc import abstractmethod
from collections.abc import Iterator
from functools import partial
from typing import Self, TypeVar

import torch
from pydantic import Field, model_validator
from torch import Tensor

from dreadzoo_training.algorithms.base import Report, Spaces
from dreadzoo_training.algorithms.imitation import TeacherSettings, imitate, load_teacher
from dreadzoo_training.algorithms.network_learner import NetworkLearner, Terms
from dreadzoo_training.networks.network import Outputs
from dreadzoo_training.rollouts.minibatches import Minibatch
from dreadzoo_training.settings import LoopSettings, NetworkConfig, Steps

_LEAST_LOGPROB = math.log(1e-4)
"""Matters only for a teacher's last moves, which are left over from imitation."""


class ImitationPhase(TeacherSettings):
    steps: Steps = 0


class GradientSettings(LoopSettings):
    keep: float = Field(default=1.0, gt=0, le=1)
    """The share of a batch that is learnt from."""
    clip: float = Field(default=0.2, gt=0)
    normalise_advantages: bool = True


class GradientConfig(NetworkConfig):
    imitation: ImitationPhase = ImitationPhase()
    critic_warmup: Steps = 0
    """Steps after imitation in which only the critic learns."""

    @model_validator(mode="after")
    def _sequences_are_whole(self) -> Self:
        if self.network.memory and getattr(self, self.table).keep < 1:
            raise ValueError(
                f"a network with memory learns from whole sequences: set {self.table}.keep = 1"
            )
        return self

    @property
    def first_step(self) -> int:
        return self.imitation.steps + self.critic_warmup

    def bots(self, steps: int) -> Iterator[str]:
        yield from super().bots(steps)
        if steps < self.imitation.steps:
            yield self.imitation.bot


C = TypeVar("C", bound=GradientConfig)


class PolicyGradient(NetworkLearner[C]):
    def __init__(self, config: C, spaces: Spaces, seed: int) -> None:
        super().__init__(config, spaces, seed)
        self.teacher = load_teacher(config.game, config.imitation, seed + 1)

    def iterate(self, steps_done: int) -> Report:
        imitation = self.config.imitation
        if steps_done < imitation.steps:
            return imitate(self, self.teacher, imitation, steps_done, imitation.steps)
        if steps_done < self.config.first_step:
            return self._fit_critic(steps_done)
        return self.improve(steps_done)

    @abstractmethod
    def improve(self, done: int) -> Report:
        """One update of the algorithm itself."""

    def _fit_critic(self, done: int) -> Report:
        """With an untrained critic, the first updates would ruin a good policy."""
        config, settings = self.config, self.config.imitation
        forward = partial(self.network, critic_only=True)
        rollout = self.collect(done, settings.gae_lambda, until=config.first_step)
        metrics = self.optimise(
            rollout,
            lambda batch: self.value_loss(batch, forward(batch.inputs)),
            learning_rate=settings.learning_rate[0],
            epochs=settings.epochs,
            minibatch=settings.minibatch,
        )
        return self.finish(done, rollout, metrics)


def clipped_policy_loss(batch: Minibatch, outputs: Outputs, clip: float) -> tuple[Tensor, Terms]:
    """PPO's surrogate, and the policy's entropy among the figures."""
    logprobs = outputs.logprobs
    log_ratio = logprobs[batch.actions] - batch.old_logprobs[batch.actions].clamp(_LEAST_LOGPROB)
    ratio = log_ratio.exp()
    clipped = ratio.clamp(1 - clip, 1 + clip)
    loss = -batch.mean(torch.minimum(ratio * batch.advantages, clipped * batch.advantages))
    return loss, {
        "policy_loss": loss,
        "entropy": -batch.mean_sum(logprobs.exp() * logprobs),
        "clipped": batch.mean(clipped != ratio),
        "approx_kl": batch.mean((ratio - 1 - log_ratio).detach()),
    }
