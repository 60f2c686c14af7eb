"""Bots by name or path."""

import os
import re
from pathlib import Path

from dreadzoo.bots.base import BatchBot, Bot
from dreadzoo.bots.bot_file import BotHeader, read_bot
from dreadzoo.bots.builtin import RandomBot, ScriptedBot
from dreadzoo.bots.expert import SIMULATIONS, ExpertBot
from dreadzoo.bots.imported import import_bot
from dreadzoo.bots.onnx.bot import OnnxBot
from dreadzoo.bots.onnx.interface import SUFFIX
from dreadzoo.bots.search import SearchBot
from dreadzoo.bots.shipped import shipped_bots
from dreadzoo.bots.trained import TrainedBot
from dreadzoo.engine.content.files import StrPath
from dreadzoo.engine.content.validation import check_seed
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.registry import find_game

BOT_FILE = "bot.safetensors"
"""The bot's name inside a run's folder."""
ASSISTED = "trained:assisted"
"""The network that the expert searches with, unless it is given another."""
_BUILT_IN: dict[str, tuple[type[BatchBot], str]] = {
    "random": (RandomBot, "Plays any legal move."),
    "scripted": (ScriptedBot, "Follows the game's rules of thumb."),
    "search": (SearchBot, "Tries its moves in imagined games, which the scripted bot plays on."),
}
_EXPERT = "Tries the assisted network's likely moves in imagined games."
_LADDER = ("random", "novice", "casual", "scripted", "search", "trained", ASSISTED, "expert")
_RESERVED = (*_LADDER, "held_out")
"""These never stand for a module."""


def list_bots(game: str) -> dict[str, str]:
    """The names that `load_bot` takes for a game, each with how that bot plays.

    The ladder comes first, from the weakest up.
    """
    bots = {name: about for name, (_, about) in _BUILT_IN.items()}
    bots |= {name: bot.about for name, bot in shipped_bots(find_game(game)).items()}
    bots |= {"expert": _EXPERT} if ASSISTED in bots else {}
    return {name: bots[name] for name in _LADDER if name in bots} | bots


def load_bot(game: str, bot: StrPath, seed: int | None = None) -> Bot:
    """A bot of `list_bots(game)`, a bot file, an ONNX file, a run's folder or "module:attribute".

    "search:1000" and "expert:1000" run up to that many simulations for each move, and
    "expert:runs/mine" or "expert:1000:runs/mine" searches with that network. "module:attribute"
    runs that module's code, so pass a name from a source that you do not trust as a `Path`.
    """
    rules, seed, name = find_game(game), check_seed(seed), _name_of(bot)
    if name in _BUILT_IN:
        return _BUILT_IN[name][0](rules, seed)
    if budget := re.fullmatch(r"search:([0-9]{1,18})", name):
        return SearchBot(rules, seed, simulations=int(budget[1]))
    if name == "expert" or name.startswith("expert:"):
        return _expert(rules, str(bot).strip(), seed)
    if isinstance(bot, str) and _names_code(bot):
        return import_bot(game, bot.strip(), seed)
    if (path := bot_path(rules, bot)).suffix.lower() == SUFFIX:
        return OnnxBot(rules, path, seed)
    return _network(rules, path, seed)[1]


def _network(game: Game, path: Path, seed: int) -> tuple[BotHeader, TrainedBot]:
    header, policy = read_bot(path, game)
    return header, TrainedBot(game, policy, seed, header.temperature, header.observation_names)


def _expert(game: Game, name: str, seed: int) -> ExpertBot:
    parts = re.fullmatch(r"expert(?::([0-9]{1,18}))?(?::(.*))?", name, re.IGNORECASE | re.DOTALL)
    assert parts
    source = ASSISTED if parts[2] is None else parts[2]
    named = _name_of(source) in (ASSISTED, *shipped_bots(game))
    if not (named or os.path.exists(source)):  # noqa: PTH110 (never raises)
        raise ValueError(
            f"unknown bot {name!r}; write expert:N, expert:NETWORK or expert:N:NETWORK, where N "
            "is a whole number, and NETWORK is a bot file, a run's folder or a shipped network"
        )
    lacks_critic = ValueError(f"the expert needs a bot file that holds a critic, not {source}")
    if (path := bot_path(game, source)).suffix.lower() == SUFFIX:
        raise lacks_critic
    header, network = _network(game, path, seed)
    if network.policy.critic is None:
        raise lacks_critic
    return ExpertBot(game, network, seed, int(parts[1] or SIMULATIONS), header.shaping)


def _name_of(bot: StrPath) -> str:
    """Names are read in any letter case, unless a file is called just so."""
    if not isinstance(bot, str):
        return ""
    return bot if os.path.exists(bot) else bot.strip().lower()  # noqa: PTH110 (never raises)


def _names_code(bot: str) -> bool:
    module, _, attribute = bot.strip().partition(":")
    return (
        all(part.isidentifier() for part in f"{module}.{attribute}".split("."))
        and module.lower() not in _RESERVED
        and not os.path.exists(bot)  # noqa: PTH110 (never raises)
    )


def bot_path(game: Game, bot: StrPath) -> Path:
    """The file that a shipped network's name or a path stands for."""
    name, networks = _name_of(bot), shipped_bots(game)
    if name in networks:
        return networks[name].path
    if not isinstance(bot, str | os.PathLike) or not bot or not Path(bot).exists():
        if name in (*_BUILT_IN, "expert"):
            raise ValueError(f"this needs a bot file that holds a network, not {bot}")
        if name.partition(":")[0] == "trained" and not networks:
            raise ValueError(
                f"no trained bot ships for {game.versioned_name}; train one and give its path"
            )
        shown = os.fspath(bot) if isinstance(bot, os.PathLike) else bot
        raise ValueError(
            f"unknown bot {shown!r}; choose from: {', '.join(list_bots(game.versioned_name))}, "
            "search:<simulations>, expert:<simulations>, expert:<path>, module:attribute, or the "
            "path of an existing bot file"
        )
    return Path(bot) / BOT_FILE if Path(bot).is_dir() else Path(bot)
