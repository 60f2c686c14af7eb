"""From picking a Survivor up to the hook, or to their escape."""

from dreadzoo.engine import Frame, push, rule
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import free_hooks, step_exits
from dreadzoo.games.dead_by_daylight.rules.dice import begin_roll
from dreadzoo.games.dead_by_daylight.rules.effects import add_sacrifice, set_free
from dreadzoo.games.dead_by_daylight.rules.movement import take_exit
from dreadzoo.games.dead_by_daylight.rules.prompts import choose, note, window
from dreadzoo.games.dead_by_daylight.sets import all_below
from dreadzoo.games.dead_by_daylight.state import (
    Happened,
    Manner,
    Place,
    Purpose,
    Question,
    State,
    Step,
    Table,
    Trigger,
)
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, MAX_DICE, NONE


@rule
def pick_up(table: Table, content: Content, who: int) -> None:
    """The Killer takes a Survivor: straight onto a free hook here, or else they struggle.

    One from afar is first brought here. Nobody is wounded by it (DBD-54, DBD-55, DBD-61, DBD-62).
    """
    piece = table.pieces[who]
    piece.room = table.pieces[KILLER].room
    piece.place = Place.CARRIED
    table.carried = who
    note(table, Happened.PICKED_UP, who)
    if free_hooks(table, piece.room):
        _put_down(table, content)
    else:
        choose(table, content, Question.CARRY_DICE, KILLER, Act.DICE, options=all_below(MAX_DICE))


@rule
def name_dice(state: State, content: Content, who: int, index: int, detail: int) -> None:
    dice = index + 1
    begin_roll(state.table, state.table.carried, purpose=Purpose.CARRY, target=dice, dice=dice)


@rule
def offer_carry_step(state: State, content: Content, frame: Frame) -> None:
    """The Killer carries up to one room for each die, and may stop (DBD-56, DBD-57, DBD-R4)."""
    table = state.table
    options = step_exits(table, content, KILLER) if table.carry_steps else 0
    choose(table, content, Question.CARRY_STEP, KILLER, Act.EXIT, options=options, optional=True)


@rule
def carry_step(state: State, content: Content, who: int, way: int, detail: int) -> None:
    if way == NONE:
        _put_down(state.table, content)
    else:
        state.table.carry_steps -= 1
        push(state.table, Step.CARRY)
        take_exit(state, content, KILLER, way, Manner.STEP)


@rule
def _put_down(table: Table, content: Content) -> None:
    """A carry ends on a free hook, or the Survivor goes free (DBD-58).

    A first hooking moves their token to the sacrifice track (DBD-59).
    """
    who = table.carried
    piece = table.pieces[who]
    if not free_hooks(table, piece.room):
        set_free(table, who)
        return
    piece.place = Place.HOOKED
    table.carried = NONE
    table.carry_steps = 0
    note(table, Happened.HOOKED, who, piece.room)
    window(table, Trigger.HOOKED, KILLER, who)
    if piece.sacrifice_token:
        piece.sacrifice_token = 0
        add_sacrifice(table, content, who)
