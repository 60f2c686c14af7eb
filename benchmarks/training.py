"""How near training comes to the speed that its network's bare passes alone would allow.

The bare passes are what PPO cannot do without: for each step one forward pass while playing, and
for each epoch one forward and backward pass with its optimiser step. They run on ready-made
observations, with no game, sampling, bookkeeping or loss. They are timed both with the trainer's
sparse first layer and with an ordinary dense one. All figures are per second of CPU time.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import torch

from dreadzoo_training.config import Config, make_config, read_settings
from dreadzoo_training.ppo.learner import PPOLearner
from dreadzoo_training.ppo.sparse import Sparse

TARGET = 0.7

Round = Callable[[], int]
"""Does one batch's work and returns its number of steps."""


def bare_passes(config: Config, observations: Sparse, dense: bool) -> Round:
    learner, ppo = PPOLearner(config, seed=0), config.ppo
    network = learner.network

    def cut(size: int) -> list[Any]:
        parts = [observations[rows] for rows in np.arange(ppo.batch).reshape(-1, size)]
        return [part @ torch.eye(part.width) for part in parts] if dense else parts

    def forward(inputs: Any) -> tuple[torch.Tensor, torch.Tensor]:
        first = network.first
        shared = (first.bias.addmm(inputs, first.weight) if dense else first(inputs)).relu_()
        return network.heads(shared, shared)[:2]

    playing, learning = cut(ppo.num_envs), cut(ppo.minibatch)
    gradients = [torch.randn_like(output) / ppo.minibatch for output in forward(learning[0])]
    learner.optimiser.param_groups[0]["lr"] = 0.0

    def run() -> int:
        with torch.inference_mode():
            for inputs in playing:
                forward(inputs)
        for inputs in learning * ppo.epochs:
            learner.optimiser.zero_grad()
            torch.autograd.backward(forward(inputs), gradients)
            learner.optimiser.step()
        return ppo.batch

    return run


def measure(target: str = "fear_of_the_dark", rounds: int = 15) -> dict[str, float]:
    """Median steps a second of training and of both kinds of bare passes, in alternating rounds."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    config = make_config(read_settings(target), {"threads": 1, "device": "cpu"})
    learner, done = PPOLearner(config, seed=0), 0
    while done < min(config.imitation.steps, 200_000):  # So that the games are as long as usual.
        done += learner.iterate(done).steps
    seen = learner._player.collect(config.ppo.batch, 0.0, False, 0.0, 1.0).decisions.inputs
    contenders: dict[str, Round] = {
        "training": lambda: learner.iterate(config.imitation.steps).steps,
        "bare passes, sparse": bare_passes(config, seen.observations, dense=False),
        "bare passes, dense": bare_passes(config, seen.observations, dense=True),
    }
    speeds: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds + 1):
        for name, run in contenders.items():
            began = time.process_time()
            speeds[name].append(run() / (time.process_time() - began))
    return {name: statistics.median(measured[1:]) for name, measured in speeds.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", nargs="?", default="fear_of_the_dark", help="a game or a config")
    parser.add_argument("--rounds", type=int, default=15)
    arguments = parser.parse_args()
    speeds = measure(arguments.target, arguments.rounds)
    training = speeds.pop("training")
    print(f"{'training':20} {training:9,.0f} steps/s")
    for name, speed in speeds.items():
        print(f"{name:20} {speed:9,.0f} steps/s; training reaches {training / speed:.0%}")
    if training < TARGET * max(speeds.values()):
        sys.exit(f"training is below its target of {TARGET:.0%} of the faster bare passes")


if __name__ == "__main__":
    main()
