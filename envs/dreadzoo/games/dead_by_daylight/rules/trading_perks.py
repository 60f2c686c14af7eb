"""The two perks that trade: Empathy, in bloodpoints, and Ace in the Hole, in props."""

from dreadzoo.engine import has, rule, without
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import (
    current_turn,
    current_window,
    free_hooks,
    free_lockers,
    near_rooms,
    stands,
)
from dreadzoo.games.dead_by_daylight.rules.effects import gain, move_prop
from dreadzoo.games.dead_by_daylight.rules.prompts import choose
from dreadzoo.games.dead_by_daylight.state import Answer, Question, State, Table, Window
from dreadzoo.games.dead_by_daylight.vocabulary import (
    FACE_DOWN,
    MAX_ROOMS,
    NONE,
    PROPS,
    SURVIVORS,
    Perk,
    Prop,
)


@rule
def _empathy_ways(table: Table, content: Content, who: int, other: int) -> int:
    amount = content.perks[Perk.EMPATHY].amount
    ways = (table.pieces[who].bloodpoints >= amount) << Answer.GIVE
    return ways | (table.pieces[other].bloodpoints >= amount) << Answer.TAKE


@rule
def empathy_partners(table: Table, content: Content, who: int, moment: Window) -> int:
    found = 0
    if moment.subject == who:
        for other in range(SURVIVORS):
            if other != who and stands(table, other) and _empathy_ways(table, content, who, other):
                found |= 1 << other
    return found


@rule
def empathy(state: State, content: Content, who: int, other: int, amount: int) -> None:
    ways = _empathy_ways(state.table, content, who, other)
    choose(state.table, content, Question.EMPATHY, who, Act.ANSWER, ways, other)


@rule
def propose_empathy(state: State, content: Content, who: int, way: int, other: int) -> None:
    """The other Survivor must be willing, which they are if one player controls both."""
    may_refuse = content.partner[who] != other
    agree = 1 << Answer.AGREE
    choose(state.table, content, Question.CONSENT, other, Act.ANSWER, agree, way, may_refuse)


@rule
def answer_empathy(state: State, content: Content, other: int, answer: int, way: int) -> None:
    if answer != NONE:
        amount = content.perks[Perk.EMPATHY].amount * (1 if way == Answer.GIVE else -1)
        gain(state.table, content, current_window(state.table).subject, -amount)
        gain(state.table, content, other, amount)


@rule
def _loose_props(table: Table, room: int) -> int:
    """What Ace in the Hole can move. DBD-64 leaves out gates."""
    place, found = table.rooms[room], 0
    for prop in range(PROPS):
        found |= (place.props[prop] > 0) << prop
    fixed = 1 << Prop.GATE | (place.progress > 0) << Prop.GENERATOR
    fixed |= (not free_lockers(table, room)) << Prop.LOCKER
    return without(found, fixed | (not free_hooks(table, room)) << Prop.HOOK)


@rule
def _others_in_category(prop: int) -> int:
    category = prop // 2 if prop < FACE_DOWN else prop - FACE_DOWN
    return (3 << 2 * category | 1 << FACE_DOWN + category) ^ 1 << prop


@rule
def _props_to_trade(table: Table, room: int, other: int) -> int:
    here, there, found = _loose_props(table, room), _loose_props(table, other), 0
    for prop in range(PROPS):
        found |= (there & _others_in_category(prop) != 0) << prop
    return here & found


@rule
def swap_rooms(table: Table, content: Content, who: int, moment: Window) -> int:
    room, found = table.pieces[who].room, 0
    if moment.subject == who and not current_turn(table).stopped:
        for other in range(MAX_ROOMS):
            if other != room and has(near_rooms(table, content, who), other):
                found |= (_props_to_trade(table, room, other) != 0) << other
    return found


@rule
def ace_in_the_hole(state: State, content: Content, who: int, other: int, amount: int) -> None:
    table = state.table
    options = _props_to_trade(table, table.pieces[who].room, other)
    choose(table, content, Question.SWAP_GIVE, who, Act.PROP, options, other)


@rule
def give_prop(state: State, content: Content, who: int, prop: int, other: int) -> None:
    table = state.table
    options = _loose_props(table, other) & _others_in_category(prop)
    move_prop(table, who, prop, table.pieces[who].room, other)
    choose(table, content, Question.SWAP_TAKE, who, Act.PROP, options, other, False, other)


@rule
def take_prop(state: State, content: Content, who: int, prop: int, other: int) -> None:
    move_prop(state.table, who, prop, other, state.table.pieces[who].room)
