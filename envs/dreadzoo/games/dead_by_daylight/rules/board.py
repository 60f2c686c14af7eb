"""Questions about the table that anyone can answer."""

from dreadzoo.engine import bit, count_bits, has, members, rule, set_above, set_of, without
from dreadzoo.games.dead_by_daylight.content.record import Content, RoomPlan
from dreadzoo.games.dead_by_daylight.sets import all_below, bit_if
from dreadzoo.games.dead_by_daylight.state import Move, Place, Roll, Table, Turn, Window
from dreadzoo.games.dead_by_daylight.vocabulary import (
    EXITS_PER_KIND,
    FACE_DOWN,
    KILLER,
    MAX_ROOMS,
    NONE,
    PATH_KINDS,
    SURVIVORS,
    Obstacle,
    Prop,
)

ALL_SURVIVORS = all_below(SURVIVORS)
WALLS = bit(Obstacle.WALL)
PALLETS = bit(Obstacle.PALLET)
ANY_COMPONENT = without(set_of(Obstacle), bit(Obstacle.NOTHING))
"""Sets of obstacles."""


@rule
def floor_plan(table: Table, content: Content, room: int) -> RoomPlan:
    return content.maps[table.map].rooms[room]


@rule
def all_rooms(table: Table, content: Content) -> int:
    return all_below(content.maps[table.map].room_count)


@rule
def near_rooms(table: Table, content: Content, who: int) -> int:
    """A piece's room and the connected ones."""
    return floor_plan(table, content, table.pieces[who].room).near


@rule
def is_near(table: Table, content: Content, who: int, other: int) -> bool:
    return has(near_rooms(table, content, who), table.pieces[other].room)


@rule
def together(table: Table, who: int, other: int) -> bool:
    return table.pieces[who].room == table.pieces[other].room


@rule
def stands(table: Table, who: int) -> bool:
    """Whether a piece is on the board for interactions, perks, powers and items (DBD-36)."""
    return table.pieces[who].place == Place.STANDING


@rule
def in_turn_order(table: Table, position: int) -> int:
    """The Survivors clockwise from the first player, then the Killer (DBD-10, DBD-67)."""
    return (table.first + position) % SURVIVORS if position < SURVIVORS else KILLER


@rule
def survivors_in(table: Table, rooms: int, place: int = Place.STANDING) -> int:
    found = 0
    for who in range(SURVIVORS):
        piece = table.pieces[who]
        found |= bit_if(has(rooms, piece.room) & (piece.place == place), who)
    return found


@rule
def survivors_with(table: Table, who: int, place: int = Place.STANDING) -> int:
    """The other Survivors in a piece's room."""
    return without(survivors_in(table, bit(table.pieces[who].room), place), bit(who))


@rule
def wounded_survivors(table: Table) -> int:
    found = 0
    for who in range(SURVIVORS):
        found |= bit_if(table.pieces[who].wounded, who)
    return found


@rule
def rooms_with(table: Table, prop: int) -> int:
    found = 0
    for room in range(MAX_ROOMS):
        found |= bit_if(table.rooms[room].props[prop] > 0, room)
    return found


@rule
def paths_with(table: Table, obstacle: int) -> int:
    return without(set_above(table.paths, obstacle - 1), set_above(table.paths, obstacle))


@rule
def props_in(table: Table, room: int) -> int:
    return set_above(table.rooms[room].props, 0)


@rule
def face_down_props(table: Table, room: int) -> int:
    return without(props_in(table, room), all_below(FACE_DOWN))


@rule
def rooms_to_reveal(table: Table) -> int:
    found = 0
    for room in range(MAX_ROOMS):
        found |= bit_if(face_down_props(table, room) != 0, room)
    return found


@rule
def free_hooks(table: Table, room: int) -> int:
    """How many of a room's hooks are face up, empty and without the Entity (DBD-R5)."""
    hooks = table.rooms[room].props[Prop.HOOK]
    if not hooks:
        return 0
    return hooks - count_bits(survivors_in(table, bit(room), Place.HOOKED)) - (table.entity == room)


