"""The files of a content pack: finding them, reading them and joining them."""

import unicodedata
from collections.abc import Collection, Container, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import StrictBool

from dreadzoo.engine.content.tables import Place, Tables, respell_keys
from dreadzoo.engine.content.toml_files import read_toml
from dreadzoo.engine.content.validation import (
    Model,
    Name,
    Names,
    canonical,
    converted,
    printable,
    validate,
)

PACK_FORMAT = 1
MAX_FILES = 64
PROSE = ("name", "text", "address")
"""Keys that hold free text."""


class Header(Model):
    """What a pack says about itself."""

    format: int
    game: Name
    replace_all: StrictBool = False
    """Whether the pack stands alone instead of lying over the game's own."""
    remove: Names = ()
    """Dotted places in the game's own pack to take out first."""


@dataclass
class PackFiles:
    """All files of one pack, merged."""

    path: Path
    tables: Tables = field(default_factory=dict)
    origins: dict[Place, Path] = field(default_factory=dict)
    """The file that first mentions each table and value."""

    def add(self, file: Path, tables: Tables, into: Tables, place: Place = ()) -> None:
        for key, value in tables.items():
            here = (*place, key)
            first = self.origins.setdefault(here, file)
            if isinstance(value, dict) and isinstance(into.setdefault(key, {}), dict):
                self.add(file, value, into[key], here)
            elif key in into and into[key] != value:
                raise ValueError(f"{file}: {'.'.join(here)}: {first.name} gives it another value")
            else:
                into[key] = value

    def take_header(self) -> Header:
        given = {key: self.tables.pop(key) for key in Header.model_fields if key in self.tables}
        if "format" not in given or "game" not in given:
            holder = "its pack.toml" if self.path.is_dir() else "it"
            raise ValueError(
                f"{self.path} is not a content pack: {holder} must begin with the lines "
                f'format = {PACK_FORMAT} and game = "<the game>"'
            )
        file = self.origins["format",]
        if isinstance(given["format"], int) and given["format"] != PACK_FORMAT:
            raise ValueError(
                f"{file}: format: this release reads format {PACK_FORMAT}, not {given['format']}"
            )
        return validate(Header, given, str(file))


def read_pack(path: Path) -> tuple[Header, PackFiles]:
    """A folder of TOML files, or one such file."""
    pack = PackFiles(path)
    for file in files_of(path):
        pack.add(file, converted(respell_keys(read_toml(file), file), _tidy), pack.tables)
    return pack.take_header(), pack


def files_of(path: Path, limit: int | None = MAX_FILES) -> list[Path]:
    """A pack's files, in the order that numbers their entries."""
    if not path.exists():
        raise ValueError(f"{path} is not a content pack: there is no such folder or file")
    if not path.is_dir():
        return [path]
    visible = [file for file in path.iterdir() if not file.name.startswith(".")]
    for file in visible:
        if file.name.casefold().endswith(".toml.txt"):
            raise ValueError(f"{file}: take .txt off the file's name, or move it out of the pack")
    files = [file for file in visible if file.suffix.casefold() == ".toml"]
    if limit is not None and len(files) > limit:
        raise ValueError(f"{path}: the pack has {len(files)} files; the limit is {limit}")
    return sorted(files, key=lambda file: (file.name.casefold(), file.name))


def whole_pack(path: Path, tables: Collection[str]) -> Path:
    """The folder, if `path` is the `pack.toml` of a pack that has further files; else `path`.

    A further file holds one of the pack's `tables`. A file that names a game stands alone, as
    another pack or a training config does.
    """
    if path.name.casefold() != "pack.toml" or not path.is_file():
        return path
    for file in files_of(path.parent, limit=None):
        keys = {canonical(key) for key in read_toml(file)} if file.is_file() else set()
        if "game" not in keys and keys & {*tables, *Header.model_fields} - {"format"}:
            return path.parent
    return path


def _tidy(value: Any) -> Any:
    """A string without control characters or spaces around it."""
    if not isinstance(value, str):
        return value
    return printable(unicodedata.normalize("NFC", value).strip())


def words_in(value: Any) -> Iterator[str]:
    """All keys and strings."""
    if isinstance(value, dict):
        yield from value
        yield from words_in(list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from words_in(item)
    elif isinstance(value, str):
        yield value


def respell_values(value: Any, words: Container[str]) -> Any:
    """Give each string that stands for one of these ids and keywords its exact spelling."""
    if isinstance(value, dict):
        return {
            key: item if key in PROSE else respell_values(item, words)
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [respell_values(item, words) for item in value]
    return word if isinstance(value, str) and (word := canonical(value)) in words else value


def take_out(tables: Tables, dotted: str) -> None:
    """Remove a table, an entry or a value."""
    holder: Any = None
    found: Any = tables
    for key in (part.strip("_") for part in dotted.split(".")):
        if not isinstance(found, dict) or key not in found:
            known = f"; there are: {', '.join(found)}" if isinstance(found, dict) else ""
            raise ValueError(f"cannot remove {dotted}: there is no {key!r}{known}")
        holder, found = found, found[key]
    del holder[key]


def differences(old: Any, new: Any, place: Place = ()) -> Iterator[tuple[Place, Any, Any]]:
    """Each place where two packs differ, with both values. None stands for no value."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from differences(old.get(key), new.get(key), (*place, key))
    elif old != new:
        yield place, old, new
