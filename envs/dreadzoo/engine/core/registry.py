"""Games by name."""

import re
from collections.abc import Iterable
from importlib import import_module

from dreadzoo.engine.core.game import Game

_games: dict[str, Game | str] = {}
"""By each of its names: the game, or the module whose `GAME` it is."""
_listed: list[str] = []


def register(game: Game) -> None:
    """Make a game available by name, to every adapter, bot and trainer."""
    if not re.fullmatch(r"[a-z][a-z0-9_]*", game.name):
        raise ValueError(f"a game's name must be in lower_snake_case, not {game.name!r}")
    if game.versioned_name not in _games:
        _games[game.versioned_name] = game
        _listed.append(game.versioned_name.removesuffix("_v0"))
    elif _games[game.versioned_name] is not game:
        raise ValueError(f"another game is already registered as {game.versioned_name}")


def register_module(name: str, versions: Iterable[int], module: str) -> None:
    """Register a game that is only imported when it is asked for."""
    _games.update(dict.fromkeys([name, *(f"{name}_v{version}" for version in versions)], module))
    _listed.append(name)


def list_games() -> list[str]:
    """The names of all games."""
    return _listed.copy()


def find_game(name: str) -> Game:
    """The game with this name, which may end in a version."""
    found = _games.get(name) or _games.get(f"{name}_v0") if isinstance(name, str) else None
    if found is None:
        raise ValueError(f"unknown game {name!r}; choose from: {', '.join(list_games())}")
    game: Game = import_module(found).GAME if isinstance(found, str) else found
    return game


def listed_name(game: Game) -> str:
    """The game's name in `list_games()`."""
    return game.versioned_name if game.versioned_name in _listed else game.name


def is_named(game: Game, name: str) -> bool:
    """Whether a stored name stands for this game, in any of its versions."""
    return name == game.versioned_name or (game.v0 is not None and name == f"{game.name}_v0")
