"""Rough forecasts of fights and draws."""

from dreadzoo.engine import count_bits, has, rule
from dreadzoo.games.touch_of_evil.content.record import Content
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
    villain_left,
)
from dreadzoo.games.touch_of_evil.state import Hero, Status, Table
from dreadzoo.games.touch_of_evil.vocabulary import (
    PARTY_SIZE,
    Mode,
    Skill,
    Window,
)

ELDER_DICE = 1.3
"""What an Elder in the party adds to a Hero's dice, on average."""


@rule
def hit_probability(hero: Hero) -> float:
    return (7 - hits_on(hero)) / 6


@rule
def expected_damage(table: Table, content: Content, seat: int, elders: float) -> float:
    """The Wounds that a Hero with so many Elders would deal the Villain before falling."""
    hero = table.heroes[seat]
    if hero.down:
        return 0.0
    dice = fight_dice(table, content, seat, Skill.COMBAT, villain=True) + ELDER_DICE * elders
    dice += 0.7 if has(hero.windows, Window.FIGHT_ROLL) else 0.0
    taken = (villain_combat(table, content) - 0.7 * elders) / 3
    taken -= 0.3 if has(hero.windows, Window.WOUNDS) else 0.0
    rounds = 0.5 + health_left(hero) / max(0.5, taken)
    return hit_probability(hero) * (dice * rounds + 0.5 * min(6, hero.hand_size))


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
def advantage_over(table: Table, content: Content, seat: int, minion: int, wounds: int) -> float:
    """The rounds that the Hero would last, over the rounds needed to beat a Minion so wounded."""
    hero = table.heroes[seat]
    dice = fight_dice(table, content, seat, content.cards[minion].fought_with, villain=False)
    lasts = 3 * health_left(hero) / enemy_combat(table, content, minion)
    return (
        lasts
        * dice
        * hit_probability(hero)
        / max(1, minion_health(table, content, minion) - wounds)
    )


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
