"""Reading TOML files that people wrote."""

import re
import tomllib
from pathlib import Path
from typing import Any

MAX_BYTES = 2**20


def read_toml(path: Path) -> dict[str, Any]:
    """A file's tables, or a ValueError that gives the file, the line and the cause."""
    if not path.is_file():
        raise ValueError(f"{path}: there is no such file")
    if (size := path.stat().st_size) > MAX_BYTES:
        raise ValueError(f"{path}: the file has {size:,} bytes; the limit is {MAX_BYTES:,} (1 MiB)")
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ValueError(f"{path}: line {line} is not UTF-8; save the file as UTF-8") from None
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ValueError(f"{path}: its lists or tables are nested too deeply") from None
    except ValueError as error:
        raise ValueError(f"{path}: {error}{_quote(text, error)}") from None


def _quote(text: str, error: ValueError) -> str:
    """The line that the parser stopped at, and advice if it stopped at an unusual character."""
    place = re.search(r"at line (\d+), column (\d+)", str(error))
    if place is None:
        return ""
    line, column = text.split("\n")[int(place[1]) - 1], int(place[2]) - 1
    found = line[column : column + 1]
    advice = ""
    if found.isspace() and not found.isascii():
        advice = "; retype that special space as a plain one"
    elif found.isalpha() or not found.isascii():
        advice = '; text, and ids with spaces or accents, go in straight quotes ("...")'
    return f": {line[:200]!r}{advice}"
