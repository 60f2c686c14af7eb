"""What a run pays the learner for its own moves, beside the game's rewards."""

from collections.abc import Mapping

import numpy as np

from dreadzoo import ViewBatch
from dreadzoo.bots.mlp import Floats
from dreadzoo.engine.content.validation import index_of
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.runtime.rows import Numbers


class Incentives:
    def __init__(self, game: Game, action_rewards: Mapping[str, float]) -> None:
        self._game, self.manners = game, 0.0
        """The weight of the game's manners, which follows a schedule."""
        self._by_action = np.zeros(len(game.action_names), np.float32)
        blocks = np.array([name.partition(".")[0] for name in game.action_names])
        known = list(dict.fromkeys([*blocks.tolist(), *game.action_names]))
        for given, reward in action_rewards.items():
            name = known[index_of(given, known, "action or block of actions")]
            self._by_action[(blocks == name) | (np.array(game.action_names) == name)] += reward

    def __bool__(self) -> bool:
        return bool((self.manners and self._game.manners) or self._by_action.any())

    def __call__(self, views: ViewBatch, actions: Numbers) -> Floats:
        """What each of these moves earns, before it is played."""
        earned = self._by_action[actions]
        if self.manners and self._game.manners:
            earned += self.manners * self._game.manners(views, actions)
        return earned
