"""The observations of a game: each is a selection from one list of facts and estimates."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.compiler.fields import flat_fields
from dreadzoo.engine.compiler.records import Record, fields_of, is_record
from dreadzoo.engine.content.validation import canonical, index_of
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.layout import Layout, Value, place
from dreadzoo.engine.core.marks import Group
from dreadzoo.engine.core.registry import find_game

SELECTIONS = ("raw", "assisted", "memoryless", "v0")


class Selection:
    """Some of a game's named values, in the order in which a vector holds them."""

    def __init__(self, game: Game, name: str | None, names: tuple[str, ...]) -> None:
        self.game, self.name, self.names = game, name, names
        facts, places = len(game.observation_names), _places(game)
        if missing := [each for each in names if each not in places]:
            raise ValueError(f"{game.name} observes no value named {missing[0]!r:.80}")
        if not names:
            raise ValueError("an observation needs at least one value")
        sources = np.array([places[each] for each in names], np.int32)
        self.has_estimates = bool(sources.max() >= facts)
        written = np.arange(len(places) if self.has_estimates else facts)
        self.sources = sources[:0] if np.array_equal(sources, written) else sources
        """Where each value is among the facts and estimates. Empty if it is all that is written."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self.game.versioned_name, self.name or self.names)

    @cached_property
    def layout(self) -> Layout:
        values, places = _values(self.game), _places(self.game)
        chosen = [values[places[name]] for name in self.names]
        if self.name == "v0" and self.game.v0 is not None:
            chosen = list(_grouped_as_released(chosen))
        return Layout(chosen, self.game.actions)


def _placed(record: type[Record], first_group: str) -> Iterator[Value]:
    groups, current = {}, first_group
    for field in fields_of(record):
        mark = field.mark(Group)
        current = "" if is_record(field.item) else mark.name if mark else current or field.name
        groups[field.name] = current
    for each in flat_fields(record):
        yield place(each.name, each.path, groups[each.path[0].name])


@cache
def _values(game: Game) -> tuple[Value, ...]:
    """The facts, followed by the estimates."""
    estimates = [
        value._replace(
            group=f"estimates.{value.group}", feature=replace(value.feature, estimate=True)
        )
        for value in (_placed(game.estimates, "table") if game.estimates else ())
    ]
    return *_placed(game.observation, "table"), *estimates


@cache
def _places(game: Game) -> dict[str, int]:
    records = [game.observation] + ([game.estimates] if game.estimates else [])
    names = [each.name for record in records for each in flat_fields(record)]
    return {name: index for index, name in enumerate(names)}


def _grouped_as_released(values: Sequence[Value]) -> Iterator[Value]:
    """Facts and estimates share their groups, and plain fields go by the first of their run."""

    def record_of(value: Value) -> str | None:
        return None if value.column == value.name else value.name.partition(".")[0]

    for record, run in groupby(values, record_of):
        own = list(run)
        has_entities = any(each.entity for each in own)
        for each in own:
            if has_entities and not each.entity:  # An estimated entity is a field of its own.
                entity, _, column = each.column.partition(".")
                feature = replace(each.feature, name=each.feature.name.partition(".")[2])
                each = each._replace(entity=entity, column=column, feature=feature)
            yield each._replace(group=record or own[0].name.partition(".")[0])


@cache
def _named(game: Game, name: str) -> Selection:
    names = game.observation_names
    if name == "assisted":
        names = tuple(_places(game))
    elif name == "memoryless":
        facts = _values(game)[: len(names)]
        names = tuple(value.name for value in facts if not value.feature.remembered)
    elif name == "v0" and game.v0 is not None:
        names = tuple(game.v0.read_text("utf-8").split())
    return Selection(game, name, names)


@lru_cache(64)
def _listed(game: Game, names: tuple[str, ...]) -> Selection:
    for name in SELECTIONS:
        if _named(game, name).names == names:
            return _named(game, name)
    return Selection(game, None, names)


def select(game: Game, which: Selection | str | Sequence[str]) -> Selection:
    """The selection with this name, or that of a list of the values' names."""
    if isinstance(which, Selection):
        if which.game is not game:
            raise ValueError(f"this observation is of {which.game.name}, not of {game.name}")
        return which
    if isinstance(which, list | tuple):
        return _listed(game, tuple(which))
    return _named(game, SELECTIONS[index_of(canonical(which), SELECTIONS, "observation")])


def _restored(game: str, which: str | Sequence[str]) -> Selection:
    return select(find_game(game), which)


@lru_cache(64)
def columns_within(part: Selection, size: int) -> NDArray[np.int64] | None:
    """Where its values are in the named selection of this size, if that has them all."""
    for whole in (_named(part.game, name).names for name in SELECTIONS):
        if len(whole) == size and set(whole).issuperset(part.names):
            places = {name: index for index, name in enumerate(whole)}
            return np.array([places[name] for name in part.names])
    return None


def size_hint(game: Game, given: int, wanted: tuple[str, ...]) -> str:
    """For an error about `given` observed values in place of `wanted`: the keyword to add."""
    name = _listed(game, wanted).name
    others = [each for each in SELECTIONS if len(_named(game, each).names) == given]
    found = f'{given} is the size of observation="{others[0]}"; ' if others else ""
    return f' ({found}make the environment with observation="{name}")' if name else ""
