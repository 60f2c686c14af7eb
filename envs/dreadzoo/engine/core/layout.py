"""A flat vector of named values as groups of entities, each with the same features."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Literal, NamedTuple, TypeVar

from dreadzoo.engine.compiler.records import Field, is_record
from dreadzoo.engine.core.actions import Actions
from dreadzoo.engine.core.marks import Category, PointsAt, Remembered

A = TypeVar("A")


@dataclass(frozen=True)
class Feature:
    """Some neighbouring columns of a group."""

    name: str
    columns: slice
    kind: Literal["number", "category", "pointer"] = "number"
    points_at: str | None = None
    """For a pointer, the group whose entities it names."""
    of: int | None = None
    """For a category or a pointer: None if each column flags one kind or entity. Otherwise each
    column holds one, whose index is `round(value * of) - 1`, or -1 for none."""
    remembered: bool = False
    estimate: bool = False


@dataclass(frozen=True)
class EntityGroup:
    """`vector[group.slice].reshape(group.shape)` has a row for each entity."""

    name: str
    slice: slice
    entities: tuple[str, ...]
    columns: tuple[str, ...]
    features: tuple[Feature, ...]

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.entities), len(self.columns)

    def __repr__(self) -> str:
        return f"<{self.name} {list(self.shape)} at {self.slice.start}:{self.slice.stop}>"


class Target(NamedTuple):
    """The entity that an action is about."""

    group: str
    entity: int


class Value(NamedTuple):
    """One value of a vector, and where it belongs."""

    name: str
    group: str
    entity: str
    column: str
    feature: Feature
    """Its columns are not yet known."""


class Layout(Mapping[str, EntityGroup]):
    """The groups of a vector by name, in order. They cover it without gaps."""

    def __init__(self, values: Sequence[Value], actions: type[Actions]) -> None:
        self.names = tuple(value.name for value in values)
        self._groups: dict[str, EntityGroup] = {}
        start = 0
        for name, run in groupby(values, lambda value: value.group):
            if name in self._groups:
                raise TypeError(f"two groups of observed values are named {name!r}")
            self._groups[name] = _group(name, start, list(run))
            start = self._groups[name].slice.stop
        self.action_targets: tuple[Target | None, ...] = tuple(
            Target(kind.points_at, entity)
            if kind.points_at and kind.points_at in self and entity >= 0
            else None
            for kind in actions
            for entity in kind.entities
        )
        """For each action, the entity that it is about, if any."""

    def __getitem__(self, name: str) -> EntityGroup:
        return self._groups[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._groups)

    def __len__(self) -> int:
        return len(self._groups)

    def split(self, vectors: A) -> dict[str, A]:
        """Each group of `[..., values]` arrays or tensors, as `[..., entities, columns]`."""
        given: Any = vectors
        if tuple(given.shape[-1:]) != (len(self.names),):
            raise ValueError(
                f"this layout has {len(self.names)} values, "
                f"but the array has the shape {tuple(given.shape)}"
            )
        return {
            name: given[..., group.slice].reshape(*given.shape[:-1], *group.shape)
            for name, group in self.items()
        }

    def __repr__(self) -> str:
        return f"<Layout of {len(self.names)} values: {', '.join(map(repr, self.values()))}>"


def _group(name: str, start: int, values: Sequence[Value]) -> EntityGroup:
    entities = tuple(dict.fromkeys(value.entity for value in values))
    first = values[: len(values) // len(entities)]
    features, column = [], 0
    for _, run in groupby(first, lambda value: value.feature.name):
        own = list(run)
        features.append(replace(own[0].feature, columns=slice(column, column + len(own))))
        column += len(own)
    columns = tuple(value.column for value in first)
    return EntityGroup(name, slice(start, start + len(values)), entities, columns, tuple(features))


def place(name: str, path: Sequence[Field], plain_group: str) -> Value:
    """Where a value belongs, given the fields that lead to it.

    A first field that holds records is a group of its own; any other belongs to `plain_group`.
    """
    top, last, words = path[0], path[-1], name.split(".")
    group, entity = plain_group, ""
    if is_record(top.item):
        depth = 1 + len(top.axes)
        group, entity, words = top.name, ".".join(words[1:depth]), words[depth:]
    feature = Feature(
        name=".".join(words[:-1] if last.axes else words),
        columns=slice(0),
        remembered=any(field.mark(Remembered) for field in path),
    )
    if pointer := last.mark(PointsAt):
        feature = replace(feature, kind="pointer", points_at=pointer.group, of=pointer.of)
    elif category := last.mark(Category):
        feature = replace(feature, kind="category", of=category.of)
    return Value(name, group, entity, ".".join(words), feature)
