"""A scripted Hero's turn: what to buy, whom to investigate and when to strike."""

from dreadzoo.engine import Mask, has, rule
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.heuristics.appraisal import Appraisal
from dreadzoo.games.touch_of_evil.heuristics.forecasts import readiness
from dreadzoo.games.touch_of_evil.heuristics.routes import savings
from dreadzoo.games.touch_of_evil.heuristics.worths import best_purchase, elder_worth
from dreadzoo.games.touch_of_evil.rules.stats import (
    health_left,
    peek_price,
    secretive_elders,
    side_start,
    town_elders,
)
from dreadzoo.games.touch_of_evil.scripted.cards import best_play
from dreadzoo.games.touch_of_evil.state import Secrets, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    ELDERS,
    MAX_SERVICES,
    NONE,
    PARTY_SIZE,
    Do,
    Skill,
    Trait,
    Window,
)


@rule
def elder_to_investigate(table: Table, secrets: Secrets, content: Appraisal, seat: int) -> int:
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
def should_strike(
    table: Table, secrets: Secrets, content: Appraisal, seat: int, ready: float
) -> bool:
    """When ready, and three in four of the side can pay to join; or at the last moment."""
    able, first = 0, side_start(content, seat)
    for member in range(first, first + content.side_size):
        hero = table.heroes[member]
        if not hero.down and hero.investigation >= content.cards[secrets.lairs[0]].price:
            able += 1
    return table.shadow <= 2 or ready * able / content.side_size >= 1


@rule
def _useful_service(table: Table, content: Appraisal, seat: int, funds: int, mask: Mask) -> int:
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
def choose_action(table: Table, secrets: Secrets, content: Appraisal, seat: int, mask: Mask) -> int:
    hero = table.heroes[seat]
    if mask[Act.COLLECT]:
        return Act.COLLECT.value
    if mask[Act.SEARCH]:
        return Act.SEARCH + (1 if hero.traits[Trait.CUNNING] > hero.traits[Trait.SPIRIT] else 0)
    if mask[Act.SWARM]:
        return Act.SWARM.value
    action = best_play(table, secrets, content, seat, window=Window.ACTION, focus=seat, mask=mask)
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
