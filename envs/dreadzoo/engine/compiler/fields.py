"""Records by name: flat lists of field names, and plain data for stored files."""

import ctypes
from collections.abc import Collection
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from dreadzoo.engine.compiler.records import (
    Between,
    Field,
    Record,
    axis_labels,
    fields_of,
    is_record,
)


class FlatField(NamedTuple):
    """One number of a record."""

    name: str
    """The fields and indices that lead to it, joined by dots."""
    offset: int
    path: tuple[Field, ...]
    """The fields that lead to it, the outermost first."""

    @property
    def field(self) -> Field:
        return self.path[-1]


@cache
def flat_fields(record: type[Record]) -> tuple[FlatField, ...]:
    """Each number of a record, in memory order."""
    found = []
    for field in fields_of(record):
        for index, labels in enumerate(product(*map(axis_labels, field.axes))):
            name = ".".join((field.name, *labels))
            start = getattr(record, field.name).offset + index * ctypes.sizeof(field.item)
            if not is_record(field.item):
                found.append(FlatField(name, start, (field,)))
                continue
            found += [
                FlatField(f"{name}.{inner.name}", start + inner.offset, (field, *inner.path))
                for inner in flat_fields(field.item)
            ]
    return tuple(found)


def to_named(record: Record, skip: Collection[str] = ()) -> dict[str, Any]:
    """A record as JSON data. Enum values and enum axes are written by name."""
    return {
        field.name: _dump(getattr(record, field.name), field, 0)
        for field in fields_of(type(record))
        if field.name not in skip
    }


def _dump(value: Any, field: Field, depth: int) -> Any:
    if depth < len(field.axes):
        axis = field.axes[depth]
        items = [_dump(item, field, depth + 1) for item in value]
        return items if isinstance(axis, int) else dict(zip(axis_labels(axis), items, strict=True))
    if is_record(field.item):
        return to_named(value)
    if field.enum is not None and value in list(field.enum):
        return field.enum(value).name.lower()
    return value


def fill_named(record: Record, data: object, where: str, skip: Collection[str] = ()) -> None:
    """Write what `to_named` gave into a record. What is left out stays as it is."""
    fields = {field.name: field for field in fields_of(type(record)) if field.name not in skip}
    for name, value in _keyed(data, fields, where).items():
        filled = _fill(getattr(record, name), value, fields[name], 0, f"{where}.{name}")
        if filled is not None:
            setattr(record, name, filled)


def _keyed(data: object, known: Collection[str], where: str) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise ValueError(f"{where} must be an object with named fields")
    for name in data:
        if name not in known:
            raise ValueError(f"{where} has no field {name!r}; it has: {', '.join(known)}")
    return data


def _fill(target: Any, data: Any, field: Field, depth: int, where: str) -> float | None:
    """Fill an array or a record in place, or return the number that the caller must store."""
    if depth == len(field.axes):
        if not is_record(field.item):
            return checked_number(data, field, where)
        fill_named(target, data, where)
        return None
    labels = axis_labels(field.axes[depth])
    if isinstance(field.axes[depth], int):
        if not isinstance(data, list) or len(data) > len(labels):
            raise ValueError(f"{where} must be a list of at most {len(labels)} items")
        data = dict(zip(labels, data, strict=False))
    for label, value in _keyed(data, labels, where).items():
        index = labels.index(label)
        filled = _fill(target[index], value, field, depth + 1, f"{where}.{label}")
        if filled is not None:
            target[index] = filled
    return None


def checked_number(data: Any, field: Field, where: str) -> float:
    """The number that stored data stands for, or a ValueError if the field cannot hold it."""
    if field.enum is not None and isinstance(data, str):
        members = {member.name.lower(): member.value for member in field.enum}
        if data not in members:
            raise ValueError(f"{where} is {data!r:.80}; choose from: {', '.join(members)}")
        return members[data]
    low, high = field.limits
    if field.item in (ctypes.c_float, ctypes.c_double):
        if not isinstance(data, int | float) or not low <= data <= high:
            span = f" from {low} to {high}" if field.mark(Between) else ""
            raise ValueError(f"{where} must be a finite number{span}, not {data!r:.80}")
    elif not isinstance(data, int) or not low <= data <= high:
        raise ValueError(f"{where} must be a whole number from {low} to {high}: {data!r:.80}")
    number: float = data
    return number
