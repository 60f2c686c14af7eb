"""Writing the map: the rooms, what lies on the paths, and where cards and exits lead."""

from dreadzoo.engine import has, members, rule, set_above, share, shares
from dreadzoo.games.dead_by_daylight.content.faces import squashed
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.observation.fields import (
    MoveSight,
    Observation,
    RoomSight,
    Summary,
)
from dreadzoo.games.dead_by_daylight.observation.scales import fraction, pointer
from dreadzoo.games.dead_by_daylight.rules.board import PALLETS, WALLS, exits_of_kind, floor_plan
from dreadzoo.games.dead_by_daylight.state import Phase, Place, Room, Table
from dreadzoo.games.dead_by_daylight.vocabulary import (
    EXITS_PER_KIND,
    KILLER,
    MAX_ROOMS,
    NONE,
    SURVIVORS,
    Card,
    Prop,
)


@rule
def see_rooms(table: Table, content: Content, seen: Observation) -> None:
    numbers, board = content.numbers, content.maps[table.map]
    for number in range(MAX_ROOMS):
        room, sight = table.rooms[number], seen.rooms[number]
        shares(sight.props, room.props, 2)
        if set_above(room.props, 2):
            sight.extra_props = squashed(_extra_props(room))
        needed = numbers.gate_progress if room.props[Prop.GATE] else numbers.generator_progress
        sight.progress = fraction(room.progress, needed)
        sight.phantasm = room.phantasm != 0
        sight.exits = board.rooms[number].face
    if table.phase == Phase.SETUP:
        return
    if table.entity != NONE:
        hooks = table.rooms[table.entity].props[Prop.HOOK]
        seen.rooms[table.entity].props[Prop.HOOK] = share(hooks - 1, 2)
    seen.rooms[table.pieces[KILLER].room].killer = 1
    for who in range(SURVIVORS):
        piece = table.pieces[who]
        sight = seen.rooms[piece.room]
        if piece.place == Place.HIDDEN:
            sight.hidden = 1
        elif piece.place == Place.HOOKED:
            sight.hooked = 1
        else:
            sight.wounded = min(sight.wounded + fraction(piece.wounded, 2), 1.0)
            sight.healthy = min(sight.healthy + fraction(1 - piece.wounded, 2), 1.0)


@rule
def _extra_props(room: Room) -> int:
    extra = 0
    for count in room.props:
        extra += max(count - 2, 0)
    return extra


@rule
def see_obstacles(table: Table, content: Content, seen: Observation) -> None:
    shares(seen.paths, table.paths, 4)
    for path in members(set_above(table.paths, 0)):
        seen.obstacles[path].kind = fraction(table.paths[path], 4)
        seen.obstacles[path].path = content.maps[table.map].path_faces[path]


@rule
def sum_up(room: RoomSight, summary: Summary) -> None:
    """Add a room to a summary, which holds the most of each feature."""
    props = room.props
    summary.objective = max(
        summary.objective, props[Prop.GENERATOR] + props[Prop.GATE] + props[Prop.GATE]
    )
    summary.hook = max(summary.hook, props[Prop.HOOK])
    summary.progress = max(summary.progress, room.progress)
    summary.killer = max(summary.killer, room.killer)
    summary.healthy = max(summary.healthy, room.healthy)
    summary.wounded = max(summary.wounded, room.wounded)


@rule
def see_ways(table: Table, content: Content, room: int, exits: int, seen: Observation) -> None:
    plan = floor_plan(table, content, room)
    for number in members(exits):
        way, sight = plan.ways[number], seen.ways[number]
        sight.to, sight.obstacle = pointer(way.to, MAX_ROOMS), fraction(table.paths[way.path], 4)
        sum_up(seen.rooms[way.to], sight.beyond)


@rule
def _see_move(room: int, seen: Observation, move: MoveSight) -> None:
    move.rooms[room] = 1
    sum_up(seen.rooms[room], move.beyond)


@rule
def see_moves(
    table: Table, content: Content, who: int, starts: int, hand: int, seen: Observation
) -> None:
    """Where each card in hand leads from any of these rooms (DBD-19 to DBD-27)."""
    obstacles, kinds = PALLETS if who == KILLER else WALLS, 0
    for card in range(Card.WAIT):
        is_sealed = (who != KILLER) & (card == table.sealed_card)
        kinds |= exits_of_kind(card) * (has(hand, card) & (not is_sealed))
    for room in members(starts):
        plan = floor_plan(table, content, room)
        for number in members(plan.forward & kinds):
            way = plan.ways[number]
            if not has(obstacles, table.paths[way.path]):
                _see_move(way.to, seen, seen.moves[number // EXITS_PER_KIND])
        if has(hand, Card.WAIT):
            _see_move(room, seen, seen.moves[Card.WAIT])
