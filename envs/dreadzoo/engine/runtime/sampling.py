"""Random streams and random legal actions for many games at once."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.compiler.kernel import MASKS, NUMBER, NUMBERS, Kernel, compiled_kernel
from dreadzoo.engine.compiler.primitives import count_flags, nth_flag
from dreadzoo.engine.compiler.records import Memory, allocate
from dreadzoo.engine.compiler.translation import rule
from dreadzoo.engine.core.actions import WAIT
from dreadzoo.engine.core.chance import Purpose, Stream, pick, seed_stream
from dreadzoo.engine.runtime.rows import Numbers
from dreadzoo.engine.runtime.slots import Slot


@rule
def _seed_all(streams: Any, seed: int, purpose: int) -> None:
    for row in range(len(streams)):
        seed_stream(streams[row], seed, row, purpose)


@rule
def _sample_all(masks: Any, streams: Any, rows: Any, slots: Any, seats: Any, actions: Any) -> None:
    for index in range(len(rows)):
        row = rows[index]
        if len(seats) and seats[index] != slots[row].seat:
            actions[index] = WAIT
        else:
            actions[index] = nth_flag(masks[row], pick(streams[row], count_flags(masks[row])))


@cache
def _seeder() -> Kernel:
    return compiled_kernel("seeding", _seed_all, (Stream, NUMBER, NUMBER))


@cache
def _sampler() -> Kernel:
    parameters = MASKS, Stream, NUMBERS, Slot, NUMBERS, NUMBERS
    return compiled_kernel("random play", _sample_all, parameters)


def make_streams(seed: int, count: int, purpose: Purpose) -> Memory:
    streams = allocate(Stream, count)
    _seeder()((streams, seed, purpose.value))
    return streams


def sample_legal(
    masks: NDArray[np.int8], streams: Memory, rows: Numbers, slots: Memory, seats: Numbers
) -> Numbers:
    """For each of `rows`, a random action of that row's mask from that row's stream.

    `seats` may be empty. If not, those of them that are not asked wait.
    """
    actions = np.empty(len(rows), np.int64)
    _sampler()((masks, streams, rows, slots, seats, actions))
    return actions
