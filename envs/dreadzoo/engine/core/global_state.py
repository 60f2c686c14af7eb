"""`state()`: the table once and all the secrets, scaled by the ranges that their fields declare."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.compiler.fields import FlatField, flat_fields
from dreadzoo.engine.compiler.jit import jit
from dreadzoo.engine.compiler.records import Between, Bits, Memory, axis_labels, fields_of
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.layout import Feature, Layout, Value, place
from dreadzoo.engine.core.stored_fields import stored_fields

_LEFT_OUT = ("hidden.stream.", "table.returns.", "table.outcomes.", "table.started")
_SCALED, _BITS, _ONE_HOT = range(3)


class _Column(NamedTuple):
    """How one number of the record is shown."""

    source: FlatField
    coding: int
    low: float
    high: float
    values: list[Value]


class GlobalState:
    def __init__(self, game: Game) -> None:
        self._game = game
        columns = [*_question(game), *map(_column, _shown(game))]
        groups = list(dict.fromkeys(column.values[0].group for column in columns))
        columns.sort(key=lambda column: groups.index(column.values[0].group))
        self._values = [value for column in columns for value in column.values]
        plans: dict[Any, list[tuple[float, ...]]] = {}
        start = 0
        for source, coding, low, high, values in columns:
            item = np.dtype(source.field.item)
            plan = source.offset // item.itemsize, coding, start, len(values), low
            plans.setdefault(item, []).append((*plan, 1 / (high - low or 1)))
            start += len(values)
        self.size = start
        self._plans = [
            (item, np.array(rows)[:, :4].astype(np.int32), np.array(rows, np.float32)[:, 4:].copy())
            for item, rows in plans.items()
        ]

    @cached_property
    def layout(self) -> Layout:
        return Layout(self._values, self._game.actions)

    def of(self, states: Memory, rows: NDArray[np.int64]) -> NDArray[np.float32]:
        found = np.zeros((len(rows), self.size), np.float32)
        for item, plan, scales in self._plans:
            _write(states.view(item).reshape(len(states), -1), rows, plan, scales, found)
        return found


@jit
def _write(
    numbers: NDArray[Any],
    rows: NDArray[np.int64],
    plan: NDArray[np.int32],
    scales: NDArray[np.float32],
    found: NDArray[np.float32],
) -> None:
    for index in range(len(rows)):
        record, values = numbers[rows[index]], found[index]
        for field in range(len(plan)):
            number, start = record[np.uint32(plan[field, 0])], np.uint32(plan[field, 2])
            if plan[field, 1] == _SCALED:
                values[start] = min(max((number - scales[field, 0]) * scales[field, 1], 0), 1)
            elif plan[field, 1] == _ONE_HOT:
                if 0 <= number - scales[field, 0] < plan[field, 3]:
                    values[start + int(number - scales[field, 0])] = 1
            elif number:
                for member in range(plan[field, 3]):
                    values[start + member] = int(number) >> member & 1


def _shown(game: Game) -> list[FlatField]:
    return [each for each in stored_fields(game.state) if not each.name.startswith(_LEFT_OUT)]


def _question(game: Game) -> Iterator[_Column]:
    """Who is asked, and what."""
    fields = {each.name: each for each in flat_fields(game.state)}
    (seats,) = next(part.shape for part in fields_of(game.state) if part.name == "secrets")
    named = {kind.value: kind.name.lower() for kind in game.questions}
    kinds = [named.get(value, str(value)) for value in range(max(named) + 1)]
    for part, labels in (("seat", axis_labels(seats)), ("kind", kinds)):
        source, feature = fields[f"table.question.{part}"], Feature(part, slice(0), "category")
        values = [
            Value(f"{source.name}.{label}", "question", "", f"{part}.{label}", feature)
            for label in labels
        ]
        yield _Column(source, _ONE_HOT, 0, len(labels) - 1, values)


def _column(source: FlatField) -> _Column:
    part = source.path[0].name
    if part == "secrets":
        value = place(source.name, source.path, part)
    else:
        value = place(source.name.partition(".")[2], source.path[1:], part)
        group = part if value.group == part else f"{part}.{value.group}"
        value = value._replace(name=source.name, group=group)
    if bits := source.field.mark(Bits):
        feature = replace(value.feature, name=value.column, kind="category")
        values = [
            Value(f"{value.name}.{n}", value.group, value.entity, f"{value.column}.{n}", feature)
            for n in range(bits.count)
        ]
        return _Column(source, _BITS, 0, 1, values)
    return _Column(source, _SCALED, *source.field.limits, [value])


@cache
def global_state(game: Game) -> GlobalState | None:
    """None unless every number of the game's state declares its range."""
    declared = all(each.field.mark(Between) or each.field.mark(Bits) for each in _shown(game))
    return GlobalState(game) if declared else None
