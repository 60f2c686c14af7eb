"""Counts as the numbers from 0 to 1 that observations hold."""

import numpy as np

from dreadzoo.engine.rules import rule

_TABLED = 64
_SHARES = (np.arange(_TABLED) / np.arange(_TABLED).clip(1)[:, None]).astype(np.float32)
"""Looking a value up is several times as fast as converting and dividing it."""


@rule
def share(count: int, whole: int) -> float:
    """`count / whole`, but from 0 to 1. A whole below 1 counts as 1."""
    whole = max(whole, 1)
    count = min(max(int(count), 0), whole)
    return float(_SHARES[whole, count]) if whole < _TABLED else count / whole
