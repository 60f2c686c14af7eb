"""The Killer's interactions. Each is declared first, so that a Flashlight can answer it."""

from dreadzoo.engine import Frame, bit, clear, push, rule, without
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import survivors_with, wounded_survivors
from dreadzoo.games.dead_by_daylight.rules.carrying import pick_up
from dreadzoo.games.dead_by_daylight.rules.dice import begin_roll
from dreadzoo.games.dead_by_daylight.rules.effects import gain, set_progress, wound
from dreadzoo.games.dead_by_daylight.rules.powers import power_targets
from dreadzoo.games.dead_by_daylight.rules.prompts import note, window
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import (
    Happened,
    Place,
    Purpose,
    State,
    Step,
    Table,
    Trigger,
)
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, SURVIVORS, Deed, Prop


@rule
def victims(table: Table, deed: int) -> int:
    """Whom the Killer can search for, attack or pick up (DBD-47, DBD-51, DBD-52)."""
    if deed == Deed.SEARCH_LOCKER:
        return survivors_with(table, KILLER, Place.HIDDEN)
    present = survivors_with(table, KILLER)
    if deed == Deed.ATTACK:
        return without(present, wounded_survivors(table))
    for who in range(SURVIVORS):
        present = without(present, bit_if(table.pieces[who].wounded_this_round, who))
    return present & wounded_survivors(table)


@rule
def deeds_on_survivors(table: Table, spared: int) -> int:
    """Attacking and picking up, where the target can be someone outside the set `spared`."""
    deeds = bit_if(without(victims(table, Deed.ATTACK), spared) != 0, Deed.ATTACK)
    return deeds | bit_if(without(victims(table, Deed.PICK_UP), spared) != 0, Deed.PICK_UP)


@rule
def killer_deeds(table: Table, content: Content) -> int:
    """The set of interactions that the Killer's room offers (DBD-47 to DBD-53, DBD-64, DBD-R16)."""
    props = table.rooms[table.pieces[KILLER].room].props
    deeds = deeds_on_survivors(table, spared=0)
    deeds |= bit_if(victims(table, Deed.SEARCH_LOCKER) != 0, Deed.SEARCH_LOCKER)
    deeds |= bit_if(props[Prop.CROW] > 0, Deed.TAKE_CROW)
    deeds |= bit_if(props[Prop.GENERATOR], Deed.DAMAGE)
    deeds |= bit_if(props[Prop.TOTEM] > 0, Deed.VENERATE)
    if not table.power_used and power_targets(table, content):
        deeds |= bit(Deed.POWER)
    return deeds


@rule
def declare(table: Table, deed: int, victim: int) -> None:
    table.intent.deed = deed
    table.intent.target = victim
    note(table, Happened.INTERACTED, KILLER, victim, deed)
    push(table, Step.STRIKE)
    window(table, Trigger.KILLER_INTERACTING, KILLER, victim)


@rule
def strike(state: State, content: Content, frame: Frame) -> None:
    table, room = state.table, state.table.pieces[KILLER].room
    deed, victim, stopped = table.intent.deed, table.intent.target, table.intent.stopped
    clear(table.intent)
    if stopped:
        note(table, Happened.INTERACTION_STOPPED, KILLER)
    elif deed == Deed.ATTACK:
        wound(table, victim)
        window(table, Trigger.ATTACKED, KILLER, victim)
    elif deed == Deed.PICK_UP:
        window(table, Trigger.PICKED_UP, KILLER, victim)
        pick_up(table, content, victim)
    elif deed == Deed.SEARCH_LOCKER:
        begin_roll(table, victim, Purpose.LOCKER, room)
    elif deed == Deed.TAKE_CROW:
        table.rooms[room].props[Prop.CROW] -= 1
        gain(table, content, KILLER, content.numbers.crow_bloodpoints)
    elif deed == Deed.VENERATE:
        gain(table, content, KILLER, content.numbers.totem_bloodpoints)
    else:
        push(table, Step.WIPE_PROGRESS, KILLER, room)
        window(table, Trigger.DAMAGING, KILLER, room)


@rule
def wipe_progress(state: State, content: Content, frame: Frame) -> None:
    """A damaged generator loses all progress, once the Survivors have reacted (DBD-49, DBD-E5)."""
    table, room = state.table, frame.argument
    if table.rooms[room].props[Prop.GENERATOR]:
        set_progress(table, KILLER, room, progress=0)
        window(table, Trigger.DAMAGED, KILLER, room)
