"""A scripted Hero's turn: where to go, what to buy, whom to investigate and when to strike."""

from typing import Annotated

import numpy as np

from dreadzoo.engine import Array, Float64, Mask, Record, Stream, has, pick, rule
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.heuristics.outlook import (
    card_worth,
    gear_left,
    minion_odds,
    prospects,
    secret_known_to,
)
from dreadzoo.games.touch_of_evil.rules.gear import room_for
from dreadzoo.games.touch_of_evil.rules.stats import (
    health_left,
    item_price,
    lair_price,
    peek_price,
    secretive_elders,
    side_start,
    town_elders,
)
from dreadzoo.games.touch_of_evil.scripted.cards import best_play
from dreadzoo.games.touch_of_evil.state import Hero, Secrets, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    ELDERS,
    FIRST_ELDER,
    FIRST_GEAR,
    MAX_SERVICES,
    MAX_SPACES,
    NONE,
    PARTY_SIZE,
    Deck,
    Do,
    Mode,
    Module,
    Skill,
    Terrain,
    Trait,
    Window,
)

_FADING = 0.8 ** np.arange(MAX_SPACES)
"""The share of a goal's worth that is left at each distance."""


@rule
def readiness(table: Table, content: Content, seat: int) -> float:
    """The side's prospects over those at which it would start a Showdown: 1 or more is ready.

    The bar drops as Darkness nears, and in a race when a stronger rival holds a Lair card.
    """
    mine, bar = prospects(table, content, seat), 1.15
    for other in range(0, content.players, content.side_size):
        rival = content.side_of[other] != content.side_of[seat]
        if rival and table.lairs[content.side_of[other]] and prospects(table, content, other) > 1:
            bar = 0.95
    urgent = 10 if content.mode == Mode.COOPERATIVE else 8
    return mine / (bar * min(1.0, 0.4 + 0.6 * table.shadow / urgent))


@rule
def elder_worth(table: Table, secrets: Secrets, content: Content, seat: int, elder: int) -> float:
    """In dice, for all that this seat knows. An Elder also draws one of the Villain's dice."""
    sheet = content.cards[FIRST_ELDER + elder]
    worth, stays = sheet.worth + 0.6 * sheet.health, 1.0
    for slot in range(table.dealt_count):
        if table.dealt[slot].elder == elder:
            card = secret_known_to(table, secrets, seat, slot)
            if card == NONE:
                worth -= 1.1
            elif content.cards[card].evil:
                return -10.0
            else:
                worth += content.cards[card].worth + content.cards[card].martyr
                stays *= 1 - content.cards[card].flees_on / 6
    return worth * stays


@rule
def elder_to_investigate(table: Table, secrets: Secrets, content: Content, seat: int) -> int:
    """The most promising Elder, until two are known to be trustworthy; or NONE."""
    unknown, living = secretive_elders(table, seat), town_elders(table)
    best, most, trusted = NONE, 0.0, 0
    for elder in range(ELDERS):
        worth = elder_worth(table, secrets, content, seat, elder) if has(living, elder) else 0.0
        if not has(unknown, elder):
            trusted += 1 if worth > 1.4 else 0
        elif worth > most:
            best, most = elder, worth
    return NONE if trusted >= PARTY_SIZE else best


@rule
def least_gear(hero: Hero, content: Content, deck: int) -> float:
    """The worth of the card that a new one from this deck would replace."""
    if room_for(hero, content, deck) > 0:
        return 0.0
    least = 99.0
    for slot in range(hero.gear_count):
        card = hero.gear[slot]
        if content.cards[card].deck == deck and not content.cards[card].weightless:
            least = min(least, card_worth(hero, content, card))
    return least


@rule
def best_purchase(table: Table, content: Content, seat: int, funds: int) -> tuple[int, float]:
    """The Town Item that would add most, and how much; or NONE."""
    hero, best, most = table.heroes[seat], NONE, 0.6
    if funds <= 0:
        return NONE, 0.0
    replaced = least_gear(hero, content, Deck.TOWN)
    for index in range(content.decks[Deck.TOWN].count):
        item = FIRST_GEAR + index
        if table.unseen[item] and item_price(table, content, seat, item) <= funds:
            gain = card_worth(hero, content, item)
            gain -= 0.0 if content.cards[item].weightless else replaced
            if gain > most:
                best, most = index, gain
    return best, 0.0 if best == NONE else most


@rule
def savings(table: Table, secrets: Secrets, content: Content, seat: int, ready: float) -> int:
    """The Investigation to keep for the Showdown."""
    if ready < 0.85:
        return 0
    if table.lairs[content.side_of[seat]]:
        return content.cards[secrets.lairs[0]].price
    return 3 + (lair_price(table, content, seat) if ready >= 1 else 0)


