"""Writing the laid rooms, and what lies around the figure."""

from typing import Annotated

import numpy as np

from dreadzoo.engine import Array, Int32, Record, rule, share
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import (
    OUTSIDE,
    WALL,
    beyond,
    cell_of,
    opposite,
    room_of,
    square_at,
)
from dreadzoo.games.fear_of_the_dark.observation.cells import (
    cell_kind,
    is_free,
    see_square,
    see_step,
)
from dreadzoo.games.fear_of_the_dark.observation.distances import (
    BOTH,
    NOWHERE,
    OUTDOORS,
    PAST_BLOCKS,
    Flood,
    flood_once,
    start_flood,
)
from dreadzoo.games.fear_of_the_dark.observation.fields import Doorway, Observation
from dreadzoo.games.fear_of_the_dark.rules.moving import leads_on
from dreadzoo.games.fear_of_the_dark.state import (
    CELLS,
    MAX_ROOMS,
    MAX_TILES,
    NO_ROOM,
    SIDES,
    SPOTS,
    Edge,
    Question,
    Secrets,
    Side,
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
_NEARNESS = np.array([0, *(1 / np.arange(1, SPOTS + 3))], np.float32)


class _Neighbours(Record):
    """The cell on each side of the figure, in the terms of a flood."""

    room: Annotated[Array[Int32], Side]
    cell: Annotated[Array[Int32], Side]
    floods_missed: Annotated[Array[Int32], Side]
    """How often it was not yet reached, for each of the two sets."""


@rule
def see_maze(table: Table, secrets: Secrets, content: Content, seen: Observation) -> None:
    flood, room = Flood(), room_of(table.figure)
    for index in range(table.room_count):
        _see_room(table, content, index, flood, seen)
    seen.in_room = share(room + 1, MAX_ROOMS)
    seen.cell[cell_of(table.figure)] = 1
    seen.in_leak = table.rooms[room].leak
    if content.exit_in_last_room:
        seen.last_room = share(table.last_room + 1, MAX_ROOMS)

    shown = table.question.argument if table.question.kind == Question.LEVER_CELL else room
    for cell in range(CELLS):
        see_square(table, table.rooms[shown].squares[cell], seen.room[cell])

    neighbours = _Neighbours()
    for side in range(SIDES):
        _see_neighbour(table, secrets, content, side, neighbours, seen)
    _see_distances(table, flood, neighbours, seen)


@rule
def _see_room(table: Table, content: Content, index: int, flood: Flood, seen: Observation) -> None:
    """Also enter the room's free cells and its doors into `flood`."""
    room, sight, here = table.rooms[index], seen.rooms[index], table.rooms[room_of(table.figure)]
    sight.x = _OFFSETS[room.x - here.x + 2 * MAX_TILES]
    sight.y = _OFFSETS[room.y - here.y + 2 * MAX_TILES]
    sight.leak = room.leak != 0
    for cell in range(CELLS):
        square = room.squares[cell]
        sight.cells[cell] = cell_kind(square, square.token)
        flood.free[index] |= is_free(square, square.token) << cell
    outdoors = OUTDOORS if leads_on(table, content, index) else NOWHERE
    for side in range(SIDES):
        edge, neighbour = room.edges[side], room.neighbours[side]
        alone, facing = neighbour == NO_ROOM, table.rooms[max(neighbour, 0)].edges[opposite(side)]
        connects = (edge != Edge.WALL) & (neighbour != NO_ROOM) & (facing != Edge.WALL)
        sight.doors[side] = _DOORWAYS[int(alone), edge]
        sight.leads_to[side] = share(connects * (neighbour + 1), MAX_ROOMS)
        unjoined = outdoors if alone & (edge != Edge.WALL) else NOWHERE
        flood.behind[index][side] = neighbour if connects else unjoined


@rule
def _see_neighbour(
    table: Table,
    secrets: Secrets,
    content: Content,
    side: int,
    neighbours: _Neighbours,
    seen: Observation,
) -> None:
    spot = beyond(table, table.figure, side)
    if spot == OUTSIDE and not leads_on(table, content, room_of(table.figure)):
        spot = WALL
    see_step(table, spot, seen.around[side])
    if spot < 0:
        neighbours.room[side] = NOWHERE if spot == WALL else OUTDOORS
        return
    neighbours.room[side], neighbours.cell[side] = room_of(spot), cell_of(spot)
    pile = square_at(table, spot).pile
    if secrets.peeked[pile] and seen.around[side].cell.item:
        seen.peeked_beside[secrets.items[pile][table.item_piles[pile] - 1]] = 1


@rule
def _reached(flood: Flood, neighbours: _Neighbours, side: int) -> int:
    return flood.reached[neighbours.room[side]] >> neighbours.cell[side] & BOTH


@rule
def _see_distances(table: Table, flood: Flood, neighbours: _Neighbours, seen: Observation) -> None:
    start_flood(flood)
    spreading = True
    while spreading:
        for side in range(SIDES):
            neighbours.floods_missed[side] += _reached(flood, neighbours, side) ^ BOTH
        spreading = flood_once(flood, table.room_count)
    for side in range(SIDES):
        reached, steps = _reached(flood, neighbours, side), neighbours.floods_missed[side] + BOTH
        by_move, past_blocks = steps % (1 << PAST_BLOCKS), steps >> PAST_BLOCKS
        seen.around[side].door_by_move = _NEARNESS[by_move * (reached & 1)]
        seen.around[side].door_past_blocks = _NEARNESS[past_blocks * (reached >> PAST_BLOCKS)]
