"""Laying and removing tiles and tokens."""

from dreadzoo.engine import announce, clear, rule
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import (
    EASTWARD,
    NORTHWARD,
    PRINTED_CELL,
    opposite,
    printed_side_at,
    room_at,
    room_of,
    square_at,
)
from dreadzoo.games.fear_of_the_dark.state import (
    CELLS,
    NO_ROOM,
    PLAYER,
    SIDES,
    Edge,
    Happened,
    Square,
    Table,
    Token,
)


@rule
def place_token(table: Table, square: Square, token: int) -> None:
    """Nothing is placed from an empty supply (FOD-R23)."""
    if table.supply[token] > 0:
        table.supply[token] -= 1
        square.token = token


@rule
def _take_token(table: Table, square: Square) -> None:
    if square.token != Token.NONE:
        table.supply[square.token] += 1
        square.token = Token.NONE


@rule
def remove_token(table: Table, spot: int) -> None:
    square = square_at(table, spot)
    announce(table, Happened.REMOVED, PLAYER, subject=square.token, target=room_of(spot))
    _take_token(table, square)


@rule
def gets_token(table: Table, content: Content, tile: int, cell: int) -> bool:
    """Whether the supply will reach this printed cell. `lay_tile` serves them in reading order."""
    squares = content.tiles[tile].squares
    served_first = 0
    for earlier in range(cell):
        served_first += squares[earlier].token == squares[cell].token
    return squares[cell].token != Token.NONE and served_first < table.supply[squares[cell].token]


@rule
def lay_tile(table: Table, content: Content, tile: int, x: int, y: int, turns: int) -> int:
    """Lay a tile with its tokens, and give the new room (FOD-22, FOD-R8, FOD-R9)."""
    printed, index = content.tiles[tile], table.room_count
    room = table.rooms[index]
    room.tile, room.x, room.y = tile, x, y
    turns_back = -turns % SIDES
    for cell in range(CELLS):
        square = room.squares[PRINTED_CELL[turns_back, cell]]
        square.floor, square.pile = printed.squares[cell].floor, printed.squares[cell].pile
        if printed.squares[cell].token != Token.NONE:
            place_token(table, square, printed.squares[cell].token)
    for side in range(SIDES):
        if printed.doors[printed_side_at(side, turns)]:
            room.edges[side] = Edge.DOOR
        neighbour = room_at(table, x + EASTWARD[side], y + NORTHWARD[side])
        room.neighbours[side] = neighbour
        if neighbour != NO_ROOM:
            table.rooms[neighbour].neighbours[opposite(side)] = index
            if table.rooms[neighbour].edges[opposite(side)] == Edge.PASSAGE:
                pierce(table, index, side)
    table.room_count += 1
    table.last_room = index
    return index


@rule
def pierce(table: Table, room: int, side: int) -> None:
    """A passage goes through any wall that it meets (FOD-R18)."""
    if table.rooms[room].edges[side] == Edge.WALL:
        table.rooms[room].edges[side] = Edge.PASSAGE


@rule
def remove_newest_room(table: Table) -> None:
    """An echo room leaves the table, and its tokens go back to the supply (FOD-26, FOD-R17)."""
    table.room_count -= 1
    room = table.rooms[table.room_count]
    for square in room.squares:
        _take_token(table, square)
    for side in range(SIDES):
        if room.neighbours[side] != NO_ROOM:
            table.rooms[room.neighbours[side]].neighbours[opposite(side)] = NO_ROOM
    clear(room)
