"""Writing what a seat observes: the tracks, the board and the fight, and then the rest."""

from dreadzoo.engine import members, rule, share, total
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.observation.cards import see_cards
from dreadzoo.games.touch_of_evil.observation.fields import DESCRIBED_MINIONS, Observation
from dreadzoo.games.touch_of_evil.observation.people import see_elders, see_heroes, see_observer
from dreadzoo.games.touch_of_evil.observation.question import see_question
from dreadzoo.games.touch_of_evil.rules.stats import (
    enemy_combat,
    lair_price,
    minion_health,
    peek_price,
    shadow_stage,
    villain_combat,
    villain_health,
    villain_left,
)
from dreadzoo.games.touch_of_evil.state import MAIN, Battle, Roll, Secrets, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    ELDERS,
    FIRST_MINION,
    FIRST_SHADOW,
    MAX_CARDS,
    MAX_MINION_KINDS,
    MAX_SPACES,
    NONE,
    SKILLS,
    Skill,
)


@rule
def _see_tracks(table: Table, content: Content, seat: int, seen: Observation) -> None:
    seen.mode[content.mode] = seen.villain[table.villain] = seen.stage[shadow_stage(table)] = 1
    for module in range(len(content.modules)):
        seen.modules[module] = content.modules[module]
    seen.showdown_chart = content.uses_showdown_chart
    seen.round, seen.shadow = share(table.round, 40), share(table.shadow, FIRST_SHADOW)
    seen.lair_price = share(lair_price(table, content, seat), 12)
    seen.peek_price = share(peek_price(table, content, seat), 8)
    seen.villain_combat = share(villain_combat(table, content), 12)
    seen.villain_health = share(villain_left(table, content), 16 * content.side_size)
    seen.villain_wounds = share(table.villain_wounds, villain_health(table, content))


@rule
def _see_foe(table: Table, content: Content, minion: int, seen: Observation) -> float:
    """Describe a kind of Minion, once, and give the pointer to it. Too many share the last slot."""
    card, kind, slot = content.cards[minion], share(minion - FIRST_MINION + 1, MAX_MINION_KINDS), 0
    while slot + 1 < DESCRIBED_MINIONS and seen.foes[slot].kind and seen.foes[slot].kind != kind:
        slot += 1
    sight = seen.foes[slot]
    sight.kind = kind
    if not card.is_round:
        sight.dice = share(enemy_combat(table, content, minion), 12)
        sight.health = share(minion_health(table, content, minion), 10)
        sight.reward = share(card.reward, 10)
        sight.skill = share((card.fought_with + 1) * (card.fought_with != Skill.COMBAT), SKILLS)
    return share(slot + 1, DESCRIBED_MINIONS)


@rule
def _see_board(table: Table, content: Content, seen: Observation) -> None:
    blocked = swarming = 0
    for space in range(min(MAX_SPACES, content.space_count)):
        place = table.places[space]
        seen.clues[space], seen.militia[space] = share(place.clues, 6), place.militia
        blocked |= (place.minion != NONE) << space
        swarming |= (place.swarm != NONE) << space
    for space in members(blocked):
        seen.spaces[space].foe = _see_foe(table, content, table.places[space].minion, seen)
    for space in members(swarming):
        seen.swarms[space] = 1
        _see_foe(table, content, table.places[space].swarm, seen)


@rule
def _see_fight(table: Table, content: Content, seen: Observation) -> None:
    fight = table.fight
    seen.fight[fight.kind] = seen.fight_skill[fight.skill] = 1
    seen.fight_round, seen.enemy = share(fight.round, 6), share(fight.enemy + 1, MAX_CARDS)
    seen.enemy_dice = share(enemy_combat(table, content, fight.enemy), 12)
    seen.enemy_wounds = share(fight.wounds, 10)
    if fight.kind == Battle.SHOWDOWN:
        seen.enemy_left = share(villain_left(table, content), 10)
    elif fight.kind != Battle.ATTACK:
        seen.enemy_left = share(minion_health(table, content, fight.enemy) - fight.wounds, 10)
    seen.enemy_hits = share(fight.defence.hits[MAIN], 6)
    seen.elder_hits = share(total(fight.defence.hits) - fight.defence.hits[MAIN], 2)
    for elder in range(ELDERS):
        seen.aimed[elder] = share(fight.attack.dice[elder], 4)


@rule
def _see_roll(dice: Roll, which: int, seen: Observation) -> None:
    seen.targets[which], seen.rolled[which] = share(dice.target, 6), share(total(dice.dice), 30)


@rule
def _see_dice(table: Table, seen: Observation) -> None:
    _see_roll(table.test, 0, seen)
    _see_roll(table.fight.attack, 1, seen)
    _see_roll(table.fight.defence, 2, seen)
    dice = table.test if table.test.target else table.fight.attack
    hits = total(dice.hits)
    seen.hits, seen.misses = share(hits, 6), share(total(dice.dice) - hits, 10)


@rule
def observe(table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation) -> None:
    if table.question.seat == seat and not table.over:
        see_question(table, secrets, content, seat, seen)
    _see_tracks(table, content, seat, seen)
    see_heroes(table, content, seat, seen)
    see_observer(table.heroes[seat], content, seen)
    see_elders(table, secrets, content, seat, seen)
    see_cards(table, secrets, content, seat, seen)
    _see_board(table, content, seen)
    if table.fight.kind != Battle.NONE:
        _see_fight(table, content, seen)
    if table.test.target | table.fight.attack.target | table.fight.defence.target:
        _see_dice(table, seen)
