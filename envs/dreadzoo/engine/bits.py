"""Sets of the numbers from 0 to 62, kept as the bits of one integer."""

from collections.abc import Sequence
from typing import Any

from numba import types

from dreadzoo.engine.actions import Mask
from dreadzoo.engine.chance import Stream, pick
from dreadzoo.engine.rules import register_primitive, rule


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


def lowest(bits: int) -> int:
    """The lowest member of a set, or -1 if it is empty."""
    return int(bits & -bits).bit_length() - 1


def _lower_lowest(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    (bits,) = arguments
    is_empty = builder.icmp_signed("==", bits, bits.type(0))
    zeros = builder.cttz(bits, context.get_constant(types.boolean, True))
    return builder.select(is_empty, bits.type(-1), zeros)


def count_bits(bits: int) -> int:
    """How many members a set has."""
    # Compiled code sees a negative number as 64 bits.
    return (int(bits) % (1 << 64)).bit_count()


def _lower_count_bits(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    return builder.ctpop(*arguments)


register_primitive(lowest, lambda given, named: types.int64(types.int64), _lower_lowest)
register_primitive(count_bits, lambda given, named: types.int64(types.int64), _lower_count_bits)


@rule
def pick_bit(stream: Stream, bits: int) -> int:
    """A random member of a set that is not empty."""
    for _ in range(pick(stream, count_bits(bits))):
        bits &= bits - 1
    return lowest(bits)


@rule
def allow(mask: Mask, first_action: int, bits: int) -> None:
    """Flag the action `first_action + member` for each member of a set."""
    while bits:
        mask[first_action + lowest(bits)] = 1
        bits &= bits - 1
