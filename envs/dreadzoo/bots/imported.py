"""A user's own bot, named as `module:attribute`."""

import inspect
import sys
from pkgutil import resolve_name
from typing import Any

from dreadzoo.bots.base import BatchBot, Bot, PolicyBot, reseeded


def import_bot(game: str, name: str, seed: int) -> Bot:
    """The attribute is a bot, a class or function that makes one from nothing or from `game`, or
    a function of `(observation, action_mask)`. The working directory is searched last."""
    if "" not in sys.path:
        sys.path.append("")
    try:
        found = resolve_name(name)
    except (ImportError, AttributeError, SyntaxError, ValueError) as error:
        raise ValueError(f"cannot import the bot {name}: {error}") from None
    is_class = inspect.isclass(found)
    if is_class or (callable(found) and not isinstance(found, Bot)):
        if not is_class and _takes(found, None, None) and not _takes(found, None):
            return PolicyBot(found)
        if _takes(found, game=game) and "game" in inspect.signature(found).parameters:
            found = found(game=game)
        elif _takes(found):
            found = found()
        else:
            raise ValueError(
                f"cannot make a bot with {name}: it must take no argument, only `game`, "
                "or as a function (observation, action_mask)"
            )
    if not isinstance(found, Bot):
        raise ValueError(f"{name} gives {found!r:.80}, which has no act(view)")
    if isinstance(found, BatchBot):
        found.check_game(game)
    return reseeded(found, seed)


def _takes(function: Any, *given: Any, **named: Any) -> bool:
    try:
        inspect.signature(function).bind(*given, **named)
    except (TypeError, ValueError):
        return False
    return True
