"""Imagined games that a network plays on and its critic judges."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dreadzoo.bots.mlp import Floats
from dreadzoo.bots.sparse import distinct
from dreadzoo.bots.trained import TrainedBot, draw_actions, legal_softmax
from dreadzoo.engine.runtime.batches import PositionBatch, ViewBatch
from dreadzoo.engine.runtime.rows import Numbers

Values = NDArray[np.float64]

_LONGEST_WAIT = 64
"""Moves past the horizon in which a side may be asked again. One that is out never is."""


@dataclass(frozen=True)
class Simulator:
    network: TrainedBot
    shaping: float
    """The weight of progress in the rewards that its critic learnt from."""
    horizon: int
    """The moves over which a game is judged."""

    def values(
        self,
        games: PositionBatch,
        seats: Numbers,
        memories: Floats,
        worlds: Numbers,
        random: np.random.Generator,
    ) -> Values:
        """Play the games on, and give the return that each one's seat can expect.

        Each move up to the horizon counts with the critic's value at the next choice of the seat's
        side. The mean has less luck in it than the last value, and evens out the critic's errors.

        That seat goes on from its `memories`, and the others from blank ones. Games with the same
        number in `worlds` meet the same draws of the network, so luck that they share drops out.
        """
        rows, size = np.arange(len(games)), self.network.policy.memory_size
        states = np.zeros((len(games), len(games.agents), size), np.float32)
        states[rows, seats] = memories
        allies = (sides := games.sides) == sides[rows, seats, None]
        totals, counted = np.zeros(len(games)), np.zeros(len(games), np.int64)
        for move in range(1, self.horizon + _LONGEST_WAIT):
            asked = games.seat
            rows = rows[asked[rows] >= 0]
            if not len(rows):
                break
            odds, values = self._consider(games.views(rows), states, rows)
            if (choosing := allies[rows, asked[rows]]).any():
                own, so_far = rows[choosing], min(move, self.horizon)
                worth = values[choosing] + self._earned(games, asked)[own]
                totals[own] += (so_far - counted[own]) * worth
                counted[own] = so_far
            actions = draw_actions(odds, random.random(worlds.max() + 1)[worlds[rows]])
            going = counted[rows] < self.horizon
            rows = rows[going]
            games.apply(actions[going], rows, skip_forced=True)

        worth = self._earned(games, seats)
        if len(rows := np.flatnonzero(~games.done & (counted < self.horizon))):
            seen = games.views(rows, seats[rows]).observe(self.network.selection, sparse=True)
            worth[rows] += self.network.policy.values(seen, states[rows, seats[rows]])
        return (totals + (self.horizon - counted) * worth) / self.horizon

    def _earned(self, games: PositionBatch, seats: Numbers) -> Values:
        paid = games.returns + self.shaping * games.progress if self.shaping else games.returns
        earned: Values = paid[np.arange(len(games)), seats]
        return earned

    def _consider(self, views: ViewBatch, states: Floats, rows: Numbers) -> tuple[Values, Floats]:
        """The network's probabilities and values. Moves the asked seats' `states` on.

        Worlds often look alike to a seat, so a network without a memory reads each sight once.
        """
        policy, temperature = self.network.policy, float(self.network.temperature)
        seen, masks = views.observe(self.network.selection, sparse=True), views.action_mask
        if policy.memory:
            own = states[rows, views.seat]
            logits, values = policy.logits_and_values(seen, masks, own)
            states[rows, views.seat] = own
            return legal_softmax(logits, masks, temperature), values
        seen, firsts, places = distinct(seen, masks)
        logits, values = policy.logits_and_values(seen, masks[firsts])
        return legal_softmax(logits, masks[firsts], temperature)[places], values[places]
