"""What a bot is, and how any bot plays in a batch."""

import copy
from abc import ABC, abstractmethod
from typing import Any, Protocol, Self, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from dreadzoo.adapters.batch import BatchEnv
from dreadzoo.engine.content.validation import whole_number
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.runtime.position import View

Rows = NDArray[np.int64]


@runtime_checkable
class Bot(Protocol):
    """Any object that picks an action from one seat's view."""

    def act(self, view: View) -> int: ...


class BatchBot(ABC):
    """A built-in bot: it also answers for many games in one call."""

    _reads_observations = True
    """If not, a batch need not write them for this bot."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_game": self._game.versioned_name}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, _game=find_game(state["_game"]))

    def _reseeded(self, seed: int) -> Self:
        """The same bot with a fresh random stream."""
        twin = copy.copy(self)
        twin._reseed(seed)
        return twin

    @abstractmethod
    def _reseed(self, seed: int) -> None:
        """Replace the random stream, leaving the old object as it is."""

    def _check_game(self, other: Game) -> None:
        if other is not self._game:
            raise ValueError(
                f"this bot plays {self._game.versioned_name}, not {other.versioned_name}"
            )

    @abstractmethod
    def act(self, view: View) -> int:
        """The action for the seat that `view` belongs to."""

    @abstractmethod
    def _act_rows(self, batch: BatchEnv, rows: Rows) -> NDArray[np.int64]:
        """The actions of the seats to act in these games."""


def act_rows(bot: Bot, batch: BatchEnv, rows: Rows) -> NDArray[np.int64]:
    """Let any bot act in some games of a batch."""
    if isinstance(bot, BatchBot):
        bot._check_game(batch._variant.game)
        return bot._act_rows(batch, np.ascontiguousarray(rows, np.int64))
    count = len(batch.action_names)
    actions = [bot.act(batch.view(row)) for row in rows]
    return np.array([whole_number(each, "a bot's action", 0, count) for each in actions], np.int64)
