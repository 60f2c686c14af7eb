"""Steps of PPO per CPU-second, beside the last release's, with the release's own configs.

Each side is a process that starts from the released bot and makes the last updates of its run, so
that the games are as long as they are in training. They take turns, one round of updates at a time.
A round is long enough to hold one of SOAP's eigendecompositions.
"""

import argparse
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.markdown import table
from benchmarks.released import ROOT, environment, released_tree

TARGET = 1.9
GAMES = "dead_by_daylight", "zombie_country"
UPDATES = 6

_SIDE = """
import sys, time, torch
from dreadzoo_training.config import make_config, read_settings

path, bot, updates, released = sys.argv[1:]
config = make_config(read_settings(path), {} if released else {"observation": "v0"})
if released:
    from dreadzoo_training.ppo.learner import PPOLearner

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    learner = PPOLearner(config, 0)
    learner.start_from(bot)
    update = learner.iterate
else:
    from dreadzoo import load_bot
    from dreadzoo_training.algorithms import make_learner

    learner = make_learner(config, 0)
    learner.network.adopt(load_bot(config.game, bot).policy)
    update = learner.advance
for _ in sys.stdin:
    began = time.process_time()
    steps = sum(update(config.steps - 1_000_000).steps for _ in range(int(updates)))
    print(steps, time.process_time() - began, flush=True)
"""


def measure(game: str, rounds: int) -> list[float]:
    """The release's steps per CPU-second and today's, after a round that warms both up."""
    old = released_tree()
    given = old / "configs" / f"{game}.toml", old / "checkpoints" / f"{game}.safetensors"
    totals = [[0.0, 0.0], [0.0, 0.0]]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        sides = [
            stack.enter_context(
                subprocess.Popen(
                    [sys.executable, "-c", _SIDE, *given, str(UPDATES), flag],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                    cwd=folder,
                    env=environment(root),
                )
            )
            for root, flag in ((old, "released"), (ROOT, ""))
        ]
        for index in range(rounds + 1):
            for side, total in zip(sides, totals, strict=True):
                assert side.stdin and side.stdout
                print(file=side.stdin, flush=True)
                steps, seconds = map(float, side.stdout.readline().split())
                if index:
                    total[:] = total[0] + steps, total[1] + seconds
    return [steps / seconds for steps, seconds in totals]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    speeds = {game: measure(game, arguments.rounds) for game in arguments.games}
    rows = [(game, f"{a:,.0f}", f"{b:,.0f}", f"{b / a:.2f}") for game, (a, b) in speeds.items()]
    print(table([("Game", "Release", "Today", "Ratio"), *rows]))
    if slow := [game for game, (a, b) in speeds.items() if game in GAMES and b < TARGET * a]:
        sys.exit(f"below the target of {TARGET} times the release: {', '.join(slow)}")


if __name__ == "__main__":
    main()
