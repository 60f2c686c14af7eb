"""A digest of all that goes into a kernel, which names it in the cache."""

import hashlib
from collections.abc import Iterator
from enum import EnumType
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import get_args

import numpy as np

from dreadzoo.engine.compiler.records import dtype_of, is_record
from dreadzoo.engine.compiler.translation import CASES

_GENERATORS = (
    "kernel",
    "lowering",
    "translation",
    "primitives",
    "values",
    "vectors",
    "bit_sets",
    "jit",
)
"""The modules of this package that decide how a rule becomes machine code."""


def digest(*roots: object) -> str:
    """Hash the code of each function that the roots reach, and the constants and layouts that
    they use. Comments, docstrings and line numbers do not count."""
    total = hashlib.sha256(_compiler_digest())
    seen: dict[int, tuple[int, object]] = {}
    waiting = list(roots)
    while waiting:
        item = waiting.pop()
        if isinstance(item, FunctionType | type):
            if id(item) in seen:
                total.update(b"again %d;" % seen[id(item)][0])
                continue
            seen[id(item)] = len(seen), item
        total.update(_describe(item) + b";")
        waiting.extend(_parts(item))
    return total.hexdigest()[:16]


@cache
def _compiler_digest() -> bytes:
    sources = (Path(__file__).with_name(f"{name}.py").read_bytes() for name in _GENERATORS)
    return hashlib.sha256(b"".join(sources)).digest()


def _describe(item: object) -> bytes:
    if isinstance(item, FunctionType):
        return item.__qualname__.encode()
    if isinstance(item, CodeType):
        return item.co_code + repr((item.co_names, item.co_varnames, item.co_freevars)).encode()
    if isinstance(item, np.ndarray | np.generic):
        return f"{item.dtype}{item.shape}".encode() + item.tobytes()
    if isinstance(item, EnumType):
        return repr(dict(item.__members__)).encode()
    if isinstance(item, type):
        return str(dtype_of(item)).encode() if is_record(item) else item.__qualname__.encode()
    if isinstance(item, tuple):
        return repr((len(item), getattr(item, "_fields", ()))).encode()
    if isinstance(item, frozenset):
        return repr(sorted(map(repr, item))).encode()
    if callable(item):
        return str(getattr(item, "__name__", ".")).encode()
    return repr(item).encode() if isinstance(item, int | float | str | None) else b"."


def _parts(item: object) -> Iterator[object]:
    if isinstance(item, tuple):
        yield from item
    elif isinstance(item, FunctionType) and item in CASES:
        yield from CASES[item].items()
    elif isinstance(item, FunctionType):
        code, result = item.__code__, item.__annotations__.get("return")
        yield code, item.__defaults__, tuple((item.__kwdefaults__ or {}).items())
        yield result, get_args(result)
        yield from (cell.cell_contents for cell in item.__closure__ or ())
        names: list[str] = []
        for inner in _nested(code):
            names += inner.co_names
            yield inner, tuple(None if each is item.__doc__ else each for each in inner.co_consts)
        for used in (item.__globals__[name] for name in names if name in item.__globals__):
            if isinstance(used, ModuleType) and used is not np:
                yield from (vars(used)[name] for name in names if name in vars(used))
            else:
                yield used


def _nested(code: CodeType) -> Iterator[CodeType]:
    """A function's code, and that of the functions defined within it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)
