"""Train shipped bots from their configs, and put them into checkpoints/.

    python training/make_bots.py zombie_country trained:assisted held_out:0

A run that was stopped goes on. Without names it makes all of the game's, in the order of
checkpoints/bots.toml, where each comes after those that it learns from.
"""

import argparse
from pathlib import Path

import numpy as np

from dreadzoo.bots.shipped import ShippedBot, shipped_bots
from dreadzoo.bots.tensor_file import read_tensors, write_tensors
from dreadzoo.engine.content.files import shipped
from dreadzoo.engine.content.validation import index_of
from dreadzoo.engine.core.registry import find_game
from dreadzoo_training import train

FROZEN = "trained:v0"
"""Release 0.1 trained it, and today's trainer would not leave the same weights."""


def make(bot: ShippedBot) -> None:
    """The weights are stored at half precision, to keep the wheel small."""
    for config in bot.stages:
        out = Path("runs", config).with_suffix("")
        trained = train(shipped("configs") / config, out=out, resume=True)
    header, tensors = read_tensors(trained, "bot", 2)
    halved = {name: each.astype(np.float16) for name, each in tensors.items() if each.ndim > 1}
    write_tensors(bot.path, header, tensors | halved)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game")
    parser.add_argument("bots", nargs="*")
    arguments = parser.parse_args()
    bots = shipped_bots(find_game(arguments.game))
    known = [name for name in bots if name != FROZEN]
    for name in arguments.bots or known:
        make(bots[known[index_of(name, known, "bot")]])


if __name__ == "__main__":
    main()
