"""`dreadzoo compile`."""

from typing import Annotated

import typer

from dreadzoo.compiling import fill_cache
from dreadzoo.engine.core.registry import list_games


def compile_games(
    games: Annotated[list[str] | None, typer.Argument(help="By default, all games.")] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Processes, up to 4; by default one for each core.")
    ] = None,
) -> None:
    """Fill the compile cache, so that an image or a cluster's workers start at once."""
    names = games or list_games()
    folder = fill_cache(names, workers)
    print(f"Compiled {', '.join(names)} into {folder}.")


def register(app: typer.Typer) -> None:
    app.command("compile")(compile_games)
