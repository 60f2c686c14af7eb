"""Compiling plain loops over NumPy arrays, such as those that networks need."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

import numba

from dreadzoo.engine.compiler.cache import CodeCache
from dreadzoo.engine.compiler.digest import digest

P = ParamSpec("P")
R = TypeVar("R")


def jit(loop: Callable[P, R]) -> Callable[P, R]:
    """Compile `loop` on first use. It has no bounds checks and calls no other function of ours."""
    if numba.config.DISABLE_JIT:
        return loop
    dispatcher = numba.njit(nogil=True, fastmath={"contract"})(loop)
    dispatcher._cache = CodeCache(f"{loop.__name__}_{digest(loop)}")
    return cast(Callable[P, R], dispatcher)
