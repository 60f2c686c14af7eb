"""Counts as numbers from 0 to 1."""

import numpy as np

from dreadzoo.engine import Array, rule
from dreadzoo.games.fear_of_the_dark.state import MAX_TILES, MAX_TOKENS

_FEW = (np.arange(MAX_TOKENS + 1) / np.arange(1, MAX_TOKENS + 2)).astype(np.float32)
_UNARY = np.tri(MAX_TILES + 1, k=-1, dtype=np.float32)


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
