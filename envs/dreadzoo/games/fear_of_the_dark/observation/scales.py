"""Small helpers for writing the observation."""

from dreadzoo.engine import Array, rule


@rule
def unary(values: Array[float], count: int) -> None:
    for index in range(len(values)):
        values[index] = index < count
