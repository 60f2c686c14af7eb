"""Imagined games that a network plays on and its critic judges."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dreadzoo.bots.mlp import Floats
from dreadzoo.bots.trained import TrainedBot, draw_actions, legal_softmax
from dreadzoo.engine.runtime.batches import PositionBatch
from dreadzoo.engine.runtime.rows import Numbers

Values = NDArray[np.float64]

_LONGEST_WAIT = 64
"""Moves past the horizon in which a seat may be asked again. One that is out never is."""


@dataclass(frozen=True)
class Simulator:
    network: TrainedBot
    shaping: float
    """The weight of progress in the rewards that its critic learnt from."""
    horizon: int
    """The moves after which a game is judged, at the seat's next choice."""

    def values(
        self,
        games: PositionBatch,
        seats: Numbers,
        memories: Floats,
        worlds: Numbers,
        random: np.random.Generator,
    ) -> Values:
        """Play the games on, and give the return that each one's seat can then expect.

        That seat goes on from its `memories`, and the others from blank ones. Games with the same
        number in `worlds` meet the same draws of the network, so luck that they share drops out.
        """
        policy, selection = self.network.policy, self.network.selection
        states = np.zeros((len(games), len(games.agents), policy.memory_size), np.float32)
        states[np.arange(len(games)), seats] = memories
        rows = np.arange(len(games))
        for move in range(self.horizon + _LONGEST_WAIT):
            asked = games.seat[rows]
            rows = rows[(asked >= 0) & ((move < self.horizon) | (asked != seats[rows]))]
            if not len(rows):
                break
            views = games.views(rows)
            masks, own = views.action_mask, states[rows, views.seat]
            logits = policy.logits(views.observe(selection, sparse=True), masks, own)
            states[rows, views.seat] = own
            odds = legal_softmax(logits, masks, float(self.network.temperature))
            draws = random.random(worlds.max() + 1)[worlds[rows]]
            games.apply(draw_actions(odds, draws), rows, skip_forced=True)

        values = games.returns[np.arange(len(games)), seats]
        if self.shaping:
            values += self.shaping * games.progress[np.arange(len(games)), seats]
        if len(rows := np.flatnonzero(~games.done)):
            seen = games.views(rows, seats[rows]).observe(selection, sparse=True)
            values[rows] += policy.values(seen, states[rows, seats[rows]])
        return values
