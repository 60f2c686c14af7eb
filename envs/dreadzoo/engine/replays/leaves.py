"""Each number of a state record under a dotted name, so that a replay can store what changed."""

import ctypes
import struct
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from dreadzoo.engine.fields import _number
from dreadzoo.engine.game import Game
from dreadzoo.engine.position_file import TRANSIENT
from dreadzoo.engine.records import (
    Field,
    Memory,
    axis_labels,
    fields_of,
    is_record,
    size_of,
)

Value = int | float | str


class _Leaf(NamedTuple):
    name: str
    offset: int
    field: Field


def _walk(field: Field, name: str, offset: int, skip: tuple[str, ...]) -> Iterator[_Leaf]:
    for index, labels in enumerate(product(*map(axis_labels, field.axes))):
        item, start = ".".join((name, *labels)), offset + index * ctypes.sizeof(field.item)
        if not is_record(field.item):
            yield _Leaf(item, start, field)
            continue
        for inner in fields_of(field.item):
            if inner.name not in skip:
                within = getattr(field.item, inner.name).offset
                yield from _walk(inner, f"{item}.{inner.name}", start + within, ())


class Leaves:
    """The numbers of one game's state, without the agenda, the question and the events."""

    def __init__(self, game: Game) -> None:
        self._leaves = [
            leaf
            for part in fields_of(game.state)
            for leaf in _walk(part, part.name, getattr(game.state, part.name).offset, TRANSIENT)
        ]
        self._named = {leaf.name: leaf for leaf in self._leaves}
        self._owners = np.full(size_of(game.state), -1)
        """The leaf that each byte belongs to."""
        for index, leaf in enumerate(self._leaves):
            self._owners[leaf.offset : leaf.offset + ctypes.sizeof(leaf.field.item)] = index

    def __iter__(self) -> Iterator[_Leaf]:
        return iter(self._leaves)

    def __contains__(self, name: str) -> bool:
        return name in self._named

    def changes(self, before: Memory, after: Memory) -> dict[str, Value]:
        """The new value of each number that differs."""
        owners = np.unique(self._owners[before.view(np.uint8) != after.view(np.uint8)])
        names = [self._leaves[index].name for index in owners if index >= 0]
        return {name: self.read(after, name) for name in names}

    def read(self, memory: Memory, name: str) -> Value:
        """A number, or its name if it stands for a member of an enum."""
        _, offset, field = self._named[name]
        data: Any = memory
        value: int | float = struct.unpack_from(field.item._type_, data, offset)[0]
        if field.enum is not None and value in list(field.enum):
            return field.enum(int(value)).name.lower()
        return value

    def write(self, memory: Memory, changes: Mapping[str, Value], strict: bool) -> None:
        """Store values. Unless `strict`, those that today's record cannot hold are left out."""
        data: Any = memory
        for name, value in changes.items():
            try:
                if name not in self._named:
                    raise ValueError(f"this game has no field {name!r}")
                _, offset, field = self._named[name]
                struct.pack_into(field.item._type_, data, offset, _number(value, field, name))
            except (ValueError, OverflowError) as error:
                if strict:
                    raise ValueError(str(error)) from None


leaves_of = cache(Leaves)
