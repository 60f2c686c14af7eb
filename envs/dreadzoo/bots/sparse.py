"""Arithmetic on observations that are kept as their few non-zero values.

The loops index with unsigned numbers, which spares each access the test for a negative index.
"""

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.compiler.jit import jit
from dreadzoo.engine.runtime.observations import SparseRows
from dreadzoo.engine.runtime.rows import Floats

Indices = NDArray[np.int32]

_ODD = 0x2545F4914F6CDD1D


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


def distinct(rows: SparseRows, masks: NDArray[np.int8]) -> tuple[SparseRows, Indices, Indices]:
    """Each row once, where those with different masks count as different. With it come the number
    of each one's first copy, and the place of every given row among them."""
    bits = rows.values.view(np.uint32)
    indptr, indices, kept, firsts, places = _distinct(rows.indptr, rows.indices, bits, masks)
    return SparseRows(indptr, indices, kept.view(np.float32)), firsts, places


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
def _distinct(
    indptr: Indices, indices: Indices, bits: NDArray[np.uint32], masks: NDArray[np.int8]
) -> tuple[Indices, Indices, NDArray[np.uint32], Indices, Indices]:
    """A hash table with linear probing."""
    starts, firsts = np.zeros_like(indptr), np.empty(len(masks), np.int32)
    kept_indices, kept_bits = np.empty_like(indices), np.empty_like(bits)
    places, count = np.empty_like(firsts), 0
    table, hashes = np.full(4 * len(masks) + 1, -1), np.empty(len(masks), np.uint64)
    for row in range(len(masks)):
        start, end = indptr[row], indptr[row + 1]
        columns, values, mixed = indices[start:end], bits[start:end], np.uint64(0)
        for at in range(len(columns)):
            entry = (np.uint64(values[at]) + np.uint64(columns[at])) * np.uint64(_ODD)
            mixed += (entry ^ (entry >> np.uint64(29))) * np.uint64(2 * columns[at] + 1)
        slot = np.int64(mixed % np.uint64(len(table)))
        while table[slot] >= 0:
            place = table[slot]
            if hashes[place] == mixed and starts[place + 1] - starts[place] == len(columns):
                others, theirs = kept_indices[starts[place] :], kept_bits[starts[place] :]
                differences = 0
                for at in range(len(columns)):
                    differences |= (columns[at] ^ others[at]) | (values[at] ^ theirs[at])
                for action in range(masks.shape[1]):
                    differences |= masks[row, action] ^ masks[firsts[place], action]
                if not differences:
                    break
            slot = (slot + 1) % len(table)
        if table[slot] < 0:
            place, count = count, count + 1
            table[slot], hashes[place], firsts[place] = place, mixed, row
            starts[count] = starts[place] + len(columns)
            new_columns, new_values = kept_indices[starts[place] :], kept_bits[starts[place] :]
            for at in range(len(columns)):
                new_columns[at], new_values[at] = columns[at], values[at]
        places[row] = table[slot]
    end = starts[count]
    return starts[: count + 1], kept_indices[:end], kept_bits[:end], firsts[:count], places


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
