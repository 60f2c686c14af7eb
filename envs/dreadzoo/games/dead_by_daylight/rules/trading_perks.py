"""The two perks that trade: Empathy, in bloodpoints, and Ace in the Hole, in props."""

from dreadzoo.engine import bit, members, rule, without
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import (
    current_turn,
    current_window,
    free_hooks,
    free_lockers,
    near_rooms,
    props_in,
    stands,
)
from dreadzoo.games.dead_by_daylight.rules.effects import gain, move_prop
from dreadzoo.games.dead_by_daylight.rules.prompts import choose
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import Question, State, Table, Window
from dreadzoo.games.dead_by_daylight.vocabulary import (
    FACE_DOWN,
    NONE,
    PROPS,
    SURVIVORS,
    Answer,
    Perk,
    Prop,
    category_of,
    first_kind,
)


@rule
def _empathy_ways(table: Table, content: Content, who: int, other: int) -> int:
    amount = content.perks[Perk.EMPATHY].amount
    ways = bit_if(table.pieces[who].bloodpoints >= amount, Answer.GIVE)
    return ways | bit_if(table.pieces[other].bloodpoints >= amount, Answer.TAKE)


@rule
def empathy_partners(table: Table, content: Content, who: int, moment: Window) -> int:
    found = 0
    if moment.subject == who:
        for other in range(SURVIVORS):
            if other != who and stands(table, other) and _empathy_ways(table, content, who, other):
                found |= bit(other)
    return found


@rule
def empathy(state: State, content: Content, who: int, other: int, amount: int) -> None:
    ways = _empathy_ways(state.table, content, who, other)
    choose(state.table, content, Question.EMPATHY, who, Act.ANSWER, options=ways, detail=other)


@rule
def propose_empathy(state: State, content: Content, who: int, way: int, other: int) -> None:
    """The other Survivor must be willing, which they are if one player controls both."""
    may_refuse = content.partner[who] != other
    agree = bit(Answer.AGREE)
    choose(
        state.table,
        content,
        Question.CONSENT,
        other,
        Act.ANSWER,
        options=agree,
        detail=way,
        optional=may_refuse,
    )


@rule
def answer_empathy(state: State, content: Content, other: int, answer: int, way: int) -> None:
    if answer != NONE:
        amount = content.perks[Perk.EMPATHY].amount * (1 if way == Answer.GIVE else -1)
        gain(state.table, content, current_window(state.table).subject, -amount)
        gain(state.table, content, other, amount)


@rule
def _loose_props(table: Table, room: int) -> int:
    """What Ace in the Hole can move. It does not name gates, so they stay (DBD-64)."""
    place, found = table.rooms[room], props_in(table, room)
    fixed = bit(Prop.GATE) | bit_if(place.progress > 0, Prop.GENERATOR)
    fixed |= bit_if(not free_lockers(table, room), Prop.LOCKER)
    return without(found, fixed | bit_if(not free_hooks(table, room), Prop.HOOK))


@rule
def _others_in_category(prop: int) -> int:
    category = category_of(prop)
    kinds = bit(first_kind(category)) | bit(first_kind(category) + 1) | bit(FACE_DOWN + category)
    return without(kinds, bit(prop))


@rule
def _props_to_trade(table: Table, room: int, other: int) -> int:
    here, there, found = _loose_props(table, room), _loose_props(table, other), 0
    for prop in range(PROPS):
        found |= bit_if(there & _others_in_category(prop) != 0, prop)
    return here & found


@rule
def swap_rooms(table: Table, content: Content, who: int, moment: Window) -> int:
    room, found = table.pieces[who].room, 0
    if moment.subject == who and not current_turn(table).stopped:
        for other in members(without(near_rooms(table, content, who), bit(room))):
            found |= bit_if(_props_to_trade(table, room, other) != 0, other)
    return found


@rule
def ace_in_the_hole(state: State, content: Content, who: int, other: int, amount: int) -> None:
    table = state.table
    options = _props_to_trade(table, table.pieces[who].room, other)
    choose(table, content, Question.SWAP_GIVE, who, Act.PROP, options=options, detail=other)


@rule
def give_prop(state: State, content: Content, who: int, prop: int, other: int) -> None:
    table = state.table
    options = _loose_props(table, other) & _others_in_category(prop)
    move_prop(table, who, prop, table.pieces[who].room, other)
    choose(
        table, content, Question.SWAP_TAKE, who, Act.PROP, options=options, detail=other, room=other
    )


@rule
def take_prop(state: State, content: Content, who: int, prop: int, other: int) -> None:
    move_prop(state.table, who, prop, other, state.table.pieces[who].room)
