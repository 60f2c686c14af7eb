"""A bot that plays by a trained network."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dreadzoo.adapters.batch import BatchEnv
from dreadzoo.bots.base import BatchBot, Rows
from dreadzoo.bots.mlp import Floats, Mlp
from dreadzoo.engine.compiler.jit import jit
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.state import MAX_SEATS
from dreadzoo.engine.runtime.position import View

_ONLY_ROW = np.zeros(1, np.int64)


@dataclass
class _Memories:
    """A recurrent network's state for each seat of a batch's games."""

    states: Floats
    """`[games, seats, values]`."""
    games: NDArray[np.int64]
    """The number of the game that each row remembers."""


class TrainedBot(BatchBot):
    """Draws a legal action from its network's odds.

    A recurrent one remembers, seat by seat, the decisions of the current game that had a choice.
    """

    def __init__(self, game: Game, policy: Mlp, seed: int, temperature: float = 1.0) -> None:
        super().__init__(game)
        self._policy, self._temperature = policy, temperature
        self._reseed(seed)

    def _reseed(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._of_views: dict[int, tuple[object, Floats]] = {}
        """By seat, the game that `act` saw last and the state after that decision."""
        self._of_arrays: Floats | None = None
        """The states of `act_batch`."""
        self._key = object()
        """A batch keeps this bot's states under it."""

    def probabilities(self, view: View) -> NDArray[np.float64]:
        """How likely the bot is to play each action; 0 for the illegal ones."""
        return self._consider(view)[0].reshape(-1)

    def act(self, view: View) -> int:
        odds, state = self._consider(view)
        self._of_views[view._seat] = view._deal_id, state
        return int(self._draw(odds)[0])

    def _consider(self, view: View) -> tuple[NDArray[np.float64], Floats]:
        """The odds, and what the seat would remember after this decision."""
        self._check_game(view._variant.game)
        game, state = self._of_views.get(view._seat, (None, None))
        state = state.copy() if state is not None and game == view._deal_id else self._blank(1)
        return self._odds(view.observation[None], view.action_mask[None], _ONLY_ROW, state), state

    def _blank(self, *shape: int) -> Floats:
        return np.zeros((*shape, self._policy.memory_size), np.float32)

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
        seen, legal = np.ascontiguousarray(observations, np.float32), np.asarray(masks) != 0
        inputs, *_, outputs = self._policy.sizes
        if seen.shape[1:] != (inputs,) or legal.shape != (len(seen), outputs):
            raise ValueError(
                f"observations and masks must have the shapes (n, {inputs}) and (n, {outputs}), "
                f"not {seen.shape} and {legal.shape}"
            )
        if not np.isfinite(seen).all():
            raise ValueError("observations must be finite")
        if not (playable := legal.any(axis=1)).all():
            raise ValueError(f"the mask of row {playable.argmin()} has no legal action")
        flags, rows = legal.astype(np.int8), np.arange(len(seen))
        if not self._policy.memory:
            return self._draw(self._odds(seen, flags, rows, None))
        acting, fresh = _seats_and_starts(seats, new_games, len(seen))
        if self._of_arrays is None or fresh.all():
            self._of_arrays = self._blank(len(seen), MAX_SEATS)
        elif len(self._of_arrays) != len(seen):
            raise ValueError(
                f"this bot remembers {len(self._of_arrays)} games, so it cannot go on with "
                f"{len(seen)} unless all are new"
            )
        self._of_arrays[fresh] = 0
        return self._act_recalling(seen, flags, rows, self._of_arrays, acting)

    def _act_rows(self, batch: BatchEnv, rows: Rows) -> NDArray[np.int64]:
        seen, masks = batch._step.observation, batch._step.action_mask
        if not self._policy.memory:
            return self._draw(self._odds(seen, masks, rows, None))
        numbers = batch._reports["number"]
        if self._key not in batch._bot_memories:
            blank = self._blank(batch.num_envs, len(batch.agents))
            batch._bot_memories[self._key] = _Memories(blank, numbers.copy())
        memories = batch._bot_memories[self._key]
        memories.states[memories.games != numbers] = 0
        memories.games[:] = numbers
        return self._act_recalling(seen, masks, rows, memories.states, batch._step.seat[rows])

    def _act_recalling(
        self, seen: Floats, masks: NDArray[np.int8], rows: Rows, states: Floats, seats: Rows
    ) -> NDArray[np.int64]:
        own = states[rows, seats]
        odds = self._odds(seen, masks, rows, own)
        states[rows, seats] = own
        return self._draw(odds)

    def _odds(
        self, seen: Floats, masks: NDArray[np.int8], rows: Rows, states: Floats | None
    ) -> NDArray[np.float64]:
        """Moves `states` on, except at forced moves, which training never shows the network."""
        legal = masks[rows]
        if states is None or not self._policy.memory:
            logits = self._policy.logits(seen, rows, None, legal)
        else:
            after, chooses = states.copy(), np.count_nonzero(legal, axis=1) > 1
            logits = self._policy.logits(seen, rows, after, legal)
            states[chooses] = after[chooses]
        if not np.isfinite(logits).all():
            raise ValueError("the bot's network overflowed; its weights are too large")
        return legal_softmax(logits, legal, float(self._temperature))

    def _draw(self, odds: NDArray[np.float64]) -> NDArray[np.int64]:
        return draw_actions(odds, self._random.random(len(odds)))


def _seats_and_starts(
    seats: ArrayLike | None, new_games: ArrayLike | None, games: int
) -> tuple[Rows, NDArray[np.bool_]]:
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
    """Odds for each row's legal actions. At temperature 0 the best ones share them."""
    odds = np.zeros(logits.shape)
    for row in range(len(logits)):
        best, total = -np.inf, 0.0
        for action in range(logits.shape[1]):
            if masks[row, action]:
                best = max(best, logits[row, action])
        for action in range(logits.shape[1]):
            if masks[row, action]:
                gap = logits[row, action] - best
                odds[row, action] = np.exp(gap / temperature) if temperature else 1.0 * (gap == 0)
                total += odds[row, action]
        for action in range(logits.shape[1]):
            odds[row, action] /= total
    return odds


@jit
def draw_actions(odds: NDArray[np.float64], uniform: NDArray[np.float64]) -> NDArray[np.int64]:
    """An action for each row of odds. Rounding never leads to one whose odds are 0."""
    actions = np.zeros(len(odds), np.int64)
    for row in range(len(odds)):
        left = uniform[row]
        for action in range(odds.shape[1]):
            if odds[row, action] > 0:
                actions[row] = action
                left -= odds[row, action]
                if left < 0:
                    break
    return actions
