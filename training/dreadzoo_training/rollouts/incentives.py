"""What a run pays the learner for its own moves, beside the game's rewards."""

from collections.abc import Mapping

import numpy as np

from dreadzoo import ViewBatch
from dreadzoo.bots.mlp import Floats
from dreadzoo.engine.content.validation import canonical, index_of
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.runtime.rows import Numbers


def _actions_named(game: Game, name: str) -> list[int]:
    """One action, or all of a block."""
    blocks = [each.partition(".")[0] for each in game.action_names]
    block, dot, _ = name.partition(".")
    index_of(block, dict.fromkeys(blocks), "action or block of actions")
    own = [action for action, each in enumerate(blocks) if each == block]
    return (
        [own[index_of(name, [game.action_names[each] for each in own], "action")]] if dot else own
    )


class Incentives:
    def __init__(self, game: Game, action_rewards: Mapping[str, float]) -> None:
        self._game, self.manners = game, 0.0
        """The weight of the game's manners, which follows a schedule."""
        self._by_action = np.zeros(len(game.action_names), np.float32)
        for name, reward in action_rewards.items():
            self._by_action[_actions_named(game, canonical(name))] += reward

    def __bool__(self) -> bool:
        return bool((self.manners and self._game.manners) or self._by_action.any())

    def __call__(self, views: ViewBatch, actions: Numbers) -> Floats:
        """What each of these moves earns, before it is played."""
        earned = self._by_action[actions]
        if self.manners and self._game.manners:
            earned += self.manners * self._game.manners(views, actions)
        return earned
