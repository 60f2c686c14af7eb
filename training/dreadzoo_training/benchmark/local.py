"""Runs in processes on this machine."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from queue import Empty, SimpleQueue
from typing import Any

from dreadzoo_training.benchmark.records import Record
from dreadzoo_training.benchmark.worker import RETRIES, Failure, Order, carry_out

_SECONDS_TO_SAVE = 30


@dataclass(frozen=True)
class _Attempt:
    order: Order
    retries: int
    process: BaseProcess


_Endings = SimpleQueue[tuple[_Attempt, Record | Failure | None]]


def run_locally(
    orders: Sequence[Order], workers: int
) -> Generator[tuple[Order, Record | Failure], None, None]:
    """Each order with its outcome, as it ends. Closing this stops the runs in progress."""
    waiting = deque((order, RETRIES) for order in orders)
    running: set[BaseProcess] = set()
    ended: _Endings = SimpleQueue()
    try:
        while waiting or running:
            while waiting and len(running) < workers:
                order, retries = waiting.popleft()
                pipe, process = _start(order)
                running.add(process)
                # A thread for each pipe, since Windows cannot wait for more than 63 at once.
                listening = _Attempt(order, retries, process), pipe, ended
                threading.Thread(target=_listen, args=listening, daemon=True).start()
            try:
                attempt, outcome = ended.get(timeout=1)  # Or Windows would not notice Ctrl-C.
            except Empty:
                continue
            _stop([attempt.process], grace=5)
            running.remove(attempt.process)
            if outcome is not None:
                yield attempt.order, outcome
            elif attempt.retries:
                waiting.appendleft((attempt.order, attempt.retries - 1))
            else:
                code = attempt.process.exitcode
                cause = f"its process died {RETRIES + 1} times, last with exit code {code}"
                yield attempt.order, Failure(cause, cause)
    finally:
        _stop(list(running), grace=0)


def _start(order: Order) -> tuple[Any, BaseProcess]:
    if sys.platform == "linux":
        # A server imports torch once, and each run is a clean fork of it.
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__])
    else:
        context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_work, args=(order, theirs))
    with theirs, _one_thread_each():
        process.start()
    return ours, process


@contextmanager
def _one_thread_each() -> Iterator[None]:
    """Unless the user says otherwise, keep a new process's libraries from taking every core."""
    if "OMP_NUM_THREADS" in os.environ:
        yield
        return
    os.environ["OMP_NUM_THREADS"] = "1"
    try:
        yield
    finally:
        del os.environ["OMP_NUM_THREADS"]


def _listen(attempt: _Attempt, pipe: Any, ended: _Endings) -> None:
    outcome = None
    try:
        with pipe, suppress(EOFError, OSError):
            outcome = pipe.recv()
    finally:
        ended.put((attempt, outcome))


def _stop(processes: Sequence[BaseProcess], grace: float) -> None:
    """Let them end, then ask them to, which makes the built-in trainers save, then kill them."""
    for process in processes:
        process.join(grace)
        process.terminate()
    for process in processes:
        process.join(_SECONDS_TO_SAVE)
        process.kill()
        process.join()


def _work(order: Order, pipe: Any) -> None:
    if sys.platform != "win32":
        os.setpgrp()  # Ctrl-C reaches the parent alone, so a run is asked to stop only once.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(KeyboardInterrupt, BrokenPipeError):
        pipe.send(carry_out(order))


def _end_with_parent() -> None:
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
