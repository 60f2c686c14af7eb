"""What a critic may see and no player does: every seat's secrets, and the hidden part."""

import ctypes
import zlib

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.compiler.jit import jit
from dreadzoo.engine.compiler.records import Memory
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.stored_fields import stored_fields
from dreadzoo_training.ppo.sparse import Indices, Rows, Sparse

WIDTH = 4096
"""Each pair of a field and a value other than 0 is hashed to one of this many flags."""


class SecretFlags:
    """Hashes by the fields' names, so a stored critic does not depend on a record's layout."""

    def __init__(self, game: Game) -> None:
        self._fields = np.array(
            [
                (leaf.offset, ctypes.sizeof(leaf.field.item), zlib.crc32(leaf.name.encode()))
                for leaf in stored_fields(game.state)
                if not leaf.name.startswith(("table.", "hidden.stream."))
            ],
            np.int64,
        ).reshape(-1, 3)

    def of(self, states: Memory, rows: Rows) -> Sparse:
        records = states.view(np.uint8).reshape(len(states), -1)
        starts, columns = _flags(records, rows, self._fields)
        return Sparse(WIDTH, starts, columns, np.ones(len(columns), np.float32))


@jit
def _flags(
    records: NDArray[np.uint8], rows: Rows, fields: NDArray[np.int64]
) -> tuple[Indices, Indices]:
    starts = np.zeros(len(rows) + 1, np.int32)
    columns, count = np.empty(len(rows) * len(fields), np.int32), 0
    for index in range(len(rows)):
        record = records[rows[index]]
        for field in range(len(fields)):
            offset, size, name, value = fields[field, 0], fields[field, 1], fields[field, 2], 0
            for byte in range(offset + size - 1, offset - 1, -1):
                value = (value * 257 + record[byte]) & 0xFFFFFFFF
            if value:
                columns[count] = (name + value * 40_503) % WIDTH
                count += 1
        starts[index + 1] = count
    return starts, columns[:count].copy()
