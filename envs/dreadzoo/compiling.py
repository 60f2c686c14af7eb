"""Filling the compile cache ahead of use."""

import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from dreadzoo.adapters.batch import BatchEnv
from dreadzoo.bots.base import act_many
from dreadzoo.bots.loading import list_bots, load_bot
from dreadzoo.engine.compiler.cache import writable_folder
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.runtime.kernels import JOBS, Kernels

_MAX_WORKERS = 4


def _build(game: str, job: str) -> None:
    getattr(Kernels(find_game(game), compiled=True), job)


def _exercise(game: str) -> None:
    """The small kernels that all games share are compiled by using them."""
    batch = BatchEnv(game, 2, seed=0, opponents="random")
    batch.reset()
    batch.step(batch.sample_actions())
    batch.state()
    for bot in list_bots(game):
        act_many(load_bot(game, bot), batch.views(np.arange(1)))


def fill_cache(games: Sequence[str], workers: int | None = None) -> Path:
    """Compile all that these games need, each kernel once, and say where it is kept."""
    # A user's game may be missing in a process that is not forked from this one.
    shipped = [name for name in games if find_game(name).state.__module__.startswith("dreadzoo.")]
    folder = writable_folder()
    with ProcessPoolExecutor(min(workers or os.cpu_count() or 1, _MAX_WORKERS)) as pool:
        for pending in [pool.submit(_build, game, job) for job in JOBS for game in shipped]:
            pending.result()
    for game in games:
        for job in JOBS:
            _build(game, job)
        _exercise(game)
    return folder
