"""Bots by name or path."""

import os
import re
from pathlib import Path

from dreadzoo.bots.base import BatchBot, Bot
from dreadzoo.bots.bot_file import read_bot
from dreadzoo.bots.builtin import RandomBot, ScriptedBot
from dreadzoo.bots.imported import import_bot
from dreadzoo.bots.onnx.bot import OnnxBot
from dreadzoo.bots.onnx.interface import SUFFIX
from dreadzoo.bots.search import SearchBot
from dreadzoo.bots.trained import TrainedBot
from dreadzoo.engine.content.files import StrPath, shipped
from dreadzoo.engine.content.validation import check_seed
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.registry import find_game, listed_name

BOT_FILE = "bot.safetensors"
"""The bot's name inside a run's folder."""
_BUILT_IN: dict[str, tuple[type[BatchBot], str]] = {
    "random": (RandomBot, "Plays any legal move."),
    "scripted": (ScriptedBot, "Follows the game's rules of thumb."),
    "search": (SearchBot, "Tries its moves in imagined games, which the scripted bot plays on."),
}
_RESERVED = ("trained", "expert", "held_out")
"""Like the built-in names, these never stand for a module."""
_TRAINED = "A network that learnt the game by reinforcement."


def list_bots(game: str) -> dict[str, str]:
    """The names that `load_bot` takes for a game, each with how that bot plays."""
    bots = {name: description for name, (_, description) in _BUILT_IN.items()}
    return bots | ({"trained": _TRAINED} if _shipped_path(find_game(game)).is_file() else {})


def load_bot(game: str, bot: StrPath, seed: int | None = None) -> Bot:
    """A bot of `list_bots(game)`, a bot file, an ONNX file, a run's folder or "module:attribute".

    "search:1000" searches with that many simulations for each move. "module:attribute" runs that
    module's code, so pass a name from a source that you do not trust as a `Path`.
    """
    rules, seed, name = find_game(game), check_seed(seed), _name_of(bot)
    if name in _BUILT_IN:
        return _BUILT_IN[name][0](rules, seed)
    if budget := re.fullmatch(r"search:([0-9]{1,18})", name):
        return SearchBot(rules, seed, simulations=int(budget[1]))
    if isinstance(bot, str) and _names_code(bot):
        return import_bot(game, bot.strip(), seed)
    if (path := bot_path(rules, bot)).suffix.lower() == SUFFIX:
        return OnnxBot(rules, path, seed)
    header, policy = read_bot(path, rules)
    return TrainedBot(rules, policy, seed, header.temperature, header.observation_names)


def _name_of(bot: StrPath) -> str:
    """Names are read in any letter case, unless a file is called just so."""
    if not isinstance(bot, str):
        return ""
    return bot if os.path.exists(bot) else bot.strip().lower()  # noqa: PTH110 (never raises)


def _names_code(bot: str) -> bool:
    module, _, attribute = bot.strip().partition(":")
    return (
        all(part.isidentifier() for part in f"{module}.{attribute}".split("."))
        and module.lower() not in (*_BUILT_IN, *_RESERVED)
        and not os.path.exists(bot)  # noqa: PTH110 (never raises)
    )


def _shipped_path(game: Game) -> Path:
    return shipped("checkpoints") / f"{listed_name(game)}.safetensors"


def bot_path(game: Game, bot: StrPath) -> Path:
    """The file that "trained" or a path stands for."""
    if _name_of(bot) == "trained":
        if not (path := _shipped_path(game)).is_file():
            raise ValueError(
                f"no trained bot ships for {game.versioned_name}; train one and give its path"
            )
        return path
    if not isinstance(bot, str | os.PathLike) or not bot or not Path(bot).exists():
        shown = os.fspath(bot) if isinstance(bot, os.PathLike) else bot
        raise ValueError(
            f"unknown bot {shown!r}; choose from: {', '.join(_BUILT_IN)}, trained, "
            "search:<simulations>, module:attribute, or the path of an existing bot file"
        )
    return Path(bot) / BOT_FILE if Path(bot).is_dir() else Path(bot)
