"""Small helpers for writing the observation."""

from dreadzoo.engine import rule


@rule
def clipped(value: float) -> float:
    """An estimate, cut off at 0 and 1."""
    return min(max(value, 0.0), 1.0)
