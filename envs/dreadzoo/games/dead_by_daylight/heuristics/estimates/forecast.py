"""Where the Killer can expect the Survivors, once those who have yet to move have done so."""

from typing import Annotated

from dreadzoo.engine import Array, Int8, Record, bit, has, members, rule
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.heuristics.estimates.survey import (
    after_crow,
    helpers,
    patients,
    staying,
    working,
)
from dreadzoo.games.dead_by_daylight.heuristics.look_ahead import LookAhead, Worths, appeal
from dreadzoo.games.dead_by_daylight.heuristics.worths import stake
from dreadzoo.games.dead_by_daylight.rules.board import card_rooms, gates_powered, survivors_in
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import Phase, Place, Table
from dreadzoo.games.dead_by_daylight.vocabulary import MAX_ROOMS, NONE, SURVIVORS

_TOLERANCE = 7.0
"""A Survivor hardly ever takes a move that is this much worse than their best."""
_UNHEALED = (0.37, 0.2, 0.13, 0.08)
"""By a Survivor's helpers, while no hook or gate calls them away. Counted in scripted games."""


class Forecast(Record):
    healthy: Worths
    """The probability of a healthy Survivor in each room."""
    lasting: Worths
    """The probability of such a one whose wound would outlast the next round."""
    wounded: Worths
    """The probability of one who can be picked up."""
    tokens: Worths
    """The probability of such a one who still has a sacrifice token."""


class _Choices(Record):
    worth: Worths
    final: Annotated[Array[Int8], MAX_ROOMS]


@rule
def _lasting(table: Table, content: Content, who: int, hooks: int) -> float:
    """The probability that a Survivor's wound, or one that they would get now, goes unhealed."""
    piece = table.pieces[who]
    if piece.wounded and (table.phase > Phase.SURVIVORS or piece.played):
        return 1.0
    is_placed = piece.wounded or table.phase > Phase.SURVIVORS
    probability = _UNHEALED[helpers(table, content, who) if is_placed else 1]
    return (1 + probability) / 2 if hooks or gates_powered(table, content) else probability


@rule
def _add(
    table: Table, who: int, room: int, probability: float, lasts: float, forecast: Forecast
) -> None:
    piece = table.pieces[who]
    if not piece.wounded:
        forecast.healthy[room] += probability * (1 - forecast.healthy[room])
        forecast.lasting[room] += probability * lasts * (1 - forecast.lasting[room])
    elif not piece.wounded_this_round:
        probability *= lasts
        forecast.wounded[room] += probability * (1 - forecast.wounded[room])
        forecast.tokens[room] += probability * piece.sacrifice_token * (1 - forecast.tokens[room])


@rule
def _retreat(ahead: LookAhead, room: int, at_stake: float) -> int:
    """Where a rescue's free move is best made to (DBD-44)."""
    chosen, rooms = room, ahead.steps[room]
    for other in members(rooms):
        if staying(ahead, other, at_stake) > staying(ahead, chosen, at_stake):
            chosen = other
    return chosen


@rule
def _spread(
    table: Table,
    ahead: LookAhead,
    who: int,
    rooms: int,
    hooks: int,
    lasts: float,
    forecast: Forecast,
) -> int:
    """Weigh a Survivor's moves by their worth. Returns the rooms where they will likely rescue."""
    choices, to_heal, at_stake = _Choices(), patients(table, who), stake(table, who)
    best = -100.0
    for room in members(rooms):
        final = after_crow(table, ahead, room, to_heal, at_stake)
        choices.final[room] = final
        choices.worth[room] = working(ahead, room, final, to_heal)
        choices.worth[room] += staying(ahead, final, at_stake)
        best = max(best, choices.worth[room])
    total = 0.0
    for room in members(rooms):
        liking = appeal(choices.worth[room], best, _TOLERANCE)
        choices.worth[room] = 0.04 + liking * liking
        total += choices.worth[room]
    rescues = 0
    for room in members(rooms):
        final, probability = choices.final[room], choices.worth[room] / total
        if has(hooks, final):
            rescues |= bit_if(probability > 0.4, final)
            final = _retreat(ahead, final, at_stake)
        _add(table, who, final, probability=probability, lasts=lasts, forecast=forecast)
    return rescues


@rule
def foresee(table: Table, content: Content, ahead: LookAhead, forecast: Forecast) -> None:
    hooks = rescues = 0
    for who in range(SURVIVORS):
        hooks |= bit_if(table.pieces[who].place == Place.HOOKED, table.pieces[who].room)
    for who in range(SURVIVORS):
        piece, rooms, lasts = table.pieces[who], 0, _lasting(table, content, who, hooks)
        to_move = table.phase == Phase.PLANNING or piece.played < piece.planned
        if to_move and piece.place != Place.HOOKED:
            rooms = ahead.steps[piece.room]
            if piece.shown[0] != NONE:
                rooms = card_rooms(table, content, who, bit(piece.room), piece.shown[0])
        if rooms:
            rescues |= _spread(
                table, ahead, who, rooms=rooms, hooks=hooks, lasts=lasts, forecast=forecast
            )
        elif piece.place == Place.STANDING:
            _add(table, who, piece.room, probability=1.0, lasts=lasts, forecast=forecast)
    for who in members(survivors_in(table, rescues, Place.HOOKED)):
        room = _retreat(ahead, table.pieces[who].room, stake(table, who))
        _add(table, who, room, probability=0.8, lasts=0.6, forecast=forecast)
