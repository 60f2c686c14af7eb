"""Changes that many rules make: bloodpoints, wounds, progress, sacrifice and the end."""

from dreadzoo.engine import Outcome, members, push, rule, settle
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.rules.board import bloodpoint_limit, current_turn
from dreadzoo.games.dead_by_daylight.rules.prompts import note, window
from dreadzoo.games.dead_by_daylight.state import Happened, Place, Step, Table, Trigger
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, KILLER_SEAT, NONE, Obstacle, Prop


@rule
def gain(table: Table, content: Content, who: int, amount: int) -> None:
    """Gain bloodpoints up to the limit, or with a negative amount lose them (DBD-5)."""
    piece = table.pieces[who]
    reached = max(0, min(piece.bloodpoints + amount, bloodpoint_limit(content, who)))
    if reached != piece.bloodpoints:
        note(table, Happened.BLOODPOINTS, who, reached, reached - piece.bloodpoints)
        piece.bloodpoints = reached


@rule
def wound(table: Table, who: int) -> None:
    """A second wound does nothing (DBD-63)."""
    piece = table.pieces[who]
    if not piece.wounded:
        piece.wounded = piece.wounded_this_round = 1
        note(table, Happened.WOUNDED, who)


@rule
def heal(table: Table, healer: int, who: int) -> None:
    if table.pieces[who].wounded:
        table.pieces[who].wounded = 0
        note(table, Happened.HEALED, who)
        window(table, Trigger.HEALED, healer, who)


@rule
def hide(table: Table, who: int) -> None:
    table.pieces[who].place = Place.HIDDEN
    note(table, Happened.HID, who)


@rule
def set_free(table: Table, who: int) -> None:
    """Leaving a locker, a hook or the Killer's shoulder does not heal (DBD-R7)."""
    note(table, Happened.FREED, who, table.pieces[who].place)
    table.pieces[who].place = Place.STANDING
    if table.carried == who:
        table.carried = NONE
        table.carry_steps = 0


@rule
def stop_turn(table: Table, who: int) -> None:
    """If it is this piece's turn, it loses the interaction."""
    if current_turn(table).owner == who:
        current_turn(table).stopped = 1


@rule
def set_obstacle(table: Table, who: int, path: int, obstacle: int) -> None:
    if obstacle == Obstacle.NOTHING:
        note(table, Happened.OBSTACLE_REMOVED, who, path, table.paths[path])
    else:
        note(table, Happened.OBSTACLE_PLACED, who, path, obstacle)
    table.paths[path] = obstacle


@rule
def return_lifted_walls(table: Table) -> None:
    """Urban Evasion lasts for one turn."""
    turn = current_turn(table)
    for path in members(turn.lifted_walls):
        set_obstacle(table, NONE, path, Obstacle.WALL)
    turn.lifted_walls = 0


@rule
def move_prop(table: Table, who: int, prop: int, origin: int, destination: int) -> None:
    table.rooms[origin].props[prop] -= 1
    table.rooms[destination].props[prop] += 1
    note(table, Happened.PROP_MOVED, who, destination, prop)


@rule
def set_progress(table: Table, who: int, room: int, progress: int) -> None:
    table.rooms[room].progress = progress
    note(table, Happened.PROGRESS, who, room, progress)


@rule
def repair(table: Table, content: Content, who: int, room: int, amount: int) -> None:
    """Add progress to a generator, which leaves the room once it is completed (DBD-40, DBD-41)."""
    place = table.rooms[room]
    if place.progress + amount < content.numbers.generator_progress:
        set_progress(table, who, room, place.progress + amount)
        return
    place.progress = 0
    place.props[Prop.GENERATOR] = 0
    table.generators_done += 1
    table.generator_done_this_round = 1
    note(table, Happened.GENERATOR_DONE, who, room, table.generators_done)
    window(table, Trigger.GENERATOR_DONE, who, room)


@rule
def add_sacrifice(table: Table, content: Content, who: int) -> None:
    """The Killer wins the moment that the track is full (DBD-17)."""
    if not table.over:
        table.sacrifice += 1
        note(table, Happened.SACRIFICE, who, amount=table.sacrifice)
        if table.sacrifice >= content.numbers.sacrifice_to_win:
            end_game(table, content, killer_wins=True)


@rule
def end_game(table: Table, content: Content, killer_wins: bool) -> None:
    for seat in range(content.players):
        if (seat == KILLER_SEAT) == killer_wins:
            settle(table, seat, Outcome.WIN, 1.0)
        else:
            settle(table, seat, Outcome.LOSS, -1.0)


@rule
def bonus_turn(table: Table, who: int) -> None:
    """A turn with a card from the hand, taken at once (DBD-13, DBD-14, DBD-R2)."""
    if who == KILLER:
        table.killer_bonus_taken = 1
    give_turn(table, who, is_bonus=True)


@rule
def give_turn(table: Table, who: int, is_bonus: bool = False) -> None:
    """Put a turn on the agenda: with the next set card, or as a bonus with one from the hand."""
    push(table, Step.TURN, who, is_bonus)


@rule
def give_step(table: Table, who: int, optional: bool) -> None:
    """Put a move along any one path on the agenda."""
    push(table, Step.FREE_STEP, who, optional)


@rule
def give_reveals(table: Table, who: int, count: int, optional: bool) -> None:
    """Put the revealing of props in any rooms on the agenda."""
    push(table, Step.SURVEY, who, count, optional)
