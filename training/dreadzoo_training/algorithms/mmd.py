"""Magnetic mirror descent (Sokota et al., 2023), for self-play under hidden information.

Each update maximises the advantage less two reverse KL divergences: from the policy that played,
which keeps the step short, and from a magnet, which damps the circling of plain self-play. With a
uniform magnet the policies approach a quantal response equilibrium, and as the pull fades or the
magnet follows them, a Nash equilibrium.
"""

import copy
from typing import Literal

import torch
from torch import Tensor

from dreadzoo.bots.tensor_file import Tensors
from dreadzoo_training.algorithms.base import Report
from dreadzoo_training.algorithms.network_learner import Terms
from dreadzoo_training.algorithms.policy_gradient import (
    GradientConfig,
    GradientSettings,
    PolicyGradient,
    clipped_policy_loss,
)
from dreadzoo_training.networks.network import Network
from dreadzoo_training.networks.storage import pack_weights, unpack_weights
from dreadzoo_training.rollouts.minibatches import Minibatch
from dreadzoo_training.settings import Schedule, Steps


class MMDSettings(GradientSettings):
    magnet_weight: Schedule = (0.05,)
    """The weight of the divergence from the magnet: the paper's temperature."""
    kl_weight: Schedule = (0.05,)
    """That of the divergence from the policy that played: the inverse of the paper's step size."""
    magnet_every: Steps = 0
    """If set, the magnet is a copy of the policy, taken anew after so many steps."""


class MMDConfig(GradientConfig):
    algo: Literal["mmd"] = "mmd"
    mmd: MMDSettings = MMDSettings()


class MMD(PolicyGradient[MMDConfig]):
    config_type = MMDConfig
    _magnet: Network | None = None
    """None stands for the uniform policy."""

    def improve(self, done: int) -> Report:
        config, settings = self.config, self.config.mmd
        magnet_weight = config.at(settings.magnet_weight, done)
        kl_weight = config.at(settings.kl_weight, done)
        if settings.magnet_every and self._magnet is None:
            self._magnet = copy.deepcopy(self.network)

        def loss(batch: Minibatch) -> tuple[Tensor, Terms]:
            outputs = self.network(batch.inputs)
            value_loss, terms = self.value_loss(batch, outputs)
            policy_loss, more = clipped_policy_loss(batch, outputs, settings.clip)
            logprobs, probs = outputs.logprobs, outputs.logprobs.exp()
            kl = batch.mean_sum(probs * (logprobs - batch.old_logprobs))
            magnet_kl = batch.mean_sum(probs * (logprobs - self._magnet_logprobs(batch)))
            total = policy_loss + kl_weight * kl + magnet_weight * magnet_kl + value_loss
            return total, terms | more | {"kl": kl, "magnet_kl": magnet_kl}

        rollout = self.collect(done, settings.gae_lambda)
        metrics = self.optimise(
            rollout,
            loss,
            learning_rate=config.at(settings.learning_rate, done),
            epochs=settings.epochs,
            minibatch=settings.minibatch,
            keep=settings.keep,
            normalise_advantages=settings.normalise_advantages,
        )
        every = settings.magnet_every
        if every and (done + rollout.steps) // every > done // every:
            self._magnet = copy.deepcopy(self.network)
        return self.finish(done, rollout, metrics)

    @torch.no_grad()
    def _magnet_logprobs(self, batch: Minibatch) -> Tensor:
        if self._magnet is None:
            return batch.uniform_logprobs()
        logprobs: Tensor = self._magnet(batch.inputs).logprobs
        return logprobs

    def state(self) -> Tensors:
        return super().state() | (pack_weights(self._magnet, "magnet.") if self._magnet else {})

    def restore(self, tensors: Tensors) -> None:
        super().restore(tensors)
        if self.config.mmd.magnet_every and "magnet.first.weight" in tensors:
            self._magnet = copy.deepcopy(self.network)
            unpack_weights(self._magnet, tensors, "magnet.")
