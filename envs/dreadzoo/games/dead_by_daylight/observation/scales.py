"""Ways to write a number into the observation, beside the engine's."""

import numpy as np

from dreadzoo.engine import rule

_LARGEST = 127
_NUMBERS = np.arange(_LARGEST + 1)
_FRACTIONS = (_NUMBERS / _NUMBERS.clip(1)[:, None]).clip(0, 1).astype(np.float32)


@rule
def fraction(count: int, whole: int) -> float:
    """As `share`, but quicker, for two numbers from 0 to 127."""
    return float(_FRACTIONS[whole & _LARGEST, count & _LARGEST])


@rule
def pointer(index: int, of: int) -> float:
    """One of so many kinds or entities, or 0 for `NONE`."""
    return fraction(index + 1, of)
