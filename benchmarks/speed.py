"""Decisions per second beside other libraries: `python -m benchmarks.speed [GAME ...]`.

Needs the `bench` extra and a quiet machine. All contenders take short turns, so that a slow
spell of the machine hits them alike, and each figure is the median of its rounds.
"Cores" is CPU time over wall time: how many threads a contender really kept busy.
"""

import argparse
import statistics
import subprocess
import sys
import time
import timeit
from collections.abc import Sequence
from dataclasses import dataclass, field

import dreadzoo
from benchmarks import peers
from benchmarks.markdown import table
from benchmarks.peers import NUM_ENVS, Contender

ROUNDS = 31
ROUND_SECONDS = 0.15
PGX_GAMES = "leduc_holdem", "sparrow_mahjong"
BATCHES = (1, False), (1, True), (2, True)
"""The threads, and whether the observation is sparse."""
WARM_UP_STEPS = 300
"""Lets the games of a batch drift apart, as they do in a long run."""


def batch(game: str, threads: int, sparse: bool) -> Contender:
    env = dreadzoo.batch_env(
        game, NUM_ENVS, seed=0, threads=threads, sparse=sparse, skip_forced=True
    )
    env.reset()

    def play() -> tuple[int, int]:
        step = env.step(env.sample_actions())
        return NUM_ENVS, int((step.terminated | step.truncated).sum())

    for _ in range(WARM_UP_STEPS):
        play()
    name = f"{game}, {'sparse' if sparse else 'dense'}, {threads} thread{'s' * (threads > 1)}"
    return Contender(name, len(env.observation_names), play)


@dataclass
class Tally:
    """What one contender has done so far."""

    rates: list[float] = field(default_factory=list)
    cores: list[float] = field(default_factory=list)
    decisions: int = 0
    games: int = 0

    def take_turn(self, contender: Contender) -> None:
        before, start, cpu_start = self.decisions, time.perf_counter(), time.process_time()
        while (elapsed := time.perf_counter() - start) < ROUND_SECONDS:
            made, ended = contender.play()
            self.decisions += made
            self.games += ended
        self.rates.append((self.decisions - before) / elapsed)
        self.cores.append((time.process_time() - cpu_start) / elapsed)


def compare(contenders: Sequence[Contender], rounds: int) -> None:
    """Print a table in which the first contender is the yardstick."""
    tallies = [Tally() for _ in contenders]
    for _ in range(rounds):
        for each, tally in zip(contenders, tallies, strict=True):
            tally.take_turn(each)
    yardstick = statistics.median(tallies[0].rates)
    lines = [["Environment", "Values", "Cores", "Decisions/s", "Games/s", "Times the first"]]
    for each, tally in zip(contenders, tallies, strict=True):
        rate, cores = statistics.median(tally.rates), statistics.median(tally.cores)
        rates = f"{rate:,.0f}", f"{rate * tally.games / tally.decisions:,.0f}"
        size, times = f"{each.observation_size:,}", f"{rate / yardstick:.1f}"
        lines.append([each.name, size, f"{cores:.1f}", *rates, times])
    print(table(lines), end="\n\n", flush=True)


def clone_microseconds(game: str) -> float:
    env = dreadzoo.env(game)
    env.reset(seed=0)
    return min(timeit.repeat(env.position().clone, number=2000, repeat=5)) / 2000 * 1e6


def start_seconds(game: str) -> float:
    """A new process that imports Dreadzoo, observes and takes a step, with a warm cache."""
    program = (
        f"import dreadzoo; env = dreadzoo.env({game!r}); env.reset();"
        "env.step(env.last()[0]['action_mask'].argmax())"
    )
    command = [sys.executable, "-c", program]
    return min(timeit.repeat(lambda: subprocess.run(command, check=True), number=1, repeat=3))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=dreadzoo.list_games())
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="turns for each contender")
    parser.add_argument("--pgx", nargs="*", default=PGX_GAMES, help="Pgx's games; may be none")
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")

    theirs = [*map(peers.open_spiel, ("hanabi", "dou_dizhu")), *map(peers.pgx_batch, args.pgx)]
    ours = [batch(game, *kind) for game in args.games for kind in BATCHES]
    compare([*theirs, *ours], args.rounds)
    ours = [peers.aec(f"{game} AEC", dreadzoo.env(game)) for game in args.games]
    compare([peers.pettingzoo_hanabi(), *ours], args.rounds)
    times = [[g, f"{clone_microseconds(g):.1f}", f"{start_seconds(g):.2f}"] for g in args.games]
    print(table([["Game", "Clone (µs)", "Import and first step (s)"], *times]))


if __name__ == "__main__":
    main()
