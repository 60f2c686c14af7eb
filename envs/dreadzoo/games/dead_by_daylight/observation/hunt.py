"""The Killer's prospects: in each room, and with each card."""

from typing import Annotated

from dreadzoo.engine import Array, Float64, Int8, Record, bit, has, members, rule, without
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.observation.fields import Glimpse, Observation
from dreadzoo.games.dead_by_daylight.observation.forecast import Forecast, foresee
from dreadzoo.games.dead_by_daylight.observation.scales import in_all, points
from dreadzoo.games.dead_by_daylight.observation.surroundings import Pulls, glimpse, nearness
from dreadzoo.games.dead_by_daylight.observation.survey import (
    Survey,
    Worths,
    map_routes,
    may_buy_turn,
    survey_board,
)
from dreadzoo.games.dead_by_daylight.rules.board import (
    all_rooms,
    bonus_turn_price,
    floor_plan,
    free_hooks,
    gates_powered,
    power_of,
)
from dreadzoo.games.dead_by_daylight.rules.cards import known_of
from dreadzoo.games.dead_by_daylight.sets import bit_if
from dreadzoo.games.dead_by_daylight.state import Phase, Secrets, Table
from dreadzoo.games.dead_by_daylight.vocabulary import (
    CARDS,
    FACES,
    KILLER,
    MAX_DICE,
    MAX_ROOMS,
    NONE,
    Card,
    Obstacle,
    Power,
    Prop,
)

_TOO_FAR = MAX_DICE + 1
_CARRY_PROBABILITY = (*((1 - 1 / FACES) ** dice for dice in range(_TOO_FAR)), 0.25)
"""That a carry succeeds, by the moves to a free hook (DBD-55).

With none in reach, one may yet be revealed.
"""
_ATTACK, _LASTING, _HOOKING, _TOKEN, _BLOODPOINT = 7.0, 18.0, 28.0, 14.0, 2.0
_LATE_CHOICE = 0.4
"""The share of a second exit's gain that counts while it is open where the Survivors will be."""


class _Hunt(Record):
    carry: Annotated[Array[Int8], MAX_ROOMS]
    """The moves that carry a Survivor from each room to a free hook."""
    gain: Worths
    """The best interaction in each room."""
    by_card: Annotated[Array[Array[Float64]], MAX_ROOMS, Card]
    """The best that a card leads to after it."""
    post: Worths
    """Ending the round there."""
    bonus_price: Float64


@rule
def _map_carries(table: Table, content: Content, survey: Survey, hunt: _Hunt) -> None:
    rooms, reached = content.maps[table.map].room_count, 0
    for room in range(rooms):
        reached |= bit_if(free_hooks(table, room) > 0, room)
    for _ in range(_TOO_FAR):
        nearer = reached
        for room in range(rooms):
            hunt.carry[room] += not has(nearer, room)
            reached |= bit_if(survey.steps[room] & survey.strides[room] & nearer != 0, room)


@rule
def _appraise(
    table: Table, content: Content, forecast: Forecast, pulls: Pulls, hunt: _Hunt, seen: Observation
) -> None:
    per_progress = 0 if gates_powered(table, content) else 4 + table.generators_done
    for room in range(content.maps[table.map].room_count):
        place, sight = table.rooms[room], seen.rooms[room]
        probability = _CARRY_PROBABILITY[hunt.carry[room]]
        if place.props[Prop.FACE_DOWN_BOLDNESS]:
            probability = (1 + probability) / 2
        totem = 2 * _BLOODPOINT * (place.props[Prop.TOTEM] > 0)
        gain = max(totem, 3.0 * (place.props[Prop.CROW] > 0), 1.0 * place.progress * per_progress)
        gain += max(
            forecast.healthy[room] * (_ATTACK - gain) + _LASTING * forecast.lasting[room], 0.0
        )
        gain += forecast.wounded[room] * max(probability * _HOOKING - gain, 0.0)
        gain += forecast.tokens[room] * probability * _TOKEN
        hunt.gain[room], hunt.by_card[room][Card.WAIT] = gain, max(totem, 0.3 * gain)
        hunt.post[room] = 2 * nearness(pulls.healthy, room) + place.progress
        hunt.post[room] += 4 * nearness(pulls.wounded | pulls.hooked, room)
        sight.carry = 1 - hunt.carry[room] / _TOO_FAR
        sight.prospect.gain, sight.prospect.attack = points(gain), forecast.lasting[room]
        sight.prospect.pick_up = probability * forecast.wounded[room]
    price = 1 + _BLOODPOINT * bonus_turn_price(table, content)
    hunt.bonus_price = price if may_buy_turn(table, content) else 100


@rule
def _either(one: float, other: float, blur: float) -> float:
    return max(one, other) + blur * min(one, other)


@rule
def _ending(hunt: _Hunt, room: int, hand: int) -> float:
    """Being in a room with no set card left, and perhaps buying a bonus turn."""
    best = hunt.bonus_price
    for card in range(CARDS):
        best = max(best, hunt.by_card[room][card] * has(hand, card))
    return hunt.post[room] + best - hunt.bonus_price


