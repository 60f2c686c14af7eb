"""Sharing the rows of a batch among threads."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache
from itertools import pairwise
from typing import TypeVar

T = TypeVar("T")

WORTH_A_THREAD = 64
"""Fewer rows than this are played sooner than they are handed over."""


@cache
def _pool(process: int, workers: int) -> ThreadPoolExecutor:
    """A pool does not survive a fork, so each process has its own."""
    return ThreadPoolExecutor(workers, thread_name_prefix="dreadzoo")


def in_parts(work: Callable[[slice], T], count: int, threads: int) -> list[T]:
    """Call `work` with slices that cover `count` rows, side by side."""
    parts = min(threads, count // WORTH_A_THREAD)
    if parts <= 1:
        return [work(slice(0, count))]
    bounds = [count * part // parts for part in range(parts + 1)]
    own, *others = (slice(*pair) for pair in pairwise(bounds))
    jobs = [_pool(os.getpid(), threads - 1).submit(work, part) for part in others]
    try:
        first = work(own)
    finally:
        wait(jobs)
    return [first, *(job.result() for job in jobs)]
