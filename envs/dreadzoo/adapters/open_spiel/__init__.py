"""The OpenSpiel view. The library is imported with the first game."""

from typing import Any

from dreadzoo.engine.content.extras import needs_extra


def open_spiel_game(game: str, **options: Any) -> Any:
    """A `pyspiel.Game`. It takes the game's options, `content`, `observation`, `max_decisions`,
    and `max_return` for a game that can pay more than 1 or less than -1."""
    with needs_extra("open-spiel"):
        from dreadzoo.adapters.open_spiel.game import SpielGame
    return SpielGame(game, options)