@rule
def free_lockers(table: Table, room: int) -> int:
    lockers = table.rooms[room].props[Prop.LOCKER]
    return lockers - count_bits(survivors_in(table, bit(room), Place.HIDDEN)) if lockers else 0


@rule
def gates_powered(table: Table, content: Content) -> bool:
    return table.generators_done >= content.numbers.generators_to_power_gates


@rule
def exits_clear_of(
    table: Table, content: Content, room: int, obstacles: int, any_direction: bool = False
) -> int:
    """A room's exits that have none of these obstacles (DBD-20)."""
    plan = floor_plan(table, content, room)
    found = 0
    for way in members(plan.exits if any_direction else plan.forward):
        found |= bit_if(not has(obstacles, table.paths[plan.ways[way].path]), way)
    return found


@rule
def exits_of_kind(card: int) -> int:
    """The set of the exits that a card can take, in any room that has them."""
    return all_below(EXITS_PER_KIND) << card * EXITS_PER_KIND


@rule
def rooms_through(table: Table, content: Content, room: int, exits: int) -> int:
    plan, found = floor_plan(table, content, room), 0
    for way in members(exits):
        found |= bit(plan.ways[way].to)
    return found


@rule
def step_exits(table: Table, content: Content, who: int) -> int:
    """Where a move along any path can take a piece (DBD-R9, DBD-57)."""
    obstacles = WALLS
    if who == KILLER:
        obstacles = PALLETS if table.carried == NONE else PALLETS | WALLS
    return exits_clear_of(table, content, table.pieces[who].room, obstacles)


@rule
def card_exits(table: Table, content: Content, who: int, room: int, card: int) -> int:
    """Where a card can take a piece (DBD-19, DBD-24, DBD-R10). The Killer may pick a pallet."""
    if who == KILLER:
        return floor_plan(table, content, room).forward & exits_of_kind(card)
    if card == table.sealed_card:
        return 0
    plan, found = floor_plan(table, content, room), 0
    for number in range(EXITS_PER_KIND):
        way = min(card, PATH_KINDS - 1) * EXITS_PER_KIND + number
        found |= bit_if(table.paths[plan.ways[way].path] != Obstacle.WALL, way)
    return found & plan.forward & exits_of_kind(card)


@rule
def card_rooms(table: Table, content: Content, who: int, starts: int, card: int) -> int:
    """The rooms that a card can bring a piece to from any of these, as the paths are."""
    found = 0
    for room in members(starts):
        exits = card_exits(table, content, who, room, card)
        if who == KILLER:
            exits &= exits_clear_of(table, content, room, PALLETS)
        found |= rooms_through(table, content, room, exits)
    return found


@rule
def power_of(table: Table, content: Content) -> int:
    return content.killers[table.pieces[KILLER].character].power


@rule
def bloodpoint_limit(content: Content, who: int) -> int:
    numbers = content.numbers
    return numbers.killer_bloodpoint_limit if who == KILLER else numbers.survivor_bloodpoint_limit


@rule
def bonus_turn_price(table: Table, content: Content) -> int:
    """What the Killer pays for a bonus turn, less 1 for each mad Survivor (DBD-12)."""
    price = content.numbers.bonus_turn_cost
    for who in range(SURVIVORS):
        price -= table.pieces[who].mad
    return max(price, 0)


@rule
def may_buy_turn(table: Table, content: Content) -> bool:
    affordable = table.pieces[KILLER].bloodpoints >= bonus_turn_price(table, content)
    return affordable & (not table.killer_bonus_taken)


@rule
def current_turn(table: Table) -> Turn:
    return table.turns[table.turn_depth]


@rule
def current_move(table: Table) -> Move:
    return table.moves[table.move_depth]


@rule
def current_roll(table: Table) -> Roll:
    return table.rolls[table.roll_depth]


@rule
def current_window(table: Table) -> Window:
    return table.windows[table.window_depth]
