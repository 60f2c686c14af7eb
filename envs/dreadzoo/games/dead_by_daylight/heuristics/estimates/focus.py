"""Writing the estimates, around the room that the observer will likely act from."""

from dreadzoo.engine import lowest, rule, share
from dreadzoo.games.dead_by_daylight.content.record import HORIZON, Content
from dreadzoo.games.dead_by_daylight.heuristics.estimates.escape import see_escape
from dreadzoo.games.dead_by_daylight.heuristics.estimates.fields import Estimates, Focus
from dreadzoo.games.dead_by_daylight.heuristics.estimates.hunt import see_hunt
from dreadzoo.games.dead_by_daylight.heuristics.estimates.surroundings import (
    Pulls,
    find_pulls,
    see_exits,
)
from dreadzoo.games.dead_by_daylight.heuristics.estimates.survey import helpers
from dreadzoo.games.dead_by_daylight.observation import Observation
from dreadzoo.games.dead_by_daylight.observation.fields import RoomSight
from dreadzoo.games.dead_by_daylight.observation.table import is_asked, observer
from dreadzoo.games.dead_by_daylight.rules.board import (
    PALLETS,
    current_window,
    exits_clear_of,
    exits_of_kind,
    floor_plan,
)
from dreadzoo.games.dead_by_daylight.rules.cards import hand_of, known_of
from dreadzoo.games.dead_by_daylight.state import Phase, Question, Secrets, Table, Trigger
from dreadzoo.games.dead_by_daylight.vocabulary import KILLER, NONE, SURVIVORS


@rule
def estimate(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation, guess: Estimates
) -> None:
    who, pulls = observer(table, content, seat), Pulls()
    focus = _focus(table, secrets, content, who, is_asked(table, seat))
    if table.phase != Phase.SETUP:
        hand = hand_of(table, secrets, content, who)
        _see_pieces(table, content, who, focus, guess)
        find_pulls(table, content, who, pulls)
        if who == KILLER:
            see_hunt(table, secrets, content, hand, pulls=pulls, seen=seen, guess=guess)
        else:
            see_escape(table, content, who, hand=hand, pulls=pulls, seen=seen, guess=guess)
    if focus != NONE:
        _see_focus(seen.rooms[focus], guess.focus)
        guess.focus.carry = guess.rooms[focus].carry
        guess.focus.prospect = guess.rooms[focus].prospect
        see_exits(table, content, focus, pulls, seen=seen, guess=guess)


@rule
def _focus(table: Table, secrets: Secrets, content: Content, who: int, asked: bool) -> int:
    room = table.pieces[who].room
    if asked and table.choice.options and table.choice.room != NONE:
        return table.choice.room
    if table.window_depth and current_window(table).trigger == Trigger.MOVING:
        return current_window(table).target
    if asked and who == KILLER and table.question.kind == Question.PLAN:
        for slot in range(table.pieces[who].planned):
            card = known_of(secrets, who).plan[slot]
            exits = exits_clear_of(table, content, room, PALLETS) & exits_of_kind(card)
            if exits:
                room = floor_plan(table, content, room).ways[lowest(exits)].to
    return room


@rule
def _see_focus(room: RoomSight, focus: Focus) -> None:
    focus.props, focus.progress, focus.phantasm = room.props, room.progress, room.phantasm
    focus.killer, focus.healthy, focus.wounded = room.killer, room.healthy, room.wounded
    focus.hidden, focus.hooked = room.hidden, room.hooked


@rule
def _see_pieces(table: Table, content: Content, who: int, focus: int, guess: Estimates) -> None:
    distances = floor_plan(table, content, focus).distance
    for other in range(SURVIVORS):
        sight = guess.survivors[other]
        sight.piece.nearness = share(HORIZON - distances[table.pieces[other].room], HORIZON)
        sight.helpers = share(helpers(table, content, other), SURVIVORS - 1)
    guess.killer.nearness = share(HORIZON - distances[table.pieces[KILLER].room], HORIZON)
    guess.own_piece = guess.killer if who == KILLER else guess.survivors[who].piece
