"""What each room is worth to a Survivor. The Killer's bot uses it too, to guess their moves.

Values are in points, weighed against each other by matches between the two bots.
"""

from dreadzoo.engine import (
    count_bits,
    members,
    rule,
)
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.heuristics.look_ahead import (
    LookAhead,
    Worths,
    look_next_door,
    look_onward,
    moves_first,
)
from dreadzoo.games.dead_by_daylight.heuristics.worths import (
    CROW_TOLL,
    gate_worth,
    repair_worth,
    rescue_worth,
    stake,
)
from dreadzoo.games.dead_by_daylight.rules.board import (
    card_exits,
    floor_plan,
    free_lockers,
    gates_powered,
    power_of,
    props_in,
    stands,
    wounded_survivors,
)
from dreadzoo.games.dead_by_daylight.state import Place, Table
from dreadzoo.games.dead_by_daylight.vocabulary import (
    FACE_DOWN,
    SURVIVORS,
    Deed,
    Obstacle,
    Power,
    Prop,
    category_of,
    first_kind,
)

BLOODPOINT = 1.5
_TURNS = 4


class Outlook(LookAhead):
    stay: Worths
    """Ending a turn there without an interaction."""


@rule
def exposure(table: Table, content: Content, who: int) -> float:
    """What it costs to be caught, which doubles when a hooking could end the game."""
    piece, left = table.pieces[who], content.numbers.sacrifice_to_win - table.sacrifice
    is_fatal = piece.wounded and not piece.wounded_this_round and left <= 2
    return stake(table, who) * (2.0 if is_fatal else 1.0)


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
        return 0.0 if powered else 1.0 * repair_worth(table, place.progress)
    if deed == Deed.OPEN_GATE:
        return 1.0 * gate_worth(place.progress) if powered else 0.0
    if deed == Deed.RESCUE:
        return rescue_worth(table)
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
        elif piece.wounded and stands(table, other) and not moves_first(table, other, who):
            best = max(best, deed_worth(table, content, outlook, who, room=room, deed=Deed.HEAL))
    return best


@rule
def _trap_toll(table: Table, who: int) -> float:
    return 16.0 if table.pieces[who].wounded else 8.0


@rule
def exit_worth(
    table: Table, content: Content, values: Worths, who: int, room: int, way: int
) -> float:
    chosen = floor_plan(table, content, room).ways[way]
    is_trapped = table.paths[chosen.path] == Obstacle.BEAR_TRAP
    return values[chosen.to] - is_trapped * _trap_toll(table, who)


@rule
def best_exit(
    table: Table, content: Content, values: Worths, who: int, room: int, exits: int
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


@rule
def look_ahead(table: Table, content: Content, outlook: Outlook, who: int) -> None:
    """Fill in all but the routes and the threat, which must be there."""
    rooms, toll = content.maps[table.map].room_count, _trap_toll(table, who)
    for room in range(rooms):
        outlook.work[room] = _best_work(table, content, outlook, who, room)
    look_onward(outlook, _TURNS, toll)
    caught = exposure(table, content, who)
    for room in range(rooms):
        risk = outlook.threat[room] * caught + table.rooms[room].phantasm * caught / 2
        outlook.stay[room] = outlook.onward[room] - risk
        outlook.visit[room] = outlook.stay[room] + outlook.work[room]
    look_next_door(outlook, toll)
    for room in range(rooms):
        if table.rooms[room].props[Prop.CROW]:
            outlook.visit[room] = max(outlook.visit[room], outlook.next_door[room] - CROW_TOLL)
