"""Attacks and defensive strikes."""

from dreadzoo.engine import Frame, Mask, announce, ask, bit, push, roll, rule
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.rules.beliefs import show
from dreadzoo.games.zombie_country.rules.enemies import (
    arena_of,
    attacked_by,
    enemies_at,
    enemy_of,
    hits_on,
    with_wounds,
)
from dreadzoo.games.zombie_country.rules.items import move_item, use_bonus
from dreadzoo.games.zombie_country.rules.places import (
    card_of,
    inside_of,
    place_at,
    side_of,
    street_of,
)
from dreadzoo.games.zombie_country.rules.survivors import add_loudness, bonus, character_of
from dreadzoo.games.zombie_country.rules.town import arena, can_enter, stand
from dreadzoo.games.zombie_country.state import (
    AIMS,
    DISCARD,
    EDGE,
    FISTS,
    HAND,
    MAX_ENEMY_HEALTH,
    NONE,
    ROUTES,
    TIERS,
    Aim,
    Happened,
    Phase,
    Question,
    Secrets,
    State,
    Step,
    Table,
)
from dreadzoo.games.zombie_country.vocabulary import Stat

HEAVY_BLOW = 3
"""How far above the defence a roll must be to deal 2 (ZC-62)."""
ROLLS_ANNOUNCED = 100
"""An area attack's further rolls are made but not narrated."""


@rule
def is_ranged(content: Content, weapon: int) -> bool:
    return weapon != FISTS and content.items[weapon].ranged != 0


@rule
def is_loaded(table: Table, content: Content, item: int) -> bool:
    """Whether an item is a weapon that can attack: one with ammunition needs a round (ZC-61)."""
    card = content.items[item]
    return card.is_weapon != 0 and (card.ammo == 0 or table.ammo_spent[item] < card.ammo)


@rule
def speed_of(table: Table, secrets: Secrets, content: Content, seat: int, weapon: int) -> int:
    own = character_of(table, content, seat).speed
    printed = own if weapon == FISTS else content.items[weapon].speed
    return printed + bonus(table, secrets, content, seat, stat=Stat.SPEED, weapon=weapon)


@rule
def aimed_place(table: Table, seat: int, aim: int) -> int:
    """The place in that direction, or `NONE`.

    Nobody fights at the edge, and those indoors are hit only from their own card (ZC-R5, ZC-R14).
    """
    card = table.survivors[seat].card
    if card == EDGE or (aim == Aim.INSIDE and not can_enter(table, card)):
        return NONE
    if aim >= ROUTES:
        return place_at(card, side=aim - ROUTES)
    beside = table.cards[card].exits[aim]
    return street_of(beside) if beside > EDGE else NONE


@rule
def can_target(
    table: Table, content: Content, seat: int, weapon: int, speed: int, target: int
) -> bool:
    """Melee reaches the attacker's own card, and a ranged weapon the next ones too (ZC-39, ZC-40).

    A defensive strike must be as fast as its target, reach without moving, and hit an enemy that
    attacks from or onto the card (ZC-70, ZC-R18). A target is `tier * AIMS + aim`.
    """
    tier, aim, ranged = target // AIMS, target % AIMS, is_ranged(content, weapon)
    if aim < ROUTES and not ranged:
        return False
    place = aimed_place(table, seat, aim)
    if place == NONE or enemies_at(table, place, tier) == 0:
        return False
    if table.phase != Phase.COUNTER_ATTACK:
        return True
    if speed < enemy_of(table, content, tier).speed:
        return False
    if not ranged and arena(table, place) != arena_of(table, seat):
        return False
    victim, card = attacked_by(table, content, place, tier), table.survivors[seat].card
    return victim != NONE and (card_of(victim) == card or card_of(place) == card)


@rule
def has_target(table: Table, secrets: Secrets, content: Content, seat: int, weapon: int) -> bool:
    speed = speed_of(table, secrets, content, seat, weapon)
    for target in range(TIERS * AIMS):
        if can_target(table, content, seat, weapon=weapon, speed=speed, target=target):
            return True
    return False


