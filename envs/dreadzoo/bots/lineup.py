"""Who plays which seat in the games of a batch."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from dreadzoo.adapters.batch import BatchEnv
from dreadzoo.engine.content.validation import index_of

T = TypeVar("T")


def role_of(agent: str) -> str:
    return agent.rpartition("_")[0] or agent


def assign(agents: Sequence[str], chosen: Mapping[str, T], default: T) -> list[T]:
    """Each agent's player: the one given for that agent, else for its role, else the default."""
    for name in chosen:
        index_of(name, dict.fromkeys([*map(role_of, agents), *agents]), "role or agent")
    return [chosen.get(agent, chosen.get(role_of(agent), default)) for agent in agents]


class Rotation:
    """Moves the players of each role one seat along with every game.

    A place is a player's seat in game 0, and stands for that player in all games.
    """

    def __init__(self, batch: BatchEnv, rotate: bool) -> None:
        self._batch = batch
        self.numbers: NDArray[np.int64] = batch._reports["number"]
        """The number of the game that each row is playing; it follows the batch."""
        roles = [role_of(agent) for agent in batch.agents]
        peers = [[seat for seat, other in enumerate(roles) if other == role] for role in roles]
        period = int(np.lcm.reduce([len(each) for each in peers])) if rotate else 1
        self._places = np.array(
            [
                [own[(own.index(seat) - game) % len(own)] for seat, own in enumerate(peers)]
                for game in range(period)
            ]
        )

    def acting(self, rows: slice = slice(None)) -> NDArray[np.int64]:
        """For each row, the place of the player who is to act."""
        return self._places[self.numbers[rows] % len(self._places), self._batch._step.seat[rows]]

    def by_place(self, numbers: NDArray[np.int64], by_seat: NDArray[Any]) -> NDArray[np.float64]:
        """`[games, seats]` results of the games with these numbers, reordered by place."""
        found = np.empty(by_seat.shape)
        np.put_along_axis(found, self._places[numbers % len(self._places)], by_seat, axis=1)
        return found
