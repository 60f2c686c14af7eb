"""Today's speed over the last release's: `python -m benchmarks.beside_release [GAME ...]`.

Needs a quiet machine. Each side runs in a process of its own, they take short turns, and each
figure is the median of the rounds' ratios. `--compile` times a cold compile cache instead.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from typing import Any, Self

import dreadzoo
from benchmarks.markdown import table
from benchmarks.released import RELEASE, ROOT, environment, released_environment

_FIRST_STEP = """
import sys, dreadzoo
env = dreadzoo.env(sys.argv[1]); env.reset(); env.step(env.last()[0]["action_mask"].argmax())
"""
_BOTS_TOO = """
dreadzoo.load_bot(sys.argv[1], "scripted").act(env.view()); env.view().resample()
"""


class Worker:
    def __init__(self, variables: dict[str, str]) -> None:
        command, pipe = [sys.executable, str(ROOT / "benchmarks/turns.py")], subprocess.PIPE
        self._process = subprocess.Popen(command, env=variables, stdin=pipe, stdout=pipe, text=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: Any) -> None:
        self._process.communicate()

    def start(self, job: str, game: str, **options: Any) -> Self:
        print(json.dumps([job, game, options]), file=self._process.stdin, flush=True)
        return self

    def rate(self) -> float:
        assert self._process.stdout is not None
        return float(self._process.stdout.readline())


def one_round(game: str, old: Worker, new: Worker, twin: Worker) -> Iterator[tuple[str, float]]:
    released = old.start("batch", game).rate()
    sparse = new.start("batch", game, sparse=True).rate()
    yield "Batch, raw and sparse", sparse / released
    yield "Batch, raw and dense", new.start("batch", game).rate() / released
    yield "Batch, v0 and dense", new.start("batch", game, observation="v0").rate() / released
    for job, title in (("vector", "`vector_env`"), ("aec", "AEC"), ("clone", "Clone")):
        yield title, new.start(job, game).rate() / old.start(job, game).rate()
    threads = new.start("batch", game, sparse=True, threads=2).rate()
    yield "Sparse: two threads over one", threads / sparse
    both = [worker.start("batch", game, sparse=True) for worker in (new, twin)]
    yield "Sparse: two processes over one", sum(worker.rate() for worker in both) / sparse


def ratios(game: str, rounds: int) -> dict[str, float]:
    with ExitStack() as stack:
        sides = released_environment(), environment(ROOT), environment(ROOT)
        workers = [stack.enter_context(Worker(variables)) for variables in sides]
        _, *results = (dict(one_round(game, *workers)) for _ in range(1 + rounds))
    found = {name: statistics.median(each[name] for each in results) for name in results[0]}
    starts = [[cpu_seconds(_FIRST_STEP, game, side) for side in sides[:2]] for _ in range(5)]
    return found | {"Import and first step": statistics.median(old / new for old, new in starts)}


def cpu_seconds(program: str, game: str, variables: dict[str, str]) -> float:
    before = os.times()
    command = [sys.executable, "-c", program, game]
    subprocess.run(command, env=variables, check=True, stderr=subprocess.DEVNULL)
    return sum(os.times()[2:4]) - sum(before[2:4])


def compile_seconds(game: str) -> dict[str, float]:
    found = {}
    for side, variables in ((RELEASE, released_environment()), ("today", environment(ROOT))):
        with tempfile.TemporaryDirectory() as cache:
            cold = variables | {"NUMBA_CACHE_DIR": cache}
            found[side] = cpu_seconds(_FIRST_STEP + _BOTS_TOO, game, cold)
    return found


def show(title: str, games: Sequence[str], measure: Callable[[str], dict[str, float]]) -> None:
    columns = [measure(game) for game in games]
    lines = [[name, *(f"{column[name]:.2f}" for column in columns)] for name in columns[0]]
    print(table([[title, *games], *lines]), end="\n\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=dreadzoo.list_games())
    parser.add_argument("--rounds", type=int, default=15, help="turns for each contender")
    parser.add_argument("--compile", action="store_true", help="time a cold compile cache")
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    if args.compile:
        show("CPU seconds to compile", args.games, compile_seconds)
    else:
        show(f"Speed over {RELEASE}", args.games, lambda game: ratios(game, args.rounds))


if __name__ == "__main__":
    main()
