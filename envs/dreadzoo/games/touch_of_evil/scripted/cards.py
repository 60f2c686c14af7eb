"""When a scripted Hero plays a card or uses an ability. Cards are judged by their main effect."""

from dreadzoo.engine import NOBODY, Mask, count_bits, members, rule, total
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content.record import Content
from dreadzoo.games.touch_of_evil.rules.stats import elders_with, health, health_left, villain_left
from dreadzoo.games.touch_of_evil.state import MAIN, Battle, Secrets, Status, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    ELDERS,
    FIRST_ELDER,
    FIRST_GEAR,
    NONE,
    Deck,
    Do,
    Limit,
    Mode,
    Section,
    Window,
)


@rule
def _is_friendly(content: Content, seat: int, other: int) -> bool:
    return other != NOBODY and content.side_of[other] == content.side_of[seat]


@rule
def _wants_to_cancel(table: Table, content: Content, seat: int) -> bool:
    shown = table.resolving[table.resolving_count - 1]
    card = content.cards[shown.card]
    gist = content.effects[card.gist]
    if card.section == Section.LAIRS:
        return not _is_friendly(content, seat, shown.seat) and table.shadow > 4
    if card.section == Section.EVENTS:
        return not _is_friendly(content, seat, shown.seat) and table.fight.kind == Battle.SHOWDOWN
    if table.fight.kind == Battle.SHOWDOWN:
        return _is_friendly(content, seat, table.fight.starter)
    darkens = gist.do == Do.SHADOW or gist.do == Do.WOUND_ELDER or gist.do == Do.ELDER_TEST
    return darkens or card.lasting != 0 or table.shadow <= 3


@rule
def _wants_in_peace(table: Table, content: Content, seat: int, card: int) -> bool:
    entry, hero = content.cards[card], table.heroes[seat]
    gist = content.effects[entry.gist]
    match gist.do:
        case Do.HEAL:
            return hero.wounds >= min(2, health(hero) - 1) and hero.wounds > 0
        case Do.DRAW:
            if gist.deck == Deck.LAIR:
                return table.lairs[content.side_of[seat]] == 0
            return entry.cost <= 1 or hero.investigation > 10
        case Do.PEEK:
            return entry.cost == 0 or hero.investigation > 6
    return True


@rule
def _wants(table: Table, content: Content, seat: int, card: int, window: int, focus: int) -> bool:
    entry, fight = content.cards[card], table.fight
    gist = content.effects[entry.gist]
    if window == Window.CARD:
        return _wants_to_cancel(table, content, seat)
    if window == Window.ACTION or window == Window.TURN_START or window == Window.TURN_END:
        return focus == seat and _wants_in_peace(table, content, seat, card)
    if window == Window.ELDER_WOUNDS:
        hero = table.heroes[seat]
        cares = content.mode == Mode.COOPERATIVE or table.shadow <= 6 or focus == NOBODY
        return _is_friendly(content, seat, focus) or (cares and health_left(hero) > 1)
    if focus == NOBODY:
        return False
    if not _is_friendly(content, seat, focus):
        return gist.n < 0 and table.shadow > 3
    hero, showdown = table.heroes[focus], fight.kind == Battle.SHOWDOWN
    free = entry.section != Section.EVENTS and entry.limit != Limit.DISCARD and entry.cost == 0
    left = health_left(hero)
    match window:
        case Window.MOVE:
            heading = table.lairs[content.side_of[seat]] > 0 or table.move_face <= 2
            return free or (gist.do == Do.HASTEN and heading and table.move_bonus == 0)
        case Window.TEST:
            return free or (showdown and table.test.hits[MAIN] == 0)
        case Window.WOUNDS:
            return free or showdown or hero.pending >= left
        case Window.FIGHT_ROLL:
            if gist.do == Do.REROLL_ENEMY:
                return free or showdown or fight.defence.hits[MAIN] >= left
            if gist.do == Do.DEFEAT_MINION:
                return fight.wounds + fight.attack.hits[MAIN] < content.cards[fight.enemy].health
            needed = villain_left(table, content)
            needed += count_bits(elders_with(table, Status.EVIL))
            return free or (showdown and total(fight.attack.hits) < needed)
    if gist.do == Do.HEAL:
        return left == 1 or (showdown and hero.wounds >= 2)
    return free or (showdown and gist.n >= 0)


@rule
def best_play(
    table: Table, secrets: Secrets, content: Content, seat: int, window: int, focus: int, mask: Mask
) -> int:
    """A legal card or ability that is worth using now, or NONE. Face-up cards go first."""
    hero = table.heroes[seat]
    if mask[Act.ABILITY] and _wants(table, content, seat, hero.sheet, window=window, focus=focus):
        return Act.ABILITY.value
    for elder in range(ELDERS):
        card = FIRST_ELDER + elder
        if mask[Act.ELDER + elder] and _wants(
            table, content, seat, card, window=window, focus=focus
        ):
            return Act.ELDER + elder
    for slot in range(hero.gear_count):
        card = hero.gear[slot]
        action = Act.GEAR + (card - FIRST_GEAR)
        if mask[action] and _wants(table, content, seat, card, window=window, focus=focus):
            return action
    for card in members(secrets.held):
        if mask[Act.EVENT + card] and _wants(
            table, content, seat, card, window=window, focus=focus
        ):
            return Act.EVENT + card
    return NONE
