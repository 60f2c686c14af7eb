"""A scripted Hero's other choices. Each is made by scoring the legal actions."""

from dreadzoo.engine import Frame, bit, count_bits, rule
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.heuristics.appraisal import Appraisal
from dreadzoo.games.touch_of_evil.heuristics.forecasts import (
    advantage_over,
    expected_damage,
    hit_probability,
)
from dreadzoo.games.touch_of_evil.heuristics.worths import (
    burden,
    card_worth,
    elder_worth,
    event_worth,
)
from dreadzoo.games.touch_of_evil.rules.prompts import left_of
from dreadzoo.games.touch_of_evil.rules.stats import (
    elders_with,
    fight_dice,
    health_left,
    skill_of,
    standing,
    villain_combat,
    villain_left,
)
from dreadzoo.games.touch_of_evil.rules.wounds import health_to_spare
from dreadzoo.games.touch_of_evil.state import MAIN, Battle, Question, Secrets, Status, Table
from dreadzoo.games.touch_of_evil.vocabulary import FIRST_GEAR, Do, Mode, Skill


@rule
def _should_escape(table: Table, content: Appraisal, seat: int) -> bool:
    hero, fight = table.heroes[seat], table.fight
    if fight.kind != Battle.SHOWDOWN:
        return advantage_over(table, content, seat, fight.enemy, fight.wounds) < 1
    damage = 0.0
    for other in range(content.players):
        if table.heroes[other].fighting:
            elders = count_bits(elders_with(table, Status.PARTY, other))
            damage += expected_damage(table, content, other, 0.5 * elders)
    needed = villain_left(table, content)
    last = content.mode == Mode.COOPERATIVE and standing(table, content) == bit(seat)
    frail = 3 * health_left(hero) <= villain_combat(table, content)
    return frail and table.shadow > 2 and damage < (0.9 if last else 0.5) * needed


@rule
def _hero_score(table: Table, content: Appraisal, asked: Frame, other: int) -> float:
    hero = table.heroes[other]
    left = health_left(hero) - hero.pending
    friendly = content.side_of[other] == content.side_of[asked.seat]
    dice = fight_dice(table, content, other, Skill.COMBAT, villain=True)
    if asked.kind == Question.VICTIM:
        return 10.0 * left if friendly else 100.0 + dice - left
    if asked.kind == Question.FIRST_FIGHTER:
        return dice + left + 0.0
    if asked.kind != Question.CHOOSE_HERO:
        return left - 0.1 * dice
    effect = content.effects[asked.argument]
    if effect.do == Do.TEST:
        return skill_of(hero, effect.skill) + 0.0
    if effect.do == Do.WOUND or effect.n < 0:
        return left + 0.0 if friendly else 100.0 + dice + 0.3 * hero.investigation
    need = hero.wounds if effect.do == Do.HEAL else 1 if other == asked.seat else 0
    return need + 10.0 if friendly else -dice + 0.0


@rule
def _says_yes(table: Table, content: Appraisal, asked: Frame) -> bool:
    hero = table.heroes[asked.seat]
    if asked.kind != Question.CHOOSE:
        return True
    effect = content.effects[asked.argument]
    if effect.do == Do.TOLL:
        spare = health_to_spare(table, content) - count_bits(standing(table, content))
        return spare >= effect.n and table.shadow + content.effects[effect.otherwise].n <= 1
    if effect.do == Do.PAY:
        return content.mode == Mode.COOPERATIVE or table.shadow <= 6
    return table.fight.kind == Battle.SHOWDOWN or hero.wounds == 0


@rule
def _elder_score(
    table: Table, secrets: Secrets, content: Appraisal, asked: Frame, elder: int
) -> float:
    """Above 0 where choosing this Elder is better than passing."""
    worth = elder_worth(table, secrets, content, asked.seat, elder)
    match asked.kind:
        case Question.PARTY:
            return worth if table.shadow > 2 else -1.0
        case Question.ACCUSE:
            return 1.0 if worth <= -10 and table.shadow > 3 else -1.0
        case Question.CHOOSE_ELDER:
            verb = content.effects[asked.argument].do
            if verb == Do.PEEK or verb == Do.EXPOSE:
                return worth if table.elders[elder].status < Status.DEAD else -20.0
            return -worth
    return -1.0


@rule
def _space_score(
    table: Table, secrets: Secrets, content: Appraisal, asked: Frame, space: int
) -> float:
    """Escape toward town, and choose the side's Lair or else the Hero's own space."""
    if asked.kind == Question.READY:
        near = 100.0 - content.sites[space].distance[content.town_hall]
        return near if _should_escape(table, content, asked.seat) else -1.0
    goal = table.heroes[asked.seat].space
    if table.lairs[content.side_of[asked.seat]]:
        goal = content.cards[secrets.lairs[0]].space
    return -1.0 * content.sites[goal].distance[space]


@rule
def score(
    table: Table, secrets: Secrets, content: Appraisal, asked: Frame, kind: int, index: int
) -> float:
    """How much the Hero likes an action. Passing, fighting on and declining score 0."""
    seat, hero = asked.seat, table.heroes[asked.seat]
    match kind:
        case Act.PASS | Act.FIGHT | Act.NO:
            return 0.0
        case Act.YES:
            return 1.0 if _says_yes(table, content, asked) else -1.0
        case Act.SPACE:
            return _space_score(table, secrets, content, asked, index)
        case Act.HERO:
            return _hero_score(table, content, asked, left_of(content, seat, index))
        case Act.ELDER:
            return _elder_score(table, secrets, content, asked, index)
        case Act.SEND_HOME:
            return 1.0 if table.shadow <= 2 * count_bits(elders_with(table, Status.PARTY)) else -1.0
        case Act.EVENT:
            if asked.kind == Question.DISCARD_EVENT:
                return -event_worth(content, index)
            return -1.0 if asked.kind == Question.READY else event_worth(content, index)
        case Act.GEAR:
            return -0.01 - max(0.0, card_worth(hero, content, FIRST_GEAR + index))
        case Act.LOSE_INVESTIGATION:
            return -0.4
        case Act.KEEP_LAIR:
            lair = content.cards[secrets.lairs[index]]
            far = content.sites[lair.space].distance[hero.space]
            return content.worths[secrets.lairs[index]] - lair.price - 0.6 * far
        case Act.TARGET:
            if asked.kind == Question.AIM:
                dice = table.fight.attack.dice
                quick = hit_probability(hero) * dice[MAIN] >= villain_left(table, content)
                return 0.0 if index == MAIN else 1.0 if dice[index] < 2 and not quick else -1.0
            return 1.0 if index == MAIN else 0.0
        case Act.CARD:
            if asked.kind == Question.DISPEL:
                return burden(table, content, seat, index)
    return -1.0
