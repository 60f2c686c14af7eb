"""Imitation (DAgger; Ross et al., 2011): an algorithm of its own, and the others' warm start.

The teacher labels every position, while the network takes over more and more of the moves. It thus
learns to recover from its own mistakes, and its critic learns alongside.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal

from torch import Tensor

from dreadzoo import TrainedBot, load_bot
from dreadzoo.engine.content.validation import Model
from dreadzoo_training.algorithms.base import Report, Spaces
from dreadzoo_training.algorithms.network_learner import NetworkLearner, Terms
from dreadzoo_training.networks.network import Outputs
from dreadzoo_training.rollouts.minibatches import Minibatch
from dreadzoo_training.rollouts.teaching import Teaching
from dreadzoo_training.settings import (
    Count,
    LoopSettings,
    NetworkConfig,
    Schedule,
    Share,
    ShareSchedule,
    Weight,
    value_at,
)


class TeacherSettings(Model):
    bot: str = "scripted"
    temperature: Weight | None = None
    """If set, the teacher is a network, and teaches its probabilities at this temperature."""
    control: ShareSchedule = (1.0, 0.0, 0.0, 0.0)
    """The share of the learner's moves that the teacher plays in its place."""
    learning_rate: Schedule = (2e-3, 2e-3, 3e-4)
    epochs: Count = 1
    minibatch: Count = 512
    gae_lambda: Share = 0.99
    """High, so that the critic soon knows how games end."""


class ImitationSettings(TeacherSettings, LoopSettings):
    pass


class ImitationConfig(NetworkConfig):
    algo: Literal["imitation"] = "imitation"
    imitation: ImitationSettings = ImitationSettings()

    def bots(self, steps: int) -> Iterator[str]:
        yield from super().bots(steps)
        yield self.imitation.bot


def load_teacher(game: str, settings: TeacherSettings, seed: int) -> Teaching:
    bot = load_bot(game, settings.bot, seed)
    if settings.temperature is None:
        return Teaching(bot)
    if not isinstance(bot, TrainedBot) or bot.policy.memory:
        raise ValueError(
            f"imitation.temperature needs a network without memory to teach, not {settings.bot}"
        )
    bot.temperature = settings.temperature
    return Teaching(bot, soft=True)


def imitation_loss(batch: Minibatch, outputs: Outputs) -> tuple[Tensor, Terms]:
    """The cross-entropy of the teacher's moves."""
    loss = -batch.mean_sum(batch.advice * outputs.logprobs)
    agreement = batch.mean_sum(batch.advice * outputs.logprobs.detach().exp())
    return loss, {"imitation_loss": loss, "agreement": agreement}


def imitate(
    learner: NetworkLearner[Any],
    teacher: Teaching,
    settings: TeacherSettings,
    done: int,
    until: int,
) -> Report:
    """One update of an imitation that lasts `until` so many steps."""

    def loss(batch: Minibatch) -> tuple[Tensor, Terms]:
        outputs = learner.network(batch.inputs)
        value_loss, terms = learner.value_loss(batch, outputs)
        cross_entropy, more = imitation_loss(batch, outputs)
        return cross_entropy + value_loss, terms | more

    teaching = replace(teacher, control=value_at(settings.control, done / until))
    rollout = learner.collect(done, settings.gae_lambda, until=until, teaching=teaching)
    metrics = learner.optimise(
        rollout,
        loss,
        learning_rate=value_at(settings.learning_rate, done / until),
        epochs=settings.epochs,
        minibatch=settings.minibatch,
    )
    return learner.finish(done, rollout, metrics)


class Imitation(NetworkLearner[ImitationConfig]):
    config_type = ImitationConfig

    def __init__(self, config: ImitationConfig, spaces: Spaces, seed: int) -> None:
        super().__init__(config, spaces, seed)
        self._teacher = load_teacher(config.game, config.imitation, seed + 1)

    def iterate(self, steps_done: int) -> Report:
        return imitate(self, self._teacher, self.config.imitation, steps_done, self.config.steps)
