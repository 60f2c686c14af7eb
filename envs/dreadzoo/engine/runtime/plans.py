"""A game's `Plans`, for batches of resampled worlds.

A world whose plans were changed can be played on, but has no history to tell.
"""

from enum import IntEnum
from typing import Any

from dreadzoo.engine.compiler.translation import Rule, rule
from dreadzoo.engine.core.plans import Plans


class Job(IntEnum):
    TAKE_BACK = 0
    READ = 1
    WRITE = 2


def plans_loop(plans: Plans) -> Rule:
    take_back, read, write = plans.take_back, plans.read, plans.write

    @rule
    def each_world(
        worlds: Any, contents: Any, slots: Any, job: int, seats: Any, guesses: Any
    ) -> None:
        for row in range(len(worlds)):
            world, content = worlds[row], contents[slots[row].now.variant]
            if job == Job.TAKE_BACK:
                take_back(world, content)
            elif job == Job.READ:
                guesses[row] = read(world, content)
            else:
                write(world, content, seats[row], guesses[row])

    return each_world
