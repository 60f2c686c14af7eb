"""An encoder that reads an observation as groups of entities, and scores actions by their targets.

The arithmetic is written once, for NumPy in play and for torch in training.
"""

from collections.abc import Mapping
from typing import Annotated, Any, Self, TypeVar

import numpy as np
from pydantic import Field, model_validator

from dreadzoo.engine.content.validation import Model
from dreadzoo.engine.core.layout import EntityGroup, Layout
from dreadzoo.engine.runtime.rows import Floats

A = TypeVar("A")
Index = Annotated[int, Field(ge=0)]
Size = Annotated[int, Field(ge=1, le=4096)]


class Coded(Model):
    """Neighbouring columns of a group that name kinds or entities, as a `Feature` does."""

    start: Index
    stop: Index
    of: Size | None
    points_at: Index | None


class Group(Model):
    name: str
    start: Index
    entities: Size
    columns: Size
    coded: tuple[Coded, ...]

    @property
    def stop(self) -> int:
        return self.start + self.entities * self.columns


class Block(Model):
    """Neighbouring actions, each about one entity of the same group."""

    start: Index
    group: Index
    entities: tuple[Index, ...] = Field(min_length=1)


class EntitySpec(Model):
    """What the encoder needs of a layout. A bot stores it, so no later layout changes the bot."""

    width: Size
    groups: tuple[Group, ...] = Field(min_length=1)
    blocks: tuple[Block, ...]

    @classmethod
    def of(cls, layout: Layout, action_names: tuple[str, ...], width: int) -> Self:
        targets = layout.action_targets
        named = {target.group for target in targets if target}
        named |= {each.points_at for group in layout.values() for each in group.features}  # type: ignore[misc]
        chosen = [g for g in layout.values() if g.shape[0] > 1 or g.name in named]
        if not chosen:
            raise ValueError("network.entities needs an observation with groups of entities")
        # A plain group, such as the table, takes part if it points at entities.
        chosen += [g for g in layout.values() if g not in chosen and _points(g)]
        places = {group.name: index for index, group in enumerate(chosen)}
        blocks: list[dict[str, Any]] = []
        last = None
        for action, target in enumerate(targets):
            if target is None or target.entity >= layout[target.group].shape[0]:
                last = None
                continue
            if last != (last := (action_names[action].partition(".")[0], target.group)):
                blocks.append({"start": action, "group": places[target.group], "entities": []})
            blocks[-1]["entities"].append(target.entity)
        groups = [_group(group, places) for group in chosen]
        return cls.model_validate({"width": width, "groups": groups, "blocks": blocks})

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        count, end = len(self.groups), 0
        for group in self.groups:
            for each in group.coded:
                if not each.start < each.stop <= group.columns or (each.points_at or 0) >= count:
                    raise ValueError(f"a feature of {group.name!r:.80} lies outside the groups")
        for block in self.blocks:
            within = block.group < count and max(block.entities) < self.groups[block.group].entities
            if block.start < end or not within:
                raise ValueError(f"the actions from {block.start} on have no targets of their own")
            end = block.start + len(block.entities)
        return self

    def shapes(self, first: int, last: int) -> dict[str, tuple[int, ...]]:
        """Of the weights, each `[inputs, outputs]`, given the first and last hidden sizes."""
        width, shapes = self.width, dict[str, tuple[int, ...]]()
        for index, group in enumerate(self.groups):
            kinds = sum((c.stop - c.start) * c.of for c in group.coded if c.of and _is_kind(c))
            shapes[f"embed_{index}"] = group.columns + kinds, width
            shapes[f"place_{index}"] = group.entities, width
            for link in (each for each in group.coded if not _is_kind(each)):
                shapes[f"send_{index}_{link.start}"] = width, width
                shapes[f"fetch_{index}_{link.start}"] = width, width
        shapes["pool"] = len(self.groups) * width, first
        if self.blocks:
            shapes["query"] = last, len(self.blocks) * width
        return shapes

    def encode(self, xp: Any, weights: Mapping[str, A], observations: A) -> tuple[A, list[A]]:
        """What the entities add to the first hidden layer, and each group's embeddings.

        `xp` is `numpy` or `torch`. Each entity is embedded by its group's layer, and then takes
        in the entities that it points at and those that point at it.
        """
        given: Any = observations
        w: Mapping[str, Any] = weights
        rows, embedded, tables = len(given), [], []
        for index, group in enumerate(self.groups):
            table = given[:, group.start : group.stop].reshape(rows, group.entities, group.columns)
            kinds = [
                _one_hot(xp, table, each, each.of).reshape(rows, group.entities, size * each.of)
                for each in group.coded
                if each.of and _is_kind(each) and (size := each.stop - each.start)
            ]
            inputs = xp.concatenate([table, *kinds], axis=2)
            embedded.append((_times(inputs, w[f"embed_{index}"]) + w[f"place_{index}"]).clip(0))
            tables.append(table)
        mixed = list(embedded)
        for index, group in enumerate(self.groups):
            for link in group.coded:
                if (other := link.points_at) is not None:
                    edges = _edges(xp, tables[index], link, self.groups[other].entities)
                    send, fetch = (w[f"{way}_{index}_{link.start}"] for way in ("send", "fetch"))
                    arriving = edges.swapaxes(1, 2) @ _times(embedded[index], send)
                    mixed[other] = mixed[other] + arriving
                    mixed[index] = mixed[index] + _times(edges @ embedded[other], fetch)
        mixed = [
            new if new is old else new.clip(0) for new, old in zip(mixed, embedded, strict=True)
        ]
        pooled = xp.concatenate([each.mean(1) for each in mixed], axis=1)
        return pooled @ w["pool"], mixed

    def scores(
        self, xp: Any, weights: Mapping[str, A], embedded: list[A], hidden: A, actions: int
    ) -> A:
        """`[rows, actions]`: the dot product of each action's target and its block's query."""
        last: Any = hidden
        scores = xp.zeros((len(last), actions), dtype=last.dtype, device=last.device)
        if self.blocks:
            queries = (last @ weights["query"]).reshape(len(last), len(self.blocks), self.width)
        for index, block in enumerate(self.blocks):
            each = (embedded[block.group] * queries[:, index, None]).sum(2)
            first, count = block.entities[0], len(block.entities)
            in_order = block.entities == tuple(range(first, first + count))
            chosen = slice(first, first + count) if in_order else list(block.entities)
            scores[:, block.start : block.start + count] = each[:, chosen]
        found: A = scores
        return found


