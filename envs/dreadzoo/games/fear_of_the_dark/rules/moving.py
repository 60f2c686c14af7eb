"""Moving the figure."""

from dreadzoo.engine import Frame, Mask, announce, ask, clear, has, push, rule, without
from dreadzoo.games.fear_of_the_dark.actions import Act
from dreadzoo.games.fear_of_the_dark.content.record import Content
from dreadzoo.games.fear_of_the_dark.geometry import OUTSIDE, beyond, room_of
from dreadzoo.games.fear_of_the_dark.rules.ending import end_game
from dreadzoo.games.fear_of_the_dark.rules.fire import put_out_fire
from dreadzoo.games.fear_of_the_dark.rules.revealing import reveal_room
from dreadzoo.games.fear_of_the_dark.rules.targets import Targets, find_targets
from dreadzoo.games.fear_of_the_dark.state import (
    PLAYER,
    SIDES,
    Ending,
    Happened,
    Question,
    Secrets,
    State,
    Step,
    Table,
)


@rule
def leads_on(table: Table, content: Content, room: int) -> bool:
    """Whether a room's open doors lead to a new room or out of the maze (FOD-R13)."""
    return table.maze_deck > 0 or not content.exit_in_last_room or room == table.last_room


@rule
def possible_steps(table: Table, content: Content, targets: Targets, tiptoe: bool) -> int:
    """Obstacles and locks bar their cell, and holes bar every move but Tiptoe (FOD-19, FOD-20)."""
    cells = without(targets.unbarred, 0 if tiptoe else targets.holes)
    return cells | targets.open_doors * leads_on(table, content, room_of(table.figure))


@rule
def begin_move(table: Table, steps: int, tiptoe: bool) -> None:
    """A move goes up to so many cells, one step at a time (FOD-6, FOD-11, FOD-12)."""
    table.move.steps_left, table.move.tiptoe = steps, tiptoe
    ask(table, Question.STEP, PLAYER)


@rule
def list_steps(table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask) -> None:
    """A move is at least one step (FOD-R10)."""
    targets = Targets()
    find_targets(table, table.figure, targets)
    sides = possible_steps(table, content, targets, tiptoe=table.move.tiptoe != 0)
    for side in range(SIDES):
        mask[Act.STEP + side] = has(sides, side)
    mask[Act.STOP] = table.move.steps_taken > 0


@rule
def take_step(state: State, content: Content, asked: Frame, kind: Act, side: int) -> None:
    table = state.table
    if kind == Act.STOP:
        clear(table.move)
        return
    table.move.steps_left -= 1
    table.move.steps_taken += 1
    announce(table, Happened.STEPPED, PLAYER, side)
    push(table, Step.KEEP_MOVING)
    spot = beyond(table, table.figure, side)
    if spot != OUTSIDE:
        table.figure = spot
        if table.rooms[room_of(spot)].leak:  # The leak acts on every entry (FOD-34, FOD-R12).
            put_out_fire(table)
    elif table.maze_deck > 0:
        reveal_room(state, room_of(table.figure), side, walking_in=True)
    else:  # With the maze deck empty, an open door is the way out (FOD-44).
        end_game(table, Ending.ESCAPED)


@rule
def keep_moving(state: State, content: Content, frame: Frame) -> None:
    if state.table.move.steps_left > 0:
        ask(state.table, Question.STEP, PLAYER)
    else:
        clear(state.table.move)
