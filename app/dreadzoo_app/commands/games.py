"""`dreadzoo games`."""

import typer

from dreadzoo.engine.core.registry import find_game, list_games


def games() -> None:
    """List the games with their agents, sizes and options."""
    for name in list_games():
        game = find_game(name)
        defaults = game.options()
        print(f"{name}: {game.title}")
        print(f"  agents: {', '.join(game.agents(defaults))}")
        print(f"  {len(game.observation_names)} observed values, {len(game.action_names)} actions")
        for key, value in defaults.model_dump(mode="json").items():
            meaning = game.options.model_fields[key].description
            print(f"  -o {key}: {meaning} (default: {value})")


def register(app: typer.Typer) -> None:
    app.command()(games)
