"""What the scripted team does with items."""

from dreadzoo.engine import Mask, rule
from dreadzoo.games.zombie_country.actions import Act
from dreadzoo.games.zombie_country.content.record import Content
from dreadzoo.games.zombie_country.heuristics.outlook import DELIVERY, Chore, chore_at, wants
from dreadzoo.games.zombie_country.heuristics.worth import (
    BEST,
    USEFUL,
    VITAL,
    effects_worth,
    fits,
    fits_instead,
    gift_for,
    item_worth,
    recipe_worth,
    spending_worth,
)
from dreadzoo.games.zombie_country.rules.inventory import SIDES, offered
from dreadzoo.games.zombie_country.rules.items import net_weight
from dreadzoo.games.zombie_country.rules.reckoning import threat
from dreadzoo.games.zombie_country.scripted.fighting import safer_side
from dreadzoo.games.zombie_country.state import HAND, NONE, SLOTS, Secrets, Side, Table

WORST = -1000


@rule
def choose_option(table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask) -> int:
    special, best, most = content.special_events[table.question.argument], 0, WORST
    for option in range(special.option_count):
        worth = effects_worth(table, secrets, content, seat, special.options[option])
        if mask[Act.OPTION + option] and (worth > most or most == WORST):
            best, most = option, worth
    return Act.OPTION + best


@rule
def choose_mode(table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask) -> int:
    """See to the card's chore; with none, rest where it is safer."""
    card, wanted = table.survivors[seat].card, wants(table, secrets, content, seat)
    chore = chore_at(table, secrets, content, seat, card=card, wanted=wanted)
    side = safer_side(table, content, card)
    calm = threat(table, content, card, Side.STREET) == 0
    action = Act.COORDINATE + side
    if chore == Chore.REPAIR or chore == Chore.OPEN_DOOR:
        action = Act.CRAFT + Side.STREET
    elif chore == Chore.SEARCH:
        action = Act.SEARCH + Side.INSIDE
    elif chore == Chore.SCAVENGE:
        action = Act.SEARCH + Side.STREET
    elif chore == Chore.FETCH_INSIDE:
        action = Act.COORDINATE + Side.INSIDE
    elif chore == Chore.FETCH_OUTSIDE or (chore == Chore.POOL and (calm or wanted & DELIVERY)):
        action = Act.COORDINATE + Side.STREET
    if not mask[action]:
        action = Act.COORDINATE + side
        while not mask[action]:
            action += SIDES
    return action


@rule
def keep(table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask) -> int:
    best, most = 0, WORST
    for slot in range(table.turn.on_offer):
        worth = item_worth(table, secrets, content, seat, secrets.offer[slot])
        if worth > most:
            best, most = slot, worth
    return Act.TAKE + best


@rule
def _rearrange(table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask) -> int:
    """Drop junk, and pick up the best thing for which there is or can be made room."""
    worst, least = NONE, BEST + 1
    for slot in range(table.counts[HAND + seat]):
        item = secrets.hand[slot]
        worth = item_worth(table, secrets, content, seat, item)
        if mask[Act.DROP + slot] and net_weight(content, item) > 0 and worth < least:
            worst, least = slot, worth
    if least == 0 or (table.survivors[seat].overloaded and least < VITAL):
        return Act.DROP + worst
    best, most = NONE, USEFUL - 1
    for slot in range(SLOTS):
        item = offered(table, secrets, slot)
        if item != NONE and fits_instead(table, secrets, content, seat, item):
            worth = item_worth(table, secrets, content, seat, item)
            if worth > most:
                best, most = slot, worth
    if best == NONE:
        return NONE
    if least < most and not fits(table, secrets, content, seat, offered(table, secrets, best)):
        return Act.DROP + worst
    return Act.TAKE + best if mask[Act.TAKE + best] else NONE


@rule
def handle(table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask) -> int:
    best, most = NONE, 0
    for recipe in range(content.recipe_count):
        if mask[Act.RECIPE + recipe]:
            worth = recipe_worth(table, secrets, content, seat, recipe)
            if worth > most:
                best, most = recipe, worth
    if best != NONE:
        return Act.RECIPE + best
    for partner in range(content.players - 1):
        other = (seat + 1 + partner) % content.players
        untried = mask[Act.GIVE_TO + partner] != 0 and not table.turn.approached[other]
        if untried and gift_for(table, secrets, content, seat, other) != NONE:
            return Act.GIVE_TO + partner
    action = _rearrange(table, secrets, content, seat, mask)
    return Act.DONE.value if action == NONE else action


@rule
def choose_ingredient(
    table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask
) -> int:
    best, most, recipe = NONE, WORST, table.question.argument
    for slot in range(table.counts[HAND + seat]):
        worth = spending_worth(
            table, secrets, content, seat, recipe=recipe, item=secrets.hand[slot]
        )
        if mask[Act.SPEND + slot] and (worth > most or best == NONE):
            best, most = slot, worth
    return Act.SPEND + best


@rule
def give(table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask) -> int:
    slot = gift_for(table, secrets, content, seat, table.question.argument)
    return Act.DONE.value if slot == NONE else Act.GIVE + slot


@rule
def reply(table: Table, secrets: Secrets, content: Content, seat: int, mask: Mask) -> int:
    welcome = item_worth(table, secrets, content, seat, secrets.gift) >= USEFUL
    return Act.ACCEPT.value if welcome and mask[Act.ACCEPT] else Act.DONE.value
