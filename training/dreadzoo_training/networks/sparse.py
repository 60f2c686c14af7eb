"""The first layer, which reads observations as their few non-zero values."""

from functools import cached_property
from typing import Any, cast

import numpy as np
import torch
from torch import Tensor, nn

from dreadzoo import SparseRows
from dreadzoo.bots.mlp import Floats
from dreadzoo.bots.sparse import Indices
from dreadzoo.engine.compiler.jit import jit
from dreadzoo_training.devices import upload

_BLOCK = 512
"""Rows are transposed so many at a time, so that they and their gradients stay in the cache."""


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

    @cached_property
    def transposed_blocks(self) -> list[SparseRows]:
        indptr, indices, values = self.rows
        return [
            SparseRows(*_transpose(indptr[start : start + _BLOCK + 1], indices, values, self.width))
            for start in range(0, len(self), _BLOCK)
        ]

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
        return _product(rows.rows, weight.detach()).add_(bias - _centred(centre, weight))

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None, None]:
        total, parts = gradient.sum(0), gradient.contiguous().split(_BLOCK)  # type: ignore[no-untyped-call]
        product = torch.outer(-ctx.centre, total)
        for block, part in zip(ctx.rows.transposed_blocks, parts, strict=True):
            product += _product(block, part)
        return product, total, None, None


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
def _transpose(
    indptr: Indices, indices: Indices, values: Floats, width: int
) -> tuple[Indices, Indices, Floats]:
    bounds = np.zeros(width + 1, np.int32)
    for at in range(indptr[0], indptr[-1]):
        bounds[np.uint32(indices[np.uint64(at)] + 1)] += 1
    for column in range(width):
        bounds[column + 1] += bounds[column]
    ends = bounds.astype(np.uint32)
    rows, moved = np.empty(bounds[-1], np.int32), np.empty(bounds[-1], np.float32)
    for row in range(len(indptr) - 1):
        for at in range(indptr[row], indptr[row + 1]):
            column = np.uint32(indices[np.uint64(at)])
            end = ends[column]
            rows[end], moved[end] = row, values[np.uint64(at)]
            ends[column] = end + 1
    return bounds, rows, moved