@rule
def _rest(survey: Survey, hunt: _Hunt, room: int, card: int, hand: int) -> float:
    """The rest of the round after an interaction in a room, with this card or `NONE` to come."""
    if card == NONE or not survey.moves[room][card]:
        return _ending(hunt, room, hand)
    rooms, ending = survey.moves[room][card], 0.0
    for beyond in members(rooms):
        ending = max(ending, _ending(hunt, beyond, hand))
    return hunt.by_card[room][card] + ending


@rule
def _best_rest(survey: Survey, hunt: _Hunt, room: int, hand: int) -> float:
    """As `_rest`, with the second card still to be set."""
    best = 0.0
    for card in members(hand):
        best = max(best, _rest(survey, hunt, room, card, without(hand, bit(card))))
    return best


@rule
def _reach(survey: Survey, rooms: int, card: int) -> int:
    found = 0
    for room in members(rooms):
        found |= survey.moves[room][card]
    return found


@rule
def _see_card(
    table: Table,
    survey: Survey,
    hunt: _Hunt,
    rooms: int,
    coming: int,
    hand: int,
    pulls: Pulls,
    seen: Observation,
    sight: Glimpse,
) -> None:
    """The best of the rooms that a card leads to, with the probability of prey in any of them."""
    is_planning = table.phase == Phase.PLANNING
    chosen, best, gain, no_attack, no_pick_up = NONE, -1.0, 0.0, 1.0, 1.0
    for room in members(rooms):
        if is_planning and not table.pieces[KILLER].planned:
            worth = hunt.gain[room] + _best_rest(survey, hunt, room, hand)
        else:
            worth = hunt.gain[room] + _rest(survey, hunt, room, coming, hand)
        if worth > best:
            chosen, best = room, worth
        gain = _either(gain, hunt.gain[room], _LATE_CHOICE * is_planning)
        no_attack *= 1 - seen.rooms[room].prospect.attack
        no_pick_up *= 1 - seen.rooms[room].prospect.pick_up
    if chosen != NONE:
        glimpse(chosen, pulls, seen, sight)
        sight.prospect.gain, sight.prospect.onward = points(gain), points(best - hunt.gain[chosen])
        sight.prospect.attack, sight.prospect.pick_up = 1 - no_attack, 1 - no_pick_up


@rule
def _see_moves(
    table: Table, content: Content, survey: Survey, coming: int, seen: Observation
) -> None:
    """The best step, and the best jump of the Nurse or the Wraith."""
    here, power = table.pieces[KILLER].room, power_of(table, content)
    near, jumps, best = floor_plan(table, content, here).near, 0, -1.0
    if power == Power.WAILING_BELL:
        jumps = without(all_rooms(table, content), near)
    elif power == Power.SPENCERS_LAST_BREATH:
        jumps = without(near, bit(here))
    for room in members(jumps | survey.strides[here]):
        prospect = seen.rooms[room].prospect
        landing = max(prospect.onward, prospect.gain * (coming == Card.WAIT))
        seen.best_jump = max(seen.best_jump, landing * has(jumps, room))
        if has(survey.strides[here], room) and landing > best:
            seen.best_step, best = prospect, landing


@rule
def see_hunt(
    table: Table, secrets: Secrets, content: Content, hand: int, pulls: Pulls, seen: Observation
) -> None:
    killer, plan = table.pieces[KILLER], known_of(secrets, KILLER).plan
    survey, forecast, hunt = Survey(), Forecast(), _Hunt()
    is_planning = table.phase == Phase.PLANNING
    if is_planning or table.phase == Phase.SURVIVORS:
        survey_board(table, content, survey)
    else:
        map_routes(table, content, survey)
    foresee(table, content, survey, forecast)
    _map_carries(table, content, survey, hunt)
    _appraise(table, content, forecast, pulls, hunt, seen=seen)
    if hunt.carry[killer.room] < _TOO_FAR:
        seen.carry[hunt.carry[killer.room]] = 1
    for index in range(survey.route_count):
        route = survey.routes[index]
        by_card, gain = hunt.by_card[route.origin], hunt.gain[route.to]
        gain *= route.obstacle != Obstacle.PALLET
        by_card[route.card] = _either(by_card[route.card], gain, _LATE_CHOICE * is_planning)

    starts, coming = bit(killer.room), NONE
    if is_planning:
        for slot in range(killer.planned):
            starts = _reach(survey, starts, plan[slot]) or starts
    elif killer.played < killer.planned:
        coming = plan[killer.played]
    for room in range(content.maps[table.map].room_count):
        seen.rooms[room].prospect.onward = points(_rest(survey, hunt, room, coming, hand))
    best = 0.0
    for card in members(hand):
        rooms, sight = _reach(survey, starts, card), seen.cards[card]
        left = without(hand, bit(card))
        _see_card(
            table,
            survey,
            hunt,
            rooms,
            coming=coming,
            hand=left,
            pulls=pulls,
            seen=seen,
            sight=sight,
        )
        if in_all(sight.prospect) > best:
            seen.best_card, best = sight.prospect, in_all(sight.prospect)
    _see_moves(table, content, survey, coming, seen)
