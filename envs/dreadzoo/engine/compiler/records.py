"""Flat records, declared as annotated classes, that plain and compiled code read alike."""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property
from typing import TYPE_CHECKING, Annotated, Any, Protocol, TypeVar, get_args, get_origin

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")

Int8 = Annotated[int, ctypes.c_int8]
Int16 = Annotated[int, ctypes.c_int16]
Int32 = Annotated[int, ctypes.c_int32]
Int64 = Annotated[int, ctypes.c_int64]
Float32 = Annotated[float, ctypes.c_float]
Float64 = Annotated[float, ctypes.c_double]

Axis = int | type[IntEnum]
Memory = NDArray[np.void]
"""Records as opaque items: NumPy copies these at once, but structured items field by field."""


class Array(Protocol[T]):
    """A fixed array: `Annotated[Array[Int8], 4]`, or with an enum in place of the length."""

    def __getitem__(self, index: int, /) -> T: ...
    def __setitem__(self, index: int, value: T, /) -> None: ...
    def __iter__(self) -> Iterator[T]: ...
    def __len__(self) -> int: ...


class Mark:
    """Base of what an annotation may say about a field, beside its type and its lengths."""


M = TypeVar("M", bound=Mark)


@dataclass(frozen=True)
class Between(Mark):
    """The lowest and the highest value of a number: `Annotated[Int8, Between(0, 6)]`."""

    low: float
    high: float


@dataclass(frozen=True)
class Bits(Mark):
    """The number is a set of the members below `count`: `Annotated[Int16, Bits(12)]`."""

    count: int


Flag = Annotated[Int8, Between(0, 1)]


@dataclass(frozen=True)
class Field:
    """What one annotation of a record declares."""

    name: str
    item: Any
    """A ctypes number or a record class."""
    axes: tuple[Axis, ...]
    enum: type[IntEnum] | None
    """What the number stands for, if it was declared as `Annotated[Int8, Kind]`."""
    marks: tuple[Mark, ...] = ()

    def mark(self, kind: type[M]) -> M | None:
        return next((mark for mark in self.marks if isinstance(mark, kind)), None)

    @cached_property
    def limits(self) -> tuple[float, float]:
        """The lowest and the highest value of a number: as declared, or else those of its type."""
        if between := self.mark(Between):
            return between.low, between.high
        if self.item in (ctypes.c_float, ctypes.c_double):
            return float(np.finfo(self.item).min), float(np.finfo(self.item).max)
        kind, bits = np.iinfo(self.item), self.mark(Bits)
        if bits and bits.count < kind.bits:
            return 0, (1 << bits.count) - 1
        return kind.min, kind.max

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(axis if isinstance(axis, int) else len(axis) for axis in self.axes)


def axis_labels(axis: Axis) -> tuple[str, ...]:
    """The name of each index along an axis."""
    if isinstance(axis, int):
        return tuple(str(index) for index in range(axis))
    if [member.value for member in axis] != list(range(len(axis))):
        raise TypeError(f"{axis.__name__} is used as an axis, so it must count up from 0")
    return tuple(member.name.lower() for member in axis)


def _parse(name: str, annotation: Any) -> Field:
    axes: list[Axis] = []
    marks: list[Mark] = []

    def unmarked(annotated: Any) -> list[Any]:
        marks.extend(each for each in get_args(annotated) if isinstance(each, Mark))
        return [each for each in get_args(annotated) if not isinstance(each, Mark)]

    while get_origin(annotation) is Annotated and get_origin(annotation.__origin__) is Array:
        annotation, *lengths = unmarked(annotation)
        for length in lengths:
            axis_labels(length)
            axes.append(length)
            (annotation,) = get_args(annotation)
    if get_origin(annotation) is Annotated and is_record(annotation.__origin__):
        annotation, *_ = unmarked(annotation)
    if is_record(annotation):
        return Field(name, annotation, tuple(axes), None, tuple(marks))
    if get_origin(annotation) is Annotated and annotation.__origin__ in (int, float):
        _, number, *enum = unmarked(annotation)
        return Field(name, number, tuple(axes), enum[0] if enum else None, tuple(marks))
    raise TypeError(
        f"field {name!r} is declared as {annotation!r}; use Int8, Int16, Int32, Int64, Float32, "
        "Float64, a Record or Annotated[Array[...], length], and no postponed annotations"
    )


_StructureType: Any = type(ctypes.Structure)


class _RecordType(_StructureType):  # type: ignore[misc]
    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> Any:
        # Without slots, assigning to a misspelt field would quietly add an attribute.
        return super().__new__(cls, name, bases, {**body, "__slots__": ()})

    def __init__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> None:  # noqa: N805
        super().__init__(name, bases, body)
        own = [_parse(*declared) for declared in cls.__annotations__.items()]
        inherited = getattr(cls, "_declared_", ())
        if twice := {field.name for field in own} & {field.name for field in inherited}:
            raise TypeError(f"{name} declares again what its base has: {', '.join(sorted(twice))}")
        cls._declared_ = (*inherited, *own)
        cls._fields_ = [(field.name, _ctype(field)) for field in own]


def _ctype(field: Field) -> Any:
    ctype = field.item
    for length in reversed(field.shape):
        ctype = ctype * length
    return ctype


if TYPE_CHECKING:

    class _Hashable(type):
        def __hash__(cls) -> int: ...

    class Record(metaclass=_Hashable):
        """Empty for the type checker, which would accept any attribute of a ctypes structure."""

else:

    class Record(ctypes.Structure, metaclass=_RecordType):
        """Base of all state. Each annotation of a subclass is a field, zero at first."""


R = TypeVar("R", bound=Record)


def fields_of(record: type[Record]) -> tuple[Field, ...]:
    """The fields of a record class, its base's first."""
    declared: tuple[Field, ...] = vars(record)["_declared_"]
    return declared


def is_record(item: object) -> bool:
    return isinstance(item, _RecordType)


def size_of(record: Any) -> int:
    """The bytes that a record or record class takes."""
    return ctypes.sizeof(record)


@cache
def dtype_of(record: type[Record]) -> np.dtype[np.void]:
    """The NumPy and Numba view of a record's bytes."""
    fields = fields_of(record)
    layout: Any = {
        "names": [field.name for field in fields],
        "formats": [
            (dtype_of(field.item) if is_record(field.item) else np.dtype(field.item), field.shape)
            for field in fields
        ],
        "offsets": [getattr(record, field.name).offset for field in fields],
        "itemsize": size_of(record),
    }
    dtype: np.dtype[np.void] = np.dtype(layout, align=True)
    return dtype


@cache
def opaque(record: type[Record]) -> np.dtype[np.void]:
    """The dtype of `Memory` that holds this record."""
    return np.dtype((np.void, size_of(record)))


def allocate(record: type[Record], count: int = 1) -> Memory:
    """Zeroed memory for some records."""
    return np.zeros(count, opaque(record))


def memory_of(record: Record) -> Memory:
    """A copy of one record."""
    data: Any = record
    return np.frombuffer(bytearray(data), opaque(type(record)))


def record_at(record: type[R], memory: Memory) -> R:
    """The first record of `memory`, sharing its bytes."""
    structure: Any = record
    first: R = structure.from_buffer(memory)
    return first
