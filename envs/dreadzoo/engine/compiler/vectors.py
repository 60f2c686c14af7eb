"""Operations on a whole array field, which compile to a few vector instructions."""

from collections.abc import Sequence
from typing import Any

from llvmlite import ir
from numba.core import types
from numba.core.typing.templates import signature

from dreadzoo.engine.compiler.records import Array
from dreadzoo.engine.compiler.translation import register_primitive

WINDOW = 48
_LONGEST = 4096
_WORD, _INDEX, _FLOAT = ir.IntType(64), ir.IntType(32), ir.FloatType()


def shares(values: Array[float], counts: Array[int], whole: int) -> None:
    """`values[i] = share(counts[i], whole)` for every value, of which there may be fewer."""
    whole = max(whole, 1)
    for index in range(len(values)):
        values[index] = min(max(counts[index], 0), whole) / whole


def flags(values: Array[float], bits: int) -> None:
    """Write 1 at each member of a set and 0 elsewhere. The array holds at most 31 values."""
    for member in range(len(values)):
        values[member] = bits >> member & 1


def set_above(counts: Array[int], floor: int, start: int = 0) -> int:
    """The set of those of the `WINDOW` counts from `start` on that are above `floor`."""
    window = range(max(start, 0), min(max(start, 0) + WINDOW, len(counts)))
    return sum(1 << index - window.start for index in window if counts[index] > floor)


def _length(kind: Any, most: int) -> int:
    if not isinstance(kind, types.NestedArray) or kind.ndim != 1 or kind.nitems > most:
        raise TypeError(f"this takes an array field with one axis of at most {most}, not {kind}")
    return int(kind.nitems)


def _address(context: Any, builder: Any, kind: Any, array: Any, lanes: int, start: Any) -> Any:
    data = builder.gep(context.make_array(kind)(context, builder, array).data, [start])
    return builder.bitcast(
        data, ir.VectorType(context.get_data_type(kind.dtype), lanes).as_pointer()
    )


def _load(context: Any, builder: Any, kind: Any, array: Any, lanes: int, start: Any) -> Any:
    """As 32-bit numbers."""
    if kind.dtype not in (types.int8, types.int16):
        raise TypeError(f"counts must be Int8 or Int16, not {kind.dtype}")
    counts = builder.load(_address(context, builder, kind, array, lanes, start), align=1)
    return builder.sext(counts, ir.VectorType(_INDEX, lanes))


def _store(context: Any, builder: Any, kind: Any, array: Any, values: Any) -> None:
    if kind.dtype != types.float32:
        raise TypeError(f"values must be Float32, not {kind.dtype}")
    address = _address(context, builder, kind, array, values.type.count, _WORD(0))
    builder.store(values, address, align=4)


def _spread(builder: Any, number: Any, lanes: int) -> Any:
    vector = builder.insert_element(ir.VectorType(number.type, lanes)(None), number, _INDEX(0))
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INDEX, lanes)(None))


def _keep(builder: Any, comparison: str, one: Any, other: Any) -> Any:
    return builder.select(builder.icmp_signed(comparison, one, other), one, other)


def _lower_shares(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    values, counts, whole = arguments
    lanes = _length(call.args[0], _length(call.args[1], _LONGEST))
    wholes = _spread(builder, builder.trunc(_keep(builder, ">", whole, _WORD(1)), _INDEX), lanes)
    parts = _load(context, builder, call.args[1], counts, lanes, _WORD(0))
    parts = _keep(builder, "<", _keep(builder, ">", parts, parts.type(None)), wholes)
    floats = ir.VectorType(_FLOAT, lanes)
    found = builder.fdiv(builder.sitofp(parts, floats), builder.sitofp(wholes, floats))
    _store(context, builder, call.args[0], values, found)
    return context.get_dummy_value()


def _lower_flags(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    values, bits = arguments
    lanes = _length(call.args[0], 31)
    # By arithmetic: LLVM aborts on a comparison of 3, 7, 15 or 31 lanes under AVX-512.
    numbers = ir.VectorType(_INDEX, lanes)
    spread = _spread(builder, builder.trunc(bits, _INDEX), lanes)
    own = builder.and_(builder.lshr(spread, numbers(list(range(lanes)))), numbers([1] * lanes))
    found = builder.sitofp(own, ir.VectorType(_FLOAT, lanes))
    _store(context, builder, call.args[0], values, found)
    return context.get_dummy_value()


def _lower_set_above(context: Any, builder: Any, call: Any, arguments: Sequence[Any]) -> Any:
    counts, floor, *given = arguments
    length = _length(call.args[0], _LONGEST)
    lanes, start = min(length, WINDOW), _keep(builder, ">", (*given, _WORD(0))[0], _WORD(0))
    inside = _keep(builder, "<", start, _WORD(length - lanes))
    found = _load(context, builder, call.args[0], counts, lanes, inside)
    above = builder.icmp_signed(">", found, _spread(builder, builder.trunc(floor, _INDEX), lanes))
    bits = builder.zext(builder.bitcast(above, ir.IntType(lanes)), _WORD)
    return builder.lshr(bits, _keep(builder, "<", builder.sub(start, inside), _WORD(WINDOW)))


_NUMBER = types.int64
register_primitive(
    shares, lambda given, named: signature(types.none, *given[:2], _NUMBER), _lower_shares
)
register_primitive(
    flags, lambda given, named: signature(types.none, given[0], _NUMBER), _lower_flags
)
register_primitive(
    set_above,
    lambda given, named: signature(_NUMBER, given[0], *[_NUMBER for _ in given[1:3]]),
    _lower_set_above,
)
