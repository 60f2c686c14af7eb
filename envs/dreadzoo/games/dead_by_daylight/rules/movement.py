"""A move, from leaving one room to revealing a prop in the next."""

from dreadzoo.engine import Frame, bit, clear, count_bits, has, lowest, pick, push, rule, without
from dreadzoo.games.dead_by_daylight.actions import Act
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import (
    PALLETS,
    WALLS,
    card_exits,
    current_move,
    current_turn,
    face_down_props,
    floor_plan,
    in_turn_order,
    rooms_to_reveal,
    stands,
    step_exits,
)
from dreadzoo.games.dead_by_daylight.rules.dice import begin_roll
from dreadzoo.games.dead_by_daylight.rules.effects import (
    give_reveals,
    set_free,
    set_obstacle,
    stop_turn,
)
from dreadzoo.games.dead_by_daylight.rules.prompts import choose, deeper, note, window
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
from dreadzoo.games.dead_by_daylight.vocabulary import (
    KILLER,
    NONE,
    PIECES,
    Card,
    Obstacle,
    Prop,
    category_of,
    first_kind,
)


@rule
def move_by_card(table: Table, content: Content, who: int, card: int) -> None:
    """A card moves its player along a path of its kind, and Wait nowhere (DBD-19, DBD-22).

    With no such path the turn has no interaction, yet a locker is still left (DBD-21, DBD-R11).
    """
    if card == Card.WAIT:
        return
    _leave_locker(table, who)
    options = card_exits(table, content, who, table.pieces[who].room, card)
    if not options:
        note(table, Happened.MOVE_FAILED, who)
        stop_turn(table, who)
    elif count_bits(options) == 1:
        _move_along(table, content, who, lowest(options), Manner.CARD)
    else:
        choose(table, content, Question.PATH, who, Act.EXIT, options=options, detail=Manner.CARD)


@rule
def offer_step(state: State, content: Content, frame: Frame) -> None:
    """A move along any path, optional if the frame's argument says so."""
    table, who = state.table, frame.seat
    if stands(table, who) or table.pieces[who].place == Place.HIDDEN:
        options, optional = step_exits(table, content, who), frame.argument != 0
        choose(
            table,
            content,
            Question.STEP,
            who,
            Act.EXIT,
            options=options,
            detail=Manner.STEP,
            optional=optional,
        )


@rule
def take_exit(state: State, content: Content, who: int, way: int, manner: int) -> None:
    if way != NONE:
        _move_along(state.table, content, who, way, manner)


@rule
def _move_along(table: Table, content: Content, who: int, way: int, manner: int) -> None:
    plan = floor_plan(table, content, table.pieces[who].room)
    begin_move(table, who, plan.ways[way].to, plan.ways[way].path, manner)
    current_move(table).against_arrow = not has(plan.forward, way)


@rule
def _leave_locker(table: Table, who: int) -> None:
    """Any move takes a Survivor out of their locker first (DBD-37)."""
    if table.pieces[who].place == Place.HIDDEN:
        set_free(table, who)


@rule
def begin_move(table: Table, who: int, destination: int, path: int, manner: int) -> None:
    """Start a move, which reactions may yet stop. It must be the last thing pushed."""
    _leave_locker(table, who)
    table.move_depth = deeper(table.move_depth)
    move = current_move(table)
    move.mover = who
    move.origin = table.pieces[who].room
    move.destination = destination
    move.path = path
    move.manner = manner
    if path != NONE:
        move.obstacle = table.paths[path]
    push(table, Step.END_MOVE)
    if who != KILLER and table.listeners[Trigger.LEAVING]:
        push(table, Step.DEPART)
        window(table, Trigger.LEAVING, who)
    elif who == KILLER and move.obstacle == Obstacle.PALLET:
        move.stopped = 1
        push(table, Step.BREAK_PALLET)
        window(table, Trigger.AT_PALLET, who)
    else:
        _set_off(table)


@rule
def break_pallet(state: State, content: Content, frame: Frame) -> None:
    """A pallet breaks and stops the Killer, unless Enduring has been used (DBD-27)."""
    table = state.table
    set_obstacle(table, KILLER, current_move(table).path, Obstacle.NOTHING)
    push(table, Step.DEPART)
    window(table, Trigger.OBSTACLE_BROKEN, KILLER)


@rule
def depart(state: State, content: Content, frame: Frame) -> None:
    _set_off(state.table)


@rule
def _set_off(table: Table) -> None:
    move = current_move(table)
    push(table, Step.CROSS)
    if not move.stopped:
        trigger = Trigger.KILLER_ENTERING if move.mover == KILLER else Trigger.MOVING
        window(table, trigger, move.mover, move.destination)


