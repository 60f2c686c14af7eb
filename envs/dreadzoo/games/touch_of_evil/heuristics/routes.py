"""Where a Hero does best to end a move."""

from typing import Annotated

import numpy as np

from dreadzoo.engine import Array, Float64, Record, Stream, members, pick, rule
from dreadzoo.games.touch_of_evil.heuristics.appraisal import Appraisal
from dreadzoo.games.touch_of_evil.heuristics.forecasts import (
    advantage_over,
    readiness,
)
from dreadzoo.games.touch_of_evil.heuristics.worths import best_purchase, least_gear
from dreadzoo.games.touch_of_evil.rules.decks import gear_probability
from dreadzoo.games.touch_of_evil.rules.stats import health_left, lair_price
from dreadzoo.games.touch_of_evil.state import Secrets, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    MAX_SERVICES,
    MAX_SPACES,
    NONE,
    Do,
    Mode,
    Module,
    Terrain,
)

_FADING = 0.8 ** np.arange(MAX_SPACES)
"""The share of a goal's worth that is left at each distance."""


@rule
def savings(table: Table, secrets: Secrets, content: Appraisal, seat: int, ready: float) -> int:
    """The Investigation to keep for the Showdown."""
    if ready < 0.85:
        return 0
    if table.lairs[content.side_of[seat]]:
        return content.cards[secrets.lairs[0]].price
    return 3 + (lair_price(table, content, seat) if ready >= 1 else 0)


@rule
def _stop_worth(table: Table, content: Appraisal, seat: int, space: int, funds: int) -> float:
    """What ending the move here would bring, in Investigation."""
    hero, site, place = table.heroes[seat], content.sites[space], table.places[space]
    worth = 1.0 * (min(place.clues, 1) if content.modules[Module.COLLECT_TEST] else place.clues)
    if site.terrain == Terrain.ROAD and place.minion == NONE:
        return worth
    if site.corner != NONE:
        gain = max(0.0, 2.2 - least_gear(hero, content, site.corner))
        worth += 2.0 + 3.5 * gain * gear_probability(table, content, site.corner)
        worth -= 2.5 if health_left(hero) == 1 else 0.0
    elif site.terrain == Terrain.TOWN:
        worth += 1.5
    elif site.terrain == Terrain.DANGEROUS:
        worth += 0.2 if content.mode == Mode.COOPERATIVE else 0.7
    if site.shop:
        worth += 2.6 * best_purchase(table, content, seat, funds)[1]
    for slot in range(MAX_SERVICES):
        if site.services[slot] != NONE:
            service = content.cards[site.services[slot]]
            verb = content.effects[service.gist].do
            if hero.investigation >= service.cost:
                worth += 1.5 * hero.wounds if verb == Do.HEAL else 0.0
                worth += 2.0 if verb == Do.CURE and hero.curse else 0.0
    if place.minion != NONE:
        advantage = advantage_over(table, content, seat, place.minion, wounds=0)
        worth += content.cards[place.minion].reward * min(0.7, 0.5 * (advantage - 1.5))
    return worth


class _Worths(Record):
    stops: Annotated[Array[Float64], MAX_SPACES]


@rule
def best_destination(
    table: Table, secrets: Secrets, content: Appraisal, seat: int, stream: Stream
) -> int:
    """The space in reach that is worth most, counting the best goal to go on to from there."""
    hero, ready, worths = table.heroes[seat], readiness(table, content, seat), _Worths()
    funds = hero.investigation - savings(table, secrets, content, seat, ready)
    for space in range(content.space_count):
        worths.stops[space] = _stop_worth(table, content, seat, space, funds)
    if table.lairs[content.side_of[seat]] and ready >= 1 and funds >= 0:
        worths.stops[content.cards[secrets.lairs[0]].space] += 25.0 / content.side_size + 5
    best, most = hero.space, -99.0
    for space in members(table.offered):
        onward, distance = 0.0, content.sites[space].distance
        for goal in range(content.space_count):
            onward = max(onward, worths.stops[goal] * _FADING[distance[goal]])
        worth = worths.stops[space] + 0.8 * onward + 0.01 * pick(stream, 10)
        worth -= 0.6 if space == hero.space else 0.0
        if worth > most:
            best, most = space, worth
    return best
