"""Proximal policy optimisation (Schulman et al., 2017) with masked actions, by self-play."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from torch import Tensor

from dreadzoo_training.algorithms.base import Report
from dreadzoo_training.algorithms.imitation import imitation_loss
from dreadzoo_training.algorithms.network_learner import Terms
from dreadzoo_training.algorithms.policy_gradient import (
    GradientConfig,
    GradientSettings,
    PolicyGradient,
    clipped_policy_loss,
)
from dreadzoo_training.rollouts.minibatches import Minibatch
from dreadzoo_training.settings import Schedule


class PPOSettings(GradientSettings):
    entropy: Schedule | None = None
    """The weight of the entropy bonus: by default 0.01 in a solo game and 0.05 in any other."""
    barrier: Schedule = (0.0,)
    """The weight of a log barrier, which keeps even unlikely actions from dying out."""
    imitation: Schedule = (0.0,)
    """The weight of a continued pull towards the teacher's moves."""


class PPOConfig(GradientConfig):
    algo: Literal["ppo"] = "ppo"
    ppo: PPOSettings = PPOSettings()

    def bots(self, steps: int) -> Iterator[str]:
        yield from super().bots(steps)
        if any(self.ppo.imitation):
            yield self.imitation.bot


class PPO(PolicyGradient[PPOConfig]):
    config_type: ClassVar[type[PPOConfig]] = PPOConfig

    def improve(self, done: int) -> Report:
        config, settings = self.config, self.config.ppo
        entropy = config.at(settings.entropy or (0.01 if self.is_solo else 0.05,), done)
        pull, barrier = config.at(settings.imitation, done), config.at(settings.barrier, done)

        def loss(batch: Minibatch) -> tuple[Tensor, Terms]:
            outputs = self.network(batch.inputs)
            value_loss, terms = self.value_loss(batch, outputs)
            policy_loss, more = clipped_policy_loss(batch, outputs, settings.clip)
            total, terms = policy_loss - entropy * more["entropy"] + value_loss, terms | more
            if barrier:
                uniform = batch.uniform_logprobs().exp()
                total = total - barrier * batch.mean_sum(uniform * outputs.logprobs)
            if pull:
                cross_entropy, more = imitation_loss(batch, outputs)
                total, terms = total + pull * cross_entropy, terms | more
            return total, terms

        teaching = self.teacher if pull else None
        rollout = self.collect(done, settings.gae_lambda, teaching=teaching)
        metrics = self.optimise(
            rollout,
            loss,
            learning_rate=config.at(settings.learning_rate, done),
            epochs=settings.epochs,
            minibatch=settings.minibatch,
            keep=settings.keep,
            normalise_advantages=settings.normalise_advantages,
        )
        return self.finish(done, rollout, metrics)
