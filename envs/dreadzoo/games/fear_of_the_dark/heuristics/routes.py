"""The way onward, as a player would work it out. It serves the estimates and the scripted bot."""

from typing import Annotated

from dreadzoo.engine import Array, Int8, Int16, Record, rule
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import (
    DOOR_CELL,
    EASTWARD,
    NEXT_CELL,
    NORTHWARD,
    OUTSIDE,
    beyond,
    opposite,
    place_behind,
    room_at,
    room_of,
    square_at,
    turns_to_join,
)
from dreadzoo.games.fear_of_the_dark.rules.finds import find_beside
from dreadzoo.games.fear_of_the_dark.rules.fire import has_fire
from dreadzoo.games.fear_of_the_dark.rules.moving import leads_on
from dreadzoo.games.fear_of_the_dark.state import (
    NO_ROOM,
    SIDES,
    SPOTS,
    Cell,
    Floor,
    Mind,
    Square,
    Table,
    Token,
)

LOOKAHEAD = 8
OBSTACLE_TOLL = 5
"""Costs are in steps. Clearing takes an action, and breaks off a move."""
HOLE_TOLL = 4
LOCK_TOLL = 2
BLOCKED = 20
_PLACES = 1 << SPOTS.bit_length()


class Route(Record):
    """The cheapest way through an open door."""

    length: Int16
    """Its steps, the one through the door included; 0 if there is no way."""
    sides: Annotated[Array[Int8], LOOKAHEAD]
    spots: Annotated[Array[Int16], LOOKAHEAD]
    """Where each of the first steps leads."""


class _Search(Record):
    cost: Annotated[Array[Int16], SPOTS]
    """0 for a spot that is not yet reached."""
    steps: Annotated[Array[Int16], SPOTS]
    entered_by: Annotated[Array[Int8], SPOTS]
    frontier: Annotated[Array[Int16], SPOTS]
    frontier_size: Int16


@rule
def toll(table: Table, square: Square) -> int:
    """What entering a cell costs beyond the step, with the means at hand."""
    cost = 0
    if square.token == Token.LOCK:
        cost = LOCK_TOLL if table.keys else BLOCKED
    elif square.token == Token.OBSTACLE:
        cost = OBSTACLE_TOLL
    if square.floor == Floor.HOLE:
        cost += HOLE_TOLL if table.matches > 0 or has_fire(table) else BLOCKED
    return cost


@rule
def _rank(search: _Search, place: int) -> int:
    """A frontier spot's cost and then its place, as one number that compares without a branch."""
    return _PLACES * search.cost[search.frontier[place]] + place


@rule
def _take_cheapest(search: _Search) -> int:
    """Take the cheapest spot off the frontier, the first among equals."""
    least = _rank(search, place=0)
    for place in range(1, search.frontier_size):
        least = min(least, _rank(search, place))
    best = least % _PLACES
    spot = search.frontier[best]
    search.frontier_size -= 1
    search.frontier[best] = search.frontier[search.frontier_size]
    return spot


@rule
def find_route(table: Table, content: Content, route: Route) -> None:
    """Dijkstra from the figure. Costs lie on cells, so the first price found is final."""
    search = _Search()
    search.cost[table.figure] = 1
    search.frontier[0], search.frontier_size = table.figure, 1
    while search.frontier_size > 0:
        here = _take_cheapest(search)
        for side in range(SIDES):
            spot = beyond(table, here, side)
            if spot == OUTSIDE and leads_on(table, content, room_of(here)):
                _trace_back(table, search, door=here, side=side, route=route)
                return
            if spot < 0 or search.cost[spot]:
                continue
            extra = toll(table, square_at(table, spot))
            if extra < BLOCKED:
                search.cost[spot] = search.cost[here] + 1 + extra + table.rooms[room_of(spot)].leak
                search.steps[spot] = search.steps[here] + 1
                search.entered_by[spot] = side
                search.frontier[search.frontier_size] = spot
                search.frontier_size += 1


@rule
def _trace_back(table: Table, search: _Search, door: int, side: int, route: Route) -> None:
    route.length = search.steps[door] + 1
    reached, origin = OUTSIDE, door
    for step in range(route.length - 1, -1, -1):
        if step < LOOKAHEAD:
            route.sides[step], route.spots[step] = side, reached
        reached, side = origin, search.entered_by[origin]
        origin = beyond(table, reached, opposite(side))


@rule
def _crossing(table: Table, content: Content, entry: int, way_out: int) -> int:
    """The cost from one printed door's cell to another's: by the centre, or round the edge."""
    squares = content.tiles[table.reveal.tile].squares
    best = 2 + toll(table, squares[Cell.CENTRE])
    for turn in (1, SIDES - 1):
        side, cost = entry, 0
        while side != way_out:
            onward = (side + turn) % SIDES
            cost += 2 + toll(table, squares[NEXT_CELL[DOOR_CELL[side], onward]])
            cost += 0 if onward == way_out else toll(table, squares[DOOR_CELL[onward]])
            side = onward
        best = min(best, cost)
    return best + toll(table, squares[DOOR_CELL[way_out]])


@rule
def judge_join(table: Table, content: Content, printed_side: int) -> tuple[int, int, int]:
    """For one way of joining the drawn tile: the cost of getting in and across to its best open
    door (`BLOCKED` at most), the laid rooms around the position behind that door, and the number
    of open doors that can be reached."""
    reveal, tile = table.reveal, content.tiles[table.reveal.tile]
    x, y = place_behind(table, reveal.room, reveal.side)
    entering = 0 if reveal.walking_in else toll(table, tile.squares[DOOR_CELL[printed_side]])
    best, best_crowd, ways_out = BLOCKED, 0, 0
    for door in range(SIDES):
        side = (door + turns_to_join(printed_side, reveal.side)) % SIDES
        next_x, next_y = x + EASTWARD[side], y + NORTHWARD[side]
        if not tile.doors[door] or room_at(table, next_x, next_y) != NO_ROOM:
            continue
        cost, crowd = entering + _crossing(table, content, printed_side, door), 0
        for around in range(SIDES):
            near = room_at(table, next_x + EASTWARD[around], next_y + NORTHWARD[around])
            crowd += near != NO_ROOM
        ways_out += cost < BLOCKED
        if cost < best or (cost == best and crowd < best_crowd):
            best, best_crowd = cost, crowd
    return best, best_crowd, ways_out


@rule
def action_towards(table: Table, spot: int) -> int:
    """The action that gets the figure towards or onto a spot of the route."""
    if spot == OUTSIDE:
        return Mind.MOVE
    square = square_at(table, spot)
    if square.token == Token.OBSTACLE:
        return Mind.CLEAR
    return Mind.TIPTOE if square.floor == Floor.HOLE else Mind.MOVE


@rule
def find_on_route(table: Table, route: Route) -> bool:
    """Whether something can be picked up here, or along the route's first steps."""
    for step in range(min(route.length - 1, LOOKAHEAD)):
        if find_beside(table, route.spots[step], fire=True):
            return True
    return find_beside(table, table.figure, fire=True)
