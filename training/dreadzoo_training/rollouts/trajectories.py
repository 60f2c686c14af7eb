"""Credit for decisions, seat by seat.

Seats take turns in any order, so the step after a decision is rarely the same seat's. Each decision
is linked to that seat's next one, and its reward is all that the seat is paid in between.
"""

import numpy as np

from dreadzoo.bots.mlp import Floats
from dreadzoo.engine.compiler.jit import jit
from dreadzoo.engine.runtime.rows import Numbers

_NONE = -1
_OPEN = -1
"""In place of the next decision: the seat has not been asked again yet."""
_LAST = -2
"""In place of the next decision: the game ended first."""


class Trajectories:
    """Decisions are numbered in the order they are entered; at most `capacity` fit."""

    def __init__(self, games: int, seats: int, capacity: int) -> None:
        self.size = 0
        self._latest = np.full((games, seats), _NONE)
        self._following = np.empty(capacity, np.int64)
        self._rewards = np.empty(capacity, np.float32)
        self._final_values = np.empty(capacity, np.float32)

    def decide(self, games: Numbers, seats: Numbers) -> None:
        """Enter one decision in each of these games."""
        new = np.arange(self.size, self.size + len(games))
        self._following[new], self._rewards[new] = _OPEN, 0
        earlier = self._latest[games, seats]
        self._following[earlier[earlier != _NONE]] = new[earlier != _NONE]
        self._latest[games, seats] = new
        self.size += len(games)

    def pay(self, first_game: int, rewards: Floats) -> None:
        """Add the `[games, seats]` rewards of a run of games to each seat's latest decision."""
        _pay(self._latest[first_game : first_game + len(rewards)], rewards, self._rewards)

    def finish(self, games: Numbers, values: Floats) -> None:
        """End these games. `values[game, seat]` is what the rest would have been worth."""
        latest = self._latest[games, : values.shape[1]]
        decided = latest != _NONE
        self._following[latest[decided]] = _LAST
        self._final_values[latest[decided]] = values[decided]
        self._latest[games] = _NONE

    @property
    def following(self) -> Numbers:
        """For each decision the same seat's next one, or a negative number."""
        return self._following[: self.size].copy()

    def settle(
        self, values: Floats, gamma: float, gae_lambda: float
    ) -> tuple[Floats, Numbers, Numbers]:
        """Generalised advantages, the decisions that have one, and the decisions still open.

        A seat's latest decision only lends its value to the earlier ones. It is kept,
        numbered anew from 0, until the seat's next decision or its final reward comes.
        """
        following = self._following[: self.size]
        advantages = _advantages(
            following, self._rewards, values, self._final_values, gamma, gamma * gae_lambda
        )
        settled, kept = np.flatnonzero(following != _OPEN), np.flatnonzero(following == _OPEN)
        waiting = self._latest != _NONE
        self._latest[waiting] = np.searchsorted(kept, self._latest[waiting])
        self.size = len(kept)
        self._following[: self.size], self._rewards[: self.size] = _OPEN, self._rewards[kept]
        return advantages, settled, kept


@jit
def _pay(latest: Numbers, rewards: Floats, totals: Floats) -> None:
    for game in range(len(rewards)):
        for seat in range(rewards.shape[1]):
            if latest[game, seat] != _NONE:
                totals[latest[game, seat]] += rewards[game, seat]


@jit
def _advantages(
    following: Numbers, rewards: Floats, values: Floats, finals: Floats, gamma: float, trace: float
) -> Floats:
    advantages = np.zeros(len(following), np.float32)
    for now in range(len(following) - 1, -1, -1):
        later = following[now]
        if later == _LAST:
            advantages[now] = rewards[now] + gamma * finals[now] - values[now]
        elif later != _OPEN:
            delta = rewards[now] + gamma * values[later] - values[now]
            advantages[now] = delta + trace * advantages[later]
    return advantages
