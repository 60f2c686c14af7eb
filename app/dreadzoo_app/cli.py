"""The `dreadzoo` command."""

import sys
import sysconfig
import traceback
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

from dreadzoo.engine.content.extras import MissingExtraError
from dreadzoo_app import commands

_OWN_PACKAGES = "dreadzoo", "dreadzoo_app", "dreadzoo_training"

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


def _place_in_users_code(error: BaseException) -> str:
    """Where a user's own bot or game raised it, if one did."""
    libraries = sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"), "<"
    while error.__cause__:
        error = error.__cause__
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        package, path = frame.f_globals.get("__name__", "").split(".")[0], frame.f_code.co_filename
        if package not in _OWN_PACKAGES and not path.startswith(libraries):
            return f"\n  in {frame.f_code.co_qualname}, {path}:{line}"
    return ""


def main() -> None:
    """Run a command. Bad input ends with its cause on stderr, not with a traceback."""
    try:
        app()
    except (ValueError, OSError, MissingExtraError) as error:
        sys.exit(f"error: {error}{_place_in_users_code(error)}")
