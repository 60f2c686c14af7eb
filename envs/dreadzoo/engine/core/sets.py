"""Sets of the numbers from 0 to 62, kept as the bits of one integer."""

from collections.abc import Iterable

from dreadzoo.engine.compiler.bit_sets import count_bits, lowest, members
from dreadzoo.engine.compiler.translation import rule
from dreadzoo.engine.core.actions import Mask
from dreadzoo.engine.core.chance import Stream, pick


def set_of(numbers: Iterable[int]) -> int:
    """The set with these members, for constants and packs. Rules cannot call it."""
    return sum(1 << number for number in set(numbers))


@rule
def bit(member: int) -> int:
    """The set with just this member."""
    return 1 << member


@rule
def has(bits: int, member: int) -> bool:
    """Whether a set has this member."""
    return bits >> member & 1 != 0


@rule
def without(bits: int, unwanted: int) -> int:
    """The members of one set that are not in another."""
    return bits ^ (bits & unwanted)


@rule
def pick_bit(stream: Stream, bits: int) -> int:
    """A random member of a set that is not empty."""
    for _ in range(pick(stream, count_bits(bits))):
        bits = without(bits, bit(lowest(bits)))
    return lowest(bits)


@rule
def allow(mask: Mask, first_action: int, bits: int) -> None:
    """Flag the action `first_action + member` for each member of a set."""
    for member in members(bits):
        mask[first_action + member] = 1
