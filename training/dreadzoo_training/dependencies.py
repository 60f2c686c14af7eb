"""Digests of the packs and bots that a result rests on, since a path can come to hold others."""

import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from dreadzoo import TrainedBot, load_bot
from dreadzoo.bots.expert import ExpertBot
from dreadzoo.engine.runtime.variant import configure


def _digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def pack_digest(game: str, options: Mapping[str, Any]) -> str:
    """Of the content that these options play with, however its files are laid out."""
    pack = configure(game, options)[0].pack
    return _digest([json.dumps(pack.model_dump(mode="json", exclude_defaults=True)).encode()])


def bot_digest(game: str, name: str) -> str | None:
    """Of all that decides how a bot from a file plays. None for a bot that is code."""
    bot = load_bot(game, name)
    if isinstance(bot, ExpertBot):
        return _digest([b"%d" % bot.simulations, *_weights(bot.network, with_critic=True)])
    if isinstance(bot, TrainedBot):
        return _digest(_weights(bot, with_critic=False))
    return _digest([Path(name).read_bytes()]) if os.path.isfile(name) else None  # noqa: PTH113


def _weights(bot: TrainedBot, with_critic: bool) -> list[bytes]:
    about = repr((bot.temperature, bot.observation_names, bot.policy.activation))
    arrays = (
        a for key, a in bot.policy.tensors("").items() if with_critic or ".critic." not in key
    )
    return [about.encode(), *(np.asarray(each).tobytes() for each in arrays)]


def dependencies(
    game: str, option_sets: Iterable[Mapping[str, Any]], bots: Iterable[str]
) -> dict[str, str]:
    """A digest for each `pack <path>` and each `bot <name or path>`."""
    found = {
        f"pack {os.fspath(options['content'])}": pack_digest(game, options)
        for options in option_sets
        if options.get("content") is not None
    }
    digests = {f"bot {name}": bot_digest(game, name) for name in dict.fromkeys(bots)}
    return found | {name: digest for name, digest in digests.items() if digest}


def changed(before: Mapping[str, str], now: Mapping[str, str]) -> list[str]:
    """Those that both name, but with different digests."""
    return [name for name, digest in now.items() if before.get(name, digest) != digest]
