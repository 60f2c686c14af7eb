"""The random and the scripted bot."""

from abc import abstractmethod

import numpy as np
from numpy.typing import NDArray

from dreadzoo.adapters.batch import BatchEnv
from dreadzoo.bots.base import BatchBot, Rows
from dreadzoo.engine.compiler.records import Memory
from dreadzoo.engine.core.actions import WAIT
from dreadzoo.engine.core.chance import Purpose
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.runtime.position import View, state_of
from dreadzoo.engine.runtime.sampling import make_streams, sample_legal
from dreadzoo.engine.runtime.variant import Variant

_ONLY_ROW = np.zeros(1, np.int64)


class _StreamBot(BatchBot):
    """Has a random stream for each row, so that one game's moves never change another's."""

    _reads_observations = False

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game)
        self._reseed(seed)

    def _reseed(self, seed: int) -> None:
        self._seed = seed
        self._streams = make_streams(seed, 1, Purpose.BOT)

    @abstractmethod
    def _choose(
        self, variant: Variant, states: Memory, masks: NDArray[np.int8], rows: Rows
    ) -> NDArray[np.int64]: ...

    def act(self, view: View) -> int:
        self._check_game(view._variant.game)
        if state_of(view._variant, view._memory).table.question.seat != view._seat:
            return WAIT
        return int(self._choose(view._variant, view._memory, view._mask[None], _ONLY_ROW)[0])

    def _act_rows(self, batch: BatchEnv, rows: Rows) -> NDArray[np.int64]:
        if len(self._streams) < batch.num_envs:
            more = make_streams(self._seed, batch.num_envs, Purpose.BOT)
            more[: len(self._streams)] = self._streams
            self._streams = more
        return self._choose(batch._variant, batch._states, batch._step.action_mask, rows)


class RandomBot(_StreamBot):
    """Picks each legal action with the same odds."""

    def _choose(
        self, variant: Variant, states: Memory, masks: NDArray[np.int8], rows: Rows
    ) -> NDArray[np.int64]:
        return sample_legal(masks, self._streams, rows)


class ScriptedBot(_StreamBot):
    """Runs the game's own rules of thumb."""

    def _choose(
        self, variant: Variant, states: Memory, masks: NDArray[np.int8], rows: Rows
    ) -> NDArray[np.int64]:
        actions = np.empty(len(rows), np.int64)
        variant.kernels.scripted((states, variant.appraisal, masks, self._streams, rows, actions))
        return actions
