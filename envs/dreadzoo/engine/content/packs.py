"""Content packs: folders of TOML files that hold a game's maps, cards and numbers."""

import copy
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

from pydantic import ValidationError, model_validator

from dreadzoo.engine.content.pack_files import (
    PackFiles,
    differences,
    read_pack,
    respell_values,
    take_out,
    whole_pack,
    words_in,
)
from dreadzoo.engine.content.tables import Place, Tables, merged
from dreadzoo.engine.content.validation import Model, converted, explain, list_faults, printable


class Entry(Model):
    """Base of each card, map or group of numbers in a pack."""

    source: Literal["rulebook", "community", "original"]
    address: str | None = None
    """Where community content was published."""
    name: str | None = None
    text: str | None = None
    """What it does, in plain words."""

    @model_validator(mode="after")
    def _community_has_an_address(self) -> Self:
        if self.source == "community" and not self.address:
            raise ValueError("community content needs an address")
        return self


class Pack(Model):
    """Base of a game's pack. Each field is a top-level table of its files."""

    @model_validator(mode="before")
    @classmethod
    def _without_control_characters(cls, data: Any) -> Any:
        """Also in the copy of a pack that a position or a replay holds."""
        return converted(data, lambda each: printable(each) if isinstance(each, str) else each)

    def __eq__(self, other: object) -> bool:
        """The order of entries counts, because the rules number them by it."""
        if self is other or not isinstance(other, Pack):
            return self is other
        return type(self) is type(other) and self.model_dump_json() == other.model_dump_json()


P = TypeVar("P", bound=Pack)


def display_name(key: str, entry: Entry) -> str:
    """What people call the entry with this id."""
    return entry.name or key.replace("_", " ").title()


@dataclass(frozen=True)
class Layers:
    """A game's own tables, and what a pack's files make of them."""

    own: Tables
    files: PackFiles
    merged: Tables

    def file_of(self, place: Place, message: str = "") -> Path:
        """The file to blame for a fault at this place.

        The game's own pack is sound, so the cause is a change: one at that place if there is any,
        and among those the one that the message says most about.
        """
        cause = re.split(r"valid keys:|choose from:", message)[0]
        words, quoted = set(re.findall(r"\w+", cause)), set(re.findall(r"'(\w+)'", cause))

        def suspicion(change: tuple[Place, Any, Any]) -> tuple[bool, int, int]:
            changed, _, value = change
            own_words = {*changed, *words_in(value)}
            is_there = changed[: len(place)] == place[: len(changed)]
            return is_there, len(quoted & own_words), len(words & own_words)

        changed, _, _ = max(
            differences(self.own, self.merged), key=suspicion, default=(place, None, None)
        )
        if place[: len(changed)] == changed:
            changed = place
        origins = self.files.origins
        holders = (origins.get(changed[:size]) for size in range(len(changed), 0, -1))
        return next(filter(None, holders), origins.get(("remove",), self.files.path))


@cache
def _keywords(model: type[Pack]) -> frozenset[str]:
    """Covers the effects and kinds that the game knows but its own pack never uses."""
    return frozenset(words_in(model.model_json_schema()))


def read_layers(model: type[Pack], game: str, default: Path | None, custom: Path | None) -> Layers:
    """The game's own files, with a user's laid over them."""
    files = read_pack(default)[1] if default else PackFiles(Path(game))
    own = files.tables
    if custom is None:
        return Layers(own, files, own)
    tables = [field.alias or name for name, field in model.model_fields.items()]
    header, files = read_pack(whole_pack(custom, tables))
    if re.sub(r"_v\d+$", "", header.game) != game:
        raise ValueError(
            f"{files.origins['game',]}: game: the pack is for {header.game}, not {game}"
        )
    kept = {} if header.replace_all else copy.deepcopy(own)
    try:
        if header.replace_all and header.remove:
            raise ValueError("replace_all = true leaves nothing to remove")
        for dotted in header.remove:
            take_out(kept, dotted)
    except ValueError as error:
        raise ValueError(f"{files.origins['remove',]}: remove: {error}") from None
    words = {*words_in([own, files.tables]), *_keywords(model)}
    return Layers(own, files, merged(kept, respell_values(files.tables, words)))


def load_pack(model: type[P], game: str, default: Path | None, custom: Path | None = None) -> P:
    """The checked pack, or a ValueError with the file, the entry and the cause of each fault."""
    layers = read_layers(model, game, default, custom)
    try:
        return model.model_validate(layers.merged)
    except ValidationError as error:
        lines = list_faults(error, lambda fault: _describe(layers, fault))
    raise ValueError("\n".join(lines))


def _describe(layers: Layers, fault: Mapping[str, Any]) -> str:
    cause = explain(fault)
    return f"{layers.file_of(tuple(map(str, fault['loc'])), cause)}: {cause}"
