"""Observations kept as their non-zero values, which are few."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import torch
from numpy.typing import NDArray

from dreadzoo.bots.mlp import Floats
from dreadzoo.bots.pointers import ONE
from dreadzoo.engine.compiler.jit import jit

Indices = NDArray[np.int32]
Rows = NDArray[np.int64]
Parts = tuple[Indices, Indices, Floats]


@dataclass(frozen=True)
class Sparse:
    """A matrix in compressed rows: row `i` is `starts[i]` up to `starts[i + 1]` of the others."""

    width: int
    starts: Indices
    columns: Indices
    values: Floats

    @classmethod
    def of(cls, dense: Floats, rows: Rows) -> Self:
        return cls(dense.shape[1], *_compress(dense, rows))

    @classmethod
    def blank(cls, rows: int) -> Self:
        """Rows without columns."""
        return cls(0, np.zeros(rows + 1, np.int32), np.zeros(0, np.int32), np.zeros(0, np.float32))

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        if len(parts) == 1:
            return parts[0]
        lengths = np.concatenate([[0], *(part.starts[1:] - part.starts[:-1] for part in parts)])
        columns = np.concatenate([part.columns for part in parts])
        if len(columns) >= 2**31:
            raise ValueError("ppo.batch is too large: its observations pass 2**31 values")
        values = np.concatenate([part.values for part in parts])
        return cls(parts[0].width, lengths.cumsum(dtype=np.int32), columns, values)

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, rows: Rows) -> "Sparse":
        return Sparse(self.width, *_take(self.starts, self.columns, self.values, rows))

    @cached_property
    def transposed(self) -> "Sparse":
        return Sparse(len(self), *_transpose(self.starts, self.columns, self.values, self.width))

    def mean(self) -> NDArray[np.float64]:
        """The average row."""
        return np.bincount(self.columns, self.values, self.width) / len(self)

    def pick(self, rows: Rows, columns: Rows) -> Floats:
        """For each of the ascending `rows`, the values in its row of `columns`, which may hold a
        pointer's constants."""
        return _pick(self.starts, self.columns, self.values, self.width, rows, columns)

    def __matmul__(self, dense: torch.Tensor) -> torch.Tensor:
        columns, starts, values = (
            torch.from_numpy(part).to(dense.device)
            for part in (self.columns, self.starts, self.values)
        )
        return torch.nn.functional.embedding_bag(
            columns, dense, starts, mode="sum", per_sample_weights=values, include_last_offset=True
        )


# The loops index with unsigned numbers, which spares each access the test for a negative index.


@jit
def _compress(dense: Floats, rows: Rows) -> Parts:
    starts = np.zeros(len(rows) + 1, np.int32)
    for index in range(len(rows)):
        row, count = dense[rows[index]], 0
        for column in range(len(row)):
            count += row[column] != 0
        starts[index + 1] = starts[index] + count
    columns, values = np.empty(starts[-1] + 1, np.int32), np.empty(starts[-1], np.float32)
    for index in range(len(rows)):
        row, end = dense[rows[index]], np.uint64(starts[index])
        for column in range(len(row)):
            columns[end] = column
            end += np.uint64(row[column] != 0)
        for at in range(starts[index], starts[index + 1]):
            values[np.uint64(at)] = row[np.uint32(columns[np.uint64(at)])]
    return starts, columns[:-1], values


@jit
def _take(starts: Indices, columns: Indices, values: Floats, rows: Rows) -> Parts:
    bounds = np.zeros(len(rows) + 1, np.int32)
    for index, row in enumerate(rows):
        bounds[index + 1] = bounds[index] + starts[row + 1] - starts[row]
    own_columns, own_values = np.empty(bounds[-1], np.int32), np.empty(bounds[-1], np.float32)
    for index, row in enumerate(rows):
        source, target = starts[row], bounds[index]
        for offset in range(bounds[index + 1] - target):
            own_columns[np.uint64(target + offset)] = columns[np.uint64(source + offset)]
            own_values[np.uint64(target + offset)] = values[np.uint64(source + offset)]
    return bounds, own_columns, own_values


@jit
def _pick(
    starts: Indices, columns: Indices, values: Floats, width: int, rows: Rows, wanted: Rows
) -> Floats:
    picked, dense = np.empty(wanted.shape, np.float32), np.zeros(width + 2, np.float32)
    dense[ONE] = 1
    for index, row in enumerate(rows):
        if index == 0 or row != rows[index - 1]:
            dense[:width] = 0
            for at in range(starts[row], starts[row + 1]):
                dense[np.uint32(columns[np.uint64(at)])] = values[np.uint64(at)]
        for place in range(wanted.shape[1]):
            picked[index, place] = dense[wanted[index, place]]
    return picked


@jit
def _transpose(starts: Indices, columns: Indices, values: Floats, width: int) -> Parts:
    bounds = np.zeros(width + 1, np.int32)
    for column in columns:
        bounds[np.uint32(column + 1)] += 1
    for column in range(width):
        bounds[column + 1] += bounds[column]
    ends = bounds.astype(np.uint32)
    rows, moved = np.empty_like(columns), np.empty_like(values)
    for row in range(len(starts) - 1):
        for at in range(starts[row], starts[row + 1]):
            column = np.uint32(columns[np.uint64(at)])
            end = ends[column]
            rows[end], moved[end] = row, values[np.uint64(at)]
            ends[column] = end + 1
    return bounds, rows, moved
