"""A digest of all that goes into a kernel, since Numba's cache only watches one file."""

import hashlib
import sys
from collections.abc import Iterator
from enum import EnumType
from pathlib import Path
from types import FunctionType, ModuleType

import numpy as np

from dreadzoo.engine.records import dtype_of, is_record
from dreadzoo.engine.rules import CASES


def digest(*roots: object) -> str:
    """Hash each source file that the roots reach, and the constants and layouts that they use."""
    total = hashlib.sha256()
    modules = {f"dreadzoo.engine.{name}" for name in ("digest", "kernel", "lowering", "rules")}
    seen: dict[int, object] = {}
    waiting = list(roots)
    while waiting:
        item = waiting.pop()
        if isinstance(item, FunctionType | type):
            if id(item) in seen:
                continue
            seen[id(item)] = item
            modules.add(item.__module__)
        total.update(_describe(item))
        waiting.extend(_parts(item))
    for name in sorted(modules):
        source = getattr(sys.modules.get(name), "__file__", None)
        if source and Path(source).is_file():
            total.update(Path(source).read_bytes())
    return total.hexdigest()[:16]


def _describe(item: object) -> bytes:
    if isinstance(item, FunctionType):
        return item.__code__.co_code
    if isinstance(item, np.ndarray):
        return f"{item.dtype}{item.shape}".encode() + item.tobytes()
    if isinstance(item, EnumType):
        return repr(list(item)).encode()
    if isinstance(item, type) and is_record(item):
        return str(dtype_of(item)).encode()
    return repr(item).encode() if isinstance(item, int | float | str) else b"."


def _parts(item: object) -> Iterator[object]:
    if isinstance(item, tuple):
        yield from item
    elif isinstance(item, FunctionType) and item in CASES:
        yield from CASES[item].items()
    elif isinstance(item, FunctionType):
        names = item.__code__.co_names
        yield item.__code__.co_consts, item.__defaults__
        yield from (cell.cell_contents for cell in item.__closure__ or ())
        for used in (item.__globals__[name] for name in names if name in item.__globals__):
            if isinstance(used, ModuleType) and used is not np:
                yield from (vars(used)[name] for name in names if name in vars(used))
            else:
                yield used
