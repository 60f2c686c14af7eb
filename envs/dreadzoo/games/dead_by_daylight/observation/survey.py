"""What any player can work out from the board: where moves lead, and what draws the Survivors.

Worths are rough points of our own, from public facts alone. They owe nothing to the scripted bots,
which may change while an observation may not.
"""

from typing import Annotated

from dreadzoo.engine import (
    Array,
    Float64,
    Int8,
    Int16,
    Record,
    bit,
    count_bits,
    has,
    members,
    rule,
)
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import bonus_turn_price, floor_plan, gates_powered
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import Phase, Place, Table
from dreadzoo.games.dead_by_daylight.vocabulary import (
    EXITS,
    EXITS_PER_KIND,
    KILLER,
    MAX_ROOMS,
    NONE,
    SURVIVORS,
    Card,
    Obstacle,
    Prop,
)

Worths = Annotated[Array[Float64], MAX_ROOMS]
RoomSets = Annotated[Array[Int16], MAX_ROOMS]

_LOOK_AHEAD, _DISCOUNT = 3, 0.7
_CROW_TOLL = 3.0


class Route(Record):
    origin: Int8
    to: Int8
    card: Int8
    obstacle: Int8


class Survey(Record):
    route_count: Int16
    routes: Annotated[Array[Route], MAX_ROOMS * EXITS]
    """Every way out of a room that does not run against an arrow."""
    steps: RoomSets
    """Where one move takes a Survivor from each room."""
    strides: RoomSets
    """Likewise the Killer."""
    moves: Annotated[Array[Array[Int16]], MAX_ROOMS, Card]
    """Where each card takes the Killer."""
    threat: Worths
    """The probability that the Killer comes by before the Survivors move again."""
    work: Worths
    """The best that a Survivor can do with a room's props."""
    onward: Worths
    """The work that a Survivor's next turns lead to."""
    lure: Worths
    """Work and what follows it, seen from one move away."""


@rule
def map_routes(table: Table, content: Content, survey: Survey) -> None:
    count = 0
    for room in range(content.maps[table.map].room_count):
        plan, steps, strides = floor_plan(table, content, room), 0, 0
        for number in members(plan.forward):
            way, route, card = plan.ways[number], survey.routes[count], number // EXITS_PER_KIND
            obstacle = table.paths[way.path]
            route.origin, route.to, route.card, route.obstacle = room, way.to, card, obstacle
            count += 1
            stride = bit_if(obstacle != Obstacle.PALLET, way.to)
            steps |= bit_if(obstacle != Obstacle.WALL, way.to)
            strides |= stride
            survey.moves[room][card] |= stride
        survey.steps[room], survey.strides[room] = steps, strides
        survey.moves[room][Card.WAIT] = bit(room)
    survey.route_count = count


@rule
def destinations(table: Table, content: Content, room: int, card: int) -> int:
    """Where a card takes a Survivor."""
    plan, found = floor_plan(table, content, room), 0
    for number in range(card * EXITS_PER_KIND, (card + 1) * EXITS_PER_KIND):
        if has(plan.forward, number):
            found |= bit_if(
                table.paths[plan.ways[number].path] != Obstacle.WALL, plan.ways[number].to
            )
    return found * (card != table.sealed_card)


@rule
def may_buy_turn(table: Table, content: Content) -> bool:
    affordable = table.pieces[KILLER].bloodpoints >= bonus_turn_price(table, content)
    return affordable and not table.killer_bonus_taken


@rule
def _judge_threat(table: Table, content: Content, survey: Survey) -> None:
    """Spread the Killer evenly over the rooms that each of its turns to come may end in."""
    killer = table.pieces[KILLER]
    if table.phase == Phase.CLEANUP:
        return
    survey.threat[killer.room] = 0.6 * (table.phase == Phase.KILLER)
    turns, reach = max(killer.planned, 2), bit(killer.room)
    for slot in range(killer.played, turns + may_buy_turn(table, content)):
        card, rooms = killer.shown[slot] if slot < turns else NONE, 0
        for room in members(reach):
            if card == NONE:
                rooms |= survey.strides[room] | bit(room)
            else:
                rooms |= survey.moves[room][card] or bit(room)
        reach, probability = rooms, 0.9 / count_bits(rooms)
        for room in range(MAX_ROOMS):
            survey.threat[room] += has(rooms, room) * probability * (1 - survey.threat[room])


