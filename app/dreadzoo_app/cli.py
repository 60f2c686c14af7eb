"""The `dreadzoo` command."""

import sys
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

from dreadzoo.engine.content.extras import MissingExtraError
from dreadzoo_app import commands

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def _about(
    modules: Annotated[
        list[str] | None,
        typer.Option(
            "--import", metavar="MODULE", help="A module that registers a game; may be repeated."
        ),
    ] = None,
) -> None:
    """Four horror board games as reinforcement-learning environments."""
    for module in modules or ():
        sys.path.append("")  # Look in the working directory too, as a suite's `imports` does.
        try:
            import_module(module)
        except ImportError as error:
            raise ValueError(f"cannot import {module}: {error}") from None


for _command in iter_modules(commands.__path__):
    import_module(f"{commands.__name__}.{_command.name}").register(app)


def main() -> None:
    """Run a command. Bad input ends with its cause on stderr, not with a traceback."""
    try:
        app()
    except (ValueError, OSError, MissingExtraError) as error:
        sys.exit(f"error: {error}")
