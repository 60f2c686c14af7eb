"""Which of a rollout's decisions each update learns from."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dreadzoo.bots.mlp import Floats
from dreadzoo.engine.compiler.jit import jit
from dreadzoo_training.ppo.sparse import Rows

_LEAST_SURPRISE = 0.25
"""Added to every advantage's size, in mean sizes, so that no weight grows very large."""


@dataclass(frozen=True)
class Sample:
    rows: Rows
    weights: Floats
    """Each row's weight in the loss. Over all samples they have a mean of 1."""
    steps: Rows | None = None
    """For a recurrent network: how many sequences have a first decision, how many a second, and
    so on. `rows` then holds all first decisions, then all second ones, longest sequence first."""


def shuffled(
    settled: Rows, advantages: Floats, keep: float, size: int, random: np.random.Generator
) -> list[Sample]:
    """About the share `keep` of the decisions, in random minibatches.

    A decision is kept with odds that grow with the size of its advantage, and weighted by their
    inverse. Keeping simply the largest would bias the critic wherever wins are rare.
    """
    odds = np.ones(len(settled))
    if keep < 1:
        surprise = np.abs(advantages[settled]).astype(np.float64)
        surprise += _LEAST_SURPRISE * surprise.mean() + 1e-12
        odds = _capped(surprise, keep * len(settled))
        kept = random.random(len(settled)) < odds
        kept[odds.argmax()] = True
        settled, odds = settled[kept], odds[kept]
    weights = (1 / odds / (1 / odds).mean()).astype(np.float32)
    parts = np.array_split(random.permutation(len(settled)), max(round(len(settled) / size), 1))
    return [Sample(settled[part], weights[part]) for part in parts]


def _capped(sizes: NDArray[np.float64], total: float) -> NDArray[np.float64]:
    """Odds in proportion to `sizes`, but at most 1, that add up to about `total`."""
    odds: NDArray[np.float64] = sizes * total / sizes.sum()
    for _ in range(8):
        odds = np.minimum(odds * total / np.minimum(odds, 1).sum(), 1)
    return odds


def sequences(
    settled: Rows, following: Rows, unroll: int, size: int, random: np.random.Generator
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
def _cut(settled: Rows, following: Rows, unroll: int) -> tuple[Rows, Rows]:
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
