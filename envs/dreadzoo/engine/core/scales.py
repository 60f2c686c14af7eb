"""Counts and sets as the numbers from 0 to 1 that observations hold."""

import numpy as np

from dreadzoo.engine.compiler.bit_sets import members
from dreadzoo.engine.compiler.records import Array
from dreadzoo.engine.compiler.translation import rule

_TABLED = 64
_SHARES = (np.arange(_TABLED) / np.arange(_TABLED).clip(1)[:, None]).astype(np.float32)
"""Looking a value up is several times as fast as converting and dividing it."""


@rule
def share(count: int, whole: int) -> float:
    """`count / whole`, but from 0 to 1. A whole below 1 counts as 1."""
    whole = max(whole, 1)
    count = min(max(int(count), 0), whole)
    return float(_SHARES[whole, count]) if whole < _TABLED else count / whole


@rule
def clipped(value: float) -> float:
    """The nearest number from 0 to 1."""
    return min(max(value, 0.0), 1.0)


@rule
def unary(values: Array[float], count: int) -> None:
    """Set the first `count` values to 1, as far as there are any."""
    for index in range(min(count, len(values))):
        values[index] = 1


@rule
def flag_members(values: Array[float], bits: int, value: float = 1.0) -> None:
    """Write `value` at each member of a set."""
    for member in members(bits):
        values[member] = value
