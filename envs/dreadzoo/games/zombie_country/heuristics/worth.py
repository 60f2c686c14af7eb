"""Rough values of items, effects and recipes to one survivor, on one scale from 0 to `BEST`.

These are estimates, not rules. The observation shows them and the scripted team acts on them.
"""

from dreadzoo.engine import members, rule, total
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.content.record import Content, Effect
from dreadzoo.games.zombie_country.rules.combat import is_loaded
from dreadzoo.games.zombie_country.rules.crafting import USES, broken_vehicle, emptiest_weapon
from dreadzoo.games.zombie_country.rules.items import can_part_with, net_weight, spendable
from dreadzoo.games.zombie_country.rules.places import (
    found_outside,
    is_found_on,
    is_hand,
    street_of,
)
from dreadzoo.games.zombie_country.rules.reckoning import (
    escape_card,
    parts_in,
    parts_needed,
    team_food,
)
from dreadzoo.games.zombie_country.rules.survivors import character_of, place_of, situation
from dreadzoo.games.zombie_country.rules.talk import last_said
from dreadzoo.games.zombie_country.state import (
    FISTS,
    HAND,
    NONE,
    Need,
    Secrets,
    Side,
    Table,
)
from dreadzoo.games.zombie_country.vocabulary import At, Do, Stat, Who

BEST = 10
VITAL = 8
"""From here on, an item is needed for the win."""
USEFUL = 2


@rule
def weapon_rating(table: Table, content: Content, seat: int, weapon: int) -> int:
    if weapon == FISTS:
        character = character_of(table, content, seat)
        return 2 * character.strength + character.speed
    if not is_loaded(table, content, weapon):
        return 0
    card = content.items[weapon]
    return max(2 * card.accuracy + card.speed + card.ranged + 3 * card.area - card.noise, 1)


@rule
def _food_worth(table: Table, secrets: Secrets, content: Content, seat: int, item: int) -> int:
    food, card = content.items[item].food, escape_card(table)
    own, team = secrets.stock[HAND + seat].food + 0, team_food(table, secrets, content)
    holder = secrets.believed[item]
    if holder == HAND + seat:
        own -= food
    if is_hand(holder) or (card != NONE and is_found_on(holder, card)):
        team -= food
    if team >= content.players * content.food_to_win:
        return 1
    if own < content.food_to_win:
        return VITAL + (1 if food > 1 else 0)
    # Spare food is left at the vehicle, where the others can see it.
    return 0 if table.survivors[seat].card == card else (7 if food > 1 else 5)


@rule
def _part_worth(table: Table, secrets: Secrets, content: Content, seat: int, item: int) -> int:
    needed, card = parts_needed(table, content), escape_card(table)
    parts, carried = content.items[item].parts & needed, secrets.believed[item] == HAND + seat
    fresh = False
    for part in members(parts):
        fresh = fresh or secrets.stock[HAND + seat].parts[part] <= (1 if carried else 0)
    if not fresh:
        return 0
    if card != NONE and place_of(table, seat) == street_of(card):
        # Parts wait beside the vehicle until one survivor can pick up the whole set.
        at_hand = parts_in(secrets, HAND + seat) | parts_in(secrets, found_outside(card))
        return BEST if needed & at_hand == needed else NONE
    return BEST


@rule
def item_worth(table: Table, secrets: Secrets, content: Content, seat: int, item: int) -> int:
    """What it is worth to carry an item, beside the other things in hand."""
    card, worth = content.items[item], 0
    if card.parts:
        worth = _part_worth(table, secrets, content, seat, item)
        if worth == NONE:
            return 0
    if card.food:
        return max(worth, _food_worth(table, secrets, content, seat, item))
    if card.capacity > card.weight:
        worth = max(worth, 7)
    if card.heals:
        worth = max(worth, min(1 + 2 * card.heals, 6))
    if card.reloads and emptiest_weapon(table, secrets, content, seat) != NONE:
        worth = max(worth, 3)
    for index in range(card.modifiers.count):
        modifier = card.modifiers.entries[index]
        if modifier.amount > 0 and (modifier.stat == Stat.SEARCH or modifier.stat == Stat.ARMOUR):
            worth = max(worth, 4)
    if card.is_weapon:
        rival = weapon_rating(table, content, seat, FISTS)
        for slot in range(table.counts[HAND + seat]):
            if secrets.hand[slot] != item:
                rival = max(rival, weapon_rating(table, content, seat, secrets.hand[slot]))
        lead = weapon_rating(table, content, seat, item) - rival
        worth = max(worth, min(3 + lead, 6) if lead > 0 else 1)
    return worth


