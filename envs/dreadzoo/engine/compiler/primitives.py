"""Scanning masks and moving records, which the batch loops need at the processor's speed."""

import ctypes
from collections.abc import Sequence
from typing import Any, cast

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.typing.templates import signature

from dreadzoo.engine.compiler.bit_sets import count_bits
from dreadzoo.engine.compiler.records import Array, Record, size_of
from dreadzoo.engine.compiler.translation import register_primitive, rule

_LANE_BITS = 5
LANES = 1 << _LANE_BITS
CACHE_LINE = 64

_WORD = ir.IntType(64)


def _lanes(mask: Array[int], start: int) -> int:
    """A bit for each of the `LANES` flags from `start` on. All must lie within the mask."""
    return sum(1 << lane for lane in range(LANES) if mask[start + lane])


def _lower_lanes(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    data = context.make_array(call.args[0])(context, builder, arguments[0]).data
    vector = ir.VectorType(ir.IntType(8), LANES)
    address = builder.bitcast(builder.gep(data, [arguments[1]]), vector.as_pointer())
    flags = builder.icmp_signed("!=", builder.load(address, align=1), vector(None))
    return builder.zext(builder.bitcast(flags, ir.IntType(LANES)), _WORD)


register_primitive(
    _lanes, lambda given, named: signature(types.int64, given[0], types.int64), _lower_lanes
)


@rule
def _flags_from(mask: Array[int], start: int) -> int:
    """A bit for each set flag from `start` on, of `LANES` flags at most."""
    if len(mask) >= LANES:
        inside = min(start, len(mask) - LANES)
        return _lanes(mask, inside) >> start - inside
    bits = 0
    for index in range(len(mask)):
        bits |= (mask[index] != 0) << index
    return bits


@rule
def count_flags(mask: Array[int]) -> int:
    found = 0
    for start in range(0, len(mask), LANES):
        found += count_bits(_flags_from(mask, start))
    return found


@rule
def nth_flag(mask: Array[int], number: int) -> int:
    """The index of a set flag, counting them from 0.

    It takes no branch that depends on the flags, since the processor would guess it wrong.
    """
    index, passed, skipped = 0, 0, 0
    for start in range(0, len(mask) - LANES, LANES):
        passed += count_bits(_flags_from(mask, start))
        index += LANES * (passed <= number)
        skipped = max(skipped, passed * (passed <= number))
    bits, lane = _flags_from(mask, index), 0
    for halvings in range(1, _LANE_BITS + 1):
        width = LANES >> halvings
        lane += width * (skipped + count_bits(bits & (1 << lane + width) - 1) <= number)
    return index + lane


def prefetch(record: Record, offset: int) -> None:
    """Ask the processor to fetch one cache line of a record. It has no effect on the result."""


def _lower_prefetch(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    word = ir.IntType(32)
    kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, word, word, word])
    hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    address = builder.gep(builder.bitcast(arguments[0], cgutils.voidptr_t), [arguments[1]])
    for_reading, keep_close, data_cache = word(0), word(3), word(1)
    builder.call(hint, [address, for_reading, keep_close, data_cache])
    return context.get_dummy_value()


register_primitive(
    prefetch, lambda given, named: signature(types.none, given[0], types.int64), _lower_prefetch
)


def copy_record(target: Record, source: Record) -> None:
    """Overwrite one record with another of its kind."""
    start, data = ctypes.addressof(cast(Any, target)), ctypes.addressof(cast(Any, source))
    ctypes.memmove(start, data, size_of(target))


def _lower_copy_record(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    target, source = (builder.bitcast(each, cgutils.voidptr_t) for each in arguments)
    cgutils.raw_memcpy(builder, target, source, _WORD(call.args[0].size), 1)
    return context.get_dummy_value()


register_primitive(
    copy_record, lambda given, named: signature(types.none, given[0], given[0]), _lower_copy_record
)