@rule
def _list_work(table: Table, content: Content, survey: Survey) -> None:
    powered, done = gates_powered(table, content), table.generators_done
    objective = Prop.GATE.value if powered else Prop.GENERATOR.value
    first, further = (25, 14) if powered else (5 + done, 4)
    hidden = table.unrevealed[Prop.GENERATOR] + table.unrevealed[Prop.GATE]
    unknown = 2 + first * table.unrevealed[objective] // max(hidden, 1)
    for room in range(MAX_ROOMS):
        props = table.rooms[room].props
        survey.work[room] = max(
            (props[objective] > 0) * (first + further * table.rooms[room].progress),
            (props[Prop.FACE_DOWN_OBJECTIVE] > 0) * unknown,
            (props[Prop.CHEST] > 0) * 7,
            (props[Prop.FACE_DOWN_SURVIVAL] > 0) * 4,
            (props[Prop.TOTEM] + props[Prop.PALLET] + props[Prop.FACE_DOWN_ALTRUISM] > 0) * 3,
        )
    for who in range(SURVIVORS):
        if table.pieces[who].place == Place.HOOKED:
            room = table.pieces[who].room
            survey.work[room] = max(survey.work[room], 30.0 + 2 * table.sacrifice)


@rule
def survey_board(table: Table, content: Content, survey: Survey) -> None:
    map_routes(table, content, survey)
    _judge_threat(table, content, survey)
    _list_work(table, content, survey)
    for _ in range(_LOOK_AHEAD):
        for room in range(MAX_ROOMS):
            survey.lure[room] = _DISCOUNT * (survey.work[room] + survey.onward[room])
        for index in range(survey.route_count):
            route = survey.routes[index]
            worth = survey.lure[route.to] * (route.obstacle != Obstacle.WALL)
            survey.onward[route.origin] = max(survey.onward[route.origin], worth)


@rule
def stake(table: Table, who: int) -> float:
    """What it costs a Survivor to meet the Killer."""
    piece = table.pieces[who]
    if not piece.wounded:
        return 9.0
    return 2.0 if piece.wounded_this_round else 15.0 + 8 * piece.sacrifice_token


@rule
def staying(survey: Survey, room: int, at_stake: float) -> float:
    """Ending a turn in a room."""
    return survey.onward[room] - at_stake * survey.threat[room]


@rule
def patients(table: Table, who: int) -> int:
    """The rooms where a Survivor can expect to find a wounded teammate."""
    rooms, own_place = 0, (who - table.first) % SURVIVORS
    for other in range(SURVIVORS):
        piece = table.pieces[other]
        leaves = table.phase == Phase.PLANNING and (other - table.first) % SURVIVORS < own_place
        if piece.wounded and piece.place == Place.STANDING and other != who and not leaves:
            rooms |= bit(piece.room)
    return rooms


@rule
def helpers(table: Table, content: Content, who: int) -> int:
    """How many teammates are one move away, and next move before this Survivor does."""
    first = table.first + (table.phase > Phase.SURVIVORS)  # DBD-15
    room, count = table.pieces[who].room, 0
    for place in range(SURVIVORS - 1):
        piece = table.pieces[(first + place) % SURVIVORS]
        is_next_door = floor_plan(table, content, piece.room).distance[room] == 1
        count += (place < (who - first) % SURVIVORS) & is_next_door & (piece.place != Place.HOOKED)
    return count


@rule
def deed(survey: Survey, room: int, to_heal: int) -> float:
    """A Survivor's best interaction in a room, other than with a crow."""
    return max(survey.work[room], 18.0 * has(to_heal, room))


@rule
def after_crow(table: Table, survey: Survey, room: int, to_heal: int, at_stake: float) -> int:
    """The room that a Survivor does best to work in: this, or one that its crow leads to."""
    if not table.rooms[room].props[Prop.CROW]:
        return room
    chosen, rooms = room, survey.steps[room]
    best = deed(survey, room, to_heal) + staying(survey, room, at_stake) + _CROW_TOLL
    for other in members(rooms):
        worth = deed(survey, other, to_heal) + staying(survey, other, at_stake)
        if worth > best:
            chosen, best = other, worth
    return chosen


@rule
def working(survey: Survey, room: int, final: int, to_heal: int) -> float:
    """The interaction of a Survivor who enters a room and works in `final`."""
    return deed(survey, final, to_heal) - _CROW_TOLL * (final != room)