@rule
def _effect_worth(
    table: Table, secrets: Secrets, content: Content, seat: int, effect: Effect
) -> int:
    survivor, worth = table.survivors[seat], 0
    spot = table.cards[survivor.card]
    hungry = secrets.stock[HAND + seat].food < content.food_to_win
    match effect.do:
        case Do.WOUNDS | Do.STAMINA | Do.LOUDNESS:
            for other in range(content.players):
                near = effect.who == Who.HERE and place_of(table, other) == place_of(table, seat)
                if other == seat or near or effect.who == Who.ALL:
                    worth += _adjustment_worth(table, content, other, effect)
        case Do.GAIN:
            feeds = effect.item & content.food_labels != 0
            worth = 6 if feeds and hungry else 2
        case Do.LOSE:
            worth = -9 if effect.item & content.food_labels else -4
        case Do.SPAWN:
            worth = -1 if effect.at == At.BEHIND else -3 - effect.tier
        case Do.SCATTER:
            street = spot.enemies[Side.STREET]
            worth = 2 * min(effect.amount, total(street))
        case Do.RELOAD:
            worth = 0 if emptiest_weapon(table, secrets, content, seat) == NONE else 4
        case Do.UNBLOCK:
            worth = 5 * spot.blocked
        case Do.BUILD:
            worth = 2 if survivor.card == escape_card(table) else 0
    return worth


@rule
def _adjustment_worth(table: Table, content: Content, seat: int, effect: Effect) -> int:
    survivor = table.survivors[seat]
    if effect.do == Do.WOUNDS:
        return -4 * max(effect.amount, -survivor.wounds)
    if effect.do == Do.LOUDNESS:
        return -max(effect.amount, -survivor.loudness)
    return min(effect.amount, character_of(table, content, seat).stamina - survivor.stamina) // 2


@rule
def effects_worth(table: Table, secrets: Secrets, content: Content, seat: int, first: int) -> int:
    """What a list of effects would do for a survivor now; below 0 for harm."""
    worth, index, now = 0, first, situation(table, content, seat)
    while index:
        effect = content.effects[index]
        if effect.when & now:
            worth += _effect_worth(table, secrets, content, seat, effect)
        index = 0 if effect.last else index + 1
    return worth


@rule
def spending_worth(
    table: Table, secrets: Secrets, content: Content, seat: int, recipe: int, item: int
) -> int:
    """What is gained, or more often lost, by spending an item on a recipe."""
    worth = -item_worth(table, secrets, content, seat, item)
    if content.recipes[recipe].does & USES:
        worth += effects_worth(table, secrets, content, seat, content.items[item].effects)
    return worth


@rule
def recipe_worth(table: Table, secrets: Secrets, content: Content, seat: int, recipe: int) -> int:
    """For a recipe that can be made: its effects, less the cheapest ingredients."""
    vehicle, card = broken_vehicle(table, content, seat, recipe), content.recipes[recipe]
    if vehicle != NONE:
        fits = content.vehicles[vehicle].seats >= content.players
        return BEST if fits and parts_needed(table, content) else 0
    worth = effects_worth(table, secrets, content, seat, card.effects)
    for index in range(card.input_count):
        slots, best = spendable(table, secrets, content, seat, card.inputs[index]), -BEST
        for slot in members(slots):
            item = secrets.hand[slot]
            best = max(
                best, spending_worth(table, secrets, content, seat, recipe=recipe, item=item)
            )
        worth += best
    return worth


@rule
def fits(table: Table, secrets: Secrets, content: Content, seat: int, item: int) -> bool:
    """Whether an item can be picked up without overloading."""
    return secrets.load + net_weight(content, item) <= character_of(table, content, seat).capacity


@rule
def fits_instead(table: Table, secrets: Secrets, content: Content, seat: int, item: int) -> bool:
    """Whether dropping things of less worth would make room for an item."""
    worth, load = item_worth(table, secrets, content, seat, item), secrets.load + 0
    for slot in range(table.counts[HAND + seat]):
        held = secrets.hand[slot]
        if (
            net_weight(content, held) > 0
            and item_worth(table, secrets, content, seat, held) < worth
        ):
            load -= net_weight(content, held)
    room = character_of(table, content, seat).capacity + (1 if worth >= VITAL else 0)
    return load + net_weight(content, item) <= room


@rule
def gift_for(table: Table, secrets: Secrets, content: Content, seat: int, other: int) -> int:
    """The hand slot of a part that completes another's set, or of spare food that they need."""
    if table.survivors[other].overloaded:
        return NONE
    needed, theirs = parts_needed(table, content), parts_in(secrets, HAND + other)
    own = parts_in(secrets, HAND + seat)
    completes = needed & theirs != needed and needed & own != needed and other < seat
    for slot in range(table.counts[HAND + seat]):
        card = content.items[secrets.hand[slot]]
        if not can_part_with(table, secrets, content, seat, secrets.hand[slot]):
            continue
        if completes and needed & (theirs | card.parts) == needed:
            return slot
        spare = card.food > 0 and secrets.stock[HAND + seat].food - card.food >= content.food_to_win
        if spare and last_said(table, other, Act.NEED + Need.FOOD) != NONE:
            return slot
    return NONE
