"""Reading a record of `Float32` fields as one vector, at the processor's speed.

None of these checks its bounds.
"""

import ctypes
from collections.abc import Sequence
from typing import Any, cast

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.typing.templates import signature

from dreadzoo.engine.compiler.primitives import CACHE_LINE
from dreadzoo.engine.compiler.records import Array, R, Record, size_of
from dreadzoo.engine.compiler.translation import register_primitive

SCAN = 64
"""How many values `put_non_zero` looks at."""
_WIDE = 16

_WORD, _FLOAT, _INDEX = ir.IntType(64), ir.FloatType(), ir.IntType(32)


def _value_address(builder: Any, record: Any, index: Any) -> Any:
    return builder.gep(builder.bitcast(record, _FLOAT.as_pointer()), [index])


def _item_address(context: Any, builder: Any, kind: Any, array: Any, index: Any) -> Any:
    return builder.gep(context.make_array(kind)(context, builder, array).data, [index])


def value_at(record: Record, index: int) -> float:
    return ctypes.c_float.from_buffer(cast(Any, record), 4 * index).value


def _lower_value(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    return builder.load(_value_address(builder, *arguments))


def put_entry(
    indices: Array[int], values: Array[float], place: int, index: int, value: float
) -> None:
    """Write one entry of a sparse vector."""
    indices[place], values[place] = index, value


def _lower_entry(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    indices, values, place, index, value = arguments
    address = _item_address(context, builder, call.args[0], indices, place)
    builder.store(builder.trunc(index, _INDEX), address)
    builder.store(value, _item_address(context, builder, call.args[1], values, place))
    return context.get_dummy_value()


def aligned(record: R) -> R:
    """The record moved up to the next cache line, for which its end must have room to spare.
    All of it must be zero, since plain code leaves it where it is."""
    return record


def _lower_aligned(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    (record,) = arguments
    gap = builder.and_(builder.neg(builder.ptrtoint(record, _WORD)), _WORD(CACHE_LINE - 1))
    moved = builder.gep(builder.bitcast(record, cgutils.voidptr_t), [gap])
    return builder.bitcast(moved, record.type)


def wipe_values(record: Record, start: int) -> None:
    """Set the `SCAN` values from `start` on to zero."""
    ctypes.memset(ctypes.addressof(cast(Any, record)) + 4 * start, 0, 4 * SCAN)


def _lower_wipe(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    vector = ir.VectorType(_FLOAT, SCAN)
    address = builder.bitcast(_value_address(builder, *arguments), vector.as_pointer())
    builder.store(vector(None), address, align=4)
    return context.get_dummy_value()


def prefetch_entries(indices: Array[int], values: Array[float], place: int) -> None:
    """Fetch an entry that is soon to be written. It may lie past the end of the arrays."""


def _lower_prefetch(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    *arrays, place = arguments
    kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _INDEX, _INDEX, _INDEX])
    hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    for_writing, keep_close, data_cache = _INDEX(1), _INDEX(3), _INDEX(1)
    for array in zip(call.args, arrays, strict=False):
        address = builder.bitcast(_item_address(context, builder, *array, place), cgutils.voidptr_t)
        builder.call(hint, [address, for_writing, keep_close, data_cache])
    return context.get_dummy_value()


def put_non_zero(
    indices: Array[int], values: Array[float], place: int, record: Record, start: int
) -> int:
    """Write an entry for each of the `SCAN` values from `start` on that is not zero, and give the
    place after them. What follows them is overwritten, up to `SCAN` entries from `place`."""
    for index in range(start, start + SCAN):
        put_entry(indices, values, place, index, value := value_at(record, index))
        place += value != 0
    return place


def _lower_put(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    *arrays, place, record, start = arguments

    def addresses(place: Any) -> list[Any]:
        pairs = zip(call.args, arrays, strict=False)
        return [_item_address(context, builder, kind, array, place) for kind, array in pairs]

    features = context.codegen().magic_tuple()[2].split(",")
    way = _permute if "+avx512vbmi2" in features else _compress if "+avx512f" in features else _pick
    return way(builder, addresses, place, record, start)


def _load_flags(builder: Any, record: Any, start: Any, lanes: int) -> tuple[Any, Any]:
    """Some values, and which of them are not zero."""
    vector = ir.VectorType(_FLOAT, lanes)
    address = builder.bitcast(_value_address(builder, record, start), vector.as_pointer())
    values = builder.load(address, align=4)
    return values, builder.fcmp_unordered("!=", values, vector(None))


def _pick(builder: Any, addresses: Any, place: Any, record: Any, start: Any) -> Any:
    """One entry at a time."""
    bits = builder.bitcast(_load_flags(builder, record, start, SCAN)[1], _WORD)
    left, count = cgutils.alloca_once_value(builder, bits), builder.ctpop(bits)
    with cgutils.for_range(builder, count) as loop:
        bits = builder.load(left)
        builder.store(builder.and_(bits, builder.sub(bits, _WORD(1))), left)
        index = builder.add(start, builder.cttz(bits, cgutils.true_bit))
        to_index, to_value = addresses(builder.add(place, loop.index))
        builder.store(builder.trunc(index, _INDEX), to_index)
        builder.store(builder.load(_value_address(builder, record, index)), to_value)
    return builder.add(place, count)


def _compress(builder: Any, addresses: Any, place: Any, record: Any, start: Any) -> Any:
    """Sixteen values at a time, with no branch for the processor to guess wrong."""
    numbers = ir.VectorType(_INDEX, _WIDE)
    first = builder.insert_element(numbers(None), builder.trunc(start, _INDEX), _INDEX(0))
    first = builder.shuffle_vector(first, first, numbers(None))
    for offset in range(0, SCAN, _WIDE):
        values, flags = _load_flags(builder, record, builder.add(start, _WORD(offset)), _WIDE)
        indices = builder.add(first, numbers(list(range(offset, offset + _WIDE))))
        kind = ir.FunctionType(numbers, [numbers, numbers, flags.type])
        name = "llvm.x86.avx512.mask.compress.v16i32"
        compress = cgutils.get_or_insert_function(builder.module, kind, name)
        for vector, address in zip((indices, values), addresses(place), strict=True):
            kept = builder.call(compress, [builder.bitcast(vector, numbers), numbers(None), flags])
            builder.store(kept, builder.bitcast(address, numbers.as_pointer()), align=4)
        count = builder.ctpop(builder.bitcast(flags, ir.IntType(_WIDE)))
        place = builder.add(place, builder.zext(count, _WORD))
    return place


def _permute(builder: Any, addresses: Any, place: Any, record: Any, start: Any) -> Any:
    """Sixteen entries at a time. It makes far fewer stores across cache lines than `_compress`."""

    def intrinsic(name: str, *arguments: Any) -> Any:
        kind = ir.FunctionType(arguments[0].type, [each.type for each in arguments])
        function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.x86.avx512.{name}")
        return builder.call(function, arguments)

    numbers, lanes = ir.VectorType(_INDEX, _WIDE), ir.VectorType(ir.IntType(8), SCAN)
    values, flags = _load_flags(builder, record, start, SCAN)
    a, b, c, d = (
        builder.shuffle_vector(values, values, numbers(list(range(first, first + _WIDE))))
        for first in range(0, SCAN, _WIDE)
    )
    first = builder.insert_element(numbers(None), builder.trunc(start, _INDEX), _INDEX(0))
    first = builder.shuffle_vector(first, first, numbers(None))
    kept = intrinsic("mask.compress.v64i8", lanes(list(range(SCAN))), lanes(None), flags)
    count, end = builder.ctpop(builder.bitcast(flags, _WORD)), builder.append_basic_block()
    for done in range(0, SCAN, _WIDE):
        own = builder.shuffle_vector(kept, kept, numbers(list(range(done, done + _WIDE))))
        own = builder.zext(own, numbers)
        halves = [intrinsic("vpermi2var.ps.512", one, own, two) for one, two in ((a, b), (c, d))]
        found = builder.select(builder.icmp_signed("<", own, numbers([2 * _WIDE] * _WIDE)), *halves)
        targets = addresses(builder.add(place, _WORD(done)))
        for vector, address in zip((builder.add(first, own), found), targets, strict=True):
            builder.store(vector, builder.bitcast(address, vector.type.as_pointer()), align=4)
        more = builder.append_basic_block()
        builder.cbranch(builder.icmp_signed(">", count, _WORD(done + _WIDE)), more, end)
        builder.position_at_end(more)
    builder.branch(end)
    builder.position_at_end(end)
    return builder.add(place, count)


def copy_values(values: Array[float], start: int, record: Record, past_cache: bool) -> None:
    """Copy a record into a vector.

    With `past_cache` it goes straight to main memory: a usual copy would first fetch what it
    overwrites, and push the games out of the cache. Call `finish_copies` after the last one.
    """
    target = ctypes.addressof(cast(Any, values)) + 4 * start
    ctypes.memmove(target, ctypes.addressof(cast(Any, record)), size_of(record))


def _lower_copy(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    values, start, record, past_cache = arguments
    address = _item_address(context, builder, call.args[0], values, start)
    target, source = (builder.bitcast(each, cgutils.voidptr_t) for each in (address, record))
    size = _WORD(call.args[2].size)
    if call.args[2].size < CACHE_LINE:
        past_cache = cgutils.false_bit
    with builder.if_else(past_cache) as (streaming, usual):
        with streaming:
            _stream(builder, target, source, size)
        with usual:
            cgutils.raw_memcpy(builder, target, source, size, 1)
    return context.get_dummy_value()


def _stream(builder: Any, target: Any, source: Any, size: Any) -> None:
    """Only whole cache lines can bypass the cache, so the two ends are copied as usual."""
    width = _WORD(CACHE_LINE)
    head = builder.urem(builder.neg(builder.ptrtoint(target, _WORD)), width)
    lines = builder.udiv(builder.sub(size, head), width)
    tail = builder.add(head, builder.mul(lines, width))
    line = ir.VectorType(_WORD, CACHE_LINE // 8).as_pointer()
    with cgutils.for_range(builder, lines) as loop:
        offset = builder.add(head, builder.mul(loop.index, width))
        to, start = (builder.bitcast(builder.gep(p, [offset]), line) for p in (target, source))
        store = builder.store(builder.load(start, align=1), to, align=CACHE_LINE)
        store.set_metadata("nontemporal", builder.module.add_metadata([_INDEX(1)]))
    cgutils.raw_memcpy(builder, target, source, head, 1)
    to, start = builder.gep(target, [tail]), builder.gep(source, [tail])
    cgutils.raw_memcpy(builder, to, start, builder.sub(size, tail), 1)


def finish_copies() -> None:
    """Let other threads see all that `copy_values` wrote past the cache."""


def _lower_finish(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    builder.fence("seq_cst")
    return context.get_dummy_value()


_NUMBER = types.int64
register_primitive(
    value_at, lambda given, named: signature(types.float32, given[0], _NUMBER), _lower_value
)
register_primitive(
    put_non_zero,
    lambda given, named: signature(_NUMBER, *given[:2], _NUMBER, given[3], _NUMBER),
    _lower_put,
)
register_primitive(
    put_entry,
    lambda given, named: signature(types.none, *given[:2], _NUMBER, _NUMBER, types.float32),
    _lower_entry,
)
register_primitive(
    copy_values,
    lambda given, named: signature(types.none, given[0], _NUMBER, given[2], types.boolean),
    _lower_copy,
)
register_primitive(aligned, lambda given, named: signature(given[0], given[0]), _lower_aligned)
register_primitive(
    wipe_values, lambda given, named: signature(types.none, given[0], _NUMBER), _lower_wipe
)
register_primitive(
    prefetch_entries,
    lambda given, named: signature(types.none, *given[:2], _NUMBER),
    _lower_prefetch,
)
register_primitive(finish_copies, lambda given, named: signature(types.none), _lower_finish)
