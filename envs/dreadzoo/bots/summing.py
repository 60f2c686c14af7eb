"""Compiling loops that add up long rows of floats, as a dot product does."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from dreadzoo.engine.compiler.jit import jit

P = ParamSpec("P")
R = TypeVar("R")


def summing_jit(loop: Callable[P, R]) -> Callable[P, R]:
    """As `jit`, but a sum may be added up in any order, so that it can use vector instructions."""
    compiled = jit(loop)
    getattr(compiled, "targetoptions", {})["fastmath"] = {"contract", "reassoc", "nsz"}
    return compiled
