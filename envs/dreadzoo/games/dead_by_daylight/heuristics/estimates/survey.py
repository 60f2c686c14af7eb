"""What draws any Survivor to a room, in rough points and from public facts alone."""

from dreadzoo.engine import bit, has, members, rule
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.heuristics.look_ahead import (
    LookAhead,
    judge_threat,
    look_onward,
    moves_first,
)
from dreadzoo.games.dead_by_daylight.heuristics.worths import (
    CROW_TOLL,
    gate_worth,
    repair_worth,
    rescue_worth,
)
from dreadzoo.games.dead_by_daylight.rules.board import floor_plan, gates_powered, stands
from dreadzoo.games.dead_by_daylight.state import Phase, Place, Table
from dreadzoo.games.dead_by_daylight.vocabulary import MAX_ROOMS, SURVIVORS, Prop

_TURNS = 3


@rule
def _list_work(table: Table, content: Content, ahead: LookAhead) -> None:
    powered = gates_powered(table, content)
    objective = Prop.GATE.value if powered else Prop.GENERATOR.value
    first = gate_worth(0) if powered else repair_worth(table, 0)
    hidden = table.unrevealed[Prop.GENERATOR] + table.unrevealed[Prop.GATE]
    unknown = 2 + first * table.unrevealed[objective] // max(hidden, 1)
    for room in range(MAX_ROOMS):
        props, progress = table.rooms[room].props, table.rooms[room].progress
        worth = gate_worth(progress) if powered else repair_worth(table, progress)
        ahead.work[room] = max(
            (props[objective] > 0) * worth,
            (props[Prop.FACE_DOWN_OBJECTIVE] > 0) * unknown,
            (props[Prop.CHEST] > 0) * 7,
            (props[Prop.FACE_DOWN_SURVIVAL] > 0) * 4,
            (props[Prop.TOTEM] + props[Prop.PALLET] + props[Prop.FACE_DOWN_ALTRUISM] > 0) * 3,
        )
    for who in range(SURVIVORS):
        if table.pieces[who].place == Place.HOOKED:
            room = table.pieces[who].room
            ahead.work[room] = max(ahead.work[room], rescue_worth(table))


@rule
def survey_board(table: Table, content: Content, ahead: LookAhead) -> None:
    """Fill in the look-ahead, whose routes must have been mapped."""
    judge_threat(table, content, ahead)
    _list_work(table, content, ahead)
    look_onward(ahead, _TURNS, trap_toll=0.0)


@rule
def staying(ahead: LookAhead, room: int, at_stake: float) -> float:
    """Ending a turn in a room."""
    return ahead.onward[room] - at_stake * ahead.threat[room]


@rule
def patients(table: Table, who: int) -> int:
    """The rooms where a Survivor can expect to find a wounded teammate."""
    rooms = 0
    for other in range(SURVIVORS):
        piece = table.pieces[other]
        stays = stands(table, other) and not moves_first(table, other, who)
        if piece.wounded and stays and other != who:
            rooms |= bit(piece.room)
    return rooms


@rule
def helpers(table: Table, content: Content, who: int) -> int:
    """How many teammates are one move away, and next move before this Survivor does."""
    first = table.first + (table.phase > Phase.SURVIVORS)  # DBD-15
    room, count = table.pieces[who].room, 0
    for place in range(SURVIVORS - 1):
        piece = table.pieces[(first + place) % SURVIVORS]
        is_next_door = floor_plan(table, content, piece.room).distance[room] == 1
        count += (place < (who - first) % SURVIVORS) & is_next_door & (piece.place != Place.HOOKED)
    return count


@rule
def deed(ahead: LookAhead, room: int, to_heal: int) -> float:
    """A Survivor's best interaction in a room, other than with a crow."""
    return max(ahead.work[room], 18.0 * has(to_heal, room))


@rule
def after_crow(table: Table, ahead: LookAhead, room: int, to_heal: int, at_stake: float) -> int:
    """The room that a Survivor does best to work in: this, or one that its crow leads to."""
    if not table.rooms[room].props[Prop.CROW]:
        return room
    chosen, rooms = room, ahead.steps[room]
    best = deed(ahead, room, to_heal) + staying(ahead, room, at_stake) + CROW_TOLL
    for other in members(rooms):
        worth = deed(ahead, other, to_heal) + staying(ahead, other, at_stake)
        if worth > best:
            chosen, best = other, worth
    return chosen


@rule
def working(ahead: LookAhead, room: int, final: int, to_heal: int) -> float:
    """The interaction of a Survivor who enters a room and works in `final`."""
    return deed(ahead, final, to_heal) - CROW_TOLL * (final != room)
