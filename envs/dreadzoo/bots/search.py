"""A bot that improves on the scripted one by simulation. docs/search.md explains the method."""

import math
from collections import Counter
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from dreadzoo.bots.builtin import ScriptedBot
from dreadzoo.engine.content.validation import SEED_LIMIT, whole_number
from dreadzoo.engine.core.chance import Purpose
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.runtime.batches import ViewBatch, scripted_actions
from dreadzoo.engine.runtime.rows import Numbers
from dreadzoo.engine.runtime.sampling import make_streams

Values = NDArray[np.float64]

SIMULATIONS = 256
HORIZON = 100
"""Decisions after which a simulation is judged by its progress: longer ones add mostly noise."""

_FIRST_WORLDS = 8
"""The fewest worlds on which an action is judged, if the budget allows."""
_AT_ONCE = 256
"""The most simulations that run side by side."""

# An action's lead over the scripted one, in standard errors.
_HOPELESS = 0.0
_ENOUGH = 2.0
_ENOUGH_IN = {"zombie_country": 3.0}
"""Its games are long, and at two errors the moves that luck picks lose nearly all of them."""


class SearchBot(ScriptedBot):
    """Plays the scripted move, unless another does better in games dealt from what it knows."""

    def __init__(
        self, game: Game, seed: int, simulations: int = SIMULATIONS, horizon: int = HORIZON
    ) -> None:
        self._simulations = whole_number(simulations, "the number of simulations", 2)
        self._horizon, self._enough = horizon, _ENOUGH_IN.get(game.name, _ENOUGH)
        super().__init__(game, seed)

    def reseed(self, seed: int) -> None:
        super().reseed(seed)
        self.searches: Counter[int] = Counter()
        """How many moves it has searched for, by row."""

    def choose(self, views: ViewBatch) -> Numbers:
        actions = super().choose(views)
        for index, (row, mask) in enumerate(
            zip(views.rows.tolist(), views.action_mask, strict=True)
        ):
            others = np.flatnonzero(mask)
            if len(others := others[others != actions[index]]):
                self.searches[row] += 1
                random = np.random.default_rng([self._seed, row, self.searches[row]])
                candidates = np.append(actions[index], random.permutation(others))
                actions[index] = self._search(views[[index]], candidates, random)
        return actions

    def _search(self, view: ViewBatch, candidates: Numbers, random: np.random.Generator) -> int:
        def values(actions: Numbers, worlds: int) -> Values:
            seeds = random.integers(SEED_LIMIT, size=worlds)
            returns, progress = simulate(view, actions, seeds, self._horizon)
            return returns + progress

        return race(values, candidates, self._simulations, self._enough)


def simulate(
    view: ViewBatch, actions: Numbers, seeds: Numbers, horizon: int
) -> tuple[Values, Values]:
    """Try each action in each seed's world of one view, and let the scripted bot play on.

    Within a world, all actions meet the same secrets and random streams. A game is stopped after
    `horizon` decisions. The results are the seat's return and progress, as `[worlds, actions]`.
    """
    worlds = view.resample(len(seeds), seeds[None])[np.arange(len(seeds)).repeat(len(actions))]
    streams = make_streams(int(seeds[0]), len(seeds), Purpose.BOT).repeat(len(actions))
    worlds.apply(np.tile(actions, len(seeds)), skip_forced=True)
    while len(rows := np.flatnonzero(~worlds.done & (worlds.decisions < horizon))):
        worlds.apply(scripted_actions(worlds.views(rows), streams), rows, skip_forced=True)
    seat, shape = view.seat[0], (len(seeds), len(actions))
    return worlds.returns[:, seat].reshape(shape), worlds.progress[:, seat].reshape(shape)


def race(
    values: Callable[[Numbers, int], Values],
    candidates: Numbers,
    budget: int,
    enough: float = _ENOUGH,
) -> int:
    """The best of `candidates` by successive halving, or the first unless another clearly leads.

    `values(actions, worlds)` scores those actions in so many new worlds, as `[worlds, actions]`.
    It is asked for at most `budget` scores in all. A lead of `enough` standard errors is
    clear, and one more ends the race early.
    """
    actions = candidates[: max(2, budget // 2)]
    gains, squares = np.zeros((2, len(actions)))
    """Sums, over all worlds so far, of each action's gain over the first and of its square."""
    lead = 0.0
    while budget >= len(actions) > 1 and not (len(actions) == 2 and lead > enough + 1):
        affordable, rounds_left = budget // len(actions), math.ceil(math.log2(len(actions))) + 1
        more = min(max(_FIRST_WORLDS, affordable // rounds_left), affordable)
        part = max(1, _AT_ONCE // len(actions))
        for done in range(0, more, part):
            scores = values(actions, min(part, more - done))
            gain = scores - scores[:, :1]
            gains += gain.sum(axis=0)
            squares += (gain**2).sum(axis=0)
        budget -= more * len(actions)

        # A few worlds say little about one action's spread, so each borrows half from the rest.
        if not (usual := squares[1:].mean()):
            return int(actions[0])
        leads = gains / np.sqrt((squares + usual) / 2)
        better_half = 1 + np.argsort(-gains[1:], kind="stable")[: len(actions) // 2]
        kept = np.append(0, better_half[leads[better_half] > _HOPELESS])
        actions, gains, squares = actions[kept], gains[kept], squares[kept]
        lead = leads[kept[1]] if len(kept) > 1 else 0.0
    return int(actions[1] if lead > enough else actions[0])
