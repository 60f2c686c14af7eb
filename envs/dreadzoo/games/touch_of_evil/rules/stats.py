"""What follows from the table: skills, prices, the Villain's strength and sets of Heroes."""

from dreadzoo.engine import NOBODY, Array, bit, clear, has, rule, total, without
from dreadzoo.games.touch_of_evil.content.record import Card, Content
from dreadzoo.games.touch_of_evil.rules.prompts import all_below
from dreadzoo.games.touch_of_evil.state import Battle, Hero, Status, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    ELDERS,
    FIRST_ELDER,
    FIRST_RED_STAGE,
    FIRST_SHADOW,
    FIRST_VILLAIN,
    HIT,
    NONE,
    SKILLS,
    STAGE_LENGTH,
    STAGES,
    TRAITS,
    Condition,
    Mode,
    Reveal,
    Section,
    Skill,
    Terrain,
    Trait,
)


@rule
def _add_bonus(traits: Array[int], card: Card) -> None:
    for trait in range(TRAITS):
        traits[trait] += card.bonus[trait]


@rule
def refresh_hero(table: Table, content: Content, seat: int) -> None:
    """Add up all that applies to a Hero (TOE-16)."""
    hero = table.heroes[seat]
    hero.traits = table.world
    _add_bonus(hero.traits, content.cards[hero.sheet])
    hero.windows = content.cards[hero.sheet].windows
    for skill in range(SKILLS):
        hero.traits[skill] += hero.training[skill]
    for slot in range(hero.gear_count):
        _add_bonus(hero.traits, content.cards[hero.gear[slot]])
        hero.windows |= content.cards[hero.gear[slot]].windows
    for slot in range(table.in_play_count):
        if table.in_play[slot].seat == seat:
            _add_bonus(hero.traits, content.cards[table.in_play[slot].card])
    if hero.fighting and table.fight.kind == Battle.SHOWDOWN:
        _add_bonus(hero.traits, content.cards[table.fight.lair])
    for index in range(ELDERS):
        elder = table.elders[index]
        if elder.hero != seat:
            continue
        if elder.status == Status.PARTY:  # TOE-66, TOE-91
            _add_bonus(hero.traits, content.cards[FIRST_ELDER + index])
            hero.windows |= content.cards[FIRST_ELDER + index].windows
        for slot in range(table.dealt_count):
            if table.dealt[slot].elder == index and table.dealt[slot].card != NONE:
                secret = content.cards[table.dealt[slot].card]
                if elder.status == Status.PARTY or secret.reveal == Reveal.ESCORTS:
                    _add_bonus(hero.traits, secret)


@rule
def refresh(table: Table, content: Content) -> None:
    """Add up the bonuses again, after a change that may touch the Villain or every Hero."""
    clear(table.world)
    villain = content.villains[table.villain]
    for slot in range(villain.power_count):
        _add_bonus(table.world, content.cards[villain.powers[slot]])
    for slot in range(table.in_play_count):
        if table.in_play[slot].seat == NOBODY:
            _add_bonus(table.world, content.cards[table.in_play[slot].card])
    for index in range(ELDERS):
        if table.elders[index].status == Status.EVIL:  # TOE-61
            table.world[Trait.VILLAIN_COMBAT] += 1
    for slot in range(table.dealt_count):
        dealt = table.dealt[slot]
        if table.elders[dealt.elder].status == Status.EVIL and content.cards[dealt.card].evil:
            _add_bonus(table.world, content.cards[dealt.card])
    for seat in range(content.players):
        refresh_hero(table, content, seat)


@rule
def skill_of(hero: Hero, skill: int) -> int:
    return max(0, hero.traits[skill])


@rule
def health(hero: Hero) -> int:
    return max(1, hero.traits[Trait.HEALTH])


@rule
def health_left(hero: Hero) -> int:
    """Only a Wound knocks a Hero out, however far their health has fallen (TOE-R26)."""
    return max(1, health(hero) - hero.wounds)


