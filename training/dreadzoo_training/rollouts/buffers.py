"""Sparse rows of a rollout, in arrays that the next rollout uses again.

Fresh memory costs a page fault for every few rows, which is dearer than the network's pass.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreadzoo import SparseRows
from dreadzoo.bots.mlp import Floats
from dreadzoo.bots.sparse import Indices
from dreadzoo.engine.compiler.jit import jit
from dreadzoo.engine.runtime.rows import Numbers


class SparseBuffer:
    def __init__(self, rows: int) -> None:
        """At most `rows` fit."""
        self._size = 0
        self._indptr = np.zeros(rows + 1, np.int64)
        self._indices, self._values = np.empty(0, np.int32), np.empty(0, np.float32)

    def __len__(self) -> int:
        return self._size

    def append(self, rows: SparseRows) -> None:
        start, count = self._indptr[self._size], len(rows.indptr) - 1
        end = start + len(rows.indices)
        if end > len(self._indices):
            # Pages that are never written cost nothing, so a generous guess spares later copies.
            room = int(1.5 * end * len(self._indptr) / (self._size + count))
            self._indices = _grown(self._indices, start, room)
            self._values = _grown(self._values, start, room)
        self._indices[start:end], self._values[start:end] = rows.indices, rows.values
        self._indptr[self._size + 1 : self._size + count + 1] = rows.indptr[1:] + start
        self._size += count

    def since(self, row: int) -> SparseRows:
        """The rows from this one on. Their indices and values are views."""
        indptr = self._indptr[row : self._size + 1]
        own = slice(indptr[0], indptr[-1])
        indptr = (indptr - indptr[0]).astype(np.int32)
        return SparseRows(indptr, self._indices[own], self._values[own])

    def take(self, rows: Numbers) -> SparseRows:
        return SparseRows(*_take(self._indptr, self._indices, self._values, rows))

    def keep(self, rows: Numbers) -> None:
        """Drop all other rows."""
        kept, self._size = self.take(rows), 0
        self.append(kept)


def _grown(array: NDArray[Any], used: int, room: int) -> NDArray[Any]:
    grown = np.empty(room, array.dtype)
    grown[:used] = array[:used]
    return grown


@jit
def _take(
    indptr: Numbers, indices: Indices, values: Floats, rows: Numbers
) -> tuple[Indices, Indices, Floats]:
    bounds, total = np.zeros(len(rows) + 1, np.int32), 0
    for index, row in enumerate(rows):
        total += indptr[row + 1] - indptr[row]
        bounds[index + 1] = total
    if total >= 2**31:
        raise ValueError("a minibatch is too large: its observations pass 2**31 values")
    own_indices, own_values = np.empty(total, np.int32), np.empty(total, np.float32)
    for index, row in enumerate(rows):
        source, target = indptr[row], bounds[index]
        for offset in range(bounds[index + 1] - target):
            own_indices[np.uint64(target + offset)] = indices[np.uint64(source + offset)]
            own_values[np.uint64(target + offset)] = values[np.uint64(source + offset)]
    return bounds, own_indices, own_values
