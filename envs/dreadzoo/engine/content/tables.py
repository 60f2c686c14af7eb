"""Nested tables, as packs and configs hold them: spelling their keys alike and merging them."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from dreadzoo.engine.content.validation import MAX_DEPTH, canonical

Tables = dict[str, Any]
Place = tuple[str, ...]
"""The keys that lead to a table or a value."""


def respell_keys(value: Any, file: Path, place: Place = ()) -> Any:
    """What a file holds, with its keys in the engine's spelling. Values stay as they were typed."""
    if len(place) > MAX_DEPTH:
        raise ValueError(
            f"{file}: {'.'.join(place):.200}: nested more than {MAX_DEPTH} levels deep"
        )
    if isinstance(value, list):
        return [respell_keys(item, file, (*place, str(index))) for index, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    table: Tables = {}
    for typed, item in value.items():
        key = canonical(typed)
        if key in table or not key:
            twice = f"another key is spelt almost alike, so {key:.80} is given twice"
            where = ".".join((*place, repr(typed)))
            raise ValueError(f"{file}: {where:.200}: {twice if key else 'a key is empty'}")
        table[key] = respell_keys(item, file, (*place, key))
    return table


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> Tables:
    """`changes` laid over `base`. Tables merge key by key, and None leaves the old value.

    Anything else takes the place of the old value, a path as its text.
    """
    result = dict(base)
    for key, value in changes.items():
        if isinstance(value, Mapping):
            below = result.get(key)
            result[key] = merged(below if isinstance(below, Mapping) else {}, value)
        elif value is not None:
            result[key] = os.fspath(value) if isinstance(value, os.PathLike) else value
    return result
