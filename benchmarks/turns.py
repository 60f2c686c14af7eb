"""A process that takes timed turns for `benchmarks.beside_release`, with any release's code.

Each line of its input names a job, a game and options. It answers with that job's rate a second.
"""

import json
import random
import sys
import time
from collections.abc import Callable
from typing import Any

import dreadzoo

SECONDS = 0.15
NUM_ENVS = 1024
WARM_UP_STEPS = 300

Job = Callable[[], int]
"""Works for a moment, and says how much it did."""


def batch(game: str, **options: Any) -> Job:
    env = dreadzoo.batch_env(game, NUM_ENVS, seed=0, skip_forced=True, **options)
    step = env.reset()

    def play() -> int:
        nonlocal step
        step = env.step(env.sample_actions())
        return NUM_ENVS

    for _ in range(WARM_UP_STEPS):
        play()
    return play


def aec(game: str) -> Job:
    env, chooser = dreadzoo.env(game), random.Random(0)
    env.reset(seed=0)

    def play() -> int:
        seen, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.reset()
            return 0
        env.step(chooser.choice(seen["action_mask"].nonzero()[0].tolist()))
        return 1

    return play


def vector(game: str) -> Job:
    envs = dreadzoo.vector_env(game, NUM_ENVS, skip_forced=True, autoreset_mode="SameStep")
    envs.reset(seed=0)

    def play() -> int:
        envs.step(envs.action_masks().argmax(axis=1))
        return NUM_ENVS

    return play


def clone(game: str) -> Job:
    env = dreadzoo.env(game)
    env.reset(seed=0)
    position = env.position()
    return lambda: len([position.clone() for _ in range(20)])


def main() -> None:
    makers: dict[str, Any] = {"batch": batch, "aec": aec, "vector": vector, "clone": clone}
    jobs: dict[str, Job] = {}
    for line in sys.stdin:
        if line not in jobs:
            name, game, options = json.loads(line)
            jobs[line] = makers[name](game, **options)
        job, done, start = jobs[line], 0, time.perf_counter()
        while (elapsed := time.perf_counter() - start) < SECONDS:
            done += job()
        print(done / elapsed, flush=True)


if __name__ == "__main__":
    main()
