"""A bot that improves on the scripted one by simulation. docs/search.md explains the method."""

import math
from collections import Counter
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from dreadzoo.bots.base import Rows
from dreadzoo.bots.builtin import ScriptedBot
from dreadzoo.engine.compiler.records import Memory
from dreadzoo.engine.content.validation import SEED_LIMIT, whole_number
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.runtime.simulation import Numbers, Values, simulate
from dreadzoo.engine.runtime.variant import Variant

SIMULATIONS = 256
HORIZON = 100
"""Decisions after which a simulation is judged by its progress: longer ones add mostly noise."""

_FIRST_WORLDS = 8
"""The fewest worlds on which an action is judged, if the budget allows."""
_AT_ONCE = 64
"""Simulations that run side by side: few enough to stay in the processor's cache."""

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

    def _reseed(self, seed: int) -> None:
        super()._reseed(seed)
        self._searches: Counter[int] = Counter()

    def _choose(
        self, variant: Variant, states: Memory, masks: NDArray[np.int8], rows: Rows
    ) -> NDArray[np.int64]:
        actions = super()._choose(variant, states, masks, rows)
        for index, row in enumerate(rows.tolist()):
            others = np.flatnonzero(masks[row])
            if len(others := others[others != actions[index]]):
                self._searches[row] += 1
                random = np.random.default_rng([self._seed, row, self._searches[row]])
                candidates = np.append(actions[index], random.permutation(others))
                actions[index] = self._search(variant, states[row : row + 1], candidates, random)
        return actions

    def _search(
        self, variant: Variant, known: Memory, candidates: Numbers, random: np.random.Generator
    ) -> int:
        def values(actions: Numbers, worlds: int) -> Values:
            seeds = random.integers(SEED_LIMIT, size=worlds)
            returns, progress = simulate(variant, known, actions, seeds, self._horizon)
            return returns + progress

        return race(values, candidates, self._simulations, self._enough)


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