def _points(group: EntityGroup) -> bool:
    return any(feature.points_at for feature in group.features)


def _is_kind(coded: Coded) -> bool:
    return coded.points_at is None


def _group(group: EntityGroup, places: Mapping[str, int]) -> dict[str, Any]:
    coded = [
        {
            "start": each.columns.start,
            "stop": each.columns.stop,
            "of": each.of,
            "points_at": places.get(each.points_at or ""),
        }
        for each in group.features
        if each.of or each.points_at in places
    ]
    entities, columns = group.shape
    place = {"start": group.slice.start, "entities": entities, "columns": columns}
    return {"name": group.name, **place, "coded": coded}


def _times(entities: Any, weight: Any) -> Any:
    """One product for all entities, where NumPy would make one for each row."""
    rows, count, columns = entities.shape
    return (entities.reshape(rows * count, columns) @ weight).reshape(rows, count, weight.shape[1])


def _one_hot(xp: Any, table: Any, coded: Coded, count: int) -> Any:
    """`[rows, entities, columns, count]`."""
    numbers = (table[:, :, coded.start : coded.stop, None] * coded.of).round()
    flags = numbers == xp.arange(1, count + 1, device=table.device)
    return xp.asarray(flags, dtype=table.dtype)


def _edges(xp: Any, table: Any, link: Coded, count: int) -> Any:
    """`[rows, entities, count]`: how much each entity points at each of the other group's."""
    if link.of:
        return _one_hot(xp, table, link, count).sum(2)
    edges = xp.zeros((*table.shape[:2], count), dtype=table.dtype, device=table.device)
    shown = min(link.stop - link.start, count)
    edges[:, :, :shown] = table[:, :, link.start : link.start + shown]
    return edges


class Entities:
    """An encoder with its weights, for play."""

    def __init__(self, spec: EntitySpec, weights: Mapping[str, Floats]) -> None:
        self.spec = spec
        self.weights = {name: np.array(array, np.float32) for name, array in weights.items()}
        if not all(np.isfinite(array).all() for array in self.weights.values()):
            raise ValueError("the entity encoder has weights that are not finite")

    def check_fit(self, sizes: tuple[int, ...]) -> None:
        """`sizes` are the network's, from its inputs to its actions."""
        spec, shapes = self.spec, {name: array.shape for name, array in self.weights.items()}
        if (
            len(sizes) < 3
            or shapes != spec.shapes(sizes[1], sizes[-2])
            or max(group.stop for group in spec.groups) > sizes[0]
            or any(block.start + len(block.entities) > sizes[-1] for block in spec.blocks)
        ):
            raise ValueError("the entity encoder does not fit the network")
