"""Large batches and long runs: `python -m benchmarks.scale [GAME ...] [--only cost|memory]`.

The cost of a decision needs a quiet machine. Batches of each size take turns and play the same
number of steps, so their games are equally far along. Each figure is the median of its turns.

Resident memory needs Linux, but no quiet. Each game runs in a process of its own.
"""

import argparse
import os
import statistics
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import dreadzoo
from benchmarks.markdown import table
from benchmarks.peers import NUM_ENVS

SIZES = 1024, 4096, 16_384, 65_536
TURN_STEPS = 5
MARKS = 0.01, 0.1, 0.5, 1.0
"""The shares of a long run after which memory is read."""


def started(game: str, num_envs: int) -> dreadzoo.BatchEnv:
    env = dreadzoo.batch_env(game, num_envs, seed=0, sparse=True, skip_forced=True)
    env.reset()
    play(env, 1)
    return env


def play(env: dreadzoo.BatchEnv, steps: int) -> float:
    """Play at random, and give the microseconds that a decision took."""
    start = time.perf_counter()
    for _ in range(steps):
        env.step(env.sample_actions())
    return (time.perf_counter() - start) * 1e6 / max(steps * env.num_envs, 1)


def costs(game: str, sizes: Sequence[int], rounds: int) -> list[float]:
    envs = [started(game, size) for size in sizes]
    turns = [[play(env, TURN_STEPS) for env in envs] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*turns, strict=True)]


def resident_mib() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def memory(game: str, marks: Sequence[int]) -> list[float]:
    """The process's resident memory after each of these numbers of decisions."""
    env, done, readings = started(game, NUM_ENVS), 1, []
    for mark in marks:
        steps = max(-(-mark // NUM_ENVS) - done, 0)
        play(env, steps)
        done += steps
        readings.append(resident_mib())
    return readings


def print_costs(games: Sequence[str], sizes: Sequence[int], rounds: int) -> None:
    lines = [["µs a decision", *(f"{size:,} games" for size in sizes)]]
    lines += [[game, *(f"{cost:.2f}" for cost in costs(game, sizes, rounds))] for game in games]
    print(table(lines), end="\n\n", flush=True)


def print_memory(games: Sequence[str], decisions: int, workers: int) -> None:
    marks = [round(share * decisions) for share in MARKS]
    lines = [["Resident MiB after", *(f"{mark / 1e6:g} M decisions" for mark in marks)]]
    with ProcessPoolExecutor(workers, max_tasks_per_child=1) as pool:
        for game, found in zip(games, pool.map(partial(memory, marks=marks), games), strict=True):
            lines.append([game, *(f"{mib:.1f}" for mib in found)])
    print(table(lines))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=dreadzoo.list_games())
    parser.add_argument("--only", choices=("cost", "memory"))
    parser.add_argument("--sizes", nargs="+", type=int, default=SIZES, help="games in a batch")
    parser.add_argument("--rounds", type=int, default=15, help=f"turns of {TURN_STEPS} steps")
    parser.add_argument("--decisions", type=int, default=100_000_000, help="in each long run")
    parser.add_argument("--workers", type=int, default=2, help="long runs at a time")
    args = parser.parse_args()
    if min(*args.sizes, args.rounds, args.decisions, args.workers) < 1:
        parser.error("every number must be at least 1")
    if args.only != "memory":
        print_costs(args.games, args.sizes, args.rounds)
    if args.only != "cost":
        print_memory(args.games, args.decisions, args.workers)


if __name__ == "__main__":
    main()