@rule
def cross(state: State, content: Content, frame: Frame) -> None:
    """The piece changes rooms, and what it set off follows (DBD-23, DBD-25, DBD-26)."""
    table, move = state.table, current_move(state.table)
    who = move.mover
    # The Hag may have jumped to a trap since her move began.
    if move.stopped or table.pieces[who].room != move.origin:
        note(table, Happened.MOVE_FAILED, who)
        if move.manner == Manner.CARD:
            stop_turn(table, who)
        return
    table.pieces[who].room = move.destination
    note(table, Happened.MOVED, who, move.destination, move.manner)
    if current_turn(table).owner == who:
        current_turn(table).moved = 1
    if who == KILLER and table.carried != NONE:
        table.pieces[table.carried].room = move.destination
    obstacle = Obstacle.NOTHING.value if move.path == NONE else table.paths[move.path]
    breaks = (who == KILLER or move.manner == Manner.PUSH) and has(WALLS | PALLETS, obstacle)
    _push_arrival(table)
    if breaks:
        set_obstacle(table, KILLER, move.path, Obstacle.NOTHING)
        window(table, Trigger.OBSTACLE_BROKEN, KILLER)
    if move.followers:
        push(table, Step.FOLLOW)
    if table.rooms[move.destination].phantasm and who != KILLER:
        push(table, Step.SPRING_PHANTASM, who, move.destination)
    if face_down_props(table, move.destination):
        push(table, Step.REVEAL, who, move.destination)
    if obstacle == Obstacle.BEAR_TRAP and who != KILLER:
        begin_roll(table, who, Purpose.BEAR_TRAP, move.path, danger=True)


@rule
def follow(state: State, content: Content, frame: Frame) -> None:
    """Those who chose to go along make the same move, one after another."""
    table, move = state.table, current_move(state.table)
    for position in range(PIECES):
        who = in_turn_order(table, position)
        if has(move.followers, who):
            move.followers = without(move.followers, bit(who))
            if stands(table, who) and table.pieces[who].room == move.origin:
                push(table, Step.FOLLOW)
                begin_move(table, who, move.destination, move.path, Manner.STEP)
                return


@rule
def _push_arrival(table: Table) -> None:
    move = current_move(table)
    who, room = move.mover, move.destination
    if who == KILLER:
        if move.manner == Manner.CHAINSAW:
            push(table, Step.SAW, KILLER, room)
        window(table, Trigger.KILLER_ENTERED, who, room)
    else:
        window(table, Trigger.ARRIVED, who, room)


@rule
def end_move(state: State, content: Content, frame: Frame) -> None:
    clear(current_move(state.table))
    state.table.move_depth -= 1


@rule
def offer_reveal(state: State, content: Content, frame: Frame) -> None:
    choose_reveal(state.table, content, frame.seat, frame.argument)


@rule
def choose_reveal(table: Table, content: Content, who: int, room: int) -> None:
    """The player sees only the categories, and picks among them (DBD-23)."""
    options = face_down_props(table, room)
    choose(
        table, content, Question.REVEAL_PROP, who, Act.PROP, options=options, detail=room, room=room
    )


@rule
def reveal_prop(state: State, content: Content, who: int, back: int, room: int) -> None:
    """The tile is any of its category that nobody has seen (DBD-2)."""
    table, prop = state.table, first_kind(category_of(back))
    tiles = table.unrevealed[prop] + table.unrevealed[prop + 1]
    prop += pick(state.hidden.stream, tiles) >= table.unrevealed[prop]
    table.unrevealed[prop] -= 1
    table.rooms[room].props[back] -= 1
    table.rooms[room].props[prop] += 1
    note(table, Happened.REVEALED, who, room, prop)
    if prop == Prop.CROW:
        window(table, Trigger.CROW_REVEALED, who, room)


@rule
def offer_survey(state: State, content: Content, frame: Frame) -> None:
    """Reveal props in any rooms: as many as the frame's argument, or fewer if its detail is set."""
    table, who, left, optional = state.table, frame.seat, frame.argument, frame.detail != 0
    rooms = rooms_to_reveal(table)
    choose(
        table,
        content,
        Question.REVEAL_ROOM,
        who,
        Act.ROOM,
        options=rooms,
        detail=left,
        optional=optional,
    )


@rule
def survey_room(state: State, content: Content, who: int, room: int, left: int) -> None:
    if room != NONE:
        if left > 1:
            give_reveals(state.table, who, count=left - 1, optional=True)
        choose_reveal(state.table, content, who, room)
