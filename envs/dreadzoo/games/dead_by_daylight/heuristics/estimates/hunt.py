"""The Killer's prospects: in each room, and with each card."""

from typing import Annotated

from dreadzoo.engine import Array, Float64, Record, bit, has, members, rule, without
from dreadzoo.games.dead_by_daylight.content.record import Content
from dreadzoo.games.dead_by_daylight.heuristics.estimates.fields import Estimates, Glimpse
from dreadzoo.games.dead_by_daylight.heuristics.estimates.forecast import Forecast, foresee
from dreadzoo.games.dead_by_daylight.heuristics.estimates.scales import in_all, points
from dreadzoo.games.dead_by_daylight.heuristics.estimates.surroundings import (
    Pulls,
    glimpse,
    nearness,
)
from dreadzoo.games.dead_by_daylight.heuristics.estimates.survey import survey_board
from dreadzoo.games.dead_by_daylight.heuristics.look_ahead import LookAhead, Worths
from dreadzoo.games.dead_by_daylight.heuristics.routes import TOO_FAR, map_hooks, map_routes
from dreadzoo.games.dead_by_daylight.heuristics.worths import (
    HOOKING,
    KILLERS_BLOODPOINT,
    SACRIFICE_TOKEN,
)
from dreadzoo.games.dead_by_daylight.observation import Observation
from dreadzoo.games.dead_by_daylight.rules.board import (
    all_rooms,
    bonus_turn_price,
    floor_plan,
    gates_powered,
    may_buy_turn,
    power_of,
)
from dreadzoo.games.dead_by_daylight.rules.cards import known_of
from dreadzoo.games.dead_by_daylight.state import Phase, Secrets, Table
from dreadzoo.games.dead_by_daylight.vocabulary import (
    CARDS,
    FACES,
    KILLER,
    MAX_ROOMS,
    NONE,
    Card,
    Obstacle,
    Power,
    Prop,
)

_CARRY_PROBABILITY = (*((1 - 1 / FACES) ** dice for dice in range(TOO_FAR)), 0.25)
"""That a carry succeeds, by the moves to a free hook (DBD-55).

With none in reach, one may yet be revealed.
"""
_ATTACK, _LASTING = 7.0, 18.0
_LATE_CHOICE = 0.4
"""The share of a second exit's gain that counts while it is open where the Survivors will be."""


class _Hunt(Record):
    gain: Worths
    """The best interaction in each room."""
    by_card: Annotated[Array[Array[Float64]], MAX_ROOMS, Card]
    """The best that a card leads to after it."""
    post: Worths
    """Ending the round there."""
    bonus_price: Float64


@rule
def _appraise(
    table: Table,
    content: Content,
    ahead: LookAhead,
    forecast: Forecast,
    pulls: Pulls,
    hunt: _Hunt,
    guess: Estimates,
) -> None:
    per_progress = 0 if gates_powered(table, content) else 4 + table.generators_done
    for room in range(content.maps[table.map].room_count):
        place, sight = table.rooms[room], guess.rooms[room]
        probability = _CARRY_PROBABILITY[ahead.hook_distance[room]]
        if place.props[Prop.FACE_DOWN_BOLDNESS]:
            probability = (1 + probability) / 2
        totem = 2 * KILLERS_BLOODPOINT * (place.props[Prop.TOTEM] > 0)
        gain = max(totem, 3.0 * (place.props[Prop.CROW] > 0), 1.0 * place.progress * per_progress)
        gain += max(
            forecast.healthy[room] * (_ATTACK - gain) + _LASTING * forecast.lasting[room], 0.0
        )
        gain += forecast.wounded[room] * max(probability * HOOKING - gain, 0.0)
        gain += forecast.tokens[room] * probability * SACRIFICE_TOKEN
        hunt.gain[room], hunt.by_card[room][Card.WAIT] = gain, max(totem, 0.3 * gain)
        hunt.post[room] = 2 * nearness(pulls.healthy, room) + place.progress
        hunt.post[room] += 4 * nearness(pulls.wounded | pulls.hooked, room)
        sight.carry = 1 - ahead.hook_distance[room] / TOO_FAR
        sight.prospect.gain, sight.prospect.attack = points(gain), forecast.lasting[room]
        sight.prospect.pick_up = probability * forecast.wounded[room]
    price = 1 + KILLERS_BLOODPOINT * bonus_turn_price(table, content)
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
def _rest(ahead: LookAhead, hunt: _Hunt, room: int, card: int, hand: int) -> float:
    """The rest of the round after an interaction in a room, with this card or `NONE` to come."""
    if card == NONE or not ahead.moves[room][card]:
        return _ending(hunt, room, hand)
    rooms, ending = ahead.moves[room][card], 0.0
    for beyond in members(rooms):
        ending = max(ending, _ending(hunt, beyond, hand))
    return hunt.by_card[room][card] + ending