@rule
def begin_attack(state: State, content: Content, seat: int) -> None:
    survivor = state.table.survivors[seat]
    if survivor.armed:
        _take_aim(state, content, seat, survivor.weapon)
    elif state.table.counts[HAND + seat] == 0:
        _take_aim(state, content, seat, FISTS)
    else:
        ask(state.table, Question.WEAPON, seat)


@rule
def offer_strike(state: State, content: Content, frame: Frame) -> None:
    """Whoever is attacked is offered a strike, even with no weapon fast enough (ZC-70)."""
    if hits_on(state.table, content, arena_of(state.table, frame.seat)) > 0:
        ask(state.table, Question.STRIKE, frame.seat)


@rule
def list_weapons(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    """A survivor uses one weapon a round (ZC-60)."""
    seat, striking = asked.seat, asked.kind == Question.STRIKE
    survivor = table.survivors[seat]
    mask[Act.DONE] = striking
    for slot in range(-1, table.counts[HAND + seat]):
        weapon = FISTS if slot < 0 else secrets.hand[slot]
        if survivor.armed and weapon != survivor.weapon:
            continue
        if weapon == FISTS or is_loaded(table, content, weapon):
            action = Act.FISTS.value if slot < 0 else Act.WIELD + slot
            mask[action] = not striking or has_target(table, secrets, content, seat, weapon)


@rule
def choose_weapon(state: State, content: Content, asked: Frame, kind: Act, slot: int) -> None:
    if kind != Act.DONE:
        weapon = FISTS if kind == Act.FISTS else state.secrets[asked.seat].hand[slot]
        _take_aim(state, content, asked.seat, weapon)


@rule
def _take_aim(state: State, content: Content, seat: int, weapon: int) -> None:
    """Aiming fixes the weapon and counts as fighting, target or none (ZC-59, ZC-R13, ZC-R14)."""
    table, secrets = state.table, state.secrets[seat]
    survivor, striking = table.survivors[seat], table.phase == Phase.COUNTER_ATTACK
    if not survivor.armed and weapon != FISTS:
        show(state, content, seat, weapon)
    survivor.armed, survivor.weapon = 1, weapon
    if survivor.card != EDGE:
        survivor.fought_on |= bit(survivor.card)
    announce(table, Happened.WIELDED, seat, weapon)
    if striking:
        use_bonus(state, content, seat, Stat.SPEED, weapon)
    elif is_ranged(content, weapon):
        push(table, Step.AFTER_SHOT, seat)
    if has_target(table, secrets, content, seat, weapon):
        speed = speed_of(table, secrets, content, seat, weapon) if striking else 0
        ask(table, Question.TARGET, seat, speed)
    else:
        announce(table, Happened.LAPSED, seat)


@rule
def list_targets(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    weapon = table.survivors[asked.seat].weapon
    for target in range(TIERS * AIMS):
        legal = can_target(
            table, content, asked.seat, weapon=weapon, speed=asked.argument, target=target
        )
        mask[Act.TARGET_X + target] = legal


@rule
def choose_target(state: State, content: Content, asked: Frame, kind: Act, aim: int) -> None:
    table, seat, tier = state.table, asked.seat, (kind - Act.TARGET_X) // AIMS
    place, weapon = aimed_place(table, seat, aim), table.survivors[seat].weapon
    levels, only = 0, 0
    for wounds in range(MAX_ENEMY_HEALTH):
        if with_wounds(table, place, tier, wounds) > 0:
            levels, only = levels + 1, wounds
    if levels > 1 and (weapon == FISTS or not content.items[weapon].area):
        ask(table, Question.WOUNDED, seat, argument=place, detail=tier)
    else:
        _attack(state, content, seat, place=place, tier=tier, wounds=only)


@rule
def list_wounded(
    table: Table, secrets: Secrets, content: Content, asked: Frame, mask: Mask
) -> None:
    for wounds in range(MAX_ENEMY_HEALTH):
        mask[Act.WOUNDED + wounds] = with_wounds(table, asked.argument, asked.detail, wounds) > 0


@rule
def choose_wounded(state: State, content: Content, asked: Frame, kind: Act, wounds: int) -> None:
    _attack(state, content, asked.seat, place=asked.argument, tier=asked.detail, wounds=wounds)


@rule
def _attack(state: State, content: Content, seat: int, place: int, tier: int, wounds: int) -> None:
    """Roll against one enemy, or with an area weapon against all in the place (ZC-63).

    Melee ends where the target stood (ZC-39). A weapon is heard once a round (ZC-8), and each
    attack spends one round of ammunition (ZC-R15).
    """
    table = state.table
    survivor = table.survivors[seat]
    weapon = survivor.weapon
    if table.phase != Phase.COUNTER_ATTACK and not is_ranged(content, weapon):
        stand(table, seat, side_of(place))
    accuracy = use_bonus(state, content, seat, Stat.ACCURACY, weapon)
    if weapon == FISTS:
        accuracy += character_of(table, content, seat).strength
        _roll(state, content, seat, accuracy=accuracy, place=place, tier=tier, wounds=wounds)
        return
    card = content.items[weapon]
    accuracy += card.accuracy
    if not survivor.weapon_heard:
        survivor.weapon_heard = 1
        noise = card.noise + use_bonus(state, content, seat, Stat.NOISE, weapon)
        add_loudness(table, seat, max(noise, 0))
    if card.area:
        for within in (street_of(card_of(place)), inside_of(card_of(place))):
            joined = card_of(place) == survivor.card and arena(table, within) == arena(table, place)
            if within == place or joined:
                _roll_for_all(state, content, seat, accuracy, within)
    else:
        _roll(state, content, seat, accuracy=accuracy, place=place, tier=tier, wounds=wounds)
    if card.ammo:
        table.ammo_spent[weapon] += 1
        survivor.ammo -= 1
        if table.ammo_spent[weapon] == card.ammo:
            survivor.weapon = FISTS
            if card.single_use:
                move_item(state, content, weapon, DISCARD, seat)


@rule
def _roll_for_all(state: State, content: Content, seat: int, accuracy: int, place: int) -> None:
    for tier in range(TIERS):
        # The most wounded go first, so that nobody is rolled for twice.
        for wounds in range(MAX_ENEMY_HEALTH - 1, -1, -1):
            for _ in range(with_wounds(state.table, place, tier, wounds)):
                _roll(
                    state, content, seat, accuracy=accuracy, place=place, tier=tier, wounds=wounds
                )


@rule
def _roll(
    state: State, content: Content, seat: int, accuracy: int, place: int, tier: int, wounds: int
) -> None:
    """A die plus accuracy deals 1 if it meets the defence, and 2 if well above it (ZC-62).

    The type's marker adds 1 to a hit, and any roll uses it up (ZC-65, ZC-R16).
    """
    table, die = state.table, roll(state.hidden.stream)
    enemy, wounded = enemy_of(table, content, tier), table.wounded[place][tier]
    margin, damage = die + accuracy - enemy.defence, 0
    if margin >= 0:
        damage = (2 if margin >= HEAVY_BLOW else 1) + table.markers[tier]
    table.markers[tier], table.fought = 0, 1
    killed = wounds + damage >= enemy.health
    if table.event_count < ROLLS_ANNOUNCED:
        result = Happened.KILLED if killed else Happened.ATTACKED
        announce(table, result, seat, subject=table.enemy_types[tier], target=die, amount=damage)
    if wounds > 0:
        wounded[wounds - 1] -= 1
    if killed:
        table.cards[card_of(place)].enemies[side_of(place)][tier] -= 1
    elif wounds + damage > 0:
        wounded[wounds + damage - 1] += 1


@rule
def after_shot(state: State, content: Content, frame: Frame) -> None:
    """After a ranged attack the shooter chooses a side of the door (ZC-40)."""
    if can_enter(state.table, state.table.survivors[frame.seat].card):
        ask(state.table, Question.SIDE, frame.seat)
