"""Writing the laid rooms."""

import numpy as np

from dreadzoo.engine import rule, share
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import opposite, room_of
from dreadzoo.games.fear_of_the_dark.observation.cells import cell_kind, code_of
from dreadzoo.games.fear_of_the_dark.observation.fields import Doorway, Observation
from dreadzoo.games.fear_of_the_dark.state import (
    CELLS,
    MAX_ROOMS,
    MAX_TILES,
    NO_ROOM,
    SIDES,
    Edge,
    Table,
)

_APART = np.arange(-2 * MAX_TILES, 2 * MAX_TILES + 1)
_OFFSETS = (0.5 + _APART / (2 * abs(_APART) + 4)).astype(np.float32)
_DOORWAYS = np.array(
    [
        [0, Doorway.DOOR + 1, Doorway.PASSAGE + 1],
        [0, Doorway.OPEN_DOOR + 1, Doorway.OPEN_PASSAGE + 1],
    ],
    np.float32,
) / np.float32(len(Doorway))
"""By whether no room lies behind a side, and by its edge."""
_POINTERS = np.arange(MAX_ROOMS + 1, dtype=np.float32) / MAX_ROOMS


@rule
def see_rooms(table: Table, content: Content, seen: Observation) -> None:
    for index in range(table.room_count):
        _see_room(table, index, seen)
    if content.exit_in_last_room:
        seen.last_room = share(table.last_room + 1, MAX_ROOMS)


@rule
def _see_room(table: Table, index: int, seen: Observation) -> None:
    room, sight, here = table.rooms[index], seen.rooms[index], table.rooms[room_of(table.figure)]
    sight.x = _OFFSETS[room.x - here.x + 2 * MAX_TILES]
    sight.y = _OFFSETS[room.y - here.y + 2 * MAX_TILES]
    sight.leak = room.leak != 0
    for cell in range(CELLS):
        sight.cells[cell] = cell_kind(code_of(room.squares[cell], room.squares[cell].token))
    for side in range(SIDES):
        edge, neighbour = room.edges[side], room.neighbours[side]
        alone, facing = neighbour == NO_ROOM, table.rooms[max(neighbour, 0)].edges[opposite(side)]
        connects = (edge != Edge.WALL) & (neighbour != NO_ROOM) & (facing != Edge.WALL)
        sight.doors[side] = _DOORWAYS[int(alone), edge]
        sight.leads_to[side] = _POINTERS[connects * (neighbour + 1)]