@rule
def has_militia(table: Table, content: Content, seat: int) -> bool:
    """Militia serves all in its space (TOE-49), but only one in a group's Showdown (TOE-91)."""
    if not table.places[table.heroes[seat].space].militia:
        return False
    if table.fight.kind == Battle.SHOWDOWN and content.side_size > 1:
        return table.fight.militia_with == seat or table.heroes[seat].space != table.fight.space
    return True


@rule
def dice_for(table: Table, content: Content, seat: int, skill: int) -> int:
    dice = skill_of(table.heroes[seat], skill)
    return dice + 1 if skill == Skill.COMBAT and has_militia(table, content, seat) else dice


@rule
def fight_dice(table: Table, content: Content, seat: int, skill: int, villain: bool) -> int:
    """The dice that a Hero rolls in a fight round (TOE-42).

    A card may stand in for Combat only where Combat would be used (TOE-116).
    """
    hero, dice = table.heroes[seat], dice_for(table, content, seat, skill)
    if skill == Skill.COMBAT:
        if hero.traits[Trait.FIGHT_WITH_SPIRIT] > 0:
            dice = max(dice, skill_of(hero, Skill.SPIRIT))
        if hero.traits[Trait.FIGHT_WITH_CUNNING] > 0:
            dice = max(dice, skill_of(hero, Skill.CUNNING))
    extra = hero.traits[Trait.AGAINST_VILLAIN] if villain else hero.traits[Trait.AGAINST_MINIONS]
    return max(0, dice + extra + hero.boost)


@rule
def hits_on(hero: Hero) -> int:
    return min(6, max(2, HIT - hero.traits[Trait.AIM]))


