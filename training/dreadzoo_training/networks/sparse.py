"""The first layer, which reads observations as their few non-zero values."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import Any, cast

import numpy as np
import torch
from torch import Tensor, nn

from dreadzoo import SparseRows
from dreadzoo.bots.mlp import Floats
from dreadzoo.bots.sparse import Indices
from dreadzoo.engine.compiler.jit import jit
from dreadzoo_training.devices import download, upload
from dreadzoo_training.networks.legal import arrays


class SparseInput:
    """Sparse rows on their way to a device. A CPU multiplies them so; a GPU makes them dense."""

    def __init__(self, rows: SparseRows, width: int, device: torch.device) -> None:
        self.rows, self.width, self.device = rows, width, device

    def __len__(self) -> int:
        return len(self.rows.indptr) - 1

    @cached_property
    def dense(self) -> Tensor:
        indptr, indices, values = self.rows
        places = np.arange(len(self)).repeat(np.diff(indptr)) * self.width + indices
        dense = torch.zeros(len(self) * self.width, device=self.device)
        entries = upload(places, self.device), upload(values, self.device)
        return dense.index_put_(entries[:1], entries[1], accumulate=True).view(-1, self.width)

    def mean(self) -> Floats:
        """The average row."""
        return _column_sums(self.rows.indices, self.rows.values, self.width) / np.float32(len(self))


def _product(rows: SparseRows, dense: Tensor) -> Tensor:
    indptr, indices, values = map(torch.from_numpy, rows)
    return nn.functional.embedding_bag(
        indices, dense, indptr, mode="sum", per_sample_weights=values, include_last_offset=True
    )


class _CentredProduct(torch.autograd.Function):
    """`(inputs - centre) @ weight + bias`, with the inputs kept sparse in both directions."""

    @staticmethod
    def forward(
        ctx: Any, weight: Tensor, bias: Tensor, centre: Tensor, rows: SparseInput
    ) -> Tensor:
        ctx.centre, ctx.rows = centre, rows
        shift = torch.from_numpy(_weighted_sum(*arrays(centre, weight)))
        return _product(rows.rows, weight.detach()).add_(bias - shift)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None, None]:
        total = gradient.sum(0)
        of_weight = torch.outer(-ctx.centre, total)
        rows: SparseRows = ctx.rows.rows
        _transposed_adder(len(total))(*rows, download(gradient.contiguous()), of_weight.numpy())
        return of_weight, total, None, None


def _centred(centre: Tensor, weight: Tensor) -> Tensor:
    """`centre @ weight`, which is part of a bias and so must never be rounded to bfloat16."""
    return (centre[:, None] * weight).sum(0)


class SparseLinear(nn.Module):
    """Its inputs are centred, or those that are nearly always on would all push a unit the same
    way in each update and so limit the learning rate."""

    centre: Tensor

    def __init__(self, inputs: int, outputs: int, generator: torch.Generator) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.empty(inputs, outputs))
        self.bias = nn.Parameter(torch.zeros(outputs))
        self.register_buffer("centre", torch.zeros(inputs))
        nn.init.normal_(self.weight, std=(2 / inputs) ** 0.5, generator=generator)

    def forward(self, inputs: SparseInput) -> Tensor:
        if inputs.device.type != "cpu":
            return torch.addmm(self.bias, inputs.dense - self.centre, self.weight)
        apply: Any = _CentredProduct.apply
        return cast(Tensor, apply(self.weight, self.bias, self.centre, inputs))

    @property
    def plain_bias(self) -> Tensor:
        """That of the same layer without centring."""
        return self.bias - _centred(self.centre, self.weight)

    @torch.no_grad()
    def recentre(self, inputs: SparseInput) -> None:
        """Move the centre to the inputs' mean, leaving every output as it is."""
        shift = upload(inputs.mean(), inputs.device) - self.centre
        self.bias.add_(_centred(shift, self.weight))
        self.centre += shift


# The loops index with unsigned numbers, which spares each access the test for a negative index.


@jit
def _column_sums(indices: Indices, values: Floats, width: int) -> Floats:
    sums = np.zeros(width, np.float32)
    for at in range(len(indices)):
        sums[np.uint32(indices[at])] += values[at]
    return sums


@jit
def _weighted_sum(shares: Floats, rows: Floats) -> Floats:
    total = np.zeros(rows.shape[1], np.float32)
    for row, share in enumerate(shares):
        if share:
            for unit in range(len(total)):
                total[unit] += share * rows[row, unit]
    return total


@cache
def _transposed_adder(units: int) -> Callable[[Indices, Indices, Floats, Floats, Floats], None]:
    """The loop for `sums += rows.T @ dense`. With a fixed width, a row stays in registers."""

    def add_transposed(
        indptr: Indices, indices: Indices, values: Floats, dense: Floats, sums: Floats
    ) -> None:
        own = np.empty(units, np.float32)
        for row in range(len(dense)):
            for unit in range(units):
                own[unit] = dense[row, unit]
            for at in range(np.uint32(indptr[row]), np.uint32(indptr[row + 1])):
                column, value = np.uint32(indices[at]), values[at]
                for unit in range(units):
                    sums[column, unit] += value * own[unit]

    return jit(add_transposed)
