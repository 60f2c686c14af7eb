"""Every seat's secrets and the hidden part of a position, as a sparse set of hashed flags."""

import ctypes
import zlib
from functools import cache

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.compiler.jit import jit
from dreadzoo.engine.compiler.records import Memory
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.stored_fields import stored_fields

FLAGS = 4096
"""Each pair of a field and a value other than 0 is hashed to one of this many flags."""

Indices = NDArray[np.int32]


@cache
def _fields(game: Game) -> NDArray[np.int64]:
    """Fields are hashed by name, so a stored critic does not depend on a record's layout."""
    found = [
        (each.offset, ctypes.sizeof(each.field.item), zlib.crc32(each.name.encode()))
        for each in stored_fields(game.state)
        if not each.name.startswith(("table.", "hidden.stream."))
    ]
    return np.array(found, np.int64).reshape(-1, 3)


def hashed_secrets(game: Game, states: Memory) -> tuple[Indices, Indices]:
    """Where each record's flags begin, and the flags."""
    return _flags(states.view(np.uint8).reshape(len(states), -1), _fields(game))


@jit
def _flags(records: NDArray[np.uint8], fields: NDArray[np.int64]) -> tuple[Indices, Indices]:
    indptr = np.zeros(len(records) + 1, np.int32)
    flags, count = np.empty(len(records) * len(fields), np.int32), 0
    for row in range(len(records)):
        for field in range(len(fields)):
            offset, size, name, value = fields[field, 0], fields[field, 1], fields[field, 2], 0
            for byte in range(offset + size - 1, offset - 1, -1):
                value = (value * 257 + records[row, byte]) & 0xFFFFFFFF
            if value:
                flags[count] = (name + value * 40_503) % FLAGS
                count += 1
        indptr[row + 1] = count
    return indptr, flags[:count].copy()
