"""Earlier copies of the learner: as opponents, and as an average."""

from itertools import count

import numpy as np
from numpy.typing import NDArray

from dreadzoo.adapters.batch import BatchEnv
from dreadzoo.bots.base import BatchBot, Rows
from dreadzoo.bots.mlp import Mlp
from dreadzoo.bots.tensor_file import Tensors
from dreadzoo.bots.trained import TrainedBot
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.runtime.position import View


class PastSelves(BatchBot):
    """The latest few copies. Each plays its own rows of a batch."""

    def __init__(self, game: Game, capacity: int, seed: int) -> None:
        super().__init__(game)
        self._capacity, self._random = capacity, np.random.default_rng(seed)
        self._bots: list[TrainedBot] = []

    def _reseed(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._bots = [bot._reseeded(int(self._random.integers(2**63))) for bot in self._bots]

    def __len__(self) -> int:
        return len(self._bots)

    def add(self, policy: Mlp) -> None:
        bot = TrainedBot(self._game, policy, int(self._random.integers(2**63)))
        if self._bots:
            bot._key = self._bots[0]._key  # Rows change hands, and their memories go with them.
        self._bots.append(bot)
        del self._bots[: -self._capacity]

    def act(self, view: View) -> int:
        return self._bots[-1].act(view)

    def _act_rows(self, batch: BatchEnv, rows: Rows) -> NDArray[np.int64]:
        actions = np.empty(len(rows), np.int64)
        for index, bot in enumerate(self._bots):
            own = rows % len(self._bots) == index
            actions[own] = bot._act_rows(batch, rows[own])
        return actions

    def state(self) -> Tensors:
        tensors: Tensors = {}
        for index, bot in enumerate(self._bots):
            tensors |= bot._policy.tensors(f"past.{index}")
        return tensors

    def restore(self, tensors: Tensors, like: Mlp) -> None:
        for index in count():
            if (policy := _stored(tensors, f"past.{index}", like)) is None:
                break
            self.add(policy)


class Average:
    """A running mean of the policy's weights. Where self-play circles an equilibrium instead of
    settling on it, the mean lies much nearer to it than any one policy does."""

    def __init__(self) -> None:
        self.policy: Mlp | None = None

    def add(self, policy: Mlp, share: float) -> None:
        if self.policy is not None and share < 1:
            olds = self.policy.tensors("")
            for name, new in policy.tensors("").items():
                new += (1 - share) * (olds[name] - new)
        self.policy = policy

    def state(self) -> Tensors:
        return {} if self.policy is None else self.policy.tensors("average")

    def restore(self, tensors: Tensors, like: Mlp) -> None:
        self.policy = _stored(tensors, "average", like)


def _stored(tensors: Tensors, prefix: str, like: Mlp) -> Mlp | None:
    if f"{prefix}.0.weight" not in tensors:
        return None
    policy = Mlp.from_tensors(tensors, prefix, len(like.weights), like.activation, like.targets)
    if (policy.sizes, policy.memory_size) != (like.sizes, like.memory_size):
        raise ValueError(f"the stored weights under {prefix} do not fit the network")
    return policy
