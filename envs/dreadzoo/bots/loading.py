"""Bots by name or path."""

import os
import re
from pathlib import Path

from dreadzoo.bots.base import Bot
from dreadzoo.bots.bot_file import read_bot
from dreadzoo.bots.builtin import RandomBot, ScriptedBot
from dreadzoo.bots.search import SearchBot
from dreadzoo.bots.trained import TrainedBot
from dreadzoo.engine.content.files import StrPath, shipped
from dreadzoo.engine.content.validation import check_seed
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.registry import find_game

BOT_FILE = "bot.safetensors"
"""The bot's name inside a run's folder."""
_BUILT_IN = {"random": RandomBot, "scripted": ScriptedBot, "search": SearchBot}


def load_bot(game: str, bot: StrPath, seed: int | None = None) -> Bot:
    """The bot "random", "scripted", "search" or "trained", or that of a file or a run's folder.

    "search:1000" searches with that many simulations for each move.
    """
    rules, seed = find_game(game), check_seed(seed)
    if isinstance(bot, str) and bot in _BUILT_IN:
        return _BUILT_IN[bot](rules, seed)
    if isinstance(bot, str) and (budget := re.fullmatch(r"search:([0-9]{1,18})", bot)):
        return SearchBot(rules, seed, simulations=int(budget[1]))
    header, policy = read_bot(bot_path(rules, bot), rules)
    return TrainedBot(rules, policy, seed, header.temperature)


def bot_path(game: Game, bot: StrPath) -> Path:
    """The file that "trained" or a path stands for."""
    if bot == "trained":
        path = shipped("checkpoints") / f"{game.versioned_name.removesuffix('_v0')}.safetensors"
        if not path.is_file():
            raise ValueError(
                f"no trained bot ships for {game.versioned_name}; train one and give its path"
            )
        return path
    if not isinstance(bot, str | os.PathLike) or not bot or not Path(bot).exists():
        shown = os.fspath(bot) if isinstance(bot, os.PathLike) else bot
        raise ValueError(
            f"unknown bot {shown!r}; choose from: {', '.join(_BUILT_IN)}, trained, "
            "search:<simulations>, or the path of an existing bot file"
        )
    return Path(bot) / BOT_FILE if Path(bot).is_dir() else Path(bot)
