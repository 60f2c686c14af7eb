"""A Survivor's prospects: in each room, and with each card."""

from dreadzoo.engine import has, members, rule
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.observation.fields import Observation
from dreadzoo.games.dead_by_daylight.observation.scales import in_all, points
from dreadzoo.games.dead_by_daylight.observation.surroundings import Pulls, glimpse
from dreadzoo.games.dead_by_daylight.observation.survey import (
    Survey,
    after_crow,
    destinations,
    patients,
    stake,
    survey_board,
    working,
)
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import Table
from dreadzoo.games.dead_by_daylight.vocabulary import NONE, PATH_KINDS, Prop


@rule
def _best_room(seen: Observation, rooms: int, at_stake: float) -> int:
    chosen, best = NONE, -1.0
    for room in members(rooms):
        prospect = seen.rooms[room].prospect
        worth = in_all(prospect) - points(at_stake) * prospect.threat
        if worth > best:
            chosen, best = room, worth
    return chosen


@rule
def see_escape(
    table: Table, content: Content, who: int, hand: int, pulls: Pulls, seen: Observation
) -> None:
    survey, here = Survey(), table.pieces[who].room
    survey_board(table, content, survey)
    to_heal, at_stake = patients(table, who), stake(table, who)
    for room in range(content.maps[table.map].room_count):
        prospect, final = seen.rooms[room].prospect, room
        if room != here and table.rooms[room].props[Prop.CROW]:
            final = after_crow(table, survey, room, to_heal, at_stake)
        gain = working(survey, room, final, to_heal) + survey.onward[final] - survey.onward[room]
        gain += at_stake * (survey.threat[room] - survey.threat[final])
        prospect.gain, prospect.onward = points(gain), points(survey.onward[room])
        prospect.threat = survey.threat[room]
    in_hand = 0
    for card in range(PATH_KINDS):
        room = _best_room(seen, destinations(table, content, here, card), at_stake)
        if room != NONE:
            glimpse(room, pulls, seen, seen.cards[card])
            in_hand |= bit_if(has(hand, card), room)
    if in_hand:
        seen.best_card = seen.rooms[_best_room(seen, in_hand, at_stake)].prospect
    if survey.steps[here]:
        seen.best_step = seen.rooms[_best_room(seen, survey.steps[here], at_stake)].prospect
