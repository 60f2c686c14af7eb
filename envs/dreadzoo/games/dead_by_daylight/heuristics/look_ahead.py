"""The look-ahead of the scripted bots and of the estimates: where the Killer may come by, and
what a Survivor's next turns lead to. Each of the two says what the work in a room is worth."""

from typing import Annotated

from dreadzoo.engine import Array, Float64, bit, clear, count_bits, has, members, rule
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.heuristics.routes import Routes
from dreadzoo.games.dead_by_daylight.rules.board import may_buy_turn
from dreadzoo.games.dead_by_daylight.state import Phase, Table
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, MAX_ROOMS, NONE, SURVIVORS, Obstacle

Worths = Annotated[Array[Float64], MAX_ROOMS]

_DISCOUNT = 0.7


class LookAhead(Routes):
    threat: Worths
    """Roughly the probability that the Killer comes by before the Survivors move again."""
    work: Worths
    """A Survivor's best interaction there."""
    onward: Worths
    """The turns that would follow from there."""
    visit: Worths
    """Ending a turn there, with an interaction."""
    next_door: Worths
    """The best visit that one move leads to; 0 where walls leave no move."""


@rule
def judge_threat(table: Table, content: Content, ahead: LookAhead) -> None:
    """Spread the Killer evenly over the rooms that each of its turns to come may end in."""
    killer = table.pieces[KILLER]
    if table.phase == Phase.CLEANUP:
        return
    ahead.threat[killer.room] = 0.6 * (table.phase == Phase.KILLER)
    turns, reach = max(killer.planned, 2), bit(killer.room)
    for slot in range(killer.played, turns + may_buy_turn(table, content)):
        card, rooms = killer.shown[slot] if slot < turns else NONE, 0
        for room in members(reach):
            if card == NONE:
                rooms |= ahead.strides[room] | bit(room)
            else:
                rooms |= ahead.moves[room][card] or bit(room)
        reach, probability = rooms, 0.9 / count_bits(rooms)
        for room in range(MAX_ROOMS):
            ahead.threat[room] += has(rooms, room) * probability * (1 - ahead.threat[room])


@rule
def look_next_door(ahead: LookAhead, trap_toll: float) -> None:
    clear(ahead.next_door)
    for index in range(ahead.route_count):
        route = ahead.routes[index]
        worth = ahead.visit[route.to] - trap_toll * (route.obstacle == Obstacle.BEAR_TRAP)
        worth *= route.obstacle != Obstacle.WALL
        ahead.next_door[route.origin] = max(ahead.next_door[route.origin], worth)


@rule
def look_onward(ahead: LookAhead, turns: int, trap_toll: float) -> None:
    """Follow the work of each room over so many turns."""
    clear(ahead.onward)
    for _ in range(turns):
        for room in range(MAX_ROOMS):
            ahead.visit[room] = ahead.work[room] + ahead.onward[room]
        look_next_door(ahead, trap_toll)
        for room in range(MAX_ROOMS):
            ahead.onward[room] = _DISCOUNT * ahead.next_door[room]


@rule
def appeal(worth: float, best: float, tolerance: float) -> float:
    """How likely a Survivor is to make a move: 1 for their best, 0 if `tolerance` worse."""
    return max(0.0, 1 + (worth - best) / tolerance)


@rule
def moves_first(table: Table, other: int, who: int) -> bool:
    """Whether a Survivor will have left their room by another's turn."""
    earlier = (other - table.first) % SURVIVORS < (who - table.first) % SURVIVORS
    return table.phase == Phase.PLANNING and earlier
