"""Which of a rollout's decisions each update learns from."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from dreadzoo.bots.mlp import Floats
from dreadzoo.engine.compiler.jit import jit
from dreadzoo.engine.runtime.rows import Numbers
from dreadzoo_training.networks.network import Inputs

_LEAST_PRIORITY = 0.25
"""Added to every advantage's size, in mean sizes, so that no weight grows very large."""
_ROUND_SIZE = 64
"""oneDNN compiles a product anew for each size, so large minibatches have few different ones."""


@dataclass(frozen=True)
class Minibatch:
    inputs: Inputs
    old_logprobs: Tensor
    """Of the legal actions, as they were in play."""
    actions: Tensor
    """Each row's action, as an index into the legal actions of all rows."""
    advice: Tensor
    """The teacher's probability for each legal action, or 0 where none was asked."""
    advantages: Tensor
    returns: Tensor
    weights: Tensor

    def uniform_logprobs(self) -> Tensor:
        """Of the legal actions, were all equally likely."""
        return self.inputs.legal.log_softmax(torch.zeros_like(self.old_logprobs))

    def mean(self, by_row: Tensor) -> Tensor:
        return (by_row * self.weights).mean()

    def mean_sum(self, by_action: Tensor) -> Tensor:
        """The mean over the rows of the sum over each one's legal actions."""
        return (by_action * self.weights[self.inputs.legal.rows]).sum() / len(self.weights)


@dataclass(frozen=True)
class Sample:
    rows: Numbers
    weights: Floats
    """Each row's weight in the loss. Over all samples they have a mean of about 1."""
    batch_sizes: Numbers | None = None
    """For a recurrent network: how many sequences have a first decision, how many a second, and
    so on. `rows` then holds all first decisions, then all second ones, longest sequence first."""


def shuffled(
    settled: Numbers, advantages: Floats, keep: float, size: int, random: np.random.Generator
) -> list[Sample]:
    """About the share `keep` of the decisions, in random minibatches.

    A decision is kept with a probability that grows with the size of its advantage, and weighted by
    the inverse. Keeping simply the largest would bias the critic wherever wins are rare.
    """
    probs = np.ones(len(settled))
    if keep < 1:
        priorities = np.abs(advantages[settled]).astype(np.float64)
        priorities += _LEAST_PRIORITY * priorities.mean() + 1e-12
        probs = _capped(priorities, keep * len(settled))
        kept = random.random(len(settled)) < probs
        kept[probs.argmax()] = True
        settled, probs = settled[kept], probs[kept]
    weights = (1 / probs / (1 / probs).mean()).astype(np.float32)
    parts = np.array_split(random.permutation(len(settled)), max(round(len(settled) / size), 1))
    return [_padded(settled, weights, np.sort(part)) for part in parts]


def _padded(rows: Numbers, weights: Floats, part: Numbers) -> Sample:
    """Filled up to a round size with repeats that weigh nothing."""
    spare = -len(part) % _ROUND_SIZE if len(part) > 4 * _ROUND_SIZE else 0
    own = weights[part] * np.float32(1 + spare / len(part))
    return Sample(rows[np.pad(part, (0, spare), "edge")], np.pad(own, (0, spare)))


def _capped(sizes: NDArray[np.float64], total: float) -> NDArray[np.float64]:
    """Probabilities in proportion to `sizes`, but at most 1, that add up to about `total`."""
    probs: NDArray[np.float64] = sizes * total / sizes.sum()
    for _ in range(8):
        probs = np.minimum(probs * (total / np.minimum(probs, 1).sum()), 1)
    return probs


def sequences(
    settled: Numbers, following: Numbers, unroll: int, size: int, random: np.random.Generator
) -> list[Sample]:
    """All decisions, as runs of at most `unroll` of one seat in one game, in random minibatches."""
    sequence, place = _cut(settled, following, unroll)
    lengths = np.bincount(sequence)
    count = min(max(round(len(settled) / size), 1), len(lengths))
    minibatch = (random.permutation(len(lengths)) % count)[sequence]
    order = np.lexsort((sequence, -lengths[sequence], place, minibatch))
    parts = np.split(order, np.bincount(minibatch).cumsum()[:-1])
    return [
        Sample(settled[part], np.ones(len(part), np.float32), np.bincount(place[part]))
        for part in parts
    ]


@jit
def _cut(settled: Numbers, following: Numbers, unroll: int) -> tuple[Numbers, Numbers]:
    """For each settled decision, the number of its sequence and its place there."""
    sequence, place = np.zeros(len(following), np.int64), np.zeros(len(following), np.int64)
    count = 0
    for now in settled:
        if place[now] == 0:
            sequence[now] = count
            count += 1
        later = following[now]
        if later >= 0:
            sequence[later] = sequence[now]
            place[later] = (place[now] + 1) % unroll
    return sequence[settled], place[settled]
