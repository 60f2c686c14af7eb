"""The Survivors' interactions."""

from dreadzoo.engine import bit, rule
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import (
    ANY_COMPONENT,
    exits_clear_of,
    floor_plan,
    free_hooks,
    free_lockers,
    gates_powered,
    survivors_with,
    wounded_survivors,
)
from dreadzoo.games.dead_by_daylight.rules.cards import has_cards
from dreadzoo.games.dead_by_daylight.rules.dice import begin_roll
from dreadzoo.games.dead_by_daylight.rules.effects import (
    bonus_turn,
    gain,
    give_step,
    hide,
    set_free,
    set_obstacle,
)
from dreadzoo.games.dead_by_daylight.rules.items import begin_draw
from dreadzoo.games.dead_by_daylight.rules.prompts import choose, note, window
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import (
    Happened,
    Place,
    Purpose,
    Question,
    State,
    Table,
    Trigger,
)
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, NONE, Deed, Obstacle, Prop


@rule
def survivor_deeds(table: Table, content: Content, who: int) -> int:
    """The set of interactions that a Survivor's room offers (DBD-33 to DBD-46)."""
    room = table.pieces[who].room
    props = table.rooms[room].props
    deeds = bit_if(props[Prop.CHEST] > 0, Deed.SEARCH_CHEST)
    deeds |= bit_if(free_lockers(table, room) > 0, Deed.HIDE)
    deeds |= bit_if(props[Prop.GENERATOR], Deed.REPAIR)
    deeds |= bit_if(props[Prop.TOTEM] > 0, Deed.CLEANSE)
    deeds |= bit_if(patients(table, who) != 0, Deed.HEAL)
    if props[Prop.CROW] and has_cards(table, content, who):  # DBD-R6
        deeds |= bit(Deed.STARTLE_CROW)
    if props[Prop.PALLET] and empty_exits(table, content, room):
        deeds |= bit(Deed.DROP_PALLET)
    if props[Prop.GATE] and gates_powered(table, content):
        deeds |= bit(Deed.OPEN_GATE)
    if props[Prop.HOOK]:
        deeds |= bit_if(free_hooks(table, room) > 0, Deed.SABOTAGE)
        deeds |= bit_if(survivors_with(table, who, Place.HOOKED) != 0, Deed.RESCUE)
    return deeds


@rule
def patients(table: Table, who: int) -> int:
    """The other wounded Survivors in a Survivor's room (DBD-46)."""
    return survivors_with(table, who) & wounded_survivors(table)


@rule
def empty_exits(table: Table, content: Content, room: int) -> int:
    """The exits that can take a pallet or a trap, whichever way they run (DBD-39)."""
    return exits_clear_of(table, content, room, ANY_COMPONENT, any_direction=True)


@rule
def do_survivor_deed(table: Table, content: Content, who: int, deed: int, other: int) -> None:
    room = table.pieces[who].room
    note(table, Happened.INTERACTED, who, other, deed)
    if deed == Deed.SEARCH_CHEST:
        table.rooms[room].props[Prop.CHEST] -= 1
        window(table, Trigger.CHEST_SEARCHED, who, room)
        begin_draw(table, who)
    elif deed == Deed.HIDE:
        hide(table, who)
    elif deed == Deed.STARTLE_CROW:
        gain(table, content, KILLER, content.numbers.crow_bloodpoints)
        bonus_turn(table, who)
    elif deed == Deed.DROP_PALLET:
        options = empty_exits(table, content, room)
        choose(table, content, Question.PALLET_PATH, who, Act.EXIT, options=options)
    elif deed == Deed.REPAIR:
        begin_roll(table, who, Purpose.REPAIR, room)
    elif deed == Deed.OPEN_GATE:
        begin_roll(table, who, Purpose.OPEN_GATE, room)
    elif deed == Deed.CLEANSE:
        begin_roll(table, who, Purpose.CLEANSE, room)
    elif deed == Deed.HEAL:
        begin_roll(table, who, Purpose.HEAL, other)
    else:
        sabotage(table, content, who, other)


@rule
def drop_pallet(state: State, content: Content, who: int, way: int, detail: int) -> None:
    table, room = state.table, state.table.pieces[who].room
    table.rooms[room].props[Prop.PALLET] -= 1
    set_obstacle(table, who, floor_plan(table, content, room).ways[way].path, Obstacle.PALLET)


@rule
def sabotage(table: Table, content: Content, who: int, victim: int) -> None:
    """The Entity blocks the hook, and anyone on it is freed (DBD-43, DBD-65).

    The rescuer gains bloodpoints, and both may step (DBD-44). One who frees themself, with
    Slippery Meat, does not move.
    """
    table.entity = table.pieces[who].room
    window(table, Trigger.SABOTAGED, who, victim)
    if victim != NONE:
        gain(table, content, who, content.numbers.rescue_bloodpoints)
        set_free(table, victim)
        if victim != who:
            give_step(table, victim, optional=True)
            give_step(table, who, optional=True)
