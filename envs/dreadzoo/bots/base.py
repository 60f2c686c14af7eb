"""What a bot is, and how any bot answers for many games."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol, Self, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.content.validation import check_seed, whole_number
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.runtime.batches import ViewBatch, as_batch
from dreadzoo.engine.runtime.copies import OwnsArrays
from dreadzoo.engine.runtime.position import View
from dreadzoo.engine.runtime.rows import Numbers


@runtime_checkable
class Bot(Protocol):
    """Any object that picks an action from one seat's view.

    If it also has `act_many(views)`, that is called wherever games run side by side.
    """

    def act(self, view: View) -> int: ...


Policy = Callable[[NDArray[np.float32], NDArray[np.int8]], Any]
"""`(observation, action_mask)`: an action."""


@dataclass(frozen=True)
class PolicyBot:
    policy: Policy

    def act(self, view: View) -> int:
        action: int = self.policy(view.observation, view.action_mask)
        return action


class BatchBot(OwnsArrays, ABC):
    """A built-in bot: it answers for many games in one call."""

    def __init__(self, game: Game, seed: int) -> None:
        self._game = game
        self.reseed(seed)

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_game": self._game.versioned_name}

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state | {"_game": find_game(state["_game"])})

    def reseeded(self, seed: int) -> Self:
        """The same bot with another random stream and no memory. This one stays as it is."""
        twin = copy.copy(self)
        twin.reseed(check_seed(seed))
        return twin

    @abstractmethod
    def reseed(self, seed: int) -> None:
        """Replace the random stream and the memory by new objects, which no copy shares."""

    def check_game(self, name: str) -> None:
        if find_game(name) is not self._game:
            raise ValueError(f"this bot plays {self._game.versioned_name}, not {name}")

    def act(self, view: View) -> int:
        """The action for the seat that `view` belongs to."""
        if not isinstance(view, View):
            raise ValueError(f"act() takes a View, such as env.view(), not {view!r:.80}")
        return int(self.act_many(as_batch(view))[0])

    def act_many(self, views: ViewBatch) -> Numbers:
        """An action for each view."""
        if not isinstance(views, ViewBatch):
            raise ValueError(
                f"act_many() takes a ViewBatch, such as batch.views(), not {views!r:.80}"
            )
        self.check_game(views.game)
        return self.choose(views)

    @abstractmethod
    def choose(self, views: ViewBatch) -> Numbers:
        """`act_many`, for views that are of this bot's game."""


def is_bot(candidate: object) -> bool:
    return hasattr(candidate, "act") or hasattr(candidate, "act_many")


def reseeded(bot: Bot, seed: int) -> Bot:
    """A bot without `reseeded` keeps its own randomness."""
    twin: Bot = bot.reseeded(seed) if hasattr(bot, "reseeded") else bot
    return twin


def act_many(bot: Bot, views: ViewBatch) -> Numbers:
    """Let any bot act in many games. The actions are integers, but may be illegal."""
    if isinstance(bot, BatchBot):
        return bot.act_many(views)
    if not hasattr(bot, "act_many"):
        actions = [whole_number(bot.act(view), "a bot's action", 0) for view in views]
        return np.array(actions, np.int64)
    given = np.asarray(bot.act_many(views))
    if given.shape != (len(views),) or given.dtype.kind not in "iu":
        raise ValueError(
            f"act_many of {type(bot).__name__} must return {len(views)} integers, "
            f"not {given.dtype} of shape {given.shape}"
        )
    return given.astype(np.int64)
