"""Rough estimates that the observation shows and the scripted Heroes reason with."""

from dreadzoo.engine import NOBODY, Outcome, count_bits, has, rule
from dreadzoo.games.touch_of_evil.content.record import END, Card, Content, Effect
from dreadzoo.games.touch_of_evil.rules.stats import (
    elders_with,
    enemy_combat,
    fight_dice,
    health_left,
    hits_on,
    minion_health,
    side_start,
    town_elders,
    villain_combat,
    villain_health,
    villain_left,
)
from dreadzoo.games.touch_of_evil.state import Battle, Hero, Secrets, Status, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    PARTY_SIZE,
    Do,
    Limit,
    Mode,
    Section,
    Skill,
    Trait,
    Trigger,
    Window,
)

ELDER_DICE = 1.3
"""What an Elder in the party adds to a Hero's dice, on average."""

_TRAIT_WORTH = {
    **{Trait.COMBAT: 1.0, Trait.AGAINST_VILLAIN: 0.9, Trait.HEALTH: 1.6, Trait.AIM: 2.0},
    **dict.fromkeys((Trait.SPIRIT, Trait.CUNNING, Trait.HONOR, Trait.MOVE), 0.2),
    **{Trait.VILLAIN_COMBAT: -1.2, Trait.VILLAIN_HEALTH: -1.0, Trait.MINION_COMBAT: -0.4},
    **{Trait.AGAINST_MINIONS: 0.2, Trait.BOUNTY: 0.2, Trait.CARRY: 0.4},
}
_USE_WORTH = {Do.PREVENT: 1.3, Do.REROLL_ENEMY: 1.3, Do.ADD_DICE: 0.8, Do.REROLL: 0.8}


@rule
def hit_chance(hero: Hero) -> float:
    return (7 - hits_on(hero)) / 6


@rule
def expected_damage(table: Table, content: Content, seat: int, elders: float) -> float:
    """The Wounds that a Hero with so many Elders would deal the Villain before falling."""
    hero = table.heroes[seat]
    if hero.down:
        return 0.0
    dice = fight_dice(table, content, seat, Skill.COMBAT, True) + ELDER_DICE * elders
    dice += 0.7 if has(hero.windows, Window.FIGHT_ROLL) else 0.0
    taken = (villain_combat(table, content) - 0.7 * elders) / 3
    taken -= 0.3 if has(hero.windows, Window.WOUNDS) else 0.0
    rounds = 0.5 + health_left(hero) / max(0.5, taken)
    return hit_chance(hero) * (dice * rounds + 0.5 * min(6, hero.hand_size))


@rule
def prospects(table: Table, content: Content, seat: int) -> float:
    """The side's expected damage in a Showdown, as a share of what would win it."""
    first, damage = side_start(content, seat), 0.0
    elders = min(PARTY_SIZE, count_bits(town_elders(table))) / content.side_size
    for member in range(first, first + content.side_size):
        damage += expected_damage(table, content, member, elders)
    needed = villain_left(table, content)
    return damage / max(1, needed + count_bits(elders_with(table, Status.EVIL)))


@rule
def minion_odds(table: Table, content: Content, seat: int, minion: int, wounds: int) -> float:
    """The rounds that the Hero would last, over the rounds needed to beat a Minion so wounded."""
    hero = table.heroes[seat]
    dice = fight_dice(table, content, seat, content.cards[minion].fought_with, False)
    lasts = 3 * health_left(hero) / enemy_combat(table, content, minion)
    return lasts * dice * hit_chance(hero) / max(1, minion_health(table, content, minion) - wounds)


def plain_worth(card: Card, gist: Effect) -> float:
    """What a card's bonus and ability are worth to any Hero, in fight dice."""
    worth = sum(weight * card.bonus[trait] for trait, weight in _TRAIT_WORTH.items())
    if card.windows:
        each = _USE_WORTH[Do(gist.do)] * gist.n if gist.do in _USE_WORTH else 0.5
        worth += 0.35 * each if card.limit == Limit.DISCARD else each
    return worth


@rule
def card_worth(hero: Hero, content: Content, card: int) -> float:
    """The same for one Hero, who may gain by fighting with another skill."""
    bonus, worth = content.cards[card].bonus, content.cards[card].worth
    if bonus[Trait.FIGHT_WITH_SPIRIT] > 0:
        worth += max(0.0, hero.traits[Trait.SPIRIT] - hero.traits[Trait.COMBAT] - 0.5)
    if bonus[Trait.FIGHT_WITH_CUNNING] > 0:
        worth += max(0.0, hero.traits[Trait.CUNNING] - hero.traits[Trait.COMBAT] - 0.5)
    return worth


@rule
def burden(table: Table, content: Content, seat: int, slot: int) -> float:
    """What this seat would gain, in dice, if a card in play were cancelled."""
    owner, card = table.in_play[slot].seat, content.cards[table.in_play[slot].card]
    if owner == NOBODY:
        return 0.1 - card.worth + (0.0 if card.triggers[Trigger.MYSTERY_PHASE] == END else 2.0)
    return -card.worth if content.side_of[owner] == content.side_of[seat] else 0.5 * card.worth


@rule
def gear_left(table: Table, content: Content, deck: int) -> float:
    """The chance that the next card of a corner deck is an Item or Ally."""
    gear = 0
    for index in range(content.decks[deck].count):
        card = content.decks[deck].cards[index]
        if content.cards[card].section != Section.ITEMS:
            break
        gear += table.unseen[card]
    return gear / max(1, table.deck_sizes[deck])


@rule
def secret_known_to(table: Table, secrets: Secrets, seat: int, slot: int) -> int:
    """A dealt Secret, or NONE if this seat has not seen it."""
    dealt = table.dealt[slot]
    return secrets.known[slot] if has(dealt.peekers, seat) else dealt.card


@rule
def progress(table: Table, content: Content, seat: int) -> float:
    """Half for the side's strength, a tenth for its Lair card, more for the Villain's Wounds."""
    if table.outcomes[seat] == Outcome.WIN:
        return 1.0
    hunting = table.fight.kind == Battle.SHOWDOWN and table.heroes[seat].fighting != 0
    reached = 0.5 * min(1.0, prospects(table, content, seat) / 1.5)
    reached += 0.1 if hunting or table.lairs[content.side_of[seat]] else 0.0
    if hunting or content.mode == Mode.COOPERATIVE:
        reached += 0.3 * min(1.0, table.villain_wounds / villain_health(table, content))
    return reached
