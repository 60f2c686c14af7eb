"""Arithmetic on observations that are kept as their few non-zero values.

The loops index with unsigned numbers, which spares each access the test for a negative index.
"""

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.compiler.jit import jit
from dreadzoo.engine.runtime.observations import SparseRows
from dreadzoo.engine.runtime.rows import Floats

Indices = NDArray[np.int32]


def compress(dense: Floats) -> SparseRows:
    return SparseRows(*_compress(np.ascontiguousarray(dense, np.float32)))


def legal_actions(masks: NDArray[np.int8]) -> SparseRows:
    """The legal actions of each row as its indices. The values are 0."""
    flat = np.flatnonzero(masks.view(np.bool_))
    indptr, actions = _split(flat, *masks.shape)
    return SparseRows(indptr, actions, np.zeros(len(flat), np.float32))


def densify(rows: SparseRows, width: int) -> Floats:
    dense = np.zeros((len(rows.indptr) - 1, width), np.float32)
    _scatter(*rows, dense)
    return dense


def linear(rows: SparseRows, weight: Floats, bias: Floats) -> Floats:
    """`rows @ weight + bias`."""
    sums = np.empty((len(rows.indptr) - 1, len(bias)), np.float32)
    sums[:] = bias
    _add_product(*rows, weight, sums)
    return sums


@jit
def _compress(dense: Floats) -> tuple[Indices, Indices, Floats]:
    indptr = np.zeros(len(dense) + 1, np.int32)
    for index in range(len(dense)):
        row, count = dense[index], 0
        for column in range(len(row)):
            count += row[column] != 0
        indptr[index + 1] = indptr[index] + count
    indices, values = np.empty(indptr[-1] + 1, np.int32), np.empty(indptr[-1], np.float32)
    for index in range(len(dense)):
        row, end = dense[index], np.uint64(indptr[index])
        for column in range(len(row)):
            indices[end] = column
            end += np.uint64(row[column] != 0)
        for at in range(indptr[index], indptr[index + 1]):
            values[np.uint64(at)] = row[np.uint32(indices[np.uint64(at)])]
    return indptr, indices[:-1], values


@jit
def _split(flat: NDArray[np.int64], rows: int, width: int) -> tuple[Indices, Indices]:
    indptr, indices, at = np.zeros(rows + 1, np.int32), np.empty(len(flat), np.int32), 0
    for row in range(rows):
        while at < len(flat) and flat[at] < (row + 1) * width:
            indices[at] = flat[at] - row * width
            at += 1
        indptr[row + 1] = at
    return indptr, indices


@jit
def _scatter(indptr: Indices, indices: Indices, values: Floats, dense: Floats) -> None:
    for row in range(len(dense)):
        for at in range(indptr[row], indptr[row + 1]):
            dense[row, np.uint32(indices[np.uint64(at)])] += values[np.uint64(at)]


@jit
def _add_product(
    indptr: Indices, indices: Indices, values: Floats, weight: Floats, sums: Floats
) -> None:
    for row in range(len(sums)):
        total, start, end = sums[row], indptr[row], indptr[row + 1]
        for at in range(start, end - 3, 4):
            a, b = weight[indices[at]], weight[indices[at + 1]]
            c, d = weight[indices[at + 2]], weight[indices[at + 3]]
            of_a, of_b, of_c, of_d = values[at], values[at + 1], values[at + 2], values[at + 3]
            for unit in range(len(total)):
                total[unit] += of_a * a[unit] + of_b * b[unit] + (of_c * c[unit] + of_d * d[unit])
        for at in range(end - (end - start) % 4, end):
            a, of_a = weight[indices[at]], values[at]
            for unit in range(len(total)):
                total[unit] += of_a * a[unit]
