"""Writing the figure's room and the cells next to the figure."""

from typing import Annotated

import numpy as np

from dreadzoo.engine import Array, Int32, Record, rule, share
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import (
    OUTSIDE,
    WALL,
    Adjacent,
    cell_of,
    find_adjacent,
    room_of,
)
from dreadzoo.games.fear_of_the_dark.observation.cells import code_of, see_cell, stocked_symbols
from dreadzoo.games.fear_of_the_dark.observation.distances import (
    BOTH,
    PAST_BLOCKS,
    Flood,
    flood_once,
)
from dreadzoo.games.fear_of_the_dark.observation.fields import Observation, StepSight
from dreadzoo.games.fear_of_the_dark.rules.moving import leads_on
from dreadzoo.games.fear_of_the_dark.state import (
    CELLS,
    MAX_ROOMS,
    SIDES,
    SPOTS,
    Question,
    Secrets,
    Side,
    Table,
)

_NEARNESS = np.array([0, *(1 / np.arange(1, SPOTS + 3))], np.float32)


class _Neighbour(Record):
    """The cell on one side of the figure. The last two hold a number for each set of a flood."""

    room: Int32
    cell: Int32
    awaited: Int32
    """Whether it can be entered, and the flood has not yet reached it."""
    steps: Int32


class _Neighbours(Record):
    at: Annotated[Array[_Neighbour], Side]


@rule
def see_step(table: Table, spot: int, stocked: int, sight: StepSight) -> None:
    """`spot` may be `WALL` or `OUTSIDE`."""
    room, is_cell = table.rooms[room_of(max(spot, 0))], spot >= 0
    square = room.squares[cell_of(max(spot, 0))]
    sight.wall, sight.open_door = spot == WALL, spot == OUTSIDE
    sight.leak = is_cell & (room.leak != 0)
    see_cell(is_cell * code_of(square, square.token), stocked, sight.cell)


@rule
def see_surroundings(
    table: Table, secrets: Secrets, content: Content, flood: Flood, seen: Observation
) -> None:
    room, stocked = room_of(table.figure), stocked_symbols(table)
    seen.in_room = share(room + 1, MAX_ROOMS)
    seen.cell[cell_of(table.figure)] = 1
    seen.in_leak = table.rooms[room].leak != 0
    shown = table.question.argument if table.question.kind == Question.LEVER_CELL else room
    for cell in range(CELLS):
        square = table.rooms[shown].squares[cell]
        see_cell(code_of(square, square.token), stocked, seen.room[cell])

    neighbours, outside = _Neighbours(), OUTSIDE if leads_on(table, content, room) else WALL
    adjacent = Adjacent()
    find_adjacent(table, table.figure, adjacent)
    for side in range(SIDES):
        spot = max(adjacent.spots[side], outside)
        see_step(table, spot, stocked, seen.around[side])
        neighbour = neighbours.at[side]
        neighbour.room, neighbour.cell = room_of(max(spot, 0)), cell_of(max(spot, 0))
        neighbour.awaited = (flood.rooms[neighbour.room].free >> neighbour.cell & BOTH) * (
            spot >= 0
        )
        neighbour.steps = neighbour.awaited | BOTH * (spot == OUTSIDE)
        pile = table.rooms[neighbour.room].squares[neighbour.cell].pile
        if secrets.peeked[pile] and seen.around[side].cell.item:
            seen.peeked_beside[secrets.items[pile][table.item_piles[pile] - 1]] = 1
    _see_distances(table, flood, neighbours, seen)


@rule
def _see_distances(table: Table, flood: Flood, neighbours: _Neighbours, seen: Observation) -> None:
    spreading = True
    while spreading:
        spreading, awaited = flood_once(flood, table.room_count), 0
        for side in range(SIDES):
            neighbour = neighbours.at[side]
            neighbour.steps += neighbour.awaited
            neighbour.awaited &= ~(flood.rooms[neighbour.room].reached >> neighbour.cell)
            awaited |= neighbour.awaited
        spreading &= awaited != 0
    for side in range(SIDES):
        neighbour, sight = neighbours.at[side], seen.around[side]
        steps = neighbour.steps & ~((neighbour.awaited << PAST_BLOCKS) - neighbour.awaited)
        sight.door_by_move = _NEARNESS[steps % (1 << PAST_BLOCKS)]
        sight.door_past_blocks = _NEARNESS[steps >> PAST_BLOCKS]
