"""What one seat sees, as numbers from 0 to 1. Heroes are listed from the observer leftward."""

from typing import Annotated

from dreadzoo.engine import NOBODY, Array, Float32, Record, has, lowest, rule, total
from dreadzoo.games.touch_of_evil.actions import Act
from dreadzoo.games.touch_of_evil.content import END, Content
from dreadzoo.games.touch_of_evil.outlook import (
    burden,
    card_worth,
    gear_left,
    minion_odds,
    prospects,
    secret_known_to,
)
from dreadzoo.games.touch_of_evil.rules.elders import saw_urgent_secret
from dreadzoo.games.touch_of_evil.rules.gear import gear_bits, room_for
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
from dreadzoo.games.touch_of_evil.state import MAIN, Battle, Hero, Question, Secrets, Status, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    CORNERS,
    ELDERS,
    FIRST_ELDER,
    FIRST_GEAR,
    FIRST_SHADOW,
    MAX_EVENT_KINDS,
    MAX_GEAR_KINDS,
    MAX_HEROES,
    MAX_SPACES,
    MAX_TRADES,
    MAX_VILLAINS,
    NONE,
    STAGES,
    TRAITS,
    Cancel,
    Deck,
    Family,
    Mode,
    Module,
    Section,
    Skill,
    Trait,
    Window,
)

Floats = Array[Float32]


class HeroSight(Record):
    ally: Float32
    """On the observer's side."""
    rival: Float32
    """On another side."""
    down: Float32
    """Knocked out."""
    fighting: Float32
    """In the fight."""
    first: Float32
    """Holds the First Player marker."""
    focus: Float32
    """The Hero whom the pending question is about."""
    dice: Float32
    """Fight dice against the Villain, over 16."""
    wits: Annotated[Floats, 3]
    """Spirit, Cunning and Honor, over 10."""
    gear: Float32
    """Items and Allies, over 8."""
    health_left: Float32
    """Over 8."""
    wounds: Float32
    """Over 6."""
    pending: Float32
    """Wounds about to land, over 6."""
    investigation: Float32
    """Over 20."""
    hand: Float32
    """Events held, over 10."""
    has_lair: Float32
    """Their side holds a Lair card."""
    elders: Float32
    """Elders with the Hero, over 2."""
    curse: Float32
    """1 once transformed."""
    nearness: Float32
    """1 in the observer's space, 0 from 10 spaces away."""


class ElderSight(Record):
    status: Annotated[Floats, Status]
    """Where the Elder is."""
    mine: Float32
    """With the observer."""
    with_hero: Float32
    """With the Hero this many seats to the left, plus 1, over 8."""
    focus: Float32
    """The Elder who is being attached."""
    wounded: Float32
    """Has a Wound, or is about to take one."""
    unknown: Float32
    """Secrets that the observer has not seen, over 2."""
    face_down: Float32
    """Has a face-down Secret."""
    watched: Float32
    """A rival has peeked at a face-down Secret."""
    evil: Float32
    """The observer knows of an evil Secret."""
    flees: Float32
    """The known chance of fleeing each round."""
    worth: Float32
    """The worth in dice of the Elder's ability and known Secrets, over 6."""


class LairSight(Record):
    held: Float32
    """The observer's side holds it."""
    price: Float32
    """Over 6."""
    nearness: Float32
    """1 in the observer's space, 0 from 10 spaces away."""
    here: Float32
    """It is in the observer's space."""
    comfort: Float32
    """0.5, give or take a sixth for each die that its bonus is worth to the Heroes."""
    eventful: Float32
    """It has an effect when the Showdown starts or in each round."""
    affordable: Float32
    """The observer can pay its price."""


