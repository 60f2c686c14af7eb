"""Seeded play, and comparisons, for the checks."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from dreadzoo.adapters.aec import AECGame
from dreadzoo.bots.loading import load_bot
from dreadzoo.engine.runtime.position import Position, game_of

Options = dict[str, Any]


def changed(options: Options, **changes: Any) -> Options:
    return options | changes


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise AssertionError(complaint)


def require_equal(one: Any, other: Any, what: str) -> None:
    require(np.array_equal(one, other), f"{what} differ")


def record_of(position: Position) -> bytes:
    return game_of(position).states.tobytes()


def check_position(position: Position) -> None:
    game = game_of(position)
    game.variant.kernels.check((game.states, game.contents))


def positions(
    game: str, options: Options, bot: str = "random", seed: int = 0, limit: int = 400
) -> Iterator[tuple[Position, int]]:
    """The positions of one game, as one object that moves on, each with the action taken there."""
    env = AECGame(game, **options)
    env.reset(seed=seed)
    position, player = env.position(), load_bot(game, bot, seed=seed)
    for _ in range(limit):
        if position.done:
            return
        action = player.act(position.view())
        yield position, action
        position.apply(action)
