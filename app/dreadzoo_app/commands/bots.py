"""`dreadzoo bots`."""

from typing import Annotated

import typer

from dreadzoo import list_bots
from dreadzoo.evaluation.scores import text_table


def bots(game: Annotated[str, typer.Argument(help="The game's name.")]) -> None:
    """List the bots that ship for a game."""
    print(text_table([("bot", "how it plays"), *list_bots(game).items()]))


def register(app: typer.Typer) -> None:
    app.command()(bots)
