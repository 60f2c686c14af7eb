"""Linear layers whose first weights come from a run's own generator."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import nn


def linear(inputs: int, outputs: int, gain: float, generator: torch.Generator) -> nn.Linear:
    layer = nn.Linear(inputs, outputs, device="meta").to_empty(device="cpu")
    nn.init.orthogonal_(layer.weight, gain, generator)
    nn.init.zeros_(layer.bias)
    return layer


def stack(sizes: Sequence[int], last_gain: float, generator: torch.Generator) -> nn.ModuleList:
    return nn.ModuleList(
        linear(inputs, outputs, last_gain if index == len(sizes) else 2**0.5, generator)
        for index, (inputs, outputs) in enumerate(pairwise(sizes), 2)
    )
