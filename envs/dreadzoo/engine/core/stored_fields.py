"""Each number of a state under a dotted name, as replays store it."""

import ctypes
import struct
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import numpy as np

from dreadzoo.engine.compiler.fields import FlatField, checked_number, flat_fields
from dreadzoo.engine.compiler.records import Memory, Record, size_of
from dreadzoo.engine.core.state import TRANSIENT

Value = int | float | str


class StoredFields:
    """The numbers of one game's state, without the agenda, the question and the events."""

    def __init__(self, state: type[Record]) -> None:
        self._fields = [each for each in flat_fields(state) if each.path[1].name not in TRANSIENT]
        self._named = {each.name: each for each in self._fields}
        self._owners = np.full(size_of(state), -1)
        """The number that each byte belongs to."""
        for index, each in enumerate(self._fields):
            self._owners[each.offset : each.offset + ctypes.sizeof(each.field.item)] = index

    def __iter__(self) -> Iterator[FlatField]:
        return iter(self._fields)

    def __contains__(self, name: str) -> bool:
        return name in self._named

    def changes(self, before: Memory, after: Memory) -> dict[str, Value]:
        """The new value of each number that differs."""
        owners = np.unique(self._owners[before.view(np.uint8) != after.view(np.uint8)])
        names = [self._fields[index].name for index in owners if index >= 0]
        return {name: self.read(after, name) for name in names}

    def read(self, memory: Memory, name: str) -> Value:
        """A number, or its name if it stands for a member of an enum."""
        flat = self._named[name]
        data: Any = memory
        value: int | float = struct.unpack_from(flat.field.item._type_, data, flat.offset)[0]
        if flat.field.enum is not None and value in list(flat.field.enum):
            return flat.field.enum(int(value)).name.lower()
        return value

    def write(self, memory: Memory, changes: Mapping[str, Value], strict: bool) -> None:
        """Store values. Unless `strict`, those that today's record cannot hold are left out."""
        data: Any = memory
        for name, value in changes.items():
            try:
                if name not in self._named:
                    raise ValueError(f"this game has no field {name!r}")
                flat = self._named[name]
                number = checked_number(value, flat.field, name)
                struct.pack_into(flat.field.item._type_, data, flat.offset, number)
            except (ValueError, OverflowError) as error:
                if strict:
                    raise ValueError(str(error)) from None


stored_fields = cache(StoredFields)
