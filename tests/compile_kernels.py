"""Fill the compile cache on several cores, each kernel once: `python -m tests.compile_kernels`."""

import os
from concurrent.futures import ProcessPoolExecutor
from functools import cached_property

import dreadzoo
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.runtime.loops import Kernels

JOBS = [name for name, member in vars(Kernels).items() if isinstance(member, cached_property)]
"""The rules come first. They take longest, so the short jobs even out the workers' loads."""
MAX_WORKERS = 4


def build(game, job):
    getattr(Kernels(find_game(game), compiled=True), job)


if __name__ == "__main__":
    with ProcessPoolExecutor(min(os.cpu_count() or 1, MAX_WORKERS)) as pool:
        pending = [pool.submit(build, game, job) for job in JOBS for game in dreadzoo.list_games()]
        for each in pending:
            each.result()
