"""How cells, sides and rooms lie to each other. A spot is one cell of one laid room."""

from typing import Annotated

import numpy as np

from dreadzoo.engine import Array, Int16, Record, rule
from dreadzoo.games.fear_of_the_dark.state import (
    CELLS,
    NO_ROOM,
    SIDES,
    SPOTS,
    Cell,
    Edge,
    Side,
    Square,
    Table,
)

WALL = -1
OUTSIDE = -2
"""What lies beyond an open door."""
_DOORWAY = -3

EASTWARD = (0, 1, 0, -1)
NORTHWARD = (1, 0, -1, 0)
DOOR_CELL = (Cell.NORTH.value, Cell.EAST.value, Cell.SOUTH.value, Cell.WEST.value)


def _next_cell(cell: Cell, side: Side) -> int:
    row, column = cell // 3 - NORTHWARD[side], cell % 3 + EASTWARD[side]
    return 3 * row + column if 0 <= row < 3 and 0 <= column < 3 else WALL


def _next_spot(spot: int, side: Side) -> int:
    cell = Cell(spot % CELLS)
    if cell == DOOR_CELL[side]:
        return _DOORWAY
    return WALL if _next_cell(cell, side) == WALL else spot - cell + _next_cell(cell, side)


_ROOM, _CELL = np.divmod(np.arange(SPOTS, dtype=np.uint8), CELLS)
_DOOR_SIDE = np.array([DOOR_CELL.index(cell) if cell in DOOR_CELL else 0 for cell in Cell])
NEXT_CELL = np.array([[_next_cell(cell, side) for side in Side] for cell in Cell])
_NEXT_SPOT = np.array(
    [[_next_spot(spot, side) for side in Side] for spot in range(SPOTS)], np.int16
)
PRINTED_CELL = np.array(
    [np.rot90(np.arange(CELLS).reshape(3, 3), -turns).ravel() for turns in Side]
)
"""For a tile turned clockwise so many times, the printed cell that lies at each cell."""


@rule
def opposite(side: int) -> int:
    return (side + 2) % SIDES


@rule
def turns_to_join(printed_side: int, door_side: int) -> int:
    """The clockwise quarter turns that bring a printed side up against a room's door."""
    return (opposite(door_side) - printed_side) % SIDES


@rule
def printed_side_at(side: int, turns: int) -> int:
    """For a tile turned clockwise so many times, the printed side that faces this way."""
    return (side - turns) % SIDES


@rule
def spot_at(room: int, cell: int) -> int:
    return room * CELLS + cell


@rule
def room_of(spot: int) -> int:
    return int(_ROOM[spot])


@rule
def cell_of(spot: int) -> int:
    return int(_CELL[spot])


@rule
def door_side(spot: int) -> int:
    """The side whose door would lie at this spot; north if none would."""
    return int(_DOOR_SIDE[cell_of(spot)])


@rule
def square_at(table: Table, spot: int) -> Square:
    return table.rooms[room_of(spot)].squares[cell_of(spot)]


@rule
def room_at(table: Table, x: int, y: int) -> int:
    for room in range(table.room_count):
        if table.rooms[room].x == x and table.rooms[room].y == y:
            return room
    return NO_ROOM


@rule
def place_behind(table: Table, room: int, side: int) -> tuple[int, int]:
    """The position next to a room, as x and y."""
    return table.rooms[room].x + EASTWARD[side], table.rooms[room].y + NORTHWARD[side]


@rule
def is_open_door(table: Table, room: int, side: int) -> bool:
    """A door or passage that faces an empty position (FOD-R7)."""
    laid = table.rooms[room]
    return laid.edges[side] != Edge.WALL and laid.neighbours[side] == NO_ROOM


@rule
def beyond(table: Table, spot: int, side: int) -> int:
    """The adjacent spot, or `WALL` or `OUTSIDE` (FOD-18, FOD-R11)."""
    adjacent = int(_NEXT_SPOT[spot, side])
    return _through_doorway(table, room_of(spot), side) if adjacent == _DOORWAY else adjacent


class Adjacent(Record):
    spots: Annotated[Array[Int16], Side]


@rule
def find_adjacent(table: Table, spot: int, adjacent: Adjacent) -> None:
    """What is `beyond` on each side. A cell has at most one doorway, so that is looked at once."""
    through = _through_doorway(table, room_of(spot), door_side(spot))
    for side in range(SIDES):
        inside = int(_NEXT_SPOT[spot, side])
        adjacent.spots[side] = through if inside == _DOORWAY else inside


@rule
def _through_doorway(table: Table, room: int, side: int) -> int:
    """Two facing doors connect, and a door against a wall is wall (FOD-R8)."""
    neighbour, facing = table.rooms[room].neighbours[side], opposite(side)
    is_door = table.rooms[room].edges[side] != Edge.WALL
    faces_door = table.rooms[max(neighbour, 0)].edges[facing] != Edge.WALL
    entry = spot_at(neighbour, DOOR_CELL[facing])
    behind = OUTSIDE if neighbour == NO_ROOM else entry
    return behind if is_door & (faces_door | (neighbour == NO_ROOM)) else WALL
