"""Entry points from Python into the rules, compiled on first use or run as they are."""

import sys
import threading
from collections.abc import Callable, Sequence
from types import FunctionType
from typing import Any

import numba
import numpy as np

from dreadzoo.engine.compiler.cache import CodeCache
from dreadzoo.engine.compiler.digest import digest
from dreadzoo.engine.compiler.lowering import KernelCompiler
from dreadzoo.engine.compiler.records import dtype_of, is_record
from dreadzoo.engine.compiler.translation import Rule

Kernel = Callable[[tuple[Any, ...]], Any]
"""Takes its arguments as one tuple and checks none: arrays must be contiguous and as declared."""

MASKS = numba.int8[:, ::1]
NUMBERS = numba.int64[::1]
INDICES = numba.int32[::1]
NUMBER = numba.int64
FLAGS = numba.int8[::1]
FLOATS = numba.float32[::1]
FLOAT_ROWS = numba.float32[:, ::1]

_RECURSION_LIMIT = 20_000  # Numba nests some fifty calls for each level of rules.
_compiling = threading.Lock()

_loop: Any = None


def _entry(arguments: tuple[Any, ...]) -> Any:
    return _loop(*arguments)


def compiled_kernel(name: str, loop: Rule, parameters: Sequence[Any]) -> Kernel:
    """Compile `loop`, or load it from the cache. A record class as a parameter means `Memory`."""
    if numba.config.DISABLE_JIT:
        return plain_kernel(loop, parameters)
    records = [kind for kind in parameters if is_record(kind)]
    entry = FunctionType(_entry.__code__, {"_loop": loop, "__name__": __name__})
    entry.__qualname__ = f"{name}_{digest(loop, *records)}".replace(" ", "_")
    kinds = [numba.from_dtype(dtype_of(p))[::1] if is_record(p) else p for p in parameters]
    dispatcher = numba.njit(nogil=True, _nrt=False, pipeline_class=KernelCompiler)(entry)
    dispatcher._cache = CodeCache(entry.__qualname__)

    with _compiling, numba.core.event.install_listener("numba:compile", _Notice(name, dispatcher)):
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
        try:
            kernel: Kernel = dispatcher.compile((numba.types.Tuple(kinds),))
        finally:
            sys.setrecursionlimit(limit)
    _dispatchers.append(dispatcher)
    return kernel


_dispatchers: list[Any] = []
"""Numba unloads a kernel whose dispatcher is collected."""


class _Notice(numba.core.event.Listener):  # type: ignore[misc]
    """Explains the wait when the cache has no such kernel."""

    def __init__(self, name: str, dispatcher: Any) -> None:
        self.name, self.dispatcher = name, dispatcher

    def on_start(self, event: Any) -> None:
        if event.data["dispatcher"] is self.dispatcher:
            print(f"dreadzoo: compiling {self.name} (first use only)", file=sys.stderr, flush=True)

    def on_end(self, event: Any) -> None:
        pass


def plain_kernel(loop: Rule, parameters: Sequence[Any]) -> Kernel:
    """Run `loop` uncompiled on the same memory."""

    def kernel(arguments: tuple[Any, ...]) -> Any:
        return loop(*map(_as_plain, parameters, arguments))

    return kernel


def _as_plain(kind: Any, value: Any) -> Any:
    """Through ctypes, items read as Python's ints; NumPy's narrow ones would overflow."""
    if is_record(kind):
        return (kind * len(value)).from_buffer(value)
    return np.ctypeslib.as_ctypes(value) if isinstance(value, np.ndarray) else value
