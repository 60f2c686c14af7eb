"""Writing the figure's room and the cells next to the figure."""

from dreadzoo.engine import rule, share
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
from dreadzoo.games.fear_of_the_dark.observation.fields import Observation, StepSight
from dreadzoo.games.fear_of_the_dark.rules.moving import leads_on
from dreadzoo.games.fear_of_the_dark.state import (
    CELLS,
    MAX_ROOMS,
    SIDES,
    Question,
    Secrets,
    Table,
)


@rule
def see_step(table: Table, spot: int, stocked: int, sight: StepSight) -> None:
    """`spot` may be `WALL` or `OUTSIDE`."""
    room, is_cell = table.rooms[room_of(max(spot, 0))], spot >= 0
    square = room.squares[cell_of(max(spot, 0))]
    sight.wall, sight.open_door = spot == WALL, spot == OUTSIDE
    sight.leak = is_cell & (room.leak != 0)
    see_cell(is_cell * code_of(square, square.token), stocked, sight.cell)


@rule
def see_surroundings(table: Table, secrets: Secrets, content: Content, seen: Observation) -> None:
    room, stocked = room_of(table.figure), stocked_symbols(table)
    seen.in_room = share(room + 1, MAX_ROOMS)
    seen.cell[cell_of(table.figure)] = 1
    seen.in_leak = table.rooms[room].leak != 0
    shown = table.question.argument if table.question.kind == Question.LEVER_CELL else room
    for cell in range(CELLS):
        square = table.rooms[shown].squares[cell]
        see_cell(code_of(square, square.token), stocked, seen.room[cell])

    outside = OUTSIDE if leads_on(table, content, room) else WALL
    adjacent = Adjacent()
    find_adjacent(table, table.figure, adjacent)
    for side in range(SIDES):
        spot = max(adjacent.spots[side], outside)
        see_step(table, spot, stocked, seen.around[side])
        pile = table.rooms[room_of(max(spot, 0))].squares[cell_of(max(spot, 0))].pile
        if secrets.peeked[pile] and seen.around[side].cell.item:
            seen.peeked_beside[secrets.items[pile][table.item_piles[pile] - 1]] = 1