@rule
def shadow_stage(table: Table) -> int:
    """The stage of the Shadow Track, from 0, where the game starts, to 4 (TOE-7)."""
    return min(STAGES - 1, (FIRST_SHADOW - table.shadow) // STAGE_LENGTH)


@rule
def _villain_bonus(table: Table, content: Content, trait: int) -> int:
    in_lair = table.fight.kind == Battle.SHOWDOWN
    return table.world[trait] + (content.cards[table.fight.lair].bonus[trait] if in_lair else 0)


@rule
def villain_combat(table: Table, content: Content) -> int:
    stage = shadow_stage(table)
    dice = content.cards[FIRST_VILLAIN + table.villain].skills[Skill.COMBAT]
    dice += content.stage_combat[stage] + stage * table.world[Trait.VILLAIN_GROWTH]
    return max(1, dice + _villain_bonus(table, content, Trait.VILLAIN_COMBAT))


@rule
def villain_health(table: Table, content: Content) -> int:
    """Only the printed health is multiplied (TOE-86, TOE-105)."""
    printed = content.cards[FIRST_VILLAIN + table.villain].health * content.side_size
    bonus = _villain_bonus(table, content, Trait.VILLAIN_HEALTH)
    return max(1, printed + content.stage_health[shadow_stage(table)] + bonus)


@rule
def villain_left(table: Table, content: Content) -> int:
    """The Wounds that would kill it: at least 1, however far its health has fallen (TOE-R26)."""
    return max(1, villain_health(table, content) - table.villain_wounds)


@rule
def enemy_combat(table: Table, content: Content, enemy: int) -> int:
    card = content.cards[enemy]
    if card.section == Section.VILLAINS:
        return villain_combat(table, content)
    bonus = table.world[Trait.MINION_COMBAT] if card.section == Section.MINIONS else 0
    return max(1, card.skills[Skill.COMBAT] + bonus)


@rule
def minion_health(table: Table, content: Content, minion: int) -> int:
    return max(1, content.cards[minion].health + table.world[Trait.MINION_HEALTH])


@rule
def lair_price(table: Table, content: Content, seat: int) -> int:
    extra = table.heroes[seat].traits[Trait.LAIR_PRICE]
    return max(1, content.lair_prices[shadow_stage(table)] + extra)


@rule
def peek_price(table: Table, content: Content, seat: int) -> int:
    return max(0, content.peek_price - table.heroes[seat].traits[Trait.PEEK_DISCOUNT])


@rule
def item_price(table: Table, content: Content, seat: int, item: int) -> int:
    return max(1, content.cards[item].price - table.heroes[seat].traits[Trait.SHOP_DISCOUNT])


@rule
def side_start(content: Content, seat: int) -> int:
    """The first seat of this seat's side."""
    return content.side_of[seat] * content.side_size


@rule
def side_bits(content: Content, seat: int) -> int:
    return all_below(content.side_size) << side_start(content, seat)


@rule
def leader(table: Table, content: Content, seat: int) -> int:
    """Who chooses for this seat's side (TOE-R18)."""
    return table.first if content.mode == Mode.COOPERATIVE else side_start(content, seat)


@rule
def standing(table: Table, content: Content, space: int = NONE) -> int:
    """A bit for each Hero who is not knocked out: all of them, or those in one space."""
    found = 0
    for seat in range(content.players):
        hero = table.heroes[seat]
        if not hero.down and (space == NONE or hero.space == space):
            found |= bit(seat)
    return found


@rule
def fighters(table: Table, content: Content) -> int:
    found = 0
    for seat in range(content.players):
        if table.heroes[seat].fighting:
            found |= bit(seat)
    return found


@rule
def companions(table: Table, content: Content, seat: int) -> int:
    """The standing Heroes of the same side in the same space, and in the same Showdown."""
    if content.side_size == 1:
        return 0
    here = standing(table, content, table.heroes[seat].space)
    if table.heroes[seat].fighting and table.fight.kind == Battle.SHOWDOWN:
        here &= fighters(table, content)
    return without(here & side_bits(content, seat), bit(seat))


@rule
def elders_with(table: Table, status: int, seat: int = NOBODY) -> int:
    """A bit for each Elder in this state: all of them, or those with one Hero."""
    found = 0
    for index in range(ELDERS):
        elder = table.elders[index]
        if elder.status == status and (seat == NOBODY or elder.hero == seat):
            found |= bit(index)
    return found


@rule
def town_elders(table: Table) -> int:
    """A bit for each living Elder who has not joined the Villain."""
    found = 0
    for index in range(ELDERS):
        if table.elders[index].status < Status.DEAD:
            found |= bit(index)
    return found


@rule
def secretive_elders(table: Table, seat: int = NOBODY) -> int:
    """A bit for each Elder with a face-down Secret: any, or one that this seat has not seen."""
    found = 0
    for slot in range(table.dealt_count):
        dealt = table.dealt[slot]
        if dealt.card == NONE and (seat == NOBODY or not has(dealt.peekers, seat)):
            found |= bit(dealt.elder)
    return found


@rule
def holds(
    table: Table, content: Content, condition: int, seat: int, space: int, elder: int
) -> bool:
    """Whether a card's `only_if` is met."""
    match condition:
        case Condition.SHOWDOWN:
            return table.fight.kind == Battle.SHOWDOWN
        case Condition.NO_SHOWDOWN:
            return table.fight.kind != Battle.SHOWDOWN
        case Condition.COMPETITIVE:
            return content.mode == Mode.COMPETITIVE
        case Condition.ALLIED:
            return content.mode != Mode.COMPETITIVE
        case Condition.STANDING:
            return not table.heroes[seat].down
        case Condition.HERO_HERE:
            return standing(table, content, space) != 0
        case Condition.OUTSIDE_TOWN:
            return content.sites[table.heroes[seat].space].terrain != Terrain.TOWN
        case Condition.LATE:
            return shadow_stage(table) >= FIRST_RED_STAGE
        case Condition.MINIONS_ABROAD:
            return total(table.minions_out) >= 2
        case Condition.ELDER_LIVES:
            return table.elders[elder].status < Status.DEAD
    return True
