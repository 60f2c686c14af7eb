"""The operations on sets of bits that a processor has instructions for."""

from collections.abc import Iterator, Sequence
from typing import Any

from numba.core import cgutils, types
from numba.core.imputils import RefType, iternext_impl
from numba.extending import lower_builtin, models, register_model

from dreadzoo.engine.compiler.translation import register_primitive

_ALL = (1 << 64) - 1
"""Compiled code sees a negative number as 64 bits."""


def lowest(bits: int) -> int:
    """The lowest member of a set, or -1 if it is empty."""
    return int(bits & -bits).bit_length() - 1


def count_bits(bits: int) -> int:
    """How many members a set has."""
    return (int(bits) & _ALL).bit_count()


def members(bits: int) -> Iterator[int]:
    """The members of a set from the lowest up, for a `for` loop."""
    bits = int(bits) & _ALL
    while bits:
        yield lowest(bits)
        bits &= bits - 1


def _trailing_zeros(context: Any, builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, context.get_constant(types.boolean, True))


def _lower_lowest(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    (bits,) = arguments
    is_empty = builder.icmp_signed("==", bits, bits.type(0))
    return builder.select(is_empty, bits.type(-1), _trailing_zeros(context, builder, bits))


def _lower_count_bits(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    return builder.ctpop(*arguments)


class _Members(types.SimpleIteratorType):  # type: ignore[misc]
    """In compiled code, the address of the members that are left."""

    def __init__(self) -> None:
        super().__init__("members", types.int64)


@register_model(_Members)
class _MembersModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, manager[types.int64].get_value_type().as_pointer())


def _lower_members(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    return cgutils.alloca_once_value(builder, *arguments)


@lower_builtin("iternext", _Members)
@iternext_impl(RefType.UNTRACKED)
def _next_member(context: Any, builder: Any, call: Any, arguments: Any, result: Any) -> None:
    (left,) = arguments
    bits = builder.load(left)
    result.set_valid(builder.icmp_signed("!=", bits, bits.type(0)))
    result.yield_(_trailing_zeros(context, builder, bits))
    builder.store(builder.and_(bits, builder.sub(bits, bits.type(1))), left)


register_primitive(lowest, lambda given, named: types.int64(types.int64), _lower_lowest)
register_primitive(count_bits, lambda given, named: types.int64(types.int64), _lower_count_bits)
register_primitive(members, lambda given, named: _Members()(types.int64), _lower_members)
