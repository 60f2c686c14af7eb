"""`dreadzoo export`."""

from pathlib import Path
from typing import Annotated

import typer

from dreadzoo import export_onnx


def export(
    game: Annotated[str, typer.Argument(help="The game's name.")],
    bot: Annotated[str, typer.Argument(help="A trained bot: its name, file or run folder.")],
    file: Annotated[Path, typer.Argument(help="The file to write, ending in .onnx.")],
) -> None:
    """Write a trained bot as an ONNX file."""
    export_onnx(game, bot, file)
    print(f"Wrote {file}")


def register(app: typer.Typer) -> None:
    app.command()(export)
