"""What each room is worth to a Survivor. The Killer's bot uses it too, to guess their moves.

Values are in points, weighed against each other by matches between the two bots.
"""

from typing import Annotated

from dreadzoo.engine import (
    Array,
    Float64,
    Int8,
    Int16,
    Record,
    bit,
    clear,
    count_bits,
    has,
    members,
    rule,
)
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import (
    PALLETS,
    bonus_turn_price,
    card_exits,
    exits_clear_of,
    exits_of_kind,
    floor_plan,
    free_lockers,
    gates_powered,
    power_of,
    props_in,
    stands,
    wounded_survivors,
)
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import Phase, Place, Table
from dreadzoo.games.dead_by_daylight.vocabulary import (
    EXITS,
    FACE_DOWN,
    KILLER,
    MAX_ROOMS,
    NONE,
    SURVIVORS,
    Deed,
    Obstacle,
    Power,
    Prop,
    category_of,
    first_kind,
)

Values = Annotated[Array[Float64], MAX_ROOMS]

BLOODPOINT = 1.5
_DISCOUNT = 0.7
_LOOKAHEAD = 4


class Outlook(Record):
    threat: Values
    """Roughly the probability that the Killer gets at a Survivor there before they move again."""
    work: Values
    """The best interaction there."""
    onward: Values
    """The turns that would follow from there."""
    stay: Values
    """Ending there without an interaction."""
    visit: Values
    """Ending there with one."""


@rule
def exposure(table: Table, content: Content, who: int) -> float:
    """What it costs to be caught."""
    piece = table.pieces[who]
    if not piece.wounded:
        return 9.0
    if piece.wounded_this_round:
        return 2.0
    left = content.numbers.sacrifice_to_win - table.sacrifice
    return (15.0 + 8 * piece.sacrifice_token) * (2.0 if left <= 2 else 1.0)


@rule
def fears_spark(table: Table, content: Content, who: int) -> bool:
    """Whether a Survivor needs their last bloodpoints to pay the Doctor."""
    return power_of(table, content) == Power.CARTERS_SPARK and table.pieces[who].bloodpoints <= 2


@rule
def deed_worth(
    table: Table, content: Content, outlook: Outlook, who: int, room: int, deed: int
) -> float:
    """What a Survivor's interaction gains, leaving a crow's bonus turn aside."""
    place, powered = table.rooms[room], gates_powered(table, content)
    if deed == Deed.REPAIR:
        return 0.0 if powered else 5.0 + 4 * place.progress + table.generators_done
    if deed == Deed.OPEN_GATE:
        return 25.0 + 14 * place.progress if powered else 0.0
    if deed == Deed.RESCUE:
        return 30.0 + 2 * table.sacrifice
    if deed == Deed.HEAL:
        return 10.0 if table.pieces[who].mad else 20.0
    if deed == Deed.HIDE:
        return 0.8 * outlook.threat[room] * exposure(table, content, who)
    if deed == Deed.SEARCH_CHEST:
        return 1.0 if table.pieces[who].items else 8.0
    if deed == Deed.SABOTAGE:
        return 0.5 + outlook.threat[room] * 2 * count_bits(wounded_survivors(table))
    if deed == Deed.CLEANSE and fears_spark(table, content, who):
        return 10.0
    return 3.5 if deed == Deed.DROP_PALLET else 3.0


_DEED_OF_PROP = (
    Deed.REPAIR.value,
    Deed.OPEN_GATE.value,
    Deed.SEARCH_CHEST.value,
    Deed.HIDE.value,
    Deed.STARTLE_CROW.value,
    Deed.DROP_PALLET.value,
    Deed.SABOTAGE.value,
    Deed.CLEANSE.value,
)


@rule
def reveal_worth(
    table: Table, content: Content, outlook: Outlook, who: int, room: int, back: int
) -> float:
    """The interaction that a face-down prop offers on average. Finding objectives adds to it."""
    prop = first_kind(category_of(back))
    share = table.unrevealed[prop] / (table.unrevealed[prop] + table.unrevealed[prop + 1])
    worth = share * deed_worth(table, content, outlook, who, room=room, deed=_DEED_OF_PROP[prop])
    worth += (1 - share) * deed_worth(
        table, content, outlook, who, room=room, deed=_DEED_OF_PROP[prop + 1]
    )
    return worth + 2 * (back == FACE_DOWN)


@rule
def _best_work(table: Table, content: Content, outlook: Outlook, who: int, room: int) -> float:
    best = 0.0
    for prop in members(props_in(table, room)):
        if prop >= FACE_DOWN:
            best = max(best, reveal_worth(table, content, outlook, who, room=room, back=prop))
        elif prop != Prop.LOCKER or free_lockers(table, room):
            best = max(
                best, deed_worth(table, content, outlook, who, room=room, deed=_DEED_OF_PROP[prop])
            )
    for other in range(SURVIVORS):
        piece = table.pieces[other]
        if other == who or piece.room != room:
            continue
        if piece.place == Place.HOOKED:
            best = max(best, deed_worth(table, content, outlook, who, room=room, deed=Deed.RESCUE))
        elif piece.wounded and stands(table, other) and not _moves_first(table, other, who):
            best = max(best, deed_worth(table, content, outlook, who, room=room, deed=Deed.HEAL))
    return best


