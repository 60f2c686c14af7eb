"""Passing a batch's actions to its slots, and the slots' reports to its arrays."""

from functools import cache
from typing import Any

from dreadzoo.engine.compiler.kernel import (
    FLAGS,
    FLOAT_ROWS,
    MASKS,
    NUMBERS,
    Kernel,
    compiled_kernel,
)
from dreadzoo.engine.compiler.translation import rule
from dreadzoo.engine.runtime.loops import Slot

ALL_LEGAL = -1


@rule
def _first_illegal(masks: Any, rows: Any, actions: Any) -> int:
    for index in range(len(rows)):
        action = actions[index]
        if action < 0 or action >= masks.shape[1] or not masks[rows[index], action]:
            return index
    return ALL_LEGAL


@rule
def _report(slots: Any, seats: Any, rewards: Any, terminated: Any, truncated: Any) -> None:
    for row in range(len(slots)):
        slot = slots[row]
        seats[row], terminated[row], truncated[row] = slot.seat, slot.terminated, slot.truncated
        for seat in range(rewards.shape[1]):
            rewards[row, seat] = slot.rewards[seat]


@cache
def checker() -> Kernel:
    """`(masks, rows, actions)`: the index of the first illegal action, or `ALL_LEGAL`."""
    return compiled_kernel("action check", _first_illegal, (MASKS, NUMBERS, NUMBERS))


@cache
def reporter() -> Kernel:
    """`(slots, seats, rewards, terminated, truncated)`: copy from the first to the others."""
    return compiled_kernel("reports", _report, (Slot, NUMBERS, FLOAT_ROWS, FLAGS, FLAGS))
