"""Writing what a seat observes at any moment."""

from dreadzoo.engine import NOBODY, clipped, members, rule, share, total, without
from dreadzoo.games.touch_of_evil.content.record import END, Content
from dreadzoo.games.touch_of_evil.heuristics.forecasts import advantage_over, prospects
from dreadzoo.games.touch_of_evil.observation.fields import Observation
from dreadzoo.games.touch_of_evil.observation.question import see_question
from dreadzoo.games.touch_of_evil.rules.elders import secret_known_to
from dreadzoo.games.touch_of_evil.rules.gear import room_for
from dreadzoo.games.touch_of_evil.rules.prompts import left_of
from dreadzoo.games.touch_of_evil.rules.stats import (
    enemy_combat,
    fight_dice,
    health_left,
    lair_price,
    minion_health,
    peek_price,
    shadow_stage,
    side_bits,
    villain_combat,
    villain_health,
    villain_left,
)
from dreadzoo.games.touch_of_evil.state import MAIN, Battle, Hero, Secrets, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    CORNERS,
    ELDERS,
    FIRST_ELDER,
    FIRST_GEAR,
    FIRST_SHADOW,
    MAX_HEROES,
    MAX_SPACES,
    NONE,
    TRAITS,
    Section,
    Skill,
    Trait,
)


@rule
def _see_heroes(table: Table, content: Content, seat: int, seen: Observation) -> None:
    distance = content.sites[table.heroes[seat].space].distance
    for turn in range(content.players):
        other = left_of(content, seat, turn)
        hero, sight = table.heroes[other], seen.heroes[turn]
        sight.ally = content.side_of[other] == content.side_of[seat]
        sight.rival = 1 - sight.ally
        sight.down, sight.fighting, sight.first = hero.down, hero.fighting, other == table.first
        sight.dice = share(fight_dice(table, content, other, Skill.COMBAT, villain=True), 16)
        sight.health_left = share(health_left(hero), 8)
        sight.wounds, sight.pending = share(hero.wounds, 6), share(hero.pending, 6)
        sight.investigation = share(hero.investigation, 20)
        sight.wits[0] = share(hero.traits[Trait.SPIRIT], 10)
        sight.wits[1] = share(hero.traits[Trait.CUNNING], 10)
        sight.wits[2] = share(hero.traits[Trait.HONOR], 10)
        sight.gear = share(hero.gear_count, 8)
        if turn:
            seen.others[hero.space] = max(seen.others[hero.space], 0.5 + 0.5 * sight.ally)
        sight.hand = share(hero.hand_size, 10)
        sight.has_lair = table.lairs[content.side_of[other]] > 0
        if hero.curse:
            sight.curse = share(hero.curse, content.curse_stages + 1)
        sight.nearness = share(10 - distance[hero.space], 10)


@rule
def _see_cards(hero: Hero, secrets: Secrets, content: Content, seen: Observation) -> None:
    for card in members(secrets.held):
        seen.hand[card] = share(secrets.hand[card], 2)
        family = content.effects[content.cards[card].gist].family
        seen.hand_effects[family] = min(1.0, seen.hand_effects[family] + 0.25 * secrets.hand[card])
    seen.gear_effects[content.effects[content.cards[hero.sheet].gist].family] = 1
    for slot in range(hero.gear_count):
        seen.gear[hero.gear[slot] - FIRST_GEAR] = 1
        seen.gear_effects[content.effects[content.cards[hero.gear[slot]].gist].family] = 1
    for slot in range(hero.use_count):
        card, section = hero.uses[slot], content.cards[hero.uses[slot]].section
        if section == Section.ITEMS:
            seen.gear[card - FIRST_GEAR] *= 0.5
        else:
            kind = 0 if section == Section.HEROES else 1 if section == Section.ELDERS else 2
            seen.spent[kind] = 0.5 + 0.5 * seen.spent[kind]


