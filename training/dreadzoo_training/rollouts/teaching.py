"""A teacher's advice on the learner's decisions."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from dreadzoo import Bot, TrainedBot, ViewBatch
from dreadzoo.bots.base import act_many
from dreadzoo.bots.mlp import Floats
from dreadzoo_training.networks.legal import LegalActions


@dataclass(frozen=True)
class Teaching:
    bot: Bot
    control: float = 0.0
    """The share of moves that it plays in the learner's place."""
    soft: bool = False
    """Whether it gives its probabilities, and not only the move that it draws."""

    def advice(self, views: Sequence[ViewBatch], legal: LegalActions) -> Floats:
        """Its probability for each legal action of these views."""
        counts = np.diff(legal.starts)
        if self.soft:
            assert isinstance(self.bot, TrainedBot)
            dense = np.concatenate([self.bot.probabilities(each) for each in views])
            return dense[np.arange(len(counts)).repeat(counts), legal.actions].astype(np.float32)
        moves = np.concatenate([act_many(self.bot, each) for each in views])
        advice: Floats = (legal.actions == moves.repeat(counts)).astype(np.float32)
        if np.count_nonzero(advice) < len(moves):
            raise ValueError("the teacher chose an illegal action")
        return advice
