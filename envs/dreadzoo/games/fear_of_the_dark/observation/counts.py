"""Counts and sets as numbers from 0 to 1."""

import numpy as np

from dreadzoo.engine import Array, rule, total
from dreadzoo.games.fear_of_the_dark.state import MAX_TILES, MAX_TOKENS

_FEW = (np.arange(MAX_TOKENS + 1) / np.arange(1, MAX_TOKENS + 2)).astype(np.float32)
_UNARY = np.tri(MAX_TILES + 1, k=-1, dtype=np.float32)
_BYTES = (np.arange(256)[:, None] >> np.arange(8) & 1).astype(np.float32)


@rule
def few(count: int) -> float:
    """1/2 for one, 2/3 for two, and so on."""
    return float(_FEW[count])


@rule
def unary(values: Array[float], count: int) -> None:
    """As the engine's, but it writes the zeros too: a loop of one length is never mispredicted."""
    ones = max(0, min(count, len(values)))
    for index in range(len(values)):
        values[index] = _UNARY[ones, index]


@rule
def flags(values: Array[float], bits: int) -> None:
    """1 for each member of a set. Rows of a table are copied several values at a time."""
    for index in range(len(values)):
        values[index] = _BYTES[bits >> index // 8 * 8 & 255, index % 8]


@rule
def shares(values: Array[float], bag: Array[int]) -> None:
    each = 1 / max(1, total(bag))
    for kind in range(len(bag)):
        values[kind] = bag[kind] * each
