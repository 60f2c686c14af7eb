"""The arrays that a batch returns."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.runtime import observations
from dreadzoo.engine.runtime.many import ManyGames
from dreadzoo.engine.runtime.observations import Prepare, SparseRows
from dreadzoo.engine.runtime.rows import NO_NUMBERS, Floats, Numbers
from dreadzoo.engine.runtime.transfers import reporter

Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class BatchStep:
    """One row for each game that was stepped."""

    observation: Floats | SparseRows
    """Of the seat to act; after an ending, in the game that has just begun."""
    action_mask: NDArray[np.int8]
    seat: Numbers
    rewards: Floats
    """`[games, seats]`: what this step paid each seat."""
    terminated: Flags
    truncated: Flags
    reward: Floats
    """What the seat to act was paid since it last acted, even if that was in the game before."""
    first: Flags
    """Whether this is that seat's first decision in its game."""
    illegal_action: Flags
    agents: tuple[str, ...] = field(repr=False)

    @property
    def agent(self) -> NDArray[np.str_]:
        """The name of the seat to act."""
        return np.array(self.agents)[self.seat]


def report(
    games: ManyGames,
    rows: Numbers,
    illegal: Flags | None,
    *,
    observe: bool,
    sparse: bool,
    play: Prepare | None = None,
    into: Floats | None = None,
) -> BatchStep:
    """The step of these rows. If they have not been played yet, `play` does it on the way."""
    variant, count = games.variant, len(rows)
    observation: Floats | SparseRows
    if not observe:
        observation = np.empty((count, 0), np.float32)
    elif sparse:
        observation = observations.sparse(games, variant.selection, rows, NO_NUMBERS, play)
    else:
        observation = observations.dense(games, variant.selection, rows, NO_NUMBERS, play, into)
    seat, reward = np.empty(count, np.int64), np.empty(count, np.float32)
    rewards = np.empty((count, len(variant.agents)), np.float32)
    first, terminated, truncated, legal = np.zeros((4, count), np.bool_)
    reporter()((games.slots, rows, seat, rewards, reward, first, terminated, truncated))
    return BatchStep(
        observation=observation,
        action_mask=games.masks.copy() if rows is games.all else games.masks.take(rows, axis=0),
        seat=seat,
        rewards=rewards,
        terminated=terminated,
        truncated=truncated,
        reward=reward,
        first=first,
        illegal_action=legal if illegal is None else illegal,
        agents=variant.agents,
    )