@rule
def _best_rest(ahead: LookAhead, hunt: _Hunt, room: int, hand: int) -> float:
    """As `_rest`, with the second card still to be set."""
    best = 0.0
    for card in members(hand):
        best = max(best, _rest(ahead, hunt, room, card, without(hand, bit(card))))
    return best


@rule
def _reach(ahead: LookAhead, rooms: int, card: int) -> int:
    found = 0
    for room in members(rooms):
        found |= ahead.moves[room][card]
    return found


@rule
def _see_card(
    table: Table,
    ahead: LookAhead,
    hunt: _Hunt,
    rooms: int,
    coming: int,
    hand: int,
    pulls: Pulls,
    seen: Observation,
    guess: Estimates,
    sight: Glimpse,
) -> None:
    """The best of the rooms that a card leads to, with the probability of prey in any of them."""
    is_planning = table.phase == Phase.PLANNING
    chosen, best, gain, no_attack, no_pick_up = NONE, -1.0, 0.0, 1.0, 1.0
    for room in members(rooms):
        if is_planning and not table.pieces[KILLER].planned:
            worth = hunt.gain[room] + _best_rest(ahead, hunt, room, hand)
        else:
            worth = hunt.gain[room] + _rest(ahead, hunt, room, coming, hand)
        if worth > best:
            chosen, best = room, worth
        gain = _either(gain, hunt.gain[room], _LATE_CHOICE * is_planning)
        no_attack *= 1 - guess.rooms[room].prospect.attack
        no_pick_up *= 1 - guess.rooms[room].prospect.pick_up
    if chosen != NONE:
        glimpse(chosen, pulls, seen, guess, sight)
        sight.prospect.gain, sight.prospect.onward = points(gain), points(best - hunt.gain[chosen])
        sight.prospect.attack, sight.prospect.pick_up = 1 - no_attack, 1 - no_pick_up


@rule
def _see_moves(
    table: Table, content: Content, ahead: LookAhead, coming: int, guess: Estimates
) -> None:
    """The best step, and the best jump of the Nurse or the Wraith."""
    here, power = table.pieces[KILLER].room, power_of(table, content)
    near, jumps, best = floor_plan(table, content, here).near, 0, -1.0
    if power == Power.WAILING_BELL:
        jumps = without(all_rooms(table, content), near)
    elif power == Power.SPENCERS_LAST_BREATH:
        jumps = without(near, bit(here))
    for room in members(jumps | ahead.strides[here]):
        prospect = guess.rooms[room].prospect
        landing = max(prospect.onward, prospect.gain * (coming == Card.WAIT))
        guess.best_jump = max(guess.best_jump, landing * has(jumps, room))
        if has(ahead.strides[here], room) and landing > best:
            guess.best_step, best = prospect, landing


@rule
def see_hunt(
    table: Table,
    secrets: Secrets,
    content: Content,
    hand: int,
    pulls: Pulls,
    seen: Observation,
    guess: Estimates,
) -> None:
    killer, plan = table.pieces[KILLER], known_of(secrets, KILLER).plan
    ahead, forecast, hunt = LookAhead(), Forecast(), _Hunt()
    is_planning = table.phase == Phase.PLANNING
    map_routes(table, content, ahead)
    map_hooks(table, content, ahead)
    if is_planning or table.phase == Phase.SURVIVORS:
        survey_board(table, content, ahead)
    foresee(table, content, ahead, forecast)
    _appraise(table, content, ahead, forecast, pulls=pulls, hunt=hunt, guess=guess)
    if ahead.hook_distance[killer.room] < TOO_FAR:
        guess.carry[ahead.hook_distance[killer.room]] = 1
    for index in range(ahead.route_count):
        route = ahead.routes[index]
        by_card, gain = hunt.by_card[route.origin], hunt.gain[route.to]
        gain *= route.obstacle != Obstacle.PALLET
        by_card[route.card] = _either(by_card[route.card], gain, _LATE_CHOICE * is_planning)

    starts, coming = bit(killer.room), NONE
    if is_planning:
        for slot in range(killer.planned):
            starts = _reach(ahead, starts, plan[slot]) or starts
    elif killer.played < killer.planned:
        coming = plan[killer.played]
    for room in range(content.maps[table.map].room_count):
        guess.rooms[room].prospect.onward = points(_rest(ahead, hunt, room, coming, hand))
    best = 0.0
    for card in members(hand):
        rooms, sight = _reach(ahead, starts, card), guess.cards[card]
        left = without(hand, bit(card))
        _see_card(
            table,
            ahead,
            hunt,
            rooms,
            coming=coming,
            hand=left,
            pulls=pulls,
            seen=seen,
            guess=guess,
            sight=sight,
        )
        if in_all(sight.prospect) > best:
            guess.best_card, best = sight.prospect, in_all(sight.prospect)
    _see_moves(table, content, ahead, coming, guess)
