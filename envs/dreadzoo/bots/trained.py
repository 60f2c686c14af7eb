"""A bot that plays by a trained network."""

from collections.abc import Sequence
from typing import overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dreadzoo.bots.base import BatchBot
from dreadzoo.bots.mlp import Floats, Mlp
from dreadzoo.bots.sparse import compress
from dreadzoo.engine.compiler.jit import jit
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.selections import columns_within, select, size_hint
from dreadzoo.engine.core.state import MAX_SEATS
from dreadzoo.engine.runtime.batches import ViewBatch, as_batch
from dreadzoo.engine.runtime.memories import SeatMemories
from dreadzoo.engine.runtime.observations import SparseRows
from dreadzoo.engine.runtime.position import View
from dreadzoo.engine.runtime.rows import Numbers

Probabilities = NDArray[np.float64]


class TrainedBot(BatchBot):
    """Draws a legal action from its network's probabilities.

    A recurrent one remembers, for each seat of each game, the decisions that had a choice.
    """

    def __init__(
        self,
        game: Game,
        policy: Mlp,
        seed: int,
        temperature: float = 1.0,
        observation: str | Sequence[str] = "raw",
    ) -> None:
        self.policy, self.temperature = policy, temperature
        self.selection = select(game, observation)
        super().__init__(game, seed)

    @property
    def observation_names(self) -> tuple[str, ...]:
        """The values that it reads, whatever the environment observes."""
        return self.selection.names

    def reseed(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._memories = SeatMemories(self.policy.memory_size)
        self._of_arrays: Floats | None = None
        """The states of `act_batch`."""

    def probabilities(self, view: View | ViewBatch) -> Probabilities:
        """How likely the bot is to play each action, with 0 for the illegal ones; for a
        `ViewBatch`, a row for each view."""
        self.check_game(view.game)
        views = as_batch(view) if isinstance(view, View) else view
        found = self._consider(views)[0]
        return found.reshape(-1) if isinstance(view, View) else found

    @overload
    def value(self, view: View) -> float: ...
    @overload
    def value(self, view: ViewBatch) -> Floats: ...
    def value(self, view: View | ViewBatch) -> float | Floats:
        """The return that its critic expects for the seat from here on, in the rewards that it
        was trained on; for a `ViewBatch`, one for each view."""
        self.check_game(view.game)
        if self.policy.critic is None:
            raise ValueError("this bot's file holds no critic, so it has no value")
        views = as_batch(view) if isinstance(view, View) else view
        states = self._memories.recall(views) if self.policy.memory else None
        values = self.policy.values(views.observe(self.selection, sparse=True), states)
        return float(values[0]) if isinstance(view, View) else values

    def choose(self, views: ViewBatch) -> Numbers:
        probabilities, states = self._consider(views)
        if states is not None:
            self._memories.store(views, states)
        return self._draw(probabilities)

    def _consider(self, views: ViewBatch) -> tuple[Probabilities, Floats | None]:
        """The probabilities, and what each seat would remember after this decision."""
        states = self._memories.recall(views) if self.policy.memory else None
        observations = views.observe(self.selection, sparse=True)
        return self._evaluate(observations, views.action_mask, states), states

    def act_batch(
        self,
        observations: ArrayLike,
        masks: ArrayLike,
        *,
        seats: ArrayLike | None = None,
        new_games: ArrayLike | None = None,
    ) -> NDArray[np.int64]:
        """An action for each row of `[games, values]` observations and `[games, actions]` masks.

        A recurrent bot also needs the seat to act in each row, and whether a new game has begun
        there since the last call. Other bots ignore both.
        """
        if isinstance(observations, SparseRows):
            raise ValueError("act_batch takes dense observations; for a sparse batch use act_many")
        seen, legal = np.ascontiguousarray(observations, np.float32), np.asarray(masks) != 0
        inputs, *_, outputs = self.policy.sizes
        if seen.ndim == 2 and seen.shape[1] != inputs:
            columns = columns_within(self.selection, seen.shape[1])
            seen = seen if columns is None else seen.take(columns, axis=1)
        if seen.shape[1:] != (inputs,) or legal.shape != (len(seen), outputs):
            wrong_size = seen.ndim == 2 and seen.shape[1] != inputs
            hint = (
                size_hint(self._game, seen.shape[1], self.observation_names) if wrong_size else ""
            )
            raise ValueError(
                f"observations and masks must have the shapes (n, {inputs}) and (n, {outputs}), "
                f"not {seen.shape} and {legal.shape}{hint}"
            )
        if not np.isfinite(seen).all():
            raise ValueError("observations must be finite")
        if not (playable := legal.any(axis=1)).all():
            raise ValueError(f"the mask of row {playable.argmin()} has no legal action")
        flags = legal.astype(np.int8, order="C")
        if not self.policy.memory:
            return self._draw(self._evaluate(compress(seen), flags, None))
        acting, fresh = _seats_and_starts(seats, new_games, len(seen))
        if self._of_arrays is None or fresh.all():
            self._of_arrays = np.zeros((len(seen), MAX_SEATS, self.policy.memory_size), np.float32)
        elif len(self._of_arrays) != len(seen):
            raise ValueError(
                f"this bot remembers {len(self._of_arrays)} games, so it cannot go on with "
                f"{len(seen)} unless all are new"
            )
        self._of_arrays[fresh] = 0
        rows = np.arange(len(seen))
        states = self._of_arrays[rows, acting]
        probabilities = self._evaluate(compress(seen), flags, states)
        self._of_arrays[rows, acting] = states
        return self._draw(probabilities)

    def _evaluate(
        self, seen: SparseRows, masks: NDArray[np.int8], states: Floats | None
    ) -> Probabilities:
        logits = checked_logits(self.policy, seen, masks, states)
        return legal_softmax(logits, masks, float(self.temperature))

    def _draw(self, probabilities: Probabilities) -> Numbers:
        return draw_actions(probabilities, self._random.random(len(probabilities)))


def checked_logits(
    policy: Mlp, seen: SparseRows, masks: NDArray[np.int8], states: Floats | None
) -> Floats:
    """Moves `states` on, except at forced moves, which training never shows the network."""
    if states is None:
        logits = policy.logits(seen, masks)
    else:
        after, chooses = states.copy(), np.count_nonzero(masks, axis=1) > 1
        logits = policy.logits(seen, masks, after)
        states[chooses] = after[chooses]
    if not np.isfinite(logits).all():
        raise ValueError("the bot's network overflowed; its weights are too large")
    return logits


def _seats_and_starts(
    seats: ArrayLike | None, new_games: ArrayLike | None, games: int
) -> tuple[Numbers, NDArray[np.bool_]]:
    if seats is None or new_games is None:
        raise ValueError("this bot has a memory, so act_batch needs seats= and new_games=")
    acting, fresh = np.asarray(seats), np.asarray(new_games)
    whole = acting.shape == (games,) and acting.dtype.kind in "iu"
    if not whole or ((acting < 0) | (acting >= MAX_SEATS)).any():
        raise ValueError(f"seats must be {games} integers from 0 to {MAX_SEATS - 1}")
    if fresh.dtype != np.bool_ or fresh.shape not in ((), (games,)):
        raise ValueError(f"new_games must be one boolean, or {games} of them")
    return acting, np.broadcast_to(fresh, games)


@jit
def legal_softmax(
    logits: Floats, masks: NDArray[np.int8], temperature: float
) -> NDArray[np.float64]:
    """Probabilities for each row's legal actions. At temperature 0 the best ones share them."""
    probs = np.zeros(logits.shape)
    for row in range(len(logits)):
        best, total = -np.inf, 0.0
        for action in range(logits.shape[1]):
            if masks[row, action]:
                best = max(best, logits[row, action])
        for action in range(logits.shape[1]):
            if masks[row, action]:
                gap = logits[row, action] - best
                probs[row, action] = np.exp(gap / temperature) if temperature else 1.0 * (gap == 0)
                total += probs[row, action]
        for action in range(logits.shape[1]):
            probs[row, action] /= total
    return probs


@jit
def draw_actions(probs: NDArray[np.float64], uniform: NDArray[np.float64]) -> NDArray[np.int64]:
    """An action for each row. Rounding never leads to one whose probability is 0."""
    actions = np.zeros(len(probs), np.int64)
    for row in range(len(probs)):
        left = uniform[row]
        for action in range(probs.shape[1]):
            if probs[row, action] > 0:
                actions[row] = action
                left -= probs[row, action]
                if left < 0:
                    break
    return actions
