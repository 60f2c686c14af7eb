"""Where one move leads from each room, and how far it is to a free hook."""

from typing import Annotated

from dreadzoo.engine import Array, Int8, Int16, Record, bit, has, members, rule
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import PALLETS, WALLS, floor_plan, free_hooks
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import Table
from dreadzoo.games.dead_by_daylight.vocabulary import (
    EXITS,
    EXITS_PER_KIND,
    MAX_DICE,
    MAX_ROOMS,
    Card,
    Obstacle,
)

RoomSets = Annotated[Array[Int16], MAX_ROOMS]

TOO_FAR = MAX_DICE + 1
"""No carry is this long (DBD-55)."""


class Route(Record):
    origin: Int8
    to: Int8
    card: Int8
    obstacle: Int8


class Routes(Record):
    route_count: Int16
    routes: Annotated[Array[Route], MAX_ROOMS * EXITS]
    """Every way out of a room that does not run against an arrow."""
    steps: RoomSets
    """Where one move takes a Survivor from each room."""
    strides: RoomSets
    """Likewise the Killer."""
    carries: RoomSets
    """Likewise a Killer who carries someone."""
    moves: Annotated[Array[Array[Int16]], MAX_ROOMS, Card]
    """Where each card takes the Killer."""
    open_exits: Annotated[Array[Int16], MAX_ROOMS]
    """The set of each room's exits that the Killer can take."""
    hook_distance: Annotated[Array[Int8], MAX_ROOMS]
    """The moves that carry a Survivor from each room to a free hook, or `TOO_FAR`."""


@rule
def map_routes(table: Table, content: Content, found: Routes) -> None:
    """Fill in all but the distances to the hooks."""
    count = 0
    for room in range(content.maps[table.map].room_count):
        plan = floor_plan(table, content, room)
        steps = strides = carries = exits = 0
        for number in members(plan.forward):
            way, route, card = plan.ways[number], found.routes[count], number // EXITS_PER_KIND
            obstacle = table.paths[way.path]
            route.origin, route.to, route.card, route.obstacle = room, way.to, card, obstacle
            count += 1
            stride = bit_if(obstacle != Obstacle.PALLET, way.to)
            steps |= bit_if(obstacle != Obstacle.WALL, way.to)
            strides |= stride
            carries |= bit_if(not has(WALLS | PALLETS, obstacle), way.to)
            exits |= bit_if(obstacle != Obstacle.PALLET, number)
            found.moves[room][card] |= stride
        found.steps[room], found.strides[room], found.carries[room] = steps, strides, carries
        found.open_exits[room] = exits
        found.moves[room][Card.WAIT] = bit(room)
    found.route_count = count


@rule
def map_hooks(table: Table, content: Content, found: Routes) -> None:
    rooms, reached = content.maps[table.map].room_count, 0
    for room in range(rooms):
        reached |= bit_if(free_hooks(table, room) > 0, room)
    for _ in range(TOO_FAR):
        nearer = reached
        for room in range(rooms):
            found.hook_distance[room] += not has(nearer, room)
            reached |= bit_if(found.carries[room] & nearer != 0, room)
