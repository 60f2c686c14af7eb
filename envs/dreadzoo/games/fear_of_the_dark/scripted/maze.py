"""How to turn a new tile, and where to use a Map, a Passage or a Lever."""

from dreadzoo.engine import Mask, rule
from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import (
    DOOR_CELL,
    cell_of,
    room_of,
)
from dreadzoo.games.fear_of_the_dark.heuristics.worths import (
    join_worth,
)
from dreadzoo.games.fear_of_the_dark.state import (
    NO_ROOM,
    SIDES,
    Floor,
    Table,
    Token,
)


@rule
def choose_join(table: Table, content: Content, mask: Mask) -> int:
    best, best_score = Act.WAIT.value, 0
    for side in range(SIDES):
        if mask[Act.JOIN + side]:
            score = join_worth(table, content, side)
            if best == Act.WAIT or score > best_score:
                best, best_score = Act.JOIN + side, score
    return best


@rule
def choose_room(table: Table, mask: Mask, nearest: bool) -> int:
    """The nearest room for a way through; the furthest for a tile that need not be crossed."""
    here = table.rooms[room_of(table.figure)]
    best, best_score = Act.WAIT.value, 0
    for room in range(table.room_count):
        if mask[Act.ROOM + room]:
            distance = abs(table.rooms[room].x - here.x) + abs(table.rooms[room].y - here.y)
            score = -distance if nearest else distance
            if best == Act.WAIT or score > best_score:
                best, best_score = Act.ROOM + room, score
    return best


@rule
def choose_wall(table: Table, mask: Mask) -> int:
    """A wall with empty space behind it and a free cell before it; best, the figure's own."""
    room = table.rooms[table.question.argument]
    best = Act.WAIT.value
    for side in range(SIDES):
        square = room.squares[DOOR_CELL[side]]
        free = square.token == Token.NONE and square.floor != Floor.HOLE
        if mask[Act.SIDE + side] and room.neighbours[side] == NO_ROOM and free:
            if cell_of(table.figure) == DOOR_CELL[side]:
                return Act.SIDE + side
            best = Act.SIDE + side
    return best