@rule
def _moves_first(table: Table, other: int, who: int) -> bool:
    earlier = (other - table.first) % SURVIVORS < (who - table.first) % SURVIVORS
    return table.phase == Phase.PLANNING and earlier


@rule
def rooms_through(table: Table, content: Content, room: int, exits: int) -> int:
    plan, found = floor_plan(table, content, room), 0
    for way in members(exits):
        found |= bit(plan.ways[way].to)
    return found


@rule
def judge_threat(table: Table, content: Content, outlook: Outlook) -> None:
    """Follow the Killer's cards to come, each either known or any."""
    killer = table.pieces[KILLER]
    if table.phase == Phase.SETUP or table.phase == Phase.CLEANUP:
        return
    if table.phase == Phase.KILLER:
        outlook.threat[killer.room] = 0.6
    turns = max(killer.planned, 2)
    affordable = killer.bloodpoints >= bonus_turn_price(table, content)
    reach = bit(killer.room)
    for slot in range(killer.played, turns + (affordable and not table.killer_bonus_taken)):
        card, rooms = killer.shown[slot] if slot < turns else NONE, 0
        for room in members(reach):
            exits = exits_clear_of(table, content, room, PALLETS)
            if card != NONE:
                exits &= exits_of_kind(card)
            rooms |= rooms_through(table, content, room, exits)
            rooms |= bit_if(card == NONE or not exits, room)
        probability = min(0.9, 0.9 / count_bits(rooms))
        for room in range(MAX_ROOMS):
            outlook.threat[room] += has(rooms, room) * probability * (1 - outlook.threat[room])
        reach = rooms


@rule
def crossing_cost(table: Table, who: int, path: int) -> float:
    if table.paths[path] != Obstacle.BEAR_TRAP:
        return 0.0
    return 16.0 if table.pieces[who].wounded else 8.0


@rule
def exit_worth(
    table: Table, content: Content, values: Values, who: int, room: int, way: int
) -> float:
    chosen = floor_plan(table, content, room).ways[way]
    return values[chosen.to] - crossing_cost(table, who, chosen.path)


@rule
def best_exit(
    table: Table, content: Content, values: Values, who: int, room: int, exits: int
) -> float:
    """The worth of the best of these exits, or of staying if there is none."""
    best = -100.0 if exits else values[room]
    for way in members(exits):
        best = max(best, exit_worth(table, content, values, who, room=room, way=way))
    return best


@rule
def card_worth(table: Table, content: Content, outlook: Outlook, who: int, card: int) -> float:
    room = table.pieces[who].room
    exits = card_exits(table, content, who, room, card)
    return (
        best_exit(table, content, outlook.visit, who, room=room, exits=exits)
        if exits
        else outlook.stay[room]
    )


class _Route(Record):
    origin: Int8
    to: Int8
    cost: Float64


class _Routes(Record):
    count: Int16
    each: Annotated[Array[_Route], MAX_ROOMS * EXITS]
    best: Values


@rule
def _list_routes(table: Table, content: Content, who: int, routes: _Routes) -> None:
    for room in range(content.maps[table.map].room_count):
        plan = floor_plan(table, content, room)
        for number in members(plan.forward):
            way, route = plan.ways[number], routes.each[routes.count]
            route.origin = room
            route.to = way.to
            route.cost = crossing_cost(table, who, way.path)
            routes.count += table.paths[way.path] != Obstacle.WALL


@rule
def _best_neighbours(routes: _Routes, values: Values) -> None:
    """For each room, the best that one move leads to; 0 where walls leave no move."""
    clear(routes.best)
    for index in range(routes.count):
        route = routes.each[index]
        routes.best[route.origin] = max(routes.best[route.origin], values[route.to] - route.cost)


@rule
def look_ahead(table: Table, content: Content, outlook: Outlook, who: int) -> None:
    """Fill in all but the threat, which must have been judged."""
    rooms, routes = content.maps[table.map].room_count, _Routes()
    _list_routes(table, content, who, routes)
    for room in range(rooms):
        outlook.work[room] = _best_work(table, content, outlook, who, room)
        outlook.onward[room] = 0
    for _ in range(_LOOKAHEAD):
        for room in range(rooms):
            outlook.visit[room] = outlook.work[room] + outlook.onward[room]
        _best_neighbours(routes, outlook.visit)
        for room in range(rooms):
            outlook.onward[room] = _DISCOUNT * routes.best[room]
    caught = exposure(table, content, who)
    for room in range(rooms):
        risk = outlook.threat[room] * caught + table.rooms[room].phantasm * caught / 2
        outlook.stay[room] = outlook.onward[room] - risk
        outlook.visit[room] = outlook.stay[room] + outlook.work[room]
    _best_neighbours(routes, outlook.visit)
    for room in range(rooms):
        if table.rooms[room].props[Prop.CROW]:
            outlook.visit[room] = max(outlook.visit[room], routes.best[room] - 3)