class Observation(Record):
    question: Annotated[Floats, Question]
    """The pending question, if it is put to the observer."""
    window: Annotated[Floats, Window]
    """The window in which the observer may respond."""
    choices: Annotated[Floats, MAX_GEAR_KINDS]
    """What is on offer, by its index in its block of actions: spaces in reach, Heroes, Elders,
    drawn Events, a shop's stock. An Item or Ally shows 0.25 plus its worth in dice over 6, and a
    card in play more the more it burdens the observer."""
    may_pass: Float32
    """The observer may choose none of them."""
    effect: Annotated[Floats, Family]
    """The kind of effect being decided, or else the main one of the card being resolved."""
    source: Annotated[Floats, Cancel]
    """Whether that card can be cancelled as each of these."""
    amount: Float32
    """The Wounds, losses or price in question, over 6."""

    mode: Annotated[Floats, Mode]
    """The mode."""
    modules: Annotated[Floats, Module]
    """The advanced modules in use."""
    showdown_chart: Float32
    """The Showdown chart is in use."""
    round: Float32
    """Over 40."""
    shadow: Float32
    """The Shadow Track, over 20."""
    stage: Annotated[Floats, STAGES]
    """Its stage."""
    darkness_near: Float32
    """0 from Shadow 8 up, rising to 1 at Darkness."""
    lair_price: Float32
    """Over 12."""
    peek_price: Float32
    """Over 8."""

    villain: Annotated[Floats, MAX_VILLAINS]
    """Which Villain."""
    villain_combat: Float32
    """Over 12."""
    villain_health: Float32
    """Health left for each Hero of a side, over 16."""
    villain_wounds: Float32
    """As a share of its health."""
    prospects: Annotated[Floats, 4]
    """The side's expected damage in a Showdown over what would win it, in four steps of 0.5."""

    heroes: Annotated[Array[HeroSight], MAX_HEROES]
    """Each Hero."""
    traits: Annotated[Floats, Trait]
    """The observer's skills and other bonuses, over 10; a penalty shows as 0."""
    funds: Annotated[Floats, 4]
    """The observer's Investigation, in four steps of 4."""
    encountered: Float32
    """1 if the observer has encountered this space this turn, 0.5 if another."""
    collected: Float32
    """The observer has collected this turn."""
    free_draw: Float32
    """The observer has rolled 1 to move and has not drawn for it."""
    trades: Float32
    """The share of this phase's trades that are used up."""
    spent: Annotated[Floats, 3]
    """The observer has used up their own ability; an Elder's; a service or another action."""
    hand: Annotated[Floats, MAX_EVENT_KINDS]
    """The observer's Events: 0.5 for one copy, 1 for more."""
    hand_effects: Annotated[Floats, Family]
    """Their number by main effect, over 4."""
    gear: Annotated[Floats, MAX_GEAR_KINDS]
    """The observer's Items and Allies: 1, or less with each limited use."""
    gear_effects: Annotated[Floats, Family]
    """The kinds of ability that they and the Hero's own sheet give."""
    room: Annotated[Floats, CORNERS + 1]
    """The observer has room for a card of each corner deck, and for a Town Item."""
    gear_left: Annotated[Floats, CORNERS]
    """While moving: the chance that each corner deck gives an Item or Ally."""
    lairs: Annotated[Array[LairSight], 2]
    """The side's Lair card, and a second one while choosing."""
    elders: Annotated[Array[ElderSight], ELDERS]
    """Each Elder."""
    mysteries: Float32
    """The Mystery cards that remain in play, over 6."""

    space: Annotated[Floats, MAX_SPACES]
    """Where the observer is."""
    others: Annotated[Floats, MAX_SPACES]
    """1 where an ally is, and 0.5 where only rivals are."""
    clues: Annotated[Floats, MAX_SPACES]
    """The Investigation in each space, over 6."""
    minions: Annotated[Floats, MAX_SPACES]
    """A Minion's dice times its health, over 12."""
    swarms: Annotated[Floats, MAX_SPACES]
    """Round Minions."""
    militia: Annotated[Floats, MAX_SPACES]
    """Militia."""
    toward_lair: Annotated[Floats, MAX_SPACES]
    """While moving: for each space in reach, 1 / (1 + its distance from the side's Lair)."""

    fight: Annotated[Floats, Battle]
    """The kind of fight going on."""
    fight_round: Float32
    """Over 6."""
    fight_skill: Annotated[Floats, Skill]
    """The skill that the round is fought with."""
    enemy_dice: Float32
    """Over 12."""
    enemy_left: Float32
    """The enemy's remaining health, over 10."""
    minion_odds: Float32
    """The rounds that the Hero would last over those needed to beat the Minion, over 4."""
    hits: Float32
    """The Hero's hits or successes in the open roll, over 6."""
    misses: Float32
    """The other dice, over 10."""
    enemy_hits: Float32
    """At the Hero, over 6."""
    elder_hits: Float32
    """At Elders in the party, over 2."""
    aimed: Annotated[Floats, ELDERS]
    """The Hero's dice at each Evil Elder, over 4."""


@rule
def _share(value: float, whole: float) -> float:
    share = value * (1 / whole)
    return 1.0 if share > 1 else share if share > 0 else 0.0