@rule
def _stop_worth(table: Table, content: Content, seat: int, space: int, funds: int) -> float:
    """What ending the move here would bring, in Investigation."""
    hero, site, place = table.heroes[seat], content.sites[space], table.places[space]
    worth = 1.0 * (min(place.clues, 1) if content.modules[Module.COLLECT_TEST] else place.clues)
    if site.terrain == Terrain.ROAD and place.minion == NONE:
        return worth
    if site.corner != NONE:
        gain = max(0.0, 2.2 - least_gear(hero, content, site.corner))
        worth += 2.0 + 3.5 * gain * gear_left(table, content, site.corner)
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
        odds = minion_odds(table, content, seat, place.minion, 0)
        worth += content.cards[place.minion].reward * min(0.7, 0.5 * (odds - 1.5))
    return worth


class _Worths(Record):
    stops: Annotated[Array[Float64], MAX_SPACES]


@rule
def choose_destination(
    table: Table, secrets: Secrets, content: Content, seat: int, stream: Stream
) -> int:
    """The space in reach that is worth most, counting the best goal to go on to from there."""
    hero, ready, worths = table.heroes[seat], readiness(table, content, seat), _Worths()
    funds = hero.investigation - savings(table, secrets, content, seat, ready)
    for space in range(content.space_count):
        worths.stops[space] = _stop_worth(table, content, seat, space, funds)
    if table.lairs[content.side_of[seat]] and ready >= 1 and funds >= 0:
        worths.stops[content.cards[secrets.lairs[0]].space] += 25.0 / content.side_size + 5
    best, most = hero.space, -99.0
    for space in range(content.space_count):
        if not has(table.offered, space):
            continue
        onward, distance = 0.0, content.sites[space].distance
        for goal in range(content.space_count):
            onward = max(onward, worths.stops[goal] * _FADING[distance[goal]])
        worth = worths.stops[space] + 0.8 * onward + 0.01 * pick(stream, 10)
        worth -= 0.6 if space == hero.space else 0.0
        if worth > most:
            best, most = space, worth
    return best


@rule
def should_strike(
    table: Table, secrets: Secrets, content: Content, seat: int, ready: float
) -> bool:
    """When ready, and three in four of the side can pay to join; or at the last moment."""
    able, first = 0, side_start(content, seat)
    for member in range(first, first + content.side_size):
        hero = table.heroes[member]
        if not hero.down and hero.investigation >= content.cards[secrets.lairs[0]].price:
            able += 1
    return table.shadow <= 2 or ready * able / content.side_size >= 1


@rule
def _useful_service(table: Table, content: Content, seat: int, funds: int, mask: Mask) -> int:
    hero = table.heroes[seat]
    for slot in range(MAX_SERVICES):
        if mask[Act.SERVICE + slot]:
            service = content.cards[content.sites[hero.space].services[slot]]
            gist, spare = content.effects[service.gist], funds - service.cost
            if gist.do == Do.HEAL or (gist.do == Do.CURE and spare >= 0):
                return slot
            if gist.do == Do.MILITIA and spare >= 0 and table.lairs[content.side_of[seat]]:
                return slot
            if gist.do == Do.TRAIN and spare >= 0:
                swaps = Trait.FIGHT_WITH_SPIRIT + min(gist.skill, Skill.CUNNING.value)
                fights_with = gist.skill <= Skill.CUNNING and hero.traits[swaps] > 0
                if fights_with or gist.skill == Skill.COMBAT or spare >= 10:
                    return slot
    return NONE


@rule
def choose_action(table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask) -> int:
    hero = table.heroes[seat]
    if mask[Act.COLLECT]:
        return Act.COLLECT.value
    if mask[Act.SEARCH]:
        return Act.SEARCH + (1 if hero.traits[Trait.CUNNING] > hero.traits[Trait.SPIRIT] else 0)
    if mask[Act.SWARM]:
        return Act.SWARM.value
    action = best_play(table, secrets, content, seat, Window.ACTION, seat, mask)
    if action != NONE:
        return action
    if mask[Act.ENCOUNTER] and not mask[Act.SHOWDOWN]:
        return Act.ENCOUNTER.value
    ready = readiness(table, content, seat)
    funds = hero.investigation - savings(table, secrets, content, seat, ready)
    striking = mask[Act.SHOWDOWN] != 0 and should_strike(table, secrets, content, seat, ready)
    if mask[Act.ENCOUNTER] and not striking:
        return Act.ENCOUNTER.value
    service = _useful_service(table, content, seat, funds, mask)
    if service != NONE:
        return Act.SERVICE + service
    item = best_purchase(table, content, seat, funds if content.sites[hero.space].shop else 0)[0]
    if item != NONE and mask[Act.BUY + item]:
        return Act.BUY + item
    if mask[Act.BUY_LAIR] and not table.lairs[content.side_of[seat]] and ready >= 0.95:
        return Act.BUY_LAIR.value
    if mask[Act.HEAL] and funds >= content.heal_price:
        hurt = health_left(hero) == 1
        if hurt or ready >= 0.7 or funds >= 12:
            return Act.HEAL.value
    if funds - peek_price(table, content, seat) >= (0 if ready >= 0.9 else 9):
        elder = elder_to_investigate(table, secrets, content, seat)
        if elder != NONE and mask[Act.PEEK + elder]:
            return Act.PEEK + elder
    return Act.SHOWDOWN.value if striking else Act.END_TURN.value
