"""Playing imagined games from what one seat knows.

The games run side by side on the kernels that environments use, so no rule is compiled again.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dreadzoo.engine.compiler.kernel import NUMBERS, Kernel, compiled_kernel
from dreadzoo.engine.compiler.records import Memory, allocate, dtype_of, record_at
from dreadzoo.engine.compiler.translation import rule
from dreadzoo.engine.core.chance import Purpose
from dreadzoo.engine.runtime.loops import HOLD, RESUME, Settings, Slot
from dreadzoo.engine.runtime.position import state_of
from dreadzoo.engine.runtime.sampling import make_streams
from dreadzoo.engine.runtime.variant import Variant

Numbers = NDArray[np.int64]
Values = NDArray[np.float64]


@rule
def _give_orders(slots: Any, rows: Any, actions: Any) -> None:
    for index in range(len(rows)):
        slots[rows[index]].action = actions[index]


@rule
def _drop_ended(slots: Any, rows: Any) -> int:
    """Move the rows that play on to the front, and count them."""
    count = 0
    for index in range(len(rows)):
        slot = slots[rows[index]]
        slot.action = HOLD
        if not (slot.terminated or slot.truncated):
            rows[count] = rows[index]
            count += 1
    return count


@cache
def _helpers() -> tuple[Kernel, Kernel]:
    return (
        compiled_kernel("search orders", _give_orders, (Slot, NUMBERS, NUMBERS)),
        compiled_kernel("search endings", _drop_ended, (Slot, NUMBERS)),
    )


def simulate(
    variant: Variant,
    known: Memory,
    actions: Numbers,
    seeds: Numbers,
    horizon: int,
) -> tuple[Values, Values]:
    """Try each action in each seed's world, and let the scripted bot play on in all seats.

    Of `known`, only the table and the asked seat's secrets are read. Within a world, all actions
    meet the same secrets and random streams. A game is stopped after `horizon` decisions. The
    results are that seat's return and progress, each as `[worlds, actions]`.
    """
    game, kernels, content = variant.game, variant.kernels, variant.content
    seat = state_of(variant, known).table.question.seat
    worlds = allocate(game.state, len(seeds))
    for row, seed in enumerate(seeds.tolist()):
        kernels.resample((known, worlds[row : row + 1], content, seat, seed))
    states = worlds.repeat(len(actions))
    streams = make_streams(int(seeds[0]), len(seeds), Purpose.BOT).repeat(len(actions))
    unused, slots = np.empty_like(states), allocate(Slot, len(states))
    masks = np.zeros((len(states), len(game.action_names)), np.int8)
    shared = variant.unlimited.copy()
    settings = record_at(Settings, shared)
    settings.max_decisions, settings.skip_forced = horizon, True
    games = states, unused, content, masks, slots, shared, variant.appraisal

    give_orders, drop_ended = _helpers()
    play, scripted = kernels.play, kernels.scripted
    rows, chosen = np.arange(len(states)), np.tile(actions, len(seeds))
    while True:
        give_orders((slots, rows, chosen))
        play(games)
        if (count := drop_ended((slots, rows))) == 0:
            break
        if count < len(rows):
            rows = rows[:count]
        scripted((states, variant.appraisal, masks, streams, rows, chosen))

    # With shaping on, the loop reports each seat's progress; resuming a game leaves it as it is.
    reports = slots.view(dtype_of(Slot))
    reports["action"], settings.shaping = RESUME, 1.0
    play(games)
    shape = len(seeds), len(actions)
    returns, progress = reports["rewards"][:, seat], reports["progress"][:, seat]
    return returns.reshape(shape), progress.reshape(shape)
