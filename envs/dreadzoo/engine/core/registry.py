"""Games by name."""

import re
from importlib import import_module

from dreadzoo.engine.core.game import Game

_games: dict[str, Game | str] = {}
"""By versioned name: the game, or the module whose `GAME` it is."""


def register(game: Game) -> None:
    """Make a game available by name, to every adapter, bot and trainer."""
    if not re.fullmatch(r"[a-z][a-z0-9_]*", game.name):
        raise ValueError(f"a game's name must be in lower_snake_case, not {game.name!r}")
    if _games.setdefault(game.versioned_name, game) is not game:
        raise ValueError(f"another game is already registered as {game.versioned_name}")


def register_module(versioned_name: str, module: str) -> None:
    """Register a game that is only imported when it is asked for."""
    _games[versioned_name] = module


def list_games() -> list[str]:
    """The names of all games."""
    return [name.removesuffix("_v0") for name in _games]


def find_game(name: str) -> Game:
    """The game with this name. A name without a version means version 0."""
    found = _games.get(name) or _games.get(f"{name}_v0") if isinstance(name, str) else None
    if found is None:
        raise ValueError(f"unknown game {name!r}; choose from: {', '.join(list_games())}")
    game: Game = import_module(found).GAME if isinstance(found, str) else found
    return game
