"""Ways to write numbers into the observation, beside the engine's."""

from dreadzoo.engine import Array, has, rule, share


@rule
def pointer(index: int, of: int) -> float:
    """One of so many kinds or entities, or 0 for `NONE`."""
    return share(index + 1, of)


@rule
def flags(values: Array[float], bits: int) -> None:
    """A short set, without a branch for the processor to guess."""
    for member in range(len(values)):
        values[member] = has(bits, member)


@rule
def shares(values: Array[float], counts: Array[int], whole: int) -> None:
    for index in range(len(values)):
        values[index] = share(counts[index], whole)
