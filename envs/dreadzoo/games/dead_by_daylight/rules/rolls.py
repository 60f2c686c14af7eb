"""What the result of each roll does."""

from dreadzoo.engine import Frame, bit, clear, push, rule, switch
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import current_move, current_roll
from dreadzoo.games.dead_by_daylight.rules.carrying import pick_up
from dreadzoo.games.dead_by_daylight.rules.dice import grade, is_open_check
from dreadzoo.games.dead_by_daylight.rules.effects import (
    add_sacrifice,
    end_game,
    gain,
    give_step,
    heal,
    repair,
    set_free,
    set_obstacle,
    set_progress,
    stop_turn,
    wound,
)
from dreadzoo.games.dead_by_daylight.rules.prompts import choose, note, window
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import (
    Happened,
    Purpose,
    Question,
    State,
    Step,
    Table,
    Trigger,
)
from dreadzoo.games.dead_by_daylight.vocabulary import (
    FAILURE,
    GREAT,
    KILLER,
    NONE,
    Answer,
    Obstacle,
    Prop,
)


@rule
def settle_roll(state: State, content: Content, frame: Frame) -> None:
    table, throw = state.table, current_roll(state.table)
    who, purpose, target, face = throw.roller, throw.purpose, throw.target, throw.result
    if face == FAILURE and is_open_check(throw) and table.pieces[who].mad:
        table.pieces[who].mad = 0
        note(table, Happened.MADNESS, who, amount=0)
    clear(throw)
    table.roll_depth -= 1
    _apply_result(purpose, table, content, who, target, face)


@rule
def _repair(table: Table, content: Content, who: int, room: int, face: int) -> None:
    """A passed check adds 1 progress to the generator, or 2 if it is great (DBD-40)."""
    if face == FAILURE:
        window(table, Trigger.REPAIR_FAILED, who)
    else:
        repair(table, content, who, room, grade(face))


@rule
def _open_gate(table: Table, content: Content, who: int, room: int, face: int) -> None:
    """A passed check adds 1 progress, and an open gate wins the game (DBD-18, DBD-42)."""
    if face != FAILURE:
        set_progress(table, who, room, table.rooms[room].progress + 1)
        if table.rooms[room].progress >= content.numbers.gate_progress:
            note(table, Happened.GATE_OPENED, who, room)
            end_game(table, content, killer_wins=False)


@rule
def _cleanse(table: Table, content: Content, who: int, room: int, face: int) -> None:
    """A passed check removes the totem and gives bloodpoints (DBD-45)."""
    if face != FAILURE:
        table.rooms[room].props[Prop.TOTEM] -= 1
        note(table, Happened.TOTEM_CLEANSED, who, room)
        gain(table, content, who, content.numbers.totem_bloodpoints)
        window(table, Trigger.CLEANSED, who)


@rule
def _heal(table: Table, content: Content, who: int, patient: int, face: int) -> None:
    """A passed check heals, as does a perk's passed danger roll (DBD-46)."""
    if face != FAILURE:
        heal(table, who, patient)


@rule
def _stay_hidden(table: Table, content: Content, who: int, room: int, face: int) -> None:
    """Who fails in a searched locker is picked up; otherwise the locker goes (DBD-47, DBD-R12)."""
    if face == FAILURE:
        pick_up(table, content, who)
    else:
        table.rooms[room].props[Prop.LOCKER] -= 1
        set_free(table, who)


@rule
def _struggle(table: Table, content: Content, who: int, dice: int, face: int) -> None:
    """A great success frees the Survivor, or each die carries them a room (DBD-55, DBD-56)."""
    if face == GREAT:
        set_free(table, who)
    else:
        table.carry_steps = dice
        push(table, Step.CARRY)


@rule
def _phantasm(table: Table, content: Content, who: int, room: int, face: int) -> None:
    can_jump = table.pieces[KILLER].bloodpoints >= face and table.carried == NONE
    options = bit(Answer.TAKE) | bit_if(can_jump, Answer.JUMP)
    choose(
        table,
        content,
        Question.PHANTASM,
        KILLER,
        Act.ANSWER,
        options=options,
        detail=face,
        room=room,
    )


@rule
def _bear_trap(table: Table, content: Content, who: int, path: int, face: int) -> None:
    if face == FAILURE:
        set_obstacle(table, who, path, Obstacle.NOTHING)
        if table.pieces[who].wounded:
            add_sacrifice(table, content, who)
        wound(table, who)


@rule
def _spine_chill(table: Table, content: Content, who: int, target: int, face: int) -> None:
    if face != FAILURE:
        give_step(table, who, optional=False)


@rule
def _deerstalker(table: Table, content: Content, who: int, target: int, face: int) -> None:
    if face == FAILURE:
        current_move(table).stopped = 1
        stop_turn(table, who)


@rule
def _overwhelm(table: Table, content: Content, who: int, target: int, face: int) -> None:
    table.pieces[who].item_wasted = face == FAILURE


_apply_result = switch(
    {
        Purpose.REPAIR: _repair,
        Purpose.OPEN_GATE: _open_gate,
        Purpose.CLEANSE: _cleanse,
        Purpose.HEAL: _heal,
        Purpose.LOCKER: _stay_hidden,
        Purpose.CARRY: _struggle,
        Purpose.PHANTASM: _phantasm,
        Purpose.BEAR_TRAP: _bear_trap,
        Purpose.FIRST_AID: _heal,
        Purpose.SPINE_CHILL: _spine_chill,
        Purpose.DEERSTALKER: _deerstalker,
        Purpose.OVERWHELMING_PRESENCE: _overwhelm,
    }
)
