"""Writing the map: the rooms, what lies on the paths, and where cards and exits lead."""

from dreadzoo.engine import has, members, rule, share
from dreadzoo.games.dead_by_daylight.content.faces import squashed
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.observation.fields import (
    MoveSight,
    Observation,
    RoomSight,
    Summary,
)
from dreadzoo.games.dead_by_daylight.observation.scales import pointer, shares
from dreadzoo.games.dead_by_daylight.rules.board import PALLETS, WALLS, exits_of_kind, floor_plan
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import Phase, Place, Table
from dreadzoo.games.dead_by_daylight.vocabulary import (
    EXITS_PER_KIND,
    KILLER,
    MAX_PATHS,
    MAX_ROOMS,
    NONE,
    PROPS,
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
        extra = 0
        for prop in range(PROPS):
            extra += max(room.props[prop] - 2, 0)
        if extra:
            sight.extra_props = squashed(extra)
        needed = numbers.gate_progress if room.props[Prop.GATE] else numbers.generator_progress
        sight.progress = share(room.progress, needed)
        sight.phantasm = room.phantasm != 0
        sight.leads_to = board.rooms[number].leads_to
    if table.phase == Phase.SETUP:
        return
    if table.entity != NONE:
        hooks = table.rooms[table.entity].props[Prop.HOOK]
        seen.rooms[table.entity].props[Prop.HOOK] = share(hooks - 1, 2)
    seen.rooms[table.pieces[KILLER].room].killer = 1
    for who in range(SURVIVORS):
        piece = table.pieces[who]
        sight = seen.rooms[piece.room]
        hidden, hooked = piece.place == Place.HIDDEN, piece.place == Place.HOOKED
        loose = 1 - hidden - hooked
        sight.hidden = max(sight.hidden, share(hidden, 1))
        sight.hooked = max(sight.hooked, share(hooked, 1))
        sight.wounded = min(sight.wounded + share(loose * piece.wounded, 2), 1.0)
        sight.healthy = min(sight.healthy + share(loose * (1 - piece.wounded), 2), 1.0)


@rule
def see_obstacles(table: Table, content: Content, seen: Observation) -> None:
    taken = 0
    for path in range(MAX_PATHS):
        taken |= bit_if(table.paths[path] != 0, path)
    for path in members(taken):
        seen.obstacles[path].kind = seen.paths[path] = share(table.paths[path], 4)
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
        sight.to, sight.obstacle = pointer(way.to, MAX_ROOMS), seen.paths[way.path]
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