@rule
def _see_question(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    asked, hero = table.question, table.heroes[seat]
    seen.question[asked.kind] = 1
    seen.trades = table.trades / MAX_TRADES
    if asked.kind == Question.MOVE:
        _see_ways(table, secrets, content, seat, seen)
    elif asked.kind != Question.ACTION:
        _see_interruption(table, secrets, content, seat, seen)
    elif content.sites[hero.space].shop:
        for index in range(content.decks[Deck.TOWN].count):
            if table.unseen[FIRST_GEAR + index]:
                seen.choices[index] = _worth(hero, content, FIRST_GEAR + index)


@rule
def _see_interruption(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    """Any question but the two of an ordinary turn."""
    asked, hero = table.question, table.heroes[seat]
    effect, about = END, NOBODY
    if table.resolving_count:
        card = content.cards[table.resolving[table.resolving_count - 1].card]
        effect = card.gist
        for kind in range(len(seen.source)):
            seen.source[kind] = has(card.cancelled_as, kind)
    match asked.kind:
        case Question.RESPOND:
            seen.window[asked.argument], about = 1, asked.detail
        case Question.CHOOSE_HERO | Question.CHOOSE_SPACE | Question.CHOOSE_ELDER | Question.CHOOSE:
            effect = asked.argument
            seen.amount = _share(abs(content.effects[effect].n), 6)
        case Question.LOSE | Question.SHARE | Question.JOIN | Question.HEAL_WHOM | Question.REROLL:
            seen.amount = _share(asked.argument, 6)
        case Question.PARTNER | Question.TRADE:
            seen.amount = asked.argument
            about = asked.detail if asked.kind == Question.TRADE else NOBODY
        case Question.CONSENT | Question.HAND_OVER:
            seen.amount = _worth(hero, content, asked.argument)
            about = asked.detail if asked.kind == Question.CONSENT else NOBODY
        case Question.ATTACH:
            if asked.argument != NONE:
                seen.elders[asked.argument].focus = 1
        case Question.REVEAL:
            seen.choices[asked.argument] = 1
            seen.amount = saw_urgent_secret(table, secrets, content, asked.argument)
    if effect != END:
        seen.effect[content.effects[effect].family] = 1
    if about != NOBODY:
        seen.heroes[(about - seat) % content.players].focus = 1
    for slot in range(table.offer_size):
        seen.choices[secrets.offer[slot]] = 1
    offered, block = gear_bits(hero) if asked.kind == Question.LOSE else 0, Act.GEAR.value
    if asked.kind > Question.REGROUP:
        offered, block, seen.may_pass = table.offered, table.offered_kind, table.may_pass
    elif asked.kind == Question.REGROUP and table.fight.militia_with != NOBODY:
        seen.choices[(table.fight.militia_with - seat) % content.players] = 1
    while offered:
        index, value = lowest(offered), 1.0
        offered &= offered - 1
        if block == Act.GEAR:
            value = _worth(hero, content, FIRST_GEAR + index)
        elif asked.kind == Question.DISPEL:
            value = 0.5 + 0.4 * (_share(3 + burden(table, content, seat, index), 6) - 0.5)
        seen.choices[index] = value


@rule
def _worth(hero: Hero, content: Content, card: int) -> float:
    return 0.25 + 0.75 * _share(card_worth(hero, content, card), 4.5)


@rule
def _see_ways(
    table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation
) -> None:
    seen.free_draw = table.move_face == 1 and not table.move_draw_taken
    for deck in range(CORNERS):
        seen.gear_left[deck] = gear_left(table, content, deck)
    reach, has_lair = table.offered, table.lairs[content.side_of[seat]]
    distance = content.sites[content.cards[secrets.lairs[0]].space].distance
    while reach:
        space = lowest(reach)
        reach &= reach - 1
        seen.choices[space] = 1
        if has_lair:
            seen.toward_lair[space] = 1 / (1 + distance[space])


@rule
def _see_heroes(table: Table, content: Content, seat: int, seen: Observation) -> None:
    distance = content.sites[table.heroes[seat].space].distance
    for turn in range(content.players):
        other = left_of(content, seat, turn)
        hero, sight = table.heroes[other], seen.heroes[turn]
        sight.ally = content.side_of[other] == content.side_of[seat]
        sight.rival = 1 - sight.ally
        sight.down, sight.fighting, sight.first = hero.down, hero.fighting, other == table.first
        sight.dice = _share(fight_dice(table, content, other, Skill.COMBAT, True), 16)
        sight.health_left = _share(health_left(hero), 8)
        sight.wounds, sight.pending = _share(hero.wounds, 6), _share(hero.pending, 6)
        sight.investigation = _share(hero.investigation, 20)
        sight.wits[0] = _share(hero.traits[Trait.SPIRIT], 10)
        sight.wits[1] = _share(hero.traits[Trait.CUNNING], 10)
        sight.wits[2] = _share(hero.traits[Trait.HONOR], 10)
        sight.gear = _share(hero.gear_count, 8)
        if turn:
            seen.others[hero.space] = max(seen.others[hero.space], 0.5 + 0.5 * sight.ally)
        sight.hand = _share(hero.hand_size, 10)
        sight.has_lair = table.lairs[content.side_of[other]] > 0
        if hero.curse:
            sight.curse = _share(hero.curse, content.curse_stages + 1)
        sight.nearness = _share(10 - distance[hero.space], 10)


@rule
def _see_cards(hero: Hero, secrets: Secrets, content: Content, seen: Observation) -> None:
    held = secrets.held
    while held:
        card = lowest(held)
        held &= held - 1
        seen.hand[card] = _share(secrets.hand[card], 2)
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
        seen.traits[trait] = 0.1 * min(10, max(0, hero.traits[trait]))
    outlook = prospects(table, content, seat)
    for step in range(4):
        seen.funds[step] = _share(hero.investigation - 4 * step, 4)
        seen.prospects[step] = _share(outlook - 0.5 * step, 0.5)
    _see_cards(hero, secrets, content, seen)
    for deck in range(CORNERS + 1):
        seen.room[deck] = room_for(hero, content, deck) > 0
    for which in range(table.lairs[content.side_of[seat]]):
        lair, sight = content.cards[secrets.lairs[which]], seen.lairs[which]
        sight.comfort = _share(3 + lair.worth, 6)
        sight.eventful = total(lair.triggers) != END
        sight.held, sight.here = 1, lair.space == hero.space
        sight.price, sight.affordable = _share(lair.price, 6), hero.investigation >= lair.price
        sight.nearness = _share(10 - content.sites[lair.space].distance[hero.space], 10)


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
            if dealt.peekers | side != side:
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
    return _share(content.cards[card].worth, 6)


@rule
def _see_board(table: Table, content: Content, seen: Observation) -> None:
    for space in range(min(MAX_SPACES, content.space_count)):
        place = table.places[space]
        seen.clues[space] = min(6, place.clues) * (1 / 6)
        seen.swarms[space], seen.militia[space] = place.swarm != NONE, place.militia
    blocked = table.blocked
    while blocked:
        minion = table.places[lowest(blocked)].minion
        might = enemy_combat(table, content, minion) * minion_health(table, content, minion)
        seen.minions[lowest(blocked)] = _share(might, 12)
        blocked &= blocked - 1
    mysteries = 0
    for slot in range(table.in_play_count):
        mysteries += table.in_play[slot].seat == NOBODY
    seen.mysteries = _share(mysteries, 6)


@rule
def _see_fight(table: Table, content: Content, seen: Observation) -> None:
    fight = table.fight
    seen.fight[fight.kind] = seen.fight_skill[fight.skill] = 1
    seen.fight_round = _share(fight.round, 6)
    seen.enemy_dice = _share(enemy_combat(table, content, fight.enemy), 12)
    if fight.kind == Battle.SHOWDOWN:
        seen.enemy_left = _share(villain_left(table, content), 10)
    elif fight.kind != Battle.ATTACK:
        seen.enemy_left = _share(minion_health(table, content, fight.enemy) - fight.wounds, 10)
        odds = minion_odds(table, content, fight.starter, fight.enemy, fight.wounds)
        seen.minion_odds = _share(odds, 4)
    seen.enemy_hits = _share(fight.defence.hits[MAIN], 6)
    seen.elder_hits = _share(total(fight.defence.hits) - fight.defence.hits[MAIN], 2)
    for elder in range(ELDERS):
        seen.aimed[elder] = _share(fight.attack.dice[elder], 4)


@rule
def observe(table: Table, secrets: Secrets, content: Content, seat: int, seen: Observation) -> None:
    if table.question.seat == seat and not table.over:
        _see_question(table, secrets, content, seat, seen)
    seen.mode[content.mode] = seen.villain[table.villain] = seen.stage[shadow_stage(table)] = 1
    for module in range(len(content.modules)):
        seen.modules[module] = content.modules[module]
    seen.showdown_chart = content.uses_showdown_chart
    seen.round, seen.shadow = _share(table.round, 40), table.shadow / FIRST_SHADOW
    seen.darkness_near = _share(8 - table.shadow, 8)
    seen.lair_price = _share(lair_price(table, content, seat), 12)
    seen.peek_price = _share(peek_price(table, content, seat), 8)
    full = villain_health(table, content)
    seen.villain_combat = _share(villain_combat(table, content), 12)
    seen.villain_health = _share(villain_left(table, content), 16 * content.side_size)
    seen.villain_wounds = _share(table.villain_wounds, full)
    _see_heroes(table, content, seat, seen)
    _see_self(table, secrets, content, seat, seen)
    _see_elders(table, secrets, content, seat, seen)
    _see_board(table, content, seen)
    if table.fight.kind != Battle.NONE:
        _see_fight(table, content, seen)
    if table.test.target or table.fight.attack.target:
        dice = table.test if table.test.target else table.fight.attack
        hits = total(dice.hits)
        seen.hits, seen.misses = _share(hits, 6), _share(total(dice.dice) - hits, 10)
