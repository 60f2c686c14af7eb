"""Passing a batch's actions to its slots, and the slots' reports to its arrays."""

from functools import cache
from typing import Any

import numba

from dreadzoo.engine.compiler.kernel import (
    FLAGS,
    FLOAT_ROWS,
    FLOATS,
    MASKS,
    NUMBER,
    NUMBERS,
    Kernel,
    compiled_kernel,
)
from dreadzoo.engine.compiler.translation import rule
from dreadzoo.engine.core.sets import has
from dreadzoo.engine.core.state import NOBODY
from dreadzoo.engine.runtime.slots import HOLD, Slot

ACCEPTED = -1
LOG_IS_FULL = -2
SOME_RESTARTED = -1
ACTION_BITS = 17
"""An entry of the action log is the action, and above it the low bits of its decision's number."""
LOGGED_DECISIONS = 1 << 31 - ACTION_BITS


@rule
def _give(
    masks: Any,
    slots: Any,
    log: Any,
    moved: Any,
    rows: Any,
    actions: Any,
    version: int,
    by_opponent: int,
) -> int:
    for index in range(len(rows)):
        row, action = rows[index], actions[index]
        if slots[row].seat == NOBODY:
            continue
        if action < 0 or action >= len(masks[row]) or not masks[row][action]:
            return index
        if slots[row].now.logged == len(log[row]):
            return LOG_IS_FULL
    for index in range(len(rows)):
        row, action = rows[index], actions[index]
        slot, now = slots[row], slots[row].now
        slot.action, slot.by_opponent = HOLD, by_opponent
        if slot.seat != NOBODY:
            slot.action, moved[row] = action, version
            log[row][now.logged] = action | now.decisions % LOGGED_DECISIONS << ACTION_BITS
            now.logged += 1
    return ACCEPTED


@rule
def _report(
    slots: Any,
    rows: Any,
    seats: Any,
    rewards: Any,
    reward: Any,
    first: Any,
    terminated: Any,
    truncated: Any,
) -> None:
    for index in range(len(rows)):
        slot = slots[rows[index]]
        seats[index], reward[index] = slot.seat, slot.owed[slot.seat] if slot.owes else 0.0
        first[index] = not has(slot.acted, slot.seat)
        terminated[index], truncated[index] = slot.terminated, slot.truncated
        for seat in range(len(rewards[index])):
            rewards[index][seat] = slot.rewards[seat] if slot.paid else 0.0


@rule
def _sift(slots: Any, rows: Any, learners: Any, waiting: Any, seats: Any) -> int:
    count = 0
    for index in range(len(rows)):
        if slots[rows[index]].restarted:
            return SOME_RESTARTED
    for index in range(len(rows)):
        row = rows[index]
        if not learners[row][slots[row].seat]:
            waiting[count], seats[count] = row, slots[row].seat
            count += 1
    return count


@cache
def giver() -> Kernel:
    """`(masks, slots, log, moved, rows, actions, version, by_opponent)`: pass the actions on and
    log them. If one is illegal, give its index and change nothing."""
    parameters = MASKS, Slot, numba.int32[:, ::1], NUMBERS, NUMBERS, NUMBERS, NUMBER, NUMBER
    return compiled_kernel("actions", _give, parameters)


@cache
def reporter() -> Kernel:
    """`(slots, rows, seats, rewards, reward, first, terminated, truncated)`: fill the last six."""
    parameters = Slot, NUMBERS, NUMBERS, FLOAT_ROWS, FLOATS, FLAGS, FLAGS, FLAGS
    return compiled_kernel("reports", _report, parameters)


@cache
def sifter() -> Kernel:
    """`(slots, rows, learners, waiting, seats)`: gather the rows where an opponent is asked, and
    count them. While a row is marked as restarted, give `SOME_RESTARTED` instead."""
    return compiled_kernel("opponents' turns", _sift, (Slot, NUMBERS, MASKS, NUMBERS, NUMBERS))
