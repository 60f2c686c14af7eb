"""Two ways to build a set of bits, beside the engine's."""

from dreadzoo.engine import rule


@rule
def all_below(count: int) -> int:
    """The set of the numbers from 0 to `count - 1`."""
    return (1 << count) - 1


@rule
def bit_if(condition: int, member: int) -> int:
    """The set with just this member if the condition, a bool or a flag, holds; else empty.

    Unlike an `if`, it leaves the processor no branch to guess.
    """
    return condition << member
