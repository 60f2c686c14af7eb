"""The trainable form of `dreadzoo.bots.pointers.Pointers`."""

from typing import Any, cast

import numpy as np
import torch
from torch import Tensor, nn

from dreadzoo.bots.mlp import Floats
from dreadzoo.bots.pointers import ONE, Numbers, Targets, match_keys
from dreadzoo.bots.sparse import Indices
from dreadzoo.bots.summing import summing_jit
from dreadzoo_training.networks.layers import linear
from dreadzoo_training.networks.legal import LegalActions, arrays
from dreadzoo_training.networks.sparse import SparseInput

_UNITS = 32


class PointerHead(nn.Module):
    """It starts by adding nearly nothing to the logits."""

    columns: Tensor
    points: Tensor

    def __init__(self, targets: Targets, width: int, generator: torch.Generator) -> None:
        super().__init__()
        self.targets = targets
        self.key = linear(targets.columns.shape[1], _UNITS, 1.0, generator)
        self.query = linear(width, _UNITS, 0.01, generator)
        nn.init.normal_(self.key.weight, std=1.0, generator=generator)
        columns = torch.from_numpy(targets.columns)
        self.register_buffer("columns", columns % (targets.values + 2), persistent=False)
        self.register_buffer("points", (columns == ONE).any(1), persistent=False)

    def forward(self, observations: SparseInput, legal: LegalActions, hidden: Tensor) -> Tensor:
        """What each legal action's logit gains."""
        queries, key = self.query(hidden), self.key
        if legal.on_cpu:
            given = queries, key.weight, key.bias, self.targets, observations, legal
            return cast(Tensor, cast(Any, _Scores).apply(*given))
        with_zero = nn.functional.pad(observations.dense, (0, 1))
        with_constants = nn.functional.pad(with_zero, (0, 1), value=1.0)
        shown = with_constants[legal.rows[:, None], self.columns[legal.columns]]
        scores: Tensor = (key(shown).relu() * queries[legal.rows]).sum(1)
        return scores * self.points[legal.columns]

    def layers(self) -> list[tuple[Tensor, Tensor]]:
        return [(layer.weight, layer.bias) for layer in (self.key, self.query)]


class _Scores(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any,
        queries: Tensor,
        weight: Tensor,
        bias: Tensor,
        targets: Targets,
        observations: SparseInput,
        legal: LegalActions,
    ) -> Tensor:
        keys = targets.keys(observations.rows, legal.sparse, *arrays(weight.T, bias))
        ctx.save_for_backward(queries)
        ctx.given = *observations.rows, legal.starts, legal.actions
        ctx.given += targets.columns, targets.spans, targets.values, keys
        return torch.from_numpy(match_keys(legal.starts, keys, *arrays(queries)))

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        found = _gradients(*ctx.given, *arrays(*ctx.saved_tensors, gradient))
        queries, weight, bias = map(torch.from_numpy, found)
        return queries, weight.T, bias, None, None, None


@summing_jit
def _gradients(
    indptr: Indices,
    indices: Indices,
    values: Floats,
    starts: Indices,
    actions: Indices,
    columns: Numbers,
    spans: Numbers,
    width: int,
    keys: Floats,
    queries: Floats,
    gradient: Floats,
) -> tuple[Floats, Floats, Floats]:
    units, dense = keys.shape[1], np.zeros(width + 2, np.float32)
    of_queries, of_weight = np.zeros_like(queries), np.zeros((columns.shape[1], units), np.float32)
    of_bias, of_key = np.zeros(units, np.float32), np.empty(units, np.float32)
    dense[ONE] = 1
    for row in range(len(queries)):
        filled = False
        for pair in range(np.uint32(starts[row]), np.uint32(starts[row + 1])):
            action, own = actions[pair], gradient[pair]
            if spans[action, 0] == spans[action, 1]:
                continue
            if not filled:
                dense[:width] = 0
                filled = True
                for at in range(indptr[row], indptr[row + 1]):
                    dense[np.uint32(indices[np.uint64(at)])] = values[np.uint64(at)]
            for unit in range(units):
                key = keys[pair, unit]
                of_queries[row, unit] += own * key
                of_key[unit] = own * queries[row, unit] * np.float32(key > 0)
                of_bias[unit] += of_key[unit]
            for place in range(np.uint64(spans[action, 0]), np.uint64(spans[action, 1])):
                value = dense[columns[action, place]]
                if value != 0:
                    for unit in range(units):
                        of_weight[place, unit] += value * of_key[unit]
    return of_queries, of_weight, of_bias
