"""Steps to the nearest open door, by flooding sets of cells inwards from those doors.

One number holds two sets of a room's cells: those reached by an ordinary move, and above them
those reached if holes and tokens are ignored. So both floods cost as much as one.
"""

from typing import Annotated

from dreadzoo.engine import Array, Int8, Int32, Record, bit, rule, set_of
from dreadzoo.games.fear_of_the_dark.geometry import DOOR_CELL, opposite
from dreadzoo.games.fear_of_the_dark.state import CELLS, MAX_ROOMS, SIDES, Cell, Side

PAST_BLOCKS = 16
"""Where the second set starts."""
BOTH = 1 | 1 << PAST_BLOCKS
ALL_CELLS = set_of(Cell)
NOWHERE, OUTDOORS = MAX_ROOMS, MAX_ROOMS + 1
"""Stand for the rooms behind a wall and behind an open door."""

_NOT_WEST = BOTH * set_of(cell for cell in range(CELLS) if cell % 3 != 0)
_NOT_EAST = BOTH * set_of(cell for cell in range(CELLS) if cell % 3 != 2)

CellSets = Annotated[Array[Int32], MAX_ROOMS + 2]


class Flood(Record):
    free: CellSets
    """The cells of each room that an ordinary move may enter."""
    behind: Annotated[Array[Array[Int8]], MAX_ROOMS, Side]
    """The room that each side leads to."""
    reached: CellSets
    next: CellSets


@rule
def widened(cells: int) -> int:
    """These cells and those next to them in their room. Bits beyond the room are left over."""
    return cells | cells << 1 & _NOT_WEST | cells >> 1 & _NOT_EAST | cells << 3 | cells >> 3


@rule
def flood_once(flood: Flood, rooms: int) -> bool:
    """Reach the cells that are one step further from an open door, and say if there were any."""
    gained = 0
    for room in range(rooms):
        cells = widened(flood.reached[room])
        for side in range(SIDES):
            facing = flood.reached[flood.behind[room][side]] >> DOOR_CELL[opposite(side)]
            cells |= (facing & BOTH) << DOOR_CELL[side]
        cells &= flood.free[room] | ALL_CELLS << PAST_BLOCKS
        gained |= cells ^ flood.reached[room]
        flood.next[room] = cells
    flood.reached = flood.next
    return gained != 0


@rule
def start_flood(flood: Flood) -> None:
    flood.reached[OUTDOORS] = flood.next[OUTDOORS] = BOTH * ALL_CELLS


@rule
def steps_across(free: int, entry: int, doors: int) -> int:
    """The steps into one room and out from one of these cells, over free ones; 0 if no way."""
    cells = bit(entry) & free
    for steps in range(2, CELLS + 2):
        if cells & doors:
            return steps
        cells = widened(cells) & free
    return 0
