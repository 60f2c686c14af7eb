"""A Survivor's prospects: in each room, and with each card."""

from dreadzoo.engine import bit, has, members, rule
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.heuristics.estimates.fields import Estimates
from dreadzoo.games.dead_by_daylight.heuristics.estimates.scales import in_all, points
from dreadzoo.games.dead_by_daylight.heuristics.estimates.surroundings import Pulls, glimpse
from dreadzoo.games.dead_by_daylight.heuristics.estimates.survey import (
    after_crow,
    patients,
    survey_board,
    working,
)
from dreadzoo.games.dead_by_daylight.heuristics.look_ahead import LookAhead
from dreadzoo.games.dead_by_daylight.heuristics.routes import map_routes
from dreadzoo.games.dead_by_daylight.heuristics.worths import stake
from dreadzoo.games.dead_by_daylight.observation import Observation
from dreadzoo.games.dead_by_daylight.rules.board import card_rooms
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import Table
from dreadzoo.games.dead_by_daylight.vocabulary import NONE, PATH_KINDS, Prop


@rule
def _best_room(guess: Estimates, rooms: int, at_stake: float) -> int:
    chosen, best = NONE, -1.0
    for room in members(rooms):
        prospect = guess.rooms[room].prospect
        worth = in_all(prospect) - points(at_stake) * prospect.threat
        if worth > best:
            chosen, best = room, worth
    return chosen


@rule
def see_escape(
    table: Table,
    content: Content,
    who: int,
    hand: int,
    pulls: Pulls,
    seen: Observation,
    guess: Estimates,
) -> None:
    ahead, here = LookAhead(), table.pieces[who].room
    map_routes(table, content, ahead)
    survey_board(table, content, ahead)
    to_heal, at_stake = patients(table, who), stake(table, who)
    for room in range(content.maps[table.map].room_count):
        prospect, final = guess.rooms[room].prospect, room
        if room != here and table.rooms[room].props[Prop.CROW]:
            final = after_crow(table, ahead, room, to_heal, at_stake)
        gain = working(ahead, room, final, to_heal) + ahead.onward[final] - ahead.onward[room]
        gain += at_stake * (ahead.threat[room] - ahead.threat[final])
        prospect.gain, prospect.onward = points(gain), points(ahead.onward[room])
        prospect.threat = ahead.threat[room]
    in_hand = 0
    for card in range(PATH_KINDS):
        room = _best_room(guess, card_rooms(table, content, who, bit(here), card), at_stake)
        if room != NONE:
            glimpse(room, pulls, seen, guess, guess.cards[card])
            in_hand |= bit_if(has(hand, card), room)
    if in_hand:
        guess.best_card = guess.rooms[_best_room(guess, in_hand, at_stake)].prospect
    if ahead.steps[here]:
        guess.best_step = guess.rooms[_best_room(guess, ahead.steps[here], at_stake)].prospect
