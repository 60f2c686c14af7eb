"""A game with its options and pack chosen: all that its positions share."""

import hashlib
import json
import os
from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.compiler.records import Memory, allocate, memory_of, record_at
from dreadzoo.engine.content.packs import Pack, load_pack
from dreadzoo.engine.content.validation import (
    Options,
    finite_number,
    ids_of,
    index_of,
    validate,
    whole_number,
)
from dreadzoo.engine.core.declaration import check_variant
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.core.selections import Selection, select
from dreadzoo.engine.core.sets import set_of
from dreadzoo.engine.core.state import MAX_SEATS
from dreadzoo.engine.runtime.kernels import Kernels
from dreadzoo.engine.runtime.slots import Settings

Observation = Selection | str | Sequence[str]
"""The name of a selection, or those of its values."""

_kernels = cache(Kernels)


@cache
def default_pack(game: Game) -> Pack:
    return load_pack(game.pack, game.name, game.pack_folder)


def _appraise(game: Game, content: Memory) -> Memory:
    if game.appraise is None:
        return content
    memory = allocate(game.appraised)
    memory.view(np.uint8)[: content.nbytes] = content.view(np.uint8)
    game.appraise(record_at(game.appraised, memory))
    return memory


class Variant:
    """Never changes, so copies of a position or an environment share it."""

    def __init__(
        self,
        game: Game,
        options: Options,
        pack: Pack,
        selection: Selection,
        compiled: bool = True,
        revision: int | None = None,
    ) -> None:
        self.game, self.options, self.pack, self.selection = game, options, pack, selection
        self.name = f"{game.name}_v0" if game.v0 and selection.name == "v0" else game.versioned_name
        self.agents = tuple(game.agents(options))
        if not 1 <= len(self.agents) <= MAX_SEATS:
            raise ValueError(f"a game has 1 to {MAX_SEATS} seats, not {len(self.agents)}")
        self.seats = {agent: seat for seat, agent in enumerate(self.agents)}
        self.sides = tuple(game.sides(options) if game.sides else range(len(self.agents)))
        content = game.prepare(options, pack)
        self.revision = game.revision
        """Of the rules in play: an earlier one only for a stored game, if the game can revert."""
        if game.revert and revision is not None and revision in range(game.revision):
            game.revert(content, revision)
            self.revision = revision
        check_variant(game, self.agents, self.sides, content)
        self.content = memory_of(content)
        self.appraisal = _appraise(game, self.content)
        self.kernels = _kernels(game, compiled)
        self.unlimited = allocate(Settings)
        """Settings for a bare position: no truncation and no shaping."""
        settings = record_at(Settings, self.unlimited)
        settings.seats, settings.keep_anchor = len(self.agents), True

    @cached_property
    def milestones(self) -> tuple[Sequence[IntEnum], ...]:
        """Those of each seat."""
        listed = self.game.milestones
        return tuple(listed(self.options, agent) if listed else () for agent in self.agents)

    @cached_property
    def milestone_names(self) -> tuple[str, ...]:
        """All that the game has, in any seat or mode."""
        kinds = {type(milestone) for own in self.milestones for milestone in own}
        return tuple(ids_of(kinds.pop())) if kinds else ()

    def set_milestones(self, settings: Settings) -> None:
        for seat, own in enumerate(self.milestones):
            settings.out_of_reach[seat] = ~set_of(map(int, own))

    @property
    def max_decisions(self) -> int | None:
        """Where its games are truncated unless the user says otherwise."""
        limit = self.game.max_decisions
        return limit(self.options) if callable(limit) else limit

    @cached_property
    def digest(self) -> bytes:
        """The same for variants whose games are the same, whatever they observe."""
        stored = self.stored() | {"game": self.game.versioned_name, "revision": self.game.revision}
        return hashlib.sha256(json.dumps(stored, sort_keys=True).encode()).digest()

    def seat_of(self, agent: str) -> int:
        seat = self.seats.get(agent)
        return index_of(agent, self.agents, "agent") if seat is None else seat

    def stored(self) -> dict[str, Any]:
        """JSON data from which `restore_variant` makes the same variant, a user's pack included."""
        own_pack = self.pack == default_pack(self.game)
        return {
            "game": self.name,
            "revision": self.revision,
            "options": self.options.model_dump(mode="json"),
            "pack": None if own_pack else self.pack.model_dump(mode="json", by_alias=True),
        }

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_variant, (
            self.stored(),
            self.kernels.compiled,
            self.selection.name or self.selection.names,
        )


def _selection(game: Game, name: str, observation: Observation | None) -> Selection:
    """The name of version 0 stands for the values that it observed."""
    if observation is None:
        observation = "v0" if game.v0 and name == f"{game.name}_v0" else "raw"
    return select(game, observation)


def milestone_flags(
    variants: Sequence[Variant], indices: NDArray[np.int64], reached: NDArray[np.int64]
) -> NDArray[np.bool_]:
    """`[games, seats, milestones]`, from the index of each game's variant and its slot's sets."""
    own = np.array([[set_of(map(int, seat)) for seat in each.milestones] for each in variants])
    sets = reached[:, : own.shape[1]] & own[indices]
    flags: NDArray[np.bool_] = (
        sets[..., None] >> np.arange(len(variants[0].milestone_names)) & 1 != 0
    )
    return flags


def restore_variant(
    stored: Mapping[str, Any], compiled: bool = True, observation: Observation | None = None
) -> Variant:
    game = find_game(stored["game"])
    options = validate(game.options, stored["options"], f"options of {game.name}")
    pack = stored.get("pack")
    pack = default_pack(game) if pack is None else validate(game.pack, pack, "stored content pack")
    selection = _selection(game, stored["game"], observation)
    return Variant(game, options, pack, selection, compiled, stored.get("revision"))


def make_variant(name: str, options: Mapping[str, Any]) -> Variant:
    """Check a game's options. `content`, `observation` and `compiled` belong to every game."""
    game = find_game(name)
    own = dict(options)
    content, compiled = own.pop("content", None), own.pop("compiled", True)
    selection = _selection(game, name, own.pop("observation", None))
    checked = validate(game.options, own, f"options of {game.name}")
    if content is None:
        pack = default_pack(game)
    elif isinstance(content, str | os.PathLike):
        pack = load_pack(game.pack, game.name, game.pack_folder, Path(content))
    else:
        raise ValueError(f"content must be the path of a pack's folder, not {content!r}")
    return Variant(game, checked, pack, selection, bool(compiled))


def configure(name: str, options: Mapping[str, Any]) -> tuple[Variant, Memory]:
    """An environment's variant and `Settings`, from the keywords that all environments take."""
    own = dict(options)
    limits = [own.pop(key) for key in ("max_decisions", "max_cycles") if key in own]
    if len(limits) > 1:
        raise ValueError("max_cycles is another name for max_decisions; give only one")
    shaping = finite_number(own.pop("shaping", 0.0), "shaping")
    milestone_reward = finite_number(own.pop("milestone_reward", 0.0), "milestone_reward")
    track_milestones = bool(own.pop("milestones", False) or milestone_reward)
    variant = make_variant(name, own)
    limit = limits[0] if limits else variant.max_decisions
    memory = variant.unlimited.copy()
    settings = record_at(Settings, memory)
    settings.max_decisions = 0 if limit is None else whole_number(limit, "max_decisions", 1)
    settings.shaping, settings.milestone_reward = shaping, milestone_reward
    if track_milestones:
        if variant.game.milestones is None:
            raise ValueError(f"{variant.game.name} has no milestones")
        settings.track_milestones = True
        variant.set_milestones(settings)
    return variant, memory
