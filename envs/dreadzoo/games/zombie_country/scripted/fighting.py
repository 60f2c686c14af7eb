"""How the scripted team fights."""

from dreadzoo.engine import Mask, rule
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.heuristics.worth import weapon_rating
from dreadzoo.games.zombie_country.rules.combat import aimed_place
from dreadzoo.games.zombie_country.rules.enemies import arena_of, enemy_of, with_wounds
from dreadzoo.games.zombie_country.rules.reckoning import threat
from dreadzoo.games.zombie_country.rules.town import arena, can_enter
from dreadzoo.games.zombie_country.state import (
    AIMS,
    FISTS,
    HAND,
    MAX_ENEMY_HEALTH,
    ROUTES,
    TIERS,
    Secrets,
    Side,
    Table,
)


@rule
def choose_weapon(table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask) -> int:
    best, most = Act.DONE.value, -1
    if mask[Act.FISTS]:
        best, most = Act.FISTS.value, weapon_rating(table, content, seat, FISTS)
    for slot in range(table.counts[HAND + seat]):
        rating = weapon_rating(table, content, seat, secrets.hand[slot])
        if mask[Act.WIELD + slot] and rating > most:
            best, most = Act.WIELD + slot, rating
    return best


@rule
def choose_target(table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask) -> int:
    """What stands nearest, and of those what is easiest to kill."""
    best, most = 0, -1000
    for target in range(TIERS * AIMS):
        if mask[Act.TARGET_X + target]:
            tier, aim = target // AIMS, target % AIMS
            place, enemy = aimed_place(table, seat, aim), enemy_of(table, content, tier)
            score = 2 * enemy.attacks - enemy.defence - 2 * enemy.health
            score += 2 * (with_wounds(table, place, tier, wounds=1) > 0) + 2 * table.markers[tier]
            score += 20 * (aim >= ROUTES) + 20 * (arena(table, place) == arena_of(table, seat))
            if score > most:
                best, most = target, score
    return Act.TARGET_X + best


@rule
def choose_wounded(table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask) -> int:
    wounds = MAX_ENEMY_HEALTH - 1
    while not mask[Act.WOUNDED + wounds]:
        wounds -= 1
    return Act.WOUNDED + wounds


@rule
def safer_side(table: Table, content: Content, card: int) -> int:
    street = threat(table, content, card, Side.STREET)
    inside = threat(table, content, card, Side.INSIDE)
    return Side.INSIDE.value if can_enter(table, card) and inside <= street else Side.STREET.value


@rule
def choose_side(table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask) -> int:
    return Act.STAND + safer_side(table, content, table.survivors[seat].card)
