"""A game's actions as named blocks of one `Discrete` space."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple, Self, cast

from dreadzoo.engine.compiler.records import Array, Axis, axis_labels

WAIT = 0
Mask = Array[int]
"""One flag for each action. A question's `choices` rule gets it zeroed."""


class _Block(NamedTuple):
    meaning: str
    axis: Axis | None
    points_at: str | None
    entities: tuple[int, ...]


def block(
    meaning: str,
    axis: Axis | None = None,
    *,
    points_at: str | None = None,
    entities: Sequence[int] | None = None,
) -> int:
    """Declare one action, or one for each member of an enum or number below a count.

    Its actions may be about the entities of the observed group `points_at`: the first about the
    first and so on, or else as `entities` lists them, with -1 for none.
    """
    is_enum = isinstance(axis, type) and issubclass(axis, IntEnum)
    if not (axis is None or is_enum or isinstance(axis, int)):
        raise TypeError(f"the block {meaning!r} takes an IntEnum or a count, not {axis!r}")
    if axis is not None and not axis_labels(axis):
        raise ValueError(f"the block {meaning!r} has no actions")
    count = 1 if axis is None else len(axis_labels(axis))
    if entities is not None and len(entities) != count:
        raise ValueError(f"the block {meaning!r} has {count} actions, but {len(entities)} entities")
    return cast(int, _Block(meaning, axis, points_at, tuple(entities or range(count))))


class Actions(IntEnum):
    """Base of a game's `Act`. A member is the id of its block's first action: `Act.MOVE + room`."""

    meaning: str
    names: tuple[str, ...]
    points_at: str | None
    entities: tuple[int, ...]

    def __new__(cls, *declared: Any) -> Self:
        if len(declared) != len(_Block._fields):
            raise TypeError(f'each member of {cls.__name__} must be a block("its meaning")')
        given = _Block(*declared)
        first = sum(len(member.names) for member in cls)
        member = int.__new__(cls, first)
        member._value_ = first
        member.meaning, member.points_at = given.meaning, given.points_at
        member.entities = given.entities
        labels = () if given.axis is None else axis_labels(given.axis)
        member.names = tuple(f".{name}" for name in labels) or ("",)
        return member

    def __init__(self, *declared: Any) -> None:
        self.names = tuple(self.name.lower() + suffix for suffix in self.names)