@rule
def _see_self(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    hero = table.heroes[seat]
    seen.space[hero.space] = 1
    seen.encountered = 0.5 * (hero.encountered != NONE) + 0.5 * (hero.encountered == hero.space)
    seen.collected = hero.collected
    for trait in range(TRAITS):
        seen.traits[trait] = share(hero.traits[trait], 10)
    outlook = prospects(table, content, seat)
    for step in range(4):
        seen.funds[step] = share(hero.investigation - 4 * step, 4)
        seen.prospects[step] = clipped(2 * outlook - step)
    _see_cards(hero, secrets, content, seen)
    for deck in range(CORNERS + 1):
        seen.room[deck] = room_for(hero, content, deck) > 0
    for which in range(table.lairs[content.side_of[seat]]):
        lair, sight = content.cards[secrets.lairs[which]], seen.lairs[which]
        sight.comfort = clipped((3 + lair.worth) * (1 / 6))
        sight.eventful = total(lair.triggers) != END
        sight.held, sight.here = 1, lair.space == hero.space
        sight.price, sight.affordable = share(lair.price, 6), hero.investigation >= lair.price
        sight.nearness = share(10 - content.sites[lair.space].distance[hero.space], 10)


@rule
def _see_elders(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    side = side_bits(content, seat)
    for index in range(ELDERS):
        elder, sight = table.elders[index], seen.elders[index]
        sight.status[elder.status] = 1
        sight.mine, sight.wounded = elder.hero == seat, elder.wounds + elder.pending > 0
        sight.worth = _worth_of(content, FIRST_ELDER + index)
        if elder.hero != NOBODY:
            turn = (elder.hero - seat) % content.players
            sight.with_hero = (turn + 1) / MAX_HEROES
            seen.heroes[turn].elders = min(1.0, seen.heroes[turn].elders + 0.5)
    for slot in range(table.dealt_count):
        dealt, card = table.dealt[slot], secret_known_to(table, secrets, seat, slot)
        sight = seen.elders[dealt.elder]
        if dealt.card == NONE:
            sight.face_down = 1
            if without(dealt.peekers, side):
                sight.watched = 1
        if card == NONE:
            sight.unknown = min(1.0, sight.unknown + 0.5)
        elif content.cards[card].evil:
            sight.evil = 1
        else:
            sight.flees = max(sight.flees, content.cards[card].flees_on / 6)
            sight.worth = min(1.0, sight.worth + _worth_of(content, card))


@rule
def _worth_of(content: Content, card: int) -> float:
    return clipped(content.cards[card].worth * (1 / 6))


@rule
def _see_board(table: Table, content: Content, seen: Observation) -> None:
    for space in range(min(MAX_SPACES, content.space_count)):
        place = table.places[space]
        seen.clues[space] = share(place.clues, 6)
        seen.swarms[space], seen.militia[space] = place.swarm != NONE, place.militia
    for space in members(table.blocked):
        minion = table.places[space].minion
        might = enemy_combat(table, content, minion) * minion_health(table, content, minion)
        seen.minions[space] = share(might, 12)
    mysteries = 0
    for slot in range(table.in_play_count):
        mysteries += table.in_play[slot].seat == NOBODY
    seen.mysteries = share(mysteries, 6)


@rule
def _see_fight(table: Table, content: Content, seen: Observation) -> None:
    fight = table.fight
    seen.fight[fight.kind] = seen.fight_skill[fight.skill] = 1
    seen.fight_round = share(fight.round, 6)
    seen.enemy_dice = share(enemy_combat(table, content, fight.enemy), 12)
    if fight.kind == Battle.SHOWDOWN:
        seen.enemy_left = share(villain_left(table, content), 10)
    elif fight.kind != Battle.ATTACK:
        seen.enemy_left = share(minion_health(table, content, fight.enemy) - fight.wounds, 10)
        advantage = advantage_over(table, content, fight.starter, fight.enemy, fight.wounds)
        seen.minion_odds = clipped(advantage / 4)
    seen.enemy_hits = share(fight.defence.hits[MAIN], 6)
    seen.elder_hits = share(total(fight.defence.hits) - fight.defence.hits[MAIN], 2)
    for elder in range(ELDERS):
        seen.aimed[elder] = share(fight.attack.dice[elder], 4)


@rule
def observe(table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation) -> None:
    if table.question.seat == seat and not table.over:
        see_question(table, secrets, content, seat, seen)
    seen.mode[content.mode] = seen.villain[table.villain] = seen.stage[shadow_stage(table)] = 1
    for module in range(len(content.modules)):
        seen.modules[module] = content.modules[module]
    seen.showdown_chart = content.uses_showdown_chart
    seen.round, seen.shadow = share(table.round, 40), table.shadow / FIRST_SHADOW
    seen.darkness_near = share(8 - table.shadow, 8)
    seen.lair_price = share(lair_price(table, content, seat), 12)
    seen.peek_price = share(peek_price(table, content, seat), 8)
    full = villain_health(table, content)
    seen.villain_combat = share(villain_combat(table, content), 12)
    seen.villain_health = share(villain_left(table, content), 16 * content.side_size)
    seen.villain_wounds = share(table.villain_wounds, full)
    _see_heroes(table, content, seat, seen)
    _see_self(table, secrets, content, seat, seen)
    _see_elders(table, secrets, content, seat, seen)
    _see_board(table, content, seen)
    if table.fight.kind != Battle.NONE:
        _see_fight(table, content, seen)
    if table.test.target or table.fight.attack.target:
        dice = table.test if table.test.target else table.fight.attack
        hits = total(dice.hits)
        seen.hits, seen.misses = share(hits, 6), share(total(dice.dice) - hits, 10)
