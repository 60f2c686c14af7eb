"""Steps to the nearest open door, by flooding sets of cells inwards from those doors.

One number holds two sets of a room's cells: those of an ordinary move, and above them those of a
walk that ignores holes and tokens. So both floods cost as much as one.
"""

from typing import Annotated

from dreadzoo.engine import Array, Int8, Int32, Record, bit, rule, set_of
from dreadzoo.games.fear_of_the_dark.geometry import DOOR_CELL, opposite
from dreadzoo.games.fear_of_the_dark.state import CELLS, MAX_ROOMS, SIDES, Cell

PAST_BLOCKS = 16
"""Where the second set starts."""
BOTH = 1 | 1 << PAST_BLOCKS

_ALL_CELLS = set_of(Cell)
_NOT_WEST = BOTH * set_of(cell for cell in range(CELLS) if cell % 3 != 0)
_NOT_EAST = BOTH * set_of(cell for cell in range(CELLS) if cell % 3 != 2)


class _Link(Record):
    """A connected door, from one side."""

    room: Int8
    cell: Int8
    neighbour: Int8
    facing_cell: Int8


class FloodedRoom(Record):
    free: Int32
    """The cells that may be entered."""
    entered: Int32
    """The cells that the flood has come to through their door."""
    reached: Int32


class Flood(Record):
    rooms: Annotated[Array[FloodedRoom], MAX_ROOMS]
    links: Annotated[Array[_Link], MAX_ROOMS * SIDES]
    link_count: Int8


@rule
def add_room(flood: Flood, room: int, free: int, ways_out: int) -> None:
    """Give the cells that an ordinary move may enter, and those at an open door that leads on."""
    flood.rooms[room].free = free | _ALL_CELLS << PAST_BLOCKS
    flood.rooms[room].entered = ways_out * BOTH


@rule
def add_link(flood: Flood, room: int, side: int, neighbour: int, connects: bool) -> None:
    link = flood.links[flood.link_count]
    link.room, link.cell = room, DOOR_CELL[side]
    link.neighbour, link.facing_cell = neighbour, DOOR_CELL[opposite(side)]
    flood.link_count += connects


@rule
def _widened(cells: int) -> int:
    """These cells and those next to them in their room. Bits beyond the room are left over."""
    return cells | cells << 1 & _NOT_WEST | cells >> 1 & _NOT_EAST | cells << 3 | cells >> 3


@rule
def flood_once(flood: Flood, rooms: int) -> bool:
    """Reach the cells that are one step further from an open door, and say if there were any."""
    for index in range(flood.link_count):
        link = flood.links[index]
        facing = flood.rooms[link.neighbour].reached >> link.facing_cell & BOTH
        flood.rooms[link.room].entered |= facing << link.cell
    gained = 0
    for index in range(rooms):
        room = flood.rooms[index]
        cells = (_widened(room.reached) | room.entered) & room.free
        gained |= cells ^ room.reached
        room.reached = cells
    return gained != 0


@rule
def steps_across(free: int, entry: int, doors: int) -> int:
    """The steps into one room and out from one of these cells, over free ones; 0 if no way."""
    cells = bit(entry) & free
    for steps in range(2, CELLS + 2):
        if cells & doors:
            return steps
        cells = _widened(cells) & free
    return 0
