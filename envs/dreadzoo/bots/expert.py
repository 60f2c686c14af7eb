"""A bot that improves on a network by simulation. docs/search.md explains the method."""

import numpy as np
from numpy.typing import NDArray

from dreadzoo.bots.base import BatchBot
from dreadzoo.bots.guesses import Guesses
from dreadzoo.bots.mlp import Floats
from dreadzoo.bots.simulations import Simulator, Values
from dreadzoo.bots.trained import TrainedBot, checked_logits, draw_actions, legal_softmax
from dreadzoo.engine.content.validation import SEED_LIMIT, whole_number
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.runtime.batches import ViewBatch
from dreadzoo.engine.runtime.memories import SeatMemories
from dreadzoo.engine.runtime.rows import Numbers

SIMULATIONS = 512
HORIZON = 20
PULL = 0.003
"""The return that a move must gain for each factor of e by which the network favours its own."""

_CANDIDATES = 4
_LEAST_ODDS = 1e-7
"""Of a candidate, against the network's likeliest move. A long run makes a network far too sure."""
_FEWEST_WORLDS = 4
_FIRST_ROUND = 64
"""The first round has a world for each so many simulations of the budget."""
_HOPE = 0.5
"""A rival stays in the race while so many standard errors would give it a lead worth having."""
_WORTH_HAVING = 0.003
_DOUBT = 1.0
"""The standard errors by which a rival's gain is discounted in the end."""
_AT_ONCE = 2048
"""The most simulations that run side by side."""


class Race:
    """For each of some views, the network's own move in column 0 and its rivals."""

    def __init__(self, probabilities: Values, own: Numbers, simulations: int) -> None:
        rows, order = np.arange(len(own)), probabilities.copy()
        order[rows, own] = np.inf
        self.actions = np.argsort(-order, axis=1, kind="stable")[:, : min(_CANDIDATES, simulations)]
        chances = probabilities[rows[:, None], self.actions]
        self.running: NDArray[np.bool_] = chances >= _LEAST_ODDS * chances.max(1, keepdims=True)
        self.running[:, 0] = True
        logs = np.log(np.maximum(chances, np.finfo(float).tiny))
        self._pull = PULL * (logs - logs[:, :1])
        self._gains, self._squares = np.zeros((2, *chances.shape))
        """Sums, over the worlds so far, of each move's gain over the first and of its square."""
        self._worlds, self._budget = np.zeros(len(own), np.int64), np.full(len(own), simulations)
        self._first = max(_FEWEST_WORLDS, simulations // _FIRST_ROUND)

    def next_worlds(self) -> Numbers:
        """How many each view gets in the next round: as many again, if its budget allows."""
        runners = self.running.sum(axis=1)
        wanted = np.maximum(self._worlds, self._first).clip(max=_AT_ONCE // _CANDIDATES)
        return np.where(runners > 1, np.minimum(wanted, self._budget // runners), 0)

    def add(self, rows: Numbers, values: Values) -> None:
        """Take in the `[rows, candidates, worlds]` values, and drop the hopeless rivals."""
        gains, worlds = values - values[:, :1], values.shape[2]
        self._gains[rows] += gains.sum(axis=2)
        self._squares[rows] += np.square(gains).sum(axis=2)
        self._worlds[rows] += worlds
        self._budget[rows] -= worlds * self.running[rows].sum(axis=1)
        leader = self._scores(-_DOUBT).max(axis=1, keepdims=True)
        hopeful = self._scores(_HOPE) >= np.maximum(leader, _WORTH_HAVING)
        self.running[rows, 1:] &= hopeful[rows, 1:]

    def _scores(self, errors: float) -> Values:
        """Each move's mean gain and pull, with so many standard errors added."""
        worlds = np.maximum(self._worlds, 1)[:, None]
        mean = self._gains / worlds
        error = np.sqrt(np.maximum(self._squares / worlds - mean**2, 0) / worlds)
        return np.where(self.running, mean + self._pull + errors * error, -np.inf)

    def winners(self) -> Numbers:
        best = self._scores(-_DOUBT).argmax(axis=1)
        actions: Numbers = self.actions[np.arange(len(best)), best]
        return actions


class ExpertBot(BatchBot):
    """Plays its network's move, unless a likely rival does better in games dealt from its view."""

    def __init__(
        self,
        game: Game,
        network: TrainedBot,
        seed: int,
        simulations: int = SIMULATIONS,
        shaping: float = 0.0,
    ) -> None:
        self.network = network
        self.simulations = whole_number(simulations, "the number of simulations", 2)
        self._simulator = Simulator(network, shaping, HORIZON)
        super().__init__(game, seed)

    def reseed(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._memories = SeatMemories(self.network.policy.memory_size)
        self._guesses = Guesses(self.network) if self._game.plans else None

    def choose(self, views: ViewBatch) -> Numbers:
        network, masks, states = self.network, views.action_mask, self._memories.recall(views)
        seen = views.observe(network.selection, sparse=True)
        logits = checked_logits(network.policy, seen, masks, states)
        self._memories.store(views, states)
        usual = legal_softmax(logits, masks, float(network.temperature))
        own = draw_actions(usual, self._random.random(len(views)))
        race = Race(legal_softmax(logits, masks, 1.0), own, self.simulations)
        if self._guesses:
            self._guesses.update(views, self._random)
        while (worlds := race.next_worlds()).any():
            count = int(worlds.max())
            rows = np.flatnonzero(worlds == count)
            rows = rows[race.running[rows].sum(axis=1).cumsum() * count <= _AT_ONCE]
            candidates = race.actions[rows], race.running[rows]
            race.add(rows, self._try(views[rows], *candidates, states[rows], count))
        return race.winners()

    def _try(
        self,
        views: ViewBatch,
        actions: Numbers,
        running: NDArray[np.bool_],
        memories: Floats,
        count: int,
    ) -> Values:
        """`[views, candidates, count]`: each running action's value in the same new worlds."""
        view = running.nonzero()[0]
        worlds = (view[:, None] * count + np.arange(count)).reshape(-1)
        games = views.resample(count, int(self._random.integers(SEED_LIMIT)))
        if self._guesses:
            self._guesses.lay_into(games, views, self._random)
        games = games[worlds]
        games.apply(actions[running].repeat(count), skip_forced=True)
        view = view.repeat(count)
        found = self._simulator.values(
            games, views.seat[view], memories[view], worlds, self._random
        )
        values = np.zeros((*running.shape, count))
        values[running] = found.reshape(-1, count)
        return values
