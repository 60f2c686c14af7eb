"""A game with its options and pack chosen: all that its positions share."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Self

import numpy as np

from dreadzoo.engine.compiler.records import Memory, allocate, memory_of, record_at
from dreadzoo.engine.content.packs import Pack, load_pack
from dreadzoo.engine.content.validation import (
    Options,
    finite_number,
    index_of,
    validate,
    whole_number,
)
from dreadzoo.engine.core.declaration import check_variant
from dreadzoo.engine.core.game import Game
from dreadzoo.engine.core.registry import find_game
from dreadzoo.engine.core.state import MAX_SEATS
from dreadzoo.engine.runtime.loops import Kernels, Settings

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

    def __init__(self, game: Game, options: Options, pack: Pack, compiled: bool = True) -> None:
        self.game, self.options, self.pack = game, options, pack
        self.agents = tuple(game.agents(options))
        if not 1 <= len(self.agents) <= MAX_SEATS:
            raise ValueError(f"a game has 1 to {MAX_SEATS} seats, not {len(self.agents)}")
        self.seats = {agent: seat for seat, agent in enumerate(self.agents)}
        content = game.prepare(options, pack)
        check_variant(game, self.agents, content)
        self.content = memory_of(content)
        self.appraisal = _appraise(game, self.content)
        self.kernels = _kernels(game, compiled)
        self.unlimited = allocate(Settings)
        """Settings for a bare position: no truncation and no shaping."""
        record_at(Settings, self.unlimited).seats = len(self.agents)

    def seat_of(self, agent: str) -> int:
        seat = self.seats.get(agent)
        return index_of(agent, self.agents, "agent") if seat is None else seat

    def stored(self) -> dict[str, Any]:
        """JSON data from which `restore_variant` makes the same variant, a user's pack included."""
        own_pack = self.pack == default_pack(self.game)
        return {
            "game": self.game.versioned_name,
            "revision": self.game.revision,
            "options": self.options.model_dump(mode="json"),
            "pack": None if own_pack else self.pack.model_dump(mode="json", by_alias=True),
        }

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_variant, (self.stored(), self.kernels.compiled)


def restore_variant(stored: Mapping[str, Any], compiled: bool = True) -> Variant:
    game = find_game(stored["game"])
    options = validate(game.options, stored["options"], f"options of {game.name}")
    pack = stored.get("pack")
    pack = default_pack(game) if pack is None else validate(game.pack, pack, "stored content pack")
    return Variant(game, options, pack, compiled)


def make_variant(name: str, options: Mapping[str, Any]) -> Variant:
    """Check a game's options. `content` and `compiled` belong to every game."""
    game = find_game(name)
    own = dict(options)
    content, compiled = own.pop("content", None), own.pop("compiled", True)
    checked = validate(game.options, own, f"options of {game.name}")
    if content is None:
        pack = default_pack(game)
    elif isinstance(content, str | os.PathLike):
        pack = load_pack(game.pack, game.name, game.pack_folder, Path(content))
    else:
        raise ValueError(f"content must be the path of a pack's folder, not {content!r}")
    return Variant(game, checked, pack, bool(compiled))


def configure(name: str, options: Mapping[str, Any]) -> tuple[Variant, Memory]:
    """An environment's variant and `Settings`, from the keywords that all environments take."""
    own = dict(options)
    limits = [own.pop(key) for key in ("max_decisions", "max_cycles") if key in own]
    if len(limits) > 1:
        raise ValueError("max_cycles is another name for max_decisions; give only one")
    shaping = finite_number(own.pop("shaping", 0.0), "shaping")
    variant = make_variant(name, own)
    limit = limits[0] if limits else variant.game.max_decisions
    memory = variant.unlimited.copy()
    settings = record_at(Settings, memory)
    settings.max_decisions = 0 if limit is None else whole_number(limit, "max_decisions", 1)
    settings.shaping = shaping
    return variant, memory
